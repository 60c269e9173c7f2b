"""``prince sweep``."""

import csv
import json
from statistics import median

import pytest
from PIL import Image

from tests.cli.command import prince
from tests.content.files import write

STARE = "0 +right\n1.2 -right +torch\n{} -torch\n"
ARENA = ("sweep", "arena", "--bot", "fighter", "--skill", "novice")


def stare(tmp_path, until_s, *words):
    script = write(tmp_path / "stare.txt", STARE.format(until_s))
    return prince("sweep", "village", "--script", script, "--seconds", 3, "--seeds", 1, *words)


def test_its_medians_are_those_of_sim_on_the_same_seeds(tmp_path):
    flags = *ARENA[1:], "--seconds", 12
    rows = prince(
        "sweep",
        *flags,
        "--seed",
        4,
        "--seeds",
        3,
        "--json",
        "--vary",
        "breed.plain_health=30:60:30",
    )
    assert [row["set"] for row in rows.json] == [{"breed.plain_health": n} for n in (30, 60)]
    runs = [
        prince("sim", *flags, "--seed", seed, "--set", "breed.plain_health=60").json
        for seed in (4, 5, 6)
    ]
    for figure in ("ticks", "blows", "damage", "score", "wave"):
        assert rows.json[1]["median"][figure] == median(run[figure] for run in runs)
    assert rows.json[0]["median"]["blows"] != rows.json[1]["median"]["blows"]


@pytest.mark.parametrize(
    ("span", "wanted"),
    [
        ("0.1:0.3:0.1", [0.1, 0.2, 0.3]),
        (" 0.3 : 0.1 : 0.1 ", [0.3, 0.2, 0.1]),
        ("0.3:0.1:−0.1", [0.3, 0.2, 0.1]),
        ("0.5:0.5:0", [0.5]),
        ("0.5:1:0.3", [0.5, 0.8]),
    ],
)
def test_a_range_includes_its_end_and_runs_either_way(span, wanted):
    words = "sweep", "stare", "--seconds", 0, "--seeds", 1, "--json"
    rows = prince(*words, "--vary", f"Camera.Lag_S={span}").json
    assert [row["set"] for row in rows] == [{"camera.lag_s": value} for value in wanted]


def test_two_ranges_give_every_combination_in_several_processes():
    varied = "--vary", "drained.hits=1:2:1", "--vary", "prince.run_mps=3:4:1"
    rows = prince("sweep", "stare", "--seconds", 0.1, "--seeds", 2, "--json", *varied).json
    assert [tuple(row["set"].values()) for row in rows] == [(1, 3), (1, 4), (2, 3), (2, 4)]
    assert {row["runs"] for row in rows} == {2}


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--vary", "drained.reveal_s=0,5:0,9:0,1"], "KEY=FROM:TO:STEP"),
        (["--vary", "drained.reveal_s=0.5:0.9"], "KEY=FROM:TO:STEP"),
        (["--vary", "drained.reveal_s=nan:1:1"], "KEY=FROM:TO:STEP"),
        (["--vary", "drained.reveal_s=0.5:0.9:0"], "larger STEP"),
        (["--vary", "drained.reveal_s=0.5:1e99:1"], "larger STEP"),
        (["--vary", "drained.reveal=1:2:1"], "drained.reveal_s"),
        (["--vary", "drained.reveal_s=1:9:1"], "--vary"),
        (["--vary", "drained.hits=1:2:0.5"], "whole"),
        (["--vary", "drained.hits=1:2:1", "--set", "drained.hits=4"], "give it once"),
        (["--vary", "drained.hits=1:2:1", "--compare", "a.toml"], "one of them"),
        (["--seeds", "200000"], "100,000 runs"),
        (["--last-wave", "1"], "arena"),
        (["--plot", "chart.svg"], ".png"),
    ],
)
def test_what_cannot_be_swept_is_refused_with_the_fix(words, said):
    ran = prince("sweep", "stare", *words)
    assert (ran.status, ran.out) == (2, "") and said in ran.err


def test_a_glance_is_timed_and_a_stare_is_no_glance(tmp_path):
    glance, stared = (
        stare(tmp_path, until_s, "--json").json[0]["median"] for until_s in (1.7, 2.5)
    )
    assert (glance["glances"], glance["fights"]) == (1, 0)
    assert glance["glance_s"] == pytest.approx(0.5, abs=0.05)
    assert (stared["glances"], stared["fights"], stared["accidents"]) == (0, 1, 0)


def test_only_a_slow_hand_wakes_by_accident():
    words = "sweep", "village", "--bot", "gentle", "--seconds", 8, "--seeds", 1, "--json"
    quick, slow = (
        prince(*words, "--set", "drained.reveal_s=0.4", *skill).json[0]["median"]["accidents"]
        for skill in ((), ("--skill", "novice"))
    )
    assert quick == 0 < slow


def test_the_waves_add_up_to_the_run_and_it_stops_at_the_last(tmp_path):
    easy = "--set", "arena.wave_base=0", "--set", "breed.plain_health=30"
    (row,) = prince(*ARENA, *easy, "--seeds", 1, "--last-wave", 2, "--json").json
    assert (row["outcomes"], list(row["parts"])) == ({"cleared": 1}, ["wave 1", "wave 2"])
    for figure in ("blows", "damage", "score"):
        assert sum(one["median"][figure] for one in row["parts"].values()) == row["median"][figure]


def test_each_room_has_its_own_figures():
    words = "sweep", "undercroft", "--bot", "brute", "--room", "cistern", "--seeds", 1, "--json"
    (alone,) = prince(*words).json
    (onward,) = prince(*words, "--onward", "--seconds", alone["median"]["seconds"] + 1).json
    assert list(alone["parts"]) == ["room cistern"]
    assert alone["parts"]["room cistern"]["median"]["fights"] == alone["median"]["fights"] > 0
    assert [(name, one["passed"]) for name, one in onward["parts"].items()] == [
        ("room cistern", 1),
        ("room kiln", 0),
    ]


def test_files_are_compared_in_a_table_a_csv_and_a_plot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "=$lów$.toml", "[drained]\nreveal_s = 2\n")
    outputs = "--csv", "t.csv", "--plot", "p.png", "--record", "runs", "--trace", "runs"
    for _ in range(2):  # the second time, over the outputs of the first
        ran = stare(tmp_path, 2.5, "--control", "--compare", "=$lów$.toml", *outputs)
        assert ran.status == 0, ran.err
    assert [line.split()[0] for line in ran.out.splitlines()[1:3]] == ["unchanged", "=$lów$.toml"]
    with (tmp_path / "t.csv").open(encoding="utf-8-sig", newline="") as file:
        lines = [(one["variant"], float(one["fights_median"])) for one in csv.DictReader(file)]
    assert lines == [("unchanged", 1), ("'=$lów$.toml", 0)]
    assert Image.open("p.png").width > 1000
    assert prince("replay", "runs/row1-seed0.replay", "--verify").json["fights"] == 1
    assert json.loads((tmp_path / "runs/row2-seed0.jsonl").read_text().splitlines()[0])["t"] == 0


@pytest.mark.parametrize(
    ("flag", "name"), [("--csv", "a.toml"), ("--csv", "mine.csv"), ("--plot", "art.png")]
)
def test_no_output_replaces_an_input_or_a_file_of_another_kind(tmp_path, flag, name):
    write(tmp_path / "a.toml", "# nothing\n")
    write(tmp_path / "mine.csv", "name,score\n")
    Image.new("RGB", (4, 4)).save(tmp_path / "art.png")
    before = (tmp_path / name).read_bytes()
    ran = prince("sweep", "stare", "--compare", tmp_path / "a.toml", flag, tmp_path / name)
    assert ran.status == 2 and (tmp_path / name).read_bytes() == before


def test_every_bad_file_is_named_at_once(tmp_path):
    write(tmp_path / "a.toml", "[drained]\nreveal = 1\n")
    ran = prince("sweep", "stare", "--compare", tmp_path / "a.toml", tmp_path / "gone.toml")
    assert ran.status == 1 and "reveal_s" in ran.err and "gone.toml" in ran.err


def test_it_says_when_a_range_stops_short_or_a_folder_holds_older_runs(tmp_path):
    write(tmp_path / "row9-seed0.replay", "older")
    words = "sweep", "stare", "--seconds", 0, "--seeds", 1, "--record", tmp_path
    said = prince(*words, "--vary", "arena.touch_damage=10:25:10").err
    assert "stops at 20" in said and "earlier sweep" in said
