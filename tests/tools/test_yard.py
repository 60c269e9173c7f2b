"""The yard's scenery agrees with the arena's geometry, and never hides a figure."""

import json
import tomllib
from functools import cache
from pathlib import Path

import numpy as np
import pygame
import pytest

from prince.app.hud.arena.banner import OPEN_AT
from prince.app.hud.arena.hud import NOTICE_Y
from prince.view.palette import PAGE

ROOT = Path(__file__).parents[2]
CLIPS = {
    name: clip
    for manifest in ("yard", "scenery", "blast", "debris")
    for name, clip in tomllib.loads((ROOT / f"clips/{manifest}.toml").read_text()).items()
}
MAP = json.loads((ROOT / "levels/arena.tmj").read_text())
LAYERS = MAP["layers"]
PLAY = next(layer for layer in LAYERS if layer["name"] == "play")
LINES = {thing["name"]: thing for thing in PLAY["objects"] if "polyline" in thing}
LUMA = np.array([0.299, 0.587, 0.114])
(NIGHT_HEX,) = (given["value"] for given in MAP["properties"] if given["name"] == "night")
NIGHT = list(bytes.fromhex(NIGHT_HEX[3:])) @ LUMA / 255
GROUND_Y = 1000
HALF_M = 8.5
PX_PER_M = 960 / HALF_M
GROUND_PX = 1080 - 200 * PX_PER_M / 150


@cache
def baked(name):
    """A clip's frames, each as RGBA indexed [x, y] with its pivot, and its export."""
    path = ROOT / "sprites" / CLIPS[name]["sheet"]
    export = json.loads(path.read_text())
    page = pygame.image.load(path.with_suffix(".png"))
    pixels = np.dstack([pygame.surfarray.array3d(page), pygame.surfarray.array_alpha(page)])
    pivot = next(s for s in export["meta"]["slices"] if s["name"] == "pivot")["keys"][0]["bounds"]
    frames = []
    for entry in export["frames"]:
        (x, y, w, h), at = entry["frame"].values(), entry["spriteSourceSize"]
        frames.append((pixels[x : x + w, y : y + h], (pivot["x"] - at["x"], pivot["y"] - at["y"])))
    return frames, export


def points_on(line, count=40):
    a, b = (complex(line["x"] + p["x"], GROUND_Y - line["y"] - p["y"]) for p in line["polyline"])
    return (a + (b - a) * np.linspace(0.03, 0.97, count)) / 100


def luma_at(places_m, camera_m, layers):
    """What these layers show at these places, with the camera on the ground, before the night."""
    sky = baked("yard_sky")[0][0][0]
    across = np.clip(960 + (places_m.real - camera_m) * PX_PER_M, 0, 1919).astype(int)
    seen = (
        sky[across, np.clip(GROUND_PX - places_m.imag * PX_PER_M, 0, 1079).astype(int), :3] @ LUMA
    )
    for layer in layers:
        for thing in (thing for thing in layer["objects"] if thing["type"] != "sky"):
            given = {p["name"]: p["value"] for p in thing["properties"]}
            if given["clip"].startswith("drained_"):  # a far watcher
                continue
            image, pivot = baked(given["clip"])[0][0]
            px_per_m = CLIPS[given["clip"]]["pixels_per_metre"] / given.get("scale", 1)
            at_m = complex(thing["x"], GROUND_Y - thing["y"]) / 100
            off = (places_m - at_m - camera_m * (1 - layer.get("parallaxx", 1))) * px_per_m
            x = np.floor(pivot[0] + off.real * (-1 if given.get("flip") else 1)).astype(int)
            y = np.floor(pivot[1] - off.imag).astype(int)
            x = x % len(image) if thing["type"] == "strip" else x
            inside = (x >= 0) & (x < image.shape[0]) & (y >= 0) & (y < image.shape[1])
            rgba = image[x * inside, y * inside]
            alpha = rgba[:, 3] / 255 * inside * given.get("alpha", 1)
            seen = seen * (1 - alpha) + rgba[:, :3] @ LUMA * alpha
    return seen


BEHIND = LAYERS[: LAYERS.index(PLAY)]
FOGGED = [layer for layer in BEHIND if layer["name"] != "solids"]


def camera_over(places_m):
    return float(np.clip(places_m.real.mean(), 8, 32))


@pytest.mark.parametrize("deck", ["bridge", "gallery", "lookout"])
def test_a_deck_is_ink_right_under_its_line_and_open_above(deck):
    line = points_on(LINES[deck])
    assert luma_at(line - 0.12j, camera_over(line), BEHIND).max() < 45
    assert np.median(luma_at(line + 0.06j, camera_over(line), BEHIND)) > 80


@pytest.mark.parametrize(
    ("wall", "inward_m"), [("palisade", 0), ("west wall", -0.1), ("east wall", 0.1)]
)
def test_a_wall_is_ink(wall, inward_m):
    line = points_on(LINES[wall]) + inward_m
    assert np.percentile(luma_at(line, camera_over(line), BEHIND), 90) < 30


@pytest.mark.parametrize("stairs", [n for n, line in LINES.items() if line["type"] == "stairs"])
def test_stairs_follow_their_line_a_step_lighter_than_ink(stairs):
    line = points_on(LINES[stairs])
    assert 30 < np.median(luma_at(line - 0.15j, camera_over(line), BEHIND)) < 80


@pytest.mark.parametrize("floor", [n for n, line in LINES.items() if line["type"] != "wall"])
@pytest.mark.parametrize("camera_m", [8, 20, 32])
def test_there_is_pale_fog_behind_wherever_a_figure_stands(floor, camera_m):
    feet = points_on(LINES[floor], 200)
    bodies = (feet[:, None] + 1j * np.linspace(0.3, 1.9, 12)).ravel()
    behind = luma_at(bodies, camera_m, FOGGED)
    in_view = np.abs(bodies.real - camera_m) < HALF_M
    assert np.all(behind[in_view] > 25)
    assert np.mean(in_view & (behind < 50)) <= 0.05 * in_view.mean()
    assert np.mean(in_view & (behind < 90)) <= 0.5 * in_view.mean()


def luma_on_screen(left, top, right, bottom, camera_m):
    xs, ys = np.meshgrid(np.arange(left, right, 6), np.arange(top, bottom, 6))
    places_m = camera_m + (xs - 960 + 1j * (GROUND_PX - ys)) / PX_PER_M
    return luma_at(places_m.ravel(), camera_m, FOGGED)


def contrast(light, dark):
    """The WCAG ratio of two greys. It asks 4.5 for small text."""
    light, dark = (((grey / 255 + 0.055) / 1.055) ** 2.4 + 0.05 for grey in (light, dark))
    return light / dark


@pytest.mark.parametrize("camera_m", [8, 14, 20, 26, 32])
def test_words_have_dark_behind_them_and_never_the_moon(camera_m):
    top = luma_on_screen(0, 0, 1920, NOTICE_Y + 12, camera_m) * NIGHT
    assert contrast(PAGE @ LUMA, np.percentile(top, 99.5)) > 5
    _, y = OPEN_AT
    assert luma_on_screen(640, y - 50, 1280, y + 106, camera_m).max() * NIGHT < 130


@pytest.mark.parametrize("name", ["yard_banner", "yard_pennant", "yard_cage"])
def test_what_hangs_stirs_in_a_loop(name):
    frames, export = baked(name)
    assert "repeat" not in export["meta"]["frameTags"][0]
    assert len({image.tobytes() for image, _ in frames}) > len(frames) / 3


def test_every_recipe_has_a_clip_and_every_clip_a_recipe():
    pytest.importorskip("skia")
    from tools.baker import blast, haze, yard

    sheets = {clip["sheet"] for clip in CLIPS.values() if not clip["sheet"].startswith("scenery/")}
    recipes = *yard.RECIPES, *blast.RECIPES, *haze.RECIPES
    assert sheets == {f"{recipe.name}.json" for recipe in recipes}
