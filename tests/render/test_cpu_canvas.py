"""The CPU canvas saves work where it can, and none of that shows."""

import weakref

import numpy as np
import pygame
import pytest

from prince.app.window import offscreen
from prince.render.canvas import FRAME, WHITE, Blend, Picture
from prince.render.cpu.patchwork import Patchwork
from prince.render.cpu.stamps import STEADY_DRAWS
from prince.render.cpu.transform import PixelFormat, Shape, rounded_angle
from prince.render.shapes import THORN
from tests.render.drawings import BIG, GREY, SIZE, SMALL, drawn, picture_of, plain


def test_an_opaque_sky_is_copied_and_never_blended():
    canvas, sky = offscreen(SIZE, "cpu").canvas, plain(GREY, (1920, 1080))
    canvas.image(sky, 0, 0)
    pieces = canvas.sprites.of(sky, Shape(SIZE, PixelFormat.PLAIN)).pixels.pieces
    assert {piece.get_alpha() for piece in pieces} == {None}


def test_a_faint_layer_lets_its_big_pictures_come_late():
    canvas, skies = offscreen(SIZE, "cpu").canvas, [plain(WHITE, (1100, 1000)) for _ in range(2)]
    shown = []
    canvas.present()
    for _ in range(24):
        canvas.begin()
        with canvas.layer(FRAME, alpha=0.2):
            for index, sky in enumerate(skies):
                canvas.image(sky, 1000 * index, 0, scale=0.5)
        shown.append(tuple(canvas.screenshot().get_at((x, 50)).r > 40 for x in (50, 550)))
        canvas.present()
    assert list(dict.fromkeys(shown)) == [(False, False), (True, False), (True, True)]


@pytest.mark.parametrize("scale", [0.83, 1.0, 1.37, 2.0])
def test_a_big_picture_has_no_seams_between_its_bands(scale):
    stripes, greys = pygame.Surface((900, 1000), 0, 32), 128 + 120 * np.sin(np.arange(1000) / 3)
    pygame.surfarray.pixels3d(stripes)[:] = greys[None, :, None]
    rows = round(1000 * scale / 2)
    true = np.repeat(greys, rows).reshape(rows, -1).mean(axis=1)[:540]
    frame = drawn("cpu", lambda canvas: canvas.image(picture_of(stripes), 0, 0, scale=scale))
    assert frame[9, : len(true), 0] == pytest.approx(true, abs=6)  # a row astray would be 40


@pytest.mark.parametrize("scale", [2.1, 2.3, 2.67, 4.0, 19.0])
def test_an_enlarged_picture_has_no_seams_between_its_bands(scale):
    stripes = pygame.Surface((400, 200), 0, 32)
    pygame.surfarray.pixels3d(stripes)[:] = 128 + 120 * np.sin(np.arange(200) / 6)[None, :, None]
    whole = pygame.transform.smoothscale(stripes, (400, round(100 * scale)))
    true = pygame.surfarray.array3d(whole)[9, :540, 0].astype(int)
    frame = drawn("cpu", lambda canvas: canvas.image(picture_of(stripes), 0, 0, scale=scale))
    assert frame[9, : len(true), 0] == pytest.approx(true, abs=10)  # half a row


def test_what_solid_scenery_hides_is_skipped_and_the_frame_is_the_same(monkeypatch):
    wall = pygame.Surface((1100, 900), pygame.SRCALPHA, 32)
    pygame.draw.circle(wall, (9, 60, 90), (550, 450), 440)

    def draw(canvas):
        canvas.image(BIG, 600, 800, blend=Blend.ADD)
        canvas.image(BIG, 500, 760, alpha=0.7)
        canvas.image(picture_of(wall), 300, 100)
        canvas.image(SMALL, 800, 600, blend=Blend.GAIN)
        canvas.image(picture_of(wall), 900, 400, alpha=0.9)

    blitted_px, parts = [], Patchwork.parts

    def counted(*arguments):
        found = parts(*arguments)
        blitted_px[-1] += sum(place.w * place.h for _, place, _ in found)
        return found

    monkeypatch.setattr(Patchwork, "parts", counted)
    frames = []
    for most_solids in (0, 4):
        monkeypatch.setattr("prince.render.cpu.occlusion.MOST_SOLIDS", most_solids)
        blitted_px.append(0)
        frames.append(drawn("cpu", draw))
    assert (frames[0] == frames[1]).all()
    assert blitted_px[1] < 0.93 * blitted_px[0]


@pytest.mark.parametrize("picture", [BIG, plain((250, 30, 0), (1400, 700))])
def test_a_fade_that_holds_looks_the_same_and_can_move_again(picture):
    canvas, frames = offscreen(SIZE, "cpu").canvas, []
    for alpha in (0.9, *[0.4] * 30, 0.9):
        canvas.begin()
        with canvas.layer(FRAME, clear=GREY):
            canvas.image(picture, 500, 600, alpha=alpha)
        frames.append(pygame.surfarray.array3d(canvas.screenshot()).astype(int))
    assert np.abs(frames[1] - frames[-2]).max() <= 2
    assert (frames[0] == frames[-1]).all()


@pytest.mark.parametrize("blend", list(Blend))
@pytest.mark.parametrize("alpha", [0.4, 1.0])
def test_a_sprite_looks_the_same_once_its_tinted_copy_is_kept(blend, alpha):
    canvas, frames = offscreen(SIZE, "cpu").canvas, []
    for _ in range(STEADY_DRAWS + 2):
        canvas.begin()
        with canvas.layer(FRAME, clear=GREY):
            canvas.image(SMALL, 500, 600, tint=(250, 120, 40), alpha=alpha, blend=blend)
        frames.append(pygame.surfarray.array3d(canvas.screenshot()).astype(int))
    assert np.abs(frames[0] - GREY).max() > 10
    assert np.abs(frames[0] - frames[-1]).max() <= 3


def test_a_picture_that_is_gone_leaves_the_cache():
    canvas = offscreen(SIZE, "cpu").canvas
    canvas.image(plain(WHITE), 0, 0)
    assert any(cache.held_bytes for cache in canvas.sprites.caches)
    canvas.begin()
    assert not any(cache.held_bytes for cache in canvas.sprites.caches)


def test_a_picture_that_grows_in_every_frame_holds_little_more_than_the_cache():
    canvas, sprites = offscreen(SIZE, "cpu").canvas, []
    canvas.sprites.caches[0].limit_bytes = 4 * 2**20
    for step in range(40):
        canvas.begin()
        canvas.image(BIG, 500, 900, scale=1 + step / 100)
        sprites += [weakref.ref(stamp.sprite.pixels) for stamp in canvas._stamps.recent.values()]
    assert len({sprite() for sprite in sprites} - {None}) < 15


def test_aiming_a_light_every_way_does_not_push_the_scenery_out():
    canvas, asked = offscreen(SIZE, "cpu").canvas, []
    house = Picture(BIG.size, BIG.pivot, lambda: asked.append(1) or BIG.pixels())
    for step in range(200):
        canvas.begin()
        canvas.image(house, 800, 700)
        canvas.image(SMALL, 800, 700, scale=2.4, angle_deg=step, blend=Blend.ADD)
    assert len(asked) == 1


def test_flicker_and_fades_make_no_new_copies():
    canvas = offscreen(SIZE, "cpu").canvas

    def flicker(level):
        for blend in Blend:
            tint = WHITE if blend is Blend.MULTIPLY else (level, 90, 9)
            canvas.image(SMALL, 900, 500, tint=tint, alpha=level / 256, blend=blend)
            canvas.image(BIG, 900, 500, alpha=level / 256, blend=blend)

    flicker(1)
    assert (made_px := canvas.sprites.made_px)
    for level in range(2, 255, 23):
        flicker(level)
    assert canvas.sprites.made_px == made_px


@pytest.mark.parametrize("white", [False, True])
def test_a_sprite_mirrored_from_its_twin_looks_like_one_made_afresh(white):
    def thorn(*flips):
        canvas, asked = offscreen(SIZE, "cpu").canvas, []
        picture = Picture(
            THORN.size, (5, 5), lambda: asked.append(1) or THORN.pixels(), white=white
        )
        for flip in flips:
            canvas.begin()
            canvas.polygon([(0, 0), (1920, 0), (1920, 1080), (0, 1080)], (0, 0, 0))
            canvas.image(picture, 900, 500, scale=7.3, flip=flip)
        return pygame.surfarray.array3d(canvas.screenshot()), len(asked)

    mirrored, made = thorn(False, True)
    assert made == 1
    assert (mirrored == thorn(True)[0]).all()
    assert (mirrored != thorn(False)[0]).any()


def test_the_cache_keeps_more_only_while_a_crowd_is_expected():
    canvas, limits = offscreen(SIZE, "cpu").canvas, []
    for expected in (False, True, False):
        canvas.expect_crowd(expected)
        limits.append(canvas.sprites.caches[0].limit_bytes)
    assert limits[0] == limits[2] < limits[1]


@pytest.mark.parametrize("side_px", [20, 100, 600])
def test_a_right_angle_is_never_rounded_off(side_px):
    angles = [rounded_angle(angle, (side_px, side_px)) for angle in (90, 180, -90)]
    assert angles == [90, 180, 270]
    assert rounded_angle(32.1, (side_px, 9)) == 32


@pytest.mark.parametrize(
    ("x", "flip", "shows"), [(-199, False, 1), (-201, False, 0), (2119, True, 1), (2121, True, 0)]
)
def test_a_picture_is_scaled_only_if_some_of_it_is_in_the_frame(x, flip, shows):
    canvas = offscreen((1920, 1080), "cpu").canvas
    canvas.image(plain(WHITE, (100, 100)), x, 50, scale=2, flip=flip)
    assert bool(canvas.sprites.made_px) == shows
    assert pygame.surfarray.array_red(canvas.screenshot()).sum() // 200 // 250 == shows


@pytest.mark.parametrize("size", [(600, 180), (1500, 700)])
def test_gains_in_one_place_compound_in_every_band_and_out_to_their_ink(size):
    pool = pygame.Surface(size, 0, 32)
    pygame.draw.ellipse(pool, (128, 255, 0), pool.get_rect())
    canvas, picture = offscreen((1920, 1080), "cpu").canvas, picture_of(pool)
    canvas.image(plain((20, 20, 20), (1920, 1080)), 0, 0)
    for alpha in 1.0, 1.0, 0.5:
        canvas.image(picture, -50, 50, alpha=alpha, blend=Blend.GAIN)
    seen = pygame.surfarray.array3d(canvas.screenshot())[: size[0] - 50, 50 : 50 + size[1]]
    gain = pygame.surfarray.array3d(pool)[50:] / 255
    assert np.abs(seen - 20 * (1 + gain) ** 2 * (1 + gain / 2)).max() <= 2
