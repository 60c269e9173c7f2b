"""When and where the HUD speaks in a room: titles, lessons, lines and the parting."""

from unittest.mock import Mock

import pytest
from msgspec import structs
from pygame import FRect

from prince.app.hud.hint_context import HintContext
from prince.app.hud.parting import NOT_UNDONE, OTHER_WAY
from prince.app.hud.sidestep import Sidestep
from prince.app.screens.play import hud_for
from prince.content.levels.level import Area, Barrier, Floor, Knot, Lesson, Lip, PlateSpot, Wall
from prince.sim.driver import Driver
from prince.sim.intent import RESTART, TORCH, Intent
from prince.sim.world import DrainedState
from prince.tuning import ticks
from prince.view.clips.library import ClipLibrary
from tests.app.keep import TOP, enter, keep
from tests.scenario import Scenario, slot
from tests.sim.things.stage import brazier, cart


class Visit:
    """The prince in the keep's hall, with a HUD."""

    def __init__(self, rules, **parts):
        level, self.stage = keep(**parts), Scenario()
        self.rules = structs.replace(rules, levels={level.name: level})
        self.stage.driver = Driver(self.rules, level.name, 0, room="hall")
        self.hud = hud_for(self.stage.run, self.rules, ClipLibrary({}))

    def play(self, seconds, **intent):
        """The text of the lesson that is then showing."""
        for _ in range(ticks(seconds)):
            events = self.stage.driver.advance(Intent(**intent))
            self.hud.observe(self.stage.run, self.rules, events)
        return self.hud.hints.sign.text if self.hud.hints.sign else ""


@pytest.mark.usefixtures("no_scenery")
@pytest.mark.parametrize(("room", "title"), [(None, "The keep"), ("hall", "The hall")])
def test_a_run_opens_on_the_levels_title_only_at_its_start(game, night, room, title):
    enter(game, night, room=room)
    game.wait(1.5)
    assert [one for one in ("The keep", "The hall") if one in game.words()] == [title]
    game.play.navigation.restart_room()
    game.wait(0.5)
    assert "The keep" not in game.words()


@pytest.mark.parametrize(
    ("deeds", "heading", "woke"),
    [
        ([], "Back there, he woke nobody", (False, False)),
        ([("known", 1), ("fight", 1)], "Back there, he woke Maud", (True, False)),
        ([("known", 1), ("fight", 1), ("felled", 1)], "Back there, he felled Maud", (True, False)),
        ([("fight", 0), ("fight", 2)], "Back there, he woke one of them", (True, False)),
        ([("known", 1), ("fight", 1), ("fight", 0)], "Back there, he woke 2 of them", (True, True)),
    ],
)
def test_leaving_a_puzzle_room_says_whom_he_woke_in_it(rules, deeds, heading, woke):
    visit = Visit(rules)
    visit.play(0.1)
    for what, figure in deeds:
        visit.stage.ctx.record(what, visit.stage.world.figure(figure))
    visit.play(0.1, pressed=RESTART)
    assert visit.hud.partings.showing is None
    visit.stage.stand(TOP.x)
    visit.play(0.1)
    assert visit.hud.partings.showing[::2] == (heading, woke)
    visit.play(6)
    assert visit.hud.partings.showing is None


@pytest.mark.parametrize("restarted", [False, True])
def test_a_parting_owns_that_he_let_them_sleep_at_a_second_try(rules, restarted):
    visit = Visit(rules)
    visit.stage.stand(16)
    while visit.stage.figure.state is not DrainedState.RUSH:
        visit.play(0.1, held=TORCH)
    visit.play(0.1, pressed=RESTART * restarted)
    visit.stage.stand(TOP.x)
    visit.play(0.1)
    assert visit.hud.partings.showing.aside == (NOT_UNDONE if restarted else OTHER_WAY)


def test_in_a_room_the_line_of_one_who_wakes_comes_at_once(rules):
    visit = Visit(rules)
    visit.stage.stand(16)
    visit.play(0.9, held=TORCH)
    assert visit.stage.figure.state is not DrainedState.WANDER
    assert visit.hud.thoughts.showing.entry.person.name == rules.people["hob"].name


def test_a_wet_rope_is_explained_only_while_the_torch_is_on_it(rules):
    visit = Visit(rules, ropes=(Knot("knot", 13, 1.5, lets_fall="nothing", wet=True),))
    said = [visit.play(0.5), visit.play(0.5, held=TORCH), visit.play(0.5)]
    assert ["too wet" in text for text in said] == [False, True, False]


@pytest.mark.parametrize(
    ("knot_x", "climb", "told"),
    [(10.3, 1, True), (10.3, 0, False), (11.6, 1, False), (14, 1, False)],
)
def test_he_is_told_to_step_back_only_from_under_a_knot(rules, knot_x, climb, told):
    visit = Visit(rules, ropes=(Knot("knot", knot_x, 3.3, lets_fall="nothing"),))
    assert ("Step back" in visit.play(0.9, held=TORCH, climb=climb)) is told


@pytest.mark.parametrize(("gap_m", "told"), [(0.4, True), (3.0, False), (-0.4, False)])
def test_he_is_told_to_step_back_from_a_stranger_under_his_flame(rules, gap_m, told):
    visit = Visit(rules, slots=(slot(10 + gap_m),))
    assert ("Too near" in visit.play(0.4, held=TORCH)) is told


@pytest.mark.parametrize(("beyond_m", "told"), [(-0.2, False), (0.3, True), (1.5, False)])
def test_a_knot_that_the_beam_only_seems_to_reach_is_explained(rules, beyond_m, told):
    torch = rules.tuning.torch
    knot = Knot("knot", 10 + torch.ahead_m + torch.reach_m + beyond_m, 1.5, lets_fall="nothing")
    assert ("just short" in Visit(rules, ropes=(knot,)).play(0.4, held=TORCH)) is told


@pytest.mark.parametrize(("bars_m", "told"), [(0.3, "from this side"), (1.5, "just short")])
def test_he_is_told_when_bars_keep_him_from_getting_nearer_to_a_knot(rules, bars_m, told):
    torch, bars = rules.tuning.torch, Wall(10 + bars_m, 0, 10 + bars_m, 3, "bars")
    knot = Knot("knot", 10 + torch.ahead_m + torch.reach_m + 0.3, 1.5, lets_fall="nothing")
    assert told in Visit(rules, ropes=(knot,), walls=(bars,)).play(0.4, held=TORCH)


def test_a_lesson_by_a_knot_ends_as_it_burns(rules):
    knot, lesson = Knot("knot", 13, 1.5, lets_fall="nothing"), Lesson("", 0, 10, "Burn it.")
    visit = Visit(rules, ropes=(knot,), lessons=(lesson,))
    assert visit.play(0.5) == "Burn it."
    assert visit.play(rules.tuning.rope.torch_s + 0.5, held=TORCH) != "Burn it."


@pytest.mark.parametrize("name", ["road", "undercroft"])
def test_a_burnt_rope_ends_no_lesson_about_anything_else(rules, name):
    stage, now = Scenario.shipped(rules, name), HintContext()
    for rope in stage.world.ropes:
        rope.burnt = True
    now.observe(stage.run, rules, [], "")
    for lesson in rules.levels[name].lessons:
        if lesson.when == "near":
            stage.stand(lesson.x, floor=lesson.floor)
            assert now.is_over(lesson) == ("knot" in lesson.text), lesson.text


def test_between_a_cart_and_a_brazier_the_prompt_offers_both(game, night, no_scenery):
    parts = {"carts": (cart(12.95),), "braziers": (brazier(11.75),)}
    enter(game, night, keep(**parts), room="hall")
    for facing, offered in (1, "Turn to the brazier"), (-1, "Turn to the cart"):
        game.run.world.prince.x, game.run.world.prince.facing = 12.0, facing
        game.wait(0.3)
        assert offered in game.words()


@pytest.mark.parametrize("ends_by", ["door", "fire"])
def test_a_fights_lesson_comes_at_once_and_ends_when_the_fight_is_moot(rules, ends_by):
    lesson = Lesson("", 0, 12, "Fight.", 9, "hunted")
    visit = Visit(rules, lessons=(lesson,), barred_doors=(Barrier("door", 0, 5.0),))
    visit.stage.put(DrainedState.STEP_DOWN, x=14).figure.watching = True
    assert visit.play(0.1) == "Fight."
    if ends_by == "door":
        visit.stage.world.barred_doors[0].broken = True
    else:
        visit.stage.figure.fire = "brazier 0"
    for _ in range(ticks(0.5)):
        visit.hud.observe(visit.stage.run, visit.rules, [])
    assert visit.hud.hints.sign is None


def test_no_cue_points_out_a_ledge_in_a_room(rules):
    floors = Floor("low", (-10.0, 60.0), (0.0, 0.0)), Floor("top", (11.0, 14.0), (2.8, 2.8))
    assert not Visit(rules, floors=floors, lips=(Lip("lip", 1, 11.0, 1),)).play(0.5)


def test_words_step_aside_from_a_clue_and_slide_back():
    sidestep, clue = Sidestep(), FRect(860, 480, 80, 40)
    x = sidestep.x_px("Light it", (960, 500), 200, [clue], 0)
    assert clue.right < x - 100 < clue.right + 50
    assert 960 < sidestep.x_px("Light it", (960, 500), 200, [], 1) < x
    assert sidestep.x_px("Light it", (960, 500), 200, [], 30) == 960


@pytest.mark.usefixtures("no_scenery")
def test_in_a_room_a_notice_is_under_the_floor_and_not_over_the_prince(game, night, monkeypatch):
    enter(game, night, room="hall")
    game.wait(2)
    heights, painter = [], game.play.stack.painter
    monkeypatch.setattr(painter, "centred", lambda _, words, at, *look: heights.append(at[1]))
    game.play.hud.notice.say("Roll behind him.")
    game.words()
    assert max(heights) < 1000  # over the hints of the controls
    game.play.hud.hints.alphas.clear()
    game.words()
    assert max(heights) > 1000


def test_words_that_have_stepped_aside_do_not_cross_to_the_other_side():
    sidestep, clue = Sidestep(), FRect(1000, 480, 80, 40)
    x = sidestep.x_px("A long lesson", (960, 500), 800, [clue], 0)
    assert x < 960
    assert sidestep.x_px("A long lesson", (960, 500), 800, [clue.move(-200, 0)], 60) == x


def test_a_fall_that_resets_a_room_says_so_and_a_restart_does_not(rules):
    visit = Visit(rules, pits=(Area("pit", 14, -1, 16, 1),))
    visit.play(0.1, pressed=RESTART)
    assert not visit.hud.notice.words
    visit.stage.stand(15)
    visit.play(rules.tuning.prince.lost_s + 0.1)
    assert "The room is back as he found it" in visit.hud.notice.words


@pytest.mark.parametrize("weighs", [True, False])
def test_a_pacer_who_stops_to_watch_is_marked_where_that_matters(rules, weighs):
    plates = (PlateSpot("plate", 0, 30.0 if weighs else 50.0, opens="gate"),)
    gates = (Barrier("gate", 0, 55.0),)
    visit = Visit(rules, slots=(slot(20, "pacer"),), plates=plates, portcullises=gates)
    marks = []
    for x in 10, 18, 16, 10:
        visit.stage.stand(x)
        visit.play(0.3)
        marks.append(visit.hud.gawps.alphas.get(0, 0))
    assert marks == [0, weighs, weighs, 0]


@pytest.mark.parametrize(
    ("ahead_m", "climb", "told"), [(1.1, 0, True), (1.1, -1, False), (3, 0, False)]
)
def test_he_is_told_to_tip_the_torch_down_at_a_knot_that_it_passes_over(
    rules, ahead_m, climb, told
):
    visit = Visit(rules, ropes=(Knot("knot", 10 + ahead_m, 1.0, lets_fall="nothing"),))
    assert ("Tip the torch down" in visit.play(0.6, held=TORCH, climb=climb)) is told


def test_a_parting_starts_again_lower_down_if_the_prince_is_under_it(rules):
    visit, painter = Visit(rules), Mock()
    visit.play(0.1, pressed=RESTART)
    visit.stage.stand(TOP.x)
    heights = []
    for prince in FRect(900, 600, 100, 220), *[FRect(500, 100, 100, 220)] * 2:
        visit.play(1)
        visit.hud.partings.draw(Mock(), painter, prince)
        heights.append(painter.plate.call_args.args[1][1])
    assert heights[0] < 300 < 700 < heights[2]
    assert painter.plate.call_args.args[3] > 0.9
