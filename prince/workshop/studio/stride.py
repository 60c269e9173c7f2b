"""Measures a clip from its pixels: how tall it is, and the ground speed of a gait.

A planted foot is the one shape that travels backward along the ground, unchanged, from frame to
frame. So each frame's soles are slid over those of a frame a little later, and the speed at which
they match best, over the whole cycle, is the speed at which the feet hold. Matching outlines
rather than areas keeps a wide hem from outvoting a small foot.
"""

from typing import Final

import numpy as np
import pygame
from numpy.typing import NDArray

from prince.content.sprites.clip import Clip
from prince.view.clips.player import Pose
from prince.view.clips.sheets import Sheets

SOLE_M: Final = 0.03
FEWEST_SOLE_ROWS: Final = 2
APART_MS: Final = 45.0  # any closer, and a whole pixel is too coarse a step
SPEEDS_MPS: Final = np.arange(0.2, 15.0, 0.01)
MOST_FRAMES: Final = 240
WIDEST_PX: Final = 2048
SOLID: Final = 128
LEAST_MATCH: Final = 0.08  # of the soles' match with themselves
RIVAL_MATCH: Final = 0.75  # of the best

Soles = NDArray[np.float64]


def paint_box(sheets: Sheets, clip: Clip) -> pygame.Rect:
    """Where the first frame has paint, on its canvas."""
    frame = clip.frames[0]
    paint = sheets.picture(Pose(clip)).pixels().get_bounding_rect(SOLID)
    if not paint or sheets.stands_in(clip):
        paint = pygame.Rect((0, 0), frame.box[2:])
    return paint.move(frame.offset)


def planted_speed_mps(sheets: Sheets, clip: Clip) -> float | None:
    """The ground speed at which the feet do not slide, or None if no foot travels backward."""
    count = len(clip.frames)
    if not 2 < count <= MOST_FRAMES or max(frame.size[0] for frame in clip.frames) > WIDEST_PX:
        return None
    soles = _soles(sheets, clip)
    if soles is None:
        return None
    outlines = np.diff(soles, axis=2, prepend=0, append=0)
    span = 2 * outlines.shape[2]
    spectra = np.fft.rfft(outlines, span)
    durations_ms = np.array([frame.duration_ms for frame in clip.frames] * 2)
    apart = int(np.clip(round(APART_MS * count / clip.total_ms), 1, count // 3))
    match, standing = np.zeros_like(SPEEDS_MPS), 0.0
    for step in range(count if clip.loop else count - apart):
        later = spectra[(step + apart) % count]
        by_shift = np.fft.irfft((spectra[step] * later.conj()).sum(axis=0), span)[: span // 2]
        elapsed_s = durations_ms[step : step + apart].sum() / 1000
        shifts_px = SPEEDS_MPS * elapsed_s * clip.pixels_per_metre
        match += np.interp(shifts_px, np.arange(len(by_shift)), by_shift, right=0)
        standing += by_shift[0]
    best = int(match.argmax())
    shuffles = match[:best].min(initial=np.inf) > match[best] / 2
    if shuffles or match[best] <= max(standing, LEAST_MATCH * np.square(outlines).sum()):
        return None
    return round(_crest_mps(match, best), 2)


def _crest_mps(match: Soles, best: int) -> float:
    """The middle of the peak, which finds a speed that falls between two whole pixels.

    A foot drawn by hand may go back in uneven steps, each with a peak. Then it is their middle.
    """
    above = np.maximum(match - match[best] / 2, 0)
    for crest in np.split(above, np.flatnonzero(np.diff(above > 0)) + 1):
        crest *= crest.max() >= (RIVAL_MATCH - 0.5) * match[best]
    return float(np.average(SPEEDS_MPS, weights=above))


def _soles(sheets: Sheets, clip: Clip) -> Soles | None:
    """The lowest rows of the gait by frame, row and column, lined up by pivot and facing right."""
    pictures = [sheets.picture(Pose(clip, step)) for step in range(len(clip.frames))]
    if sheets.stands_in(clip):
        return None
    alphas = [pygame.surfarray.array_alpha(picture.pixels()).T for picture in pictures]
    corners = [(-round(picture.pivot[0]), -round(picture.pivot[1])) for picture in pictures]
    bottoms = [
        top + int(rows[-1]) + 1
        for alpha, (_, top) in zip(alphas, corners, strict=True)
        if len(rows := np.flatnonzero((alpha >= SOLID).any(axis=1)))
    ]
    left_px = min(left for left, _ in corners)
    right_px = max(x + alpha.shape[1] for alpha, (x, _) in zip(alphas, corners, strict=True))
    width_px = right_px - left_px
    if not bottoms or width_px > 2 * WIDEST_PX:
        return None
    ground_px = round(np.percentile(bottoms, 75))
    depth = max(FEWEST_SOLE_ROWS, round(SOLE_M * clip.pixels_per_metre))
    soles = np.zeros((len(alphas), depth, width_px))
    for sole, alpha, (left, top) in zip(soles, alphas, corners, strict=True):
        rows = np.arange(ground_px - depth, ground_px) - top
        drawn = (rows >= 0) & (rows < alpha.shape[0])
        sole[drawn, left - left_px : left - left_px + alpha.shape[1]] = alpha[rows[drawn]] / 255
    return soles if clip.facing == "right" else soles[..., ::-1]
