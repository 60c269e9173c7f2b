"""Tiled's JSON map format, reduced to a flat list of object layers in metres.

This module knows Tiled and nothing of the game. Groups are opened, their offsets added and their
parallax multiplied, as the editor shows them. Hiding a layer or an object there changes nothing
here, so a designer cannot lose a floor by tidying the view.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from prince.content.decode import MAX_NESTING, read_json
from prince.content.problems import Report, content_error, quoted, shown
from prince.content.table import SourceFile, Table, normalized

PX_PER_M = 100
GROUND_PX = 1000
MAX_PARALLAX = 100

Point = tuple[float, float]
Shape = Literal["point", "polyline", "polygon", "box"]


class MapObject(NamedTuple):
    """One object. ``properties`` carries its label, so errors about it are noted there."""

    kind: str
    shape: Shape
    points: tuple[Point, ...]
    properties: Table
    name: str = ""


class MapLayer(NamedTuple):
    """One object layer, with its objects in the order of the file."""

    name: str
    parallax: Point
    objects: list[MapObject]
    properties: Table


class Map(NamedTuple):
    """A whole map, with its layers from back to front."""

    layers: list[MapLayer]
    properties: Table


def read_map(path: Path, report: Report) -> Map:
    """A map's object layers."""
    top = Table(read_json(path), SourceFile(shown(path), report))
    if not isinstance(top.raw("layers"), list):
        raise content_error(path, "is not a Tiled map", "save it from Tiled as a JSON map (.tmj)")
    top.choice("orientation", ("orthogonal",), None)
    layers = _layers(top, (0.0, 0.0), (1.0, 1.0), has_tiles=bool(top.raw("tilesets")), depth=0)
    return Map(list(layers), _properties(top, "map properties"))


def _layers(
    group: Table, offset_px: Point, parallax: Point, *, has_tiles: bool, depth: int
) -> Iterator[MapLayer]:
    for layer in group.tables("layers"):
        name = layer.text("name")
        layer.label = f"layer {quoted(name)}"
        dx_px, dy_px = layer.number("offsetx", 0.0), layer.number("offsety", 0.0)
        at_px = offset_px[0] + dx_px, offset_px[1] + dy_px
        moves = (
            parallax[0] * layer.number("parallaxx", 1.0, -MAX_PARALLAX, MAX_PARALLAX),
            parallax[1] * layer.number("parallaxy", 1.0, -MAX_PARALLAX, MAX_PARALLAX),
        )
        sorts = ("objectgroup", "group", "tilelayer", "imagelayer")
        sort = layer.choice("type", sorts, "objectgroup")
        if sort == "objectgroup":
            objects = [_object(entry, at_px) for entry in layer.tables("objects")]
            found = [thing for thing in objects if thing]
            yield MapLayer(name, moves, found, _properties(layer, layer.label))
        elif sort == "group" and depth < MAX_NESTING:
            yield from _layers(layer, at_px, moves, has_tiles=has_tiles, depth=depth + 1)
        elif sort == "group":
            layer.refuse("", "groups are nested too deeply", f"keep within {MAX_NESTING} levels")
        elif sort == "tilelayer" and has_tiles:
            layer.refuse("", "the game draws no tiles", "remove it, and use object layers")


def _object(entry: Table, offset_px: Point) -> MapObject | None:
    # Tiled 1.9 alone wrote "class".
    kind = normalized(entry.text("type") or entry.text("class"))
    name = entry.text("name")
    number = f"object {entry.text('id', '?')}"
    called = " ".join(filter(None, (kind, quoted(name) if name else "")))
    entry.label = f"{called} ({number})" if called else number
    if entry.raw("template"):
        entry.refuse("", "templates are not read", "select it in Tiled and choose Detach")
        return None
    if entry.raw("gid"):
        entry.refuse("", "tile objects are not read", "put a point in its place")
        return None
    if not entry.require("x", "y"):
        return None
    x_px, y_px = offset_px[0] + entry.number("x", 0.0), offset_px[1] + entry.number("y", 0.0)
    shape: Shape = "box" if entry.number("width", 0) or entry.number("height", 0) else "point"
    points: tuple[Point, ...] = (_metres(x_px, y_px),)
    if shape == "box":
        points += (_metres(x_px + entry.number("width", 0.0), y_px + entry.number("height", 0.0)),)
    for line in ("polyline", "polygon"):
        if entry.raw(line) is not None:
            shape = line
            points = tuple(
                _metres(x_px + corner.number("x", 0.0), y_px + corner.number("y", 0.0))
                for corner in entry.tables(line)
                if corner.require("x", "y")
            )
    if shape != "point" and entry.number("rotation", 0.0) % 360:
        entry.refuse("", "it is rotated", "set Rotation to 0 and move its points instead")
    return MapObject(kind, shape, points, _properties(entry, entry.label), name)


def _metres(x_px: float, y_px: float) -> Point:
    """Rounded, so that a place has the same bits however its offsets were split up."""
    return round(x_px / PX_PER_M, 5) + 0.0, round((GROUND_PX - y_px) / PX_PER_M, 5) + 0.0


def _properties(owner: Table, label: str) -> Table:
    properties = Table({}, owner.source, label)
    for entry in owner.tables("properties"):
        if entry.require("name"):
            properties.add(entry.text("name"), entry.raw("value"))
    return properties
