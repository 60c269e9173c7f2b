"""The screens are heard."""

from prince.audio import Sound
from prince.content.mods.assets import asset_roots


def test_running_pausing_and_choosing_are_heard(game, night):
    sound = game.app.stack.sound = Sound(asset_roots())
    game.begin(night, "village")
    assert sound.reload() == []

    def playing():
        return {voice.name for voice in sound.mixer.voices.values()}

    game.key("D")
    game.wait(0.7)
    assert {"air_village", "flame", "score_lute", "step_road"} <= playing()
    game.tap("ESCAPE")
    game.wait(0.3)
    game.tap("DOWN", "UP", "RETURN")
    assert {"menu_move", "menu_accept"} <= playing()
    assert game.playing
