"""One object of a map: its template filled in, and its shape placed in metres.

A tile object counts as a point, at the tile's pivot. That is the point in the tile's collision
editor, or else the middle of its foot.
"""

from collections.abc import Mapping
from math import cos, radians, sin
from typing import Literal, NamedTuple

from prince.content.levels.tiled.custom_properties import CustomProperties, ignored
from prince.content.levels.tiled.parts import FLIPPED, UPTURNED, Holder, MapParts, PlacedTile
from prince.content.levels.tiled.project import TiledProject
from prince.content.problems import quoted
from prince.content.table import Table, normalized

PX_PER_M = 100
GROUND_PX = 1000
SHAPE_KEYS = ("gid", "point", "ellipse", "capsule", "polyline", "polygon", "text")
STRETCH_UNSEEN = 0.01
ALIGNMENTS = {
    "topleft": (0.0, 0.0),
    "top": (0.5, 0.0),
    "topright": (1.0, 0.0),
    "left": (0.0, 0.5),
    "center": (0.5, 0.5),
    "right": (1.0, 0.5),
    "bottomleft": (0.0, 1.0),
    "bottom": (0.5, 1.0),
    "bottomright": (1.0, 1.0),
    "unspecified": (0.0, 1.0),
}

Point = tuple[float, float]
Shape = Literal["point", "polyline", "polygon", "box"]


class TileLook(NamedTuple):
    """How an object shows its tile."""

    scale: float
    flip: bool


class MapObject(NamedTuple):
    """One object. ``properties`` carries its label, so errors about it are noted there."""

    kind: str
    shape: Shape
    points: tuple[Point, ...]
    properties: Table
    name: str = ""
    opacity: float = 1.0
    tile: TileLook | None = None
    sorted_at_px: float = 0.0  # the y by which Tiled orders a layer from the top down


class MapContext(NamedTuple):
    """What objects refer to. ``names`` are those of all the map's objects, by their ids."""

    holder: Holder
    parts: MapParts
    project: TiledProject
    names: Mapping[str, str]

    def properties(self, owner: Table, label: str) -> CustomProperties:
        """Its own custom properties."""
        properties = CustomProperties({}, owner.source, label)
        for entry in owner.tables("properties"):
            if entry.require("name"):
                properties.add(entry.text("name"), self.project.value(entry, self.names))
        return properties


def metres(x_px: float, y_px: float) -> Point:
    """Rounded, so that a place has the same bits however its offsets were split up."""
    return round(x_px / PX_PER_M, 5) + 0.0, round((GROUND_PX - y_px) / PX_PER_M, 5) + 0.0


def read_object(own: Table, offset_px: Point, context: MapContext) -> MapObject | None:
    """None for a Text note, or for an object that cannot be read."""
    own.label = _label(own, _kind(own))
    entry, template, holder = own, None, context.holder
    if own.raw("template"):
        if not (template := context.parts.template(own, holder)):
            return None
        entry = _over(own, template.top.table("object"))
        holder = holder if own.raw("gid") else template
    if entry.raw("text") is not None:
        return None
    tile = None
    if entry.raw("gid") and not (tile := context.parts.tile(entry, holder)):
        return None
    kind = _kind(entry) or (_kind(tile.tile) if tile else "")
    own.label = entry.label = _label(entry, kind)
    if not own.require("x", "y"):
        return None
    properties = context.properties(own, entry.label)
    if template:
        given = template.top.table("object").tables("properties")
        properties.inherit(context.project.values(given), strictly=True)
    if tile:
        properties.inherit(context.project.values(tile.tile.tables("properties")))
    properties.inherit(context.project.defaults("object", kind))
    if not entry.flag("visible", True):
        ignored(
            entry,
            "it is hidden, and the game loads it all the same",
            "delete it if it is not wanted",
        )

    shape, corners, look = _tile_shape(entry, tile) if tile else (*_shape(entry), None)
    x_px, y_px = offset_px[0] + entry.number("x", 0.0), offset_px[1] + entry.number("y", 0.0)
    turned = _turned(entry, shape, corners)
    points = tuple(metres(x_px + dx_px, y_px + dy_px) for dx_px, dy_px in turned)
    opacity = entry.number("opacity", 1.0, 0, 1)
    return MapObject(kind, shape, points, properties, entry.text("name"), opacity, look, y_px)


def _kind(entry: Table) -> str:
    # Tiled 1.9 alone wrote "class".
    return normalized(entry.text("type") or entry.text("class"))


def _label(entry: Table, kind: str) -> str:
    name, number = entry.text("name"), f"object {entry.text('id', '?')}"
    called = " ".join(filter(None, (kind, quoted(name) if name else "")))
    return f"{called} ({number})" if called else number


def _over(own: Table, base: Table) -> Table:
    """An instance gives only what differs from its template. A shape of its own is whole."""
    reshaped = any(own.raw(key) for key in SHAPE_KEYS)
    kept = [key for key in base.names() if key != "id" and not (reshaped and key in SHAPE_KEYS)]
    data = {key: base.raw(key) for key in kept} | {"type": _kind(own) or _kind(base)}
    data |= {key: own.raw(key) for key in own.names() if own.raw(key) != ""}
    return Table(data, own.source, own.label)


def _shape(entry: Table) -> tuple[Shape, list[Point]]:
    """Its points in pixels from its own position, before it is rotated."""
    for line in ("polygon", "polyline"):
        if entry.raw(line) is not None:
            corners = (corner for corner in entry.tables(line) if corner.require("x", "y"))
            return line, [(corner.number("x", 0.0), corner.number("y", 0.0)) for corner in corners]
    size = entry.number("width", 0.0), entry.number("height", 0.0)
    if not any(size):
        return "point", [(0.0, 0.0)]
    if entry.raw("ellipse") or entry.raw("capsule"):
        ignored(entry, "its curve is ignored, and its box is used", "draw it as a rectangle")
    return "box", [(0.0, 0.0), size]


def _tile_shape(entry: Table, placed: PlacedTile) -> tuple[Shape, list[Point], TileLook]:
    tileset, tile, flags = placed
    # A part of a picture, a whole one, or a cell of the tileset's.
    wide, high = (
        tile.number(side, 0.0, 0) or tile.number(f"image{side}", 0.0, 0) or _cell(tileset, side)
        for side in ("width", "height")
    )
    width, height = entry.number("width", 0.0, 0) or wide, entry.number("height", 0.0, 0) or high
    across, down = width / wide, height / high
    if tileset.text("fillmode") == "preserve-aspect-fit":
        across = down = min(across, down)
    marks = (one for one in tile.table("objectgroup").tables("objects") if one.raw("point"))
    if mark := next(marks, None):
        pivot = mark.number("x", 0.0), mark.number("y", 0.0)
    else:
        pivot = wide / 2, high
        cause = "its tile has no pivot, so the game may place and size it otherwise"
        ignored(entry, cause, "use the tileset that `prince tiled` writes")
    if abs(across - down) > STRETCH_UNSEEN * max(across, down):
        ignored(entry, "its stretch is ignored, and its width sets its size", "resize it with Ctrl")
    if flags & UPTURNED:
        ignored(entry, "its vertical flip is ignored", "flip the art itself")
    if entry.number("rotation", 0.0) % 360:
        ignored(entry, "its picture's rotation is ignored", "rotate the art itself")
    if tile.raw("animation"):
        ignored(entry, "its tile's animation is ignored", "give its clip the frames")
    flip, offset = bool(flags & FLIPPED), tileset.table("tileoffset")
    left, top = ALIGNMENTS[tileset.choice("objectalignment", tuple(ALIGNMENTS), "unspecified")]
    from_middle = (pivot[0] - wide / 2) * (-1 if flip else 1), pivot[1] - high / 2
    x_px = (0.5 - left) * width + (from_middle[0] + offset.number("x", 0.0)) * across
    y_px = (0.5 - top) * height + (from_middle[1] + offset.number("y", 0.0)) * down
    return "point", [(x_px, y_px)], TileLook(across, flip)


def _cell(tileset: Table, side: str) -> float:
    return tileset.number(f"tile{side}", 0.0, 0) or 1.0


def _turned(entry: Table, shape: Shape, corners: list[Point]) -> list[Point]:
    """Tiled rotates clockwise, about the object's own position."""
    degrees = entry.number("rotation", 0.0) % 360
    if not degrees:
        return corners
    if shape == "box" and degrees % 90:
        entry.refuse("", "it is a rotated rectangle", "set Rotation to 0, or draw a polygon")
    c, s = cos(radians(degrees)), sin(radians(degrees))
    return [(x * c - y * s, x * s + y * c) for x, y in corners]
