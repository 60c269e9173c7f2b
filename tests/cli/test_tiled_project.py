"""The Tiled project says what the loader reads, and an update moves nothing."""

import json
import shutil
import zipfile

import pytest
from msgspec import structs
from PIL import Image

from prince.cli.tiled.maps import pictured
from prince.cli.tiled.project import OBJECT_TYPES, PROJECT, write_project
from prince.cli.tiled.tileset import TILESET, write_tileset
from prince.content.levels.level_file import PLAY, SCENERY, classes, load_level
from prince.content.load import load_content
from prince.content.problems import Report
from tests.cli.command import prince
from tests.content.files import layer, play, point, tiled, write


def read(path):
    return json.loads(path.read_bytes())


def named(entries):
    return {entry["name"]: entry for entry in entries}


@pytest.fixture
def few(content):
    """The game with one level of one prop, whose picture is quick to make."""
    stare = content.levels["stare"]
    (shrine,) = (one for row in stare.behind for one in row.props if one.clip == "shrine")
    only = structs.replace(stare.behind[0], props=(shrine,))
    level = structs.replace(stare, behind=(only,), in_front=())
    return structs.replace(content, levels={"stare": level})


def test_every_type_has_a_class_and_every_enum_is_defined(tmp_path, content):
    types = named(read(write_project(tmp_path, content))["propertyTypes"])
    assert {*PLAY, *SCENERY} == named(read(tmp_path / OBJECT_TYPES)).keys() <= types.keys()
    assert len({entry["id"] for entry in types.values()}) == len(types)
    slot, wall = named(types["slot"]["members"]), named(types["wall"]["members"])
    assert slot.keys() == {"kind", "loop", "facing", "person", "pace_left_m", "pace_right_m"}
    assert {"pacer", "guard"} <= set(types[slot["kind"]["propertyType"]]["values"])
    assert types[wall["material"]["propertyType"]]["values"][:2] == ["stone", "wood"]


def test_each_declared_default_is_one_that_the_loader_takes_and_changes_nothing(tmp_path, content):
    def spell_out(owner, name):
        given = named(owner.setdefault("properties", []))
        lacking = {key: one for key, one in classes()[name].items() if key not in given}
        owner["properties"] += [{"name": key, "value": one.default} for key, one in lacking.items()]

    for name, path in content.level_files.items():
        spell_out(data := read(path), "level")
        for row in data["layers"]:
            if row["name"] != "play":
                spell_out(row, "scenery")
            for thing in row["objects"]:
                spell_out(thing, thing["type"])
        assert load_level(write(tmp_path / path.name, data)) == content.levels[name]


@pytest.mark.parametrize("file", [PROJECT, OBJECT_TYPES])
def test_an_edited_default_is_followed_and_outlives_an_update(tmp_path, content, file):
    write_project(tmp_path, content)
    data = read(tmp_path / file)
    slot = named(data["propertyTypes"] if file == PROJECT else data)["slot"]
    members = slot.get("members") or slot["properties"]
    named(members)["pace_left_m"]["value"] = 2
    members.remove(named(members)["loop"])
    (tmp_path / file).write_text(json.dumps(data))
    kinds = content.kinds | {"miller": content.kinds["guard"]}
    types = named(
        read(write_project(tmp_path, structs.replace(content, kinds=kinds)))["propertyTypes"]
    )
    assert "miller" in types["kind_choices"]["values"]
    assert (tmp_path / file).read_text().count('"loop"') == 1
    lane = write(tmp_path / "levels/lane.tmj", tiled(play(point("slot", 900))))
    assert load_level(lane, report=(report := Report())).slots[0].pace_left_m == 2
    assert report.warnings == []


def test_art_of_a_new_size_gets_a_new_tile_and_placed_props_stay(tmp_path, few):
    ((look, tile),) = write_tileset(tmp_path, few).items()
    picture = Image.open(tmp_path / "tiled" / tile.image)
    assert picture.size == tile.size and picture.getchannel("A").getextrema() == pytest.approx(
        (0, 255), abs=3
    )
    shrine = point("prop", 700, clip="shrine", scale=1.5, flip=True)
    shrine["properties"] += [{"name": "tint", "value": bytes(look[1] or ()).hex()}]
    plain = tiled(layer("a", shrine), play())
    lane = write(tmp_path / "levels/lane.tmj", pictured(plain, {look: tile}))
    wanted = load_level(write(tmp_path / "lane.tmj", plain))
    assert load_level(lane) == wanted
    larger = structs.replace(few.clips["shrine"], pixels_per_metre=50)
    for _ in range(2):
        tiles = write_tileset(tmp_path, structs.replace(few, clips={"shrine": larger}))
        assert (tiles[look].id, len(read(tmp_path / TILESET)["tiles"])) == (1, 2)
    assert load_level(lane) == wanted


def test_a_tmx_is_packed_with_what_it_uses_and_without_its_makers_paths(tmp_path, few):
    mod = tmp_path / "m"
    project = read(write_project(mod, few)) | {"commands": [{"command": "/home/ann/run"}]}
    write(mod / PROJECT, project)
    write_tileset(mod, few)
    shrine = f'<tileset firstgid="1" source="{mod / TILESET}"/><object gid="1"/>'
    write(mod / "parts/shrine.tx", f"<template>{shrine}</template>")
    write(mod / "parts/unused.tx", "<template/>")
    text = """<map><editorsettings><export target="/home/ann/lane.json"/></editorsettings>
    <objectgroup name="a"><object template="../parts/shrine.tx" x="0" y="1000"/></objectgroup>
    <objectgroup name="play"><object type="start" x="100" y="1000"/>
    <object type="floor" x="0" y="1000"><polyline points="0,0 900,0"/></object></objectgroup>
    </map>"""
    lane = write(mod / "levels/lane.tmx", text)
    assert prince("sim", lane, "--seconds", 0).json["level"] == "lane"
    ran = prince("pack", mod)
    assert ran.status == 0, ran.err
    with zipfile.ZipFile(tmp_path / "m.zip") as packed:
        wanted = [PROJECT, "levels/lane.tmx", "parts/shrine.tx", OBJECT_TYPES, TILESET]
        assert packed.namelist() == wanted
        shared = b"".join(map(packed.read, wanted)).decode()
    assert "/ann/" not in shared and str(tmp_path) not in shared
    assert load_content(tmp_path / "m.zip", only_clips=()).levels["lane"] == load_level(lane)

    shutil.move(mod / "parts", tmp_path / "parts")
    write(lane, text.replace("../parts", "../../parts"))
    assert "outside the assets folder" in prince("pack", mod).err
