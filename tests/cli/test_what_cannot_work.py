"""No check passes in silence what cannot work, and no flag is ignored in silence."""

import argparse
import re
import shlex
from pathlib import Path

import pytest
from msgspec import structs

from prince.audio.own_sounds import is_played
from prince.cli import room_proofs
from prince.cli.check import texts
from prince.content.cross_checks import loose_ends
from prince.content.levels.level_file import load_level
from prince.content.mods.assets import asset_roots
from prince.content.mods.strays import strays
from prince.sim.tuning_checks import conflicts
from prince.tuning import Tuning, retuned
from tests.cli.command import prince
from tests.content.files import layer, line, play, png, point, tiled, write, zipped

REPLAY = Path(__file__).parents[1] / "store/samples/d7e57b9/blinks.replay"


@pytest.mark.parametrize(
    ("key", "broken", "sound", "harmless"),
    [
        ("windlass.grip_n", 23, 24.5, False),
        ("windlass.first_load", 13, 12, False),
        ("windlass.reach_m", 0.5, 0.7, False),
        ("sword.miss_s", 0.1, 0.2, False),
        ("sword.reach_m", 0.7, 0.8, False),
        ("prince.half_width_m", 0.5, 0.3, False),
        ("drained.reveal_s", 0.3, 0.4, True),
        ("drained.touch_m", 1.4, 1.3, True),
    ],
)
def test_values_that_break_a_rule_together_are_named(key, broken, sound, harmless):
    base = retuned(Tuning(), {"cart.use_m": 0.4})
    (problem,) = conflicts(retuned(base, {key: broken}))
    assert f"{key} = {broken}" in problem.place and problem.harmless == harmless
    assert conflicts(retuned(base, {key: sound})) == []


def test_check_fails_on_such_values_and_warns_of_debris_that_is_misspelt(tmp_path):
    storm = '[a]\nwind = [[0, 5]]\ndebris = [{ at_s = 1, kind = "crat" }]'
    ran = prince("check", write(tmp_path / "storms.toml", storm), "--set", "sword.miss_s=0.1")
    assert ran.status == 1
    assert "no blow can land" in ran.err and "did you mean `crate`?" in ran.err


def test_a_level_with_no_ways_is_played_under_changed_tuning(tmp_path, content, monkeypatch):
    monkeypatch.setattr(room_proofs, "LONGEST_LEVEL_S", 10)
    path = write(tmp_path / "lane.tmj", tiled(play(point("exit", 1900))))
    args = argparse.Namespace(assets=None, tuning=None, set=[])
    lane = {"levels": {"lane": load_level(path)}, "level_files": {"lane": path}}
    for speed, said in ((3, []), (0.5, ["the reader cannot finish it, with prince.run_mps = 0.5"])):
        tuning = retuned(Tuning(), {"prince.run_mps": speed, "prince.sprint_mps": 0})
        tuned = structs.replace(content, tuning=tuning, **lane)
        found = room_proofs.spoilt_by_tuning(tuned, ["lane"], args)
        assert [one.cause.rpartition(",")[0] for one in found] == said


def test_a_suggested_command_works_as_it_is_pasted(tmp_path):
    room = point("room", 0, 500, gentle="go far") | {"name": "hall", "width": 2000, "height": 600}
    things = room, point("mark", 1500) | {"name": "far"}, line("wall", (900, 1000), (900, 0))
    lane = write(tmp_path / "Ann's mod/levels/lane.tmj", tiled(play(*things, point("exit", 1900))))
    tuning = write(tmp_path / "my tuning.toml", "prince.run_mps = 3")
    flags = "--assets", lane.parents[1], "--tuning", tuning, "--set", "drained.hits = 2"
    (command,) = re.findall("watch it with `(.*)`", prince("check", lane, *flags).err)
    _, _, *words = shlex.split(command)
    assert words[: 1 + len(flags)] == ["lane", *map(str, flags)]
    assert prince("sim", *words, "--seconds", 0).json["level"] == "lane"


def test_each_misplaced_file_is_named_with_where_it_belongs(tmp_path):
    level = tiled(play())
    files = {
        "lane.tmx": ("<map/>", "move it to levels/lane.tmx"),
        "levels/ch1/mill.json": (level, "move it to levels/mill.tmj"),
        "old/yard.tmx": ("<map/>", "levels/yard.tmj is read in its place, so keep one of them"),
        "levels/my.toml": ('[a]\ntitle = "A"', "move it to levels/pages.toml"),
        "tuning.toml.txt": ("drained.hits = 2", "put what it holds into tuning.toml"),
        "clips/props/a.toml": ('[a]\nsheet = "a.png"', "move it to clips/a.toml"),
        "sounds/fx/gate.ogg": ("", "move it to sounds/gate.ogg"),
        "sounds/gate.m4a": ("", "export it as WAV, OGG, MP3 or FLAC, into sounds/"),
    }
    quiet = {"levels/yard.tmj": level, "tuning.toml": "", "notes.txt": "a", "art/a.png": png(1, 1)}
    quiet |= {"env/pyvenv.cfg": "", "env/a.toml": "", ".git/b.tmj": "", "memo.wav": ""}
    for name, data in (quiet | {name: data for name, (data, _) in files.items()}).items():
        write(tmp_path / name, data)
    found = {one.file: one.fix for one in strays(asset_roots(tmp_path), is_played, lambda *_: True)}
    assert found == {str(tmp_path / name): fix for name, (_, fix) in files.items()}


def test_a_night_that_cannot_end_or_go_on_is_named(tmp_path, content):
    def said(name):
        return " ".join(one.cause for one in loose_ends(paths[name], levels[name], night))

    out = point("exit", 1900)
    maps = {"a": ([out], "b"), "b": ([out], "a"), "c": ([], "a")}
    paths = {
        name: write(tmp_path / f"{name}.tmj", tiled(play(*things), next=onward))
        for name, (things, onward) in maps.items()
    }
    levels = {name: load_level(path) for name, path in paths.items()}
    night = structs.replace(content, levels=levels, level_files=paths)
    assert "leads back to it (a, b, a)" in said("a")
    assert said("c") == "it has a `next` and no exit, so it leads nowhere"


def test_a_letter_with_no_glyph_and_a_misspelt_button_are_named(tmp_path, content):
    lesson = point("lesson", 500, text="Κράτα {troch}, затем {sword} 🔥")
    path = write(tmp_path / "a.tmj", tiled(play(lesson), title="Деревня 村"))
    said = sorted(map(str, texts.of_level(path, load_level(path))))
    for words, line_said in zip(("U+1F525 fire", "`{torch}`?", "U+6751"), said, strict=True):
        assert words in line_said and line_said.count("U+") <= 1
    house = structs.replace(content.houses["forge"], title="炉")
    (found,) = texts.of_tables(structs.replace(content, houses={"forge": house}))
    assert (found.file, found.place) == ("levels/pages.toml", "[forge]")


def test_pack_fails_as_check_does(tmp_path):
    write(tmp_path / "m/levels/a.tmj", tiled(layer("a", point("prop", 0, clip="anvil_2")), play()))
    ran = prince("pack", tmp_path / "m")
    assert (ran.status, "`anvil_2`, which is missing" in ran.err) == (1, True)
    assert not (tmp_path / "m.zip").exists()


def test_a_wrapped_zip_is_searched_for_its_mod(tmp_path):
    entries = {"README.txt": "a", "v2/mod/tuning.toml": "drained.hits = 7"}
    packed = write(tmp_path / "a.zip", zipped(entries))
    assert prince("tuning", "--json", "--assets", packed).json["drained.hits"] == 7


@pytest.mark.parametrize(
    ("words", "flag"),
    [
        (("replay", REPLAY, "--verify"), ("--size", "640x360")),
        (("clips", "--json", REPLAY), ("--set", "drained.hits=2")),
        (("check", REPLAY), ("--skill", "novice")),
        (("shot", "--replay", REPLAY, "-o", "a.txt"), ("--set", "drained.hits=2")),
        (("shot", "stare", "-o", "a.txt"), ("--every", "2")),
    ],
)
def test_a_flag_that_changes_nothing_says_why(words, flag):
    assert f"warning: {flag[0]} changes nothing, since" in prince(*words, *flag).err
