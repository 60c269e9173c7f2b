from functools import partial

from prince.content.load import load_content
from prince.content.mods import assets
from prince.content.mods.assets import shipped_root
from tests.content.files import complaint, complaints, play, point, tiled, write

load = partial(load_content, only_clips=())


def test_the_shipped_game_loads_without_a_warning(content):
    assert content.warnings == ()
    assert {door.house for door in content.levels["village"].doors} <= set(content.houses)
    assert "kept_drop" in content.clips["drained_downed"].points


def test_tuning_is_changed_by_the_folder_then_the_file_then_settings(tmp_path):
    write(tmp_path / "mod/Tuning.toml", "[drained]\nhits = 4\nrise_s = 4\nstep_s = 2")
    file = write(tmp_path / "mine.toml", "[drained]\nhits = 5\nrise_s = 5")
    drained = load(tmp_path / "mod", file, ["drained.hits=6"]).tuning.drained
    assert (drained.step_s, drained.rise_s, drained.hits) == (2, 5, 6)


def test_a_folder_adds_levels_and_replaces_houses_one_by_one(tmp_path, content):
    door = point("door", 500, house="forge")
    write(tmp_path / "levels/Yard.TMJ", tiled(play(door)))
    write(tmp_path / "levels/._Yard.tmj", b"\0\5\26\7")
    forge = '[forge]\ntitle = "Mine"\ndescription = "Hot."\npages = [{ id = "a", text = "b" }]'
    write(tmp_path / "levels/pages.toml", forge)
    modded = load(tmp_path)
    assert set(modded.levels) == {*content.levels, "yard"}
    assert modded.houses["forge"].title == "Mine"
    assert modded.houses["bakehouse"] == content.houses["bakehouse"]


def test_every_bad_file_is_listed_at_once(tmp_path):
    names = ["tuning.toml", "levels/pages.toml", "levels/yard.tmj", "clips/mine.toml"]
    paths = [write(tmp_path / name, "{") for name in names]
    assert [said.partition(",")[0] for said in complaints(load, tmp_path)] == list(map(str, paths))


def test_a_map_saved_as_json_is_not_passed_over_in_silence(tmp_path):
    write(tmp_path / "levels/yard.json", {"layers": []})
    write(tmp_path / "levels/template.json", {"object": {}})
    assert ["yard.json" in str(warning) for warning in load(tmp_path).warnings] == [True]


def test_a_folder_that_would_change_nothing_is_refused(tmp_path):
    write(tmp_path / "mod/sprites/hero.png", "")
    assert "no such folder" in complaint(load, tmp_path / "nowhere")
    assert "folder above it" in complaint(load, tmp_path / "mod/sprites")
    assert "nothing here is for the game" in complaint(load, tmp_path)


def test_an_install_without_its_art_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(assets, "shipped_root", lambda: tmp_path)
    assert "install the game again" in complaint(load)


def test_a_checkout_is_preferred_to_the_copies_in_the_package(tmp_path):
    package = tmp_path / "prince"
    write(package / "assets/levels/village.tmj", "")
    write(tmp_path / "levels/village.tmj", "")
    assert shipped_root(package) == package / "assets"
    write(tmp_path / "pyproject.toml", "")
    assert shipped_root(package) == tmp_path
