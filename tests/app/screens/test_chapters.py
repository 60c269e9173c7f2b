"""Playing a finished chapter again, alone."""

import json

import pytest

from prince.app.screens.chapters import UNSEEN
from prince.app.screens.dawn.chapter_end import ChapterEndScreen
from prince.store.disk import home
from prince.store.migrations import SHORTER_NIGHT
from prince.store.scores import ALONE

pytestmark = pytest.mark.usefixtures("no_scenery")


def choices(game):
    return [choice.words for choice in game.top.choices]


def leave_the_level(game):
    way_out = game.play.driver.rules.levels[game.run.world.level].exit
    game.stand(way_out.floor, way_out.x)
    game.wait(0.1)


def test_a_chapter_unlocks_once_passed_and_is_played_without_touching_the_night(game, title):
    autosave = title()
    assert "Chapters" not in choices(game)
    game.pick("New night", "Begin")
    leave_the_level(game)
    game.tap("ESCAPE")
    game.pick("Quit to title", "Chapters")
    assert choices(game)[:3] == ["The road", UNSEEN, UNSEEN]
    saved = autosave.saves.path.read_bytes()
    game.pick(UNSEEN, "The road")
    leave_the_level(game)
    game.wait(1)
    assert isinstance(game.top, ChapterEndScreen)
    assert "He knew none of the 10, woke none" in game.words()
    scores = autosave.scores.value
    assert (scores.best_dawn("road"), scores.best_dawn("road", (ALONE,)).fights) == (None, 0)
    game.pick("Play it again")
    assert (game.run.world.level, game.run.onward) == ("road", False)
    autosave.end()
    assert autosave.saves.path.read_bytes() == saved


def test_a_night_that_ended_at_the_undercroft_is_listed_apart_and_opens_three(game, title):
    dawn = {"first_level": "road", "fights": 4, "ticks": 6000, "marks": [], "known": 37, "blows": 0}
    home().mkdir(parents=True, exist_ok=True)
    (home() / "scores.json").write_text(json.dumps({"format": 2, "dawns": [dawn]}))
    assert title().scores.value.chapters == ("road", "village", "undercroft")
    game.pick("New night")
    game.wait(0.3)
    assert "None yet. 4 fights  ·  37 known" in game.words()
    assert SHORTER_NIGHT in game.words()
