"""Parses Aseprite's own ``.aseprite`` or ``.ase`` file. No pixel is decompressed here.

The format is specified in ``docs/ase-file-specs.md`` of Aseprite's source. The readers on PyPI need
Python 3.12.
"""

import struct
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from prince.content.decode import read_bytes
from prince.content.problems import ContentError, content_error, quoted
from prince.content.sprites.formats.aseprite_tags import DIRECTIONS, Bounds, Slice, SliceKey, Tag
from prince.content.sprites.sheet import Size, check_count, check_size

HEADER_BYTES, FRAME_HEADER_BYTES, CHUNK_HEADER_BYTES = 128, 16, 6
FILE_MAGIC, FRAME_MAGIC = 0xA5E0, 0xF1FA
OLD_PALETTE, OLD_PALETTE_6_BIT, PALETTE = 0x0004, 0x0011, 0x2019
LAYER, CEL, COLOUR_PROFILE, TAGS, SLICE, TILESET = 0x2004, 0x2005, 0x2007, 0x2018, 0x2022, 0x2023
HAS_LAYER_OPACITY, COMPOSES_GROUPS = 1, 2
VISIBLE, BACKGROUND, REFERENCE = 1, 8, 64
IMAGE_LAYER, GROUP_LAYER, TILEMAP_LAYER = range(3)
RAW_CEL, LINKED_CEL, COMPRESSED_CEL, TILEMAP_CEL = range(4)
NINE_PATCH, HAS_PIVOT = 1, 2
HAS_EXTERNAL_TILES, HAS_OWN_TILES = 1, 2
NORMAL, BLEND_MODES = 0, 19
COLOURS = 256
DEFAULT_DURATION_MS = 100
MAX_LAYERS = 1000
MAX_GROUP_DEPTH = 16
MAX_RECORDS = 200_000  # of chunks, slice keys and palette entries together
AGAIN = "save it again from Aseprite"


class AseLayer(NamedTuple):
    """``shown`` counts its groups too. ``parent`` is the index of its group."""

    name: str
    kind: int
    shown: bool
    background: bool
    parent: int | None
    mode: int
    opacity: int
    tileset: int


class AseImage(NamedTuple):
    """Pixels as stored, or with ``tile_masks`` tiles. Those masks are for the ID and the flips."""

    size: Size
    start: int
    end: int
    compressed: bool = True
    tile_masks: tuple[int, ...] = ()


class AseCel(NamedTuple):
    """A layer's picture on one frame. Linked cels share their ``image``."""

    layer: int
    x: int
    y: int
    opacity: int
    z_index: int
    image: AseImage


class AseTileset(NamedTuple):
    """Tiles in one column. There is no ``image`` if they are kept in another file."""

    tile: Size
    image: AseImage | None


class AseDrawing(NamedTuple):
    """All that decides a frame's pixels: the cels that show, and the palette as RGBA."""

    cels: tuple[AseCel, ...]
    palette: bytes


class AseFrame(NamedTuple):
    """One frame, with its cels by layer."""

    duration_ms: int
    cels: dict[int, AseCel]
    palette: bytes


class _Cursor:
    """Reads little-endian fields from a span of the file, and raises ``struct.error`` past it."""

    def __init__(self, data: bytes, start: int, end: int) -> None:
        self._data, self.at, self.end = memoryview(data)[:end], start, end

    def read(self, layout: str) -> tuple[Any, ...]:
        fields = struct.unpack_from(f"<{layout}", self._data, self.at)
        self.at += struct.calcsize(f"<{layout}")
        return fields

    def text(self) -> str:
        (raw,) = self.read(f"{self.read('H')[0]}s")
        return bytes(raw).decode(errors="replace")


class AseFile:
    """A whole file, checked. ``used`` has the spans of each frame's chunks that were read."""

    def __init__(self, path: Path) -> None:
        self.path, self.data = path, read_bytes(path)
        self.layers: list[AseLayer] = []
        self.frames: list[AseFrame] = []
        self.tags: list[Tag] = []
        self.slices: list[Slice] = []
        self.tilesets: dict[int, AseTileset] = {}
        self.used: list[list[slice]] = []
        self._groups: list[int] = []  # those that the next layer may be in, outermost first
        self._palette = bytearray(b"\0\0\0\xff" * COLOURS)
        self._has_new_palette = False
        self._records = 0
        try:
            self._read()
        except struct.error:
            raise self._fault("is cut short or damaged") from None

    def without_extras(self) -> bytes:
        """The file less its hidden and reference layers' cels, notes and linked files' names."""
        body = b"".join(
            struct.pack(
                "<IHHH2xI",
                FRAME_HEADER_BYTES + len(chunks),
                *(FRAME_MAGIC, min(len(spans), 0xFFFF), frame.duration_ms, len(spans)),
            )
            + chunks
            for frame, spans in zip(self.frames, self.used, strict=True)
            for chunks in [b"".join(self.data[span] for span in spans)]
        )
        return struct.pack("<I", HEADER_BYTES + len(body)) + self.data[4:HEADER_BYTES] + body

    def _read(self) -> None:
        if self.data[4:6] != struct.pack("<H", FILE_MAGIC):
            swatches = self.data.startswith(b"ASEF")
            cause = "is an Adobe swatch file" if swatches else "is not an Aseprite file"
            raise self._fault(cause if self.data else "is empty")
        header = _Cursor(self.data, 6, HEADER_BYTES).read("4HIH8xB5x2B92x")
        count, width, height, self.depth, flags, speed_ms, self.clear_index, *ratio = header
        self.size: Size = width, height
        self.pixel_ratio: Size = (ratio[0], ratio[1]) if all(ratio) else (1, 1)
        self._flags: int = flags
        self.composes_groups = bool(flags & COMPOSES_GROUPS)
        check_size(self.path, self.size)
        check_count(self.path, count)
        if self.depth not in (8, 16, 32):
            raise self._fault(f"has an unknown colour mode, of {self.depth} bits")
        at = HEADER_BYTES
        for _ in range(count):
            frame = _Cursor(self.data, at, len(self.data))
            length, magic, old_count, duration_ms, chunk_count = frame.read("IHHH2xI")
            if magic != FRAME_MAGIC or not FRAME_HEADER_BYTES <= length <= len(self.data) - at:
                raise struct.error
            at += length
            self.frames.append(AseFrame(duration_ms or speed_ms or DEFAULT_DURATION_MS, {}, b""))
            self.used.append(list(self._read_chunks(frame.at, at, chunk_count or old_count)))
            self.frames[-1] = self.frames[-1]._replace(palette=bytes(self._palette))

    def _read_chunks(self, at: int, end: int, count: int) -> Iterator[slice]:
        for _ in self._counted(count):
            length, kind = _Cursor(self.data, at, end).read("IH")
            if not CHUNK_HEADER_BYTES <= length <= end - at:
                raise struct.error
            chunk, used = _Cursor(self.data, at + CHUNK_HEADER_BYTES, at + length), True
            if kind == CEL:
                used = self._read_cel(chunk)
            elif kind == LAYER:
                self._read_layer(chunk)
            elif kind == TAGS:
                self._read_tags(chunk)
            elif kind == SLICE:
                self._read_slice(chunk)
            elif kind == TILESET:
                self._read_tileset(chunk)
            elif kind == PALETTE:
                self._read_palette(chunk)
            elif kind in (OLD_PALETTE, OLD_PALETTE_6_BIT) and not self._has_new_palette:
                self._read_old_palette(chunk, 255 if kind == OLD_PALETTE else 63)
            else:
                used = kind == COLOUR_PROFILE
            if used:
                yield slice(at, at + length)
            at += length

    def _read_layer(self, chunk: _Cursor) -> None:
        flags, kind, level, mode, opacity = chunk.read("3H4xHB3x")
        name = chunk.text()
        if len(self.layers) == MAX_LAYERS or level > MAX_GROUP_DEPTH:
            cause = f"has more than {MAX_LAYERS:,} layers, or groups over {MAX_GROUP_DEPTH} deep"
            raise self._fault(cause, "merge some")
        del self._groups[level:]
        parent = self._groups[-1] if self._groups else None
        shown = flags & (VISIBLE | REFERENCE) == VISIBLE
        shown = shown and (parent is None or self.layers[parent].shown)
        if flags & BACKGROUND or (kind == GROUP_LAYER and not self.composes_groups):
            mode, opacity = NORMAL, 255
        if shown and (kind > TILEMAP_LAYER or mode >= BLEND_MODES):
            cause = f"the layer {quoted(name)} has a type or a blend mode that is not known"
            raise self._fault(cause, "hide it, or flatten it")
        if kind == GROUP_LAYER:
            self._groups.append(len(self.layers))
        opacity = opacity if self._flags & HAS_LAYER_OPACITY else 255
        (tileset,) = chunk.read("I") if kind == TILEMAP_LAYER else (0,)
        background = bool(flags & BACKGROUND)
        self.layers.append(AseLayer(name, kind, shown, background, parent, mode, opacity, tileset))

    def _read_cel(self, chunk: _Cursor) -> bool:
        """Returns whether the cel shows."""
        index, x, y, opacity, kind, z_index = chunk.read("HhhBHh5x")
        if index >= len(self.layers):
            raise struct.error
        layer = self.layers[index]
        if not layer.shown or layer.kind == GROUP_LAYER:
            return False
        if kind == LINKED_CEL:
            (frame,) = chunk.read("H")
            if frame >= len(self.frames) or index not in self.frames[frame].cels:
                return False  # as the editor has it
            image = self.frames[frame].cels[index].image
        elif kind in ((TILEMAP_CEL,) if layer.kind == TILEMAP_LAYER else (RAW_CEL, COMPRESSED_CEL)):
            size, masks = chunk.read("HH"), list[int]()
            if kind == TILEMAP_CEL:
                bits, *masks = chunk.read("H4I10x")
                if bits != 32:
                    raise self._fault(f"the layer {quoted(layer.name)} has {bits}-bit tiles")
            image = AseImage(size, chunk.at, chunk.end, kind != RAW_CEL, tuple(masks))
        else:
            cause = f"the layer {quoted(layer.name)} has a type of cel that is not known"
            raise self._fault(cause, "hide it, or flatten it")
        self.frames[-1].cels[index] = AseCel(index, x, y, opacity, z_index, image)
        return True

    def _read_tags(self, chunk: _Cursor) -> None:
        for _ in self._counted(*chunk.read("H8x")):
            first, last, direction, repeat = chunk.read("HHBH10x")
            way = DIRECTIONS[direction if direction < len(DIRECTIONS) else 0]
            self.tags.append(Tag(chunk.text(), first, last, way, repeat))

    def _read_slice(self, chunk: _Cursor) -> None:
        count, flags = chunk.read("II4x")
        part = Slice(chunk.text(), [])
        for _ in self._counted(count):
            frame, *bounds = chunk.read("IiiII16x" if flags & NINE_PATCH else "IiiII")
            pivot = Bounds(*chunk.read("ii")) if flags & HAS_PIVOT else None
            part.keys.append(SliceKey(frame, Bounds(*bounds), pivot))
        self.slices.append(part)

    def _read_tileset(self, chunk: _Cursor) -> None:
        number, flags, count, width, height = chunk.read("3I2H16x")
        chunk.text()
        chunk.read("8x" if flags & HAS_EXTERNAL_TILES else "")
        image = None
        if flags & HAS_OWN_TILES:
            chunk.read("I")
            image = AseImage((width, height * count), chunk.at, chunk.end)
        if not (width and height):
            raise struct.error
        self.tilesets[number] = AseTileset((width, height), image)

    def _read_palette(self, chunk: _Cursor) -> None:
        self._has_new_palette = True
        first, last = chunk.read("4xII8x")
        for offset in self._counted(min(last + 1, COLOURS) - first if self.depth == 8 else 0):
            named, colour = chunk.read("H4s")
            self._palette[4 * (first + offset) : 4 * (first + offset + 1)] = colour
            if named & 1:
                chunk.text()

    def _read_old_palette(self, chunk: _Cursor, brightest: int) -> None:
        index = 0
        for _ in self._counted(*chunk.read("H")):
            skip, count = chunk.read("BB")
            index += skip
            for _ in self._counted(min(count or COLOURS, COLOURS - index)):
                levels = (min(255, round(one * 255 / brightest)) for one in chunk.read("3B"))
                self._palette[4 * index : 4 * index + 4] = (*levels, 255)
                index += 1

    def _counted(self, count: int) -> range:
        self._records += max(count, 0)
        if self._records > MAX_RECORDS:
            cause = f"has more than {MAX_RECORDS:,} cels, slice keys and colours"
            raise self._fault(cause, "split it up")
        return range(count)

    def _fault(self, cause: str, fix: str = AGAIN) -> ContentError:
        return content_error(self.path, cause, fix)
