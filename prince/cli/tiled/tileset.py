"""Writes the tileset with which Tiled shows scenery: a picture of each clip, at the map's scale.

A tile names its clip and tint, and marks its pivot. Once written it keeps its id, size and pivot,
since the props that are placed depend on them. Art that no longer fits gets another tile.
"""

import re
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

import pygame
from PIL import Image

from prince.cli.tiled.project import FOLDER, write_json
from prince.content.atomic_write import write_atomic
from prince.content.decode import read_json
from prince.content.levels.level import Level
from prince.content.levels.tiled.objects import PX_PER_M
from prince.content.load import Content
from prince.content.mods.assets import shipped_root
from prince.content.problems import Report, shown
from prince.content.sprites.clip import Clip
from prince.content.sprites.manifest import entries_in
from prince.content.table import SourceFile, Table, as_colour
from prince.render.canvas import WHITE, Colour, Point
from prince.view import palette
from prince.view.clips.player import at_time
from prince.view.clips.sheets import Sheets

TILESET = f"{FOLDER}/props.tsj"
PICTURES = "pictures"
LARGEST_SIDE_PX = 4096
THREADS = 2

Look = tuple[str, Colour | None]
"""A clip's name, and its tint."""


class PropTile(NamedTuple):
    """One tile, in its picture's pixels."""

    id: int
    look: Look
    size: tuple[int, int]
    pivot: Point

    @property
    def image(self) -> str:
        """Its picture's path from the tileset."""
        return f"{PICTURES}/{re.sub('[^a-z0-9_]+', '_', self.look[0])[:60]}-{self.id}.png"


def write_tileset(
    folder: Path, content: Content, shipped: Iterable[Level] = ()
) -> dict[Look, PropTile]:
    """Write the tileset and its pictures, and return the tile to place for each look.

    The ``shipped`` levels' tiles come first, so a lost tileset is made again with the same ids.
    """
    path, report = folder / TILESET, Report()
    data = read_json(path) if path.exists() else {}
    listed = Table(data, SourceFile(shown(path), report)).tables("tiles")
    tiles = [tile for tile in map(_tile_of, listed) if tile and tile.look[0] in content.clips]
    next_id = max((entry.whole("id", 0, 0, 1e6) + 1 for entry in listed), default=0)
    report.raise_errors()
    entries, current = list(data.get("tiles") or ()), {}
    own: dict[Look, str] = {(name, None): "prop" for name in _new_clips(content)}
    for look, kind in (_looks(shipped) | own | _looks(content.levels.values())).items():
        if look[0] not in content.clips:
            continue
        size, pivot = _geometry(content.clips[look[0]])
        tile = next((one for one in tiles if one[1:] == (look, size, pivot)), None)
        if tile is None:
            tiles.append(tile := PropTile(next_id, look, size, pivot))
            entries.append(_entry(tile, kind))
            next_id += 1
        current[look] = tile
    (path.parent / PICTURES).mkdir(parents=True, exist_ok=True)
    _write_pictures(path.parent, tiles, content)
    width, height = (max((tile.size[side] for tile in tiles), default=1) for side in (0, 1))
    fresh = {"type": "tileset", "version": "1.8", "name": "props", "columns": 0}
    grid = {"orientation": "orthogonal", "width": 1, "height": 1}
    sizes = {"tilewidth": width, "tileheight": height, "tilecount": len(entries)}
    write_json(path, fresh | {"grid": grid} | data | sizes | {"tiles": entries})
    return current


def _looks(levels: Iterable[Level]) -> dict[Look, str]:
    """Whatever these levels have as scenery, by name, each with its type."""
    layers = (layer for level in levels for layer in (*level.behind, *level.in_front))
    found = {(prop.clip, prop.tint): str(prop.kind) for layer in layers for prop in layer.props}
    return dict(sorted(found.items(), key=str))


def _new_clips(content: Content) -> list[str]:
    """The mod's clips that replace none."""
    own = [name for name, clip in content.clips.items() if clip.layer]
    return sorted(own - entries_in(shipped_root(), 0, Report()).keys()) if own else []


def _geometry(clip: Clip) -> tuple[tuple[int, int], Point]:
    """The size and pivot of its first frame on the map. A huge one is cut off."""
    frame, scale = clip.frames[0], PX_PER_M / clip.pixels_per_metre
    width, height = (side * scale for side in frame.box[2:])
    x, y = ((frame.pivot[side] - frame.offset[side]) * scale for side in (0, 1))
    x = width - x if clip.facing == "left" else x
    wide, high = (min(max(1, round(side)), LARGEST_SIDE_PX) for side in (width, height))
    return (wide, high), (round(x, 2), round(y, 2))


def _entry(tile: PropTile, kind: str) -> dict[str, Any]:
    (clip, tint), (x, y) = tile.look, tile.pivot
    properties = [{"name": "clip", "type": "string", "value": clip}]
    if tint:
        properties.append({"name": "tint", "type": "color", "value": f"#ff{bytes(tint).hex()}"})
    pivot = {"id": 1, "name": "pivot", "point": True, "x": x, "y": y, "visible": True}
    return {
        "id": tile.id,
        "type": kind,
        "image": tile.image,
        "imagewidth": tile.size[0],
        "imageheight": tile.size[1],
        "properties": properties,
        "objectgroup": {"type": "objectgroup", "opacity": 1, "visible": True, "objects": [pivot]},
    }


def _tile_of(entry: Table) -> PropTile | None:
    """A tile that was written here. One that its author added is left alone."""
    given = {one.text("name"): one for one in entry.tables("properties")}
    marks = entry.table("objectgroup").tables("objects")
    if "clip" not in given or not marks:
        return None
    tint = given["tint"].read("value", as_colour, None) if "tint" in given else None
    wide, high = (entry.whole(key, 1, 1, 1e5) for key in ("imagewidth", "imageheight"))
    pivot = marks[0].number("x", 0.0), marks[0].number("y", 0.0)
    look = given["clip"].text("value"), tint
    tile = PropTile(entry.whole("id", 0, 0, 1e6), look, (wide, high), pivot)
    return (
        tile if tile.image == entry.text("image") and max(wide, high) <= LARGEST_SIDE_PX else None
    )


def _write_pictures(folder: Path, tiles: list[PropTile], content: Content) -> None:
    by_sheet: dict[Path, list[PropTile]] = {}
    for tile in tiles:
        by_sheet.setdefault(content.clips[tile.look[0]].image, []).append(tile)

    def write(group: list[PropTile]) -> None:
        sheets = Sheets()
        for tile in group:
            picture = _picture(tile, content.clips[tile.look[0]], sheets)
            image = Image.frombytes("RGBA", tile.size, pygame.image.tobytes(picture, "RGBA"))
            image.save(encoded := BytesIO(), "PNG", compress_level=1)
            write_atomic(folder / tile.image, encoded.getvalue())

    with ThreadPoolExecutor(THREADS) as threads:
        list(threads.map(write, by_sheet.values()))
    Sheets().keep_only(())


def _picture(tile: PropTile, clip: Clip, sheets: Sheets) -> pygame.Surface:
    size, (x, y) = _geometry(clip)
    whole, scale = sheets.picture(at_time(clip, 0.0)).pixels(), PX_PER_M / clip.pixels_per_metre
    shown_px = (min(side, max(1, round(LARGEST_SIDE_PX / scale))) for side in whole.size)
    resize = pygame.transform.scale if clip.pixel_art else pygame.transform.smoothscale
    resized = resize(whole.subsurface((0, 0, *shown_px)), size)
    picture = pygame.Surface(tile.size, pygame.SRCALPHA)
    at = round(tile.pivot[0] - x), round(tile.pivot[1] - y)
    picture.blit(pygame.transform.flip(resized, clip.facing == "left", False), at)
    tint = tile.look[1] or (palette.INK if clip.mask and clip.blend != "add" else WHITE)
    if tint != WHITE:
        picture.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return picture
