"""The baker writes exports an artist's tool could have written, and only when it must."""

import json
import sys

import numpy as np
import pytest

pytest.importorskip("skia")

from PIL import Image

from tools.baker.__main__ import main
from tools.baker.export import BakeError, Frame, Sheet, Tag, write


def square(x=3, y=5, side=4, colour=(0.5, 0.25, 0, 0.5), **points):
    image = np.zeros((20, 30, 4), np.float32)
    image[y : y + side, x : x + side] = colour
    return Frame(image, 15 + 19j, points)


def bake(folder, *tags, **options):
    write(Sheet(tags, dither=False, **options), folder / "sheet")
    with Image.open(folder / "sheet.png") as picture:
        return json.loads((folder / "sheet.json").read_text()), picture.copy()


def test_a_frame_is_trimmed_and_keeps_its_place_on_the_canvas(tmp_path):
    export, picture = bake(tmp_path, Tag("a", [square()]))
    assert export["frames"][0]["spriteSourceSize"] == {"x": 3, "y": 5, "w": 4, "h": 4}
    assert export["frames"][0]["sourceSize"] == {"w": 30, "h": 20}
    assert picture.getpixel((0, 0)) == (255, 128, 0, 128)


def test_identical_frames_share_a_rectangle_and_others_keep_a_gutter(tmp_path):
    export, _ = bake(tmp_path, Tag("a", [square(), square(x=9), square(side=6)]))
    first, moved, big = (entry["frame"] for entry in export["frames"])
    assert first == moved
    assert max(first["x"] - big["x"], first["y"] - big["y"]) == 6 + 2


def test_durations_add_up_and_one_shots_play_once(tmp_path):
    export, _ = bake(tmp_path, Tag("a", [square()] * 60, 60), Tag("b", [square()] * 3, loop=False))
    assert sum(entry["duration"] for entry in export["frames"]) == 1100
    assert [tag.get("repeat") for tag in export["meta"]["frameTags"]] == [None, "1"]


def test_a_point_has_no_size_where_a_frame_lacks_it(tmp_path):
    export, _ = bake(tmp_path, Tag("a", [square(eye=4 + 6j), square(eye=4 + 6j), square()]))
    keys = {found["name"]: found["keys"] for found in export["meta"]["slices"]}
    assert [(key["frame"], key["bounds"]["w"]) for key in keys["eye"]] == [(0, 1), (2, 0)]
    assert keys["pivot"][0]["bounds"] == {"x": 15, "y": 19, "w": 1, "h": 1}


def test_a_point_keeps_tenths_of_a_pixel(tmp_path):
    export, _ = bake(tmp_path, Tag("a", [square(eye=4.26 - 0.5j)]))
    (key,) = export["meta"]["slices"][1]["keys"]
    assert [key["bounds"][axis] + key["pivot"][axis] for axis in "xy"] == [4.3, -0.5]


def test_colour_bleeds_under_transparent_pixels(tmp_path):
    frame = square(side=12, colour=(1, 0, 0, 1))
    frame.image[6:16, 4:14] = 0
    _, picture = bake(tmp_path, Tag("a", [frame]))
    assert picture.getpixel((1, 1)) == picture.getpixel((6, 6)) == (255, 0, 0, 0)


def test_masks_are_grey_and_opaque_sheets_have_no_alpha(tmp_path):
    assert bake(tmp_path, Tag("a", [square()]), mask=True)[1].getpixel((0, 0)) == 128
    assert bake(tmp_path, Tag("a", [square(colour=1)]))[1].mode == "RGB"


def test_a_tag_without_frames_is_named(tmp_path):
    with pytest.raises(BakeError, match="'walk' has no frames"):
        bake(tmp_path, Tag("walk", []))


DRAWING = """
import numpy as np
from tools.baker.export import Frame, Sheet, Tag
from tools.baker.recipe import Recipe
from .size import SIDE
RECIPES = [Recipe("%s/box", lambda: Sheet([Tag("a", [Frame(np.ones((SIDE, SIDE, 4)), 0j)])]))]
"""


@pytest.fixture
def studio(tmp_path, monkeypatch, capsys):
    """Runs the baker on two subpackages of one sheet each, and returns what it printed."""
    for name in ("cats", "dogs"):
        (tmp_path / "studio" / name).mkdir(parents=True)
        (tmp_path / "studio" / name / "__init__.py").write_text(DRAWING % name)
        (tmp_path / "studio" / name / "size.py").write_text("SIDE = 2\n")
    monkeypatch.syspath_prepend(tmp_path)

    def run(*argv):
        code = main(argv, tmp_path, "studio")
        printed = capsys.readouterr()
        return printed.err if code else [line.split()[1] for line in printed.out.splitlines()]

    yield run
    for name in [name for name in sys.modules if name.partition(".")[0] == "studio"]:
        del sys.modules[name]


def test_an_edit_rebakes_only_the_sheets_that_import_it(studio, tmp_path):
    assert studio("--list") == ["stale", "stale"]
    assert studio() == ["baked", "baked"]
    (tmp_path / "studio/dogs/size.py").write_text("SIDE = 3\n")
    assert studio() == ["up", "baked"]


def test_a_forced_bake_leaves_unchanged_files_alone(studio, tmp_path):
    studio("cats")
    before = (tmp_path / "sprites/cats/box.png").stat()
    assert studio("cats", "--force") == ["baked"]
    assert (tmp_path / "sprites/cats/box.png").stat().st_mtime_ns == before.st_mtime_ns


def test_a_misspelt_name_gets_a_suggestion(studio):
    assert "did you mean 'cats/box'?" in studio("cats/bx")
