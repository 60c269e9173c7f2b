"""Finds the optional clips that go with a figure's art, and drops those drawn for other art."""

import filecmp
import logging
from typing import Final

import numpy as np

from prince.content.mods.assets import shipped_root
from prince.content.sprites.clip import Clip
from prince.content.sprites.dye_map import OUTSIDE
from prince.render.canvas import Coverage, Picture
from prince.render.shapes import coverage_of
from prince.view.clips.player import Pose
from prince.view.clips.sheets import Sheets

MISFIT_SHARE: Final = 0.02  # of a mask's pixels, where its dye map may disagree with it

log = logging.getLogger(__name__)


def is_shipped(clip: Clip) -> bool:
    """Whether a figure's sheet is the game's own, or an unchanged copy of it."""
    own = shipped_root() / "sprites" / "figures" / clip.image.name
    try:
        return clip.image == own or filecmp.cmp(clip.image, own, shallow=False)
    except OSError:
        return False


def goes_with(extra: Clip, clip: Clip) -> bool:
    """Whether an optional clip still suits ``clip``, which a mod may have replaced or repainted."""
    return extra.layer >= clip.layer and (is_shipped(clip) or not is_shipped(extra))


def fits(dyes: Clip, clip: Clip, sheets: Sheets) -> bool:
    """Whether ``dyes`` is coloured art for ``clip``. A dye map is judged by its shape."""
    if not dyes.mask:
        return goes_with(dyes, clip)
    count = len(clip.frames)
    alike = clip.mask and count == len(dyes.frames)
    if alike and all(_lines_up(dyes, Pose(clip, at), sheets) for at in {0, count // 2}):
        return True
    if not is_shipped(dyes):
        log.warning(
            "%s: `%s` does not line up with `%s`, so a plain wash is drawn; "
            "give both mask = true, and the same frames and outline",
            *(dyes.image, dyes.name, clip.name),
        )
    return False


def coverage(picture: Picture) -> Coverage:
    """A picture's alpha, or the values of a dye map."""
    return picture.coverage() if picture.coverage else coverage_of(picture.pixels())


def dye_values(dyes: Clip, pose: Pose, sheets: Sheets) -> Coverage:
    """The frame of a dye map for a pose, cut to the size of that pose's own picture."""
    own = Pose(dyes, pose.step)
    values, (width, height) = coverage(sheets.picture(own)), sheets.picture(pose).size
    (x, y), (own_x, own_y) = pose.frame.offset, own.frame.offset
    left, top = max(own_x - x, 0), max(own_y - y, 0)
    placed = np.zeros((height, width), np.uint8)
    room, part = placed[top:, left:], values[max(y - own_y, 0) :, max(x - own_x, 0) :]
    rows, columns = min(len(room), len(part)), min(room.shape[1], part.shape[1])
    room[:rows, :columns] = part[:rows, :columns]
    return placed


def _lines_up(dyes: Clip, pose: Pose, sheets: Sheets) -> bool:
    mask, dyed = coverage(sheets.picture(pose)), dye_values(dyes, pose, sheets) != OUTSIDE
    bare = np.count_nonzero((mask == 255) & ~dyed)
    whole = np.count_nonzero(coverage(sheets.picture(Pose(dyes, pose.step))))
    spilt = whole - np.count_nonzero(dyed & (mask > 0))
    return bool(bare + spilt <= MISFIT_SHARE * np.count_nonzero(mask))
