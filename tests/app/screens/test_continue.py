"""Continuing a night from the title: under its own rules, or not at all, and never at a loss."""

import shutil
from pathlib import Path

import pytest
from msgspec import structs

from prince.app import live_edits
from prince.app.autosave import SAVE_IN_USE, Autosave
from prince.app.screens.title import TitleScreen, open_title
from prince.sim.rules import Assists
from prince.store.resume import Launch
from prince.store.saves import read_save
from prince.store.scores import TUNED
from prince.tuning import retuned
from tests.app.screens.test_title import begin_in_the_village, choices, leave_to_title, told
from tests.store.test_bad_values import spoilt_copies
from tests.stored import FAULTS, RELEASED, altered


def tuned(rules, **changes):
    return structs.replace(rules, tuning=retuned(rules.tuning, changes))


@pytest.mark.parametrize(
    ("folder", "words"), [("save-loses-next", "`second`"), ("save-other-pages", "`my_loaves`")]
)
def test_a_night_that_lacks_its_mod_is_refused_and_untouched(
    game, title, prince_home, folder, words
):
    save = Path(shutil.copy(FAULTS / folder / "night.save", prince_home))
    autosave = title()
    game.pick("Continue")
    assert isinstance(game.top, TitleScreen)
    assert words in told(game) and "--assets" in told(game)
    autosave.close()
    assert save.read_bytes() == (FAULTS / folder / "night.save").read_bytes()


def test_an_old_night_with_unknown_tuning_asks_before_going_on(game, title, prince_home):
    save = prince_home / "night.save"
    altered(RELEASED / "two-pages.save", save, lambda data: data.update(marks=["tuned"]))
    title()
    game.pick("Continue")
    game.wait(0.3)
    assert "was tuned or rewound" in game.words()
    game.pick("Go on")
    assert (game.playing, game.prince.pages) == (True, ["bakehouse", "forge"])


def test_a_nights_own_rules_last_through_its_levels_and_reach_no_new_night(game, title, night):
    autosave = title()
    begin_in_the_village(game)
    live_edits.retune(game.play, tuned(game.play.driver.rules, **{"drained.hits": 9}))
    way_out = night.rules.levels["village"].exit
    game.stand(way_out.floor, way_out.x)
    game.wait(1)
    autosave.close()
    autosave = title()
    game.pick("Continue")
    assert "drained.hits=9" in told(game)
    game.tap("ESCAPE")
    game.pick("Begin the undercroft again")
    assert game.play.driver.rules.tuning.drained.hits == 9
    assert autosave.find_save().score_flags == (TUNED,)
    live_edits.retune(game.play, tuned(game.play.driver.rules, **{"sword.reach_m": 2}))
    assert game.play.playthrough.config.rules == tuned(night.rules, **{"sword.reach_m": 2})


def test_continuing_keeps_the_save_before_until_it_has_played(game, title, prince_home):
    shutil.copy(RELEASED / "two-pages.save", prince_home / "night.save")
    shutil.copy(RELEASED / "gale.save", prince_home / "night.before.save")
    autosave = title()
    game.pick("Continue")
    assert autosave.saves.path.read_bytes() == (RELEASED / "two-pages.save").read_bytes()
    game.tap("ESCAPE", "ESCAPE")
    assert read_save(autosave.saves.before).level.name == "road"
    game.wait(6)
    autosave.close()
    assert read_save(autosave.saves.before).level.name == "village"


def test_a_second_copy_leaves_the_night_that_the_first_is_playing(game, title, night):
    first = title()
    begin_in_the_village(game)
    second = Autosave(game.app.stack, Launch())
    open_title(game.app.stack, night, second)
    game.pick("New night", "Begin", "Begin a new night")
    assert SAVE_IN_USE in told(game)
    second.close()
    assert first.find_save().level.name == "village"


def test_a_storm_edited_in_play_marks_the_score_and_a_harder_night_does_not(game, title):
    autosave = title()
    begin_in_the_village(game)
    game.choose(hard=True)
    game.wait(ticks=2)
    autosave.save()
    assert (game.play.driver.rules.assists, autosave.find_save().score_flags) == (
        Assists(hard=True),
        (),
    )
    live_edits.retune(game.play, structs.replace(game.play.driver.rules, storms={}))
    game.wait(ticks=1)
    leave_to_title(game)
    assert autosave.find_save().score_flags == (TUNED,)


def test_a_replays_folder_that_cannot_be_read_is_a_notice(game, title, prince_home):
    (prince_home / "replays").write_text("not a folder")
    title()
    game.pick("Replays")
    assert ("replays: cannot be read" in told(game), choices(game)) == (True, ["Back"])


@pytest.mark.parametrize(
    "seeds",
    [
        pytest.param(range(8), id="some"),
        pytest.param(range(8, 500), id="many", marks=pytest.mark.soak),
    ],
)
def test_an_altered_save_is_drawn_and_played_or_is_kept(game, title, prince_home, tmp_path, seeds):
    played = 0
    for _ in spoilt_copies(RELEASED / "two-pages.save", path := tmp_path / "a.save", seeds):
        for old in prince_home.glob("night.*"):
            old.unlink()
        shutil.copy(path, prince_home / "night.save")
        autosave = title()
        if "Continue" in choices(game):
            game.pick("Continue")
        if game.playing:
            played += 1
            game.wait(0.2)
            game.app.draw()
            game.tap("TAB")
            game.app.draw()
        else:
            assert path.read_bytes() in [kept.read_bytes() for kept in prince_home.glob("night.*")]
        autosave.close()
    assert 0 < played < len(seeds)
