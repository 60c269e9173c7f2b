import sys

import numpy as np
import pygame
import pytest

from prince.workshop.overlay import inks
from tests.cli.command import prince


def shot(path, *flags):
    return prince("shot", "village", "--size", "320x180", "-o", path, *flags)


def test_the_same_moment_gives_the_same_picture_and_a_script_changes_it(tmp_path):
    (tmp_path / "torch.txt").write_text("0 +torch\n")
    paths = [tmp_path / f"{name}.png" for name in "abc"]
    assert shot(paths[0], "--at", 1).status == 0
    shot(paths[1], "--at", 1)
    shot(paths[2], "--at", 1, "--script", tmp_path / "torch.txt")
    assert pygame.image.load(paths[0]).size == (320, 180)
    assert paths[0].read_bytes() == paths[1].read_bytes() != paths[2].read_bytes()


def test_a_contact_sheet_holds_the_frames_in_reading_order(tmp_path):
    shot(tmp_path / "sheet.png", "--bot", "reader", "--frames", 5, "--every", 0.25)
    shot(tmp_path / "last.png", "--bot", "reader", "--at", 1)
    sheet, last = (pygame.image.load(tmp_path / name) for name in ("sheet.png", "last.png"))
    assert sheet.size == (960, 360)
    cell = sheet.subsurface((320, 180, 320, 180))
    assert pygame.image.tobytes(cell, "RGB") == pygame.image.tobytes(last, "RGB")


def test_the_overlay_outlines_the_cone_as_far_as_the_torch_reaches(tmp_path):
    def right_edge_px(*flags):
        path = tmp_path / "a.png"
        assert prince("shot", "stare", "--size", "640x360", "-o", path, *flags).status == 0
        inked = (pygame.surfarray.array3d(pygame.image.load(path)) == inks.LIGHT).all(axis=2)
        above_the_heads = inked[:, :215]
        return np.flatnonzero(above_the_heads.any(axis=1)).max(initial=0)

    short, long = (right_edge_px("--overlay", "--set", f"torch.reach_m={m}") for m in (3, 5))
    assert long - short == pytest.approx(2 * 640 / 12.8, abs=8)
    assert not right_edge_px()


def test_a_gif_plays_at_the_pace_it_was_taken(tmp_path):
    image = pytest.importorskip("PIL.Image")
    assert shot(tmp_path / "run.gif", "--bot", "reader", "--frames", 3, "--every", 0.2).status == 0
    with image.open(tmp_path / "run.gif") as gif:
        assert (gif.n_frames, gif.info["duration"]) == (3, 200)


def test_a_gif_without_pillow_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL", None)
    ran = shot(tmp_path / "run.gif")
    assert ran.status == 2 and "pip install pillow" in ran.err


@pytest.mark.parametrize(
    ("name", "flags", "cause"),
    [
        ("nowhere/a.png", (), "no folder"),
        ("a.txt", (), ".png"),
        ("folder.png", (), "is a folder"),
        ("a.png", ("--at", "nan"), "--at"),
        ("a.png", ("--every", 0), "--every"),
        ("a.png", ("--frames", 0), "--frames"),
        ("a.png", ("--frames", 999_999), "--frames"),
    ],
)
def test_a_bad_request_names_its_cause_and_writes_nothing(tmp_path, name, flags, cause):
    (tmp_path / "folder.png").mkdir()
    ran = shot(tmp_path / name, *flags)
    assert ran.status == 2 and cause in ran.err
    assert [path.name for path in tmp_path.iterdir()] == ["folder.png"]
