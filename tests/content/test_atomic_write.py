"""Writing a file whole, and clearing what a killed process left."""

import os
import stat
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from prince.content.atomic_write import clear_stale_drafts, open_atomic, write_atomic
from prince.content.load import load_content
from tests.content.files import write, zipped

HOLDING = """
import sys
from pathlib import Path
from prince.content.mods.assets import asset_roots
from prince.content.atomic_write import open_atomic

asset_roots(Path(sys.argv[1]))
with open_atomic(Path(sys.argv[2])):
    print(flush=True)
    input()
"""


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.parametrize("mode", [0o600, 0o664, 0o444])
def test_a_link_is_written_through_and_the_mode_stays(tmp_path, mode):
    real = write(tmp_path / "dotfiles/real", "old")
    real.chmod(mode)
    (link := tmp_path / "link").symlink_to("dotfiles/real")
    write_atomic(link, b"new", keep_old_as=(before := tmp_path / "before"))
    assert (link.is_symlink(), real.read_text(), mode_of(real)) == (True, "new", mode)
    assert (before.is_symlink(), before.read_text(), mode_of(before)) == (False, "old", mode)


def test_a_link_to_nothing_yet_and_a_linked_backup_stay_links(tmp_path):
    for name in ("save", "before"):
        (tmp_path / name).symlink_to(f"synced/{name}")
    for data in (b"1", b"2"):
        write_atomic(tmp_path / "save", data, keep_old_as=tmp_path / "before")
    held = {path.name: path.read_bytes() for path in (tmp_path / "synced").iterdir()}
    assert held == {"save": b"2", "before": b"1"}


def test_a_new_file_has_the_usual_mode_and_may_have_the_longest_name(tmp_path):
    write_atomic(path := tmp_path / ("n" * 255), b"")
    assert mode_of(path) == mode_of(write(tmp_path / "plain", ""))


def test_a_failure_leaves_the_earlier_file_and_no_draft(tmp_path):
    path = write(tmp_path / "a", "old")
    with pytest.raises(KeyboardInterrupt), open_atomic(path) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


@pytest.mark.skipif(sys.platform != "linux", reason="needs a folder that takes no new files")
def test_a_folder_that_takes_no_lock_fails_by_the_files_own_name():
    with pytest.raises(OSError, match=r"/proc/a\.png"):
        write_atomic(Path("/proc/a.png"), b"")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no /dev/stdout")
def test_redirected_output_is_added_to(capfd):
    os.write(1, b"one ")
    write_atomic(Path("/dev/stdout"), b"two")
    assert capfd.readouterr().out == "one two"


def test_a_start_clears_what_a_killed_copy_left_and_spares_a_running_one(tmp_path, monkeypatch):
    (scratch := tmp_path / "tmp").mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    packed, clips = write(tmp_path / "m.zip", zipped({"tuning.toml": ""})), tmp_path / "m/clips"
    line = [sys.executable, "-c", HOLDING, packed, clips / "a.toml"]

    def after_a_start():
        load_content(clips.parent, only_clips=())
        return len(list(clips.glob(".*.part"))), len(list(scratch.glob("*/m.zip/tuning.toml")))

    with subprocess.Popen(line, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        assert after_a_start() == (1, 1)
        other.kill()
    assert after_a_start() == (0, 0)
    assert [*clips.iterdir(), *scratch.iterdir()] == []


def test_a_folder_with_no_lock_may_be_an_older_versions_and_is_given_a_day(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    recent, old = (write(tmp_path / f"the-drained-zip-{name}/a", "").parent for name in "ab")
    os.utime(old, (0, 0))
    load_content(only_clips=())
    assert list(tmp_path.iterdir()) == [recent]


def test_only_the_games_own_drafts_are_cleared_and_a_write_clears_its_folder(tmp_path):
    others = {write(tmp_path / name, "") for name in ("film.1.part", ".notes.part", "a.lock")}
    write(tmp_path / ".night.save.4242.part", "")
    clear_stale_drafts(tmp_path / "absent")
    write_atomic(tmp_path / "out", b"")
    assert set(tmp_path.iterdir()) == others | {tmp_path / "out"}
