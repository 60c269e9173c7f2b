"""The cone, the glow and the lanes. Expected distances come from the geometry."""

import math

import pytest
from pytest import approx

from prince.content.levels.level import Spot, Wall
from prince.sim.ground.lane import lane_look
from prince.sim.intent import ROLL, SWORD, TORCH, aim_steps
from prince.tuning import LaneTuning
from tests.scenario import Scenario, slot

DROP_M = 1.7 - (0.22 + 0.875 * 0.82)
NEAREST_M = 0.45 + DROP_M / math.tan(math.radians(32))
FARTHEST_M = 0.45 + math.sqrt(4.2**2 - DROP_M**2)


def is_lit(stage, **intent):
    return stage.tick(held=TORCH, **intent).figure.light_ticks > 0


@pytest.mark.parametrize("side", [1, -1])
@pytest.mark.parametrize(
    ("gap_m", "lit"),
    [
        (NEAREST_M - 0.005, False),
        (NEAREST_M + 0.005, True),
        (FARTHEST_M - 0.005, True),
        (FARTHEST_M + 0.005, False),
        (-3, False),
    ],
)
def test_the_cone_must_cover_the_middle_of_a_figure_where_it_is_drawn(gap_m, lit, side):
    assert is_lit(Scenario(slot(gap_m * side)).stand(0, side)) is lit


@pytest.mark.parametrize("gap_m", [0, 0.5, 1.4, 3])
def test_the_lowered_torch_reveals_nobody(gap_m):
    assert Scenario(slot(gap_m)).wait(3).states() == []


def test_aiming_moves_the_cone_and_turns_him():
    assert is_lit(Scenario(slot(1.0)), aim=aim_steps(-55))
    assert not is_lit(Scenario(slot(3)), aim=aim_steps(20))
    assert is_lit(Scenario(slot(-3)), aim=aim_steps(190))


@pytest.mark.parametrize(("aim_deg", "pitch_deg"), [(85, 60), (-85, -60), (100, 60), (225, -45)])
def test_aim_stops_sixty_degrees_from_level(aim_deg, pitch_deg):
    assert Scenario().tick(held=TORCH, aim=aim_steps(aim_deg)).prince.pitch_deg == pitch_deg


def test_up_and_down_tilt_it_and_letting_go_brings_it_back():
    stage = Scenario()
    pitches = [stage.wait(1, held=TORCH, climb=climb).prince.pitch_deg for climb in (1, -1, 0)]
    assert pitches == [60, -60, -12]


@pytest.mark.parametrize("wall_x", [0.3, 2.0])
def test_a_wall_cuts_the_cone_even_with_the_torch_held_against_it(wall_x):
    assert not is_lit(Scenario(slot(3), walls=(Wall(wall_x, 0, wall_x, 3),)))


def test_light_passes_over_a_low_wall_and_not_through_a_shut_gate():
    assert is_lit(Scenario(slot(3), walls=(Wall(1, 0, 1, 1),)))
    assert not is_lit(Scenario.with_carrier(3.0, gate=Spot("gate", 0, 2.0)))


def test_a_roll_lowers_the_torch_and_a_swing_does_not():
    assert not Scenario().tick(held=TORCH, pressed=ROLL).tick(10, held=TORCH).prince.torch_up
    assert Scenario().tick(held=TORCH, pressed=SWORD).tick(10, held=TORCH).prince.torch_up


def test_nothing_but_the_player_raises_it_again():
    assert not Scenario().tick(held=TORCH).tick(pressed=ROLL).wait(1).prince.torch_up


@pytest.mark.parametrize(
    ("lane", "look"),
    [(-1, (1, 0, 0)), (0, (1, 0, 0)), (0.5, (0.91, 0.11, 0.04)), (3, (0.82, 0.22, 0.08))],
)
def test_a_lane_maps_linearly_to_its_look_and_is_clamped(lane, look):
    assert lane_look(lane, LaneTuning()) == approx(look)
