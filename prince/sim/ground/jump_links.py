"""The drops, jumps and climbs that the prince can make, as one-way links for the route finder."""

from collections.abc import Iterator
from itertools import pairwise
from math import sqrt

from prince.content.levels.box_index import Box
from prince.content.levels.level import Lip
from prince.sim.ground.routes import Link
from prince.sim.ground.terrain import HEADROOM_M, STEP_UP_M, Terrain, in_sight, stops_walker
from prince.tuning import GRAVITY_MPS2, Tuning

MARGIN_M = 0.3
"""A gap counts as one the prince can jump only with this much to spare."""

DEEPEST_JUMP_M = 12.0
"""A floor further down than this is only dropped to."""

DROP_M = 0.1
"""How far past an edge a drop comes down."""

TAKE_OFF_M = 0.9
SLACK_M = 0.05
ARC_CHORDS = 6

Point = tuple[float, float]


def leap_m(rise_m: float, tuning: Tuning) -> float:
    """How far a running jump carries the prince before he comes down to this height."""
    return tuning.prince.run_mps * _flight_s(rise_m, tuning.prince.jump_m)


def furthest_m(tuning: Tuning) -> float:
    """Nothing further than this from an edge or a lip, along x, bears on its links."""
    return _longest_jump_m(tuning) + TAKE_OFF_M


def links_from_edges(
    floor: int, terrain: Terrain, lips: set[tuple[int, int]], tuning: Tuning
) -> Iterator[Link]:
    """Each drop and jump off a floor. ``lips`` has the floor and the way of every lip."""
    for way in (-1, 1):
        if (x := terrain.edge(floor, way)) is None:
            continue
        if drop := _drop(floor, x, way, terrain):
            yield drop
        y, far_x = terrain.height(floor, x), x + way * _longest_jump_m(tuning)
        top_y = y + tuning.prince.jump_m + tuning.ledge.reach_m
        for other in terrain.layout.floor_boxes.touching(
            *_box(x, y - DEEPEST_JUMP_M, far_x, top_y)
        ):
            link = Link(floor, x, other, terrain.floors[other].xs[0 if way > 0 else -1])
            faces_it = 0 < (link.to_x - x) * way <= abs(far_x - x)
            if faces_it and _can_jump(link, way, (other, way) in lips, terrain, tuning):
                yield link


def climb(lip: Lip, terrain: Terrain, tuning: Tuning) -> Link | None:
    """From the floor under a lip to the lip, if a jump brings it into reach and there is room."""
    top_y, beside_m = terrain.height(lip.floor, lip.x), tuning.prince.half_width_m
    lowest_y = top_y - tuning.prince.jump_m - tuning.ledge.reach_m + SLACK_M
    for back_m in (TAKE_OFF_M, beside_m):
        foot_x, beside_x = lip.x - lip.way * back_m, lip.x - lip.way * beside_m
        floor = terrain.landing(foot_x, top_y, foot_x, lowest_y)
        if floor is None or lip.floor in terrain.missing:
            continue
        foot_y = terrain.height(floor, foot_x)
        walled = _is_walled(foot_x, beside_x, foot_y, terrain)
        if not walled and _can_pull_up(lip.x, top_y, lip.way, foot_y + STEP_UP_M, terrain, tuning):
            return Link(floor, foot_x, lip.floor, lip.x)
    return None


def _drop(floor: int, x: float, way: int, terrain: Terrain) -> Link | None:
    y, to_x = terrain.height(floor, x), x + way * DROP_M
    below = terrain.landing(to_x, y, to_x, terrain.lowest_y)
    if below is None:
        return None
    in_pit = terrain.layout.pit_boxes.touching(to_x, terrain.height(below, to_x) + SLACK_M, to_x, y)
    return None if in_pit else Link(floor, x, below, to_x)


def _can_jump(link: Link, way: int, has_lip: bool, terrain: Terrain, tuning: Tuning) -> bool:
    """Whether a running jump lands on the end of a floor or, failing that, catches its lip."""
    if terrain.edge(link.to_floor, -way) is None:
        return False
    start = link.x, terrain.height(link.floor, link.x)
    top_y = terrain.height(link.to_floor, link.to_x)
    if _can_fly(start, (link.to_x, top_y), 0.0, terrain, tuning):
        return True
    beside_x = link.to_x - way * min(tuning.prince.half_width_m, abs(link.to_x - link.x))
    hang_y = top_y - tuning.ledge.reach_m + SLACK_M
    arms_m = tuning.ledge.ahead_m - tuning.prince.half_width_m
    return (
        has_lip
        and _can_fly(start, (beside_x, hang_y), arms_m, terrain, tuning)
        and _can_pull_up(link.to_x, top_y, way, hang_y, terrain, tuning)
    )


def _can_fly(start: Point, end: Point, spare_m: float, terrain: Terrain, tuning: Tuning) -> bool:
    """Whether a jump gets to within ``spare_m`` of a point, clear of walls, floors and pits."""
    (x0, y0), (x1, y1) = start, end
    if abs(x1 - x0) - spare_m > leap_m(y1 - y0, tuning) - MARGIN_M:
        return False
    jump_m = min(tuning.prince.jump_m, _headroom_m((x0 + x1) / 2, y0, terrain, tuning))
    flight_s, up_mps = _flight_s(y1 - y0, jump_m), sqrt(2 * GRAVITY_MPS2 * jump_m)
    if not flight_s or abs(x1 - x0) - spare_m > tuning.prince.run_mps * flight_s - MARGIN_M:
        return False
    arc = []
    for chord in range(ARC_CHORDS + 1):
        time_s = flight_s * chord / ARC_CHORDS
        risen_m = (up_mps - GRAVITY_MPS2 * time_s / 2) * time_s
        arc.append((x0 + (x1 - x0) * chord / ARC_CHORDS, y0 + risen_m + SLACK_M))
    box = _box(x0, min(y0, y1), x1, y0 + jump_m + HEADROOM_M)
    uprights, pits = terrain.uprights_in(box), terrain.layout.pit_boxes.touching(*box)
    solid, head_m = uprights + terrain.ceilings_in(box), HEADROOM_M - SLACK_M
    return (
        in_sight(x0, y0 + head_m, x1, y1 + head_m, uprights)
        and all(in_sight(*here, *there, solid) for here, there in pairwise(arc))
        and not any(terrain.layout.pits[pit].holds(*feet) for pit in pits for feet in arc)
    )


def _can_pull_up(
    x: float, top_y: float, way: int, from_y: float, terrain: Terrain, tuning: Tuning
) -> bool:
    """Whether he can rise beside a lip to his full height over it, and then step onto it."""
    half_m, head_y = way * tuning.prince.half_width_m, top_y + HEADROOM_M - SLACK_M
    roofs = terrain.ceilings_in(_box(x - half_m, from_y, x + half_m, head_y))
    return (
        in_sight(x - half_m, from_y, x - half_m, head_y, roofs)
        and in_sight(x + half_m, top_y + STEP_UP_M, x + half_m, head_y, roofs)
        and not _is_walled(x - half_m, x + half_m, top_y, terrain)
    )


def _headroom_m(x: float, y: float, terrain: Terrain, tuning: Tuning) -> float:
    """How high feet at a point can rise before the head meets a ceiling, if a jump would."""
    head_y = y + HEADROOM_M
    rises_m = (
        roof.y0 + (roof.y1 - roof.y0) * (x - roof.x0) / (roof.x1 - roof.x0) - head_y
        for roof in terrain.ceilings_in((x, head_y, x, head_y + tuning.prince.jump_m))
    )
    return min((rise_m for rise_m in rises_m if rise_m >= 0), default=tuning.prince.jump_m)


def _is_walled(x0: float, x1: float, feet_y: float, terrain: Terrain) -> bool:
    walls = terrain.uprights_in(_box(x0, feet_y, x1, feet_y + HEADROOM_M))
    return any(stops_walker(wall, feet_y) for wall in walls)


def _flight_s(rise_m: float, jump_m: float) -> float:
    if rise_m > jump_m:
        return 0.0
    return sqrt(2 * jump_m / GRAVITY_MPS2) + sqrt(2 * (jump_m - rise_m) / GRAVITY_MPS2)


def _longest_jump_m(tuning: Tuning) -> float:
    return leap_m(-DEEPEST_JUMP_M, tuning) + tuning.ledge.ahead_m


def _box(x0: float, bottom: float, x1: float, top: float) -> Box:
    return min(x0, x1), bottom, max(x0, x1), top
