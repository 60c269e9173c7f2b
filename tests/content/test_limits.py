"""A text file that would be slow to parse is refused without being parsed."""

import json
import tomllib

import pytest

from prince.content.decode import parse_toml, read_json
from tests.content.files import complaint, write


@pytest.mark.parametrize(
    ("piece", "times", "said"),
    [
        ("#\n", 200_001, "200,000 lines"),
        ("1,", 50_001, "50,000 keys and values"),
        (" ", 1_000_001, "1,000,000 characters"),
        ("[", 33, "nested too deeply"),
    ],
)
def test_bulky_toml(tmp_path, monkeypatch, piece, times, said):
    monkeypatch.delattr(tomllib, "loads")
    assert said in complaint(parse_toml, tmp_path / "a.toml", piece * times)


def test_comments_may_fill_the_8_mb(tmp_path):
    assert parse_toml(tmp_path / "a.toml", f"# {'a, b. ' * 160}\n" * 8000 + "a = 1") == {"a": 1}


def test_bulky_json(tmp_path, monkeypatch):
    monkeypatch.delattr(json, "loads")
    assert "400,000 objects" in complaint(read_json, write(tmp_path / "a.json", "{}," * 400_001))
