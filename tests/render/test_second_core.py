"""What the second core draws is what the first would have."""

import numpy as np
import pygame
import pytest

from prince.app.window import offscreen
from prince.render.canvas import FRAME, WHITE, Blend
from prince.render.cpu.canvas import CpuCanvas
from prince.render.cpu.second_core import SecondCore
from prince.render.cpu.spare_time import PATIENT_FRAMES, SpareTime
from prince.render.shapes import SOFT
from tests.render.drawings import BIG, GREY, plain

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


def test_sprites_are_built_ahead_only_after_quick_frames_unless_they_are_urgent():
    assert works_after([7, 14, 14, 8]) == [True, False, False, True]
    assert works_after([7, 14, 14, 8], urgent=True) == [True] * 4


def test_a_slow_machine_still_builds_ahead():
    works = works_after([25] * 1500)
    assert works.index(True) == PATIENT_FRAMES
    assert all(works[-100:])
