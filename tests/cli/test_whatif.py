"""``prince whatif``."""

import json
from pathlib import Path

import pytest

from prince.bots.script import parse_script
from prince.sim.driver import Driver
from prince.sim.replay.recording import Change
from prince.store.replays import write_replay
from tests.cli.command import prince
from tests.content.files import write

STARE = "0 +right\n1.2 -right +torch\n2 -torch\n3.3 sword\n4.2 sword\n5.1 sword\n"
SAMPLES = Path(__file__).parents[1] / "store" / "samples"


@pytest.fixture
def stare(tmp_path):
    """The words that play a stare and a fight, and their replay."""
    words = "sim", "village", "--script", write(tmp_path / "s.txt", STARE), "--seconds", 6
    assert prince(*words, "--record", tmp_path / "stare.replay").json["blows"] == 3
    return words, tmp_path / "stare.replay"


def whatif(file, *settings):
    (row,) = prince("whatif", file, "--json", *(f"--set={one}" for one in settings)).json
    return row


def test_it_names_the_first_moment_and_the_tunable_to_blame(stare, tmp_path):
    words, replay = stare
    row = whatif(replay, "drained.hits=5", "drained.reveal_s=1.5", "grenade.cooldown_s=9")
    before = prince(*words, "--trace", tmp_path / "t.jsonl").json
    events = map(json.loads, (tmp_path / "t.jsonl").read_text().splitlines())
    woke = next(event for event in events if event["event"] == "state")
    assert row["parts_at_s"] == pytest.approx(woke["t"], abs=0.001)
    assert row["why"].startswith(f"drained.reveal_s 0.7 to 1.5: `state` (id {woke['id']}, ")
    assert row["why"].endswith("only without the change")
    assert row["before"] == before
    assert row["after"] == prince(*words, "--set=drained.hits=5", "--set=drained.reveal_s=1.5").json


def test_a_difference_with_no_event_is_found_too(stare):
    row = whatif(stare[1], "prince.run_mps=3")
    assert row["parts_at_s"] < 0.2 and "the x of the prince" in row["why"]


@pytest.mark.parametrize(
    "setting",
    [
        "windlass.grip_n=40",
        "camera.lag_s=1",
        "drained.reveal_s=0.7",
        "torch.rest_s=2",
        "arena.health=5",
    ],
)
def test_a_change_that_cannot_matter_gives_nothing(stare, setting):
    row = whatif(stare[1], setting)
    assert (row["parts_at_s"], row["why"]) == (None, None)
    assert prince("whatif", stare[1], "--set", setting).out == f"{stare[1]}: no difference\n"


@pytest.mark.parametrize("start", [("arena", "--wave", 3), ("undercroft", "--room", "kiln")])
def test_the_run_is_dealt_again_so_that_a_restarts_tunable_counts(tmp_path, start):
    words = "sim", *start, "--bot", "monkey", "--seconds", 2
    prince(*words, "--record", tmp_path / "a.replay")
    ran = prince("whatif", tmp_path / "a.replay", "--set=arena.health=50", "--json")
    assert ran.json[0]["after"] == prince(*words, "--set=arena.health=50").json
    assert ran.err == ""


def test_live_edits_come_again_and_the_change_holds_over_them(rules, tmp_path):
    driver, script = Driver(rules, "village", 0), parse_script(STARE)
    list(driver.play(script, 30))
    driver.rules = Change(0, {"drained.reveal_s": 3, "drained.hits": 1}).applied_to(rules)
    list(driver.play(script, 360))
    write_replay(tmp_path / "edited.replay", driver.sealed())
    row = whatif(tmp_path / "edited.replay", "drained.reveal_s=0.7")
    assert row["why"].startswith("drained.reveal_s 3 to 0.7")
    assert (row["before"]["blows"], row["after"]["blows"]) == (0, 1)


def test_a_bad_file_in_a_folder_is_named_and_stops_no_other(stare, tmp_path):
    write(tmp_path / "broken.REPLAY", "not a replay")
    tuning = write(tmp_path / "slow.toml", "[drained]\nreveal_s = 1.5\n")
    ran = prince("whatif", tmp_path, "--tuning", tuning)
    assert ran.status == 1 and "broken.REPLAY" in ran.err
    assert "stare.replay: parts at" in ran.out
    assert ["blows", "3", "0"] in [line.split() for line in ran.out.splitlines()]


def test_a_released_replay_plays_as_recorded():
    replay = min(SAMPLES.rglob("*.replay"), key=lambda path: path.stat().st_size)
    ran = prince("whatif", replay, "--set", "camera.lag_s=1", "--json")
    assert (ran.json[0]["why"], ran.err) == (None, "")


def test_it_needs_a_change_and_a_replay(stare, tmp_path):
    (tmp_path / "empty").mkdir()
    assert "--set" in prince("whatif", stare[1]).err
    assert "no .replay" in prince("whatif", tmp_path / "empty", "--set", "drained.hits=2").err


def test_a_mods_tuning_is_a_change(stare, tmp_path):
    write(tmp_path / "mod" / "tuning.toml", "[drained]\nreveal_s = 1.5\n")
    ran = prince("whatif", stare[1], "--assets", tmp_path / "mod", "--json")
    assert ran.json[0]["why"].startswith("drained.reveal_s") and "only its tuning.toml" in ran.err


def test_a_death_that_comes_a_little_later_is_still_a_death(tmp_path):
    words = "sim", "arena", "--set=arena.health=20", "--record", tmp_path / "a.replay"
    assert prince(*words).json["outcome"] == "dead"
    row = whatif(tmp_path / "a.replay", "drained.rush_mps=2.3")
    assert row["after"]["outcome"] == "dead" and row["after"]["ticks"] > row["before"]["ticks"]
