"""Strips local paths and editor metadata from a file that is to be shared.

Editors note where the original was, and that often holds a person's name. A file with no such path
keeps its bytes.
"""

import json
import re
from collections.abc import Callable, Iterator
from itertools import takewhile
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from prince.content.decode import read_json
from prince.content.sprites.formats.animated import TRAILER, gif_blocks
from prince.content.sprites.formats.png import chunks
from prince.content.sprites.formats.sparrow import atlas_element
from prince.content.sprites.sheet import PNG_SIGNATURE_BYTES

# From the root, a home folder, a drive or a server, or up out of the file's own folder.
LOCAL_PATH = re.compile(r"(?:file:|~|\.\.|[A-Za-z]:)?[/\\](?=\S)(?=.+[./\\]).*[^/\\]")
PICTURE = object()  # stands for the picture's path while the others are shortened
PNG_NOTES = (b"tEXt", b"zTXt", b"iTXt", b"eXIf")
PNG_CREDITS = (b"Title\0", b"Author\0", b"Copyright\0")


def shared_export(path: Path, picture: str | None) -> bytes:
    """A sheet's JSON without local paths. ``picture`` is its image's relative path in the mod."""
    data = read_json(path)
    pages = data.get("textures") or [data]
    owner = pages[0] if data.get("textures") else data.get("meta")
    if picture and isinstance(owner, dict) and LOCAL_PATH.fullmatch(str(owner.get("image"))):
        owner["image"] = PICTURE
    shortened = _shortener([page["frames"] for page in pages])
    shared = with_paths(data, shortened)
    for holder in (*(shared.get("textures") or ()), shared.get("meta")):
        if isinstance(holder, dict) and holder.get("image") is PICTURE:
            holder["image"] = picture
    return _encoded(path, shared)


def shared_sparrow(path: Path, picture: str | None) -> bytes:
    """An XML atlas without its comments and local paths."""
    atlas = atlas_element(path)
    frames = atlas.findall("SubTexture")
    shortened = _shortener([frame.get("name") for frame in frames])
    shared = ElementTree.Element(atlas.tag, with_paths(atlas.attrib, _name))
    if picture:
        shared.set("imagePath", picture)
    for frame in frames:
        ElementTree.SubElement(shared, frame.tag, with_paths(frame.attrib, shortened))
    ElementTree.indent(shared)
    return bytes(ElementTree.tostring(shared, encoding="utf-8"))


def shared_gif(path: Path) -> bytes:
    """A GIF without its comments and its editor's notes."""
    header, blocks = gif_blocks(path)
    return b"".join((header, *blocks, TRAILER))


def _shortener(frames: object) -> Callable[[str], str]:
    """Frames keep the folders that tell them apart, since they may be grouped by them."""
    local = [text.replace("\\", "/") for text in _texts(frames) if LOCAL_PATH.fullmatch(text)]
    folders = zip(*(path.split("/")[:-1] for path in local), strict=False)
    shared = takewhile(lambda names: len(set(names)) == 1, folders)
    common = "/".join(names[0] for names in shared) + "/"

    def shortened(text: str) -> str:
        plain = text.replace("\\", "/")
        return plain.removeprefix(common) if local and plain.startswith(common) else _name(text)

    return shortened


def shared_png(path: Path) -> bytes:
    """A picture without its editor's notes, but for its title, author and copyright."""
    data = path.read_bytes()
    kept = (
        chunk
        for kind, chunk in chunks(path, data)
        if kind not in PNG_NOTES or chunk.startswith(PNG_CREDITS, 8)
    )
    return b"".join((data[:PNG_SIGNATURE_BYTES], *kept))


def _name(text: str) -> str:
    return text.replace("\\", "/").rpartition("/")[2]


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _texts(part)


def with_paths(value: Any, change: Callable[[str], str]) -> Any:
    """Parsed JSON with each local path in it changed."""
    if isinstance(value, dict):
        return {with_paths(key, change): with_paths(one, change) for key, one in value.items()}
    if isinstance(value, list):
        return [with_paths(one, change) for one in value]
    return change(value) if isinstance(value, str) and LOCAL_PATH.fullmatch(value) else value


def _encoded(path: Path, data: dict[str, Any]) -> bytes:
    return path.read_bytes() if data == read_json(path) else json.dumps(data, indent=1).encode()
