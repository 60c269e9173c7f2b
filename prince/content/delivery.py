"""Writes imported sheets and their clips into an assets folder, and never loses anyone's work.

``sprites/sources.toml`` records the SHA-256 of each file as it was copied, and of each table as it
was written. Whatever still has that digest, or is the shipped original, is ours to replace.
Everything is decided before anything is written, so a refusal leaves the folder as it was.
"""

import hashlib
import json
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import Any

import tomlkit

from prince.content.assets import check_not_shipped, files_in, find, shipped_root
from prince.content.problems import Report, quoted, refusal, shown
from prince.content.table import folded, toml_table
from prince.content.text import parse_toml, read_text, with_plain_slashes
from prince.content.writing import write_whole

SOURCES_FILE = "sources.toml"
FORCE = "add --force to replace it, which keeps a .bak"
PLACES_ON_A_LINE = 6

Keys = dict[str, Any]


class Delivery:
    """The files of one import, gathered and then written together."""

    def __init__(self, folder: Path, *, force: bool) -> None:
        check_not_shipped(folder)
        self._folder, self._force = folder, force
        self._writes: dict[Path, bytes] = {}
        self._displaced: set[Path] = set()
        self._record_file = self._place("sprites", SOURCES_FILE)
        self._files: dict[str, Keys] = {}
        self._tables: dict[str, str] = {}
        if self._record_file.exists():
            record = toml_table(self._record_file, Report())
            files, tables = record.table("files"), record.table("clips")
            self._files = {n: files.raw(n) for n in files.names() if isinstance(files.raw(n), dict)}
            self._tables = {name: tables.text(name) for name in tables.names()}

    def copy(self, source: Path, name: str, clips: list[str]) -> None:
        """Put a file under sprites/, for these clips."""
        data, target = source.read_bytes(), self._place("sprites", name)
        earlier = self._files.get(folded(name), {})
        listed = earlier.get("clips")
        served = list(map(str, listed)) if isinstance(listed, list) else []
        if target.exists() and (there := target.read_bytes()) != data:
            if earlier.get("sha256") != _digest(there):
                self._displace(target, "it was changed or put here by hand", FORCE)
            elif set(served).isdisjoint(clips):
                cause = f"it is another picture, imported for {quoted(', '.join(served))}"
                self._displace(target, cause, f"rename yours, or {FORCE}")
        self._files[folded(name)] = {"sha256": _digest(data), "clips": sorted({*served, *clips})}
        self._writes[target] = data

    def declare(self, clips: Mapping[str, Keys], manifest: str) -> None:
        """Write each clip's table where the folder has it already, or else in this manifest."""
        homes = {name: path for path, name, _ in _tables_in(self._folder)}
        shipped = {name: keys for _, name, keys in _tables_in(shipped_root())}
        documents: dict[Path, tomlkit.TOMLDocument] = {}
        for name, keys in clips.items():
            path = homes.get(name) or self._place("clips", manifest)
            if path not in documents:
                documents[path] = _document(path)
            document = documents[path]
            written = next((key for key in document if folded(key) == name), name)
            old = document.unwrap().get(written)
            ours = old in (None, keys, shipped.get(name)) or self._tables.get(name) == _mark(old)
            if not ours:
                self._displace(
                    path, f"its clip {quoted(name)} was written or changed by hand", FORCE
                )
            if old != keys:
                _put(document, written, keys)
            self._tables[name] = _mark(keys)
        self._writes |= {
            path: document.as_string().encode() for path, document in documents.items()
        }

    def write(self) -> list[str]:
        """Write it all, and say what became of each file."""
        heading = "# Kept by `prince import`: what it copied here, and the clips that it wrote.\n\n"
        record = tomlkit.dumps({"files": self._files, "clips": self._tables})
        done = []
        for path, data in (self._writes | {self._record_file: (heading + record).encode()}).items():
            if path.exists() and path.read_bytes() == data:
                continue
            if path in self._displaced:
                names = (f"{path.name}{f'.{n}' if n else ''}.bak" for n in count())
                kept = next(spare for spare in map(path.with_name, names) if not spare.exists())
                kept.write_bytes(path.read_bytes())
                done.append(f"kept the old one as {shown(kept)}")
            done.append(f"{'updated' if path.exists() else 'wrote'} {shown(path)}")
            write_whole(path, data)
        return done

    def _place(self, folder: str, name: str) -> Path:
        """Where a file is, in whatever letter case, or else where it will be."""
        within = find(self._folder, folder) or self._folder / folder
        return find(within, name) or within / name

    def _displace(self, path: Path, cause: str, fix: str) -> None:
        if not self._force:
            raise refusal(path, cause, fix)
        self._displaced.add(path)


def manifest_text(name: str, keys: Keys) -> str:
    """A manifest of one clip."""
    document = tomlkit.document()
    _put(document, name, keys)
    return document.as_string()


def _put(document: tomlkit.TOMLDocument, name: str, keys: Keys) -> None:
    """An existing table is changed in place, which keeps the comments around it."""
    if not isinstance(document.get(name), dict):
        document[name] = tomlkit.table()
    table = document[name]
    for key in [key for key in table if key not in keys]:
        del table[key]
    for key, value in keys.items():
        table[key] = tomlkit.value(_value(value))


def _value(value: object) -> str:
    """TOML with tables inline, and long lists of places a few to a line."""
    if isinstance(value, dict):
        pairs = (f"{tomlkit.key(key).as_string()} = {_value(one)}" for key, one in value.items())
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list) and len(value) > PLACES_ON_A_LINE:
        starts = range(0, len(value), PLACES_ON_A_LINE)
        rows = (", ".join(map(_value, value[at : at + PLACES_ON_A_LINE])) for at in starts)
        return "[\n" + "".join(f"    {row},\n" for row in rows) + "]"
    return json.dumps(value, ensure_ascii=False)


def _document(path: Path) -> tomlkit.TOMLDocument:
    if not path.exists():
        return tomlkit.document()
    return tomlkit.parse(with_plain_slashes(read_text(path)))


def _tables_in(root: Path) -> list[tuple[Path, str, object]]:
    return [
        (path, folded(name), keys)
        for path in files_in(root, "clips", ".toml")
        for name, keys in parse_toml(path, read_text(path)).items()
    ]


def _mark(keys: object) -> str:
    return _digest(json.dumps(keys, sort_keys=True, default=str).encode())


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
