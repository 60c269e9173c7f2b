"""Floors above floors: a ground floor, a loft up one flight and a cellar down another."""

from pathlib import Path

import pytest
from msgspec import structs
from pytest import approx

from prince.bots.monkey import Monkey
from prince.bots.reader import Reader
from prince.content.levels.level import Wall
from prince.content.levels.level_file import load_level
from prince.sim import level_checks
from prince.sim.events import Death, Hit
from prince.sim.ground.terrain import Terrain
from prince.sim.intent import TORCH, aim_steps
from prince.sim.world import DrainedState
from prince.tuning import Tuning
from tests.scenario import Scenario

GROUND, STAIRS, LOFT, CELLAR_STAIRS, CELLAR = range(5)


@pytest.fixture(scope="module")
def house():
    return load_level(Path(__file__).parents[2] / "fixtures" / "two_storeys.tmj")


@pytest.mark.parametrize(("climb", "floor", "y"), [(0, GROUND, 0), (-1, GROUND, 0), (1, LOFT, 3)])
def test_up_takes_the_stairs_and_otherwise_he_walks_past_them(house, climb, floor, y):
    prince = Scenario(level=house).wait(4, move=1, climb=climb).prince
    assert (prince.floor, prince.y) == (floor, y)


def test_down_takes_him_to_the_cellar(house):
    prince = Scenario(level=house).stand(35).wait(3, move=-1, climb=-1).prince
    assert (prince.floor, prince.y) == (CELLAR, -2.5)


def test_he_never_leaves_the_floor_going_down_stairs(house):
    stage = Scenario(level=house).stand(12, floor=LOFT)
    for _ in range(150):
        prince = stage.tick(move=-1).prince
        assert prince.grounded
        assert prince.y == approx(min(max((prince.x - 6) * 0.75, 0), 3))
    assert prince.floor == GROUND


def test_a_route_goes_round_by_the_stairs(house):
    leg = Terrain(house).route(LOFT, 20, CELLAR, 20)
    assert structs.astuple(leg) == (LOFT, 20, 10, 10 + 4 + 28 + 4 + 10)


def test_a_wall_across_a_floor_leaves_no_route(house):
    walled = structs.replace(house, walls=(Wall(25, 0, 25, 2.5),))
    assert Terrain(walled).route(GROUND, 2, CELLAR, 20) is None
    assert Terrain(walled).route(GROUND, 2, LOFT, 28) is not None


def test_a_floor_between_them_stops_light_sword_and_touch(house):
    stage = Scenario(level=house).stand(18).wait(1, held=TORCH, aim=aim_steps(55))
    assert stage.figure.light_ticks == 0
    stage.stand(19.9).put(DrainedState.RUSH).swing().wait(0.5)
    assert (stage.told(Hit), stage.told(Death)) == ([], [])


def test_a_hunter_comes_down_the_stairs_for_him(house):
    stage = Scenario(level=house).stand(13).put(DrainedState.RUSH)
    ticks_taken = stage.until(lambda: stage.told(Death))
    assert ticks_taken == approx((10 + 4 + 7 - 0.35) / 2.6 * 60, abs=1)
    assert stage.figure.floor == GROUND


def test_a_writer_walks_home_from_the_loft_to_the_cellar(house):
    stage = Scenario(level=house).put(DrainedState.HOMING)
    assert stage.until_state(DrainedState.HOME) == approx(56 * 60, abs=1)
    assert (stage.figure.floor, stage.figure.x, stage.figure.y) == (CELLAR, 20, -2.5)


@pytest.mark.parametrize("seed", range(6))
def test_reader_finishes_on_both_storeys_after_any_play(house, seed):
    stage = Scenario(level=house, seed=seed).play(Monkey(seed), seed * 8).play(Reader(), 200)
    assert stage.run.outcome == "finished"


def test_a_door_under_a_slot_keeps_a_clear_pocket(house):
    assert level_checks.faults(house, Tuning()) == []
