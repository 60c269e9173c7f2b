"""``pack`` shares what the game loads, and nothing private."""

import json
import struct
import zipfile
import zlib

import pytest

from prince.content.load import load_content
from prince.content.mods.assets import shipped_root
from tests.cli.command import prince
from tests.content.files import aseprite, frame, order, play, png, tiled, write


@pytest.fixture
def mod(tmp_path):
    write(tmp_path / "m/clips/hero.toml", '[hero]\nsheet = "hero.json"')
    write(tmp_path / "m/sprites/hero.json", aseprite(2))
    write(tmp_path / "m/sprites/hero.png", png(40, 20))
    return tmp_path / "m"


def packed(mod):
    ran = prince("pack", mod)
    assert ran.status == 0, ran.err
    with zipfile.ZipFile(mod.with_suffix(".zip")) as archive:
        return {name: archive.read(name) for name in archive.namelist()}, ran.out


def test_it_packs_what_is_loaded_and_lists_the_rest(tmp_path, mod):
    for name in ("private/notes.md", "venv/lib/a.json", "sprites/sketch.png", "todo.txt"):
        write(mod / name, "private")
    write(mod / "README.md", "Hello")
    write(mod / "LICENCE", "MIT")
    for name in ("CREDITS.txt", "levels/secret.txt"):
        (mod / name).parent.mkdir(exist_ok=True)
        (mod / name).symlink_to(write(tmp_path / "secret.txt", "private"))
    sound = (shipped_root() / "sounds/door_2.wav").read_bytes()
    for name in ("door_1.wav", "voice_memo.wav", "README.md"):
        write(tmp_path / "library" / name, sound)
    (mod / "sounds").symlink_to(tmp_path / "library")
    files, said = packed(mod)
    own = ["LICENCE", "README.md", "clips/hero.toml", "sounds/door_1.wav"]
    assert list(files) == [*own, "sprites/hero.json", "sprites/hero.png"]
    assert all(data == (mod / name).read_bytes() for name, data in files.items())
    went_in, stayed = (part.splitlines()[1:] for part in said.split("left out"))
    assert [line.split()[0] for line in went_in] == list(files)
    assert [line.strip().partition(":")[0] for line in stayed] == [
        *("CREDITS.txt", "levels/", "private/", "sounds/README.md", "sounds/voice_memo.wav"),
        *("sprites/sketch.png", "todo.txt", "venv/"),
    ]


def test_a_private_file_under_a_sounds_name_is_not_packed(tmp_path, mod):
    (mod / "sounds").mkdir()
    (mod / "sounds/door_1.wav").symlink_to(write(tmp_path / "secret.txt", "private"))
    assert (prince("pack", mod).status, mod.with_suffix(".zip").exists()) == (1, False)


@pytest.mark.parametrize("home", ["/home/ann/", "C:\\Users\\ann\\", "../../ann/", "\\\\nas\\ann\\"])
def test_its_makers_paths_are_taken_out_and_the_mod_plays_the_same(mod, home):
    names = [f"{home}{name}.png" for name in ("idle/0", "run/1", "run/0")]
    frames = {name: frame(at, name) for at, name in enumerate(names)}
    write(mod / "sprites/hero.json", {"frames": frames, "meta": {"image": f"{home}hero.png"}})
    write(mod / "clips/hero.toml", '[hero]\nsheet = "hero.json"\ntag = "run"')
    animations = {"animations": {"run": names[:0:-1]}}
    write(
        mod / "sprites/hero.json", json.loads((mod / "sprites/hero.json").read_text()) | animations
    )
    export = {"editorsettings": {"export": {"target": f"{home}lane.json"}}}
    write(mod / "levels/lane.tmj", tiled(play()) | export)
    note = f"tEXtComment\0{home}hero.psd".encode()
    chunk = struct.pack(">I", len(note) - 4) + note + struct.pack(">I", zlib.crc32(note))
    write(mod / "sprites/hero.png", png(40, 20)[:-12] + chunk + png(40, 20)[-12:])
    files, _ = packed(mod)
    assert [name for name, data in files.items() if b"ann" in data] == []
    assert files["sprites/hero.png"] == png(40, 20)
    before, after = (
        load_content(one, only_clips=["hero"]) for one in (mod, mod.with_suffix(".zip"))
    )
    assert order(after.clips["hero"].frames) == order(before.clips["hero"].frames) == [2, 1]
    assert after.levels["lane"] == before.levels["lane"]
