"""Paints a room whole, and cuts it into upright panels small enough to scale without a hitch.

Panels are opaque and overlap their neighbours, so no seam shows. Their few greys step evenly in
every channel, which is what keeps a wall that never repeats small on disk.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tools.baker.export import Frame, Sheet, Tag
from tools.baker.ink import BLACK, Array, flat, rgb, smooth
from tools.baker.scenery.plate import Plate, still
from tools.baker.undercroft.carving import alcove, column
from tools.baker.undercroft.plan import Plan, at, read_plan
from tools.baker.undercroft.rock import with_rock

PANEL_PX = 500
OVERLAP_PX = 4
GREYS = 56
COLD_CAST = np.array([0, 13, 19]) / 255


@dataclass(frozen=True)
class Room:
    """A room's box in metres, with a margin of rock above and below, and how its wall is drawn."""

    left_m: int
    right_m: int
    top_m: float
    bottom_m: float
    draw: Callable[[Plate, Plan], None]

    def plate(self) -> Plate:
        """A blank plate that covers the room."""
        a, b = at(self.left_m, self.top_m), at(self.right_m, self.bottom_m)
        box = round(a.real), round(a.imag), round(b.real) + OVERLAP_PX, round(b.imag)
        return Plate(*box, seed=self.right_m)


def stone(value: Array) -> Array:
    """Colours greys as cold stone, from ink upward."""
    grey = (np.round(np.clip(value, 0, 1) * GREYS) * 4 / 255)[..., None]
    return np.asarray(rgb(BLACK) + grey + COLD_CAST * np.minimum(1, grey * 6), np.float32)


def paint(room: Room) -> Sheet:
    """A room's panels, tagged from "1" on the left. Each is pivoted on its top left corner."""
    plan, k = read_plan(), room.plate()
    room.draw(k, plan)
    for x in (room.left_m * 100, room.right_m * 100):
        column(k, complex(x, k.bottom + 40), 46, k.height + 100, 0.36)
    for left, right in plan.slots:
        alcove(k, left, right)
    damp = k.noise(170, 220, 1, 1.5) + 0.45 * k.noise(30, 420, 2, 1.6)
    value = k.image()[..., 0]
    value *= 1.06 + 0.06 * damp * smooth(0.95, 0.8, value)
    value = with_rock(value, room.plate(), plan)
    img = flat(stone(value), np.ones_like(value))
    lefts = range(0, k.width - OVERLAP_PX, PANEL_PX)
    panels = (Frame(img[:, x : x + PANEL_PX + OVERLAP_PX], 0j) for x in lefts)
    return Sheet([Tag(str(n), [panel]) for n, panel in enumerate(panels, 1)], dither=False)


def bedrock() -> Sheet:
    """Plain ink in the screen's shape: the level's sky, for wherever no room is."""
    k = Plate(-96, -54, 96, 54, 0)
    return still(k.frame(flat(BLACK, np.ones_like(k.x))))
