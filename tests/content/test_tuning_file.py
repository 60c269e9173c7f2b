import pytest

from prince.content.problems import MOST_PROBLEMS_SHOWN, ContentError
from prince.content.tuning_file import read_settings, read_tuning
from tests.content.files import complaint, complaints, strictly, write


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.toml", "[drained]\nreveal_s = 2\nhits = 4"),
        ("t.toml", '[Drained]\nREVEAL_S = " 2.0 "\nhits = 4.0'),
        ("t.toml", 'drained.reveal_s = 2\n"drained.hits" = "4"'),
        ("t.json", '{"drained.reveal_s": 2, "drained": {"hits": 4}}'),
    ],
)
def test_every_spelling_gives_the_declared_type(tmp_path, name, text):
    changes = strictly(read_tuning, write(tmp_path / name, text))
    assert repr(changes) == "{'drained.reveal_s': 2.0, 'drained.hits': 4}"


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("reveal_s = nan", "`drained.reveal_s` is `nan`, which is not a finite number"),
        ("reveal_s = -inf", "not a finite number; use 0.05 to 5"),
        ('reveal_s = "NaN"', "not a number"),
        ("reveal_s = true", "not a number"),
        ("reveal_s = 9", "out of range; use 0.05 to 5"),
        ('reveal_s = "0,7"', "with a point"),
        ('reveal_s = ""', "missing"),
        ("hits = 2.5", "whole number"),
        ("revel_s = 1", "did you mean `drained.reveal_s`?"),
        ("width_deg = 30", "did you mean `torch.width_deg`?"),
        ("RUSH_MPS = 3", "given twice"),
    ],
)
def test_a_bad_value_is_refused_by_name_and_line(tmp_path, line, said):
    path = write(tmp_path / "t.toml", f"[drained]\nrush_mps = 2\n\n{line}")
    message = complaint(strictly, read_tuning, path)
    assert "t.toml, line 4" in message
    assert said in message


def test_all_the_faults_of_a_file_come_at_once(tmp_path):
    path = write(tmp_path / "t.toml", "[drained]\nhits = 0\nrise_s = 99\n[tourch]\nglow_m = 1")
    assert len(complaints(strictly, read_tuning, path)) == 3


def test_a_flood_of_faults_is_cut_short(tmp_path):
    path = write(tmp_path / "t.toml", "".join(f"k{number} = 1\n" for number in range(500)))
    with pytest.raises(ContentError, match=r"and more problems after these$") as caught:
        strictly(read_tuning, path)
    assert len(caught.value.problems) == MOST_PROBLEMS_SHOWN + 1


def test_the_last_setting_of_a_key_holds():
    settings = ["drained.hits=2", " Drained.Hits = 5 ", "torch.pitch_deg=-.5"]
    assert strictly(read_settings, settings) == {"drained.hits": 5, "torch.pitch_deg": -0.5}
    assert "KEY=VALUE" in complaint(strictly, read_settings, ["drained.hits"])
