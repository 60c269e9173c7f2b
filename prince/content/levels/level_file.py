"""Turns a Tiled map into a ``Level``, checking its form. Whether it plays well is for ``sim``.

An object's custom properties are the fields of the struct it becomes, read by their annotations.
So a new kind of point is one struct in ``level.py`` and one row of ``SPOTS``, and a new property
is only a field. A number's range is part of its annotation.
"""

from collections.abc import Callable, Mapping
from functools import cache, partial
from itertools import pairwise
from math import dist
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from msgspec import Struct, structs

from prince.content.levels.houses import House
from prince.content.levels.level import (
    WALL_MATERIALS,
    Area,
    Door,
    Entrance,
    Floor,
    KeepsakeSpot,
    Layer,
    Lesson,
    Level,
    Lip,
    Post,
    Prop,
    Slot,
    Spot,
    Wall,
    WallMaterial,
)
from prince.content.levels.pages_file import PAGES_FILE
from prince.content.levels.tiled import MapLayer, MapObject, Point, read_map
from prince.content.problems import Report, content_error, quoted, suggestion
from prince.content.table import (
    Table,
    as_choice,
    as_colour,
    as_flag,
    as_number,
    as_text,
    as_whole,
    normalized,
)

PLAY_LAYER = "play"
SNAP_M = 0.5


class SpotKind(NamedTuple):
    """A kind of point on the play layer, and the field of ``Level`` that it fills."""

    struct: type[Spot]
    field: str
    many: bool


SPOTS = {
    "start": SpotKind(Spot, "start", many=False),
    "slot": SpotKind(Slot, "slots", many=True),
    "door": SpotKind(Door, "doors", many=True),
    "checkpoint": SpotKind(Spot, "checkpoints", many=True),
    "gatekeeper": SpotKind(Post, "post", many=False),
    "gate": SpotKind(Spot, "gate", many=False),
    "exit": SpotKind(Spot, "exit", many=False),
    "crate": SpotKind(Spot, "crates", many=True),
    "marker": SpotKind(Spot, "marker", many=False),
    "entrance": SpotKind(Entrance, "entrances", many=True),
    "keepsake": SpotKind(KeepsakeSpot, "shelves", many=True),
    "lesson": SpotKind(Lesson, "lessons", many=True),
    "windlass": SpotKind(Spot, "windlass", many=False),
    "grate": SpotKind(Spot, "grates", many=True),
    "lip": SpotKind(Lip, "lips", many=True),
}
AREAS = {"cell": "cells", "pit": "pits", "shelter": "shelters"}
FLOORS = ("floor", "stairs")
LINES = (*FLOORS, "wall")
PLAY = (*LINES, *AREAS, *SPOTS)
SCENERY = ("prop", "strip", "sky")


def load_level(path: Path, houses: Mapping[str, House] | None = None) -> Level:
    """The level of one map. Its doors are checked against ``houses``, if they are given."""
    report = Report()
    tiled = read_map(path, report)
    plays = [at for at, layer in enumerate(tiled.layers) if normalized(layer.name) == PLAY_LAYER]
    if len(plays) != 1:
        cause = f"has {len(plays) or 'no'} object layers named `{PLAY_LAYER}`"
        report.errors += content_error(path, cause, "put the floors and points on one").problems
        report.raise_errors()
    name = normalized(path.stem)
    given = {"name": name, "title": tiled.properties.text("title", name)}
    fields = _fields(Level, tiled.properties, given)
    fields |= _play(tiled.layers[plays[0]], houses)
    fields["behind"] = tuple(map(_scenery, tiled.layers[: plays[0]]))
    fields["in_front"] = tuple(map(_scenery, tiled.layers[plays[0] + 1 :]))
    report.raise_errors()
    return Level(**fields)


def _play(layer: MapLayer, houses: Mapping[str, House] | None) -> dict[str, Any]:
    """The fields of ``Level`` that the play layer gives."""
    things = [thing for thing in layer.objects if _belongs(thing, PLAY)]
    drawn = [_floor(thing) for thing in things if thing.kind in FLOORS]
    floors = tuple(floor for floor in drawn if floor)
    walls = tuple(wall for thing in things if thing.kind == "wall" for wall in _walls(thing))
    kinds = {thing.kind for thing in layer.objects}
    if kinds.isdisjoint(FLOORS):
        layer.properties.refuse("", "there is no floor", "draw a polyline of type `floor`")
    if "start" not in kinds:
        layer.properties.refuse("", "there is no start", "put a point of type `start` on a floor")
    layer.properties.close("property")

    # With a floor missing, the points that stood on it would only repeat that one error.
    ground = floors if all(drawn) else ()
    spots = [(thing, _spot(thing, ground)) for thing in things if thing.kind in SPOTS]
    _check_houses(spots, houses)
    fields: dict[str, Any] = {"floors": floors, "walls": walls}
    for kind, field in AREAS.items():
        fields[field] = tuple(_area(thing) for thing in things if thing.kind == kind)
    for kind, (_, field, many) in SPOTS.items():
        found = [(thing, spot) for thing, spot in spots if thing.kind == kind]
        if many:
            fields[field] = tuple(spot for _, spot in found)
        elif found:
            fields[field] = first = found[0][1]
            for thing, _ in found[1:]:
                thing.properties.refuse("", f"there is already {first.label}", "keep one of them")
    return fields


def _belongs(thing: MapObject, kinds: tuple[str, ...]) -> bool:
    """Whether an object is of a kind that its layer holds, and is drawn as that kind must be."""
    refuse = partial(thing.properties.refuse, "")
    if thing.kind in kinds:
        wanted = "polyline" if thing.kind in LINES else "box" if thing.kind in AREAS else "point"
        if thing.shape == wanted or (thing.kind, thing.shape) == ("wall", "polygon"):
            return True
        refuse(f"it is drawn as a {thing.shape}", f"draw it again as a {wanted}")
    elif not thing.kind:
        refuse("it has no type", f"set its Type (or Class) to one of: {', '.join(kinds)}")
    elif thing.kind in SCENERY:
        refuse(f"scenery cannot be on the `{PLAY_LAYER}` layer", "move it to another layer")
    elif thing.kind in PLAY:
        refuse("it is on a scenery layer", f"move it to the `{PLAY_LAYER}` layer")
    else:
        refuse(f"unknown type {quoted(thing.kind)}", suggestion(thing.kind, kinds))
    return False


def _corners(thing: MapObject) -> list[Point]:
    """A line's points, without the repeats that a double click leaves."""
    thing.properties.close("property")
    corners = [*thing.points[:1], *(b for a, b in pairwise(thing.points) if a != b)]
    if len(corners) < 2:
        thing.properties.refuse("", "it has no length", "give it two points or more")
        return []
    return corners


def _floor(thing: MapObject) -> Floor | None:
    corners = _corners(thing)
    if not corners:
        return None
    if corners[0][0] > corners[-1][0]:
        corners.reverse()
    for (x_m, _), (next_x_m, _) in pairwise(corners):
        if next_x_m <= x_m:
            cause = f"it is upright or doubles back at x = {x_m:g} m"
            thing.properties.refuse("", cause, "split it there, and draw upright parts as a `wall`")
            return None
    xs, ys = zip(*corners, strict=True)
    return Floor(thing.properties.label, xs, ys, stairs=thing.kind == "stairs")


def _walls(thing: MapObject) -> list[Wall]:
    material: WallMaterial = thing.properties.choice("material", WALL_MATERIALS, "stone")
    corners = _corners(thing)
    if thing.shape == "polygon":
        corners += corners[:1]
    return [Wall(*min(a, b), *max(a, b), material) for a, b in pairwise(corners) if a != b]


def _area(thing: MapObject) -> Area:
    thing.properties.close("property")
    xs, ys = (sorted(along) for along in zip(*thing.points, strict=True))
    return Area(thing.name or thing.properties.label, xs[0], ys[0], xs[-1], ys[-1])


def _spot(thing: MapObject, floors: tuple[Floor, ...]) -> Spot:
    if thing.kind == "lip":
        return _lip(thing, floors)
    x_m, y_m = thing.points[0]
    # Where stairs meet a floor, a point belongs to the floor.
    gaps = [
        (round(abs(floor.height(x_m) - y_m), 3), floor.stairs, index)
        for index, floor in enumerate(floors)
        if floor.xs[0] <= x_m <= floor.xs[-1]
    ]
    gap_m, _, index = min(gaps, default=(None, False, 0))
    if floors and (gap_m is None or gap_m > SNAP_M):
        cause = f"it is {gap_m:g} m from the nearest floor" if gap_m else "no floor passes under it"
        thing.properties.refuse("", cause, f"move it to within {SNAP_M} m of one")
    struct = SPOTS[thing.kind].struct
    given = {"label": thing.properties.label, "floor": index, "x": x_m}
    return struct(**_fields(struct, thing.properties, given))


def _lip(thing: MapObject, floors: tuple[Floor, ...]) -> Lip:
    """A lip belongs to the nearest end of a floor."""
    thing.properties.close("property")
    ends = [
        (dist(thing.points[0], (floor.xs[end], floor.ys[end])), index, floor.xs[end], way)
        for index, floor in enumerate(floors)
        for end, way in ((0, 1), (-1, -1))
    ]
    gap_m, index, x_m, way = min(ends, default=(0.0, 0, 0.0, 1))
    if gap_m > SNAP_M:
        cause = f"it is {gap_m:.2f} m from the nearest end of a floor"
        thing.properties.refuse("", cause, f"move it to within {SNAP_M} m of one")
    return Lip(thing.properties.label, index, x_m, way)


def _check_houses(spots: list[tuple[MapObject, Spot]], houses: Mapping[str, House] | None) -> None:
    doors: dict[str, Door] = {}
    for thing, door in spots:
        if not isinstance(door, Door) or not door.house:
            continue
        refuse, house = partial(thing.properties.refuse, ""), quoted(door.house)
        if door.house in doors:
            refuse(f"{doors[door.house].label} is already the door of {house}", "keep one of them")
        elif houses is not None and door.house not in houses:
            fix = suggestion(door.house, houses) if houses else "add it there"
            refuse(f"{PAGES_FILE} has no house {house}", fix)
        elif houses is not None and door.has_writer and not houses[door.house].pages:
            refuse(f"{PAGES_FILE} has no pages for {house}", "write one, or turn `has_writer` off")
        doors.setdefault(door.house, door)
    written = [name for name, door in doors.items() if door.has_writer]
    for thing, inner in spots:
        if isinstance(inner, Entrance | KeepsakeSpot) and inner.house and inner.house not in doors:
            cause = f"no door belongs to its house {quoted(inner.house)}"
            thing.properties.refuse("", cause, suggestion(inner.house, doors))
    for thing, post in spots:
        if isinstance(post, Post) and post.house and post.house not in written:
            cause = f"no door with a writer belongs to his house {quoted(post.house)}"
            thing.properties.refuse("", cause, suggestion(post.house, written))


def _scenery(layer: MapLayer) -> Layer:
    props = []
    for thing in layer.objects:
        if _belongs(thing, SCENERY):
            given = {"kind": thing.kind, "x": thing.points[0][0], "y": thing.points[0][1]}
            props.append(Prop(**_fields(Prop, thing.properties, given)))
    given = {"name": layer.name, "parallax_x": layer.parallax[0], "parallax_y": layer.parallax[1]}
    return Layer(props=tuple(props), **_fields(Layer, layer.properties, given))


def _fields(struct: type[Struct], properties: Table, given: Mapping[str, Any]) -> dict[str, Any]:
    """A struct's fields: those given, and the rest from an object's properties."""
    fields = dict(given)
    for name, convert, required in _readers(struct):
        if name in given:
            continue
        if required:
            properties.require(name)
        value = properties.read(name, convert, None)
        if required or value is not None:
            fields[name] = value
    properties.close("property")
    return fields


@cache
def _readers(struct: type[Struct]) -> list[tuple[str, Callable[[Any], Any], bool]]:
    """For each field that a property can give: its name, its reader, and whether it is required."""
    return [
        (field.name, convert, field.required)
        for field in structs.fields(struct)
        if (convert := _reader(field.name, field.type))
    ]


def _reader(name: str, hint: Any) -> Callable[[Any], Any] | None:
    if get_origin(hint) in (Union, UnionType):
        hint = next(part for part in get_args(hint) if part is not NoneType)
    if get_origin(hint) is Literal:
        return partial(as_choice, choices=get_args(hint))
    limits: tuple[float, ...] = ()
    if get_origin(hint) is Annotated:
        hint, meta = get_args(hint)
        limits = meta.ge, meta.le
    by_name = {"facing": _as_facing, "tint": as_colour, "night": as_colour}
    by_name |= dict.fromkeys(("house", "clip", "storm", "next", "person"), _as_name)
    by_type: dict[Any, Callable[[Any], Any]] = {
        float: lambda value: as_number(value, *limits),
        int: lambda value: as_whole(value, *limits),
        bool: as_flag,
        str: as_text,
    }
    return by_name.get(name) or by_type.get(hint)


def _as_name(value: object) -> str:
    return normalized(as_text(value))


def _as_facing(value: object) -> int:
    return -1 if as_choice(value, ("left", "right")) == "left" else 1
