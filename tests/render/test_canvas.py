"""The two canvases draw alike, and draw what the interface promises."""

import numpy as np
import pygame
import pytest

from prince.app.window import offscreen
from prince.render import shapes
from prince.render.canvas import BLACK, FRAME, WHITE, Blend, Picture
from tests.render.drawings import (
    BIG,
    DRAWINGS,
    GREY,
    KINDS,
    SIZE,
    SMALL,
    drawn,
    image,
    layer,
    plain,
)


@pytest.mark.parametrize("name", DRAWINGS)
def test_the_canvases_draw_alike(name):
    cpu, gpu = (drawn(kind, DRAWINGS[name]) for kind in KINDS)
    touched = (np.abs(cpu - GREY).max(axis=2) > 4) | (np.abs(gpu - GREY).max(axis=2) > 4)
    apart = np.abs(cpu - gpu).max(axis=2)[touched]
    assert touched.sum() > 5000
    assert np.percentile(apart, 93) <= 5  # the rest is edges, a pixel apart


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("blend", "expected"),
    [
        (Blend.OVER, (139, 107, 75)),
        (Blend.ADD, (164, 132, 100)),
        (Blend.MULTIPLY, (100, 88, 75)),
        (Blend.GAIN, (125, 113, 100)),
    ],
)
def test_each_blend_follows_its_formula(kind, blend, expected):
    half_clear = plain((255, 128, 0, 128))
    frame = drawn(kind, lambda canvas: canvas.image(half_clear, 0, 0, alpha=0.5, blend=blend))
    assert frame[50, 50] == pytest.approx(expected, abs=3)


@pytest.mark.parametrize("kind", KINDS)
def test_alpha_zero_leaves_the_frame_alone(kind):
    def draw(canvas):
        for blend in Blend:
            image(blend=blend, alpha=0)(canvas)
            layer(blend=blend, alpha=0)(canvas)

    assert (drawn(kind, draw) == GREY).all()


@pytest.mark.parametrize("kind", KINDS)
def test_a_quarter_turn_is_anticlockwise_about_the_pivot(kind):
    bar = plain(WHITE, (400, 40))
    frame = drawn(kind, lambda canvas: canvas.image(bar, 960, 540, angle_deg=90))
    xs, ys = np.nonzero(frame[..., 0] > 200)
    assert (xs.min(), xs.max(), ys.min(), ys.max()) == pytest.approx((480, 499, 70, 269), abs=2)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("scale", [0.37, 1.0, 1.13])
def test_slices_and_repeats_meet_with_no_seam_or_overlap(kind, scale):
    strip = plain((255, 255, 255, 128), (333, 100))

    def draw(canvas):
        for repeat in range(17):
            for left in range(0, 333, 37):
                x = -20.5 + repeat * 333 * scale
                canvas.columns([(strip, left, left + 37, x, 100)], scale=scale)

    assert drawn(kind, draw, (1366, 768))[1:-1, 80] == pytest.approx(177, abs=3)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("size", "frame"),
    [
        ((1366, 768), (0, 0, 1365, 768)),
        ((2560, 1080), (320, 0, 1920, 1080)),
        ((3840, 2160), (0, 0, 3840, 2160)),
        ((800, 800), (0, 175, 800, 450)),
    ],
)
def test_all_four_corners_show_between_black_bars(kind, size, frame):
    window = offscreen(size, kind)
    window.canvas.begin()
    for x, y in ((-50, -50), (1870, -50), (-50, 1030), (1870, 1030)):
        window.canvas.image(plain(WHITE, (100, 100)), x, y)
    shot = window.canvas.screenshot()
    window.close()
    assert shot.size == size
    shot.set_colorkey(BLACK)
    assert shot.get_bounding_rect() == frame
    frame = pygame.Rect(frame).inflate(-4, -4)
    for corner in (frame.topleft, frame.topright, frame.bottomleft, frame.bottomright):
        assert shot.get_at(corner).r > 240


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("detail", [0.5, 0.25, 0.125])
def test_a_coarse_layer_is_shaded_right_to_the_frames_edges(kind, detail):
    def draw(canvas):
        with canvas.layer(FRAME, clear=WHITE, blend=Blend.MULTIPLY, detail=detail):
            canvas.image(plain(BLACK, (480, 270)), 0, 0, scale=4)

    assert drawn(kind, draw, (1920, 1080)).max() <= 2


@pytest.mark.parametrize("size", [(1280, 540), (640, 640)])
def test_the_gpu_draws_straight_into_a_window_as_it_does_into_a_texture(size):
    frames = []
    for readable in (True, False):
        window = offscreen(size, "gpu", readable=readable)
        window.canvas.begin()
        window.canvas.image(plain(GREY, (3000, 2000)), -500, -500)
        layer(blend=Blend.MULTIPLY, detail=0.5)(window.canvas)
        window.canvas.image(SMALL, 1900, 100)
        frames.append(pygame.surfarray.array3d(window.canvas.screenshot()).astype(int))
        window.close()
    assert frames[0].std() > 10
    assert np.percentile(np.abs(frames[0] - frames[1]), 99.5) <= 2


@pytest.mark.parametrize("kind", KINDS)
def test_shrinking_leaves_ink_opaque_and_white_clean(kind):
    def draw(canvas):
        canvas.image(plain(WHITE), 0, 0, scale=1.67, blend=Blend.MULTIPLY)
        canvas.image(plain((0, 0, 0, 255)), 600, 0, scale=1.67)

    frame = drawn(kind, draw)
    assert (frame[5:160, 5:160] == GREY).all()
    assert (frame[305:460, 5:160] == BLACK).all()


@pytest.mark.parametrize("kind", KINDS)
def test_a_rehearsal_shows_nothing(kind):
    def rehearse(canvas):
        with canvas.prewarm():
            for draw in DRAWINGS.values():
                draw(canvas)

    assert (drawn(kind, rehearse) == GREY).all()


@pytest.mark.parametrize("kind", KINDS)
def test_what_was_rehearsed_out_of_sight_needs_no_pixels_when_it_shows(kind):
    asked = []
    house = Picture(BIG.size, BIG.pivot, lambda: asked.append(1) or BIG.pixels())
    window = offscreen(SIZE, kind)
    for _ in range(8):
        window.canvas.begin()
        with window.canvas.prewarm():
            window.canvas.image(house, 9000, 700)
        window.canvas.present()
    before = len(asked)
    window.canvas.begin()
    window.canvas.image(house, 800, 700)
    middle = window.canvas.screenshot().get_at((700, 300))
    window.close()
    assert (before, len(asked)) == (1, 1)
    assert middle.r > 150


@pytest.mark.parametrize("kind", KINDS)
def test_one_white_shape_takes_many_colours_in_a_frame(kind):
    inks = [(200, 30, 0), BLACK, WHITE, (0, 90, 250), (0, 90, 250)]

    def draw(canvas):
        for place, ink in enumerate(inks):
            canvas.image(shapes.DIAMOND, 100 + 200 * place, 100, scale=4, tint=ink)

    assert drawn(kind, draw)[50:500:100, 50] == pytest.approx(np.array(inks), abs=2)


@pytest.mark.parametrize("kind", KINDS)
def test_a_picture_is_left_as_it_was(kind):
    before = pygame.image.tobytes(SMALL.pixels(), "RGBA")
    for blend in Blend:
        drawn(kind, image(scale=2, tint=(9, 9, 9), alpha=0.5, blend=blend))
    assert pygame.image.tobytes(SMALL.pixels(), "RGBA") == before
    assert SMALL.pixels().get_alpha() == 255
