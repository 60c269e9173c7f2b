"""Whatever a file holds, its reader gives a clear error or a valid result."""

import copy
import json
import math
import zlib
from itertools import pairwise

import pytest
import tomlkit
from hypothesis import given, settings
from hypothesis import strategies as st

from prince.bots.script import load_script
from prince.content.levels.level_file import load_level
from prince.content.levels.pages_file import read_houses
from prince.content.levels.storms_file import read_storms
from prince.content.mods.archive import unpacked
from prince.content.problems import ContentError
from prince.content.sprites.formats.readers import read_export
from prince.content.sprites.formats.spr import read_spr, spr_pixels
from prince.content.sprites.manifest import read_clips
from prince.content.sprites.sheet import check_whole, png_size
from prince.content.tuning_file import read_tuning
from prince.tuning import tunables
from tests.content import files
from tests.content.files import layer, line, play, point, strictly, tag, write

seeded = settings(max_examples=100, derandomize=True, deadline=None, database=None)

scalars = (
    st.sampled_from([0, -1, 10**30, 1e300, math.nan, math.inf, "", "0,7", "left", "..", "\0"])
    | st.integers(-5, 2000)
    | st.booleans()
    | st.text(max_size=5)
)
values = scalars | st.lists(scalars, max_size=2) | st.dictionaries(st.text("xy0"), scalars)

SLICE = {"name": "pivot", "keys": [{"frame": 0, "bounds": {"x": 1, "y": 1, "w": 1, "h": 1}}]}
EXPORT = files.aseprite(2, tag("a", 0, 1, direction="pingpong", repeat="2"), slices=[SLICE])
LEVEL = files.tiled(
    layer("far", point("prop", 0, clip="oak", tint="#ff000000", scale=2), parallaxx=0.5),
    play(line("wall", (0, 0), (0, 900)), point("door", 500, house="forge"), point("slot", 900)),
    title="Yard",
)
MANIFEST = {
    "a": {"sheet": "hero.json", "tag": "a", "frames": [0], "cues": {"0": "step"}, "loop": True},
    "b": {"sheet": "hero.png", "cell": [10, 20], "count": 2, "fps": 9, "points": {"p": [[1, 2]]}},
    "c": {"sheet": "hero.png", "count": 2, "gutter": 2, "margin": 1},
    "d": {"sheet": "hero.png", "frame_points": {"p": [[1, 2]]}, "pixel_art": True},
}
PAGES = {"forge": {"title": "a", "description": "b", "pages": [{"id": "c", "text": "d"}]}}
STORMS = {"gale": {"wind": [[0, 5], [9, 20]], "debris": [{"at_s": 1, "kind": "crate"}]}}
SPR = files.spr((-1, 1, [[1, 2], [3, 4]]), (0, 2, [[5]]))
ZIP = files.zipped({"clips/a.toml": "[a]", "sprites/a.png": files.png(1, 1)})
TUNING = {"drained": {"hits": 3, "reveal_s": 0.5}}


def places(data, path=()):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield (*path, key)
        if isinstance(data[key], dict | list):
            yield from places(data[key], (*path, key))


@st.composite
def spoilt(draw, sound, dump):
    """A sound file with one value changed or removed, or with some bytes overwritten."""
    data = holder = copy.deepcopy(sound)
    *path, last = draw(st.sampled_from(list(places(sound))))
    for key in path:
        holder = holder[key]
    how = draw(st.sampled_from(["change", "change", "change", "remove", "overwrite"]))
    if how == "change":
        holder[last] = draw(values)
    elif how == "remove":
        del holder[last]
    saved = dump(data).encode()
    at = draw(st.integers(0, len(saved)))
    return saved[:at] + draw(st.binary()) + saved[at + 3 :] if how == "overwrite" else saved


@st.composite
def damaged(draw, sound):
    """A binary file cut short, or with a few bytes changed, most often among its headers."""
    data = bytearray(sound)
    for _ in range(draw(st.integers(0, 3))):
        at = draw(st.integers(-50, 45) | st.integers(0, len(data) - 1)) % len(data)
        data[at] = draw(st.sampled_from([0, 1, 46, 47, 127, 128, 255]))
    return bytes(data[: draw(st.none() | st.none() | st.integers(0, len(data)))])


def attempt(call, *arguments):
    try:
        return call(*arguments)
    except ContentError as error:
        assert all(problem.file and problem.cause and problem.fix for problem in error.problems)
        return None


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("spoilt")
    write(root / "sprites/hero.json", EXPORT)
    write(root / "sprites/hero.png", files.png(20, 20))
    return root


@seeded
@given(saved=spoilt(LEVEL, json.dumps))
def test_any_map(folder, saved):
    if level := attempt(load_level, write(folder / "a.tmj", saved)):
        assert all(a < b for floor in level.floors for a, b in pairwise(floor.xs))
        for spot in (level.start, *level.doors, *level.slots):
            assert level.floors[spot.floor].xs[0] <= spot.x <= level.floors[spot.floor].xs[-1]


@seeded
@given(saved=spoilt(EXPORT, json.dumps))
def test_any_export(folder, saved):
    if export := attempt(read_export, write(folder / "a.json", saved)):
        for take in export.takes.values():
            assert take.frames
            assert all(math.isfinite(sum(one.pivot) + one.duration_ms) for one in take.frames)


@seeded
@given(saved=spoilt(MANIFEST, tomlkit.dumps))
def test_any_manifest(folder, saved):
    write(folder / "clips/a.toml", saved)
    for clip in (attempt(strictly, read_clips, [folder]) or {}).values():
        assert 0 < clip.total_ms < math.inf
        assert all(one.box[0] + one.box[2] <= 20 for one in clip.frames)


@seeded
@given(saved=spoilt(PAGES, tomlkit.dumps))
def test_any_pages(folder, saved):
    for house in (attempt(strictly, read_houses, write(folder / "a.toml", saved)) or {}).values():
        assert house.title
        assert all(page.id and page.text for page in house.pages)


@seeded
@given(saved=spoilt(TUNING, tomlkit.dumps))
def test_any_tuning(folder, saved):
    changes = attempt(strictly, read_tuning, write(folder / "a.toml", saved)) or {}
    assert all(t.low <= changes[t.key] <= t.high for t in tunables() if t.key in changes)


@seeded
@given(saved=spoilt(STORMS, tomlkit.dumps))
def test_any_storms(folder, saved):
    for storm in (attempt(strictly, read_storms, write(folder / "a.toml", saved)) or {}).values():
        assert all(a[0] < b[0] for a, b in pairwise(storm.wind))
        assert all(math.isfinite(at_s + speed) for at_s, speed in storm.wind)


@seeded
@given(saved=damaged(SPR))
def test_any_half_life_sprite(folder, saved):
    if export := attempt(read_spr, write(folder / "a.spr", saved)):
        pixels, (width, height) = spr_pixels(folder / "a.spr")
        assert len(pixels) == 4 * width * height
        assert all(
            x + w <= width and y + h <= height for x, y, w, h in (f.box for f in export.frames)
        )


@seeded
@given(saved=damaged(ZIP))
def test_any_zip(folder, saved):
    path = write(folder / f"{zlib.crc32(saved)}.zip", saved)
    if root := attempt(unpacked, path, ("clips", "sprites")):
        assert list(root.parent.iterdir()) == [root]
        assert sum(file.stat().st_size for file in root.rglob("*") if file.is_file()) < 100


@seeded
@given(saved=damaged(files.png(20, 20)))
def test_any_picture(folder, saved):
    path = write(folder / "a.png", saved)
    if attempt(lambda: check_whole(path) or True):
        assert png_size(path) == (20, 20)


@seeded
@given(saved=damaged(b"0 +right\n2.5 -right aim 30\n4 sword pin 1 # done\n"))
def test_any_script(folder, saved):
    attempt(load_script, write(folder / "a.txt", saved))
