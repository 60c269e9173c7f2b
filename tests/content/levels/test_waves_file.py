"""Reading modes and relics, and how a map names its mode."""

import json

import pytest
from msgspec import structs

from prince.content.levels.level_file import load_level
from prince.content.levels.mode import PLAIN_MODE, Group, Mode, Newcomer, Relic, WavePlan
from prince.content.levels.waves_file import missing_mode, read_modes, read_relics
from prince.content.load import load_content
from prince.content.problems import Report
from prince.content.tuning_layer import TuningLayer
from prince.sim.events import Wave
from prince.sim.rules import rules_of
from tests.scenario import Scenario

GOOD = """[Siege]
waves = "Standing"
oil = "yes"
newcomers = [{ who = "Guard", first_wave = 2, every = "3" }]
times = { arena.heal = 0.5 }
[[Siege.wave]]
number = 2
groups = [{ at = "Gate", who = "frail" }]
[Siege.wave.set]
"vigil.burn_rate" = 2
"""
RELIC = '[Boots]\nname = "Boots"\nline = "Fast, but loud."\nplus.prince.run_mps = 1\n'


def read(tmp_path, reader, text, *more):
    path, report = tmp_path / "some.toml", Report()
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    return reader(path, report, *more), [str(problem) for problem in report.errors]


def test_a_mode_and_a_relic_as_people_write_them(tmp_path, content):
    plan = WavePlan(2, "", (Group("gate", ("frail",)),), TuningLayer({"vigil.burn_rate": 2}))
    mode = Mode("siege", waves="standing", oil=True, newcomers=(Newcomer("guard", 2, 3),))
    mode = structs.replace(mode, plans=(plan,), layer=TuningLayer(times={"arena.heal": 0.5}))
    assert read(tmp_path, read_modes, GOOD, content.kinds) == ({"siege": mode}, [])
    relic = Relic("Boots", "Fast, but loud.", TuningLayer(plus={"prince.run_mps": 1}))
    assert read(tmp_path, read_relics, RELIC) == ({"boots": relic}, [])


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("Guard", "gaurd", ("line 4", "did you mean `guard`")),
        ("Guard", "mourner", ("line 4", "sword")),
        ("arena.heal", "arena.hael", ("line 5", "arena.heal")),
        ("= 0.5", "= -1", ("line 5", "out of range")),
        ('rate" = 2', 'rate" = 99', ("out of range",)),
        ('"frail"', "[]", ("line 8", "0 figures")),
        ("number = 2", "", ("number", "missing")),
        ("oil =", "oyl =", ("line 3", "`oil`")),
        ('"Standing"', '"arriving"', ("for waves that stand",)),
        ("[[Siege.wave]]", "[[Siege.wave]]\nnumber = 2\n[[Siege.wave]]", ("twice",)),
    ],
)
def test_a_fault_is_named_with_its_place_and_fix(tmp_path, content, old, new, words):
    _, (error,) = read(tmp_path, read_modes, GOOD.replace(old, new), content.kinds)
    assert all(word in error for word in ("some.toml", *words)), error


def test_a_relic_needs_its_line(tmp_path):
    _, (error,) = read(tmp_path, read_relics, RELIC.replace('"Fast, but loud."', '""'))
    assert "`line` is missing" in error


def test_the_yard_is_the_mode_that_released_replays_fall_back_on(content):
    assert structs.replace(content.modes["yard"], title="", line="") == PLAIN_MODE


@pytest.mark.parametrize(
    ("value", "name"), [(True, "yard"), ("Yes", "yard"), (False, ""), (" Vigil", "vigil")]
)
def test_a_map_names_its_mode_or_says_yes(tmp_path, content, value, name):
    tiled = json.loads(content.level_files["vigil"].read_text(encoding="utf-8"))
    next(one for one in tiled["properties"] if one["name"] == "waves")["value"] = value
    (path := tmp_path / "mine.tmj").write_text(json.dumps(tiled))
    assert load_level(path).waves == name


def test_a_missing_mode_or_mark_is_named(content):
    path, level = content.level_files["vigil"], content.levels["vigil"]
    (problem,) = missing_mode(path, structs.replace(level, waves="vigl"), content.modes)
    assert "did you mean `vigil`" in str(problem)
    (problem,) = missing_mode(path, structs.replace(level, marks=level.marks[1:]), content.modes)
    assert "the mark `first`" in str(problem)


def test_a_mod_overrides_one_wave_of_the_yard_with_no_map(tmp_path, rules):
    (tmp_path / "levels").mkdir()
    waves = "[yard]\n[[yard.wave]]\nnumber = 3\nset = { arena.wave_base = 0 }\n"
    (tmp_path / "levels" / "waves.toml").write_text(waves)
    modded = rules_of(load_content(tmp_path, only_clips=()))
    sizes = [
        Scenario.shipped(modded, "arena", wave=n).wait(2).told(Wave)[0].size for n in (2, 3, 4)
    ]
    assert sizes == [8, 6, 12]
    assert not modded.has_files_of(rules)
