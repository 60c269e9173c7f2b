"""Replay files, the shelf they are kept on, the commands that use them, and crashes."""

import json
import re
from pathlib import Path

import pytest
from msgspec import structs

from prince.bots import BOTS
from prince.cli import main
from prince.sim.dice import Dice
from prince.sim.driver import Driver
from prince.sim.intent import IDLE, JUMP
from prince.sim.replay.playback import Playback
from prince.sim.story import pages
from prince.store.crash import report_crash
from prince.store.replay_folder import ReplayFolder
from prince.store.replays import read_replay, write_replay
from prince.tuning import ticks
from tests.cli.command import prince
from tests.stored import RELEASED, opened, verifies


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
        (lambda data: data.replace(b"format ", b"format 9", 1), "newer version"),
        (lambda data: b"hello", "not a replay"),
    ],
)
def test_a_bad_replay_gets_a_message(recorded, capsys, spoil, words):
    path, _ = recorded
    path.write_bytes(spoil(path.read_bytes()))
    assert main(["replay", str(path), "--verify"]) == 1
    assert re.search(f"run.replay: .*{words}", capsys.readouterr().err)


def test_the_shelf_keeps_the_latest_twenty_each_best_and_whatever_was_renamed(rules, tmp_path):
    shelf = ReplayFolder(tmp_path)
    small = structs.replace(rules, levels={"arena": rules.levels["arena"]})
    for seed in range(24):
        driver = Driver(small, "arena", seed)
        path = shelf.put(driver.sealed(), driver.run, "left", best=seed == 0)
        if seed == 1:
            path.rename(tmp_path / "mine.replay")
    assert [replay.seed for replay in shelf.list()] == [*range(23, 3, -1), 0]
    assert (shelf.list()[-1].best, (tmp_path / "mine.replay").exists()) == (True, True)


def test_a_finished_night_stays_and_a_wrong_clock_loses_no_new_run(rules, tmp_path):
    for number in range(20):
        (tmp_path / f"2999-01-01_00-00-00-{number:06}_road_seed-99_1s_left.replay").touch()
    folder = ReplayFolder(tmp_path)
    for seed in range(22):
        driver = Driver(rules, "stare", seed)
        assert folder.put(driver.sealed(), driver.run, "left" if seed else "finished").exists()
    assert [replay.seed for replay in folder.list()] == [*range(21, 1, -1), 0]


def test_a_replay_holds_only_the_levels_played_and_the_words_dealt_there(tmp_path):
    path, mod = tmp_path / "run.replay", RELEASED / "mod.zip"
    for level, houses in [("stare", 0), ("village", 5)]:
        ending = prince("sim", level, "--assets", mod, "--seconds", 1, "--record", path).json
        kept = opened(path)[1]["rules"]
        texts = [page for house in kept["houses"].values() for page in house["pages"]]
        assert (list(kept["levels"]), kept["storms"]) == ([level], {})
        assert sum(bool(house["title"]) for house in kept["houses"].values()) == houses
        assert sum(bool(page["text"]) for page in texts) == houses
        assert prince("replay", path, "--verify").json == ending


@pytest.mark.parametrize("seconds", [150, pytest.param(1800, marks=pytest.mark.soak)])
def test_a_night_verifies_with_the_trace_and_figures_that_sim_gave(tmp_path, seconds):
    path, one, two = (tmp_path / name for name in ("run.replay", "one.jsonl", "two.jsonl"))
    flags = "--onward", "--bot", "brute", "--seconds", seconds, "--record", path, "--trace", one
    ending = prince("sim", "road", *flags)
    assert '"level": "village"' in one.read_text()
    assert prince("replay", path, "--verify", "--trace", two).json == ending.json
    assert two.read_text() == one.read_text()
    assert prince("info", path).json.items() >= ending.json.items()
    assert ending.json["blows"] == one.read_text().count('"event": "hit"') > 0


def test_the_summary_adds_up_an_arenas_trace(tmp_path):
    ending = prince("sim", "arena", "--bot", "monkey", "--trace", trace := tmp_path / "t").json
    events = [json.loads(line) for line in trace.read_text().splitlines()]
    hurts = [e["amount"] for e in events if e["event"] == "damage" and e["id"] == "prince"]
    assert ending["damage"] == pytest.approx(sum(hurts), abs=1e-3)
    assert ending["score"] == sum(e["points"] for e in events if e["event"] == "score")
    assert [ending[key] for key in ("outcome", "deaths", "wave", "fights")] == ["dead", 1, 1, 0]


def test_a_crash_log_names_no_home_folder(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(home := tmp_path / "anni"))
    report_crash(OSError(2, "gone", str(home / "mod")), None, tmp_path, "1")
    (log,) = (path.read_text() for path in tmp_path.glob("*.log"))
    assert ("anni" in log, "'~" in log) == (False, True)


def test_a_crash_leaves_a_log_and_a_replay_that_meets_the_fault(rules, tmp_path, monkeypatch):
    def faulty(now):
        assert now.run.tick < 50, "a fault"

    monkeypatch.setattr(pages, "update", faulty)
    driver = Driver(rules, "village", 0)
    with pytest.raises(AssertionError) as crash:
        list(driver.play(BOTS["reader"](0), 100))
    log, replay = map(
        Path, re.findall(r" is (.+)", report_crash(crash.value, driver, tmp_path, "1"))
    )
    assert "in faulty" in log.read_text()
    with pytest.raises(AssertionError, match="a fault"):
        verifies(Playback(read_replay(replay)))


@pytest.mark.soak
def test_twenty_minutes_of_story_with_the_aim_never_still_is_under_two_megabytes(rules, tmp_path):
    driver, monkey, dice = Driver(rules, "village", 1, onward=True), BOTS["monkey"](1), Dice(1)
    for _ in range(ticks(20 * 60)):
        driver.advance(structs.replace(monkey.intent(driver.run, rules), aim=dice.below(1024)))
    write_replay(path := tmp_path / "long.replay", driver.sealed())
    print(path.stat().st_size)
    assert driver.run.tick == 72_000
    assert path.stat().st_size < 2_000_000


def test_no_output_replaces_one_of_the_players_own_replays(recorded, prince_home):
    (best := prince_home / "replays" / "best").mkdir(parents=True)
    kept = recorded[0].replace(best / "a.replay")
    before = kept.read_bytes()
    assert prince("sim", "road", "--seconds", 1, "--record", kept).status == 2
    assert kept.read_bytes() == before
