"""Writes Aseprite files and PNGs byte by byte, and gets frames as the game draws them."""

import struct
import zlib

import numpy as np
import pygame
from PIL import Image

from prince.content.sprites.manifest import read_loose_clip
from prince.view.clips.player import Pose
from prince.view.clips.sheets import Sheets

RED, GREEN, BLUE, CLEAR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)
FLIP_X, FLIP_Y, DIAGONAL = 1 << 31, 1 << 30, 1 << 29


def chunk(kind, layout, *fields, tail=b""):
    body = struct.pack(f"<{layout}", *fields) + tail
    return struct.pack("<IH", len(body) + 6, kind) + body


def text(words):
    return struct.pack("<H", len(words.encode())) + words.encode()


def layer(name="a", *, flags=1, kind=0, level=0, mode=0, opacity=255):
    tail = text(name) + bytes(4) * (kind == 2)
    return chunk(0x2004, "3H4xHB3x", flags, kind, level, mode, opacity, tail=tail)


def cel(index, rows, x=0, y=0, *, opacity=255, z=0, raw=False):
    pixels = np.array(rows, np.uint8)
    data = pixels.tobytes() if raw else zlib.compress(pixels.tobytes())
    fields = index, x, y, opacity, 0 if raw else 2, z, pixels.shape[1], len(pixels)
    return chunk(0x2005, "HhhBHh5xHH", *fields, tail=data)


def link(index, frame, x=0, y=0):
    return chunk(0x2005, "HhhBHh5xH", index, x, y, 255, 1, 0, frame)


def tilemap(index, rows):
    words = np.array(rows, "<u4")
    fields = index, 0, 0, 255, 3, 0, words.shape[1], len(words), 32, DIAGONAL - 1
    masks = FLIP_X, FLIP_Y, DIAGONAL
    return chunk(0x2005, "HhhBHh5x3H4I10x", *fields, *masks, tail=zlib.compress(words.tobytes()))


def tileset(*tiles, flags=6):
    pixels = np.array([np.zeros_like(tiles[0]), *tiles], np.uint8)
    data = zlib.compress(pixels.tobytes())
    tail = text("tiles") + bytes(8) * (flags & 1) + struct.pack("<I", len(data)) + data
    return chunk(0x2023, "3I2H16x", 0, flags, len(pixels), *pixels.shape[2:0:-1], tail=tail)


def palette(*colours):
    entries = b"".join(bytes((0, 0, *colour)) for colour in colours)
    return chunk(0x2019, "3I8x", len(colours), 0, len(colours) - 1, tail=entries)


def tags(*rows):
    """Each is a name, the first and last frame, and then a direction and a repeat count."""
    packed = (struct.pack("<HHBH10x", *(*row, 0, 0)[1:5]) + text(row[0]) for row in rows)
    return chunk(0x2018, "H8x", len(rows), tail=b"".join(packed))


def nine_patch(name, x, y, pivot):
    key = struct.pack("<IiiII16xii", 0, x, y, 2, 2, *pivot)
    return chunk(0x2022, "II4x", 1, 3, tail=text(name) + key)


def ase(size, *frames, depth=32, flags=1, clear=0, ratio=(1, 1)):
    """Each frame is a list of chunks. Frame n lasts 100 + n ms."""
    body = b"".join(
        struct.pack("<IHHH2xI", 16 + len(data), 0xF1FA, len(frame), 100 + at, len(frame)) + data
        for at, frame in enumerate(frames)
        for data in [b"".join(frame)]
    )
    head = 128 + len(body), 0xA5E0, len(frames), *size, depth, flags, 100, clear, *ratio
    return struct.pack("<I5HIH8xB5x2B92x", *head) + body


def keyed_png(depth, samples, key):
    """One row of grey or RGB samples, in which ``key`` is clear."""
    bits = "".join(f"{sample:0{depth}b}" for pixel in samples for sample in pixel)
    row = int(bits.ljust(-(-len(bits) // 8) * 8, "0"), 2).to_bytes(-(-len(bits) // 8))
    header = struct.pack(">IIBBBBB", len(samples), 1, depth, len(key) - 1, 0, 0, 0)
    clear = struct.pack(f">{len(key)}H", *key)
    chunks = b"IHDR" + header, b"tRNS" + clear, b"IDAT" + zlib.compress(b"\0" + row), b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(one) - 4) + one + struct.pack(">I", zlib.crc32(one)) for one in chunks
    )


def save(path, *pictures, **how):
    """A picture, or an animation of several, from rows of RGBA."""
    first, *rest = (Image.fromarray(np.array(one, np.uint8)) for one in pictures)
    path.parent.mkdir(parents=True, exist_ok=True)
    first.save(path, **({"save_all": True, "append_images": rest} if rest else {}), **how)
    return path


def canvases(clip):
    """Each frame on its untrimmed canvas, with every clear pixel black."""
    sheets, frames = Sheets(), []
    for step, frame in enumerate(clip.frames):
        surface = sheets.picture(Pose(clip, step)).pixels()
        assert not sheets.stands_in(clip)
        pixels = np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint8)
        (x, y), (width, height) = frame.offset, surface.size
        canvas = np.zeros((*frame.size[::-1], 4), np.uint8)
        canvas[y : y + height, x : x + width] = pixels.reshape(height, width, 4)
        frames.append(canvas * (canvas[..., 3:] > 0))
    return frames


def shown(path, **keys):
    """A sheet's frames, as rows of colours."""
    frames = canvases(read_loose_clip("a", keys, path))
    return [[list(map(tuple, row)) for row in frame.tolist()] for frame in frames]
