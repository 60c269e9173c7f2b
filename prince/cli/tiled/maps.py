"""Turns the points of a shipped map's scenery into tiles, so that its copy shows them in Tiled."""

from collections.abc import Mapping
from typing import Any

from prince.cli.tiled.project import enum_name
from prince.cli.tiled.tileset import TILESET, Look, PropTile
from prince.content.levels.level_file import LAYER_CLASS, MAP_CLASS, PLAY_LAYER, classes
from prince.content.levels.tiled.map_file import EYE_PX
from prince.content.levels.tiled.parts import FLIPPED
from prince.content.table import as_colour

SHOWN_BY_THE_TILE = ("clip", "tint", "scale", "flip")

Entry = dict[str, Any]


def pictured(shipped: Entry, tiles: Mapping[Look, PropTile]) -> Entry:
    """A map that loads as the same level."""
    return shipped | {
        "class": MAP_CLASS,
        "parallaxoriginy": EYE_PX,
        "tilesets": [{"firstgid": 1, "source": f"../{TILESET}"}],
        "layers": [_layer(layer, tiles) for layer in shipped["layers"]],
    }


def _layer(layer: Entry, tiles: Mapping[Look, PropTile]) -> Entry:
    if layer["name"] == PLAY_LAYER:
        return layer | {"objects": [_with_enums(one) for one in layer["objects"]]}
    objects = [_tile(one, tiles) for one in layer["objects"]]
    return layer | {"class": LAYER_CLASS, "draworder": "index", "objects": objects}


def _with_enums(thing: Entry) -> Entry:
    """Tiled offers an enum's choices only for a property that names its type."""
    for one in thing.get("properties", ()):
        declared = classes()[thing["type"]][one["name"]]
        if declared.choices or one["name"] == "kind":
            one["propertytype"] = enum_name(one["name"])
    return thing


def _tile(point: Entry, tiles: Mapping[Look, PropTile]) -> Entry:
    values = {one["name"]: one["value"] for one in point["properties"]}
    tile = tiles[values["clip"], as_colour(values["tint"]) if values.get("tint") else None]
    (width, height), (x, y) = tile.size, tile.pivot
    scale, flip = values.get("scale", 1), values.get("flip", False)
    return {key: value for key, value in point.items() if key != "point"} | {
        "gid": 1 + tile.id + FLIPPED * flip,
        "x": round(point["x"] - (width - x if flip else x) * scale, 6),
        "y": round(point["y"] + (height - y) * scale, 6),
        "width": round(width * scale, 6),
        "height": round(height * scale, 6),
        "properties": [one for one in point["properties"] if one["name"] not in SHOWN_BY_THE_TILE],
    }
