"""Small files written as the editors write them, and a way to catch what is said of them."""

import io
import json
import struct
import zipfile
import zlib
from pathlib import Path

import pytest

from prince.content.problems import ContentError, Report

REAL_SHEETS = Path(__file__).parents[2] / "../shared/sheets"


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, dict):
        content = json.dumps(content)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def png(width, height):
    """The head and tail of a PNG, which is all that the loaders look at."""
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    chunks = (header, b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def spr(*cels, texture=1, version=2, count=None, grouped=False):
    """A Half-Life sprite of (left, up, rows) frames. Index i is the colour (i, i // 2, 255 - i)."""
    count = count or (1 if grouped else len(cels))
    head = struct.pack("<4s3if3ifiH", b"IDSP", version, 2, texture, 9.0, 2, 2, count, 0.0, 0, 256)
    palette = bytes(level for at in range(256) for level in (at, at // 2, 255 - at))
    frames = [
        struct.pack("<4i", left, up, len(rows[0]), len(rows)) + b"".join(map(bytes, rows))
        for left, up, rows in cels
    ]
    if grouped:
        group = struct.pack(f"<2i{len(cels)}f", 1, len(cels), *[0.1] * len(cels))
        return head + palette + group + b"".join(frames)
    return head + palette + b"".join(bytes(4) + one for one in frames)


def zipped(entries):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in entries.items():
            entry = zipfile.ZipInfo(name) if isinstance(name, str) else name
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def frame(index, name=None, **more):
    """The frame that sits at x = 10 * index in a row."""
    return {
        "filename": name or f"hero {index}.aseprite",
        "frame": {"x": 10 * index, "y": 0, "w": 10, "h": 20},
        "spriteSourceSize": {"x": 0, "y": 0, "w": 10, "h": 20},
        "sourceSize": {"w": 10, "h": 20},
        **more,
    }


def tag(name, first, last, **more):
    return {"name": name, "from": first, "to": last, **more}


def aseprite(count, *tags, names=None, **meta):
    frames = [frame(at, names and names[at], duration=100) for at in range(count)]
    return {"frames": frames, "meta": {"image": "hero.png", "frameTags": list(tags), **meta}}


def order(frames):
    """Which frames of a row these are."""
    return [one.box[0] // 10 for one in frames]


def properties(**values):
    return [{"name": name, "value": value} for name, value in values.items()]


def point(kind, x, y=1000, /, **values):
    return {"type": kind, "point": True, "x": x, "y": y, "properties": properties(**values)}


def line(kind, *corners):
    x, y = corners[0]
    return {
        "type": kind,
        "x": x,
        "y": y,
        "polyline": [{"x": a - x, "y": b - y} for a, b in corners],
    }


def layer(name, *objects, **more):
    numbered = [{"id": number, **thing} for number, thing in enumerate(objects, 1)]
    return {"type": "objectgroup", "name": name, "objects": numbered, **more}


def play(*objects):
    """A play layer with 20 m of road and a start. What is added to it begins at object 3."""
    return layer("play", line("floor", (0, 1000), (2000, 1000)), point("start", 100), *objects)


def tiled(*layers, **values):
    return {"type": "map", "layers": list(layers), "properties": properties(**values)}


def strictly(read, *arguments):
    """What a reader that takes a report returns, raising its errors."""
    report = Report()
    result = read(*arguments, report)
    report.raise_errors()
    return result


def complaints(call, *arguments):
    with pytest.raises(ContentError) as caught:
        call(*arguments)
    return [str(problem) for problem in caught.value.problems]


def complaint(call, *arguments):
    (only,) = complaints(call, *arguments)
    return only
