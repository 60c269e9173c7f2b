"""Files made by the release at d7e57b9, which every later version must open whole.

Never rewrite a sample. A new release gets a folder beside this one.
"""

import json
import shutil
from collections import defaultdict

import pytest

from prince.sim.snapshot import restore
from prince.store import migrations
from prince.store.replays import read_replay
from prince.store.saves import Saves, read_save
from tests.cli.command import prince
from tests.stored import RELEASED

EXPECTED = json.loads((RELEASED / "expected.json").read_text())
REPLAYS = [name for name in EXPECTED if name.endswith(".replay")]
SAVES = [name for name in EXPECTED if name.endswith(".save")]
# expected.json gives a save's pages as they are once its night has been played to the end.
PAGES = ("pages_held", "pages_read")
HELD_AND_READ = {
    "gale.save": ([], []),
    "two-pages.save": (["bakehouse", "forge"], ["bakehouse", "forge"]),
    "undercroft.save": ([], ["bakehouse", "forge", "well_house", "gatehouse"]),
}


def events_of(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def missing_events(wanted, found):
    """Those that were not given at the same time. New events and fields may stand beside them."""
    by_time = defaultdict(list)
    for event in found:
        by_time[event["t"]].append(event)
    missing = []
    for event in wanted:
        match = next((one for one in by_time[event["t"]] if one | event == one), None)
        if match:
            by_time[event["t"]].remove(match)
        else:
            missing.append(event)
    return missing


def replay_faults(name, tmp_path):
    trace = tmp_path / "trace.jsonl"
    ran = prince("replay", RELEASED / name, "--verify", "--trace", trace)
    if ran.status:
        return [ran.err]
    wrong = [key for key, value in EXPECTED[name].items() if ran.json[key] != value]
    wanted = events_of((RELEASED / name).with_suffix(".jsonl"))
    return wrong + missing_events(wanted, events_of(trace))


@pytest.mark.parametrize("name", REPLAYS)
def test_a_replay_verifies_and_gives_every_event_at_its_time(name, tmp_path):
    assert replay_faults(name, tmp_path) == []


def test_an_event_that_moves_or_changes_is_missed():
    wanted = events_of(RELEASED / "blinks.jsonl")
    *same, last = wanted
    assert missing_events(wanted, [*same, last | {"new": 1}]) == []
    assert missing_events(wanted, [*same, last | {"t": last["t"] + 1 / 60}]) == [last]
    assert missing_events(wanted, [*same, last | {"event": "other"}]) == [last]


@pytest.mark.parametrize(
    ("version", "left_out"),
    [
        (version, edit)
        for version, edits in migrations.GAME.items()
        for edit in edits
        if edit.path != "save.score_flags"
    ],
    ids=lambda value: getattr(value, "path", None),
)
def test_released_files_fail_with_any_one_edit_left_out(version, left_out, tmp_path, monkeypatch):
    edits = [edit for edit in migrations.GAME[version] if edit is not left_out]
    monkeypatch.setitem(migrations.GAME, version, edits)
    refused = prince("info", RELEASED / "two-pages.save").status == 1
    replay = "arena-monkey.replay" if "arena" in left_out.path else "blinks.replay"
    assert refused or replay_faults(replay, tmp_path)


@pytest.mark.parametrize("name", SAVES)
def test_a_released_save_is_scored_under_the_earlier_rules_however_often_it_is_saved(
    name, tmp_path
):
    save, saves = read_save(RELEASED / name), Saves(tmp_path)
    saves.write(save)
    assert save.score_flags == saves.find().save.score_flags == ("earlier rules",)


@pytest.mark.parametrize("name", SAVES)
def test_a_save_opens_with_its_values(name):
    about, expected = prince("info", RELEASED / name).json, EXPECTED[name]
    for key in expected.keys() - PAGES:
        assert about[key] == expected[key], key
    held, read = HELD_AND_READ[name]
    assert about["pages_held"] == held
    assert about["pages_read"] == {house: expected["pages_read"][house] for house in read}


@pytest.mark.parametrize(
    ("name", "seconds", "end"),
    [
        ("undercroft.save", 90, ("castle", "timeout")),
        ("two-pages.save", 120, ("undercroft", "timeout")),
        pytest.param("undercroft.save", 1800, ("castle", "finished"), marks=pytest.mark.soak),
        pytest.param("gale.save", 1800, ("castle", "finished"), marks=pytest.mark.soak),
        pytest.param("two-pages.save", 1800, ("castle", "finished"), marks=pytest.mark.soak),
    ],
)
def test_a_save_plays_on_through_the_night_and_is_left_as_it_is(name, seconds, end, tmp_path):
    save, replay = shutil.copy(RELEASED / name, tmp_path), tmp_path / "rest.replay"
    ran = prince("sim", "--save", save, "--bot", "reader", "--record", replay, "--seconds", seconds)
    assert (ran.json["fights"], ran.err) == (4, "")
    assert (tmp_path / name).read_bytes() == (RELEASED / name).read_bytes()
    last = restore(read_replay(replay).snapshots[ran.json["ticks"]])
    assert (last.world.level, ran.json["outcome"]) == end
    assert [last.world.prince.pages, last.account.pages_read] == [EXPECTED[name][k] for k in PAGES]
    assert prince("replay", replay, "--verify").json == ran.json


def test_the_mod_passes_its_check_and_its_level_can_be_finished():
    mod = RELEASED / "mod.zip"
    assert prince("check", "--assets", mod).status == 0
    assert prince("sim", "reach", "--assets", mod, "--bot", "reader").json["outcome"] == "finished"


def test_every_released_tunable_loads_at_its_value():
    released = json.loads((RELEASED / "tuning.json").read_text())
    loaded = prince("tuning", "--json", "--tuning", RELEASED / "tuning.json").json
    assert {key: loaded.get(key) for key in released} == released


def test_every_released_clip_is_still_there_for_a_mod_to_replace(tmp_path, content):
    names = (RELEASED / "clips.txt").read_text().split()
    assert set(names) <= content.clips.keys()
    (tmp_path / "clips").mkdir()
    (tmp_path / "sprites").mkdir()
    shutil.copy(content.clips["blast_glow"].image, tmp_path / "sprites" / "mine.png")
    tables = (f'[{name}]\nsheet = "mine.png"\n' for name in names)
    (tmp_path / "clips" / "mine.toml").write_text("".join(tables))
    listed = prince("clips", "--json", "--assets", tmp_path).json
    assert {name: listed[name]["frames"] for name in names} == dict.fromkeys(names, 1)
