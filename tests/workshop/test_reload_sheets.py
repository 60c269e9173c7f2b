"""Every format of sheet is taken in when it is saved, and kept while it is half saved."""

import time

import numpy as np
import pytest
from msgspec import structs

from prince.content.mods.assets import asset_roots
from prince.content.problems import Report
from prince.content.sprites.manifest import read_clips
from prince.workshop.reload.clips import ClipReloader
from prince.workshop.reload.watcher import Watcher
from tests.content.files import write
from tests.content.sprites import native
from tests.content.sprites.native import BLUE, GREEN, RED, canvases, save


def paint(path, colour):
    if path.suffix == ".aseprite":
        return write(path, native.ase((1, 1), [native.layer(), native.cel(0, [[colour]])]))
    return save(path, [[colour]])


def seen(watcher, path):
    give_up = time.monotonic() + 10
    while path not in watcher.changed():
        assert time.monotonic() < give_up
        time.sleep(0.01)


@pytest.mark.parametrize(
    ("sheet", "file"),
    [("a.aseprite", "a.aseprite"), ("a.gif", "a.gif"), ("a", "a/in/1.png"), ("a.json", "p.png")],
)
def test_a_sheet_is_redrawn_when_any_of_its_files_is_saved(tmp_path, content, sheet, file):
    frames = [{"filename": "1", "frame": {"x": 0, "y": 0, "w": 1, "h": 1}}]
    write(tmp_path / "sprites/a.json", {"textures": [{"image": "p.png", "frames": frames}] * 2})
    write(tmp_path / "clips/a.toml", f'[a]\nsheet = "{sheet}"')
    path, roots = paint(tmp_path / "sprites" / file, GREEN), asset_roots(tmp_path)
    clips = content.clips | read_clips(roots, Report(), ["a"])
    reloader = ClipReloader(roots, structs.replace(content, clips=clips))
    assert np.array_equal(canvases(clips["a"])[0], [[GREEN]])
    assert reloader.refresh([write(path, path.read_bytes()[:-14])]) == set()
    assert "cut short" in str(*reloader.problems)
    assert (reloader.refresh([paint(path, BLUE)]), reloader.problems) == ({"a"}, [])
    assert np.array_equal(canvases(reloader.clips["a"])[0], [[BLUE]])
    if sheet == "a":
        assert reloader.refresh([paint(path.with_stem("2"), RED)]) == {"a"}
        assert len(reloader.clips["a"].frames) == 2


@pytest.mark.parametrize("linked", [False, True])
def test_each_save_is_seen_through_a_link_and_under_polling(tmp_path, monkeypatch, linked):
    path = target = paint(tmp_path / "art/a.aseprite", RED)
    if linked:
        (path := tmp_path / "m/a.aseprite").parent.mkdir()
        path.symlink_to(target)
        monkeypatch.setattr("prince.workshop.reload.watcher.LATELY_S", 0)
    else:
        monkeypatch.setenv("WATCHFILES_FORCE_POLLING", "1")
    watcher = Watcher([path.parent], [])
    try:
        for colour in (GREEN, BLUE):
            time.sleep(0.25)  # until the watch is set, after which only an event starts a scan
            paint(target, colour)
            seen(watcher, path)
    finally:
        watcher.close()
