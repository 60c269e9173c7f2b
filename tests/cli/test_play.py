"""``prince play`` and a watched ``replay``, whole, in a window that nobody sees."""

import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pygame
import pytest

from prince.app.loop import App
from prince.app.screens.title import TitleScreen
from prince.app.window import open_window
from prince.cli import main, options, session
from prince.content.load import load_content
from prince.content.problems import content_error
from prince.content.sprites import sheet_lookup
from prince.sim.replay.playback import Playback
from prince.store.replays import read_replay
from prince.store.saves import Saves
from prince.tuning import TICK_S
from prince.view.clips.library import ClipLibrary
from tests.stored import FAULTS, verifies


def close_the_window(app):
    pygame.event.post(pygame.Event(pygame.QUIT))


def crash(app):
    raise ZeroDivisionError("the torch")


@pytest.fixture
def play(monkeypatch, content):
    """Run a command for half a second of play, then end it some way."""
    monkeypatch.setattr(session, "open_window", partial(open_window, hidden=True))
    monkeypatch.setattr(session, "asset_roots", lambda assets: ())
    monkeypatch.setattr(options, "load_content", lambda *_, **__: content)
    monkeypatch.setattr(ClipLibrary, "one_per_sheet", lambda *_: [])

    def command(*words, end=close_the_window):
        def run(app):
            pygame.event.clear()
            for _ in range(30):
                app.update(TICK_S)
            end(app)
            app.update(0)
            assert not app.stack.screens

        monkeypatch.setattr(App, "run", run)
        return main([*map(str, words), "--canvas", "cpu"])

    return command


def test_with_no_level_the_title_opens_and_nothing_is_written(play, prince_home):
    def look(app):
        assert isinstance(app.stack.top, TitleScreen)
        close_the_window(app)

    assert play("play", end=look) == 0
    assert list(prince_home.iterdir()) == []


@pytest.fixture
def early(monkeypatch):
    """Start plainly, with only one step of the start's rest done in each tick."""
    monkeypatch.setattr("prince.app.chores.BUDGET_S", 0)
    monkeypatch.setattr(options, "load_content", load_content)


def test_a_night_begun_at_once_has_every_clip_and_the_workshop(play, early, content):
    def begin(app):
        assert app.tool_host is None
        for _ in range(2):
            app.stack.top.choices[0].take()
        assert app.stack.top.scene.art.clips == content.clips
        assert app.tool_host.live.reloader.content.clips == content.clips
        close_the_window(app)

    assert play("play", end=begin) == 0


def test_a_damaged_shipped_sheet_is_named_and_is_no_crash(play, early, monkeypatch, capsys):
    def read_export(path, read=sheet_lookup.read_export):
        if path.name == "prince.json":
            raise content_error(path, "is empty", "save or export it again")
        return read(path)

    monkeypatch.setattr(sheet_lookup, "read_export", read_export)
    assert play("play", end=lambda app: app.stack.top.choices[0].take()) == 1
    (message,) = capsys.readouterr().err.splitlines()
    assert message.endswith("prince.json: is empty; save or export it again")


def test_the_title_waits_for_no_tool():
    slow = "prince.workshop", "filelock", "tomlkit", "watchfiles", "bs4", "PIL", "soundfile"
    code = f"import sys, prince.cli.play; print(sys.modules.keys() & {slow})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).endswith("set()\n")


def test_ctrl_c_saves_and_no_later_command_replaces_that_save(play, prince_home, content):
    interrupt = lambda app: signal.raise_signal(signal.SIGINT)  # noqa: E731
    assert play("play", "village", "--seed", 5, end=interrupt) == 130
    for words in (["road"], ["stare"], ["village", "--bot", "reader"]):
        assert play("play", *words) == 0
    save = Saves(prince_home).find().save
    assert (save.run.seed, save.run.tick) == (5, 30)
    assert len(list(prince_home.glob("replays/*.replay"))) == 4


def test_a_designers_map_is_never_saved(play, prince_home, content):
    assert play("play", content.level_files["road"]) == 0
    assert Saves(prince_home).find().save is None


def test_a_room_is_found_in_its_level_and_nothing_but_a_replay_is_stored(play, prince_home):
    def look(app):
        run = app.stack.top.driver.run
        assert (run.world.level, run.world.room, run.onward) == ("castle", "chapel", True)
        close_the_window(app)

    assert play("play", "--room", "chapel", end=look) == 0
    assert [path.name for path in prince_home.iterdir()] == ["replays"]


def test_a_recorded_run_verifies_and_can_be_watched_and_pictured(play, tmp_path, capsys):
    file, pictures = tmp_path / "run.replay", [tmp_path / "a.png", tmp_path / "b.png"]
    flags = ["stare", "--bot", "dark", "--seed", "2"]
    assert play("play", *flags, "--record", file) == 0
    assert verifies(Playback(read_replay(file)))
    assert play("replay", file) == 0
    for source, picture in zip((["--replay", str(file)], flags), pictures, strict=True):
        assert main(["shot", *source, "--at", "0.4", "--size", "160x90", "-o", str(picture)]) == 0
    assert pictures[0].read_bytes() == pictures[1].read_bytes()
    assert play("replay", file, end=crash) == 1
    assert f"The replay being watched is {file}" in capsys.readouterr().err


def test_a_crash_leaves_a_log_and_a_replay_and_says_where(play, prince_home, capsys):
    assert play("play", "stare", end=crash) == 1
    said = capsys.readouterr().err
    log, replay = sorted((prince_home / "crashes").iterdir())
    assert str(log) in said
    assert str(replay) in said
    assert "Traceback" not in said
    assert "ZeroDivisionError" in log.read_text()
    assert read_replay(replay).last_tick == 30


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        (["play", "--record", "no/such/a.replay"], "make it first"),
        (["play", "--room", "attic"], "chapel"),
        (["shot", "-o", "a.png"], "either a LEVEL"),
        (["shot", "--replay", "a.replay", "--seed", "0", "-o", "a.png"], "its own seed"),
    ],
)
def test_flags_that_cannot_be_obeyed_are_refused_at_once(words, advice, capsys):
    assert main(words) == 2
    assert advice in capsys.readouterr().err


def test_what_a_killed_game_left_half_written_is_cleared_at_the_next_start(play, prince_home):
    (prince_home / "replays").mkdir()
    drafts = [prince_home / ".night.save.1.part", prince_home / "replays" / ".a.replay.1.part"]
    for draft in drafts:
        draft.touch()
    assert play("play") == 0
    assert not any(map(Path.exists, drafts))


def test_a_score_under_a_mods_calm_storm_is_marked(play, prince_home, monkeypatch):
    monkeypatch.setattr(options, "load_content", load_content)
    assert play("play", "village", "--assets", FAULTS / "calm-storm-unmarked" / "mod") == 0
    assert Saves(prince_home).find().save.score_flags == ("tuned",)
