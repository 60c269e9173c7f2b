"""Saves, and the small documents, on disks and with files that let us down."""

import errno
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import msgspec
import pytest
from msgspec import structs

from prince.bots import BOTS
from prince.content.problems import ContentError
from prince.sim.driver import Driver
from prince.sim.snapshot import run_hash
from prince.store import disk
from prince.store.json_file import JsonFile
from prince.store.resume import Launch, resume, save_of
from prince.store.saves import PROVEN_TICKS, Saves, read_save

ROOT = Path(__file__).parents[2]


def save_at(rules, tick):
    driver = Driver(rules, "village", 1)
    list(driver.play(BOTS["reader"](1), tick))
    return save_of(driver.run, rules, Launch())


@pytest.fixture
def saves(rules, prince_home):
    """A save at tick 2, and the one before it at tick 1."""
    saves = Saves(disk.home())
    for tick in (1, 2):
        saves.write(save_at(rules, tick))
    assert saves.path.parent == prince_home
    return saves


def test_a_save_comes_back_whole_and_survives_a_redesign_of_its_level(rules, saves):
    saves.write(made := save_at(rules, 1500))
    redesigned = structs.replace(rules, levels=rules.levels | {"village": rules.levels["road"]})
    save, notice = saves.find()
    assert (run_hash(save.run), notice) == (run_hash(made.run), "")
    driver = Driver.resuming(resume(saves.path, save, redesigned, Launch()).rules, save.run)
    list(driver.play(BOTS["reader"](1), 20_000))
    assert (driver.run.outcome, driver.run.account.count("fight")) == ("finished", 4)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: data[:-40], "cut short"),
        (lambda data: data[:200] + b"?" + data[201:], "damaged"),
        (lambda data: b"[1, 2]", "not a save"),
        (lambda data: data.replace(b"save", b"replay", 1), "is a replay"),
    ],
)
def test_a_damaged_save_is_set_aside_and_the_one_before_is_offered(saves, spoil, words):
    saves.path.write_bytes(spoilt := spoil(saves.path.read_bytes()))
    save, notice = saves.find()
    assert save.run.tick == 1
    assert all(part in notice for part in ("night.save", words, "damaged-1", "before it"))
    assert saves.path.with_name("night.save.damaged-1").read_bytes() == spoilt


def test_a_newer_versions_save_is_named_and_never_touched(rules, saves):
    saves.path.write_bytes(newer := saves.path.read_bytes().replace(b"format ", b"format 9", 1))
    save, notice = saves.find()
    assert (save, "newer version" in notice) == (None, True)
    for attempt in (lambda: saves.write(save_at(rules, 3)), saves.finish):
        with pytest.raises(ContentError, match="update the game"):
            attempt()
    assert saves.path.read_bytes() == newer


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_is_named_and_the_last_save_stays(
    rules, saves, monkeypatch, number
):
    def refuse(descriptor):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(os, "fsync", refuse)
    with pytest.raises(ContentError, match=f"night.save.*{os.strerror(number)}.*PRINCE_HOME"):
        saves.write(save_at(rules, 3))
    assert saves.find().save.run.tick == 2
    assert len(list(saves.path.parent.iterdir())) == 2


def test_the_save_before_is_kept_until_the_last_has_been_played_on_from(rules, saves):
    for tick, before in [(2, 1), (3, 1), (3 + PROVEN_TICKS, 3), (0, 3 + PROVEN_TICKS)]:
        saves.write(save_at(rules, tick))
        assert [read_save(path).run.tick for path in (saves.path, saves.before)] == [tick, before]


def test_a_finished_night_leaves_nothing_to_continue(saves):
    saves.finish()
    assert saves.find() == (None, "")


SAVE_FOR_EVER = """
from prince.store import disk
from prince.store.saves import Saves
saves = Saves(disk.home())
save = saves.find().save
print(flush=True)
while True:
    save.run.tick += 1
    saves.write(save)
"""


@pytest.mark.parametrize("kills", [4, pytest.param(100, marks=pytest.mark.soak)])
def test_killed_at_any_moment_while_saving_a_whole_save_always_loads(saves, kills):
    chance, tick = random.Random(1), 1
    for _ in range(kills):
        command = [sys.executable, "-c", SAVE_FOR_EVER]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as child:
            assert child.stdout.readline()
            time.sleep(chance.uniform(0, 0.08))
            child.kill()
        save, notice = saves.find()
        assert (notice, save.run.tick >= tick) == ("", True)
        tick = save.run.tick


class Prefs(msgspec.Struct, frozen=True):
    volume: float = 1.0


def test_a_document_keeps_its_value_even_through_notepad(tmp_path):
    path = tmp_path / "settings.json"
    JsonFile(path, Prefs, {}).keep(Prefs(0.25))
    path.write_text(path.read_text(), encoding="utf-16", newline="\r\n")
    again = JsonFile(path, Prefs, {})
    assert (again.value, again.notice) == (Prefs(0.25), "")


@pytest.mark.parametrize(
    "text", ["", '{"format": 1, "vol', "[]", '{"format": 1, "volume": []}', "{}"]
)
def test_a_damaged_document_is_set_aside_for_the_defaults(tmp_path, text):
    (path := tmp_path / "settings.json").write_text(text)
    document = JsonFile(path, Prefs, {})
    document.keep(Prefs(0.5))
    assert "settings.json.damaged-1" in document.notice
    assert (tmp_path / "settings.json.damaged-1").read_text() == text


def test_a_newer_versions_document_is_never_overwritten(tmp_path):
    (path := tmp_path / "settings.json").write_text(text := '{"format": 99, "volume": 0.5}')
    document = JsonFile(path, Prefs, {})
    document.keep(Prefs(0.1))
    assert ("newer version" in document.notice, path.read_text()) == (True, text)


@pytest.mark.parametrize("number", ['"1"', "1.0"])
def test_a_documents_format_may_be_spelt_like_any_number(tmp_path, number):
    (path := tmp_path / "settings.json").write_text(f'{{"format": {number}, "volume": 0.5}}')
    assert JsonFile(path, Prefs, {}).value == Prefs(0.5)
