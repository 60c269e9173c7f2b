"""An Aseprite file as a sheet.

Each frame is trimmed to its cels' rectangles, and frames with the same cels share their pixels.
"""

from pathlib import Path

from msgspec import structs

from prince.content.problems import content_error, quoted
from prince.content.sprites.clip import Frame
from prince.content.sprites.formats import aseprite_tags
from prince.content.sprites.formats.aseprite_file import (
    GROUP_LAYER,
    AseCel,
    AseDrawing,
    AseFile,
)
from prince.content.sprites.formats.layout import Rectangle, Shelves, check_decoded_pixels
from prince.content.sprites.sheet import Export, Rgba, check_size, note


def read_aseprite(path: Path) -> Export:
    """A take for each tag, with the pivot and points of its slices."""
    file = AseFile(path)
    drawings = [AseDrawing(tuple(one.cels.values()), one.palette) for one in file.frames]
    indexes = {drawing: at for at, drawing in enumerate(dict.fromkeys(drawings))}
    areas = [_area(file, drawing) for drawing in indexes]
    shelves = Shelves(path, [area[2:] for area in areas])
    _check_work(file, list(indexes), areas)
    pivot = file.size[0] / 2, float(file.size[1])
    frames = tuple(
        Frame(shelves.boxes[at], areas[at][:2], file.size, pivot, float(frame.duration_ms))
        for frame, at in zip(file.frames, map(indexes.__getitem__, drawings), strict=True)
    )
    last = len(frames) - 1
    tags = [structs.replace(t, last=min(t.last, last)) for t in file.tags if t.first <= last]
    takes = aseprite_tags.takes(path, [""] * len(frames), frames, tags, file.slices)
    notes = aseprite_tags.repeated_tag_notes(path, tags)
    if len(set(file.pixel_ratio)) > 1:
        cause = "its pixels are {}:{}, and the game draws them square".format(*file.pixel_ratio)
        notes += (note(path, cause, "resize the sprite, and set its Pixel Aspect Ratio to 1:1"),)

    def paint() -> Rgba:
        from prince.content.sprites.formats.aseprite_painter import flattened

        return shelves.filled(enumerate(flattened(file, zip(indexes, areas, strict=True))))

    return Export("", frames, takes, size=shelves.size, paint=paint, notes=notes)


def _rectangle(file: AseFile, cel: AseCel) -> Rectangle:
    width, height = cel.image.size
    if cel.image.tile_masks:
        layer = file.layers[cel.layer]
        tileset = file.tilesets.get(layer.tileset)
        if tileset is None or tileset.image is None:
            cause = f"the tiles of the layer {quoted(layer.name)} are not in this file"
            raise content_error(file.path, cause, "convert that tilemap to a plain layer")
        width, height = width * tileset.tile[0], height * tileset.tile[1]
    return cel.x, cel.y, width, height


def _area(file: AseFile, drawing: AseDrawing) -> Rectangle:
    """The part of the canvas that a frame's cels cover. An empty frame is one clear pixel."""
    (left, top), right, bottom = file.size, 0, 0
    for x, y, width, height in (_rectangle(file, cel) for cel in drawing.cels):
        left, top = min(left, max(x, 0)), min(top, max(y, 0))
        right, bottom = max(right, x + width), max(bottom, y + height)
    width, height = min(right, file.size[0]) - left, min(bottom, file.size[1]) - top
    return (left, top, width, height) if min(width, height) > 0 else (0, 0, 1, 1)


def _check_work(file: AseFile, drawings: list[AseDrawing], areas: list[Rectangle]) -> None:
    sizes = [_rectangle(file, cel)[2:] for drawing in drawings for cel in drawing.cels]
    for width, height in set(sizes):
        check_size(file.path, (width or 1, height or 1))
    sizes += [one.image.size for one in file.tilesets.values() if one.image]
    pixels = sum(width * height for width, height in sizes)
    if file.composes_groups:
        groups = sum(layer.kind == GROUP_LAYER and layer.shown for layer in file.layers)
        pixels += groups * sum(width * height for _, _, width, height in areas)
    check_decoded_pixels(file.path, pixels, "visible layers")
