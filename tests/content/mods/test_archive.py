import stat
import zipfile

import pytest

from prince.content.load import load_content
from prince.content.mods import archive
from prince.content.mods.assets import asset_roots
from tests.content.files import complaint, png, write, zipped

LINK = zipfile.ZipInfo("sprites/a.png")
LINK.external_attr = stat.S_IFLNK << 16


def load(path):
    return load_content(path, only_clips=["mine"])


@pytest.mark.parametrize("around", ["", "My Mod/", "./", "mod\\"])
def test_a_zip_loads_as_its_folder_would(tmp_path, around):
    files = {
        "Tuning.toml": "[drained]\nhits = 2",
        "sounds/Step.WAV": "",
        "sprites/é.png": png(4, 4),
    }
    files["clips/a.toml"] = '[mine]\nsheet = "é.png"'
    entries = {around + name: content for name, content in files.items()} | {"__MACOSX/._a": ""}
    content = load(write(tmp_path / "Mod.ZIP", zipped(entries)))
    assert (content.tuning.drained.hits, content.clips["mine"].frames[0].size) == (2, (4, 4))
    assert content.sounds["step"].name == "Step.WAV"
    assert [path.name for path in tmp_path.iterdir()] == ["Mod.ZIP"]


@pytest.mark.parametrize("around", ["mod/", "downloads/mod v2/"])
def test_a_mod_is_found_inside_folders_and_beside_a_readme(tmp_path, around):
    entries = {"README.txt": "hello", f"{around}clips/a.toml": "", "shots/a.png": ""}
    root = asset_roots(write(tmp_path / "a.zip", zipped(entries)))[1]
    assert [path.name for path in root.rglob("*")] == ["clips", "a.toml"]
    two = write(tmp_path / "b.zip", zipped({"a/clips/a.toml": "", "b/clips/a.toml": ""}))
    assert "several mods, such as `a` and `b`" in complaint(asset_roots, two)


def test_a_name_in_utf_8_is_read_without_its_flag(tmp_path):
    packed = zipped({"sprites/hXXros.png": png(1, 1)}).replace(b"XX", "é".encode())
    assert (asset_roots(write(tmp_path / "a.zip", packed))[1] / "sprites/héros.png").is_file()


def test_a_fault_is_named_by_its_place_in_the_zip(tmp_path):
    path = write(tmp_path / "mod.zip", zipped({"tuning.toml": "[drained]\nhits = 0,7"}))
    assert complaint(load, path).replace("\\", "/").startswith("mod.zip/tuning.toml, line 2")


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("../a.png", "outside"),
        ("sprites\\..\\..\\a.png", "outside"),
        ("C:a.png", "outside"),
        (LINK, "a link"),
        ("a/" * 17 + "a.png", "16 folders deep"),
        ("CLIPS/A.toml", "twice"),
    ],
)
def test_an_entry_stays_inside(tmp_path, name, said):
    path = write(tmp_path / "mod.zip", zipped({"clips/a.toml": "", name: "x"}))
    assert said in complaint(asset_roots, path)


def test_neither_an_entry_nor_a_manifest_may_name_a_file_outside(tmp_path):
    outside = write(tmp_path / "mine.png", png(4, 4)).as_posix()
    assert "outside" in complaint(asset_roots, write(tmp_path / "a.zip", zipped({outside: "x"})))
    content = load(write(tmp_path / "b.zip", zipped({"clips/a.toml": f'mine.sheet = "{outside}"'})))
    assert "mine" not in content.clips
    assert "there is no sheet" in str(content.warnings[0])


@pytest.mark.parametrize(
    ("limit", "said"), [("MAX_ENTRIES", "2 entries"), ("MAX_UNPACKED_BYTES", "unpacks to")]
)
def test_the_limits_are_judged_before_anything_is_unpacked(tmp_path, monkeypatch, limit, said):
    monkeypatch.setattr(archive, limit, 1)
    path = write(tmp_path / "mod.zip", zipped({"clips/a.toml": "x", "clips/b.toml": "x"}))
    monkeypatch.delattr(zipfile.ZipFile, "open")
    assert said in complaint(asset_roots, path)
