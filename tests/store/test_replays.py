"""Replay files, the shelf they are kept on, the commands that use them, and crashes."""

import json
import re
from pathlib import Path

import pytest
from msgspec import structs

from prince.bots import BOTS
from prince.cli import main
from prince.sim import gate
from prince.sim.dice import Dice
from prince.sim.driver import Driver
from prince.sim.intent import IDLE, JUMP
from prince.sim.playback import Playback
from prince.store.crash import report_crash
from prince.store.replays import Shelf, read_replay, write_replay
from prince.tuning import ticks


@pytest.fixture
def recorded(tmp_path, capsys):
    path = tmp_path / "run.replay"
    command = ["sim", "arena", "--bot", "fighter", "--seconds", "12.5", "--record", str(path)]
    assert main(command) == 0
    return path, capsys.readouterr().out


def test_verify_prints_what_sim_printed(recorded, capsys):
    path, ending = recorded
    assert main(["replay", str(path), "--verify"]) == 0
    assert capsys.readouterr().out == ending


def test_an_altered_intent_fails_at_its_tick(recorded, capsys):
    path, _ = recorded
    recording = read_replay(path)
    recording.set_intent(40, structs.replace(IDLE, pressed=JUMP))
    write_replay(path, recording)
    assert main(["replay", str(path), "--verify"]) == 1
    out, err = capsys.readouterr()
    assert (json.loads(out)["ticks"], "at tick 41 " in err) == (41, True)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: data[:500] + bytes(9) + data[509:], "damaged"),
        (lambda data: data.replace(b"format 1", b"format 2", 1), "newer version"),
        (lambda data: b"hello", "not a replay"),
    ],
)
def test_a_bad_replay_gets_a_message(recorded, capsys, spoil, words):
    path, _ = recorded
    path.write_bytes(spoil(path.read_bytes()))
    assert main(["replay", str(path), "--verify"]) == 1
    assert re.search(f"run.replay: .*{words}", capsys.readouterr().err)


def test_the_shelf_keeps_the_latest_twenty_each_best_and_whatever_was_renamed(rules, tmp_path):
    shelf = Shelf(tmp_path)
    small = structs.replace(rules, levels={"arena": rules.levels["arena"]})
    for seed in range(24):
        driver = Driver(small, "arena", seed)
        path = shelf.put(driver.sealed(), driver.run, "left", best=seed == 0)
        if seed == 1:
            path.rename(tmp_path / "mine.replay")
    assert [replay.seed for replay in shelf.list()] == [*range(23, 3, -1), 0]
    assert (shelf.list()[-1].best, (tmp_path / "mine.replay").exists()) == (True, True)


def test_a_crash_leaves_a_log_and_a_replay_that_meets_the_fault(rules, tmp_path, monkeypatch):
    def faulty(now):
        assert now.run.tick < 50, "a fault"

    monkeypatch.setattr(gate, "update", faulty)
    driver = Driver(rules, "village", 0)
    with pytest.raises(AssertionError) as crash:
        list(driver.play(BOTS["reader"](0), 100))
    log, replay = map(
        Path, re.findall(r" is (.+)", report_crash(crash.value, driver, tmp_path, "1"))
    )
    assert "in faulty" in log.read_text()
    with pytest.raises(AssertionError, match="a fault"):
        Playback(read_replay(replay)).verify()


@pytest.mark.soak
def test_twenty_minutes_of_story_with_the_aim_never_still_is_under_two_megabytes(rules, tmp_path):
    driver, monkey, dice = Driver(rules, "village", 1, onward=True), BOTS["monkey"](1), Dice(1)
    for _ in range(ticks(20 * 60)):
        driver.advance(structs.replace(monkey.intent(driver.run, rules), aim=dice.below(1024)))
    write_replay(path := tmp_path / "long.replay", driver.sealed())
    print(path.stat().st_size)
    assert driver.run.tick == 72_000
    assert path.stat().st_size < 2_000_000
