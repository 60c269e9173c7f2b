"""Keepsakes are lit as solid things, and a near miss is lit as they are."""

import numpy as np
import pygame
import pytest

from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose

LUMA = np.array([0.299, 0.587, 0.114])


def test_a_ball_is_warm_toward_the_torch_and_cold_away_from_it_with_no_ink_edge():
    pytest.importorskip("skia")
    from tools.baker.keepsakes.block import Block, oval

    block = Block()
    block.solid(oval(0, 100, 80, 80), "#b0b0b0")
    frame = block.frame()
    row = frame.image[round(frame.pivot.imag) - 100, :, :3]
    near, far = (row[round(frame.pivot.real) + x] for x in (-76, 72))
    assert near[0] > near[2] > 0.3
    assert far[0] < far[2] < 0.5


@pytest.fixture(scope="module")
def brightness(content):
    """The mean luma of each keepsake and near miss, by clip name."""
    art, means = ClipLibrary(content.clips), {}
    for name, clip in content.clips.items():
        if name.startswith(("keepsake_", "near_miss_")):
            pixels = art.sheets.picture(Pose(clip)).pixels()
            solid = pygame.surfarray.array_alpha(pixels) == 255
            means[name] = (pygame.surfarray.array3d(pixels)[solid] @ LUMA).mean()
    return means


def test_brightness_does_not_tell_a_keepsake_from_a_near_miss(brightness):
    paired = [name.removeprefix("near_miss_") for name in brightness if "near_miss_" in name]
    brighter = [brightness[f"keepsake_{text}"] > brightness[f"near_miss_{text}"] for text in paired]
    assert 0.25 <= np.mean(brighter) <= 0.75


def test_nothing_is_too_dark_to_make_out(brightness):
    assert min(brightness.values()) > 45
