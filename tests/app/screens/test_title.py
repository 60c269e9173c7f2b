"""The title and its menus, and what is kept of a run, as a player meets them."""

import random
from concurrent.futures import Executor, Future

import pygame
import pytest
from msgspec import structs

from prince.app.autosave import Stake
from prince.app.hud.pause_button import BOX
from prince.app.screens.play import PlayScreen
from prince.app.screens.title import TitleScreen
from prince.app.screens.title_backdrop import TitleBackdrop
from prince.app.window import offscreen
from prince.sim.replay.playback import Playback
from prince.sim.snapshot import run_hash
from prince.sim.story.deal import texts_dealt
from prince.store.replays import read_replay
from prince.view.clips.sheets import Sheets
from tests.stored import verifies


def choices(game):
    return [choice.words for choice in game.top.choices]


def told(game):
    return " ".join(game.app.stack.messages.waiting)


def begin_in_the_village(game):
    game.pick("New night", "More", "From the road", "Begin")


def leave_to_title(game):
    game.tap("ESCAPE")
    game.pick("Quit to title")


def test_the_mouse_alone_goes_through_every_menu_and_a_replay(game, title):
    autosave = title()
    game.pick("Credits")
    game.wait(0.3)
    assert "made by AI models" in game.words()
    game.pick("Back", "Settings")
    game.wait(0.3)
    game.click(0, 0, pygame.BUTTON_RIGHT)
    game.pick(
        "The arena", "Back", "New night", "More", "From the road", "Seed", "4", "9", "Erase", "2"
    )
    game.pick("Done", "Begin")
    assert (game.run.seed, game.run.world.level) == (42, "village")
    game.wait(2)
    game.click(*pygame.FRect(BOX).center)
    game.pick("Quit to title", "Replays", "")
    viewer = game.top
    game.click(*viewer.buttons()[2].box.center)
    game.click(1559, 1002)
    assert viewer.paused
    assert run_hash(viewer.playback.run) == run_hash(autosave.find_save().run)
    game.click(*viewer.buttons()[-1].box.center)
    game.pick("Back", "Quit")
    assert game.top is None


def test_a_seed_is_typed_and_corrected(game, title):
    title()
    game.pick("New night", "More", "Seed")
    game.wait(0.3)
    game.tap("1", "KP_2", "9", "BACKSPACE", "0", "RETURN")
    assert "Seed 120" in choices(game)


def test_a_night_continues_exactly_where_it_was_quit(game, title):
    autosave = title()
    assert "Continue" not in choices(game)
    begin_in_the_village(game)
    game.key("D")
    game.wait(2.5)
    left = run_hash(game.run)
    game.post(pygame.QUIT)
    game.wait(ticks=1)
    assert autosave.close() == []
    title()
    game.wait(0.3)
    assert "The village  ·  0:02" in game.words()
    game.tap("RETURN")
    recording = game.play.driver.recording
    assert run_hash(Playback(recording).run) == left


def test_a_new_level_is_saved_and_can_be_begun_again_after_continuing(game, title):
    autosave = title()
    begin_in_the_village(game)
    way_out = game.play.driver.rules.levels["village"].exit
    game.stand(way_out.floor, way_out.x)
    game.wait(1)
    save = autosave.find_save()
    assert (save.level.name, save.first_level) == ("undercroft", "village")
    title()
    game.pick("Continue")
    game.tap("ESCAPE")
    assert "Begin the undercroft again" in choices(game)


def test_a_new_night_asks_before_it_replaces_the_save(game, title):
    autosave = title()
    begin_in_the_village(game)
    leave_to_title(game)
    game.pick("New night", "Begin")
    game.wait(0.3)
    assert "(the village, 0:00) will be lost" in game.words()
    game.pick("Stay")
    assert autosave.find_save().level.name == "village"
    game.pick("Begin", "Begin a new night")
    assert autosave.find_save().level.name == "road"


@pytest.mark.parametrize(
    ("spoil", "message", "offered"),
    [
        (lambda data: data[:-40], "is cut short", True),
        (lambda data: b"hello", "is not a save", True),
        (lambda data: data.replace(b"format ", b"format 9"), "newer version", False),
    ],
)
def test_a_bad_save_or_replay_is_a_message(game, title, spoil, message, offered):
    autosave = title()
    begin_in_the_village(game)
    leave_to_title(game)
    for path in (autosave.saves.path, autosave.replays.list()[0].path):
        path.write_bytes(spoil(path.read_bytes()))
    title()
    assert message in told(game)
    assert ("Continue" in choices(game)) == offered
    game.app.stack.messages.waiting.clear()
    game.pick("Replays", "")
    assert message.replace("save", "replay") in told(game)


@pytest.mark.parametrize(
    ("text", "message"), [('{"format": 1, "ar', "damaged-1"), ('{"format": 9}', "newer version")]
)
def test_bad_scores_are_a_message(game, title, prince_home, text, message):
    (prince_home / "scores.json").write_text(text)
    title()
    assert message in told(game)


def test_with_nowhere_to_write_play_goes_on_and_quitting_asks(game, title, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("PRINCE_HOME", str(tmp_path / "file" / "home"))
    title()
    begin_in_the_village(game)
    game.stand_at("forge", holding=["forge"])
    assert "The night is not being saved." in told(game)
    leave_to_title(game)
    game.wait(0.3)
    assert "will be lost" in game.words()


def test_a_watched_run_leaves_a_replay_and_nothing_else(game, title, night, prince_home):
    autosave = title()
    stage = game.app.stack
    stage.start(PlayScreen(stage, night._replace(autosave=autosave, stake=Stake.REPLAY)))
    game.stand_at("forge", holding=["forge"])
    autosave.close()
    assert [path.name for path in prince_home.iterdir()] == ["replays"]
    assert verifies(Playback(read_replay(autosave.replays.list()[0].path)))


def test_an_arena_score_is_kept_with_its_marks_and_its_replay(game, title):
    autosave = title()
    stage = game.app.stack
    for score, speed_pct in ((1500, 100), (900, 100), (4000, 90)):
        stage.change_settings(structs.replace(stage.settings, speed_pct=speed_pct))
        game.pick("The arena", "The yard")
        game.wait(0.1)
        game.run.world.arena.score = score
        leave_to_title(game)
        game.pick("Quit to title")
    assert [replay.best for replay in autosave.replays.list()] == [True, False, True]
    assert autosave.find_save() is None
    title()
    game.pick("The arena")
    game.wait(0.3)
    assert "BEST 4,000, ASSISTED" in game.words()
    words = game.words().partition("SCORE")[2]
    assert words.index("1,500") < words.index("900 1") < words.index("4,000")
    assert words.count("assisted") == 1


def test_a_drawn_seed_deals_texts_that_he_has_not_read(title, night):
    autosave = title()
    read = {text for seed in (1, 2) for text in texts_dealt(night.rules.houses, seed, 2).items()}
    autosave.scores.keep(autosave.scores.value.with_texts(read))
    random.seed(0)
    for _ in range(3):
        seed = night._replace(autosave=autosave).fresh_seed()
        assert not read & texts_dealt(night.rules.houses, seed, 2).items()


def test_a_bot_plays_behind_the_title_once_the_title_has_been_seen(game, title):
    title()
    game.wait(0.3)
    assert "The Drained" in game.words()
    assert game.top.backdrop.driver.run.tick == 0
    start_x = game.top.backdrop.driver.run.world.prince.x
    game.wait(1)
    assert isinstance(game.top, TitleScreen)
    assert game.top.backdrop.driver.run.world.prince.x > start_x + 1


def test_play_waits_behind_a_gauge_until_its_art_is_in(game, night, monkeypatch):
    monkeypatch.setattr(Sheets, "is_at_hand", lambda *_: False)
    sheets = []

    class Slow(Executor):
        def submit(self, *_):
            sheets.append(Future())
            return sheets[-1]

    game.app.stack.start(PlayScreen(game.app.stack, night._replace(decoders=Slow())))
    game.tap("SPACE")
    game.wait(0.5)
    assert (game.words(), game.run.tick) == ("The village", 0)
    for sheet in sheets:
        sheet.set_result(None)
    for _ in range(30):
        if not game.run.tick:
            game.wait(ticks=1)
    assert (game.run.tick, game.intent.pressed) == (1, 0)


def test_the_moon_is_up_behind_the_title_before_the_village_is_in(game, night, monkeypatch):
    asked, loaded = [], set()
    monkeypatch.setattr(Sheets, "is_at_hand", lambda _, clip: clip.name in loaded)

    class Slow(Executor):
        def submit(self, _, clip):
            asked.append(clip.name)
            return Future()

    backdrop, canvas = TitleBackdrop(night._replace(decoders=Slow())), offscreen((320, 180)).canvas

    def brightest_sky():
        for _ in range(60):
            canvas.begin()
            backdrop.draw(canvas, game.app.stack, 1.0)
            backdrop.tick()
        return pygame.surfarray.array3d(canvas.screenshot())[:, :90].max()

    assert brightest_sky() < 40
    loaded.update(asked[:5])
    assert brightest_sky() > 200
    assert backdrop.driver.run.tick == 0
