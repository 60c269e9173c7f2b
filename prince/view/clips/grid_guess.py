"""Guesses how a plain picture divides into frames, for ``prince import``."""

from pathlib import Path

import numpy as np
import pygame

from prince.content.problems import content_error
from prince.content.sprites.clip import Clip
from prince.content.sprites.hand_edits import Keys
from prince.content.sprites.manifest import GRID_KEYS, read_loose_clip
from prince.content.sprites.sheet import png_size
from prince.view.clips.autofit import shown_pixels
from prince.view.clips.player import Pose
from prince.view.clips.sheets import Sheets


def guessed_grid(picture: Path, given: Keys, original: Clip | None) -> tuple[Keys, list[str]]:
    """The keys that cut a picture up, and a line that says what was guessed.

    A row or column of squares is a strip of frames. Empty cells at the end are not frames.
    """
    width, height = png_size(picture)
    side = min(width, height)
    keys: Keys = {}
    said = []
    moves = original is None or len(original.frames) > 1
    if given.keys().isdisjoint(GRID_KEYS) and moves and width != height:
        squares, count = max(width, height) % side == 0, max(width, height) // side
        if squares and (original or (width > height and _has_gaps(picture, side))):
            keys["cell"] = [side, side]
            said.append("it was cut into squares; if it is one picture, add --count 1")
        elif original:
            cause = f"it is {width} x {height} px, which is not a row of squares"
            raise content_error(picture, cause, "give --cell WxH, or --count N for one row")
        elif squares and width > height:
            said.append(
                f"it was taken as one picture; if it is a row of frames, add --count {count}"
            )
    if "count" not in given and "cell" in keys | given:
        blend = {"blend": original.blend} if original else {}
        clip, sheets = read_loose_clip("", keys | given | blend, picture), Sheets()
        steps = reversed(range(len(clip.frames)))
        last = next((step for step in steps if len(shown_pixels(sheets, Pose(clip, step)))), 0)
        keys["count"] = last + 1
    return keys, said


def _has_gaps(picture: Path, side: int) -> bool:
    """Whether a row of squares is mostly parted by background, with a drawing in each of two."""
    surface = Sheets().picture(Pose(read_loose_clip("", {}, picture))).pixels()
    alpha, colours = pygame.surfarray.array_alpha(surface), pygame.surfarray.array3d(surface)
    drawn = alpha > 0 if alpha.min() == 0 else (colours != colours[0, 0]).any(axis=2)
    crossed = (drawn[side - 1 : -1 : side] & drawn[side::side]).any(axis=1)
    filled = np.count_nonzero(drawn.reshape(-1, side * side).any(axis=1))
    return bool(crossed.mean() < 0.5 and filled > 1)
