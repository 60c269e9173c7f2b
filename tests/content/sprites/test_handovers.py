"""Other people's files, as they published them. These skip if the files are not beside the tree."""

import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from prince.content.sprites.clip import Clip
from prince.content.sprites.formats.readers import EXPORT_SUFFIXES, read_export
from tests.cli.command import prince
from tests.content.files import REAL_SHEETS
from tests.content.sprites.native import canvases

HANDOVERS = REAL_SHEETS.parent / "handovers"
ART = sorted(path.parent for path in HANDOVERS.glob("*/expected.json"))

pytestmark = pytest.mark.skipif(not ART, reason="../shared/handovers is not here")


def sheet_in(folder):
    files = (path for path in folder.iterdir() if path.stem not in ("expected", "facts"))
    return next((path for path in files if path.suffix in EXPORT_SUFFIXES), folder)


def frames_of(path, picture=None):
    return canvases(Clip("a", picture or path, read_export(path).frames))


@pytest.mark.parametrize("folder", ART, ids=lambda folder: folder.name)
def test_each_gives_what_is_expected_and_can_be_imported(folder, tmp_path):
    expected = json.loads((folder / "expected.json").read_text())
    assert prince("clips", sheet_in(folder), "--json").json == expected
    if groups := json.loads((folder / "facts.json").read_text()).get("groups"):
        found = read_export(sheet_in(folder)).groups
        assert {name: len(take.frames) for name, take in found.items()} == groups
    else:
        assert prince("import", sheet_in(folder), "--into", tmp_path).status == 0
        listed = prince("clips", *tmp_path.glob("clips/*"), "--json").json
        assert [one["frames"] for one in listed.values()] == [
            one["frames"] for one in expected.values()
        ]


@pytest.mark.parametrize("name", ["greyscale", "layers-tags", "linked-cels"])
def test_each_reference_render_is_matched_pixel_for_pixel(name):
    folder = HANDOVERS / f"native-ase-{name}"
    renders = [np.array(Image.open(path).convert("RGBA")) for path in sorted(folder.glob("*.png"))]
    assert np.array_equal(frames_of(sheet_in(folder)), renders)


def test_a_file_matches_aseprites_own_export_of_it():
    export = Path(REAL_SHEETS, "ase-hash-slices/complex.aseprite.json")
    exported = frames_of(export, export.with_suffix(".png"))
    assert np.array_equal(frames_of(HANDOVERS / "native-ase-complex/complex.aseprite"), exported)
