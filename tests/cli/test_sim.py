import json
import subprocess
import sys

from tests.cli.command import prince
from tests.content.files import play, point, tiled, write


def test_with_no_player_he_stands_until_the_time_is_up():
    ending = prince("sim", "village", "--seconds", 2).json
    assert ending.pop("hash")
    assert ending == {
        "level": "village",
        "seed": 0,
        "ticks": 120,
        "outcome": "timeout",
    } | dict.fromkeys(["fights", "blows", "deaths", "known", "damage", "wave", "score"], 0)


def test_a_trace_tells_a_whole_run_in_order(tmp_path):
    trace = tmp_path / "run.jsonl"
    ending = prince("sim", "Village", "--bot", "reader", "--seed", 3, "--trace", trace).json
    events = [json.loads(line) for line in trace.read_text().splitlines()]
    assert ending["outcome"] == "finished"
    assert {"spawn", "door"} <= {event["event"] for event in events if event["t"] == 0}
    assert events[-1] == {"t": ending["ticks"] / 60, "event": "finish", "id": "prince"}
    assert [event["t"] for event in events] == sorted(event["t"] for event in events)


def test_another_process_gives_the_same_hash_without_pygame_or_numpy():
    words = ["sim", "village", "--bot", "monkey", "--seed", "7", "--seconds", "10"]
    command = [sys.executable, "-X", "importtime", "main.py", *words]
    ran = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert json.loads(ran.stdout) == prince(*words).json
    assert "msgspec" in imported
    assert imported.isdisjoint({"pygame", "numpy"})


def test_a_script_plays_a_map_given_as_a_file(tmp_path):
    yard = write(tmp_path / "yard.tmj", tiled(play(point("exit", 900))))
    script = write(tmp_path / "go.txt", "0 +right")
    slow, quick = (
        prince(
            "sim",
            yard,
            "--script",
            script,
            "--set=prince.sprint_mps=0",
            f"--set=prince.run_mps={mps}",
        ).json
        for mps in (2, 8)
    )
    assert (quick["level"], quick["outcome"]) == ("yard", "finished")
    assert quick["ticks"] < slow["ticks"] / 3


def test_a_trace_never_overwrites_the_script(tmp_path):
    script = write(tmp_path / "go.txt", "0 +right")
    assert prince("sim", "village", "--script", script, "--trace", script).status == 2
    assert script.read_text() == "0 +right"


def test_a_broken_guarantee_is_only_a_warning():
    ran = prince("sim", "village", "--seconds", 0, "--set", "torch.reach_m=12")
    assert ran.json["ticks"] == 0
    assert ran.err.startswith("warning: ")
