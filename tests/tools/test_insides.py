"""The painted insides agree with the level: stairs, surfaces, headroom and light."""

import json
import tomllib
from functools import cache
from pathlib import Path

import numpy as np
import pygame
import pytest

ROOT = Path(__file__).parents[2]
CLIPS = tomllib.loads((ROOT / "clips/insides.toml").read_text())
LAYERS = json.loads((ROOT / "levels/village.tmj").read_text())["layers"]
THINGS = next(layer["objects"] for layer in LAYERS if layer["name"] == "play")
HOUSES = ["forge", "bakehouse", "well_house", "home", "gatehouse"]
LUMA = np.array([0.299, 0.587, 0.114])
SPRITE_PX_PER_MAP_PX = 1.5
HALF_BODY_PX, HEIGHT_PX, SURFACE_PX = 38, 262, 120


@cache
def baked(name):
    """A clip as RGBA indexed [x, y], and its pivot there."""
    path = ROOT / "sprites" / CLIPS[name]["sheet"]
    export = json.loads(path.read_text())
    page = pygame.image.load(path.with_suffix(".png"))
    pixels = np.dstack([pygame.surfarray.array3d(page), pygame.surfarray.array_alpha(page)])
    pivot = export["meta"]["slices"][0]["keys"][0]["bounds"]
    trim = export["frames"][0]["spriteSourceSize"]
    return pixels, complex(pivot["x"] - trim["x"], pivot["y"] - trim["y"])


def patch(name, at, left, top, right, bottom):
    pixels, pivot = baked(name)
    x, y = round((pivot + at).real), round((pivot + at).imag)
    return pixels[x + left : x + right, y + top : y + bottom]


def about_entrance(house, thing):
    door = next(t for t in THINGS if t["type"] == "entrance" and t["name"] == house)
    origin = complex(thing["x"] - door["x"], thing["y"] - door["y"])
    points = thing.get("polyline", [{"x": 0, "y": 0}])
    return [(origin + complex(p["x"], p["y"])) * SPRITE_PX_PER_MAP_PX for p in points]


def footholds(house, kinds=("floor", "stairs")):
    """Places he can stand, a body's half width in from each end."""
    for thing in THINGS:
        if thing["type"] in kinds and thing["name"].startswith(f"{house}:"):
            a, b = about_entrance(house, thing)
            inset = (HALF_BODY_PX + 4) * (b - a) / abs(b - a)
            yield from np.linspace(a + inset, b - inset, 40)


@pytest.mark.parametrize("house", HOUSES)
def test_the_cut_never_hides_him(house):
    places = list(footholds(house))
    assert len(places) >= 120
    for at in places:
        cut = patch(f"inside_{house}_cut", at, -HALF_BODY_PX, -HEIGHT_PX, HALF_BODY_PX, -3)
        assert cut[..., 3].max() < 16, at


@pytest.mark.parametrize("house", HOUSES)
def test_an_ink_figure_reads_wherever_he_walks(house):
    behind = [patch(f"inside_{house}", at, -30, -HEIGHT_PX, 30, -3) for at in footholds(house)]
    assert all(wall[..., 3].min() == 255 for wall in behind)
    lumas = [np.median(wall[..., :3] @ LUMA) for wall in behind]
    assert 70 <= np.median(lumas) <= 120
    assert min(lumas) >= 35


@pytest.mark.parametrize("house", HOUSES)
def test_every_keepsake_has_a_surface_to_stand_on(house):
    points = [t for t in THINGS if t["type"] == "keepsake" and t["name"] == house]
    assert points
    for thing in points:
        (at,) = about_entrance(house, thing)
        strip = patch(f"inside_{house}", at - 1j * SURFACE_PX, -52, -8, 52, 8)[..., :3] @ LUMA
        rows = np.median(strip, axis=0)
        # A dusty top edge is the brightest row, and the board's face below it is darker.
        assert abs(rows.argmax() - 8) <= 1 or rows[7:9].max() - rows[11:14].mean() > 25, at


@pytest.mark.parametrize("house", HOUSES)
def test_only_a_house_whose_writer_returns_has_a_glow(house):
    name = f"inside_{house}_glow"
    assert (name in CLIPS) == (house != "home")
    if name in CLIPS:
        red, _, blue, _ = baked(name)[0].reshape(-1, 4).T
        assert CLIPS[name]["blend"] == "add"
        assert red.max() > 240 and red.mean() > 3 * blue.mean()
