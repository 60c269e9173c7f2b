"""The ground of a level as one line with steps in it, for the scenery that lies on it."""

from itertools import pairwise
from typing import Final

from prince.content.levels.level import Floor, Level
from prince.sim.ground.terrain import JOIN_M
from prince.view import palette
from prince.view.brush import Brush

RAMP_M: Final = 5.0
BEDROCK_M: Final = 2.0  # under the ground; the road's strip covers what is above


def ground_of(level: Level) -> Floor:
    """The first floor, continued both ways by each floor that is one step on from it.

    A step is where one floor ends straight above or below another's end, with a lip on the upper.
    The result has two points at the x of each step.
    """
    lips = {(lip.floor, lip.way) for lip in level.lips}

    def is_step(left: int, right: int) -> bool:
        a, b = level.floors[left], level.floors[right]
        upper = (left, -1) if a.ys[-1] > b.ys[0] else (right, 1)
        return abs(a.xs[-1] - b.xs[0]) <= JOIN_M and upper in lips

    chain, spare = [0], list(range(1, len(level.floors)))
    while found := [i for i in spare if is_step(chain[-1], i) or is_step(i, chain[0])]:
        spare.remove(found[0])
        chain.insert(len(chain) if is_step(chain[-1], found[0]) else 0, found[0])
    xs, ys = list(level.floors[chain[0]].xs), list(level.floors[chain[0]].ys)
    for index in chain[1:]:
        xs += [xs[-1], *level.floors[index].xs[1:]]
        ys += level.floors[index].ys
    return Floor(level.floors[0].label, tuple(xs), tuple(ys))


def steps_of(ground: Floor) -> list[tuple[float, float, float]]:
    """The x of each step in the ground, and the heights to its left and right."""
    points = zip(ground.xs, ground.ys, strict=True)
    return [(x0, y0, y1) for (x0, y0), (x1, y1) in pairwise(points) if x0 == x1]


def ramped(ground: Floor) -> Floor:
    """The ground with each step turned into a slope behind its upper floor, so fog has no seam."""
    points, steps = list(zip(ground.xs, ground.ys, strict=True)), steps_of(ground)

    def height(x: float) -> float:
        y = min((y for at, y in points if at == x), default=ground.height(x))
        for at, left, right in steps:
            behind_m = x - at if right > left else at - x
            if 0 < behind_m < RAMP_M:
                y -= abs(right - left) * (1 - behind_m / RAMP_M)
        return y

    tops = (at + (RAMP_M if right > left else -RAMP_M) for at, left, right in steps)
    xs = tuple(sorted({*ground.xs, *tops}))
    return Floor(ground.label, xs, tuple(map(height, xs)))


def draw_bedrock(brush: Brush, ground: Floor) -> None:
    """Fill the view with ink under any ground that is too high for its strip to reach down."""
    view = brush.view
    left_m, right_m = view.x_m - view.half_width_m, view.x_m + view.half_width_m
    bottom_px = view.box[1] + view.box[3]
    for (x0, y0), (x1, y1) in pairwise(zip(ground.xs, ground.ys, strict=True)):
        ends = max(x0, left_m), min(x1, right_m)
        if ends[0] < ends[1]:
            slope = (y1 - y0) / (x1 - x0)
            left, right = (view.to_screen(x, y0 + slope * (x - x0) - BEDROCK_M) for x in ends)
            if min(left[1], right[1]) < bottom_px:
                low_px = max(bottom_px, left[1], right[1])
                corners = [left, right, (right[0], low_px), (left[0], low_px)]
                brush.canvas.polygon(corners, palette.INK)
