"""The shipped scenery and light keep the promises that the renderer and the rules rely on."""

import json
import tomllib
from pathlib import Path

import numpy as np
import pygame
import pytest

ROOT = Path(__file__).parents[2]
CLIPS = {
    name: clip
    for manifest in ("scenery", "houses", "light", "beam")
    for name, clip in tomllib.loads((ROOT / f"clips/{manifest}.toml").read_text()).items()
}
LAYERS = json.loads((ROOT / "levels/village.tmj").read_text())["layers"]
STRIPS = sorted(
    prop["value"]
    for layer in LAYERS
    for thing in layer["objects"]
    if thing["type"] == "strip"
    for prop in thing["properties"]
    if prop["name"] == "clip"
)
HOUSES = ["forge", "bakehouse", "well_house", "home", "gatehouse"]
LUMA = np.array([0.299, 0.587, 0.114])


def baked(name):
    """A clip's untrimmed frames as premultiplied RGBA indexed [x, y], and its named points."""
    path = ROOT / "sprites" / CLIPS[name]["sheet"]
    export = json.loads(path.read_text())
    page = pygame.image.load(path.with_suffix(".png"))
    pixels = np.dstack([pygame.surfarray.array3d(page), pygame.surfarray.array_alpha(page)])
    frames = []
    for entry in export["frames"]:
        cut, at, size = entry["frame"], entry["spriteSourceSize"], entry["sourceSize"]
        frame = np.zeros((size["w"], size["h"], 4), np.float32)
        frame[window(at)] = pixels[window(cut)]
        frame[..., :3] *= frame[..., 3:] / 255
        frames.append(frame)
    bounds = {s["name"]: s["keys"][0]["bounds"] for s in export["meta"]["slices"]}
    return frames, {point: (b["x"], b["y"]) for point, b in bounds.items()}


def window(rect):
    return np.s_[rect["x"] : rect["x"] + rect["w"], rect["y"] : rect["y"] + rect["h"]]


def wraps_unseen(slices):
    """Whether the step from last to first is no worse than the steps between neighbours."""
    steps = np.abs(np.diff(slices, axis=0)).mean(axis=tuple(range(1, slices.ndim)))
    return np.abs(slices[0] - slices[-1]).mean() <= np.percentile(steps, 99)


@pytest.mark.parametrize("name", [*STRIPS, "cone_drift"])
def test_a_strip_wraps_with_no_seam(name):
    (strip,), _ = baked(name)
    assert strip[0, :, 3].any() and strip[-1, :, 3].any()
    assert wraps_unseen(strip)


def test_a_strip_cut_short_shows_a_seam():
    (strip,), _ = baked("pine_bowl")
    assert not wraps_unseen(strip[:-700])


@pytest.mark.parametrize("name", ["flame", "house_forge_awake", "house_bakehouse_awake"])
def test_a_fire_loops_with_no_jump(name):
    frames = np.array(baked(name)[0])
    steps = np.abs(frames - np.roll(frames, 1, axis=0)).mean(axis=(1, 2, 3))
    assert 0 < steps[0] < 1.2 * steps[1:].max()


def test_the_road_ends_in_opaque_ink_below_the_screen():
    (road,), points = baked("road")
    below = road[:, points["pivot"][1] + 4 :]
    assert below.shape[1] >= 2.1 * 150
    assert below[..., 3].min() == 255
    assert below[:, -1, :3].max() < 12


@pytest.mark.parametrize("house", HOUSES)
def test_an_ink_figure_reads_against_a_house_and_best_in_its_doorway(house):
    (front,), points = baked(f"house_{house}")
    x, y = points["pivot"]
    band = front[:, y - 230 : y]
    assert np.percentile(band[band[..., 3] == 255][:, :3] @ LUMA, 5) >= 40
    assert np.median(front[x - 60 : x + 60, y - 260 : y, :3] @ LUMA) >= 130
    assert front[points["pin"]][3] == 255


@pytest.mark.parametrize("house", HOUSES)
def test_a_house_is_in_the_dark_above_its_ground_floor(house):
    (front,), points = baked(f"house_{house}")
    upper = front[:, : points["pivot"][1] - 400]
    assert np.percentile(upper[upper[..., 3] == 255][:, :3] @ LUMA, 95) < 40


def test_the_drawn_cone_is_at_half_strength_on_the_edge_of_what_it_lights():
    (cone,), points = baked("cone_warm")

    def strength(range_m, deg):
        z = complex(*points["pivot"]) + 150 * range_m * np.exp(1j * np.radians(deg))
        return 255 - cone[round(z.real), round(z.imag), 2]

    full = strength(2, 0)
    for inside, edge, outside in (
        ((3, 16), (3, 20), (3, 24)),
        ((3, -16), (3, -20), (3, -24)),
        ((3.7, 0), (4.15, 0), (4.47, 0)),
    ):
        assert strength(*inside) > 0.75 * full
        assert strength(*edge) == pytest.approx(full / 2, rel=0.25)
        assert strength(*outside) < 0.03 * full


def test_what_overhangs_a_wrapping_plate_comes_back_at_the_other_side():
    pytest.importorskip("skia")
    from tools.baker.scenery.plate import Plate

    plate = Plate(0, 0, 1000, 10, seed=1, wraps=True)
    plate.box(990, 0, 30, 10)
    assert np.flatnonzero(plate.image()[5, :, 3]).tolist() == [*range(20), *range(990, 1000)]


def test_every_recipe_has_a_clip_and_every_clip_a_recipe():
    pytest.importorskip("skia")
    from tools.baker import light, scenery

    sheets = {f"{recipe.name}.json" for recipe in (*scenery.RECIPES, *light.RECIPES)}
    assert sheets == {clip["sheet"] for clip in CLIPS.values()}


@pytest.mark.parametrize("house", HOUSES)
def test_both_storeys_of_a_house_are_six_metres_of_unbroken_wall(house):
    (front,), points = baked(f"house_{house}")
    x, y = points["pivot"]
    for up_px in (150, 300, 430):
        gaps = np.r_[-1, np.flatnonzero(front[:, y - up_px, 3] < 250), len(front)]
        assert gaps[gaps > x].min() - gaps[gaps < x].max() >= 5.95 * 150
