"""The whole night: houses' insides, the undercroft's gaps and windlass, and level after level."""

import pytest
from pytest import approx

from prince.bots import BOTS
from prince.content.levels.level import Spot
from prince.sim import torch
from prince.sim.events import (
    Death,
    Doorway,
    Examine,
    Finish,
    Knockdown,
    LevelBegins,
    Lost,
    Pawl,
    Read,
    Returned,
    StateChange,
)
from prince.sim.ground.switches import travel_rad
from prince.sim.intent import JUMP, TORCH, USE
from prince.sim.things import gate, windlass
from prince.sim.world import DrainedState, PrinceState
from prince.tuning import WindlassTuning
from tests.scenario import Scenario
from tests.soaking import soaked

SEEDS = [0, *soaked(*range(1, 50))]


@pytest.mark.soak
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("level", "fights"), [("road", 0), ("village", 4), ("undercroft", 0)])
def test_reader_finishes_each_level_with_only_the_fights_it_needs(rules, level, fights, seed):
    stage = Scenario.shipped(rules, level, seed).play(BOTS["reader"](seed), 400)
    assert (stage.run.outcome, stage.run.account.count("fight")) == ("finished", fights)
    assert not stage.told((Death, Lost))


@pytest.mark.parametrize("seed", SEEDS)
def test_walking_the_road_dark_through_the_gale_starts_no_fight(rules, seed):
    """Only a burnt rope opens the ravine, so he is put across it."""
    stage = Scenario.shipped(rules, "road", seed)
    ravine, walker = stage.ctx.level.room("ravine"), BOTS["dark"](seed)
    stage.until(lambda: stage.play(walker, 0.1).prince.x > ravine.left, most_s=10)
    stage.stand(ravine.right + 1, floor=stage.floor("heath")).play(BOTS["dark"](seed), 400)
    assert stage.told(Knockdown)
    assert (stage.run.outcome, stage.told(StateChange)) == ("finished", [])


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("level", ["road", pytest.param("undercroft", marks=pytest.mark.soak)])
def test_reader_can_finish_after_any_play(rules, level, seed):
    stage = Scenario.shipped(rules, level, seed)
    for bot, seconds in (("brute", 5 + seed), ("monkey", 15), ("reader", 400)):
        stage.play(BOTS[bot](seed), seconds)
    assert stage.run.outcome == "finished"


@pytest.fixture(scope="module", params=["gentle", pytest.param("reader", marks=pytest.mark.soak)])
def whole_night(rules, request):
    stage = Scenario.shipped(rules, "road", 1, onward=True)
    return request.param, stage.play(BOTS[request.param](1), 1500)


def test_a_careful_night_wakes_only_the_writers_and_gentle_knows_everyone(rules, whole_night):
    bot, stage = whole_night
    account = stage.run.account
    assert (account.deaths, account.count("fight")) == (0, 4)
    if bot == "gentle":
        everyone = sum(len(level.slots) + bool(level.post) for level in rules.levels_from("road"))
        assert (account.count("known"), account.blows) == (everyone, 0)


def test_levels_follow_each_other_and_one_account_runs_through_them(whole_night):
    _, stage = whole_night
    assert [event.level for event in stage.told(LevelBegins)] == ["village", "undercroft", "castle"]
    assert (stage.run.outcome, len(stage.told(Finish))) == ("finished", 4)
    sent_home = [deed for deed in stage.run.account.deeds if deed.what == "sent_home"]
    assert {deed.carries for deed in sent_home} == set(stage.run.account.pages_read)
    assert len(sent_home) == 4


def test_the_button_reads_a_house_then_goes_in_then_comes_out(rules):
    stage = Scenario.shipped(rules, "village").stand(20.5)
    for _ in range(3):
        stage.tick(pressed=USE).tick(20)
    inward, outward = Doorway("forge", inward=True), Doorway("forge", inward=False)
    assert stage.told((Read, Doorway)) == [Read("forge"), inward, outward]
    assert (stage.prince.inside, stage.prince.floor, stage.prince.x) == (None, 0, 20)


def test_with_a_page_in_hand_the_button_offers_the_door_again(rules):
    stage = Scenario.shipped(rules, "village").stand(20)
    stage.prince.pages.append("forge")
    assert len(stage.tick(pressed=USE).tick(pressed=USE).told(Read)) == 2


def test_hunters_never_enter_and_draw_back_out_of_the_pocket(rules):
    stage = Scenario.shipped(rules, "village").put(DrainedState.RUSH, x=19).go_in("forge").wait(10)
    assert (stage.told(Death), stage.figure.floor, stage.figure.x) == ([], 0, approx(20 - 5.65))
    stage.tick(pressed=USE)
    assert stage.until(lambda: stage.told(Death)) > 2 * 60


@pytest.mark.parametrize("house", ["forge", "bakehouse", "well_house", "home", "gatehouse"])
def test_a_keepsake_is_read_by_torchlight_and_kept(rules, house):
    stage = Scenario.shipped(rules, "village").go_in(house)
    shelves = stage.ctx.level.shelves
    own = next(k for k in stage.world.keepsakes if shelves[k.shelf].house == k.house == house)
    stage.stand(shelves[own.shelf].x, floor=shelves[own.shelf].floor)
    assert not stage.tick(pressed=USE).tick(20).told(Examine)
    (read,) = stage.tick(held=TORCH).tick(pressed=USE).told(Examine)
    assert (read.note.text_id, read.note.found_in) == (stage.world.texts[house], house)
    assert read.note.sort == ("loom" if house == "home" else "keepsake")
    assert stage.tick(pressed=USE).run.account.notes == [read.note]


def before_the_first_gap(rules):
    stage = Scenario.shipped(rules, "undercroft")
    return stage.stand_at(26.5, -1.6).wait(0.6, move=1).stand_at(30.0, -1.6)


def test_a_fall_returns_him_to_the_rooms_door_and_takes_nothing_back(rules):
    stage = before_the_first_gap(rules).put(DrainedState.DOWNED)
    stage.until(lambda: stage.told(Returned), move=1)
    assert (stage.prince.x, stage.prince.y) == (approx(27.5, abs=0.06), -1.6)
    assert (stage.told(Death), stage.wait(10).figure.state) == ([], DrainedState.DOWNED)


@pytest.mark.parametrize(("held", "falls"), [(0, False), (TORCH, True)])
def test_a_gap_can_be_jumped_only_in_the_dark(rules, held, falls):
    stage = before_the_first_gap(rules)
    stage.until(lambda: stage.prince.x > 31.8, move=1)
    stage.tick(move=1, held=held, pressed=JUMP).wait(1.6, move=1, held=held)
    assert bool(stage.told(Lost)) is falls


def test_a_figure_woken_across_a_gap_waits_at_the_edge(rules):
    stage = before_the_first_gap(rules).put(DrainedState.RUSH).wait(3)
    assert (stage.figure.x, stage.figure.watching) == (33.9, True)


def test_in_the_undercroft_the_lowered_torch_shows_little(rules):
    glows = [
        torch.glow_m(rules.levels[name], rules.tuning.torch) for name in ("road", "undercroft")
    ]
    assert glows == [1.5, 0.6]


def at_the_windlass(**tune):
    return Scenario(windlass=Spot("windlass", 0, 0.6), gate=Spot("gate", 0, 3.0), tune=tune)


def test_the_grip_builds_over_a_fifth_of_a_second_and_lets_go_at_once():
    stage = at_the_windlass()
    forces = [windlass.grip_n(stage.tick(held=USE).ctx) for _ in range(20)]
    assert (forces[0], forces[6], forces[12], forces[19]) == (0, 12.5, 25, 25)
    assert (windlass.grip_n(stage.tick().ctx), stage.prince.act) == (0, PrinceState.FREE)


def test_each_third_turns_at_the_speed_its_load_allows():
    stage, speeds = at_the_windlass(**{"windlass.inertia": 0.01}), {}
    crank = stage.world.windlass
    while not crank.locked:
        speeds[windlass.load(crank.angle, WindlassTuning())] = crank.speed
        stage.tick(held=USE)
    expected = {load: (25 * 0.5 - load) / 0.6 for load in (8.2, 3.1, 11.8)}
    assert speeds == approx(expected, rel=0.01)


def test_released_it_runs_back_and_the_gate_stays_shut():
    stage = at_the_windlass()
    stage.until(lambda: gate.lift(stage.world, stage.driver.rules) > 0.9, held=USE)
    assert stage.wait(3, move=1).world.windlass.angle == 0
    assert stage.prince.x == approx(2.75)


def test_near_its_notch_the_pawl_locks_it_for_good():
    stage = at_the_windlass()
    crank, stop = stage.world.windlass, travel_rad(WindlassTuning())
    while not crank.locked:
        short_m = (stop - crank.angle) * 0.5
        stage.tick(held=USE)
    assert 0.02 < short_m < 0.04
    assert (stage.wait(3, move=1).prince.x > 5, crank.angle) == (True, approx(4 * 3.14159265))
    assert len(stage.told(Pawl)) == 1


def test_whoever_stops_to_read_of_the_torch_has_a_figure_within_its_reach(rules):
    """He runs on for 0.7 s after a lesson falls due, while it fades in and he takes it in."""
    (lesson,) = [lesson for lesson in rules.levels["road"].lessons if "chime" in lesson.text]
    stage = Scenario.shipped(rules, "road").stand(lesson.x - lesson.span_m, floor=lesson.floor)
    stage.wait(0.7, move=1).wait(0.3).wait(1, held=TORCH)
    assert any(figure.state is DrainedState.STEP_DOWN for figure in stage.world.figures)


def test_whoever_stares_at_anyone_on_the_road_is_told_of_the_sword(rules):
    road = rules.levels["road"]
    swords = [one for one in road.lessons if one.when == "hunted" and "{sword}" in one.text]
    for slot in road.slots:
        assert any(abs(slot.x - lesson.x) < lesson.span_m for lesson in swords), slot
