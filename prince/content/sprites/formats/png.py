"""Reads a PNG's chunks, to tell what sort of PNG it is."""

import os
import struct
from collections.abc import Iterator
from pathlib import Path

from prince.content.problems import content_error
from prince.content.sprites.sheet import PNG_END, PNG_SIGNATURE_BYTES, PNG_START

CHUNK_OVERHEAD = 12  # its length, kind and checksum
MAX_CHUNKS = 500_000
MAX_CHUNKS_BEFORE_PIXELS = 1000
DEPTH_AT = 24
GREY, RGB = 0, 2


def chunks(path: Path, data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each chunk's kind, and the whole of it as stored. Its body starts at byte 8."""
    at = PNG_SIGNATURE_BYTES
    for _ in range(MAX_CHUNKS):
        chunk = data[at : at + CHUNK_OVERHEAD + int.from_bytes(data[at : at + 4])]
        at += len(chunk)
        yield chunk[4:8], chunk
        if chunk[4:8] == PNG_END or at >= len(data):
            return
    raise content_error(path, f"has more than {MAX_CHUNKS:,} chunks", "export it again")


def is_animated(path: Path) -> bool:
    """Whether a PNG is an APNG."""
    return b"acTL" in _head(path)[1]


def has_colour_key(path: Path) -> bool:
    """Whether a PNG with no palette names one colour as clear. SDL misreads most depths of it."""
    header, kinds = _head(path)
    return b"tRNS" in kinds and header[DEPTH_AT + 1] in (GREY, RGB)


def _head(path: Path) -> tuple[bytes, set[bytes]]:
    """The header, and the kinds of chunk before the pixels. ``png_size`` reports a faulty file."""
    kinds: set[bytes] = set()
    try:
        with path.open("rb") as file:
            header = file.read(DEPTH_AT + 2)
            file.seek(PNG_SIGNATURE_BYTES)
            for _ in range(MAX_CHUNKS_BEFORE_PIXELS if header.startswith(PNG_START) else 0):
                length, kind = struct.unpack(">I4s", file.read(8))
                if kind == b"IDAT":
                    break
                kinds.add(kind)
                file.seek(length + 4, os.SEEK_CUR)
    except (OSError, ValueError, struct.error):
        return b"", set()
    return header, kinds
