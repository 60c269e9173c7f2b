"""A house's plan, and the canvas its rooms are painted on.

Everything is in pixels at 150 to the metre about the entrance, y down. Rooms are painted in
layers, as cut paper is: each layer casts a shadow on those before it. Greys become moonlit
blues, and whatever colour a thing has besides is kept.
"""

from dataclasses import dataclass

import numpy as np

from tools.baker.export import Sheet, Tag
from tools.baker.ink import Array, Colour, Points, rgb, spline
from tools.baker.scenery.plate import Plate, outline, tone

LOFT, CELLAR = -360, 360
KEEPSAKE_TOP_PX = 120
HATCHWAY_PX = 190
Paint = float | Colour


def pigment(paint: Paint) -> Array:
    """A colour from a grey value or a colour."""
    return rgb(tone(paint) if isinstance(paint, int | float) else paint)


def undithered(k: Plate, img: Array) -> Sheet:
    """A still sheet. Indoors has texture enough to hide banding, and dither doubles the file."""
    return Sheet([Tag("still", [k.frame(img)])], dither=False)


@dataclass(frozen=True)
class Plan:
    """The level's geometry. A flight runs from its end on the ground floor to its other end."""

    left: int
    right: int
    doorway: int
    ceiling: str
    loft: tuple[int, int] | None = None
    up: tuple[int, int] | None = None
    down: tuple[int, int] | None = None

    @property
    def bottom(self) -> int:
        """The lowest floor."""
        return CELLAR if self.down else 0

    @property
    def hollow(self) -> Array:
        """The outline of all the rooms together."""
        corners = np.array([self.right, self.left]) + 1j * self.bottom
        return np.concatenate([outline(self.ceiling), corners])

    @property
    def hatchway(self) -> tuple[int, ...]:
        """The left and right of the opening over the cellar stairs, if there are any."""
        if not self.down:
            return ()
        head, foot = self.down
        return (head, head + HATCHWAY_PX) if foot > head else (head - HATCHWAY_PX, head)

    @property
    def flights(self) -> list[tuple[complex, complex]]:
        """Each flight's foot and head."""
        up = [(complex(self.up[0]), complex(self.up[1], LOFT))] if self.up else []
        return up + ([(complex(self.down[1], CELLAR), complex(self.down[0]))] if self.down else [])


class Room(Plate):
    """A house's inside: `panes` let the moon in, `gleam` holds it, and `lamps` wait to be lit."""

    def __init__(self, plan: Plan, seed: int) -> None:
        top = int(plan.hollow.imag.min())
        bounds = (plan.left - 12, top - 12, plan.right + 12, plan.bottom + 12)
        super().__init__(*bounds, seed)
        self.plan = plan
        self.panes, self.lamps, self.gleam = (Plate(*bounds, seed) for _ in range(3))
        self.layers: list[Array] = []
        self.fire = 0j

    def next_layer(self) -> None:
        """Sets aside what has been painted; whatever follows stands in front of it."""
        self.layers.append(self.image())
        self.c.clear(0)

    def piece(self, at: complex, points: str, paint: Paint) -> None:
        """A flat shape."""
        self.poly(at + outline(points), pigment(paint))

    def rod(self, at: complex, points: str, width: float | list[float], paint: Paint) -> None:
        """A curved line."""
        self.stroke(at + outline(points), width, pigment(paint))

    def rods(self, at: complex, ends: str, width: float, paint: Paint) -> None:
        """A straight line between each pair of points."""
        for pair in outline(ends).reshape(-1, 2):
            self.stroke(at + pair, width, pigment(paint), n=1)

    def solid(self, shape: Points, paint: Paint) -> None:
        """A shape with a belly: lit on its left, shaded on its right and dusty on top."""
        p, colour = np.asarray(shape), pigment(paint)
        x, y, w, h = p.real.min(), p.imag.min(), np.ptp(p.real), np.ptp(p.imag)
        self.poly(p, colour)
        with self.inside(p):
            self.box(x + w * 0.66, y - h, w, h * 3, alpha=0.5, blur=w * 0.14)
            self.box(x + w * 0.16, y, w * 0.2, h * 0.8, colour + 0.24, alpha=0.7, blur=w * 0.09)
            self.box(x, y - 2, w, 4, tone(0.7), alpha=0.4, blur=1.5)

    def lump(self, at: complex, points: str, paint: Paint) -> Array:
        """A soft-cornered solid. Returns its outline."""
        shape = spline(at + outline(points), True)
        self.solid(shape, paint)
        return shape

    def plank(self, left: float, top: float, right: float, thick: float, paint: Paint) -> None:
        """A grained board whose upper edge holds the dust."""
        colour = pigment(paint)
        self.box(left, top, right - left, thick, colour)
        for y in top + self.rng.uniform(0.3, 0.85, int(thick / 4) + 1) * thick:
            ends = np.sort(self.rng.uniform(left, right, 2))
            self.stroke(ends + 1j * y, [0, 1.3, 0], colour * 0.55)
        self.box(left, top + thick - 1.5, right - left, 1.5, colour * 0.45)
        self.box(left, top, right - left, 1.6, colour + 0.3)
