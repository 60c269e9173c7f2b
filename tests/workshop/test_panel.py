"""The tuning panel, worked through real events beside a running game."""

from contextlib import closing

import pygame
import pytest

from prince.app.screens.play import PlayScreen
from prince.sim.world import DrainedState
from prince.tuning import Tuning, tunables
from prince.view.clips.library import ClipLibrary
from prince.view.scene import Scene
from prince.workshop.panel import slider_scale
from prince.workshop.panel.save import values_in
from tests.workshop.designer import Designer

REACH = "torch.reach_m"


@pytest.fixture
def designer(content, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(ClipLibrary, "preload", lambda *_: None)
    monkeypatch.setattr(Scene, "draw", lambda *_: None)  # the panel is what is looked at
    at_work = Designer(["stare"], content)
    at_work.hit("F1")
    yield at_work
    at_work.close()


def test_a_drag_is_applied_recorded_and_undone_as_one(designer):
    terrains = designer.rules.terrain_cache
    designer.press("torch")
    designer.drag((REACH, "slider"), 0.5, 0.7, 1.2)
    assert designer.value(REACH) == 12
    assert [change.tuning for change in designer.play.driver.recording.changes] == [{REACH: 12}]
    assert designer.rules.terrain_cache is terrains
    assert not designer.intent.pressed  # the click was no sword blow
    designer.press("Undo")
    assert designer.rules.tuning == Tuning()


def test_typing_never_reaches_the_prince_and_escape_gives_him_the_keys_back(designer):
    x = designer.prince.x
    designer.search("add")
    assert (designer.prince.x, designer.prince.facing) == (x, 1)
    designer.hit("ESCAPE")
    assert designer.playing
    designer.key("D")
    designer.wait(0.2)
    assert designer.prince.x > x


def test_a_key_held_from_before_the_typing_is_still_let_go(designer):
    designer.key("D")
    designer.search("x")
    designer.key("D", down=False)
    designer.wait(ticks=1)
    assert designer.intent.move == 0


def test_search_finds_by_help_and_shows_unit_range_and_restart(designer):
    designer.search("unbroken light")
    designer.point(*designer.place(("drained.reveal_s", "slider")))
    designer.look()
    words = designer.words()
    assert "0.05 to 5 s" in words and "starts a fight" in words and "rush_mps" not in words
    designer.search("arena.health")
    assert "restart" in designer.words()


@pytest.mark.parametrize(
    ("text", "said"), [("0,7", "with a point"), ("nan", "not a number"), ("99", "use 1 to 12")]
)
def test_a_bad_value_is_refused_with_its_cure(designer, text, said):
    designer.enter(REACH, text)
    assert designer.value(REACH) == 4.2
    assert said in designer.words()


def test_it_can_be_worked_by_keys_alone(designer):
    designer.search("drained.hits")
    designer.hit("DOWN", "RIGHT", "RIGHT")
    assert designer.value("drained.hits") == 5
    designer.hit("TAB", "END", "BACKSPACE")
    designer.type("12")
    designer.hit("RETURN")
    assert designer.value("drained.hits") == 12


def test_the_wheel_scrolls_to_the_last_value(designer):
    designer.point(*designer.place("prince"))
    for group, turn in (("hit_stop", -100), ("wind", 0), ("prince", 100)):
        designer.post(pygame.MOUSEWHEEL, y=turn)
        designer.look()
        designer.press(group)
    assert "blast_s" not in designer.words()
    designer.post(pygame.MOUSEWHEEL, y=-100)
    designer.look()
    assert "blast_s" in designer.words()


def test_the_arrows_carry_the_list_along(designer):
    designer.search("wind.")
    designer.hit(*["DOWN"] * 23)
    designer.app.draw()
    assert "wind.leaf_share" in designer.words()


def test_a_reach_that_spoils_the_door_pockets_says_so_until_it_is_reset(designer):
    checks = designer.workshop.tools[0].checks
    designer.enter(REACH, "8 m")
    designer.until(checks.lines)
    assert "the torch can light it from the door" in designer.words()
    designer.press((REACH, "reset"))
    designer.until(lambda: not checks.lines())
    assert "Every level keeps its guarantees" in designer.words()


def test_changes_outlive_a_restart_however_it_is_begun(designer):
    designer.enter(REACH, "3")
    designer.restart()
    assert designer.play.driver.recording.rules.tuning.torch.reach_m == 3
    designer.app.stack.start(PlayScreen(designer.app.stack, designer.night))
    designer.look()
    assert designer.value(REACH) == 3
    designer.press("Reset all")
    assert designer.rules.tuning == Tuning()


def test_saving_says_where_and_how_to_load_it(designer, tmp_path):
    designer.search(REACH)
    designer.press((REACH, "value"))
    designer.type("3")
    designer.chord("s")  # with no Enter first
    assert (tmp_path / "tuning.toml").read_text().endswith("[torch]\nreach_m = 3.0\n")
    assert "Load it with --tuning tuning.toml" in designer.words()


def test_quitting_says_how_to_get_unsaved_values_back(designer, caplog):
    designer.enter(REACH, "3")
    designer.workshop.close()
    assert "--set torch.reach_m=3" in caplog.text


def test_the_pointer_aims_at_the_smaller_picture(designer):
    designer.point(100, 100)
    designer.point(640, 360)
    designer.look()
    assert designer.app.devices.pointer == pytest.approx((960, 540))


def test_on_the_stare_level_a_slower_reveal_is_felt(designer, monkeypatch):
    monkeypatch.setattr("prince.app.assists.LEARNING_PACES", ())
    designer.enter("drained.reveal_s", "1.2")
    designer.key("K")

    def fighting():
        return sum(one.state is not DrainedState.WANDER for one in designer.run.world.figures)

    designer.wait(1.1)
    assert fighting() == 0
    designer.wait(0.3)
    assert fighting() == 1


def test_every_slider_reaches_its_ends_and_its_default_and_stays_in_range():
    for one in tunables():
        assert (slider_scale.value_at(one, 0), slider_scale.value_at(one, 1)) == (
            one.low,
            one.high,
        ), one.key
        assert slider_scale.value_at(one, slider_scale.share_of(one, one.default)) == one.default
        along = [slider_scale.value_at(one, share / 50) for share in range(51)]
        assert along == sorted(along), one.key
        assert all(isinstance(value, int) for value in along) or not one.whole


def test_a_crash_keeps_unsaved_values_in_a_file_that_it_names(designer, caplog, prince_home):
    designer.enter(REACH, "3")
    designer.chord("s")
    designer.enter("drained.hits", "5")
    with pytest.raises(ZeroDivisionError), closing(designer.workshop):
        raise ZeroDivisionError
    (kept,) = (prince_home / "unsaved").iterdir()
    assert values_in(kept) == {REACH: 3, "drained.hits": 5}
    assert f"--tuning {kept}" in caplog.text


def test_a_value_undone_after_a_save_counts_as_unsaved(designer, caplog):
    designer.enter(REACH, "3")
    designer.chord("s")
    designer.chord("z")
    designer.workshop.close()
    assert f"--set {REACH}={Tuning().torch.reach_m:g}" in caplog.text


def test_a_save_leaves_what_was_edited_in_the_file_meanwhile(designer, tmp_path):
    file = tmp_path / "tuning.toml"
    designer.enter(REACH, "3")
    designer.enter("drained.hits", "5")
    file.write_text("[drained]\nhits = 7\nreveal_s = 2\n")
    designer.chord("s")
    assert values_in(file) == {"drained.hits": 7, "drained.reveal_s": 2, REACH: 3}
    assert "Not saved: drained.hits" in designer.words()
    designer.chord("s")
    assert values_in(file) == {"drained.hits": 5, "drained.reveal_s": 2, REACH: 3}


def test_a_slider_that_is_no_longer_drawn_is_no_longer_dragged(designer):
    designer.press("torch")
    x, y = designer.place((REACH, "slider"))
    designer.mouse(pygame.MOUSEBUTTONDOWN, x, y)
    designer.look()
    reach_m = designer.value(REACH)
    designer.search("hits")
    designer.point(x + 60, y)
    designer.look()
    assert designer.value(REACH) == reach_m
