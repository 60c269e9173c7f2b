import pytest

from prince.tuning import tunables
from tests.cli.command import prince
from tests.content.files import write


def test_json_is_flat_and_has_the_values_in_force():
    printed = prince("tuning", "--json", "--set", "drained.reveal_s=0.9").json
    assert printed == {t.key: t.default for t in tunables()} | {"drained.reveal_s": 0.9}


def test_toml_explains_every_tunable_and_marks_what_changed():
    printed = prince("tuning", "--set", "drained.hits=5").out
    assert all(tunable.help in printed for tunable in tunables())
    assert printed.count("The default is") == 1


@pytest.mark.parametrize(("name", "flags"), [("t.toml", []), ("t.json", ["--json"])])
def test_what_it_prints_reads_back(tmp_path, name, flags):
    printed = prince("tuning", *flags, "--set", "drained.hits=5").out
    assert prince("tuning", *flags, "--tuning", write(tmp_path / name, printed)).out == printed
