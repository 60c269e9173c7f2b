"""The road, the painted undercroft and dawn agree with their maps, and hide no figure or gap."""

import tomllib
from itertools import pairwise
from pathlib import Path

import numpy as np
import pygame
import pytest
from msgspec import structs

from prince.render.canvas import WHITE
from prince.render.cpu.canvas import CpuCanvas
from prince.view.brush import Brush
from prince.view.clips.library import ClipLibrary
from prince.view.level.ground import ground_of
from prince.view.level.scenery import Scenery, draw_layers
from prince.view.viewport import Viewport

ROOT = Path(__file__).parents[2]
LUMA = np.array([0.299, 0.587, 0.114])
INK_LUMA = 40
FROZEN = "released saves draw these pictures over this map, so neither may change"


@pytest.fixture(scope="module")
def art(content):
    return ClipLibrary(content.clips)


def looking_at(art, level, x_m, y_m, width_px=1920):
    """Draws the scenery behind the play, and returns how to read its luma at places in metres."""
    screen = pygame.Surface((width_px, width_px * 9 // 16))
    view = Viewport.whole_frame(x_m, y_m, level.view_width_m)
    brush = Brush(CpuCanvas(lambda: screen, lambda: None), view, art, 0, 1)
    scenery = Scenery(art, level)
    scenery.draw_distance(brush)
    draw_layers(brush, [*scenery.far, *scenery.lit, *scenery.road])
    pixels = pygame.surfarray.array3d(brush.canvas.screenshot())

    def luma(xs_m, ys_m):
        x, y = (np.asarray(z) * width_px / 1920 for z in view.to_screen(xs_m, ys_m))
        return pixels[x.astype(int), y.astype(int)] @ LUMA

    return luma


def test_every_floor_of_the_undercroft_is_ink_under_a_pale_lip(art, painted_rules):
    level = painted_rules.levels["painted"]
    for floor in (floor for floor in level.floors if not floor.stairs):
        edges = np.linspace(floor.xs[0] + 0.3, floor.xs[-1] - 0.3, 2 + int(np.ptp(floor.xs) / 12))
        for left, right in pairwise(edges):
            xs, y = np.linspace(left, right, 60), floor.ys[0]
            luma = looking_at(art, level, xs.mean(), y)
            assert luma(xs, y - 0.15).max() < INK_LUMA, FROZEN
            assert np.median(luma(xs, y - 0.015)) > 150, FROZEN


def test_every_flight_is_ink_under_its_line_and_open_above(art, painted_rules):
    level = painted_rules.levels["painted"]
    for flight in (floor for floor in level.floors if floor.stairs):
        xs = np.mean(flight.xs) + np.linspace(-1, 1, 40)
        ys = np.interp(xs, flight.xs, flight.ys)
        luma = looking_at(art, level, xs.mean(), ys.mean(), 960)
        assert luma(xs, ys - 0.18).max() < INK_LUMA, FROZEN
        assert np.median(luma(xs, ys + 0.2)) > 80, FROZEN


@pytest.mark.parametrize(("x_m", "y_m", "inward"), [(0.3, 0, 1), (10, -3, -1), (114, -12, 1)])
def test_a_wall_that_stops_him_has_its_face_on_its_line(art, painted_rules, x_m, y_m, inward):
    luma = looking_at(art, painted_rules.levels["painted"], x_m, y_m, 960)
    ys = y_m + np.linspace(0.3, 1.5)
    assert luma(x_m - inward * 0.05, ys).max() < INK_LUMA, FROZEN
    assert np.median(luma(x_m + inward * 0.05, ys)) > INK_LUMA, FROZEN


def test_a_gap_is_open_from_brink_to_brink(art, painted_rules):
    level = painted_rules.levels["painted"]
    flats = [floor for floor in level.floors if not floor.stairs]
    gaps = [
        (a.xs[-1], b.xs[0], min(a.ys[0], b.ys[0]))
        for a in flats
        for b in flats
        if 0 < b.xs[0] - a.xs[-1] < 2.2 and abs(a.ys[0] - b.ys[0]) < 0.5
    ]
    assert gaps
    for left, right, y in gaps:
        luma = looking_at(art, level, left, y, 960)
        assert np.percentile(luma(np.linspace(left + 0.05, right - 0.05), y - 0.1), 15) > INK_LUMA


@pytest.mark.parametrize(("name", "palest"), [("painted", 120), ("road", 130)])
def test_it_is_pale_behind_every_waiting_figure(art, painted_rules, name, palest):
    level = structs.replace(painted_rules.levels[name], night=WHITE)
    for slot in level.slots:
        floor = level.floors[slot.floor]
        y = np.interp(slot.x, floor.xs, floor.ys)
        body = np.meshgrid(slot.x + np.linspace(-0.3, 0.3, 9), y + np.linspace(0.4, 1.6, 20))
        behind = looking_at(art, level, slot.x - 2, y, 640)(*body)
        assert np.median(behind) >= palest, slot
        assert np.percentile(behind, 15) >= 50, slot


@pytest.mark.parametrize(
    ("name", "places_m"),
    [("village", range(7, 105, 7)), ("road", (7, 19.5, 36, 56, 110, 160, 166))],
)
def test_the_fog_is_pale_to_head_height_and_the_night_is_dark_above(art, content, name, places_m):
    level = structs.replace(content.levels[name], night=WHITE)
    road, medians = ground_of(level), []
    for x_m in places_m:
        y_m = road.height(x_m)
        luma = looking_at(art, level, x_m, y_m, 480)
        xs = x_m + np.linspace(-4.8, 4.8, 90)
        fog = luma(xs, y_m + np.linspace(0.02, 2.13, 40)[:, None])
        medians.append(np.median(fog))
        assert np.percentile(fog, 5) >= 50, x_m
        assert np.median(luma(xs, y_m + np.linspace(3, 5.8, 40)[:, None])) < 62, x_m
    assert np.median(medians) >= 130
    assert min(medians) >= 120


@pytest.mark.parametrize("name", ["village", "stare"])
def test_the_night_halves_the_fog_and_every_sleeper_still_shows_against_it(art, content, name):
    level, shares = content.levels[name], []
    for slot in level.slots[::2]:
        y_m = level.floors[slot.floor].height(slot.x)
        body = slot.x + np.linspace(-0.4, 0.4, 12), y_m + np.linspace(0.3, 1.6, 20)[:, None]
        dark, pale = (
            np.median(looking_at(art, shown, slot.x, y_m, 240)(*body))
            for shown in (level, structs.replace(level, night=WHITE))
        )
        assert dark >= 55, slot
        shares.append(dark / pale)
    assert 0.42 < np.median(shares) < 0.55


def test_no_trunk_on_the_road_is_dark_enough_to_hide_a_fight(art, content):
    level = structs.replace(content.levels["road"], night=WHITE)
    road = ground_of(level)
    for x_m in range(8, 220, 8):
        xs = x_m + np.linspace(-4, 4, 80)
        xs = xs[
            [all((x - lip.x) * np.sign(x_m + 0.1 - lip.x) > 0.6 for lip in level.lips) for x in xs]
        ]
        xs = xs[
            [not any(lee.left - 1.2 < x < lee.right + 1.2 for lee in level.shelters) for x in xs]
        ]
        ys = np.interp(xs, road.xs, road.ys)
        luma = looking_at(art, level, x_m, ys.mean(), 640)
        columns = np.median(luma(xs, ys + np.linspace(0.3, 1.8, 16)[:, None]), axis=0)
        assert columns.min() >= 50, x_m


def test_dawn_is_warm_with_dusk_for_words_and_a_ridge_for_figures(content):
    sky = pygame.image.load(content.clips["dawn_sky"].image)
    pixels = pygame.surfarray.array3d(sky).astype(float)
    assert pixels.shape == (1920, 1080, 3)
    assert np.percentile(pixels[520:1400, 60:340] @ LUMA, 95) < 130
    assert (pixels[:, 872:] @ LUMA).max() < INK_LUMA
    behind_figures = pixels[200:1720, 700:840]
    assert np.median(behind_figures @ LUMA) > 170
    assert np.all(behind_figures[..., 0] > behind_figures[..., 2] - 12)


@pytest.mark.parametrize("folder", ["undercroft", "forest", "dawn"])
def test_every_recipe_has_a_clip_and_every_clip_a_recipe(folder):
    pytest.importorskip("skia")
    from tools.baker.recipe import discover

    clips = tomllib.loads((ROOT / f"clips/{folder}.toml").read_text())
    baked = {f"{recipe.name}.json" for recipe in discover(only=folder)}
    assert {clip["sheet"] for clip in clips.values()} == baked
