"""Strips local paths and editor metadata from a file that is to be shared.

Editors note where the original was, and that often holds a person's name. A file with no such path
keeps its bytes.
"""

import json
import posixpath
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from prince.content.decode import read_json
from prince.content.sprites.sheet import PNG_END, PNG_SIGNATURE_BYTES

# From the root, a home folder, a drive or a server, or up out of the file's own folder.
LOCAL_PATH = re.compile(r"(?:file:|~|\.\.|[A-Za-z]:)?[/\\](?=\S)(?=.+[./\\]).*[^/\\]")
PNG_NOTES = (b"tEXt", b"zTXt", b"iTXt", b"eXIf")
PNG_CREDITS = (b"Title\0", b"Author\0", b"Copyright\0")


def shared_export(path: Path, picture: str) -> bytes:
    """A sheet's JSON without local paths. ``picture`` is its image's relative path in the mod."""
    data = read_json(path)
    meta = data.get("meta")
    if isinstance(meta, dict) and LOCAL_PATH.fullmatch(str(meta.get("image"))):
        meta["image"] = ""
    # Frames keep the folders that tell them apart, since they may be grouped by them.
    local = [
        text.replace("\\", "/") for text in _texts(data["frames"]) if LOCAL_PATH.fullmatch(text)
    ]
    common = posixpath.commonprefix(local).rpartition("/")[0] + "/"

    def shortened(text: str) -> str:
        plain = text.replace("\\", "/")
        return plain.removeprefix(common) if local and plain.startswith(common) else _name(text)

    shared = _with_paths(data, shortened)
    if isinstance(meta, dict) and meta.get("image") == "":
        shared["meta"]["image"] = picture
    return _encoded(path, shared)


def shared_png(path: Path) -> bytes:
    """A picture without its editor's notes, but for its title, author and copyright."""
    data = path.read_bytes()
    kept, at, kind = [data[:PNG_SIGNATURE_BYTES]], PNG_SIGNATURE_BYTES, b""
    while kind != PNG_END and at < len(data):
        chunk = data[at : at + 12 + int.from_bytes(data[at : at + 4])]  # length, kind, body, sum
        kind, at = chunk[4:8], at + len(chunk)
        if kind not in PNG_NOTES or chunk.startswith(PNG_CREDITS, 8):
            kept.append(chunk)
    return b"".join(kept)


def _name(text: str) -> str:
    return text.replace("\\", "/").rpartition("/")[2]


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _texts(part)


def _with_paths(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {_with_paths(key, change): _with_paths(one, change) for key, one in value.items()}
    if isinstance(value, list):
        return [_with_paths(one, change) for one in value]
    return change(value) if isinstance(value, str) and LOCAL_PATH.fullmatch(value) else value


def _encoded(path: Path, data: dict[str, Any]) -> bytes:
    return path.read_bytes() if data == read_json(path) else json.dumps(data, indent=1).encode()
