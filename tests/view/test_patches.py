"""A big picture's patches hold all of its ink, once, and little else."""

import numpy as np
import pygame

from prince.view.patches import ALPHA_BITS, COLOUR_BITS, is_opaque, patches_of
from prince.view.thrift import Deflated


def covered(surface, patches):
    counts = np.zeros(surface.size, int)
    for patch in patches:
        counts[patch.left : patch.right, patch.top : patch.bottom] += 1
    return counts


def test_a_ring_is_covered_once_and_its_hole_is_left_out():
    ring = pygame.Surface((901, 703), pygame.SRCALPHA, 32)
    pygame.draw.ellipse(ring, (9, 9, 9, 1), ring.get_rect(), 20)
    counts = covered(ring, patches_of(ring, ALPHA_BITS))
    assert (counts[pygame.surfarray.array_alpha(ring) > 0] == 1).all()
    assert counts.mean() < 0.35


def test_a_shade_leaves_out_what_is_white():
    shade = pygame.Surface((640, 480), 0, 32)
    shade.fill("white")
    shade.set_at((639, 479), (255, 254, 255))
    (patch,) = patches_of(shade, COLOUR_BITS, blank_is_white=True)
    assert patch.collidepoint(639, 479)


def test_a_deflated_sheet_gives_back_any_part_exactly():
    sheet = pygame.Surface((300, 250), pygame.SRCALPHA, 32)
    pygame.surfarray.pixels2d(sheet)[100:] = np.random.default_rng(0).integers(
        2**32, size=(200, 250)
    )
    area = pygame.Rect(30, 90, 270, 160)
    part, true = Deflated(sheet).subsurface(area), sheet.subsurface(area)
    assert pygame.image.tobytes(part, "RGBA") == pygame.image.tobytes(true, "RGBA")


def test_one_thin_pixel_is_not_opaque():
    sky = pygame.Surface((64, 64), pygame.SRCALPHA, 32)
    sky.fill((0, 0, 0, 255))
    assert is_opaque(sky)
    sky.set_at((30, 30), (255, 255, 255, 254))
    assert not is_opaque(sky)
