"""Whatever Tiled writes is followed or named. Where Tiled is installed, it is the reference."""

import json
import os
import random
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from prince.content.levels.level import Prop, Wall
from prince.content.levels.level_file import load_level
from prince.content.levels.tiled.map_file import files_behind, read_map
from prince.content.levels.tiled.objects import ALIGNMENTS
from prince.content.levels.tiled.parts import FLIPPED
from prince.content.problems import Report
from tests.content.files import (
    complaint,
    complaints,
    layer,
    line,
    play,
    point,
    properties,
    tiled,
    write,
)
from tests.content.test_any_input import attempt, spoilt

HANDOVERS = Path(__file__).parents[3] / "../shared/handovers"
needs_tiled = pytest.mark.skipif(shutil.which("tiled") is None, reason="Tiled is not installed")
seeded = settings(max_examples=60, derandomize=True, deadline=None, database=None)

HEADER = {
    "orientation": "orthogonal",
    "width": 20,
    "height": 12,
    "tilewidth": 100,
    "tileheight": 100,
}
PIVOT = {"type": "objectgroup", "objects": [{"id": 1, "point": True, "x": 10, "y": 30}]}
CART = {"id": 3, "type": "prop", "image": "cart.png", "imagewidth": 60, "imageheight": 40}
TILE = CART | {"properties": properties(clip="cart"), "objectgroup": PIVOT}
TILESET = {"type": "tileset", "name": "p", "tilewidth": 60, "tileheight": 40, "tiles": [TILE]}
TMX = """<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" parallaxoriginx="9">
 <properties><property name="subtitle">Één
two</property><property name="dark" type="bool" value="true"/></properties>
 <tileset firstgid="1"><tile id="0" type="prop"><image width="8" height="8" source="a.png"/>
  <properties><property name="clip" value="cart"/></properties></tile></tileset>
 <layer name="Tile Layer 1"><data encoding="csv">0,0</data></layer>
 <group offsetx="100"><objectgroup name="far"><object id="5" gid="1" x="0" y="1000"/></objectgroup>
 <objectgroup name="play">
  <object id="1" type="floor" x="0" y="1000"><polyline points="0,0 2000,0"/></object>
  <object id="2" class="start" x="100" y="1000"><point/></object>
  <object id="3" x="0" y="0" width="9" height="9"><text wrap="1">widen this</text></object>
 </objectgroup></group>
</map>"""


def tile(x=0, y=1000, **more):
    return {"gid": 4, "x": x, "y": y, "width": 60, "height": 40, **more}


def with_tiles(*layers, tileset=TILESET, **more):
    return tiled(*layers) | {"tilesets": [{"firstgid": 1, **tileset}], **more}


def run_tiled(folder, *command):
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "HOME": str(folder)}
    subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)


@pytest.fixture
def load(tmp_path):
    return lambda data: load_level(write(tmp_path / "levels/lane.tmj", data))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_tmx_map_is_read_however_it_was_saved(tmp_path, encoding):
    level = load_level(write(tmp_path / "a.tmx", TMX.replace("\n", "\r\n").encode(encoding)))
    assert (level.subtitle, level.dark, level.start.x) == ("Één\ntwo", True, 2.0)
    assert level.floors[0].xs == (1.0, 21.0)
    assert level.behind[0].props == (Prop("prop", "cart", 1.04, 0.0),)


def test_an_object_wins_over_its_template_and_that_over_its_class(tmp_path, load):
    members = properties(kind="pacer", pace_left_m=1, pace_right_m=1, facing="left", memo="hi")
    slot = {"name": "Slot", "type": "class", "useAs": ["object"], "members": members}
    write(tmp_path / "a.tiled-project", {"propertyTypes": [slot]})
    template = point("slot", 0, pace_left_m=2, pace_right_m=2) | {"name": "Aud", "id": 1}
    write(tmp_path / "parts/slot.tj", {"object": template})
    own = {"template": "..\\Parts/slot.tj", "x": 900, "y": 1000}
    level = load(tiled(play(own | {"properties": properties(pace_left_m=3, facing="")})))
    (one,) = level.slots
    assert (one.kind, one.pace_right_m, one.pace_left_m, one.facing) == ("pacer", 2, 3, 0)
    assert (one.label, one.x) == ("slot `Aud` (object 3)", 9)
    behind = files_behind(tmp_path / "levels/lane.tmj")
    assert behind == [tmp_path / "a.tiled-project", tmp_path / "parts/slot.tj"]


def test_maps_and_layers_have_classes_and_older_projects_have_object_types(tmp_path, load):
    types = [
        {"name": "cave", "type": "class", "useAs": ["map"], "members": properties(dark=True)},
        {"name": "lit", "type": "class", "members": properties(before_light=True)},
        {"name": "exit", "type": "class", "useAs": ["property"], "members": [{"name": "a"}]},
    ]
    write(tmp_path / "a.tiled-project", {"propertyTypes": types, "objectTypesFile": "t.xml"})
    older = '<objecttype name="slot"><property name="kind" default="worker"/></objecttype>'
    write(tmp_path / "t.xml", f"<objecttypes>{older}</objecttypes>")
    level = load(tiled(layer("a") | {"class": "lit"}, play(point("slot", 900))) | {"class": "cave"})
    assert (level.dark, level.behind[0].before_light, level.slots[0].kind) == (True, True, "worker")


def test_an_object_a_file_and_a_numbered_enum_stand_for_their_names(tmp_path, load):
    side = {"name": "side", "type": "enum", "storageType": "int", "values": ["left", "right"]}
    write(tmp_path / "a.tiled-project", {"propertyTypes": [side]})
    facing = {"name": "facing", "type": "int", "propertytype": "side", "value": 1}
    things = (
        point("portcullis", 1500) | {"name": "toll"},
        point("plate", 500) | {"properties": [{"name": "opens", "type": "object", "value": 3}]},
        point("slot", 900) | {"properties": [facing]},
    )
    onward = [{"name": "next", "type": "file", "value": "../levels/Cellar.tmx"}]
    level = load(tiled(play(*things)) | {"properties": onward})
    assert (level.plates[0].opens, level.slots[0].facing, level.next) == ("toll", 1, "cellar")


def test_opacity_and_tint_multiply_through_groups(load):
    prop = point("prop", 0, clip="cart", alpha=0.5) | {"opacity": 0.5}
    inner = layer("far", prop, opacity=0.5, tintcolor="#ff8000")
    group = {"type": "group", "layers": [inner], "opacity": 0.5, "tintcolor": "#33808080"}
    (found,) = load(tiled(group, play())).behind[0].props
    assert (found.alpha, found.layer_tint) == (pytest.approx(0.0125), (128, 64, 0))


@pytest.mark.parametrize(
    ("origin", "place"), [((0, 0), (7, 0)), ((0, 773), (7, 0)), ((640, 973), (3.8, 1.5))]
)
def test_the_parallax_origin_moves_scenery_and_never_the_play(load, origin, place):
    far = layer("far", point("prop", 700, clip="cart"), parallaxx=0.5, parallaxy=0.25)
    moved = dict(zip(("parallaxoriginx", "parallaxoriginy"), origin, strict=True))
    level = load(tiled(far, play() | {"parallaxx": 0.5}) | moved)
    assert ((level.behind[0].props[0].x, level.behind[0].props[0].y), level.start.x) == (place, 1)


def test_lines_turn_clockwise_about_their_own_position(load):
    wall = line("wall", (500, 700), (800, 700)) | {"rotation": 90}
    assert load(tiled(play(wall))).walls == (Wall(5.0, 0.0, 5.0, 3.0),)


def test_a_tile_is_a_prop_of_its_size_and_is_drawn_in_tileds_order(load):
    near, far = tile(100, 1010), tile(0, 900, gid=4 + FLIPPED, width=120, height=80)
    first, second = load(with_tiles(layer("a", near, far), play())).behind[0].props
    assert first == Prop("prop", "cart", 1.0, 1.2, scale=2.0, flip=True)
    assert second == Prop("prop", "cart", 1.1, 0.0)
    by_index = load(with_tiles(layer("a", near, far, draworder="index"), play()))
    assert by_index.behind[0].props == (second, first)
    points = layer("a", point("prop", 1, 1010, clip="a"), point("prop", 0, 900, clip="b"))
    assert [one.clip for one in load(tiled(points, play())).behind[0].props] == ["a", "b"]


@pytest.mark.parametrize(
    ("more", "said"),
    [
        (layer("a", tile(), mode="multiply"), "blend mode"),
        (layer("a", tile(), visible=False), "hidden"),
        (layer("a", tile(visible=False)), "hidden"),
        (layer("a", tile(rotation=20)), "rotation"),
        (layer("a", tile(height=80)), "stretch"),
        (layer("a", tile(gid=4 + (1 << 30))), "vertical flip"),
        ({"type": "imagelayer"}, "image layer"),
        ({"type": "tilelayer", "data": [0, 4]}, "tile layer"),
        ({"type": "tilelayer", "chunks": [{"data": [0, 4]}]}, "tile layer"),
        ({"type": "group", "layers": [], "properties": properties(a=1)}, "group's properties"),
        (play() | {"parallaxy": 2}, "parallax"),
        (play() | {"opacity": 0.5}, "opacity"),
        (play(point("pit", 0) | {"width": 5, "height": 5, "ellipse": True}), "curve"),
        ({"type": "tilelayer", "data": [0, 0]}, None),
        (layer("notes", {"x": 0, "y": 0, "text": {"text": "hi"}}, visible=False), None),
    ],
)
def test_what_is_not_followed_is_named(tmp_path, more, said):
    layers = [more] if more.get("name") == "play" else [more, play()]
    load_level(write(tmp_path / "a.tmj", with_tiles(*layers)), report=(report := Report()))
    assert [said in one.cause and one.harmless for one in report.warnings] == [True] * bool(said)


def test_a_faulty_or_oversized_file_is_refused_by_name(tmp_path, load):
    for text, said in [
        ("<map>\n<group></map>", "line 2"),
        ('<!DOCTYPE a [<!ENTITY a "b">]><map/>', "entities"),
        (f"<map>{'<group>' * 999}{'</group>' * 999}</map>", "nested too deeply"),
        (f"<map>{'<a/>' * 200_000}</map>", "200,000 XML tags"),
        (f'<map><polygon points="{"0,0 " * 200_001}"/></map>', "200,000 points"),
        ("<tileset/>", "is not a Tiled map"),
    ]:
        assert said in complaint(load_level, write(tmp_path / "a.tmx", text))
    write(tmp_path / "levels/a.tx", "<tileset/>")
    assert "is not a template" in complaint(load, tiled(play({"template": "a.tx"})))
    lost = with_tiles(layer("a", tile(), tile()), play(), tileset={"source": "a.tsx"})
    assert "its tileset `a.tsx` is missing" in complaint(load, lost)
    many = tiled(play(*({"template": f"{n}.tx"} for n in range(501))))
    assert "500 files" in complaints(load, many)[-1]


def scattered(dice, folder):
    """A map of tiles, from tilesets of every alignment. Half of them come from templates."""
    picture = Image.new("RGBA", (60, 40), "blue")
    picture.paste("red", (7, 27, 13, 33))
    picture.save(folder / "cart.png")
    tilesets, things = [], []
    for at, alignment in enumerate(ALIGNMENTS):
        offset = {"x": dice.randint(-9, 9), "y": dice.randint(-9, 9)}
        write(folder / f"{at}.tsj", TILESET | {"objectalignment": alignment, "tileoffset": offset})
        tilesets.append({"firstgid": 1 + 10 * at, "source": f"{at}.tsj"})
        for row in range(4):
            scale, flags = dice.choice([1, 1.25, 1.5]), dice.choice([0, FLIPPED])
            look = {
                "width": 60 * scale,
                "height": 40 * scale,
                "rotation": dice.choice([0, 35, 180]),
            }
            place = {"x": 150 + 300 * at, "y": 150 + 300 * row}
            if row % 2:
                things.append({"gid": 4 + 10 * at + flags, "visible": True, **look, **place})
                continue
            given = {"gid": 4 + flags, "visible": True, "properties": properties(alpha=0.5)}
            own = {"firstgid": 1, "source": f"{at}.tsj"}
            template = {"type": "template", "tileset": own, "object": given | look}
            things.append({"template": write(folder / f"{at}_{row}.tj", template).name, **place})
    shown = {"opacity": 1, "visible": True}
    layers = layer("a", *things, **shown), play() | shown | {"visible": False}
    data = tiled(*layers) | HEADER | {"width": 30, "tilesets": tilesets}
    text = json.dumps(data).replace('"x": 0, "y": 1000', '"visible": true, "x": 0, "y": 1000')
    return write(folder / "a.tmj", text)


@needs_tiled
def test_props_stand_where_tiled_draws_their_pivots_in_either_format(tmp_path):
    path = scattered(random.Random(1), tmp_path)
    props = load_level(path).behind[0].props
    run_tiled(tmp_path, "tmxrasterizer", "a.tmj", "a.png")
    red, _, blue, _ = np.moveaxis(np.asarray(Image.open(tmp_path / "a.png").convert("RGBA")), 2, 0)
    rows, columns = np.nonzero((red > 127) & (blue < 127))
    for at, prop in enumerate(sorted(props, key=lambda one: (one.x // 3, -one.y))):
        own = (columns // 300 == at // 4) & (rows // 300 == at % 4)
        drawn = columns[own].mean() + 0.5, rows[own].mean() + 0.5
        assert (prop.x * 100, 1000 - prop.y * 100) == pytest.approx(drawn, abs=1)
    assert len(props) == 4 * len(ALIGNMENTS)
    for flags in ([], ["--detach-templates", "--embed-tilesets"]):
        run_tiled(tmp_path, "tiled", *flags, "--export-map", "tmx", "a.tmj", "a.tmx")
        assert load_level(tmp_path / "a.tmx") == load_level(path)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("spoilt")


@seeded
@given(data=st.data())
def test_any_tmx(folder, data):
    pieces = TMX.split('"')
    words = st.sampled_from(["", "-1", "1e999", "nan", "0", "4294967297", "1,2 3", "class", "a"])
    pieces[data.draw(st.integers(0, len(pieces) - 1))] = data.draw(words)
    if level := attempt(load_level, write(folder / "a.tmx", '"'.join(pieces))):
        assert level.floors[0].xs[0] <= level.start.x <= level.floors[0].xs[-1]


ENUM = {"name": "e", "storageType": "int", "values": ["a"]}
MEMBER = {"name": "flip", "type": "int", "propertyType": "e", "value": 0}
PARTS = {
    "a.tsj": TILESET | {"tileoffset": {"x": 1, "y": 1}, "objectalignment": "top"},
    "a.tj": {"tileset": {"firstgid": 1, "source": "a.tsj"}, "object": tile(properties=[])},
    "a.tiled-project": {
        "objectTypesFile": "",
        "propertyTypes": [ENUM, {"name": "sky", "type": "class", "useAs": [], "members": [MEMBER]}],
    },
}


@settings(seeded, max_examples=100)
@given(data=st.data(), name=st.sampled_from(list(PARTS)))
def test_any_template_tileset_or_project(folder, data, name):
    for file, sound in (PARTS | {name: data.draw(spoilt(PARTS[name], json.dumps))}).items():
        write(folder / "parts" / file, sound)
    placed = layer("a", {"template": "a.tj", "x": 0, "y": 0})
    if level := attempt(load_level, write(folder / "parts/a.tmj", tiled(placed, play()))):
        assert all(0.01 <= prop.scale <= 100 for prop in level.behind[0].props)


@pytest.mark.skipif(not HANDOVERS.is_dir(), reason="there is no ../shared")
class TestMapsOfOtherGames:
    def test_a_tmx_with_templates_and_a_tileset(self):
        folder, report = HANDOVERS / "tmx-sticker-knight", Report()
        layers = read_map(folder / "sandbox.tmx", report).layers
        facts = json.loads((folder / "facts.json").read_text())
        assert {one.name: len(one.objects) for one in layers} == facts["objects_by_layer"]
        assert Counter(thing.kind for one in layers for thing in one.objects)["hero"] == 1
        assert (report.errors, len(set(files_behind(folder / "sandbox.tmx")))) == ([], 4)

    def test_a_json_map_with_templates(self):
        report = Report()
        (only,) = read_map(HANDOVERS / "tmj-templates/map.json", report).layers
        facts = json.loads((HANDOVERS / "tmj-templates/facts.json").read_text())["objects"]
        for thing, fact in zip(only.objects, facts, strict=True):
            x, y, width, height = (fact[key] for key in ("x", "y", "width", "height"))
            corners = [x + width / 2, y] if "gid" in fact else [x, y, x + width, y + height]
            found = [px for x, y in thing.points for px in (x * 100, 1000 - y * 100)]
            assert found == pytest.approx(corners, abs=0.001)
        assert (report.errors, only.objects[0].properties.text("test")) == ([], "hello")
