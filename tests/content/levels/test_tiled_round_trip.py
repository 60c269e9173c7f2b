"""Every shipped level, saved again by Tiled itself, loads equal."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from prince.content.levels.level_file import load_level

ROOT = Path(__file__).parents[3]
LEVELS = [*sorted(ROOT.glob("levels/*.tmj")), *sorted(ROOT.glob("examples/*/levels/*.tmj"))]


@pytest.mark.skipif(shutil.which("tiled") is None, reason="Tiled is not installed")
@pytest.mark.parametrize("path", LEVELS, ids=lambda path: path.stem)
def test_a_level_survives_a_round_trip_through_tiled(path, tmp_path):
    between, again = tmp_path / f"{path.stem}.tmx", tmp_path / path.name
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "HOME": str(tmp_path)}
    for form, source, target in (("tmx", path, between), ("json", between, again)):
        command = ["tiled", "--export-map", form, source, target]
        subprocess.run(command, env=environment, check=True, capture_output=True)
    assert load_level(again) == load_level(between) == load_level(path)
