import codecs
import tracemalloc

import pytest

from prince.content.decode import MAX_TEXT_BYTES, parse_toml, read_json, read_text
from prince.store.disk import read_stored
from tests.content.files import complaint, write

WORDS = "café\nnaïve\n"


@pytest.mark.parametrize(
    "saved",
    [
        WORDS.encode("utf-8-sig"),
        WORDS.replace("\n", "\r\n").encode(),
        WORDS.replace("\n", "\r").encode(),
        WORDS.encode("utf-16"),
        codecs.BOM_UTF16_BE + WORDS.encode("utf-16-be"),
        WORDS.encode("utf-16-le"),
        WORDS.encode("utf-16-be"),
        WORDS.encode("utf-32"),
        WORDS.encode("cp1252"),
    ],
)
def test_text_reads_alike_however_an_editor_saved_it(tmp_path, saved):
    assert read_text(write(tmp_path / "a b.txt", saved)) == WORDS


@pytest.mark.parametrize("text", ["# café", "a = 1\n" * 99_999 + "# é\n"], ids=["last", "late"])
def test_a_file_that_is_not_unicode_gets_one_warning(tmp_path, caplog, text):
    assert read_text(write(tmp_path / "new.toml", text)) == text
    old = write(tmp_path / "old.toml", text.encode("cp1252"))
    assert read_text(old) == read_text(old) == text
    (warning,) = caplog.messages
    assert "old.toml: is not Unicode, so it was read as Windows-1252" in warning


def test_what_is_not_a_text_file_is_refused_by_name(tmp_path):
    assert "gone.toml: there is no such file" in complaint(read_text, tmp_path / "gone.toml")
    assert "is not text" in complaint(read_text, write(tmp_path / "a", b"\x89PNG\0\0"))
    assert "8 MB" in complaint(read_text, write(tmp_path / "b", b" " * (MAX_TEXT_BYTES + 1)))
    assert str(tmp_path) in complaint(read_text, tmp_path)


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("fps = 0,7", "with a point"),
        ("fps = .7", "digit on both sides"),
        ("fps = 0.7s", "number alone"),
        ("loop = True", "small letters"),
        ("tag = run", "double quotes"),
        ("tag = “run”", "straight quotes"),
        ("fps\xa0= 3", "not a plain space"),
        ("fps: 3", "write ="),
        ("fps =", "give it a value"),
        ("count = 2", "`count` is given twice"),
        ("[clip]", "`[clip]` is given twice"),
    ],
)
def test_a_slip_in_toml_gets_its_line_and_its_cure(tmp_path, line, fix):
    said = complaint(parse_toml, tmp_path / "a.toml", f"[clip]\ncount = 1\n{line}\n")
    assert "a.toml, line 3" in said
    assert fix in said


@pytest.mark.parametrize("path", [r"figures\run.png", r"figures\\run.png", "figures/run.png"])
def test_a_backslash_in_a_sheets_path_is_never_an_escape(tmp_path, path):
    assert parse_toml(tmp_path, f'Sheet = "{path}"') == {"Sheet": "figures/run.png"}


@pytest.mark.parametrize(
    "form",
    [
        'a.sheet = "{}"',
        'a = {{ sheet = "{}" }}',
        'a = {{fps = 8,sheet="{}"}}',
        '[a]\n"sheet" = "{}"',
    ],
)
@pytest.mark.parametrize("name", ["run", "walk"])
def test_a_backslash_is_a_slash_however_the_key_is_written(tmp_path, form, name):
    clip = parse_toml(tmp_path, form.format(f"figures\\{name}.png"))["a"]
    assert clip["sheet"] == f"figures/{name}.png"


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        ('{"a": 1,\n}', "remove the comma"),
        ('{"a": [1, 2,]}', "remove the comma"),
        ('// mine\n{"a": 1}', "no comments"),
        ('{"a": 0,7}', "with a point"),
    ],
)
def test_a_slip_in_json_gets_its_cure(tmp_path, text, fix):
    assert fix in complaint(read_json, write(tmp_path / "a.json", text))


def test_deep_nesting_is_refused(tmp_path):
    assert "too deeply" in complaint(parse_toml, tmp_path, "a = " + "[" * 100_000)
    assert "too deeply" in complaint(parse_toml, tmp_path, "a." * 100_000 + "a = 1")
    assert "too deeply" in complaint(read_json, write(tmp_path / "a.json", "[" * 100_000))


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "is empty"), ('{\n"a": ', "line 2"), ("[]", "not a JSON object"), ("<map>", "is XML")],
)
def test_json_that_is_half_written_or_something_else_says_which(tmp_path, text, cause):
    assert cause in complaint(read_json, write(tmp_path / "a.json", text))


def test_reading_a_small_file_does_not_allocate_its_whole_limit(tmp_path):
    (path := tmp_path / "a.toml").write_bytes(data := b"0123456789" * 10_000)
    tracemalloc.start()
    try:
        found = read_text(path), read_stored(path, MAX_TEXT_BYTES), read_stored(path, 70_001)
        _, peak_bytes = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert found == (data.decode(), data, data[:70_001])
    assert peak_bytes < MAX_TEXT_BYTES / 8
