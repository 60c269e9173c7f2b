"""Revealing, watching and pacing."""

import pytest
from pytest import approx

from prince.sim.drained import stir
from prince.sim.intent import TORCH
from prince.sim.world import DrainedState
from prince.tuning import Tuning
from tests.scenario import Scenario, slot


def pacer(x, **more):
    return slot(x, "pacer", pace_left_m=1.0, pace_right_m=0.5, **more)


def test_any_number_of_glances_is_safe():
    stage = Scenario(slot(3))
    for _ in range(10):
        stage.tick(41, held=TORCH).tick()
        assert stage.figure.light_ticks == 0
    assert (stage.states(), stage.figure.revealed) == ([], False)


def test_stir_is_light_time_over_reveal_s():
    assert stir(Scenario(slot(3)).tick(21, held=TORCH).figure, Tuning()) == 0.5


def test_a_new_reveal_s_applies_in_the_middle_of_a_stare():
    stage = Scenario(slot(3)).tick(20, held=TORCH)
    stage.retune({"drained.reveal_s": 1.0})
    assert stage.until_state(DrainedState.STEP_DOWN, held=TORCH) == 40


def test_revealed_never_clears():
    stage = Scenario(slot(3), felled_rise=True).stare()
    assert stage.figure.revealed
    assert stage.fell().wait(8).figure.revealed


@pytest.mark.parametrize("who", [slot(4.2, "worker", facing=1), pacer(4.2, facing=1)])
def test_while_lit_it_stops_and_faces_him_even_beyond_watching_distance(who):
    stage = Scenario(who)
    loop_ticks = stage.figure.loop_ticks
    figure = stage.tick(30, held=TORCH).figure
    assert (figure.x, figure.loop_ticks, figure.facing) == (4.2, loop_ticks, -1)
    assert stage.tick().figure.facing == 1


def test_watching_starts_near_ends_far_and_between_keeps_doing_what_it_did():
    stage = Scenario(slot(0, facing=1))
    facings = [stage.stand(-gap).tick().figure.facing for gap in (5, 3.65, 3.55, 4.55, 4.65, 3.65)]
    assert facings == [1, 1, -1, -1, 1, 1]


def test_it_does_not_turn_with_him_almost_level():
    stage = Scenario(slot(0, facing=1))
    facings = [stage.stand(x).tick().figure.facing for x in (-1, 0.039, 0.041, -0.039, -0.041)]
    assert facings == [-1, -1, 1, 1, -1]


def test_a_watching_pacer_stands_still_but_a_watching_worker_keeps_miming():
    stage = Scenario(pacer(2), slot(-2, "worker"))
    walker, worker = stage.world.figures
    loop_ticks = worker.loop_ticks
    stage.tick(50)
    assert (walker.x, worker.loop_ticks) == (2, loop_ticks + 50)


@pytest.mark.parametrize(("in_view_m", "runs"), [(9.0, False), (13.0, True)])
def test_loops_and_pacing_run_only_within_the_levels_view(in_view_m, runs):
    stage = Scenario(pacer(10), slot(-10, "worker"), in_view_m=in_view_m)
    walker, worker = stage.world.figures
    loop_ticks = worker.loop_ticks
    stage.tick(30)
    assert (walker.x != 10, worker.loop_ticks != loop_ticks) == (runs, runs)


def test_pacing_uses_all_of_its_slot_and_no_more():
    stage = Scenario(pacer(7))
    places = [stage.tick().figure.x for _ in range(900)]
    assert (min(places), max(places)) == (6, 7.5)


def test_the_distance_walked_that_picks_its_frames_is_the_ground_it_covered():
    stage = Scenario(slot(8)).put(DrainedState.RUSH).wait(1)
    assert stage.figure.walked_m == approx(2.6)
