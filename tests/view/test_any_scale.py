"""A picture draws at any scale, in a window of any size."""

import random

import numpy as np
import pygame
import pytest

from prince.render import tiled_zoom
from prince.render.canvas import Blend, Picture
from prince.render.gpu import canvas
from tests.render.drawings import BIG, DRAWINGS, GREY, KINDS, SMALL, drawn, picture_of, plain
from tests.soaking import soaked

RED, BLUE = (200, 40, 40), (40, 40, 200)


@pytest.mark.parametrize("size", [(300, 300), (1000, 3), (3, 1000), (16_384, 40)])
def test_a_picture_shrunk_to_one_pixel_keeps_its_colour(size):
    picture = plain((*RED, 255), size)
    frame = drawn("cpu", lambda canvas: canvas.image(picture, 20, 20, scale=1 / max(size)))
    assert frame[10, 10] == pytest.approx(RED, abs=3)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("scale", [100, 15_000])
def test_a_huge_picture_shows_the_part_in_view(kind, scale):
    surface = pygame.Surface((1000, 800), 0, 32)
    surface.fill(RED)
    surface.fill(BLUE, (500, 0, 500, 800))
    picture = Picture(surface.size, (500, 800), lambda: surface, crisp=True)
    for draw in (
        lambda canvas: canvas.image(picture, 600, 800, scale=scale),
        lambda canvas: canvas.columns([(picture, 0, 1000, 600, 800)], scale),
    ):
        frame = drawn(kind, draw)
        assert (frame[:300, :400] == RED).all()
        assert (frame[300:, :400] == BLUE).all()
        assert (frame[:, 400:] == GREY).all()


UNLAYERED = [name for name in DRAWINGS if "layer" not in name]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("name", [*UNLAYERED[::2], *soaked(*UNLAYERED[1::2])])
def test_a_close_up_looks_like_the_picture_scaled_whole(kind, name, monkeypatch):
    whole = drawn(kind, DRAWINGS[name])
    monkeypatch.setattr(tiled_zoom, "LONGEST_SIDE_PX", 0)
    monkeypatch.setattr(canvas, "SHORT_PX", 0)
    tiled = drawn(kind, DRAWINGS[name])
    touched = (np.abs(whole - GREY).max(axis=2) > 4) | (np.abs(tiled - GREY).max(axis=2) > 4)
    assert np.percentile(np.abs(whole - tiled).max(axis=2)[touched], 90) <= 5


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", [*range(12), *soaked(*range(12, 150))])
def test_whatever_was_drawn_before_the_frame_is_still_sound(kind, seed):
    dice = random.Random(seed)
    size = tuple(round(2 ** dice.uniform(0, 9.5)) for _ in "xy")
    speck, thread = (pygame.Surface(sides, pygame.SRCALPHA) for sides in ((1, 1), (4000, 1)))
    mask = Picture(SMALL.size, SMALL.pivot, SMALL.pixels, white=True)
    crisp = Picture(SMALL.size, SMALL.pivot, SMALL.pixels, crisp=True)
    pictures = SMALL, BIG, mask, crisp, picture_of(speck), picture_of(thread)

    def draw(canvas):
        for _ in range(10):
            picture, scale = dice.choice(pictures), 10 ** dice.uniform(-4, 4)
            x, y = dice.uniform(-500, 2400), dice.uniform(-500, 1500)
            box = dice.uniform(-99, 900), dice.uniform(-99, 500), *dice.sample([0, 1, 700, 2000], 2)
            blend, inner = dice.choices(list(Blend), k=2)
            with canvas.layer(box, blend=blend, detail=dice.choice([1, 0.5, 0.25])):
                canvas.image(
                    picture,
                    x,
                    y,
                    scale=scale,
                    stretch=dice.choice([1, 0.01, 30]),
                    angle_deg=dice.choice([0, dice.uniform(0, 360)]),
                    flip=dice.random() < 0.5,
                    blend=inner,
                )
            canvas.columns([(picture, 0, picture.size[0], x, y)], scale, alpha=0.5)
        canvas.screenshot()
        canvas.image(plain(RED, (8, 8)), -9000, -9000, scale=4000)

    frame = drawn(kind, draw, size)
    assert frame.shape[:2] == size
    assert frame[(size[0] - 1) // 2, (size[1] - 1) // 2] == pytest.approx(RED, abs=1)
