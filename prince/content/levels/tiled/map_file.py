"""A Tiled map, reduced to a flat list of object layers in metres.

Groups are opened: offsets are added, and parallax, opacity and tint multiplied, as the editor shows
them. Hiding a layer or an object there changes nothing here, so a designer cannot lose a floor by
tidying the view. Whatever is not followed is noted in the report as a harmless warning.
"""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from prince.content.decode import MAX_NESTING
from prince.content.levels.tiled.custom_properties import ignored
from prince.content.levels.tiled.documents import read_document
from prince.content.levels.tiled.objects import PX_PER_M, MapContext, MapObject, Point, read_object
from prince.content.levels.tiled.parts import MapParts, holder_of, project_files
from prince.content.levels.tiled.project import TiledProject, Values, projects_of
from prince.content.problems import ContentError, Report, content_error, quoted, shown
from prince.content.table import SourceFile, Table, as_colour, as_text, normalized

MAX_PARALLAX = 100
EYE_PX = 773
"""The y of the middle of the game's view at ground level, which is its parallax origin."""

SORTS = ("objectgroup", "group", "tilelayer", "imagelayer")
FILLED_CELL = re.compile("[1-9]")

Shares = tuple[float, float, float]


class LayerLook(NamedTuple):
    """What a layer and the groups round it do to its objects."""

    offset_px: Point = (0.0, 0.0)
    parallax: Point = (1.0, 1.0)
    opacity: float = 1.0
    tint: Shares = (1.0, 1.0, 1.0)
    shown: bool = True


class MapLayer(NamedTuple):
    """One object layer, with its objects in the order of the file.

    ``shift_m`` is how far the map's parallax origin moves it. A ``top_down`` layer draws its lowest
    tile last.
    """

    name: str
    look: LayerLook
    objects: list[MapObject]
    properties: Table
    shift_m: Point
    top_down: bool


class Map(NamedTuple):
    """A whole map, with its layers from back to front."""

    layers: list[MapLayer]
    properties: Table


def read_map(
    path: Path,
    report: Report,
    plain: Mapping[str, Values] | None = None,
    parts: MapParts | None = None,
) -> Map:
    """A map's object layers. See ``TiledProject`` for ``plain``."""
    top = Table(read_document(path), SourceFile(shown(path), report))
    if not isinstance(top.raw("layers"), list):
        raise content_error(path, "is not a Tiled map", "save it from Tiled as .tmj or .tmx")
    top.choice("orientation", ("orthogonal",), None)
    projects = projects_of(path)
    for other in projects[1:]:
        cause = f"its classes are those of {projects[0].name}, and {other.name} is ignored"
        ignored(top, cause, "keep one project")
    project = TiledProject(projects[0] if projects else None, report, plain or {})
    names = dict(_object_names(top.raw("layers"), 0))
    context = MapContext(holder_of(path, top), parts or MapParts(report), project, names)
    if top.raw("backgroundcolor"):
        ignored(top, "its background colour is ignored", "add a `sky`, or set `night`")
    properties = context.properties(top, "map properties")
    properties.inherit(project.defaults("map", normalized(top.text("class"))))
    return Map(list(_layers(top, LayerLook(), context, 0)), properties)


def files_behind(path: Path) -> list[Path]:
    """The other files that reading a map asks for, even if it or they are faulty or missing."""
    parts = MapParts(report := Report())
    with suppress(ContentError):
        read_map(path, report, parts=parts)
    return [Path(os.path.normpath(file)) for file in (*project_files(path), *parts.asked)]


def _object_names(entries: object, depth: int) -> Iterator[tuple[str, str]]:
    for entry in entries if isinstance(entries, list) and depth <= MAX_NESTING else ():
        if isinstance(entry, dict):
            for one in entry["objects"] if isinstance(entry.get("objects"), list) else ():
                if isinstance(one, dict) and one.get("name"):
                    yield str(one.get("id")), str(one["name"])
            yield from _object_names(entry.get("layers"), depth + 1)


def _layers(group: Table, around: LayerLook, context: MapContext, depth: int) -> Iterator[MapLayer]:
    for layer in group.tables("layers"):
        layer.label = f"layer {quoted(layer.text('name'))}"
        look, sort = _look(layer, around), layer.choice("type", SORTS, "objectgroup")
        if layer.text("mode", "normal") != "normal":
            ignored(layer, "its blend mode is ignored", "give the clips a `blend` in the manifest")
        if sort == "objectgroup":
            yield _object_layer(layer, look, context)
        elif sort == "group" and depth >= MAX_NESTING:
            layer.refuse("", "groups are nested too deeply", f"keep within {MAX_NESTING} levels")
        elif sort == "group":
            if layer.raw("properties"):
                ignored(layer, "a group's properties are ignored", "set them on its layers")
            yield from _layers(layer, look, context, depth + 1)
        elif sort == "imagelayer":
            ignored(layer, "an image layer is ignored", "to show it, make it a clip and a `prop`")
        elif context.holder.tilesets and _may_hold_tiles(layer):
            ignored(layer, "a tile layer is ignored", "use Insert Tile on an object layer")


def _may_hold_tiles(layer: Table) -> bool:
    cells = [part.raw("data") for part in (layer, *layer.tables("chunks"))]
    return layer.text("encoding") == "base64" or bool(FILLED_CELL.search(str(cells)))


def _look(layer: Table, around: LayerLook) -> LayerLook:
    (x_px, y_px), (across, up), (red, green, blue) = around.offset_px, around.parallax, around.tint
    tint, tint_alpha = layer.read("tintcolor", _as_tint, ((255, 255, 255), 1.0))
    return LayerLook(
        (x_px + layer.number("offsetx", 0.0), y_px + layer.number("offsety", 0.0)),
        (
            across * layer.number("parallaxx", 1.0, -MAX_PARALLAX, MAX_PARALLAX),
            up * layer.number("parallaxy", 1.0, -MAX_PARALLAX, MAX_PARALLAX),
        ),
        around.opacity * layer.number("opacity", 1.0, 0, 1) * tint_alpha,
        (red * tint[0] / 255, green * tint[1] / 255, blue * tint[2] / 255),
        around.shown and layer.flag("visible", True),
    )


def _as_tint(value: object) -> tuple[tuple[int, int, int], float]:
    colour, digits = as_colour(value), as_text(value).lstrip("#")
    return colour, int(digits[:2], 16) / 255 if len(digits) == 8 else 1.0


def _object_layer(layer: Table, look: LayerLook, context: MapContext) -> MapLayer:
    objects = []
    for entry in layer.tables("objects"):
        if thing := read_object(entry, look.offset_px, context):
            objects.append(thing)
    if objects and not look.shown:
        ignored(
            layer,
            "it is hidden, and the game loads it all the same",
            "delete it if it is not wanted",
        )
    properties = context.properties(layer, layer.label)
    properties.inherit(context.project.defaults("layer", normalized(layer.text("class"))))
    # A y of 0 is Tiled's default, and a map that never set it has always been drawn from EYE_PX.
    top = context.holder.top
    x_px, y_px = top.number("parallaxoriginx", 0.0), top.number("parallaxoriginy", 0.0) or EYE_PX
    shift_m = (
        (look.parallax[0] - 1) * x_px / PX_PER_M,
        (1 - look.parallax[1]) * (y_px - EYE_PX) / PX_PER_M,
    )
    top_down = layer.text("draworder", "topdown") == "topdown"
    return MapLayer(layer.text("name"), look, objects, properties, shift_m, top_down)
