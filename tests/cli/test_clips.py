import json

import pytest

from tests.cli.command import prince
from tests.content.files import REAL_SHEETS, aseprite, frame, png, tag, write


@pytest.mark.parametrize(
    "answer", sorted(REAL_SHEETS.glob("*/expected.json")), ids=lambda path: path.parent.name
)
def test_real_exports_give_their_known_clips(answer):
    expected = json.loads(answer.read_text())
    assert prince("clips", answer.parent / expected["file"], "--json").json == expected["clips"]


def test_an_export_with_no_tags_or_timing_is_one_untimed_clip(tmp_path):
    path = write(tmp_path / "a.json", {"frames": [frame(0), frame(1)]})
    assert prince("clips", path, "--json").json == {"*": {"frames": 2, "total_ms": None}}


def test_a_manifest_lists_only_its_own_clips(tmp_path):
    write(tmp_path / "sprites/hero.json", aseprite(3, tag("run", 0, 2, direction="pingpong")))
    write(tmp_path / "sprites/hero.png", png(30, 20))
    path = write(tmp_path / "clips/a.toml", '[run]\nsheet = "hero.json"\npoints.eye = [1, 2]')
    assert prince("clips", "--json", path).json == {"run": {"frames": 4, "total_ms": 400}}
    assert prince("clips", path).out.splitlines()[1].split() == ["run", "4", "400", "loop", "eye"]


def test_with_no_file_it_lists_the_clips_in_force(content):
    assert list(prince("clips", "--json").json) == list(content.clips)
