"""Saving into a tuning file that somebody wrote by hand."""

import pytest

from prince.content.mods.assets import PACKAGE
from prince.content.problems import ContentError, Report, typed
from prince.content.tuning_file import read_tuning
from prince.workshop.panel.save import save_place, save_tuning

CHANGES = {"drained.reveal_s": 1.5, "drained.hits": 4, "torch.reach_m": 3.0}


def test_comments_order_and_line_ends_are_kept(tmp_path):
    path = tmp_path / "mine.toml"
    lines = [
        "# Slower",
        "[sword]",
        "cut_s = 0.2",
        "",
        "[drained]",
        "reveal_s = 1  # é, patient",
        "",
    ]
    path.write_bytes("\r\n".join(lines).encode())
    save_tuning(path, {"drained.reveal_s": 1.5})
    assert path.read_bytes() == "\r\n".join(lines).replace("= 1 ", "= 1.5 ").encode()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.toml", "[Drained]\nReveal_S = '0.9'"),
        ("t.toml", "drained.reveal_s = 0.9\n"),
        ("t.toml", "drained.reveal_s = 0.9\ndrained.step_s = 0.7\n[torch]\n"),
        ("t.toml", '"drained.reveal_s" = 0.9\n'),
        ("t.toml", "drained = { reveal_s = 0.9 }\n"),
        ("t.toml", "# nothing yet"),
        ("t.json", '{"drained.reveal_s": 0.9}'),
    ],
)
def test_every_way_of_writing_it_reads_back(tmp_path, name, text, encoding):
    path, report = tmp_path / name, Report()
    path.write_text(text, encoding)
    before = read_tuning(path, report)
    save_tuning(path, CHANGES)
    assert read_tuning(path, report) == before | CHANGES
    assert not report.errors


def test_a_file_with_a_fault_is_left_alone(tmp_path):
    path = tmp_path / "t.toml"
    path.write_text("[drained]\nhits = 3,5\n")
    with pytest.raises(ContentError, match="line 2"):
        save_tuning(path, CHANGES)
    assert path.read_text() == "[drained]\nhits = 3,5\n"


def test_nothing_is_written_into_the_installed_game():
    with pytest.raises(ContentError, match="installed game"):
        save_tuning(PACKAGE / "assets" / "tuning.toml", CHANGES)


def test_it_saves_to_the_tuning_file_then_the_folder_then_here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    mod, file = tmp_path / "my mod", tmp_path / "t.toml"
    mod.mkdir()
    assert save_place(mod, file) == (file, "--tuning t.toml")
    assert save_place(mod, None) == (mod / "tuning.toml", typed("--assets", "my mod"))
    assert save_place(tmp_path / "mod.zip", None).path == tmp_path / "tuning.toml"
