"""The canvas all scenery is drawn on, and the fog it is then sunk into.

Scenery is drawn in greys, in pixels at 150 to the metre, about its pivot, with y down. `develop`
then maps black to the ink of its distance and white to moonlit stone. So one tree or wall serves
at any depth, and the whole valley keeps one palette.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
import skia

from tools.baker.export import Frame, Sheet, Tag
from tools.baker.ink import (
    Array,
    Ink,
    Points,
    blur,
    edge,
    grid,
    mix,
    noise,
    pts,
    ramp,
    smooth,
    tint,
)

PIXELS_PER_METRE = 150
# Thin fog is bluer than thick, as the sky is darker than the valley floor.
FOG_BY_DEPTH = ((0, "#2c5876"), (0.55, "#5f92a6"), (1, "#80aeba"))
MOONLIGHT = "#d5ece8"
MOONLIT_STONE = "#729fb4"
OVERHANG_PX = 400


def tone(value: float) -> tuple[float, float, float]:
    """A grey: 0 develops into the layer's ink, 1 into moonlit stone."""
    return (value, value, value)


def outline(text: str) -> Array:
    """Points from "x,y x,y ...", as SVG writes them."""
    return np.array([complex(*map(float, pair.split(","))) for pair in text.split()])


def rectangle(left: float, top: float, right: float, bottom: float) -> Array:
    """The corners of an upright rectangle."""
    return pts(left, top, right, top, right, bottom, left, bottom)


def mirrored(half: Array) -> Array:
    """A whole outline from its right half."""
    return np.concatenate([half, -half.conj()[::-1]])


class Plate(Ink):
    """A canvas whose origin is the pivot, with its own random stream.

    On a plate that wraps, whatever overhangs one side comes back in at the other.
    """

    def __init__(
        self, left: int, top: int, right: int, bottom: int, seed: int, wraps: bool = False
    ) -> None:
        self.width, self.height, self.bottom = right - left, bottom - top, bottom
        self.pivot = complex(-left, -top)
        self.seed, self.rng = seed, np.random.default_rng(seed)
        self.overhang = OVERHANG_PX if wraps else 0
        super().__init__(self.width + 2 * self.overhang, self.height, self.pivot + self.overhang)
        x, y = grid(self.width, self.height)
        self.x, self.y = x + left, y + top

    def image(self) -> Array:
        """What has been drawn, with the overhangs folded in."""
        whole, n = super().image(), self.overhang
        if not n:
            return whole
        img = whole[:, n:-n].copy()
        for side, spill in ((img[:, :n], whole[:, -n:]), (img[:, -n:], whole[:, :n])):
            side[:] = spill + side * (1 - spill[..., 3:])
        return img

    def noise(self, across: float, down: float, salt: int, rough: float = 1.6) -> Array:
        """Tiling noise the size of the plate."""
        return noise(self.width, self.height, across, down, self.seed * 31 + salt, rough)

    def jitter(self, p: Array, amount: float) -> Array:
        """The points, each nudged at random."""
        nudge = self.rng.normal(0, amount, (2, len(p)))
        return np.asarray(p + nudge[0] + 1j * nudge[1])

    @contextmanager
    def inside(self, shape: Points) -> Iterator[None]:
        """Confines drawing to a polygon."""
        path = skia.Path()
        path.addPoly([(z.real, z.imag) for z in np.asarray(shape, complex).tolist()], True)
        self.c.save()
        self.c.clipPath(path, skia.ClipOp.kIntersect, True)
        yield
        self.c.restore()

    @contextmanager
    def at(self, z: complex, scale: float = 1, deg: float = 0) -> Iterator[None]:
        """Moves, turns and scales whatever is drawn."""
        self.c.save()
        self.c.translate(z.real, z.imag)
        self.c.rotate(deg)
        self.c.scale(scale, scale)
        yield
        self.c.restore()

    def frame(self, img: Array, **points: complex) -> Frame:
        """An image of this plate as a frame, with `points` given about the pivot."""
        return Frame(img, self.pivot, {name: self.pivot + z for name, z in points.items()})


@dataclass(frozen=True)
class Air:
    """What lies between the eye and a layer.

    Fog thickens from nothing at y = `clear_px` to `fog` at `thick_px`. A layer that `melts_px`
    fades away over that many of its lowest rows, so that it needs no ground to stand on.
    Slender shapes are `spared` that share of the fog, so a tool stays darker than a wall.
    """

    ink: str
    clear_px: float
    thick_px: float
    fog: float
    rim: float = 0.15
    grime: float = 0
    melts_px: float = 0
    spared: float = 0


def develop(k: Plate, air: Air) -> Array:
    """Colours a grey drawing, stains it, rims it with moonlight and sinks it into drifting fog."""
    img = k.image()
    alpha = img[..., 3]
    value = img[..., 0] / np.maximum(alpha, 1e-4)
    if air.grime:
        stains = k.noise(130, 190, 1, 1.25) + 0.55 * k.noise(16, 260, 2, 1.2)
        value = np.clip(value * (1 + air.grime * stains), 0, 1)
    img[..., :3] = mix(air.ink, MOONLIT_STONE, value[..., None]) * alpha[..., None]
    wrapped = np.pad(alpha, ((0, 0), (8, 8)), "wrap" if k.overhang else "constant")
    tint(img, MOONLIGHT, edge(wrapped, -0.7 - 1.5j)[:, 8:-8] * air.rim)
    drifts = k.noise(640, 100, 3, 1.75)
    depth = smooth(0, 1, (k.y - air.clear_px) / (air.thick_px - air.clear_px) + 0.1 * drifts)
    fog = depth * air.fog * (1 + 0.05 * drifts)
    if air.spared:
        fog *= 1 - air.spared * smooth(0.62, 0.3, blur(alpha, 36)) * smooth(0, -70, k.y)
    tint(img, ramp(depth, FOG_BY_DEPTH), fog)
    if air.melts_px:
        height = (k.bottom - 1 - k.y) / air.melts_px
        img *= smooth(0, 1, height * (1 - 0.16 * np.clip(drifts, -3, 3)))[..., None]
    return img


def still(frame: Frame) -> Sheet:
    """A sheet of one frame, tagged "still"."""
    return Sheet([Tag("still", [frame])])
