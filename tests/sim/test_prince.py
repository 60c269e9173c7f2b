"""Moving, jumping, rolling, the sword, and presses."""

import pytest
from pytest import approx

from prince.content.levels.level import Floor, Wall
from prince.sim import sword
from prince.sim.dice import Dice
from prince.sim.events import Death, Hit, Move, Respawn
from prince.sim.intent import JUMP, ROLL, SWORD, TORCH, aim_steps
from prince.sim.states import untouchable
from prince.sim.world import DrainedState, PrinceState
from prince.tuning import Tuning
from tests.scenario import Scenario, slot

FROZEN = {"drained.rush_mps": 0.0}
LEDGE = (Floor("ledge", (-5.0, 1.0), (0.0, 0.0)), Floor("below", (-5.0, 20.0), (-2.0, -2.0)))


def moves(stage):
    return [move.what for move in stage.told(Move)]


@pytest.mark.parametrize(("held", "speed_mps"), [(0, 3.4), (TORCH, 1.4)])
def test_he_runs_and_with_the_torch_raised_he_walks(held, speed_mps):
    stage = Scenario().wait(0.2, move=1, held=held)
    from_x = stage.prince.x
    assert stage.wait(1, move=1, held=held).prince.x - from_x == approx(speed_mps)


def test_he_can_back_away_with_the_torch_held_out():
    prince = Scenario().wait(1, move=-1, held=TORCH, aim=aim_steps(0)).prince
    assert (prince.facing, prince.x < -1, prince.walked_m) == (1, True, approx(prince.x))


def test_he_follows_a_slope_without_leaving_it():
    stage = Scenario(floors=(Floor("hill", (-1.0, 2.0, 6.0), (0.0, 1.5, -2.5)),))
    for _ in range(90):
        prince = stage.tick(move=1).prince
        assert prince.grounded
    assert prince.y == approx(1.5 - (prince.x - 2))


def test_a_jump_is_one_metre():
    stage = Scenario().tick(pressed=JUMP)
    assert max(stage.tick().prince.y for _ in range(60)) == approx(1.0, abs=0.002)
    assert (moves(stage), stage.prince.y) == (["jump", "land"], 0)


def test_he_cannot_jump_twice():
    assert moves(Scenario().tick(pressed=JUMP).tick(2).tick(pressed=JUMP).wait(0.5)) == ["jump"]


@pytest.mark.parametrize(("late_ticks", "jumps"), [(5, True), (6, False)])
def test_he_can_still_jump_a_tenth_of_a_second_past_an_edge(late_ticks, jumps):
    stage = Scenario(floors=LEDGE)
    stage.until(lambda: not stage.prince.grounded, move=1)
    stage.tick(late_ticks, move=1).tick(pressed=JUMP)
    assert ("jump" in moves(stage)) is jumps


def test_running_off_a_ledge_lands_him_on_the_floor_below():
    prince = Scenario(floors=LEDGE).wait(2, move=1).prince
    assert (prince.floor, prince.y, prince.grounded) == (1, -2, True)


def test_a_fall_with_no_floor_under_it_returns_him_to_the_checkpoint():
    stage = Scenario(floors=LEDGE[:1])
    stage.until(lambda: stage.told(Respawn), move=1)
    assert (stage.prince.x, stage.prince.y) == (0, 0)


def test_a_ceiling_stops_a_jump():
    stage = Scenario(walls=(Wall(-2, 2.2, 2, 2.2),)).tick(pressed=JUMP)
    assert 0.4 < max(stage.tick().prince.y for _ in range(60)) <= 0.5


@pytest.mark.parametrize("pressed", [0, JUMP, ROLL])
def test_no_speed_takes_him_through_a_wall_and_he_does_not_jitter_against_it(pressed):
    fast = {"prince.run_mps": 300, "prince.pickup_mps2": 1e5, "prince.roll_m": 200}
    stage = Scenario(walls=(Wall(3, 0, 3, 4),), tune=fast).tick(move=1, pressed=pressed)
    assert {stage.tick(move=1).prince.x for _ in range(60)} == {2.75}


def test_a_roll_covers_two_metres_is_safe_at_first_and_then_rests():
    stage = Scenario().tick(pressed=ROLL)
    assert stage.until(lambda: not untouchable(stage.ctx)) == 18
    assert (stage.tick(8).prince.act, stage.prince.x) == (PrinceState.ROLL, approx(2.0))
    assert stage.tick().prince.act is PrinceState.FREE
    assert stage.until(lambda: stage.prince.act is PrinceState.ROLL, pressed=ROLL) == 36


@pytest.mark.parametrize(("x", "hit"), [(1.39, True), (1.41, False), (0.4, True), (-0.5, False)])
def test_the_sword_reaches_ahead_only(x, hit):
    assert bool(Scenario(slot(x), tune=FROZEN).put(DrainedState.RUSH).swing().told(Hit)) is hit


def test_the_sword_does_not_reach_through_a_wall():
    stage = Scenario(slot(1), tune=FROZEN, walls=(Wall(0.5, 0, 0.5, 3),)).put(DrainedState.RUSH)
    assert not stage.swing().told(Hit)


def test_one_swing_strikes_everyone_in_reach_once():
    stage = Scenario(slot(0.6), slot(1.2), tune={**FROZEN, "drained.stagger_s": 0.02})
    for figure in stage.world.figures:
        stage.put(DrainedState.RUSH, figure=figure)
    stage.retune({"drained.stagger_m": 0})
    assert [hit.id for hit in stage.swing().told(Hit)] == [0, 1]


@pytest.mark.parametrize(("arrives", "hit"), [(6, False), (7, True), (12, True), (13, False)])
def test_the_cut_is_live_for_a_tenth_of_a_second_after_the_wind_up(arrives, hit):
    stage = (
        Scenario(slot(5), tune=FROZEN).put(DrainedState.RUSH).tick(pressed=SWORD).tick(arrives - 1)
    )
    stage.figure.x = 1.0
    assert bool(stage.tick().told(Hit)) is hit


@pytest.mark.parametrize(("x", "length_ticks"), [(1, 30), (5, 48)])
def test_a_swing_that_hits_nothing_takes_longer(x, length_ticks):
    stage = Scenario(slot(x), tune=FROZEN).put(DrainedState.RUSH).tick(pressed=SWORD)
    assert stage.until(lambda: stage.prince.act is PrinceState.FREE) == length_ticks


@pytest.mark.parametrize(("button", "move"), [(SWORD, "swing"), (JUMP, "jump"), (ROLL, "roll")])
@pytest.mark.parametrize(("early_ticks", "kept"), [(7, True), (8, False)])
def test_a_press_is_remembered_for_buffer_s(button, move, early_ticks, kept):
    stage = Scenario().tick(pressed=SWORD).tick(47 - early_ticks).tick(pressed=button).wait(0.3)
    assert moves(stage)[1:] == ([move] if kept else [])


def test_he_is_on_guard_only_while_a_hunter_is_near():
    assert sword.on_guard(Scenario(slot(4)).put(DrainedState.RUSH).world, Tuning())
    assert not sword.on_guard(Scenario(slot(8)).put(DrainedState.RUSH).world, Tuning())
    assert not sword.on_guard(Scenario(slot(4)).world, Tuning())


def test_mashing_loses_most_duels_and_timing_wins_them_all():
    dice, lost = Dice(1), 0
    for _ in range(60):
        x, period = dice.between(1.8, 4.5), 5 + dice.below(11)
        assert not Scenario(slot(x)).stare().fell().told(Death)
        stage = Scenario(slot(x)).stare().tick(dice.below(48))
        while not stage.told(Death) and stage.figure.state is not DrainedState.DOWNED:
            stage.tick(pressed=SWORD).tick(period - 1)
        lost += bool(stage.told(Death))
    assert lost > 45
