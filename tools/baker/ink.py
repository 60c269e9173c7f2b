"""The baker's pen and paper: colours, curves, a Skia canvas and image arithmetic.

Points are complex numbers, so adding moves them and multiplying turns and scales them. Images
are premultiplied float RGBA arrays, so layering and blurring need no special case at an edge.
Arrays are typed loosely because most functions here broadcast over one value or a whole grid.
"""

from collections.abc import Sequence
from typing import Any, TypeAlias, TypedDict, Unpack

import numpy as np
import skia
from numpy.typing import ArrayLike, NDArray
from scipy import ndimage

Array: TypeAlias = NDArray[Any]
Points: TypeAlias = Array | Sequence[complex]
Colour: TypeAlias = str | Array | Sequence[float]

BLACK = "#030407"


def rgb(colour: Colour) -> Array:
    """Channels from 0 to 1, from "#rrggbb" or from anything that already holds them."""
    if isinstance(colour, str):
        return np.array([int(colour[i : i + 2], 16) / 255 for i in (1, 3, 5)], np.float32)
    return np.asarray(colour, np.float32)


def mix(a: Colour, b: Colour, t: float | Array) -> Array:
    """The colour `t` of the way from `a` to `b`."""
    return rgb(a) * (1 - t) + rgb(b) * t


def ramp(x: ArrayLike, stops: Sequence[tuple[float, Colour]]) -> Array:
    """Looks every value of `x` up in a gradient of (position, colour) stops."""
    at = [position for position, _ in stops]
    colours = np.array([rgb(colour) for _, colour in stops])
    channels = [np.interp(np.asarray(x), at, colours[:, i]) for i in range(3)]
    return np.stack(channels, -1).astype(np.float32)


def smooth(a: float | Array, b: float | Array, x: float | Array) -> Any:
    """Smoothstep: 0 where `x` is `a`, 1 where it is `b`. Either may be the larger."""
    t = np.clip((x - a) / (b - a), 0, 1)
    return t * t * (3 - 2 * t)


def turn(deg: ArrayLike) -> Any:
    """The unit point at an angle; multiply by it to rotate."""
    return np.exp(1j * np.radians(deg))


def unit(z: complex | Array) -> Any:
    """The direction of `z`, or zero for zero."""
    return z / (np.abs(z) + 1e-9)


def pts(*xy: float) -> Array:
    """Points from x, y, x, y, ..."""
    return np.array(xy, np.float64).view(np.complex128)


def spline(p: Points, closed: bool = False, n: int = 6) -> Array:
    """Catmull-Rom through `p`, with `n` samples a span. A repeated point makes a corner."""
    p = np.asarray(p)
    q = np.r_[p[-1], p, p[:2]] if closed else np.r_[2 * p[0] - p[1], p, 2 * p[-1] - p[-2]]
    a, b, c, d = (q[i : len(q) - 3 + i, None] for i in range(4))
    t = np.arange(n) / n
    curve = b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
    return np.asarray(curve.ravel() if closed else np.r_[curve.ravel(), p[-1]])


def along(p: Points, t: ArrayLike) -> Any:
    """The value `t` of the way through evenly spaced samples."""
    return np.interp(np.asarray(t), np.linspace(0, 1, len(p)), p)


def ribbon(p: Array, widths: ArrayLike) -> Array:
    """The outline of a line whose width runs through `widths`."""
    width = along(np.atleast_1d(widths), np.linspace(0, 1, len(p)))
    side = 1j * unit(np.gradient(p)) * width / 2
    return np.concatenate([p + side, (p - side)[::-1]])


class Brush(TypedDict, total=False):
    """How a shape is laid down. `atop` paints only where there is ink already."""

    alpha: float
    blur: float
    atop: bool


class Ink:
    """A Skia canvas. A colour of None cuts a hole, as scissors do."""

    def __init__(
        self, w: float, h: float, origin: complex = 0j, scale: float = 1, up: bool = False
    ) -> None:
        self.surface = skia.Surface(int(w), int(h))
        self.c = self.surface.getCanvas()
        self.c.translate(origin.real, origin.imag)
        self.c.scale(scale, -scale if up else scale)

    def paint(
        self, colour: Colour | None, alpha: float = 1, blur: float = 0, atop: bool = False
    ) -> Any:
        """The Skia paint for a colour and a brush."""
        paint = skia.Paint(AntiAlias=True)
        if colour is None:
            paint.setBlendMode(skia.BlendMode.kDstOut)
            colour = BLACK
        elif atop:
            paint.setBlendMode(skia.BlendMode.kSrcATop)
        paint.setColor4f(skia.Color4f(*map(float, rgb(colour)), float(alpha)))
        if blur:
            paint.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, blur))
        return paint

    def poly(
        self,
        p: Points,
        colour: Colour | None = BLACK,
        holes: Sequence[Points] = (),
        **brush: Unpack[Brush],
    ) -> None:
        """A filled polygon."""
        path = skia.Path()
        for ring in (p, *holes):
            path.addPoly([(z.real, z.imag) for z in np.asarray(ring, complex).tolist()], True)
        if len(holes):
            path.setFillType(skia.PathFillType.kEvenOdd)
        self.c.drawPath(path, self.paint(colour, **brush))

    def blob(self, p: Points, colour: Colour | None = BLACK, **brush: Unpack[Brush]) -> None:
        """A filled, closed curve through `p`."""
        self.poly(spline(p, True), colour, **brush)

    def stroke(
        self,
        p: Points,
        widths: ArrayLike,
        colour: Colour | None = BLACK,
        n: int = 5,
        **brush: Unpack[Brush],
    ) -> None:
        """A curve through `p` whose width runs through `widths`."""
        self.poly(ribbon(spline(np.asarray(p, complex), n=n), widths), colour, **brush)

    def disc(
        self, z: complex, r: float, colour: Colour | None = BLACK, **brush: Unpack[Brush]
    ) -> None:
        """A filled circle."""
        self.c.drawCircle(z.real, z.imag, r, self.paint(colour, **brush))

    def ring(
        self,
        z: complex,
        r: float,
        w: ArrayLike,
        colour: Colour | None = BLACK,
        a: float = 0,
        b: float = 360,
        **brush: Unpack[Brush],
    ) -> None:
        """An arc of width `w` from `a` to `b` degrees."""
        self.poly(ribbon(z + r * turn(np.linspace(a, b, 40)), w), colour, **brush)

    def box(
        self,
        x: float,
        y: float,
        w: float,
        h: float,
        colour: Colour | None = BLACK,
        **brush: Unpack[Brush],
    ) -> None:
        """A filled rectangle."""
        self.poly(pts(x, y, x + w, y, x + w, y + h, x, y + h), colour, **brush)

    def image(self) -> Array:
        """What has been drawn so far."""
        pixels = self.surface.makeImageSnapshot().toarray(
            colorType=skia.kRGBA_8888_ColorType, alphaType=skia.kPremul_AlphaType
        )
        return np.asarray(pixels, np.float32) / 255


def grid(w: int, h: int) -> tuple[Array, Array]:
    """The x and the y of every pixel."""
    x, y = np.meshgrid(np.arange(w, dtype=np.float32), np.arange(h, dtype=np.float32))
    return x, y


def noise(w: int, h: int, cx: float, cy: float, seed: int, rough: float = 1.5) -> Array:
    """Tiling fractal noise with unit deviation; `cx` and `cy` are the largest feature sizes."""
    f = np.hypot(np.fft.rfftfreq(w)[None] * cx, np.fft.fftfreq(h)[:, None] * cy)
    white = np.random.default_rng(seed).normal(size=(h, w))
    spectrum = np.fft.rfft2(white) * (1 + f * f) ** (-rough / 2 - 0.25)
    spectrum[0, 0] = 0
    field = np.fft.irfft2(spectrum, (h, w))
    return np.asarray(field / field.std(), np.float32)


def wave(n: int, cell: float, seed: int, rough: float = 1.1) -> Array:
    """One row of tiling noise."""
    return noise(n, 1, cell, 1, seed, rough).ravel()


def warp(field: Array, x: Array, y: Array) -> Array:
    """Samples a tiling field at other places."""
    return np.asarray(ndimage.map_coordinates(field, [y, x], order=1, mode="grid-wrap"))


def blur(img: Array, s: float) -> Array:
    """A Gaussian blur of a mask or an image."""
    return np.asarray(ndimage.gaussian_filter(img, (s, s, 0)[: img.ndim], truncate=3))


def edge(alpha: Array, toward: complex, soft: float = 0.6) -> Array:
    """The part of a shape whose edge faces `toward` (pixels, y down)."""
    shape = blur(alpha, soft)
    moved = ndimage.shift(shape, (-toward.imag, -toward.real), order=1, mode="nearest")
    return np.asarray(np.clip(shape - moved, 0, 1))


def tint(img: Array, colour: Colour, amount: float | Array) -> Array:
    """Moves an image toward a colour, in place, keeping its shape."""
    k = np.clip(amount, 0, 1)[..., None]
    img[..., :3] = img[..., :3] * (1 - k) + rgb(colour) * img[..., 3:] * k
    return img


def flat(colour: Colour, alpha: Array) -> Array:
    """An image of a colour seen through a mask."""
    a = np.clip(alpha, 0, 1)[..., None].astype(np.float32)
    return np.concatenate([rgb(colour) * a, a], -1)


def over(under: Array, top: Array) -> Array:
    """`top` laid on `under`."""
    return np.asarray(top + under * (1 - top[..., 3:]))
