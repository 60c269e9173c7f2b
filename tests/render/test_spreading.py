"""Big pictures are made a band at a time, and the soonest needed first."""

import numpy as np
import pygame
import pytest

from prince.render.canvas import Picture
from prince.render.cpu.transform import bands_of
from prince.render.cpu.upscale import Upscale, enlarged
from prince.render.work_queue import WorkQueue


@pytest.mark.parametrize("height", [1100, 1178, 1620])
def test_a_sky_that_is_only_slightly_enlarged_still_comes_in_bands(height):
    sky = pygame.Surface((8, 1080))
    bands = list(bands_of(Picture(sky.size, (0, 0), lambda: sky), height))
    assert len(bands) >= 4
    assert sum(rows for _, rows in bands) == height
    assert all(rows > band.height for band, rows in bands)


def test_a_picture_that_gains_only_a_few_rows_comes_in_bands_too():
    rays = pygame.Surface((8, 454))
    bands = list(bands_of(Picture(rays.size, (0, 0), lambda: rays), 459))
    assert len(bands) >= 4
    assert [sum(sides) for sides in zip(*[(b.height, r) for b, r in bands], strict=True)] == [
        454,
        459,
    ]


def test_an_urgent_job_goes_first_and_keeps_what_it_has_done():
    done, queue = [], WorkQueue()

    def job(name):
        for step in range(2):
            done.append(f"{name}{step}")
            yield 1

    for name in "abc":
        queue.place(name, job(name))
    queue.work(1)
    for name in "ca":
        queue.place(name, job(name), urgent=True)
    queue.work(9)
    assert done == ["a0", "c0", "c1", "a1", "b0", "b1"]
    assert not queue.is_urgent


@pytest.mark.parametrize(("times", "block"), [(4, 2), (8, 4)])
def test_light_is_enlarged_as_smoothscale_would_and_white_stays_white(times, block):
    light = pygame.Surface((201, 91), 0, 32)
    pygame.surfarray.pixels3d(light)[:] = np.random.default_rng(0).integers(0, 256, (201, 91, 3))
    light.fill("white", (0, 0, 9, 9))
    whole = pygame.Surface((200 * times, 90 * times), 0, 32)
    for band, at in enlarged(light, Upscale(times, block)):
        whole.blit(band, at, special_flags=pygame.BLEND_RGB_ADD)
    smooth = pygame.transform.scale(pygame.transform.smoothscale(light, (400, 180)), whole.size)
    found, wanted = (pygame.surfarray.array3d(one).astype(int) for one in (whole, smooth))
    assert np.abs(found - wanted).max() <= 2
    assert found[: 8 * times, : 8 * times].min() == 255
