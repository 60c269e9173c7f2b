"""Turns a Tiled map into a ``Level``, checking its form. Whether it plays well is for ``sim``.

An object's custom properties are the fields of the struct it becomes, read by their annotations.
So a new kind of point is one struct in ``level.py`` and one row of ``SPOTS``, and a new property
is only a field. A number's range is part of its annotation. The Tiled project that `prince new`
writes is made from the same declarations.
"""

from collections.abc import Collection, Mapping
from functools import cache, partial
from itertools import pairwise
from math import dist, inf
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct, structs

from prince.content.bounds import FURTHEST_M
from prince.content.levels.box_index import BoxIndex, box_of
from prince.content.levels.houses import House
from prince.content.levels.level import (
    SCALES,
    WALL_MATERIALS,
    Area,
    Barrier,
    CrateSpot,
    Curio,
    Door,
    Entrance,
    Floor,
    HungWeight,
    KeepsakeSpot,
    Knot,
    Layer,
    Lesson,
    Level,
    Lip,
    Masonry,
    NamedSpot,
    PlateSpot,
    Post,
    Prop,
    Room,
    Slot,
    Span,
    Spot,
    Wall,
    WallMaterial,
)
from prince.content.levels.links import broken_links
from prince.content.levels.pages_file import PAGES_FILE
from prince.content.levels.properties import Declared, declared, fields_of
from prince.content.levels.tiled.custom_properties import ignored
from prince.content.levels.tiled.map_file import LayerLook, MapLayer, read_map
from prince.content.levels.tiled.objects import MapObject, Point, Shape
from prince.content.problems import Problem, Report, content_error, quoted, shown, suggestion
from prince.content.table import (
    normalized,
)

PLAY_LAYER = "play"
SNAP_M = 0.5
LOOKS_M = (2.0, 20.0, 200.0, inf)
"""How far round a point its floor is looked for, in turn. The further ones are for messages."""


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
    "crate": SpotKind(CrateSpot, "crates", many=True),
    "marker": SpotKind(Spot, "marker", many=False),
    "entrance": SpotKind(Entrance, "entrances", many=True),
    "keepsake": SpotKind(KeepsakeSpot, "shelves", many=True),
    "lesson": SpotKind(Lesson, "lessons", many=True),
    "windlass": SpotKind(Spot, "windlass", many=False),
    "grate": SpotKind(Spot, "grates", many=True),
    "lip": SpotKind(Lip, "lips", many=True),
    "mark": SpotKind(NamedSpot, "marks", many=True),
    "brazier": SpotKind(NamedSpot, "braziers", many=True),
    "cart": SpotKind(NamedSpot, "carts", many=True),
    "plate": SpotKind(PlateSpot, "plates", many=True),
    "portcullis": SpotKind(Barrier, "portcullises", many=True),
    "barred_door": SpotKind(Barrier, "barred_doors", many=True),
    "curio": SpotKind(Curio, "curios", many=True),
    "plinth": SpotKind(Spot, "plinths", many=True),
    "muster": SpotKind(Spot, "muster", many=False),
    "beacon": SpotKind(Spot, "beacon", many=False),
    "trough": SpotKind(Spot, "trough", many=False),
}
AREAS = {"cell": "cells", "pit": "pits", "shelter": "shelters"}
SPANS = {"bridge": "bridges", "planks": "planks"}
FLOORS = ("floor", "stairs", *SPANS)
SHAPES: dict[str, tuple[Shape, ...]] = {
    **dict.fromkeys((*FLOORS, "rope"), ("polyline",)),
    "wall": ("polyline", "polygon"),
    "masonry": ("polygon", "box"),
    **dict.fromkeys((*AREAS, "room"), ("box",)),
    **dict.fromkeys((*SPOTS, "weight"), ("point",)),
}
PLAY = tuple(SHAPES)
SCENERY = ("prop", "strip", "sky")
MAP_CLASS, LAYER_CLASS = "level", "scenery"
STRUCTS: dict[str, type[Struct]] = {
    **{kind: spot.struct for kind, spot in SPOTS.items()},
    "wall": Wall,
    "rope": Knot,
    "weight": HungWeight,
    "room": Room,
    **dict.fromkeys(SCENERY, Prop),
    MAP_CLASS: Level,
    LAYER_CLASS: Layer,
}
"""The classes that have properties, and the struct whose fields those are."""


@cache
def classes() -> dict[str, dict[str, Declared]]:
    """Every type of object, and the classes of a map and a layer, each with its properties."""
    names = (*PLAY, *SCENERY, MAP_CLASS, LAYER_CLASS)
    found = {name: declared(STRUCTS[name]) if name in STRUCTS else {} for name in names}
    for name in SCENERY:
        del found[name]["kind"]  # which is the type itself
    return found


@cache
def _plain_values() -> dict[str, dict[str, Any]]:
    return {name: {key: one.default for key, one in own.items()} for name, own in classes().items()}


def load_level(
    path: Path,
    houses: Mapping[str, House] | None = None,
    kinds: Collection[str] | None = None,
    report: Report | None = None,
) -> Level:
    """The level of one map. It is checked against ``houses`` and ``kinds``, if they are given.

    A ``report`` is left with a warning of each thing that Tiled shows and the game ignores.
    """
    report = report or Report()
    tiled = read_map(path, report, _plain_values())
    plays = [at for at, layer in enumerate(tiled.layers) if normalized(layer.name) == PLAY_LAYER]
    if len(plays) != 1:
        cause = f"has {len(plays) or 'no'} object layers named `{PLAY_LAYER}`"
        report.errors += content_error(path, cause, "put the floors and points on one").problems
        report.raise_errors()
    name = normalized(path.stem)
    given = {"name": name, "title": tiled.properties.text("title", name)}
    fields = fields_of(Level, tiled.properties, given)
    fields |= _play(tiled.layers[plays[0]], houses, kinds or ())
    fields["behind"] = tuple(map(_scenery, tiled.layers[: plays[0]]))
    fields["in_front"] = tuple(map(_scenery, tiled.layers[plays[0] + 1 :]))
    report.raise_errors()
    level = Level(**fields)
    report.errors += (Problem(shown(path), *link) for link in broken_links(level, kinds))
    report.raise_errors()
    return level


def _play(
    layer: MapLayer, houses: Mapping[str, House] | None, figures: Collection[str]
) -> dict[str, Any]:
    """The fields of ``Level`` that the play layer gives."""
    things = [thing for thing in layer.objects if _belongs(thing, PLAY, figures)]
    _note_looks(layer)
    drawn = [_floor(thing) for thing in things if thing.kind in FLOORS]
    floors = tuple(floor for floor in drawn if floor)
    walls = tuple(wall for thing in things if thing.kind == "wall" for wall in _walls(thing))
    masonry = tuple(_masonry(thing) for thing in things if thing.kind == "masonry")
    walls += tuple(wall for mass in masonry for wall in _sides([*mass.corners, *mass.corners[:1]]))
    kinds = {thing.kind for thing in layer.objects}
    if kinds.isdisjoint(FLOORS):
        layer.properties.refuse("", "there is no floor", "draw a polyline of type `floor`")
    if "start" not in kinds:
        layer.properties.refuse("", "there is no start", "put a point of type `start` on a floor")
    layer.properties.close("property")

    # With a floor missing, the points that stood on it would only repeat that one error.
    ground = floors if all(drawn) else ()
    boxes = BoxIndex(map(box_of, ground))
    spots = [(thing, _spot(thing, ground, boxes)) for thing in things if thing.kind in SPOTS]
    _check_houses(spots, houses)
    fields: dict[str, Any] = {"floors": floors, "walls": walls, "masonry": masonry}
    fields["ropes"] = tuple(_rope(thing) for thing in things if thing.kind == "rope")
    fields["weights"] = tuple(_weight(thing) for thing in things if thing.kind == "weight")
    lines = list(enumerate(thing for thing in things if thing.kind in FLOORS)) if ground else []
    for kind, field in SPANS.items():
        fields[field] = tuple(_span(line, floor) for floor, line in lines if line.kind == kind)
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
    doorways = [spot for thing, spot in spots if thing.kind in ("start", "checkpoint") and ground]
    places = BoxIndex((spot.x, floors[spot.floor].height(spot.x)) * 2 for spot in doorways)
    rooms = [
        _room(thing, doorways, places, floors)
        for thing in things
        if thing.kind == "room" and ground
    ]
    fields["rooms"] = tuple(
        sorted(filter(None, rooms), key=lambda one: (one.order, one.entrance.x))
    )
    return fields


def _note_looks(layer: MapLayer) -> None:
    """The play layer is drawn by the rules, so only its objects' places count."""
    look, plain = layer.look, LayerLook()
    if look.parallax != plain.parallax:
        ignored(layer.properties, "its parallax is ignored", "set its Parallax Factor to 1")
    if (look.opacity, look.tint) != (plain.opacity, plain.tint):
        ignored(layer.properties, "its opacity and tint are ignored", "use them on scenery")
    for thing in layer.objects:
        if thing.tile or thing.opacity != 1:
            ignored(thing.properties, "how it looks is ignored", "draw it as a plain point")


def _belongs(thing: MapObject, kinds: tuple[str, ...], figures: Collection[str] = ()) -> bool:
    """Whether an object is of a kind that its layer holds, and is drawn as that kind must be."""
    refuse = partial(thing.properties.refuse, "")
    if thing.kind in kinds:
        wanted = SHAPES.get(thing.kind, ("point",))
        if thing.shape in wanted:
            return True
        refuse(f"it is drawn as a {thing.shape}", f"draw it again as a {wanted[0]}")
    elif not thing.kind:
        refuse("it has no type", f"set its Type (or Class) to one of: {', '.join(kinds)}")
    elif thing.kind in SCENERY:
        refuse(f"scenery cannot be on the `{PLAY_LAYER}` layer", "move it to another layer")
    elif thing.kind in PLAY:
        refuse("it is on a scenery layer", f"move it to the `{PLAY_LAYER}` layer")
    elif thing.kind in figures:
        fix = "set its Type to `slot`, and give it that as its `kind`"
        refuse(f"{quoted(thing.kind)} is a kind of figure", fix)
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
    return _sides(corners, material)


def _sides(corners: list[Point], material: WallMaterial = "stone") -> list[Wall]:
    return [Wall(*min(a, b), *max(a, b), material) for a, b in pairwise(corners) if a != b]


def _masonry(thing: MapObject) -> Masonry:
    corners = _corners(thing)
    if thing.shape == "box" and corners:
        (x0, y0), (x1, y1) = corners
        corners = [(x0, y0), (x1, y0), (x1, y1), (x0, y1)]
    return Masonry(tuple(corners))


def _span(thing: MapObject, floor: int) -> Span:
    """A bridge is hinged at the point that was drawn first."""
    return Span(thing.properties.label, floor, thing.points[0][0], normalized(thing.name))


def _rope(thing: MapObject) -> Knot:
    """Its knot is the point that was drawn first."""
    return Knot(**fields_of(Knot, thing.properties, _hung(thing) | {"path": thing.points}))


def _weight(thing: MapObject) -> HungWeight:
    return HungWeight(**fields_of(HungWeight, thing.properties, _hung(thing)))


def _hung(thing: MapObject) -> dict[str, Any]:
    x_m, y_m = thing.points[0] if thing.points else (0.0, 0.0)
    return {"label": thing.properties.label, "name": normalized(thing.name), "x": x_m, "y": y_m}


def _room(
    thing: MapObject, doorways: list[Spot], places: BoxIndex, floors: tuple[Floor, ...]
) -> Room | None:
    xs, ys = (sorted(along) for along in zip(*thing.points, strict=True))
    area = Area(normalized(thing.name), xs[0], ys[0], xs[-1], ys[-1])
    near = [doorways[at] for at in places.touching(*box_of(area))]
    inside = [spot for spot in near if area.holds(spot.x, floors[spot.floor].height(spot.x))]
    if not area.name:
        thing.properties.refuse("", "it has no name", "give it one, for `--room` to use")
    if len(inside) != 1:
        cause = f"it holds {len(inside) or 'no'} points of type `checkpoint` or `start`"
        thing.properties.refuse("", cause, "put exactly one in it, at its entrance")
        return None
    given = structs.asdict(area) | {"label": thing.properties.label, "entrance": inside[0]}
    return Room(**fields_of(Room, thing.properties, given))


def _area(thing: MapObject) -> Area:
    thing.properties.close("property")
    xs, ys = (sorted(along) for along in zip(*thing.points, strict=True))
    return Area(thing.name or thing.properties.label, xs[0], ys[0], xs[-1], ys[-1])


def _spot(thing: MapObject, floors: tuple[Floor, ...], boxes: BoxIndex) -> Spot:
    if thing.kind == "lip":
        return _lip(thing, floors, boxes)
    x_m, y_m = thing.points[0]
    # Where stairs meet a floor, a point belongs to the floor.
    for within_m in LOOKS_M:
        gaps = [
            (round(abs(floors[at].height(x_m) - y_m), 3), floors[at].stairs, at)
            for at in boxes.touching(x_m, y_m - within_m, x_m, y_m + within_m)
        ]
        gap_m, _, index = min(gaps, default=(None, False, 0))
        if gap_m is not None and gap_m < within_m / 2:
            break
    if floors and (gap_m is None or gap_m > SNAP_M):
        cause = f"it is {gap_m:g} m from the nearest floor" if gap_m else "no floor passes under it"
        thing.properties.refuse("", cause, f"move it to within {SNAP_M} m of one")
    struct = SPOTS[thing.kind].struct
    given = {"label": thing.properties.label, "floor": index, "x": x_m}
    if "name" in struct.__struct_fields__:
        given["name"] = normalized(thing.name)
    return struct(**fields_of(struct, thing.properties, given))


def _lip(thing: MapObject, floors: tuple[Floor, ...], boxes: BoxIndex) -> Lip:
    """A lip belongs to the nearest end of a floor."""
    thing.properties.close("property")
    point = thing.points[0]
    for within_m in LOOKS_M:
        ends = [
            (dist(point, (floors[at].xs[end], floors[at].ys[end])), at, floors[at].xs[end], way)
            for at in boxes.around(*point, within_m)
            for end, way in ((0, 1), (-1, -1))
        ]
        gap_m, index, x_m, way = min(ends, default=(0.0, 0, 0.0, 1))
        if ends and gap_m < within_m:
            break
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
    things = [thing for thing in layer.objects if _belongs(thing, SCENERY)]
    # Tiled shows no order among points, so a layer of nothing else keeps the order of the file.
    if layer.top_down and any(thing.tile for thing in things):
        things.sort(key=lambda thing: thing.sorted_at_px)
    across, up = layer.look.parallax
    given = {"name": layer.name, "parallax_x": across, "parallax_y": up}
    props = tuple(_prop(thing, layer) for thing in things)
    return Layer(props=props, **fields_of(Layer, layer.properties, given))


def _prop(thing: MapObject, layer: MapLayer) -> Prop:
    (x_m, y_m), (dx_m, dy_m) = thing.points[0], layer.shift_m
    given: dict[str, Any] = {
        "kind": thing.kind,
        "x": round(x_m + dx_m, 5),
        "y": round(y_m + dy_m, 5),
    }
    if max(abs(given["x"]), abs(given["y"])) > FURTHEST_M:
        thing.properties.refuse("", "it lies too far off", "move it, or the parallax origin")
    fields = fields_of(Prop, thing.properties, given)
    fields["alpha"] = fields.get("alpha", 1.0) * thing.opacity * layer.look.opacity
    if layer.look.tint != LayerLook().tint:
        fields["layer_tint"] = tuple(round(255 * share) for share in layer.look.tint)
    if thing.tile:
        fields["flip"] = fields.get("flip", False) != thing.tile.flip
        fields["scale"] = round(fields.get("scale", 1.0) * thing.tile.scale, 5)
        if not SCALES[0] <= fields["scale"] <= SCALES[1]:
            fix = f"keep it from {SCALES[0]} to {SCALES[1]} times its tile's size"
            thing.properties.refuse("", f"it is drawn at {fields['scale']:g} times its size", fix)
    return Prop(**fields)
