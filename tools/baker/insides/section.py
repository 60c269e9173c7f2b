"""The ink section drawn over the prince: the house's own front, with the rooms cut out of it.

Floors are painted behind him as well, so the section can leave them out where a flight passes.
"""

from collections.abc import Callable

import numpy as np

from tools.baker.export import Sheet
from tools.baker.ink import Array, edge, flat, mix, over, smooth, tint, turn
from tools.baker.insides.room import CELLAR, HATCHWAY_PX, LOFT, Plan, undithered
from tools.baker.scenery.houses.facade import Facade
from tools.baker.scenery.masonry import resampled, stonework
from tools.baker.scenery.plants import grass
from tools.baker.scenery.plate import Plate, mirrored, outline, rectangle, tone

FRONT_RAISED_PX = 33
SLAB_PX = 13
LINTEL = -308
REACH_PX, HEADROOM_PX = 56, 292
BANK_PX = 27  # the ground outside rises to meet what stands on the back lane


def floors(k: Plate, plan: Plan) -> None:
    """The floors with their joist ends, and the lintel between the two lower rooms."""
    spans = [(*plan.loft, LOFT)] if plan.loft else []
    if plan.down:
        spans.append((plan.left, plan.right, 0))
    for left, right, y in spans:
        k.box(left, y, right - left, SLAB_PX)
        for x in range(left + 6, right - 12, 58):
            k.poly(k.jitter(rectangle(x, y + 6, x + 14, y + SLAB_PX + 12), 0.7))
    if plan.down:
        k.box(plan.hatchway[0], -1, HATCHWAY_PX, SLAB_PX + 14, None)
    top = LOFT if plan.loft else plan.hollow.imag.min()
    k.box(plan.doorway - 10, top, 20, LINTEL - top)
    corbel = outline("11,-44 16,-30 26,-22 26,-14 18,-11 15,0")
    k.poly(complex(plan.doorway, LINTEL) + mirrored(corbel))


def _earth(k: Plate, plan: Plan) -> Array:
    """Soil, stones and roots round the footings, melting away at their edges."""
    rng = k.rng
    xs = np.linspace(-860, 860, 60)
    bank = xs - 1j * (BANK_PX + rng.uniform(-1, 3, 60)) * smooth(860, 730, np.abs(xs))
    k.poly(np.r_[bank, 860 + 600j, -860 + 600j], tone(0.03))
    grass(k, lambda x: complex(x, 3 - BANK_PX), rng.uniform(-750, 750, 420), 26)
    for z in rng.uniform(-860, 860, 700) + 1j * rng.uniform(14, 560, 700):
        pebble = turn(np.arange(6) * 60) * rng.uniform(0.7, 1.2, 6) * (2 + 13 * rng.random() ** 4)
        k.blob(z + pebble.real * 1.5 + 1j * pebble.imag, tone(rng.uniform(0.06, 0.2)))
    for x in rng.uniform(-860, 860, 34):
        root = x + 4j + np.cumsum(np.r_[0, 24 * turn(90 + np.cumsum(rng.normal(0, 24, 7)))])
        k.stroke(root, [4, 0.3], tone(0.15))
    stonework(k, rectangle(plan.left - 44, 0, plan.right + 44, plan.bottom + 46), 23, 0.17)
    beyond = np.maximum(plan.left - k.x, k.x - plan.right)
    depth = 80 + plan.bottom * smooth(330, 60, beyond)
    melt = smooth(860, 750, np.abs(k.x)) * smooth(depth + 115, depth, k.y)
    melt *= np.maximum(smooth(300, 110, beyond), smooth(260, 60, k.y))
    return np.asarray(k.image() * melt[..., None])


def cut(plan: Plan, front: Callable[[], Facade]) -> Sheet:
    """Walls, floors, roof and earth, in the silhouette of the house's front."""
    bounds = (-860, -810 - FRONT_RAISED_PX, 860, CELLAR + 200)
    k, space, slabs = (Plate(*bounds, 6) for _ in range(3))
    facade = front()
    drawn = np.zeros((k.height, k.width, 4), np.float32)
    left = int(k.pivot.real - facade.pivot.real)
    drawn[: facade.height, left : left + facade.width] = facade.image()
    for a, b in zip(plan.hollow, np.roll(plan.hollow, 1), strict=True):
        space.stroke([a, b], 44, n=1)
        space.disc(a, 22)
    drawn = over(over(drawn, _earth(k, plan)), space.image())
    space.c.clear(0)
    sawn = resampled(np.r_[plan.hollow[-1], plan.hollow[:-1]], 34)
    space.poly(plan.hollow)
    space.poly(space.jitter(sawn, 1.5).real + 1j * np.minimum(sawn.imag, plan.bottom))
    floors(slabs, plan)
    for foot, head in plan.flights:
        for z in np.linspace(foot, head, 60):
            slabs.box(z.real - REACH_PX, z.imag - HEADROOM_PX, 2 * REACH_PX, HEADROOM_PX, None)
    hollow = space.image()[..., 3]
    value = drawn[..., :1] / np.maximum(drawn[..., 3:], 1e-4)
    value = np.round(value * 14) / 14
    img = flat(mix("#030407", "#2f5268", value), drawn[..., 3] * (1 - hollow))
    tint(img, "#7fa9b4", 0.3 * edge(drawn[..., 3], -0.7 - 1.5j) * (k.y < -8))
    tint(img, "#476f82", 0.6 * edge(1 - hollow, -2j))
    return undithered(k, over(img, slabs.image() * hollow[..., None]))
