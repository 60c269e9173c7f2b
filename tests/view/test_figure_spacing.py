"""Figures that share a place are drawn apart, and hunters are kept out of bars."""

from pytest import approx

from prince.content.levels.level import Wall
from prince.sim.world import DrainedState
from prince.view.figure_spacing import set_back_m
from tests.scenario import Scenario, slot


def hunters(*xs, **parts):
    stage = Scenario(*map(slot, xs), **parts)
    for figure in stage.world.figures:
        figure.state, figure.facing, figure.watching = DrainedState.RUSH, -1, True
    offsets = set_back_m(stage.ctx)
    return [figure.x + offsets.get(figure.id, 0) for figure in stage.world.figures]


def test_hunters_on_one_spot_are_drawn_in_file_behind_the_one_whose_touch_kills():
    first, second, third, loner = hunters(5, 5, 5, 9)
    assert (first, loner) == (5, 9)
    assert min(second - first, third - second) > 0.5


def test_a_waiting_hunter_is_drawn_clear_of_bars_and_none_is_set_back_through_a_wall():
    first, second = hunters(5, 5, walls=(Wall(4.75, 0, 4.75, 3, "bars"), Wall(6.3, 0, 6.3, 3)))
    assert 5.8 < first < second < 6.3


def test_two_pacers_who_set_off_together_are_drawn_one_behind_the_other():
    stage = Scenario(slot(9, "pacer"), slot(9, "pacer"))
    for figure in stage.world.figures:
        figure.facing = 1
    assert list(set_back_m(stage.ctx).values()) == [approx(-0.45)]
