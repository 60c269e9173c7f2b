"""Watching a replay on the keys."""

from pathlib import Path

import pytest
from msgspec import structs

from prince.app.screens.viewer import ViewerScreen
from prince.bots import BOTS
from prince.sim.driver import Driver
from prince.sim.intent import Intent
from prince.sim.snapshot import run_hash
from prince.tuning import ticks


def watch(game, night, level, bot, seconds, alter=lambda recording: recording):
    driver = Driver(night.rules, level, 3)
    list(driver.play(BOTS[bot](3), ticks(seconds)))
    stage = game.app.stage
    stage.start(ViewerScreen(stage, Path("a.replay"), alter(driver.sealed()), night.clips))
    return driver, game.top.playback


@pytest.mark.parametrize(("level", "bot"), [("village", "reader"), ("arena", "fighter")])
def test_pause_speed_and_seek_all_lead_to_the_same_end(game, night, level, bot):
    driver, playback = watch(game, night, level, bot, 13)
    game.wait(1)
    game.tap("SPACE", "RIGHT")
    game.wait(0.2)
    assert playback.run.tick == ticks(11)
    game.tap("LEFT", "DOWN")
    game.wait(0.2)
    game.tap("SPACE")
    game.wait(ticks=19)
    assert playback.run.tick == ticks(1) + 10
    game.tap("RIGHT", *["UP"] * 9)
    game.wait(0.5)
    assert run_hash(playback.run) == run_hash(driver.run)
    assert "Speed 8× E Again" in game.words()
    assert "strays" not in game.words()
    game.tap("ESCAPE")
    assert game.top is None


def test_a_replay_that_has_strayed_says_so_and_reaches_its_end(game, night):
    def altered(recording):
        copy = structs.replace(recording, intents=bytearray(recording.intents))
        copy.set_intent(ticks(1.5), Intent(move=-1))
        return copy

    _, playback = watch(game, night, "village", "reader", 2, altered)
    game.wait(2)
    assert playback.over
    assert "this run strays at 0:01" in game.words()


def test_a_watcher_gets_the_story_and_its_captions_but_no_lessons(game, night, no_scenery):
    game.choose(captions=True)
    watch(game, night, "village", "reader", 40)
    game.wait(2)
    assert night.rules.levels["village"].title in game.words()
    assert "Hold up the torch" not in game.words()
    sound = game.app.stage.sound
    while not sound.captions:
        assert not game.top.playback.over
        game.wait(ticks=1)
    assert sound.captions[-1].text in game.words()
