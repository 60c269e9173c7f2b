"""Whatever is solid in the undercroft, as ink over a room's wall, with a pale lip to walk on."""

from itertools import pairwise

import numpy as np

from tools.baker.ink import Array, blur, smooth, turn
from tools.baker.scenery.masonry import stonework
from tools.baker.scenery.plate import Plate, mirrored, outline, tone
from tools.baker.undercroft.carving import whole
from tools.baker.undercroft.plan import Plan, at

RISER_PX = 18.5
SLAB_PX = 26
WALL_PX = 32
LIP_PX = 4.0
GRATE = at(2.9, 3.2)
SPRINGING = 61 + 45j + 45 * turn(np.linspace(-90, -180, 10))


def _treads(flight: Array) -> Array:
    """The profile of steps whose treads straddle the line that is walked."""
    a, b = flight[0], flight[-1]
    count = round(abs((b - a).imag) / RISER_PX)
    xs = np.r_[a.real, a.real + (np.arange(count) + 0.5) / count * (b - a).real, b.real]
    return np.asarray(np.repeat(xs, 2)[1:-1] + 1j * np.repeat(np.linspace(a, b, count + 1).imag, 2))


def _walls(k: Plate, plan: Plan) -> None:
    top = k.y[0, 0] - 10
    for line in plan.walls:
        for a, b in pairwise(line):
            if a.real != b.real:
                k.poly([a - 1, b + 1, complex(b.real + 1, top), complex(a.real - 1, top)])
            elif not any(floor.imag[0] == min(a.imag, b.imag) for floor in _ending_at(plan, a)):
                low, high = max(a.imag, b.imag), min(a.imag, b.imag)
                x = a.real + _away_from_walkers(plan, a.real, high, low) * WALL_PX / 2
                k.box(x - WALL_PX / 2, high, WALL_PX, low - high)
                k.poly(complex(x, high) + mirrored(SPRINGING))
    ends = np.concatenate(plan.walls).real
    for x in (ends.min() - 200, ends.max()):
        k.box(x, top, 200, k.height + 20)


def _away_from_walkers(plan: Plan, x: float, high: float, low: float) -> int:
    """The side on which a wall's thickness lies, so that its face is where he is stopped."""
    for floor in plan.floors:
        if high < floor[0].imag <= low and floor[0].real <= x <= floor[-1].real:
            return 1 if x > floor.real.mean() else -1
    return 0


def _ending_at(plan: Plan, z: complex) -> list[Array]:
    """The floors for which an upright wall here is only the side of the ground beneath."""
    return [floor for floor in plan.floors if floor[0].real <= z.real <= floor[-1].real]


def _vault(plan: Plan, xs: Array) -> Array:
    """The y of the ceiling at each x."""
    spans = (np.sort(span) for line in plan.walls for span in pairwise(line))
    heights = [np.interp(xs, s.real, s.imag, -9999, -9999) for s in spans if np.ptp(s.real)]
    return np.asarray(np.max(heights, axis=0))


def solids(k: Plate, plan: Plan) -> None:
    """Inks the ground, the vaults, the walls, and every slab and flight."""
    xs = np.arange(k.x[0, 0] - 1, k.x[0, -1] + 3) + 0.01
    ground = xs + 1j * plan.ground(xs, k.bottom + 1)
    k.poly(np.r_[ground, xs[[-1, 0]] + 1j * (k.bottom + 1)])
    _walls(k, plan)
    for floor in plan.floors:
        k.poly(np.r_[floor, floor[-1] - 8 + 1j * SLAB_PX, floor[0] + 8 + 1j * SLAB_PX])
        for x in np.arange(floor[0].real + 26, floor[-1].real - 30, 52):
            k.poly(complex(x, floor[0].imag + SLAB_PX) + outline("0,-1 16,-1 16,7 11,13 5,13 0,7"))
    for flight in plan.stairs:
        k.poly(np.r_[_treads(flight), flight[::-1] + 1j * SLAB_PX])
    for x in range(0, 150, 29):
        k.box(GRATE.real + x, GRATE.imag - 50, 20, 50, None)


def with_rock(wall: Array, rock: Plate, plan: Plan) -> Array:
    """Lays the solids over a wall's greys. `rock` is a blank plate the size of the wall."""
    solids(rock, plan)
    solid = rock.image()[..., 3]
    near = np.kron(blur(solid[::4, ::4], 8), np.ones((4, 4), np.float32))
    near = blur(near[: rock.height, : rock.width], 2)
    xs = rock.x[0]
    in_pit = plan.ground(xs + 0.5, np.inf) == np.inf
    if in_pit.any():
        brink = np.interp(xs, xs[~in_pit], plan.ground(xs[~in_pit] + 0.5, 0))
        wall = wall * (1 - in_pit * smooth(0, 190, rock.y - brink))
    above = np.roll(near, 22, axis=0)
    wall = wall * (1 - 0.6 * np.clip(above - near * 0.6, 0, 1))

    under_px = rock.y - _vault(plan, xs)
    wall = wall * (1 - 0.6 * smooth(190, -30, under_px))
    wall = np.where(under_px < -2, smooth(-70, -10, under_px), wall)  # the moon in the grate

    stonework(rock, whole(rock), 30, 0.06)
    faces = rock.image()[..., 0] * smooth(1, 0.8, near)
    rock.poly(whole(rock), None)
    for line in (*plan.floors, *map(_treads, plan.stairs)):
        for a, b in pairwise(line):
            if a.real != b.real:
                rock.poly([a, b, b + 1j * LIP_PX, a + 1j * LIP_PX], tone(0.9))
    for floor in plan.floors:
        for end, inward in ((floor[0], 1), (floor[-1], -1)):
            others = (line for line in (*plan.floors, *plan.stairs) if line is not floor)
            if not any(end in line for line in others):
                rock.poly(end + np.array([0, 30 * inward, 4 * inward + 6j, 26j]), tone(0.9))
    lips = rock.image() * (1 - np.roll(solid, 8, axis=0) * (near > 0.62))[..., None]
    value = wall * (1 - solid) + faces * solid
    return np.asarray(value * (1 - lips[..., 3]) + lips[..., 0])
