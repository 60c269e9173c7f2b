"""Reading storms."""

import pytest

from prince.content.levels.storm import DebrisEvent, Storm
from prince.content.levels.storms_file import read_storms
from prince.content.problems import Report

GOOD = """[Gale]
wind = [[0, 5], [10, "19"]]
blows = "Right"
[[Gale.debris]]
at_s = 2
kind = "Crate"
mass_kg = 4
"""


def read(tmp_path, text):
    path, report = tmp_path / "storms.toml", Report()
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    return read_storms(path, report), [str(problem) for problem in report.errors]


def test_a_storm_as_people_write_it(tmp_path):
    storm = Storm(((0, 5), (10, 19)), way=1, debris=(DebrisEvent(2, "crate", mass_kg=4),))
    assert read(tmp_path, GOOD) == ({"gale": storm}, [])


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("[10, ", "[0, ", ("line 2", "in order")),
        ('"19"', "nan", ("line 2", "finite")),
        ("mass_kg", "mas_kg", ("line 7", "mass_kg")),
        ("at_s = 2", "", ("at_s", "missing")),
        ('"Right"', '"up"', ("line 3", "left")),
    ],
)
def test_a_fault_is_named_with_its_place_and_fix(tmp_path, old, new, words):
    _, (error,) = read(tmp_path, GOOD.replace(old, new))
    assert all(word in error for word in ("storms.toml", *words))
