"""The table of the eight states: what each does, what a blow does to it, and how it ends."""

import pytest
from pytest import approx

from prince.content.levels.level import Floor, Wall
from prince.sim import states
from prince.sim.events import Death, Hit
from prince.sim.intent import JUMP, ROLL, TORCH
from prince.sim.world import DrainedState, PrinceState
from tests.scenario import FORGE, ROAD, Scenario, slot

FROZEN = {"drained.rush_mps": 0.0, "drained.home_mps": 0.0}


def test_wander_is_in_the_back_lane_and_ends_after_reveal_s_of_light():
    stage = Scenario(slot(3))
    assert (stage.figure.state, stage.figure.lane) == (DrainedState.WANDER, 1)
    assert stage.until_state(DrainedState.STEP_DOWN, held=TORCH) == 42


def test_step_down_eases_to_the_road_in_place_and_facing_him():
    stage = Scenario(slot(3, facing=1)).stare().stand(6, -1)
    lanes = [stage.tick().figure.lane for _ in range(41)]
    assert lanes[6] == approx(1 - (3 / 36 - 2 / 216))
    assert lanes[20] == approx(0.5)
    assert (stage.figure.state, stage.figure.x, stage.figure.facing) == (
        DrainedState.STEP_DOWN,
        3,
        1,
    )
    assert (stage.tick().figure.state, stage.figure.lane) == (DrainedState.RUSH, 0)


@pytest.mark.parametrize("side", [1, -1])
def test_rush_runs_at_him_at_rush_mps(side):
    stage = Scenario(slot(6 * side)).put(DrainedState.RUSH).wait(1)
    assert (stage.figure.x, stage.figure.facing) == (approx(3.4 * side), -side)


def test_a_rushing_touch_is_fatal_at_touch_m():
    stage = Scenario(slot(3)).put(DrainedState.RUSH)
    stage.until(lambda: stage.told(Death))
    assert 0.35 - 2.6 / 60 < stage.figure.x <= 0.35
    assert stage.prince.act is PrinceState.DEAD


@pytest.mark.parametrize("came_from", [DrainedState.STEP_DOWN, DrainedState.RISING])
def test_touch_is_harmless_for_the_first_moments_on_the_road_or_on_its_feet(came_from):
    stage = Scenario(slot(0.1)).put(came_from)
    stage.figure.afoot_ticks = 500
    stage.until_state(DrainedState.RUSH)
    assert stage.until(lambda: stage.told(Death)) == 19


def test_a_stagger_earns_no_second_grace():
    stage = Scenario(slot(1.5), tune={"drained.stagger_m": 0}).put(DrainedState.RUSH).wait(0.35)
    states.push(stage.ctx, stage.figure, 1)
    stage.until_state(DrainedState.RUSH)
    assert stage.until(lambda: stage.told(Death)) <= 6


def test_he_cannot_jump_over_a_hunter_but_can_roll_through_one():
    jumping = Scenario(slot(3.5)).put(DrainedState.RUSH).wait(0.3).tick(move=1, pressed=JUMP)
    assert jumping.wait(1, move=1).told(Death)
    rolling = Scenario(slot(2)).put(DrainedState.RUSH).wait(0.35).tick(pressed=ROLL)
    assert not rolling.wait(1, move=1).told(Death)
    assert rolling.figure.x < rolling.prince.x


def test_rush_waits_out_of_view_unless_woken():
    stage = Scenario(slot(9.5)).put(DrainedState.RUSH).wait(1)
    assert stage.figure.x == 9.5
    stage.figure.woken = True
    assert stage.wait(1).figure.x == approx(6.9)


@pytest.mark.parametrize(
    "state",
    [
        DrainedState.WANDER,
        DrainedState.STEP_DOWN,
        DrainedState.STAGGER,
        DrainedState.DOWNED,
        DrainedState.RISING,
    ],
)
def test_only_a_rushing_figure_harms_him(state):
    stage = Scenario(slot(0.1), tune={"drained.stagger_m": 0}).put(state)
    stage.figure.afoot_ticks = 500
    assert not stage.wait(0.45).told(Death)


@pytest.mark.parametrize("state", [DrainedState.HOMING, DrainedState.HOME])
def test_one_going_or_gone_home_is_harmless(state):
    stage = Scenario.with_carrier().put(state, x=0.3).wait(2)
    assert not stage.told(Death)


@pytest.mark.parametrize(
    "state",
    [
        DrainedState.WANDER,
        DrainedState.STEP_DOWN,
        DrainedState.STAGGER,
        DrainedState.DOWNED,
        DrainedState.HOMING,
        DrainedState.HOME,
    ],
)
def test_a_blow_does_nothing_to(state):
    stage = Scenario.with_carrier(1.0, tune={**FROZEN, "drained.stagger_m": 0}).put(state).swing()
    assert (stage.figure.state, stage.figure.hits, stage.told(Hit)) == (state, 0, [])


@pytest.mark.parametrize("side", [1, -1])
def test_a_blow_staggers_a_rusher_away_over_half_a_second(side):
    stage = Scenario(slot(side), tune=FROZEN).stand(0, side).put(DrainedState.RUSH).swing()
    assert (stage.figure.state, stage.figure.hits) == (DrainedState.STAGGER, 1)
    already = stage.figure.ticks
    assert already + stage.until_state(DrainedState.RUSH) == 30
    assert stage.figure.x == approx(1.9 * side)


def test_a_stagger_stops_at_a_wall():
    stage = (
        Scenario(slot(1), tune=FROZEN, walls=(Wall(1.5, 0, 1.5, 3),)).put(DrainedState.RUSH).swing()
    )
    assert stage.wait(1).figure.x == approx(1.25)


def test_the_third_stagger_ends_downed():
    stage = Scenario(slot(3)).stare().fell()
    duel = [DrainedState.RUSH, DrainedState.STAGGER] * 3
    assert stage.states() == [DrainedState.STEP_DOWN, *duel, DrainedState.DOWNED]


def test_downed_cannot_be_revealed_and_in_the_village_stays_down():
    stage = Scenario(slot(3)).put(DrainedState.DOWNED).wait(30, held=TORCH)
    assert (stage.figure.state, stage.figure.light_ticks) == (DrainedState.DOWNED, 0)


def test_on_the_road_the_downed_rise_after_six_seconds_with_their_hits_cleared():
    stage = Scenario(slot(5), felled_rise=True).put(DrainedState.DOWNED)
    stage.figure.hits = 3
    assert stage.until_state(DrainedState.RISING) == 360
    assert stage.figure.hits == 0
    assert stage.until_state(DrainedState.RUSH) == 72


def test_a_blow_sends_a_riser_straight_down_any_number_of_times():
    stage = Scenario(slot(1), felled_rise=True).put(DrainedState.DOWNED)
    for _ in range(5):
        stage.until_state(DrainedState.RISING)
        stage.swing()
    assert stage.states() == [DrainedState.RISING, DrainedState.DOWNED] * 5


def test_a_figure_struck_while_rising_to_go_home_still_gets_home():
    stage = Scenario.with_carrier(1.0).put(DrainedState.DOWNED)
    states.send_home(stage.ctx, stage.figure)
    assert stage.swing().figure.state is DrainedState.RISING
    stage.until_state(DrainedState.HOME)
    assert not stage.told(Hit)


def test_homing_walks_at_one_metre_a_second_out_of_view_and_ends_exactly_at_the_door():
    stage = Scenario.with_carrier(3.0).stand(50).put(DrainedState.HOMING)
    assert stage.wait(2).figure.x == approx(1.0)
    stage.until_state(DrainedState.HOME)
    assert stage.figure.x == FORGE.x


def test_home_is_for_good_and_faces_the_way_it_came():
    stage = Scenario.with_carrier(-19.0).put(DrainedState.HOMING)
    stage.until_state(DrainedState.HOME)
    stage.stand(-17, -1).wait(10, held=TORCH)
    assert (stage.figure.state, stage.figure.x, stage.figure.facing) == (
        DrainedState.HOME,
        FORGE.x,
        -1,
    )


@pytest.mark.parametrize("state", list(DrainedState))
def test_sent_home_works_from_any_state(state):
    stage = Scenario.with_carrier(-15.0).put(
        state, x=FORGE.x if state is DrainedState.HOME else None
    )
    states.send_home(stage.ctx, stage.figure)
    first = {
        DrainedState.DOWNED: DrainedState.RISING,
        DrainedState.RISING: DrainedState.RISING,
        DrainedState.HOME: DrainedState.HOME,
    }
    assert stage.figure.state is first.get(state, DrainedState.HOMING)
    stage.until_state(DrainedState.HOME)
    assert (stage.figure.x, stage.figure.lane) == (FORGE.x, 0)
    assert DrainedState.RUSH not in stage.states()


@pytest.mark.parametrize("state", [DrainedState.DOWNED, DrainedState.RISING])
def test_the_woken_come_from_wherever_they_fell(state):
    stage = Scenario.with_carrier(40.0).put(state)
    states.wake(stage.ctx, stage.figure)
    assert (stage.figure.state, stage.figure.revealed) == (DrainedState.RISING, True)
    assert stage.until(lambda: stage.told(Death)) < 17 * 60


@pytest.mark.parametrize(
    "state",
    [
        DrainedState.WANDER,
        DrainedState.STEP_DOWN,
        DrainedState.RUSH,
        DrainedState.STAGGER,
        DrainedState.HOMING,
        DrainedState.HOME,
    ],
)
def test_waking_leaves_one_on_its_feet_as_it_is(state):
    stage = Scenario.with_carrier(40.0).put(state)
    states.wake(stage.ctx, stage.figure)
    assert (stage.figure.state, stage.figure.woken) == (state, False)


def test_waking_does_not_touch_one_rising_to_go_home():
    stage = Scenario.with_carrier(40.0).put(DrainedState.DOWNED)
    states.send_home(stage.ctx, stage.figure)
    states.wake(stage.ctx, stage.figure)
    assert (stage.figure.woken, stage.wait(2).figure.state) == (False, DrainedState.HOMING)


@pytest.mark.parametrize("ending", ["felled", "sent home"])
def test_woken_ends_when_it_is(ending):
    stage = Scenario.with_carrier(4.0).put(DrainedState.DOWNED)
    states.wake(stage.ctx, stage.figure)
    assert stage.wait(1.3).figure.woken
    if ending == "felled":
        stage.fell()
    else:
        states.send_home(stage.ctx, stage.figure)
    assert not stage.figure.woken


def test_a_push_staggers_a_rusher_without_counting_a_hit():
    stage = Scenario(slot(5)).put(DrainedState.RUSH)
    for _ in range(4):
        states.push(stage.ctx, stage.figure, 1)
        assert (stage.figure.state, stage.figure.hits) == (DrainedState.STAGGER, 0)
        stage.until_state(DrainedState.RUSH)


def test_a_push_never_moves_a_wanderer_or_the_gatekeeper():
    for stage in (Scenario(slot(5)), Scenario.with_keeper(5.0).put(DrainedState.RUSH)):
        before = stage.figure.state
        states.push(stage.ctx, stage.figure, 1)
        assert (stage.wait(0.3).figure.state, stage.figure.x) == (before, 5)


def test_a_fight_is_one_figure_rushing_for_the_first_time():
    stage = Scenario(slot(3), felled_rise=True).stare()
    assert stage.run.account.count("fight") == 0
    stage.fell().until_state(DrainedState.RUSH)
    assert stage.run.account.count("fight") == 1


def test_the_end_of_a_roll_is_not_safe():
    stage = Scenario(slot(2.0), tune={"drained.rush_mps": 0.0}).put(DrainedState.RUSH).wait(0.5)
    assert stage.tick(pressed=ROLL).until(lambda: stage.told(Death)) == 22


def test_a_hunter_under_a_loft_cannot_touch_him():
    floors = (ROAD, Floor("loft", (-5.0, 5.0), (2.5, 2.5)))
    assert (
        not Scenario(slot(0), floors=floors)
        .stand(0, floor=1)
        .put(DrainedState.RUSH)
        .wait(2)
        .told(Death)
    )


def test_one_sent_home_from_the_back_lane_comes_down_to_the_road_as_it_goes():
    stage = Scenario.with_carrier()
    states.send_home(stage.ctx, stage.figure)
    assert stage.wait(0.35).figure.lane == approx(0.5)
