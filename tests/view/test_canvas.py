"""The two canvases draw alike, and draw what the interface promises."""

import numpy as np
import pygame
import pytest

from prince.app.window import offscreen
from prince.view import shapes
from prince.view.cache import Cache, Lent
from prince.view.canvas import BLACK, FRAME, WHITE, Blend, Picture
from prince.view.cpu_canvas import REMEMBERED_FRAMES
from prince.view.patches import Patchwork
from prince.view.shaping import Finish, Shape
from prince.view.text import CENTRE, Face, Lettering, Style

SIZE = (960, 540)
GREY = (100, 100, 100)
KINDS = ("cpu", "gpu")


def picture_of(surface, pivot=(0, 0)):
    return Picture(surface.size, pivot, lambda: surface)


def plain(colour, size=(200, 200)):
    surface = pygame.Surface(size, pygame.SRCALPHA if len(colour) == 4 else 0, 32)
    surface.fill(colour)
    return picture_of(surface)


def lopsided(width, height):
    """Colour and alpha that change across and down, so any flip or turn shows."""
    surface = pygame.Surface((width, height), pygame.SRCALPHA, 32)
    across, down = np.meshgrid(np.linspace(0, 1, width), np.linspace(0, 1, height), indexing="ij")
    pygame.surfarray.pixels3d(surface)[:] = np.dstack([across, down, 1 - across]) * 255
    pygame.surfarray.pixels_alpha(surface)[:] = np.clip(2.2 * across + down - 0.5, 0, 1) * 255
    return picture_of(surface, (width * 0.3, height * 0.8))


SMALL, BIG = lopsided(400, 260), lopsided(1400, 700)


def drawn(kind, draw, size=SIZE):
    window = offscreen(size, kind)
    try:
        window.canvas.begin()
        with window.canvas.layer(FRAME, clear=GREY):
            pass
        draw(window.canvas)
        return pygame.surfarray.array3d(window.canvas.screenshot()).astype(int)
    finally:
        window.close()


def image(picture=SMALL, **how):
    return lambda canvas: canvas.image(picture, 800, 760, **how)


def layer(**how):
    def draw(canvas):
        with canvas.layer((300, 200, 1200, 700), clear=(40, 90, 160), **how):
            canvas.image(BIG, 500, 760)
            with canvas.layer((900, 100, 400, 500), clear=(90, 20, 0), blend=Blend.ADD):
                canvas.image(SMALL, 1000, 500)

    return draw


def hillside(canvas):
    for left in range(0, 1400, 20):
        canvas.columns(BIG, left, left + 20, 500, 700 + left / 9, tint=(255, 200, 90), alpha=0.8)


def words(canvas):
    Lettering().write(canvas, "The Drained", 960, 600, Style(200, Face.SEMIBOLD), align=CENTRE)


DRAWINGS = {
    "placed": image(),
    "scaled": image(scale=1.7),
    "stretched": image(stretch=1.8),
    "flipped": image(flip=True),
    "turned": image(angle_deg=35),
    "flipped and turned": image(flip=True, angle_deg=-110, stretch=1.3),
    "opaque and turned": image(plain((200, 40, 40)), angle_deg=30, scale=2),
    "columns": hillside,
    "wide columns": lambda canvas: canvas.columns(BIG, 100, 1200, 500, 700, scale=1.2),
    "triangle": lambda canvas: canvas.polygon([(100, 90), (1500, 300), (700, 990)], WHITE),
    "faint polygon": lambda canvas: canvas.polygon(
        [(100, 90), (1500, 300), (1600, 800), (700, 990)], (250, 30, 0), 0.5
    ),
    "faint box": lambda canvas: canvas.polygon(
        [(100, 90), (1500, 90), (1500, 800), (100, 800)], (250, 30, 0), 0.4
    ),
    "words": words,
}
for blend in Blend:
    how = {"blend": blend, "tint": (255, 150, 60), "alpha": 0.7}
    DRAWINGS |= {
        f"{blend} small": image(**how),
        f"{blend} big": image(BIG, blend=blend),
        f"{blend} big and faint": image(BIG, **how),
        f"{blend} turned": image(angle_deg=50, scale=1.5, **how),
        f"{blend} layer": layer(blend=blend),
        f"{blend} faint coarse layer": layer(blend=blend, alpha=0.6, detail=0.5),
    }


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
                canvas.columns(strip, left, left + 37, x, 100, scale=scale)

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


def test_an_opaque_sky_is_copied_and_never_blended():
    canvas, sky = offscreen(SIZE, "cpu").canvas, plain(GREY, (1920, 1080))
    canvas.image(sky, 0, 0)
    pieces = canvas.copies.of(sky, Shape(SIZE, Finish.PLAIN)).pixels.pieces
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


@pytest.mark.parametrize("kind", KINDS)
def test_a_rehearsal_shows_nothing(kind):
    def rehearse(canvas):
        with canvas.rehearsal():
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
        with window.canvas.rehearsal():
            window.canvas.image(house, 9000, 700)
        window.canvas.present()
    before = len(asked)
    window.canvas.begin()
    window.canvas.image(house, 800, 700)
    middle = window.canvas.screenshot().get_at((700, 300))
    window.close()
    assert (before, len(asked)) == (1, 1)
    assert middle.r > 150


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
        monkeypatch.setattr("prince.view.patches.MOST_SOLIDS", most_solids)
        blitted_px.append(0)
        frames.append(drawn("cpu", draw))
    assert (frames[0] == frames[1]).all()
    assert blitted_px[1] < 0.8 * blitted_px[0]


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


@pytest.mark.parametrize("kind", KINDS)
def test_one_white_shape_takes_many_colours_in_a_frame(kind):
    inks = [(200, 30, 0), BLACK, WHITE, (0, 90, 250), (0, 90, 250)]

    def draw(canvas):
        for place, ink in enumerate(inks):
            canvas.image(shapes.DIAMOND, 100 + 200 * place, 100, scale=4, tint=ink)

    assert drawn(kind, draw)[50:500:100, 50] == pytest.approx(np.array(inks), abs=2)


def test_a_picture_that_is_gone_leaves_the_cache():
    canvas = offscreen(SIZE, "cpu").canvas
    canvas.image(plain(WHITE), 0, 0)
    assert any(cache.held_bytes for cache in canvas.copies.caches)
    for _ in range(REMEMBERED_FRAMES):
        canvas.begin()
    assert not any(cache.held_bytes for cache in canvas.copies.caches)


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
    misses = [cache.misses for cache in canvas.copies.caches]
    for level in range(2, 255, 23):
        flicker(level)
    assert [cache.misses for cache in canvas.copies.caches] == misses


@pytest.mark.parametrize("kind", KINDS)
def test_a_picture_is_left_as_it_was(kind):
    before = pygame.image.tobytes(SMALL.pixels(), "RGBA")
    for blend in Blend:
        drawn(kind, image(scale=2, tint=(9, 9, 9), alpha=0.5, blend=blend))
    assert pygame.image.tobytes(SMALL.pixels(), "RGBA") == before
    assert SMALL.pixels().get_alpha() == 255


def test_a_full_cache_forgets_what_was_used_longest_ago():
    cache = Cache(limit_bytes=100_000)
    cache.keep("sky", "sky", (100, 100))
    cache.keep("fog", "fog", (100, 100))
    cache.get("sky")
    cache.keep("moon", "moon", (100, 100))
    assert [cache.get(key) for key in ("sky", "fog", "moon")] == ["sky", None, "moon"]
    assert cache.held_bytes <= 100_000


def test_a_full_cache_keeps_what_is_in_use_though_nobody_asks_it():
    cache, road = Cache(limit_bytes=130_000), Lent()
    cache.keep("road", road, (100, 100))
    for frame in range(9):
        road.used = True
        cache.keep(frame, Lent(), (100, 100))
    assert "road" in cache
    for frame in range(9, 15):
        cache.keep(frame, Lent(), (100, 100))
    assert "road" not in cache


def test_wrapping_keeps_every_word_and_stays_in_its_column():
    lettering, style = Lettering(), Style(40, Face.ITALIC)
    text = "Forty turns down, forty-one up. I never found where the extra one came from."
    lines = lettering.wrap(text, style, 400)
    assert " ".join(lines) == text
    assert 300 < max(lettering.width(line, style) for line in lines) <= 400
