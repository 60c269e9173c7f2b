"""A fault's words, as a window shows them."""

from pathlib import Path

import pytest

from prince.content.problems import Problem, name_first, named


def test_a_problem_for_a_window_has_its_folder_last():
    problem = Problem("/my mod/levels/a.tmj", "layer `a/b`", "it is empty", "fill it")
    assert problem.name_first == "a.tmj, layer `a/b`: it is empty; fill it (in /my mod/levels)"
    assert (
        Problem("a.tmj", "", "it is empty", "fill it").name_first == "a.tmj: it is empty; fill it"
    )
    assert named(Path("/my mod/tuning.toml")) == f"tuning.toml (in {Path('/my mod')})"


@pytest.mark.parametrize(
    ("notice", "told"),
    [
        ("/a b/x.save: is cut. /a b/y.save: is cut.", "x.save: is cut. y.save: is cut. (In /a b)"),
        ("the save: it needs a/b.", "the save: it needs a/b."),
        ("Nothing is saved in a/b.", "Nothing is saved in a/b."),
        ("", ""),
    ],
)
def test_a_notice_has_its_folder_last(notice, told):
    assert name_first(notice) == told
