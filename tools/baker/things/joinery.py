"""The materials of every thing: flat, ink-edged pieces of wood, iron and stone.

Things are painted as firelight shows them, at 150 pixels to the metre with y down. The game
multiplies them by a cold dark. Brass is kept for what the use button works.
"""

import numpy as np

from tools.baker.export import Frame, Tag
from tools.baker.ink import BLACK, Array, Colour, Points, edge, mix, tint, turn, unit
from tools.baker.scenery.plate import MOONLIGHT, Plate, rectangle

OAK = "#75604c"
DARK_OAK = "#473a31"
PALE_OAK = "#a48d6e"
ROT = "#6f7a62"
IRON = "#39454f"
DARK_IRON = "#161d25"
STEEL = "#8299a4"
STONE = "#66757b"
HEMP = "#e6dab8"
BRASS = "#e9b04e"
LINE_PX = 3.2
SHADES, COVERAGES = 28, 7


def shaded(colour: Colour, share: float) -> Array:
    """A colour moved toward ink or, for a negative share, toward moonlight."""
    return mix(colour, BLACK if share > 0 else MOONLIGHT, abs(share))


def circle(middle: complex, radius: float, squash: float = 1.0) -> Array:
    """The outline of a circle, or of an ellipse that is `squash` times as high as it is wide."""
    rim = radius * turn(np.arange(48) * 7.5)
    return np.asarray(middle + rim.real + 1j * squash * rim.imag)


def piece(k: Plate, shape: Points, colour: Colour, line: float = LINE_PX) -> None:
    """A flat shape with an ink edge, a light upper left side and a dark lower right one."""
    shape = np.asarray(shape, complex)
    for nudge in turn(np.arange(8) * 45) * line * 0.6:
        k.poly(shape + nudge)
    k.poly(shape, shaded(colour, -0.3))
    with k.inside(shape):
        k.poly(shape + 1.2 + 2j, shaded(colour, 0.38))
        with k.inside(shape + 1.2 + 2j):
            k.poly(shape - 2 - 3j, colour)


def strip(a: complex, b: complex, width: float) -> Array:
    """The corners of a straight strip."""
    side = 1j * unit(b - a) * width / 2
    return np.array([a - side, b - side, b + side, a + side])


def board(k: Plate, a: complex, b: complex, width: float, colour: Colour = OAK) -> None:
    """A length of timber, with its grain."""
    shape, colour = k.jitter(strip(a, b, width), 0.5), shaded(colour, k.rng.uniform(0, 0.18))
    piece(k, shape, colour)
    with k.inside(shape):
        for _ in range(round(abs(b - a) * width / 420) + 1):
            start = k.rng.uniform(-0.1, 0.8)
            along = a + (b - a) * (start + np.linspace(0, k.rng.uniform(0.2, 0.5), 4))
            line = k.jitter(along + 1j * unit(b - a) * width * k.rng.uniform(-0.4, 0.4), 0.7)
            k.stroke(line, [0.2, 1.6, 0.2], shaded(colour, 0.6))


def rod(k: Plate, line: Points, width: float | list[float], colour: Colour = IRON) -> None:
    """A bent iron bar, with a highlight."""
    line, widths = np.asarray(line, complex), np.atleast_1d(width)
    k.stroke(line, widths + LINE_PX)
    k.stroke(line, widths, colour)
    k.stroke(line - widths.mean() * (0.2 + 0.22j), widths * 0.28, shaded(colour, -0.45))


def rivet(k: Plate, at: complex, radius: float = 3.0) -> None:
    """A round iron head."""
    k.disc(at, radius + 1.2)
    k.disc(at - 0.3 - 0.3j, radius, STEEL)


def strap(k: Plate, a: complex, b: complex, width: float, rivets: int = 2) -> None:
    """A riveted iron band."""
    piece(k, strip(a, b, width), IRON, 2.4)
    for share in (np.arange(rivets) + 0.5) / max(rivets, 1):
        rivet(k, a + (b - a) * share, min(3.0, width * 0.22))


def block(k: Plate, left: float, top: float, right: float, bottom: float) -> None:
    """A dressed stone, pitted with age."""
    shape = k.jitter(rectangle(left, top, right, bottom), 0.8)
    colour = shaded(STONE, k.rng.uniform(0, 0.3))
    piece(k, shape, colour)
    with k.inside(shape):
        for _ in range(round((right - left) * (bottom - top) / 500)):
            at = complex(k.rng.uniform(left, right), k.rng.uniform(top, bottom))
            k.stroke([at, at + k.rng.uniform(3, 9) + 1j], [0.4, 1.8, 0.4], shaded(colour, 0.4))


def posterised(img: Array) -> Array:
    """An image in fewer shades, which halves its PNG."""
    alpha = np.round(img[..., 3:] * COVERAGES) / COVERAGES
    colour = np.round(img[..., :3] / np.maximum(img[..., 3:], 1e-4) * SHADES) / SHADES
    return np.concatenate([colour * alpha, alpha], -1)


def finished(k: Plate, rim: float = 0.35, **points: complex) -> Frame:
    """The plate as a frame, stained in a few flat steps and rimmed with moonlight."""
    img = k.image()
    stains = k.noise(46, 70, 1, 1.3) + 0.5 * k.noise(7, 90, 2, 1.2)
    img[..., :3] *= 1 - 0.07 * np.round(np.clip(stains + 0.6, 0, 3))[..., None]
    tint(img, MOONLIGHT, edge(img[..., 3], -0.7 - 1.5j) * rim)
    return k.frame(posterised(img), **points)


def tags(**frames: Frame) -> list[Tag]:
    """A tag of one frame for each name."""
    return [Tag(name, [frame]) for name, frame in frames.items()]
