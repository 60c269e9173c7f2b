"""The gatekeeper and the gate behind him."""

import itertools

import pytest
from pytest import approx

from prince.bots import duel
from prince.bots.reader import Reader
from prince.content.levels.level import Floor, Spot
from prince.sim import states
from prince.sim.events import Death, Finish, GateOpens, Hit, Parry, Pickup, Shove
from prince.sim.intent import JUMP, ROLL, SWORD, TORCH, USE
from prince.sim.world import AttackPhase, DrainedState, PageState, PrinceState
from tests.scenario import GATEHOUSE, ROAD, Scenario
from tests.soaking import soaked


def fell_by_timing(stage):
    while stage.figure.state is not DrainedState.DOWNED and stage.run.tick < 1800:
        stage.events += stage.driver.advance(duel.fence_keeper(stage.ctx, stage.figure))
    return stage


@pytest.mark.parametrize("pressed", [0, JUMP, ROLL])
def test_he_stops_the_prince_three_quarters_of_a_metre_short(pressed):
    stage = Scenario.with_keeper(5.0).wait(5, move=1, pressed=pressed)
    assert (stage.prince.x, stage.figure.lane, stage.states()) == (approx(4.25), 0, [])


@pytest.mark.parametrize("state", [DrainedState.DOWNED, DrainedState.HOMING])
def test_downed_or_sent_home_he_bars_nobody(state):
    stage = Scenario.with_keeper(5.0, tune={"drained.home_mps": 0}).put(state)
    assert stage.wait(3, move=1).prince.x > 9


def test_light_takes_him_straight_to_rush_but_a_glance_is_safe():
    stage = Scenario.with_keeper(3.0).tick(41, held=TORCH).tick()
    assert stage.states() == []
    assert stage.stare().states() == [DrainedState.RUSH]


def test_a_blow_takes_him_straight_to_rush_and_he_neither_staggers_nor_slides():
    stage = Scenario.with_keeper(1.0).swing()
    assert (stage.states(), stage.figure.hits, stage.wait(3).figure.x) == (
        [DrainedState.RUSH],
        1,
        1,
    )


def test_he_never_watches():
    assert Scenario.with_keeper(5.0).stand(6).wait(1).figure.facing == -1


def test_his_cycle_is_ready_windup_thrust_recovery():
    stage = Scenario.with_keeper(2.0).put(DrainedState.RUSH)
    phases = [stage.figure.spear] + [stage.tick().figure.spear for _ in range(108)]
    lengths = [(phase, len(list(run))) for phase, run in itertools.groupby(phases)]
    assert lengths == [*zip(AttackPhase, (15, 30, 9, 54), strict=True), (AttackPhase.READY, 1)]


@pytest.mark.parametrize(
    ("gap_m", "phase"), [(2.51, AttackPhase.READY), (2.49, AttackPhase.WINDUP)]
)
def test_he_waits_in_ready_while_the_prince_is_well_beyond_reach(gap_m, phase):
    assert Scenario.with_keeper(gap_m).put(DrainedState.RUSH).wait(0.5).figure.spear is phase


@pytest.mark.parametrize(("gap_m", "shoves"), [(1.69, 1), (1.71, 0)])
def test_the_thrust_has_its_reach(gap_m, shoves):
    assert len(Scenario.with_keeper(gap_m).put(DrainedState.RUSH).wait(1).told(Shove)) == shoves


def test_the_thrust_shoves_takes_control_lowers_the_torch_and_clears_his_hits():
    stage = Scenario.with_keeper(0.8).swing()
    stage.until(lambda: stage.told(Shove), held=TORCH)
    assert (stage.figure.hits, stage.prince.torch_up) == (0, False)
    stage.tick(36, move=1, held=TORCH, pressed=JUMP)
    assert (stage.prince.act, stage.prince.x, stage.prince.y) == (PrinceState.SHOVED, approx(-2), 0)
    assert not stage.prince.torch_up
    assert stage.tick().prince.act is PrinceState.FREE


def test_he_never_kills():
    stage = Scenario.with_keeper(1.0).put(DrainedState.RUSH).wait(20, move=1)
    assert len(stage.told(Shove)) > 5
    assert not stage.told(Death)


def test_a_roll_passes_under_the_thrust():
    stage = Scenario.with_keeper(1.0).put(DrainedState.RUSH).tick(42).tick(pressed=ROLL).wait(0.5)
    assert not stage.told(Shove)


@pytest.mark.parametrize("start", [DrainedState.WANDER, DrainedState.RUSH])
def test_timing_fells_him_in_three_hits_without_a_shove(start):
    stage = fell_by_timing(Scenario.with_keeper(5.0).put(start))
    assert (len(stage.told(Hit)), stage.told(Shove), stage.told(Parry)) == (3, [], [])
    assert stage.states()[-1] is DrainedState.DOWNED


@pytest.mark.parametrize("move", [0, 1])
@pytest.mark.parametrize("period_ticks", [1, 10, 20, *soaked(4, 6, 8, 12, 15, 18)])
def test_mashing_gets_you_shoved_and_never_fells_him(period_ticks, move):
    for gap_m, start in itertools.product(
        (0.75, 1.3, 3.0 * move + 1), (DrainedState.WANDER, DrainedState.RUSH)
    ):
        stage = Scenario.with_keeper(gap_m).put(start)
        for _ in range(900 // period_ticks):
            stage.tick(move=move, pressed=SWORD).tick(period_ticks - 1, move=move)
        assert DrainedState.DOWNED not in stage.states()
        assert stage.told(Shove) or gap_m > 1.4


def test_his_page_drops_on_the_princes_side_where_it_can_be_reached():
    stage = fell_by_timing(Scenario.with_keeper(5.0))
    assert stage.page.x == approx(3.9)
    stage.until(lambda: stage.told(Pickup), move=1, pressed=USE)
    assert stage.prince.x < 4.25


def test_woken_he_rises_at_his_post_and_bars_only_those_before_him():
    stage = (
        Scenario.with_keeper(5.0, tune={"gatekeeper.reach_m": 0}).put(DrainedState.DOWNED).stand(7)
    )
    states.wake(stage.ctx, stage.figure)
    assert stage.wait(2).figure.state is DrainedState.RUSH
    assert stage.wait(0.5, move=1).prince.x > 8
    assert stage.wait(2, move=-1).prince.x < 3
    assert (stage.wait(3, move=1).prince.x, stage.figure.x) == (approx(4.25), 5)


def test_the_gate_holds_until_the_last_pin_and_walking_through_it_finishes():
    stage = Scenario.with_keeper(5.0, gate=Spot("gate", 0, 9.0), exit=Spot("exit", 0, 12.0))
    fell_by_timing(stage).wait(5, move=1, pressed=JUMP)
    assert (stage.prince.x, stage.told(GateOpens)) == (approx(8.75), [])
    stage.play(Reader(), 60)
    assert (stage.page.place, len(stage.told(GateOpens))) == (PageState.PINNED, 1)
    assert (stage.run.outcome, len(stage.told(Finish))) == ("finished", 1)
    assert GATEHOUSE.x < stage.figure.x < 5


def test_a_wild_swing_is_parried_and_a_calm_one_after_it_counts():
    stage = Scenario.with_keeper(1.0, tune={"gatekeeper.reach_m": 0}).swing()
    stage.tick(pressed=SWORD).swing()
    assert (stage.told(Parry), stage.figure.hits) == ([Parry(0)], 1)
    assert stage.wait(1).swing().figure.hits == 2


def test_any_blow_sends_him_straight_down_while_he_rises():
    stage = Scenario.with_keeper(1.0).put(DrainedState.RISING)
    stage.prince.flurry_ticks = 30
    assert stage.swing().figure.state is DrainedState.DOWNED


def test_he_rises_into_the_start_of_his_cycle_and_turns_to_the_prince():
    stage = Scenario.with_keeper(1.0).put(DrainedState.RISING).stand(2.0)
    stage.figure.spear = AttackPhase.THRUST
    stage.until_state(DrainedState.RUSH)
    assert stage.until(lambda: stage.told(Shove)) == 45
    assert stage.wait(1).prince.x == approx(4.0)


def test_he_neither_bars_nor_reaches_a_floor_above_him():
    loft = Floor("loft", (-5.0, 15.0), (3.0, 3.0))
    stage = Scenario.with_keeper(5.0, floors=(ROAD, loft)).put(DrainedState.RUSH).stand(4, floor=1)
    assert stage.wait(2).wait(1, move=1).prince.x > 7
    assert not stage.told(Shove)


@pytest.mark.parametrize(("share", "wait_ticks"), [(1, 15), (0, 1)])
def test_his_ready_pause_starts_when_the_prince_comes_into_range(share, wait_ticks):
    stage = Scenario.with_keeper(5.0, tune={"gatekeeper.ready_share": share})
    stage.put(DrainedState.RUSH).wait(2).stand(3.0)
    assert stage.until(lambda: stage.figure.spear is AttackPhase.WINDUP) == wait_ticks
