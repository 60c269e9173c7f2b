"""Where Windows differs. Its errors are imitated, so that these run everywhere."""

import errno
import signal
import sys
import threading
import time
from pathlib import Path
from unittest.mock import Mock

import pytest

from prince import cli
from prince.cli import options, stopping
from prince.content import atomic_write
from prince.content.decode import unreadable
from prince.content.problems import ContentError, windows_word
from prince.store.disk import cannot, set_aside, write_stored
from tests.cli.command import prince


@pytest.fixture
def hold_files(monkeypatch):
    """Have another program keep the target of the next so many renames open."""
    replace, refusals = Path.replace, []

    def refusing(source, target):
        if refusals:
            raise refusals.pop()
        return replace(source, target)

    def hold(renames):
        error = PermissionError(errno.EACCES, "Sharing violation")
        error.winerror = 32
        refusals.extend([error] * renames)

    monkeypatch.setattr(Path, "replace", refusing)
    monkeypatch.setattr(atomic_write, "RETRY_WAITS_S", (0,) * 3)
    return hold


def test_a_file_that_is_open_elsewhere_for_a_moment_is_still_written_or_moved(tmp_path, hold_files):
    hold_files(3)
    write_stored(tmp_path / "night.save", b"new")
    hold_files(3)
    assert set_aside(tmp_path / "night.save").read_bytes() == b"new"


def test_a_file_that_stays_open_elsewhere_is_kept_and_the_cause_is_named(tmp_path, hold_files):
    (path := tmp_path / "night.save").write_bytes(b"old")
    hold_files(4)
    with pytest.raises(ContentError, match=r"night\.save.*close any program that has it open"):
        write_stored(path, b"new")
    assert [(one, one.read_bytes()) for one in tmp_path.iterdir()] == [(path, b"old")]
    hold_files(4)
    ran = prince("sim", "stare", "--seconds", 0, "--trace", tmp_path / "a.jsonl")
    assert ran.status == 1 and "a.jsonl" in ran.err and "close any program" in ran.err


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows refuses")
def test_a_file_that_is_really_open_is_written_once_it_is_closed(tmp_path):
    (path := tmp_path / "night.save").write_bytes(b"old")
    threading.Timer(0.1, path.open("rb").close).start()
    write_stored(path, b"new")
    assert path.read_bytes() == b"new"


def test_a_folder_is_called_a_folder_though_windows_says_permission_denied(tmp_path):
    denied = PermissionError(errno.EACCES, "Permission denied")
    for error in (unreadable(tmp_path, denied), cannot("read", tmp_path, denied)):
        assert "this is a folder" in str(error)


@pytest.mark.parametrize(("name", "said"), [(None, ""), ("a?b", "prince: a?b: Invalid argument\n")])
def test_a_closed_pipe_is_quiet_but_a_bad_file_name_is_not(monkeypatch, name, said):
    error = OSError(errno.EINVAL, "Invalid argument", name)
    monkeypatch.setattr(cli, "ON_WINDOWS", True)
    monkeypatch.setattr(options, "load_content", Mock(side_effect=error))
    assert prince("tuning") == (1, "", said)


@pytest.mark.parametrize(
    ("typed", "file"),
    [
        ("--tuning 'my tuning.toml'", "my tuning.toml"),
        ("--tuning='my tuning.toml'", "my tuning.toml"),
        ("--tuning tom's.toml", "tom's.toml"),
    ],
)
def test_single_quotes_work_as_cmd_passes_them(tmp_path, monkeypatch, typed, file):
    monkeypatch.setattr(cli, "ON_WINDOWS", True)
    monkeypatch.chdir(tmp_path)
    (tmp_path / file).write_text("[drained]\nhits = 17\n")
    ran = prince("tuning", "--json", *typed.split(), "--set", "'drained.step_s=1'")
    assert (ran.json["drained.hits"], ran.json["drained.step_s"]) == (17, 1)


@pytest.mark.parametrize("passed", [['my mod" --json'], ['my mod"', "--json"], ["my m*", "--json"]])
def test_a_completed_folder_or_a_wildcard_works_as_windows_passes_it(tmp_path, monkeypatch, passed):
    monkeypatch.setattr(cli, "ON_WINDOWS", True)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my mod").mkdir()
    (tmp_path / "my mod/tuning.toml").write_text("[drained]\nhits = 17\n")
    assert prince("tuning", "--assets", *passed).json["drained.hits"] == 17


def test_a_closed_console_waits_while_the_main_thread_hears_of_it(monkeypatch):
    heard, handled = threading.Event(), []
    monkeypatch.setattr(stopping, "time", Mock(sleep=lambda _: handled.append(heard.wait(20))))
    assert not stopping.on_console_event(signal.SIGINT, 0)  # Ctrl-C is left to Python
    with stopping.handling(lambda *_: heard.set(), "SIGTERM"):
        event = signal.SIGTERM, stopping.CTRL_CLOSE_EVENT
        (console := threading.Thread(target=stopping.on_console_event, args=event)).start()
        while console.is_alive():
            time.sleep(0.001)
    assert handled == [True]


def test_a_suggested_word_is_quoted_for_cmd_and_powershell():
    assert windows_word(r"C:\mods\héros.zip") == r"C:\mods\héros.zip"
    for word in ("my mod", "tom's", "mod(1)", "r&d", "a;b", "v1,2.0"):
        assert windows_word(word) == f'"{word}"'
    assert windows_word("ca$h") == "'ca$h'"
