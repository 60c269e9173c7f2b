"""examples/mill, the worked example of docs/levels.md, and the mistakes made in editing it."""

import json
import shutil

import pytest

from prince.cli.room_proofs import cross
from prince.content.cross_checks import loose_ends
from prince.content.load import read_content
from prince.content.mods.assets import shipped_root
from prince.content.problems import Report
from prince.sim.rules import rules_of
from tests.cli.command import prince

MILL = shipped_root() / "examples" / "mill"


def edit_map(mod, kind, name=None, /, **changes):
    """Change an object's fields or properties, or the map's own. With no changes, delete it."""
    path = mod / "levels" / "mill.tmj"
    tiled = json.loads(path.read_text())
    play = tiled["layers"][-1]["objects"]
    found = (one for one in play if one["type"] == kind and name in (None, one["name"]))
    target = tiled if kind == "map" else next(found)
    if not changes:
        play.remove(target)
    for key, value in changes.items():
        if key in target:
            target[key] = value
        else:
            others = [one for one in target.get("properties", []) if one["name"] != key]
            target["properties"] = [*others, {"name": key, "value": value}]
    path.write_text(json.dumps(tiled))


def edit_text(mod, name, old, new):
    path = mod / "levels" / name
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.fixture
def mod(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(MILL, tmp_path / "mill")


def test_its_map_checks_clean_by_its_path_alone():
    assert prince("check", MILL / "levels" / "mill.tmj") == (0, "No problems in 1 file.\n", "")


def test_its_quick_way_wakes_the_miller_and_its_slower_gentle_way_nobody():
    rules = rules_of(read_content(MILL, None, (), Report(), only_clips=()))
    room = rules.levels["mill"].room("weighing")
    quick, gentle = (cross(rules, "mill", room, quick=quick) for quick in (True, False))
    assert (quick[1:], gentle[1:]) == ((1, None), (0, None))
    assert quick.seconds < 0.7 * gentle.seconds
    night = [level.name for level in rules.levels_from("road")]
    assert night == ["road", "village", "mill", "undercroft", "castle"]


@pytest.mark.soak
def test_the_night_goes_from_the_village_through_the_mill_to_the_undercroft(tmp_path):
    trace = tmp_path / "night.jsonl"
    flags = ("--onward", "--bot", "reader", "--seconds", 200, "--trace", trace)
    assert prince("sim", "village", "--assets", MILL, *flags).status == 0
    events = [json.loads(line) for line in trace.read_text().splitlines()]
    assert [one["level"] for one in events if one["event"] == "level"][:2] == ["mill", "undercroft"]
    spawns = [(one["kind"], one["loop"]) for one in events if one["event"] == "spawn"]
    assert {("miller", None), ("worker", "tug")} <= set(spawns)


def test_the_manual_shows_its_files_as_they_are():
    page = (shipped_root() / "docs" / "levels.md").read_text(encoding="utf-8")
    assert (MILL / "levels" / "figures.toml").read_text() in page
    assert (MILL / "clips" / "mill.toml").read_text().split("\n\n")[0] in page


MAP_MISTAKES = [
    ("room", {"quick": "wait 2s"}, "room `weighing`", "a bare number of seconds, up to 60"),
    ("room", {"quick": "go barrow"}, "room `weighing`", "name a `mark` so"),
    ("room", {"view_width_m": 0.5}, "room `weighing`", "use 4 or more"),
    ("slot", {"name": "loft"}, "room `weighing`", "`loft` is the name of 2 objects"),
    ("slot", {"type": "guard"}, "guard `girl`", "set its Type to `slot`"),
    ("slot", {"kind": "still"}, "slot `girl`", "set its `kind` to `worker`"),
    ("slot", {"person": "Hodge the miller"}, "slot `girl`", "write the id, `hodge`"),
    ("exit", {}, "room `weighing`", "add an `exit`"),
    ("mark", {"type": "portcullis"}, "portcullis `under_loft`", "no plate opens it"),
    ("map", {"after": "mill"}, "", "name the level that comes before it"),
    ("map", {"after": "castle"}, "", "which has no exit"),
    ("map", {"after": "vilage"}, "", "did you mean `village`?"),
    ("map", {"dark": False}, "", "`dark` = true"),
]
TEXT_MISTAKES = [
    ("figures.toml", "like", "behaviour", "figures.toml, line 2", 'write `like = "porter"`'),
    ("figures.toml", '"porter"', '"big"\n[big]', "figures.toml, line 2", "move [big] above it"),
    ("figures.toml", "speed = 0.8", 'sounds = "hevy"', "slot `miller`", "hevy_step_down.wav"),
    ("people.toml", '"mill"', '"mil"', "people.toml, line 4", "did you mean `mill`?"),
    ("people.toml", 'build = "plain"', 'writes = "forg"', "people.toml, line 11", "`forge`?"),
]


def complaints(mod):
    report = Report()
    content = read_content(mod, None, (), report, only_clips=())
    level = content.levels.get("mill")
    loose = loose_ends(content.level_files["mill"], level, content) if level else []
    return [str(problem) for problem in (*report.errors, *report.warnings, *loose)]


def test_the_shipped_levels_have_no_loose_ends(content):
    for name, level in content.levels.items():
        assert loose_ends(content.level_files[name], level, content) == []


@pytest.mark.parametrize(("kind", "changes", "place", "words"), MAP_MISTAKES)
def test_a_mistake_in_the_map_gets_its_place_and_fix(mod, kind, changes, place, words):
    edit_map(mod, kind, **changes)
    (told,) = complaints(mod)
    assert f"mill.tmj{place and ', '}{place}" in told
    assert words in told


@pytest.mark.parametrize(("file", "old", "new", "place", "words"), TEXT_MISTAKES)
def test_a_mistake_in_a_table_gets_its_place_and_fix(mod, file, old, new, place, words):
    edit_text(mod, file, old, new)
    assert any(place in told and words in told for told in complaints(mod))


def test_check_names_the_object_that_asks_for_a_clip_and_how_to_watch_a_failed_way(mod):
    edit_map(mod, "slot", loop="tugg")
    edit_map(mod, "plate", needs=4)
    told = prince("check", "mill/levels/mill.tmj", "--assets", "mill").err
    assert "slot `girl` (object 11): its `loop` draws the clip `drained_tugg`" in told
    assert "`prince play mill --assets mill --room weighing --bot brute`" in told


def test_a_cart_placed_in_a_wall_is_told_how_far_to_move(mod):
    edit_map(mod, "cart", x=80)
    told = prince("sim", "mill", "--assets", "mill", "--seconds", 0).err
    assert "cart `barrow` (object 13): it stands in the wall at x = 0.5 m; move it 0.40 m" in told


def test_playing_its_map_by_path_says_that_the_rest_of_the_mod_is_left_out(mod):
    ran = prince("sim", "mill/levels/mill.tmj", "--seconds", 0)
    assert (ran.status, "add `--assets mill`" in ran.err) == (1, True)
    assert prince("sim", "mill/levels/mill.tmj", "--seconds", 0, "--assets", "mill").err == ""
