"""Saves that reach the game by way of another file, or that raise no event."""

import os
import time

import pytest

from prince.content.load import load_content
from prince.workshop.reload import Reloader
from prince.workshop.reload.watcher import Watcher
from tests.content.files import play, point, properties, tiled, write
from tests.content.levels.test_tiled import TMX
from tests.workshop.designer import PATIENCE_S


def seen(watcher, path):
    give_up = time.monotonic() + PATIENCE_S
    while path not in watcher.changed():
        assert time.monotonic() < give_up
        time.sleep(0.005)
    return True


@pytest.fixture
def watch():
    watchers = []
    yield lambda tree: watchers.append(Watcher([tree], [])) or watchers[-1]
    for watcher in watchers:
        watcher.close()


@pytest.mark.parametrize("link", ["symbolic", "hard", "folder"])
def test_a_linked_file_is_seen_when_it_is_saved_where_it_lies(tmp_path, watch, link):
    real, path = write(tmp_path / "work/a.tmj", "1"), tmp_path / "levels/more/a.tmj"
    os.utime(real, (0, 0))
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels/loop").symlink_to(tmp_path)
    if link == "folder":
        path.parent.symlink_to(real.parent)
    else:
        path.parent.mkdir()
        (path.symlink_to if link == "symbolic" else path.hardlink_to)(real)
    watcher = watch(tmp_path / "levels")
    assert seen(watcher, write(tmp_path / "levels/first.toml", ""))
    time.sleep(0.3)  # past the look that it takes as its watch is set again
    real.write_text("22")
    assert seen(watcher, path)


def test_a_second_save_within_a_second_is_seen_while_polling(tmp_path, watch, monkeypatch):
    monkeypatch.setenv("WATCHFILES_FORCE_POLLING", "1")
    watcher, path = watch(tmp_path), tmp_path / "a.toml"
    for nanoseconds in (1, 2):
        os.utime(write(tmp_path / ".draft", "a"), ns=(0, 10**18 + nanoseconds))
        (tmp_path / ".draft").replace(path)
        assert seen(watcher, path)
        time.sleep(0.3)


def test_a_map_is_read_again_with_its_template_its_project_or_in_the_other_format(tmp_path):
    def lane():
        reloader.poll(look_now=True)
        return reloader.content.levels["lane"]

    placed = {"template": "../parts/slot.tj", "x": 900, "y": 1000}
    path = write(tmp_path / "levels/lane.tmj", tiled(play()))
    reloader = Reloader(load_content(tmp_path, only_clips=()), tmp_path)
    try:
        write(path, tiled(play(placed)))
        assert lane().slots == () and "is missing" in str(reloader.problems[0])
        for kind in ("pacer", "worker"):
            write(tmp_path / "parts/slot.tj", {"object": point("slot", 0, kind=kind)})
            assert (lane().slots[0].kind, reloader.problems) == (kind, [])
        slot = {"name": "slot", "type": "class", "members": properties(pace_left_m=2)}
        write(tmp_path / "a.tiled-project", {"propertyTypes": [slot]})
        assert lane().slots[0].pace_left_m == 2
        write(path.with_suffix(".tmx"), TMX)
        assert not lane().dark
        path.unlink()
        assert (lane().dark, reloader.problems) == (True, [])
    finally:
        reloader.close()
