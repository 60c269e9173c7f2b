import pytest

from prince.content.levels.houses import House, PageText
from prince.content.levels.level import Door, Floor, Layer, Post, Prop, Slot, Wall
from prince.content.levels.level_file import load_level
from tests.content.files import complaint, layer, line, play, point, properties, tiled, write

HOUSES = {
    "forge": House("Forge", "Iron.", (PageText("a", "Nails."),)),
    "home": House("Home", "Quiet.", ()),
}


@pytest.fixture
def load(tmp_path):
    return lambda *layers, **values: load_level(
        write(tmp_path / "Yard.tmj", tiled(*layers, **values)), HOUSES
    )


def test_a_map_becomes_metres_with_y_up(load):
    stairs, wall = line("stairs", (900, 700), (500, 1000)), line("wall", (50, 600), (50, 1000))
    level = load(play(stairs, wall), view_width_m=10, felled_rise=True)
    assert level.floors[1] == Floor("stairs (object 3)", (5.0, 9.0), (0.0, 3.0), stairs=True)
    assert level.walls == (Wall(0.5, 0.0, 0.5, 4.0),)
    assert (level.name, level.title, level.felled_rise) == ("yard", "yard", True)
    assert repr(level.view_width_m) == "10.0"


def test_properties_are_the_fields_of_what_they_describe(load):
    level = load(
        play(
            point("slot", 300, Pace_Left_M="1.5", kind="Worker", loop="", facing="right"),
            point("door", 800, house="Forge"),
            point("door", 900, house="home", has_writer=False),
            point("gatekeeper", 1500, house="forge"),
        )
    )
    assert level.slots == (Slot("slot (object 3)", 0, 3.0, 1.5, kind="worker", facing=1),)
    assert level.doors[0] == Door("door (object 4)", 0, 8.0, "forge")
    assert level.post == Post("gatekeeper (object 6)", 0, 15.0, "forge", -1)


def test_a_point_snaps_to_the_storey_it_is_nearest(load):
    stairs, loft = line("stairs", (200, 1000), (500, 700)), line("floor", (500, 700), (900, 700))
    spots = [(700, 740), (700, 960), (350, 850), (500, 700)]
    level = load(play(stairs, loft, *(point("checkpoint", x, y) for x, y in spots)))
    assert [spot.floor for spot in level.checkpoints] == [2, 0, 1, 2]


def test_scenery_lies_either_side_of_play_and_groups_add_up(load):
    sky = point("sky", 0, clip="Night", tint="#ff102030")
    far = layer("far", sky, parallaxx=0.5, offsetx=30, properties=properties(before_light=True))
    group = {"type": "group", "layers": [far], "parallaxx": 0.5, "offsetx": 70, "offsety": -200}
    near = layer("near", point("prop", 250, clip="cart", flip=True), visible=False)
    level = load(group, play(), near)
    night = Prop("sky", "night", 1.0, 2.0, tint=(16, 32, 48))
    assert level.behind == (Layer("far", (night,), 0.25, 1.0, before_light=True),)
    assert level.in_front == (Layer("near", (Prop("prop", "cart", 2.5, 0.0, flip=True),)),)


def test_tiled_1_9_writes_class_for_type(load):
    assert load(play({"class": "exit", "point": True, "x": 1900, "y": 1000})).exit.x == 19


def test_a_polygon_is_a_closed_wall(load):
    block = line("wall", (500, 1000), (500, 900), (600, 900))
    block["polygon"] = block.pop("polyline")
    assert len(load(play(block)).walls) == 3


@pytest.mark.parametrize(
    ("thing", "said"),
    [
        (point("slto", 300), "did you mean `slot`?"),
        (point("", 300), "has no type"),
        (point("prop", 300, clip="cart"), "move it to another layer"),
        (point("slot", 300, 940), "0.6 m from the nearest floor"),
        (point("slot", 3000), "no floor passes under it"),
        (point("slot", 300, pace_left=1), "did you mean `pace_left_m`?"),
        (point("slot", 300, pace_left_m=-1), "out of range"),
        (point("slot", 300, facing="up"), "left, right"),
        (point("slot", 300) | {"width": 40}, "draw it again as a point"),
        (point("slot", 300) | {"template": "slot.tx"}, "its template `slot.tx` is missing"),
        (point("slot", 300) | {"gid": 4}, "its tile is in none of the tilesets"),
        (point("start", 300), "there is already start (object 2)"),
        (point("door", 300), "`house` is missing"),
        (point("door", 300, house="froge"), "did you mean `forge`?"),
        (point("door", 300, house="home"), "no pages for `home`"),
        (point("gatekeeper", 300, house="forge"), "no door with a writer"),
        (line("floor", (0, 500), (300, 500), (200, 400)), "doubles back at x = 3 m"),
        (line("floor", (0, 500), (0, 500)), "has no length"),
        (point("pit", 0) | {"width": 9, "height": 9, "rotation": 15}, "rotated"),
    ],
)
def test_a_faulty_object_is_named_with_its_fix(load, thing, said):
    message = complaint(load, play(thing))
    assert "Yard.tmj" in message
    assert "object 3" in message
    assert said in message


def test_a_map_without_its_essentials_is_refused(load):
    road = line("floor", (0, 1000), (2000, 1000))
    assert "no object layers named `play`" in complaint(load, layer("objects"))
    assert "no start" in complaint(load, layer("play", road))
    assert "no floor" in complaint(load, layer("play", point("start", 0)))
    assert "move it to the `play` layer" in complaint(load, play(), layer("near", road))
    door = point("door", 300, house="forge")
    assert "already the door of `forge`" in complaint(load, play(door, door))


def test_a_lip_snaps_to_the_nearest_end_of_a_floor_and_faces_onto_it(load):
    top = line("floor", (500, 700), (900, 700))
    level = load(play(top, point("lip", 480, 690), point("lip", 910, 700)))
    assert [(lip.floor, lip.x, lip.way) for lip in level.lips] == [(1, 5.0, 1), (1, 9.0, -1)]
    assert "2.00 m from the nearest end" in complaint(load, play(top, point("lip", 700, 700)))
