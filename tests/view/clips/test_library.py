import subprocess
import sys

import pygame
import pytest

from prince.content.sprites.clip import Frame
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose
from prince.view.clips.required import needed_clips
from prince.view.clips.sheets import Sheets
from tests.view.watched import alpha_of, clip_of

SHAPE = [[0, 255, 255], [90, 255, 0]]
WHOLE = Frame((0, 0, 3, 2), (0, 0), (3, 2), (1, 2), 100)


def sheet(path, kind, rows=SHAPE):
    size = len(rows[0]), len(rows)
    if kind == "grey":
        surface = pygame.Surface(size, 0, 8)
        surface.set_palette([(value, value, value) for value in range(256)])
    else:
        surface = pygame.Surface(size, pygame.SRCALPHA if kind == "alpha" else 0, 32)
    for y, row in enumerate(rows):
        for x, value in enumerate(row):
            surface.set_at((x, y), (9, 0, 0, value) if kind == "alpha" else (value,) * 3)
    pygame.image.save(surface, path / "sheet.png")
    return path / "sheet.png"


@pytest.mark.parametrize("kind", ["grey", "rgb", "alpha"])
def test_a_mask_grows_white_with_its_coverage_and_is_held_at_a_byte_a_pixel(tmp_path, kind):
    sheets, clip = Sheets(), clip_of(sheet(tmp_path, kind), frames=[WHOLE], mask=True)
    picture = sheets.picture(Pose(clip))
    assert alpha_of(picture) == SHAPE
    assert picture.pixels().get_at((0, 0))[:3] == (255, 255, 255)
    assert sheets.load(clip).nbytes == 6
    assert sheets.picture(Pose(clip)) is picture


@pytest.mark.parametrize("mask", [True, False])
def test_a_trimmed_frame_packed_on_its_side_comes_back_upright_on_its_pivot(tmp_path, mask):
    clockwise = [list(row) for row in zip(*SHAPE[::-1], strict=True)]
    frame = Frame((0, 0, 3, 2), (10, 20), (40, 40), (11, 22), 100, rotated=True)
    clip = clip_of(sheet(tmp_path, "alpha", clockwise), frames=[frame], mask=mask)
    picture = Sheets().picture(Pose(clip))
    assert (alpha_of(picture), picture.size, picture.pivot) == (SHAPE, (3, 2), (1, 2))


def test_the_rim_is_on_the_side_of_the_light(tmp_path):
    frame = Frame((0, 0, 6, 3), (0, 0), (6, 3), (3, 3), 100)
    clip = clip_of(sheet(tmp_path, "grey", [[255] * 6] * 3), frames=[frame], mask=True)
    assert alpha_of(Sheets().rim(Pose(clip), 1))[2] == [0, 0, 0, 0, 255, 255]
    assert alpha_of(Sheets().rim(Pose(clip), -1))[2] == [255, 255, 0, 0, 0, 0]


@pytest.mark.parametrize("fault", ["gone", "cut short", "too small"])
def test_a_bad_sheet_is_named_once_and_stood_in_for(tmp_path, caplog, fault):
    image = sheet(tmp_path, "grey", [[255]] if fault == "too small" else SHAPE)
    if fault == "gone":
        image.unlink()
    elif fault == "cut short":
        image.write_bytes(image.read_bytes()[:30])
    clip = clip_of(image, frames=[WHOLE] * 2, name="drained_rush_hat", pixels_per_metre=100)
    sheets = Sheets()
    assert [sheets.picture(Pose(clip, step)).pixels().size for step in (0, 1)] == [(45, 175)] * 2
    (warning,) = caplog.messages
    assert "sheet.png" in warning and "drained_rush_hat" in warning


def test_a_sheet_that_is_saved_again_is_decoded_again(tmp_path):
    clip = clip_of(sheet(tmp_path, "grey"), frames=[WHOLE], mask=True)
    Sheets().load(clip)
    sheet(tmp_path, "alpha", SHAPE[::-1])
    assert alpha_of(Sheets().picture(Pose(clip))) == SHAPE[::-1]


def test_a_missing_clip_is_named_once(caplog):
    art = ClipLibrary({})
    assert art.clip("prince_run") is art.clip("prince_run")
    (warning,) = caplog.messages
    assert "prince_run" in warning


def test_replacing_the_plain_clip_replaces_every_build_of_it():
    def builds(plain_layer):
        clips = [clip_of(name="drained_rush", layer=plain_layer), clip_of(name="drained_rush_hat")]
        art = ClipLibrary({clip.name: clip for clip in clips})
        return [art.clip("drained_rush", build).name for build in (0, 1, 2)]

    assert builds(0) == ["drained_rush", "drained_rush_hat", "drained_rush"]
    assert builds(1) == ["drained_rush"] * 3


def test_the_shipped_art_has_all_that_the_village_needs(content, caplog):
    village = content.levels["village"]
    assert set(needed_clips(village)) <= set(content.clips)
    ClipLibrary(content.clips).preload(village)
    assert not caplog.messages


def test_what_the_decoding_threads_use_of_pygame_is_not_left_to_load_lazily():
    code = (
        "import sys, types, prince.view.clips.sheets, prince.audio.sdl_output\n"
        "for name in ('pygame.surfarray', 'pygame.sndarray'):\n"
        "    assert type(sys.modules[name]) is types.ModuleType, name"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
