"""A big picture's patches hold all of its ink, once, and little else."""

from itertools import combinations, product

import numpy as np
import pygame
import pytest
from pygame import Rect

from prince.render.alpha import is_opaque
from prince.render.canvas import WHITE
from prince.render.cpu.occlusion import largest_boxes, uncovered
from prince.render.cpu.patch_cutter import PatchCutter
from prince.render.cpu.transform import PixelFormat
from prince.render.sparse_image import Sparse


def covered(surface, patches):
    counts = np.zeros(surface.size, int)
    for patch in patches:
        counts[patch.left : patch.right, patch.top : patch.bottom] += 1
    return counts


def pieced_up(surface, pixel_format=PixelFormat.PLAIN):
    cutter = PatchCutter(pixel_format, WHITE)
    for top in range(0, surface.height, 100):
        cutter.add(surface.subsurface(Rect(0, top, surface.width, 100).clip(surface.get_rect())))
    list(cutter.finish())
    return cutter.patchwork


def test_a_ring_is_covered_once_and_its_hole_is_left_out():
    ring = pygame.Surface((901, 703), pygame.SRCALPHA, 32)
    pygame.draw.ellipse(ring, (9, 9, 9, 2), ring.get_rect(), 20)
    counts = covered(ring, pieced_up(ring).patches)
    assert (counts[pygame.surfarray.array_alpha(ring) > 0] == 1).all()
    assert counts.mean() < 0.35


def test_a_shade_leaves_out_what_is_white():
    shade = pygame.Surface((640, 480), 0, 32)
    shade.fill("white")
    shade.set_at((639, 479), (255, 254, 255))
    (patch,) = pieced_up(shade, PixelFormat.SHADE).patches
    assert patch.collidepoint(639, 479)


@pytest.mark.parametrize("depth", [np.uint8, np.uint32])
@pytest.mark.parametrize(
    "area", [Rect(30, 90, 270, 160), Rect(0, 0, 301, 250), Rect(300, 249, 1, 1)]
)
def test_a_sparse_sheet_gives_back_any_part_exactly(depth, area):
    sheet = np.zeros((250, 301), depth)
    sheet[:, 200:] = np.random.default_rng(0).integers(256, size=(250, 101))
    sheet[40:200, 20:150] = 255
    sparse = Sparse(sheet)
    rows, left = sparse.around(area)
    assert (
        rows[:, left : left + area.w] == sheet[area.top : area.bottom, area.left : area.right]
    ).all()
    assert sparse.nbytes < 0.65 * sheet.nbytes


@pytest.mark.parametrize(("colours", "bytes_a_pixel"), [(256, 1), (65_536, 2), (65_537, 4)])
def test_a_sparse_sheet_of_few_colours_is_smaller_and_still_exact(colours, bytes_a_pixel):
    palette = np.random.default_rng(0).choice(2**32, colours, replace=False).astype(np.uint32)
    sheet = np.resize(palette, (640, 640))
    sparse = Sparse(sheet, np.invert)
    assert (sparse.around(Rect(0, 0, 640, 640))[0] == ~sheet).all()
    assert sparse.nbytes // sheet.size == bytes_a_pixel


def test_solids_hold_most_of_a_house_and_not_its_window():
    house = pygame.Surface((900, 700), pygame.SRCALPHA, 32)
    house.fill((9, 9, 9, 255), (50, 200, 850, 500))
    house.set_at((400, 300), (9, 9, 9, 254))
    counts, solid = (
        covered(house, pieced_up(house).solids),
        pygame.surfarray.array_alpha(house) == 255,
    )
    assert counts.max() == 1
    assert not counts[~solid].any()
    assert counts[solid].mean() > 0.85


def test_what_covers_leave_of_a_box_is_given_once():
    frame = pygame.Surface((800, 600))
    covers = [Rect(-9, 400, 900, 300), Rect(100, 100, 300, 350), Rect(350, 50, 200, 200)]
    counts = covered(frame, uncovered(frame.get_rect(), covers))
    hidden = covered(frame, [cover.clip(frame.get_rect()) for cover in covers]) > 0
    assert (counts[~hidden] == 1).all()
    assert counts[hidden].mean() < 0.03


def test_a_patchwork_puts_each_piece_back_in_its_place():
    ring = pygame.Surface((901, 703), pygame.SRCALPHA, 32)
    pygame.draw.ellipse(ring, (200, 90, 9, 130), ring.get_rect(), 20)
    ring.fill((9, 90, 200, 255), (403, 90, 300, 250))
    ring.fill((90, 9, 20, 255), (0, 290, 901, 120))  # a whole band, between two that are cut
    whole, pieced = pygame.Surface((640, 480)), pygame.Surface((640, 480))
    whole.blit(ring, (-300, 17))
    patchwork = pieced_up(ring)
    assert any(not piece.get_masks()[3] for piece in patchwork.pieces)  # which are copied
    pieced.blits(patchwork.parts([(-300, 17, pieced.get_rect())], pieced.get_rect(), []))
    assert pygame.image.tobytes(pieced, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_a_cover_takes_whole_rows_off_a_patch_and_never_a_side():
    fog, frame = pygame.Surface((900, 300), pygame.SRCALPHA, 32), Rect(0, 0, 900, 300)
    fog.fill((9, 9, 9, 99))
    covers = [Rect(160, 0, 480, 300), Rect(0, 200, 900, 100)]
    parts = pieced_up(fog).parts([(0, 0, frame)], frame, covers)
    assert all(area.w == piece.width for piece, _, area in parts)
    counts = covered(fog, [place for _, place, _ in parts])
    assert (counts[covered(fog, covers) == 0] == 1).all()
    assert not counts[:, 200:].any() and not counts[360:440].any()


def test_one_thin_pixel_is_not_opaque():
    sky = pygame.Surface((64, 64), pygame.SRCALPHA, 32)
    sky.fill((0, 0, 0, 255))
    assert is_opaque(sky)
    sky.set_at((30, 30), (255, 255, 255, 254))
    assert not is_opaque(sky)


@pytest.mark.parametrize("share", [0.5, 0.8, 0.95])
def test_the_first_opaque_box_is_the_largest_that_fits(share):
    for cells in np.random.default_rng(0).random((30, 6, 7)) < share:
        spans = product(combinations(range(7), 2), combinations(range(8), 2))
        boxes = (cells[slice(*rows), slice(*columns)] for rows, columns in spans)
        box = next(largest_boxes(cells.copy()))
        assert cells[box.top : box.bottom, box.left : box.right].all()
        assert box.w * box.h == max(one.size for one in boxes if one.all())


def test_columns_end_where_a_roof_does():
    roofs = pygame.Surface((1600, 300), pygame.SRCALPHA, 32)
    houses = [Rect(left, 0, 112, 300) for left in (0, 208, 592, 1008)]
    for house in houses:
        roofs.fill((9, 9, 9, 200), house)
    assert pieced_up(roofs).patches == houses
