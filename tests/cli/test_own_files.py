"""What an artist made is played and packed, whatever copies of shipped files lie beside it."""

import json
import shutil
import zipfile

from prince.content.load import load_content
from prince.content.mods.assets import asset_roots, shipped_root
from prince.content.sounds import sound_files
from tests.cli.command import prince
from tests.cli.test_mods import clip_in
from tests.content.files import png, write
from tests.content.levels.test_tiled import TMX


def copied(mod, *names):
    for name in names:
        write(mod / name, (shipped_root() / name).read_bytes())


def packed(mod):
    ran = prince("pack", mod)
    assert ran.status == 0, ran.err
    with zipfile.ZipFile(mod.with_suffix(".zip")) as archive:
        return set(archive.namelist()), ran.err


def test_a_map_wins_over_a_copy_and_two_of_the_artists_are_named(tmp_path):
    stare = json.loads((shipped_root() / "levels/stare.tmj").read_text())
    copy, own = (
        write(tmp_path / "levels/stare.tmj", stare),
        write(tmp_path / "levels/stare.tmx", TMX),
    )
    content = load_content(tmp_path, only_clips=())
    assert (content.level_files["stare"], content.warnings) == (own, ())
    stare["properties"] = [{"name": "title", "type": "string", "value": "Mine"}]
    write(copy, stare)
    said = "stare.tmx: this file is not read, since stare.tmj beside it has the same name"
    assert said in prince("sim", "stare", "--assets", tmp_path, "--seconds", 0).err
    assert said in prince("check", own).err


def test_a_sound_wins_over_a_copy_and_one_with_no_number_is_every_take(tmp_path):
    mod = tmp_path / "m"
    copied(mod, "sounds/death.wav", "sounds/swing_1.wav")
    for name in ("death.ogg", "swing.ogg", "swing_2.wav"):
        shutil.copyfile(shipped_root() / "sounds/hit_1.wav", mod / "sounds" / name)
    files = sound_files(asset_roots(mod))
    heard = [files[name].name for name in ("death", "swing_1", "swing_2", "swing_3")]
    assert heard == ["death.ogg", "swing.ogg", "swing_2.wav", "swing.ogg"]
    assert packed(mod) == ({"sounds/death.ogg", "sounds/swing.ogg", "sounds/swing_2.wav"}, "")
    shutil.copyfile(shipped_root() / "sounds/hit_2.wav", mod / "sounds/death.mp3")
    (warning,) = load_content(mod, only_clips=()).warnings
    assert "death.mp3: this file is not read, since death.ogg" in str(warning)


def test_an_unchanged_manifest_is_packed_only_to_share_a_repainted_sheet(tmp_path):
    mod, sheet = tmp_path / "m", "figures/prince_stairs"
    copied(mod, "clips/stairs.toml", "clips/pages.toml", f"sprites/{sheet}.json")
    write(
        mod / f"sprites/{sheet}.png", (shipped_root() / f"sprites/{sheet}.png").read_bytes() + b"0"
    )
    write(mod / "clips/mine.toml", f'[page_lit]\nsheet = "{sheet}.json"\ntag = "run_up"\n')
    names = {name for name in packed(mod)[0] if "clips/" in name}
    assert names == {"clips/mine.toml", "clips/stairs.toml"}
    assert clip_in(mod, "page_lit").image.name == "prince_stairs.png"  # over pages.toml


def test_no_file_is_sent_where_it_would_not_load(tmp_path):
    mod = tmp_path / "m"
    prince("import", write(tmp_path / "a.png", png(3, 3)), "--into", mod)
    drafts = {"art/b.toml": '[b]\nsheet = "b.png"', "art/b.png": png(1, 1), "art/c.tmx": "<map/>"}
    others = {"notes.toml": "[todo]\nlegs = 1", "easy.toml": "drained.hits = 2"}
    for name, data in (drafts | others).items():
        write(mod / name, data)
    ran = prince("check", "--assets", mod)
    assert "sources.toml" not in ran.err and "notes.toml" not in ran.err
    assert (ran.err.count("move it to"), ran.err.count("it would not load as")) == (1, 2)
    assert "easy.toml: this file is not read; move it to tuning.toml" in ran.err
