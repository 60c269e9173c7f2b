"""A level check: every place and aim from which the torch burns a rope and wakes nobody."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from prince.content.levels.level import Knot
from prince.sim import torch
from prince.sim.rules import Rules
from prince.sim.world import World

STEP_M = 0.1
STEP_DEG = 2


class SafeStretch(NamedTuple):
    """From each x of this stretch of a floor, some aim between the two is safe. Up is positive."""

    floor: int
    facing: int
    left_x: float
    right_x: float
    low_deg: int
    high_deg: int


def safe_stretches(knot: Knot, world: World, rules: Rules) -> Iterator[SafeStretch]:
    """The stretches for a world as it stands. They include floors that he cannot get to."""
    terrain, reach_m = rules.terrain(world), rules.tuning.torch.reach_m + rules.tuning.torch.ahead_m
    steps = range(round((knot.x - reach_m) / STEP_M), round((knot.x + reach_m) / STEP_M) + 1)
    for floor in range(0 if knot.wet else len(terrain.floors)):
        xs = [step * STEP_M for step in steps if terrain.covers(floor, step * STEP_M)]
        for facing in () if floor in terrain.missing else (1, -1):
            found = [(x, _safe_aims(knot, world, rules, floor, x, facing)) for x in xs]
            for safe, places in groupby(found, key=lambda place: bool(place[1])):
                stretch = list(places)
                aims = [aim for _, some in stretch for aim in some]
                if safe:
                    ends = stretch[0][0], stretch[-1][0]
                    yield SafeStretch(floor, facing, *ends, min(aims), max(aims))


def _safe_aims(knot: Knot, world: World, rules: Rules, floor: int, x: float, way: int) -> list[int]:
    tuning, y = rules.tuning, rules.terrain(world).height(floor, x)
    walls, most_deg = torch.blockers(world, rules, x), int(tuning.torch.aim_deg)
    middles = [(one.x, torch.middle_y(one.y, one.lane, tuning)) for one in world.figures]
    cones = {
        aim: torch.cone_from(x, y, way, aim, tuning.torch)
        for aim in range(-most_deg, most_deg + 1, STEP_DEG)
    }
    return [
        aim
        for aim, cone in cones.items()
        if cone.covers(knot.x, knot.y, walls) and not any(cone.covers(*at, walls) for at in middles)
    ]
