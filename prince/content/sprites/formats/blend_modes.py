"""Alpha compositing with Aseprite's 19 blend modes, for pixels that are not premultiplied.

The modes are those of the W3C's Compositing and Blending, with addition, subtraction and division.
The arithmetic is in whole numbers from 0 to 255, rounded where the editor rounds.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from prince.content.sprites.formats.aseprite_file import NORMAL
from prince.content.sprites.sheet import Rgba

Levels = NDArray[np.int32]
Shares = NDArray[np.float64]
Mode = Callable[[Levels, Levels], Levels]

LUMA = 0.3, 0.59, 0.11
BAND_PIXELS = 1 << 18  # blended at a time, which bounds the memory used


def composite(back: Rgba, front: Rgba, mode: int, opacity: int) -> None:
    """Draw ``front`` on ``back``, in place. They are the same size."""
    painted = _words(front) != 0
    down, across = np.flatnonzero(painted.any(axis=1)), np.flatnonzero(painted.any(axis=0))
    if not len(down):
        return
    box = np.s_[down[0] : down[-1] + 1, across[0] : across[-1] + 1]
    back, front = back[box], front[box]
    rows = max(1, BAND_PIXELS // max(1, back.shape[1]))
    for top in range(0, len(back), rows):
        _composite(back[top : top + rows], front[top : top + rows], mode, opacity)


def times(one: Levels | int, other: Levels | int) -> Levels:
    """The product of two levels, where 255 stands for 1."""
    product = np.multiply(one, other, dtype=np.int32) + 128
    return np.asarray((product + (product >> 8)) >> 8)


def _composite(back: Rgba, front: Rgba, mode: int, opacity: int) -> None:
    alpha = front[..., 3] if opacity == 255 else times(front[..., 3].astype(np.int32), opacity)
    covers = back[..., 3] == 0
    if mode == NORMAL:
        covers |= alpha == 255
    mixes = (alpha > 0) & ~covers
    if mixes.any():
        below, above = back[mixes].astype(np.int32), front[mixes].astype(np.int32)
        above[:, 3] = alpha[mixes]
        back[mixes] = _blended(below, above, mode)
    covers &= alpha > 0
    np.copyto(back.view(np.uint32)[..., 0], _words(front), where=covers)
    if opacity != 255:
        np.copyto(back[..., 3], alpha, where=covers, casting="unsafe")


def _words(pixels: Rgba) -> NDArray[np.uint32]:
    return np.ascontiguousarray(pixels).view(np.uint32)[..., 0]


def _blended(back: Levels, front: Levels, mode: int) -> Levels:
    plain = _over(back, front)
    if mode == NORMAL:
        return plain
    mixed = _over(back, np.hstack((MODES[mode](back[:, :3], front[:, :3]), front[:, 3:])))
    # A mode counts only as far as there is something beneath to blend with.
    plain += times(mixed - plain, back[:, 3:])
    return plain + times(mixed - plain, times(back[:, 3:], front[:, 3:]))


def _over(back: Levels, front: Levels) -> Levels:
    alpha = front[:, 3:] + back[:, 3:] - times(back[:, 3:], front[:, 3:])
    shift = ((front[:, :3] - back[:, :3]) * front[:, 3:] / alpha).astype(np.int32)
    return np.hstack((back[:, :3] + shift, alpha))


def _screen(back: Levels, front: Levels) -> Levels:
    return back + front - times(back, front)


def _hard_light(back: Levels, front: Levels) -> Levels:
    return np.where(front < 128, times(back, 2 * front), _screen(back, 2 * front - 255))


def _divided(back: Levels, front: Levels) -> Levels:
    quotient = (255 * back + front // 2) // np.maximum(front, 1)
    return np.where(back == 0, 0, np.where(back >= front, 255, quotient))


def _soft_light(back: Levels, front: Levels) -> Levels:
    below, above = back / 255, front / 255
    lighter = np.where(below <= 0.25, ((16 * below - 12) * below + 4) * below, np.sqrt(below))
    reach = np.where(above <= 0.5, below * (1 - below), lighter - below)
    return np.asarray((below + (2 * above - 1) * reach) * 255 + 0.5, np.int32)


def _luma(colours: Shares) -> Shares:
    return np.asarray((colours * LUMA).sum(axis=1, keepdims=True))


def _recombined(hue: Levels, saturation: Levels | None, luminosity: Levels) -> Levels:
    """A colour from the hue of one, the saturation of another and the luminosity of a third."""
    colours: Shares = hue / 255
    if saturation is not None:
        spread = np.maximum(np.ptp(colours, axis=1, keepdims=True), 1e-9)
        lowest = colours.min(axis=1, keepdims=True)
        colours = (colours - lowest) * np.ptp(saturation / 255, axis=1, keepdims=True) / spread
    colours = colours + (_luma(luminosity / 255) - _luma(colours))
    luma = _luma(colours)
    low, high = colours.min(axis=1, keepdims=True), colours.max(axis=1, keepdims=True)
    for outside, room, reach in ((low < 0, luma, luma - low), (high > 1, 1 - luma, high - luma)):
        colours = np.where(
            outside, luma + (colours - luma) * room / np.maximum(reach, 1e-9), colours
        )
    return np.asarray(255 * colours, np.int32)


# In the order of the file format's numbers.
MODES: tuple[Mode, ...] = (
    lambda back, front: front,
    times,
    _screen,
    lambda back, front: _hard_light(front, back),  # overlay
    np.minimum,
    np.maximum,
    lambda back, front: _divided(back, 255 - front),  # colour dodge
    lambda back, front: 255 - _divided(255 - back, front),  # colour burn
    _hard_light,
    _soft_light,
    lambda back, front: np.abs(back - front),
    lambda back, front: back + front - 2 * times(back, front),  # exclusion
    lambda back, front: _recombined(front, back, back),  # hue
    lambda back, front: _recombined(back, front, back),  # saturation
    lambda back, front: _recombined(front, None, back),  # colour
    lambda back, front: _recombined(back, None, front),  # luminosity
    lambda back, front: np.minimum(back + front, 255),
    lambda back, front: np.maximum(back - front, 0),
    _divided,
)
