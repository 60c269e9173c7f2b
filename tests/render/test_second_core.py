"""What the second core draws is what the first would have."""

import itertools

import numpy as np
import pygame
import pytest

from prince.app.window import offscreen
from prince.render.canvas import FRAME, WHITE, Blend
from prince.render.cpu.canvas import CpuCanvas
from prince.render.cpu.second_core import SecondCore
from prince.render.cpu.spare_time import ORDINARY, SpareTime
from prince.render.shapes import SOFT
from tests.render.drawings import BIG, GREY, picture_of, plain

SKY = plain((200, 180, 160), (1920, 1080))


@pytest.fixture
def jobs(monkeypatch):
    """The size of each target that the second core is given."""
    sizes, start = [], SecondCore.start_scaling

    def noted(core, source, target):
        sizes.append(target.size)
        start(core, source, target)

    monkeypatch.setattr(SecondCore, "start_scaling", noted)
    return sizes


def pixels(canvas):
    return pygame.surfarray.array3d(canvas.screenshot()).astype(int)


def lit(size, lights):
    canvas = offscreen(size, "cpu").canvas
    canvas.image(SKY, 0, 0)
    for x in lights:
        with canvas.layer(FRAME, clear=GREY, blend=Blend.MULTIPLY, detail=0.25):
            canvas.image(SOFT, x, 500, scale=1200 / SOFT.size[0], blend=Blend.ADD)
    return pixels(canvas)


@pytest.mark.parametrize("size", [(960, 540), (1001, 700)])
@pytest.mark.parametrize("lights", [[600], [600, 1300]])
def test_a_light_map_is_like_any_other_layer(size, lights, jobs, monkeypatch):
    shared = lit(size, lights)
    assert len(jobs) == 1
    monkeypatch.setattr("prince.render.cpu.canvas.LIGHT_MAP_PX", 10**9)
    alone = lit(size, lights)
    assert len(jobs) == 1
    assert alone.std() > 15
    assert np.abs(shared - alone).max() <= 6


def test_a_light_map_that_starts_early_is_painted_at_its_place_in_the_order(jobs):
    canvas = offscreen((960, 540), "cpu").canvas

    def darken():
        with canvas.layer(FRAME, clear=GREY, blend=Blend.MULTIPLY, detail=0.25):
            canvas.image(SOFT, 600, 500, scale=1200 / SOFT.size[0], blend=Blend.ADD)

    finish = canvas.early(darken)
    assert len(jobs) == 1
    canvas.image(SKY, 0, 0)
    finish()
    assert (pixels(canvas) == lit((960, 540), [600])).all()


def scenery(canvas, x):
    canvas.begin()
    canvas.image(SKY, 0, 0)
    canvas.image(BIG, x, 900)
    canvas.mark_static_background()
    canvas.image(plain(WHITE), 2 * x, 100)


def test_the_background_is_true_after_it_moves_or_a_frame_is_abandoned(jobs):
    canvas = offscreen((960, 540), "cpu").canvas
    for x in (500, 500, 502, 502, 700, 700):
        scenery(canvas, x + 40)  # never shown
        scenery(canvas, x)
        scenery(fresh := offscreen((960, 540), "cpu").canvas, x)
        assert (pixels(canvas) == pixels(fresh)).all()
    assert len(jobs) == 10


@pytest.mark.parametrize("side_px", [101.3, 400.0])
@pytest.mark.parametrize("keeps_list", [False, True])
def test_sliding_tiles_look_as_if_they_were_painted_afresh(side_px, keeps_list, jobs):
    pictures = [picture_of(noise(index)) for index in range(7)]
    canvas, x, y = offscreen((960, 540), "cpu").canvas, -3000.0, -2000.0
    steps = [(0, 0), (7.3, 0), (-4.1, 3.7), *[(-61.7, -20.2)] * 5, (0.4, -0.6), (700, 0), (9, 9)]
    steps += [(0, 0), (-30, 0), (-30, 12), (5, 0)]
    for frame, (across, down) in enumerate(steps):
        x, y, fresh = x + across, y + down, offscreen((960, 540), "cpu").canvas
        pictures[3] = picture_of(noise(99)) if frame == 8 else pictures[3]
        squares = itertools.product(range(round(6000 / side_px)), range(round(3600 / side_px)))
        look = 1 / 60, 1.0, 0.0, False, WHITE, 1.0, Blend.OVER
        if frame in (0, 8) or not keeps_list:
            tiles = [(pictures[(a + 3 * b) % 7], a, -b, *look) for a, b in squares]
        for one in (canvas, fresh):
            one.begin()
            one.tiles(tiles, x, y, 2 * side_px)
            one.image(SOFT, 30 * frame, 500)
        assert (pixels(canvas) == pixels(fresh)).all(), frame
    assert len(jobs) == 2 * len(steps)


def noise(seed):
    return pygame.surfarray.make_surface(np.random.default_rng(seed).integers(0, 256, (64, 64, 3)))


def test_a_screen_of_another_pixel_format_is_not_copied_to(jobs):
    screen = pygame.Surface((960, 540), 0, 32, (0xFF, 0xFF00, 0xFF0000, 0))
    canvas = CpuCanvas(lambda: screen, lambda: None)
    for _ in range(3):
        scenery(canvas, 500)
        canvas.present()
    assert not jobs
    assert screen.get_at((950, 5))[:3] == (200, 180, 160)


def works_after(frames_ms, urgent=False):
    now_s, works = [0.0], []
    spare_time = SpareTime(lambda: now_s[0])
    for frame_ms in frames_ms:
        spare_time.begin()
        now_s[0] += frame_ms / 1000
        works.append(spare_time.is_left(urgent=urgent))
    return works


def test_sprites_are_built_ahead_only_after_quick_frames():
    assert works_after([7, 12, 12, 8]) == [True, False, False, True]


def test_urgent_sprites_wait_only_for_a_frame_that_they_would_make_late_and_not_for_long():
    assert works_after([7, 10, 10, 8], urgent=True) == [True] * 4
    assert works_after([15] * 4, urgent=True) == [False, False, False, True]


def test_a_slow_machine_still_builds_ahead():
    works = works_after([25] * 1500)
    assert works.index(True) == ORDINARY.frames
    assert all(works[-100:])


def test_a_job_that_fails_raises_on_the_first_core_and_the_next_one_runs():
    core, source, target = (
        SecondCore(),
        pygame.Surface((4, 4), 0, 32),
        pygame.Surface((8, 8), 0, 32),
    )
    core.start_scaling(pygame.Surface((4, 4), 0, 8), target)
    with pytest.raises(ValueError, match="32"):
        core.wait()
    source.fill(WHITE)
    core.start_scaling(source, target)
    core.wait()
    assert target.get_at((7, 7))[:3] == WHITE
