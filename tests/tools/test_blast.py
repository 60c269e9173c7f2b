"""The fireball's layout and life, and debris that fits the circles it tumbles on."""

import numpy as np
import pytest

from tests.tools.test_yard import CLIPS, baked


def fire():
    return np.array([image[..., :3].sum(-1, dtype=float) for image, _ in baked("fireball")[0]])


def length_ms(name):
    return sum(entry["duration"] for entry in baked(name)[1]["frames"])


def test_the_fireball_is_five_by_three_with_two_pixel_gutters():
    cells = [entry["frame"] for entry in baked("fireball")[1]["frames"]]
    w, h = cells[0]["w"], cells[0]["h"]
    grid = [(i % 5 * (w + 2), i // 5 * (h + 2), w, h) for i in range(15)]
    assert [tuple(cell.values()) for cell in cells] == grid
    assert w / CLIPS["fireball"]["pixels_per_metre"] == 3.2
    assert baked("fireball")[0][0][1] == (w / 2, h / 2)


def test_the_fireball_is_added_once_for_a_second_and_its_soot_outlasts_it():
    assert CLIPS["fireball"]["blend"] == "add"
    assert baked("fireball")[1]["meta"]["frameTags"][0]["repeat"] == "1"
    assert length_ms("fireball") == 1000 < length_ms("fireball_soot")


def test_the_fire_bursts_climbs_and_dies_inside_its_frame():
    frames = fire()
    light = frames.sum((1, 2))
    rows = (frames.sum(1) * np.arange(frames.shape[2])).sum(1) / light
    assert 1 <= light.argmax() <= 4
    assert np.all(np.diff(light[4:]) < 0) and light[-1] < 0.05 * light.max()
    assert rows[0] - rows[12] > 100
    assert frames[:, [0, -1]].max() == frames[:, :, [0, -1]].max() == 0


def test_the_soot_thins_to_nothing():
    assert baked("fireball_soot")[0][-1][0][..., 3].max() < 16


def test_the_flare_lasts_two_seconds():
    assert length_ms("flare") == 2000


@pytest.mark.parametrize(
    ("kind", "radius_m"),
    [("crate", 0.30), ("tub", 0.34), ("bin", 0.42), ("handcart", 0.45), ("box", 0.35)],
)
def test_debris_touches_the_ground_however_it_lies(kind, radius_m):
    (((image, pivot),), _) = baked(f"debris_{kind}")
    x, y = np.nonzero(image[..., 3] > 128)
    z = (x + 1j * y - complex(*pivot)) / CLIPS[f"debris_{kind}"]["pixels_per_metre"] / radius_m
    lowest = [(z * np.exp(1j * angle)).imag.max() for angle in np.radians(range(0, 360, 10))]
    assert min(lowest) > 0.68 and max(lowest) < 1.3
    assert lowest[0] == pytest.approx(1, abs=0.15)
