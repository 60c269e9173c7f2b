"""Turns drawn frames into a packed PNG and an Aseprite-style JSON array export.

Frames are trimmed and reduced to bytes as they arrive, so a tag whose frames come from a
generator never holds more than one float image. Identical frames share a rectangle.
"""

import io
import json
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

GUTTER_PX = 2
MAX_SIDE_PX = 4096
BLEED_PX = 4

Pixels = NDArray[np.uint8]
Json = dict[str, Any]


class BakeError(Exception):
    """A sheet that cannot be written as it was drawn."""


@dataclass(frozen=True)
class Frame:
    """Premultiplied float RGBA. The pivot and points are pixels from the top left, y down."""

    image: NDArray[np.floating[Any]]
    pivot: complex
    points: dict[str, complex] = field(default_factory=dict)


@dataclass(frozen=True)
class Tag:
    """One clip. Its frames are read once, so they may be a generator."""

    name: str
    frames: Iterable[Frame]
    fps: float = 30
    loop: bool = True


@dataclass(frozen=True)
class Sheet:
    """A mask sheet keeps coverage only. Dither hides banding in fog, at a cost in file size."""

    tags: Iterable[Tag]
    mask: bool = False
    dither: bool = True


def write(sheet: Sheet, stem: Path, stamp: str = "") -> None:
    """Writes `stem`.png and `stem`.json, leaving alone a file that would not change."""
    cuts: list[Pixels] = []
    known: dict[tuple[tuple[int, ...], bytes], int] = {}
    cut_of: list[int] = []
    entries: list[Json] = []
    marks: list[dict[str, complex]] = []
    tags: list[Json] = []
    for tag in sheet.tags:
        first = len(entries)
        for index, frame in enumerate(tag.frames):
            cut, left, top = _trim(frame, sheet)
            cut_of.append(known.setdefault((cut.shape, cut.tobytes()), len(cuts)))
            if cut_of[-1] == len(cuts):
                cuts.append(cut)
            marks.append({"pivot": frame.pivot, **frame.points})
            height, width = frame.image.shape[:2]
            entries.append(
                {
                    "filename": f"{stem.name} {len(entries)}",
                    "rotated": False,
                    "trimmed": cut.shape[:2] != (height, width),
                    "spriteSourceSize": _rect(left, top, cut.shape[1], cut.shape[0]),
                    "sourceSize": {"w": width, "h": height},
                    "duration": round((index + 1) * 1000 / tag.fps) - round(index * 1000 / tag.fps),
                }
            )
        if len(entries) == first:
            raise BakeError(f"{stem.name}: tag {tag.name!r} has no frames; draw at least one")
        span = {"name": tag.name, "from": first, "to": len(entries) - 1, "direction": "forward"}
        tags.append(span if tag.loop else {**span, "repeat": "1"})
    if not tags:
        raise BakeError(f"{stem.name}: the sheet has no tags; give it at least one")

    corners, size = _pack([(cut.shape[1], cut.shape[0]) for cut in cuts], stem.name)
    for entry, at in zip(entries, cut_of, strict=True):
        entry["frame"] = _rect(*corners[at], cuts[at].shape[1], cuts[at].shape[0])
    meta = {
        "app": "tools.baker",
        "stamp": stamp,
        "image": f"{stem.name}.png",
        "format": "I8" if sheet.mask else "RGBA8888",
        "size": {"w": size[0], "h": size[1]},
        "scale": "1",
        "frameTags": tags,
        "slices": _slices(marks),
    }
    png = io.BytesIO()
    Image.fromarray(_compose(cuts, corners, size)).save(png, "PNG", compress_level=7)
    frames = ",\n".join(map(_compact, entries))
    text = f'{{"frames":[\n{frames}\n],\n"meta":{_compact(meta)}}}\n'
    _replace(stem.with_suffix(".png"), png.getvalue())
    _replace(stem.with_suffix(".json"), text.encode())


def _trim(frame: Frame, sheet: Sheet) -> tuple[Pixels, int, int]:
    """The visible part as straight-alpha bytes, and its corner. A blank frame is one pixel."""
    visible = frame.image[..., 3] >= 0.5 / 255
    rows, columns = (np.flatnonzero(visible.any(axis)) for axis in (1, 0))
    if not len(rows):
        rows = columns = np.zeros(1, np.intp)
    part = frame.image[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    part = np.array(part[..., 3:] if sheet.mask else part, np.float32)
    part[..., :-1] /= np.maximum(part[..., -1:], 1e-4)
    levels = part * 255 + 0.5
    if sheet.dither:
        shake = np.random.default_rng(1).random((*part.shape[:2], 1), np.float32) * 1.2 - 0.6
        levels += shake * ((part > 0.002) & (part < 0.998))
    return np.clip(levels, 0, 255).astype(np.uint8), int(columns[0]), int(rows[0])


def _pack(
    sizes: Sequence[tuple[int, int]], name: str
) -> tuple[list[tuple[int, int]], tuple[int, int]]:
    """Shelves, tallest first, at whichever of a few widths gives the smallest sheet."""
    widest, tallest = (max(side) for side in zip(*sizes, strict=True))
    order = sorted(range(len(sizes)), key=lambda i: -sizes[i][1])
    square = math.isqrt(sum((w + GUTTER_PX) * (h + GUTTER_PX) for w, h in sizes))
    fits = []
    for wanted in (*(square * tenths // 10 for tenths in range(10, 20)), MAX_SIDE_PX):
        limit = max(widest, min(wanted, MAX_SIDE_PX))
        corners = [(0, 0)] * len(sizes)
        x = y = width = height = 0
        for i in order:
            w, h = sizes[i]
            if x + w > limit:
                x, y = 0, height + GUTTER_PX
            corners[i] = (x, y)
            width, height = max(width, x + w), max(height, y + h)
            x += w + GUTTER_PX
        if height <= max(tallest, MAX_SIDE_PX):
            fits.append((corners, (width, height)))
    if not fits:
        raise BakeError(f"{name}: the frames overflow {MAX_SIDE_PX} px; split the sheet in two")
    return min(fits, key=lambda fit: math.prod(fit[1]))


def _compose(
    cuts: Sequence[Pixels], corners: Sequence[tuple[int, int]], size: tuple[int, int]
) -> Pixels:
    """Grey for masks, RGB when nothing is see-through, else RGBA."""
    channels = cuts[0].shape[2]
    # A border of one pixel lets every frame bleed into its half of the gutter.
    page = np.zeros((size[1] + 2, size[0] + 2, channels), np.uint8)
    for cut, (x, y) in zip(cuts, corners, strict=True):
        framed = np.pad(cut, ((1, 1), (1, 1), (0, 0)))
        if channels == 4:
            _bleed(framed)
        page[y : y + framed.shape[0], x : x + framed.shape[1]] = framed
    page = page[1:-1, 1:-1]
    if channels == 1:
        return page[..., 0]
    return page[..., :3] if all(cut[..., 3].min() == 255 for cut in cuts) else page


def _bleed(pixels: Pixels) -> None:
    """Colours the transparent pixels, so that filtering leaves no dark fringe."""
    clear = pixels[..., 3] == 0
    if clear.all():
        return
    distance, (rows, columns) = ndimage.distance_transform_edt(clear, return_indices=True)
    near = clear & (distance <= BLEED_PX)
    pixels[near, :3] = pixels[rows[near], columns[near], :3]
    pixels[clear & ~near, :3] = np.median(pixels[near, :3], axis=0)


def _slices(marks: Sequence[dict[str, complex]]) -> list[Json]:
    """One slice per named point, keyed wherever it moves; zero size where a frame lacks it."""
    slices = []
    for name in dict.fromkeys(name for mark in marks for name in mark):
        keys: list[Json] = []
        last: Json = {}
        for index, mark in enumerate(marks):
            key = _key(mark.get(name))
            if key != last:
                keys.append({"frame": index, **key})
            last = key
        slices.append({"name": name, "keys": keys})
    return slices


def _key(at: complex | None) -> Json:
    """The pixel that holds a point, and the tenths within it that keep a slow point smooth."""
    if at is None:
        return {"bounds": _rect(0, 0, 0, 0)}
    (x, across), (y, down) = (divmod(round(side * 10), 10) for side in (at.real, at.imag))
    return {"bounds": _rect(x, y, 1, 1), "pivot": {"x": across / 10 or 0, "y": down / 10 or 0}}


def _rect(x: int, y: int, w: int, h: int) -> Json:
    return {"x": x, "y": y, "w": w, "h": h}


def _compact(data: Json) -> str:
    return json.dumps(data, separators=(",", ":"))


def _replace(path: Path, content: bytes) -> None:
    """Swaps the file in whole, since a running game may be watching it."""
    if path.exists() and path.read_bytes() == content:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    draft.write_bytes(content)
    draft.replace(path)
