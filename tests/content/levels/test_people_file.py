"""people.toml, and what maps and pages say of people."""

import json
import re
from pathlib import Path

import pytest

from prince.content.levels.people_file import read_people
from prince.content.levels.person import Person
from tests.cli.command import prince
from tests.content.files import complaint, play, point, strictly, tiled, write
from tests.stored import opened

DOCS = Path(__file__).parents[3] / "docs"
AUD = '[Miller]\nname = "Aud"\nline = """The wind\n  waits."""\nlevel = "Lane"\nbuild = "Scarf"\n'


def test_a_person_is_read_as_people_type_one(tmp_path):
    people = strictly(read_people, write(tmp_path / "a.toml", AUD + 'dyes = { Coat = "#FF8000" }'))
    dyes = {"coat": (255, 128, 0)}
    assert people == {"miller": Person("Aud", "The wind waits.", "lane", build="scarf", dyes=dyes)}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (AUD.replace("Scarf", "scraf"), "line 6, [miller]: `build` cannot be `scraf`"),
        (AUD + 'dyes = { coat = "blue" }', "#RRGGBB"),
        (AUD + 'dyes = { caot = "#000000" }', "unknown dye `caot`; did you mean `coat`?"),
        (AUD.replace('name = "Aud"', ""), "`name` is missing"),
    ],
)
def test_a_fault_is_named_with_its_place(tmp_path, text, words):
    assert words in complaint(strictly, read_people, write(tmp_path / "a.toml", text))


def test_the_manuals_person_is_met_in_a_mods_level_and_nobody_else_is_in_its_replay(tmp_path):
    example = re.search(r"```toml\n(\[miller\].*?)```", (DOCS / "levels.md").read_text(), re.S)[1]
    write(tmp_path / "m/levels/people.toml", example)
    write(tmp_path / "m/levels/lane.tmj", tiled(play(point("slot", 800), point("exit", 1500))))
    trace, replay = tmp_path / "t.jsonl", tmp_path / "a.replay"
    flags = "--assets", tmp_path / "m", "--bot", "gentle", "--trace", trace, "--record", replay
    assert prince("sim", "lane", *flags).json["known"] == 1
    assert '"name": "Aud"' in trace.read_text()
    assert list(opened(replay)[1]["rules"]["people"]) == ["stranger", "miller"]


def test_check_names_a_slots_person_who_is_not_there(tmp_path):
    path = write(tmp_path / "lane.tmj", tiled(play(point("slot", 800, person="hobb"))))
    ran = prince("check", path)
    assert (ran.status, "no `hobb` in levels/people.toml; did you mean `hob`?" in ran.err) == (
        1,
        True,
    )


def test_the_manuals_script_still_fells_its_figure(tmp_path):
    script = re.search(r"```\n(0 +\+right.*?)```", (DOCS / "commands.md").read_text(), re.S)[1]
    trace = tmp_path / "stare.jsonl"
    flags = "--script", write(tmp_path / "stare.txt", script), "--seconds", 7, "--trace", trace
    ending = prince("sim", "village", *flags).json
    states = [json.loads(line).get("to") for line in trace.read_text().splitlines()]
    assert (ending["blows"], ending["deaths"], states.count("downed")) == (3, 0, 1)
