"""Writes imported sheets and their clips into an assets folder, and never loses anyone's work.

``sprites/sources.toml`` records the SHA-256 of each file as it was copied, and of each table as it
was written. Whatever still has that digest, or is the shipped original, is ours to replace. It also
records a digest of where each file came from, which tells a repainted sheet from a new one.
Everything is decided before anything is written, so a refusal leaves the folder as it was.
"""

import hashlib
import json
import os
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import count
from pathlib import Path, PurePosixPath

import tomlkit

from prince.content.atomic_write import write_atomic
from prince.content.decode import parse_toml, read_text
from prince.content.levels.figures_file import FIGURES_FILE
from prince.content.mods.assets import check_not_shipped, files_in, find, shipped_root
from prince.content.problems import Report, content_error, quoted, shown
from prince.content.sprites.formats.frame_folder import frame_files
from prince.content.sprites.formats.readers import DESCRIPTIONS
from prince.content.sprites.hand_edits import Keys, digest, edits_in, marks_of
from prince.content.sprites.manifest import BORROWED
from prince.content.table import normalized, toml_table
from prince.content.toml_editing import Documents, array, inline_table, spelling

SOURCES_FILE = "sources.toml"
BORROWED_END = "_borrowed.toml"
FORCE = "add --force to replace it, which keeps a .bak"
FORCE_KEEPING = "add --force to import it again, which keeps what still fits, and a .bak"
PLACES_ON_A_LINE = 6


class Importer:
    """The files of one import, gathered and then written together."""

    def __init__(self, folder: Path, *, force: bool) -> None:
        check_not_shipped(folder)
        self._folder, self._force = folder, force
        self._writes: dict[Path, bytes] = {}
        self._displaced: set[Path] = set()
        self._retired: list[Path] = []
        self.new_kind: str | None = None
        self._record_file = self._place("sprites", SOURCES_FILE)
        self._files: dict[str, Keys] = {}
        self._tables: dict[str, str] = {}
        self._marks: dict[str, dict[str, str]] = {}
        self._shipped = {name: keys for _, name, keys in _tables_in(shipped_root())}
        in_force_last = sorted(
            _tables_in(folder),
            key=lambda row: (row[2] != self._shipped.get(row[1]), not _is_borrowed(row[2])),
        )
        self._declared = {name: (path, keys) for path, name, keys in in_force_last}
        if self._record_file.exists():
            record = toml_table(self._record_file, Report())
            files, tables = record.table("files"), record.table("clips")
            self._files = {n: files.raw(n) for n in files.names() if isinstance(files.raw(n), dict)}
            self._tables = {name: tables.text(name) for name in tables.names()}
            marks = record.table("keys")
            self._marks = {n: marks.raw(n) for n in marks.names() if isinstance(marks.raw(n), dict)}

    @property
    def own_clips(self) -> set[str]:
        """The clips that the folder gives art of its own."""
        tables = self._declared.items()
        return {name for name, (_, keys) in tables if keys != self._shipped.get(name)}

    @property
    def borrowed_clips(self) -> set[str]:
        """The clips that still show the frames which an import lent them."""
        return {
            name
            for name, (_, keys) in self._declared.items()
            if isinstance(keys, dict) and _is_borrowed(keys)
            if all(
                marks_of(keys).get(key) == self._marks.get(name, {}).get(key)
                for key in ("sheet", "tag")
            )
        }

    def tags_in_use(self, sheet: str) -> dict[str, str]:
        """The tag of each clip that the folder cuts from a sheet."""
        tables = {
            clip: keys for clip, (_, keys) in self._declared.items() if _cut_from(keys, sheet)
        }
        return {
            clip: str(keys["tag"])
            for clip, keys in tables.items()
            if isinstance(keys, dict) and "tag" in keys
        }

    def add_kind(self, name: str) -> None:
        """Give a new figure a kind, so that a map's slot can name it."""
        path = self._place("levels", FIGURES_FILE)
        document = Documents()[path]
        _put(document, name, {"clips": name})
        self._writes[path], self.new_kind = document.as_string().encode(), name

    def free_number(
        self, sources: Sequence[Path], clips_of: Callable[[int], Collection[str]], *, named: bool
    ) -> int:
        """Which sheet of its name this is, from 1: one that it updates, or else a new one.

        ``clips_of`` gives the clips that it would make under a number. They are ``named`` if the
        artist chose them.
        """
        replaceable = []
        for number in count(1):
            names = {source: numbered(sources, source, number) for source in sources}
            there = {source: name for source, name in names.items() if self._sprite(name).exists()}
            clips = set(clips_of(number))
            if not (named or self._force) and self._belong_to_other_sheet(clips, names[sources[0]]):
                continue
            if not there:
                break
            others = {
                source: self.clips_using(name)
                for source, name in there.items()
                if _contents(self._sprite(name)) != _contents(source)
            }
            if all(
                clips & served and self._may_be_from(source, names[source])
                for source, served in others.items()
            ):
                return number
            if (named or self._force) and all(one and one <= clips for one in others.values()):
                replaceable.append(number)
        return min([*replaceable, number])

    def copy(self, source: Path, name: str, clips: list[str]) -> None:
        """Put a file or a folder of frames under sprites/, for these clips. Nothing is lost."""
        target, files = self._sprite(name), _contents(source)
        there = _contents(target) if target.exists() else files
        if there != files:
            if target.is_dir() != source.is_dir():
                raise content_error(target, "something else has this name", "rename one of them")
            if self._files.get(normalized(name), {}).get("sha256") != _contents_digest(there):
                self._displace(target, "it was changed or put here by hand", FORCE)
            self._displaced |= {target / one for one in there if there[one] != files.get(one)}
            self._retired += [target / one for one in there if one not in files]
        served = sorted({*self.clips_using(name), *clips})
        record = {"sha256": _contents_digest(files), "from": _path_digest(source), "clips": served}
        self._files[normalized(name)] = record
        self._writes |= {target / one: data for one, data in files.items()}

    def hand_edits(self, clip: str, sheet: str) -> Keys:
        """What was set by hand in a clip that is cut from this sheet already."""
        _, old = self._declared.get(clip, (None, None))
        if not isinstance(old, dict) or self._is_ours(clip, old):
            return {}
        return edits_in(old, self._marks.get(clip)) if _cut_from(old, sheet) else {}

    def declare(
        self,
        clips: Mapping[str, Keys],
        manifest: str,
        edited: Mapping[str, Keys] | None = None,
        intact: Collection[str] = (),
    ) -> None:
        """Write each clip's table where the folder has it already, or else in this manifest.

        ``edited`` has the tables to write in their place, with the artist's own values in them.
        Those that are ``intact`` have kept every one, so they need no ``--force``. Borrowed clips
        have a manifest to themselves, so that the artist can add the real ones to this one.
        """
        documents = Documents()
        for name, fresh in clips.items():
            home = manifest.removesuffix(".toml") + BORROWED_END if BORROWED in fresh else manifest
            path, old = self._declared.get(name) or (self._place("clips", home), None)
            document, keys = documents[path], (edited or {}).get(name, fresh)
            carried_over = name in intact and name in self._marks and not self._force
            if old != fresh and not (carried_over or self._is_ours(name, old)):
                cause = f"its clip {quoted(name)} was written or changed by hand"
                self._displace(path, cause, FORCE if keys == fresh else FORCE_KEEPING)
            if path.name.endswith(BORROWED_END) and _is_borrowed(old) and BORROWED not in keys:
                del document[spelling(document, name)]
                document = documents[self._place("clips", manifest)]
            if old != keys:
                _put(document, spelling(document, name), keys)
            self._tables[name], self._marks[name] = digest(fresh), marks_of(fresh)
        for path, document in documents.items():
            self._writes[path] = document.as_string().encode()

    def write(self) -> list[str]:
        """Write every file, and return a line about each."""
        heading = "# Kept by `prince import`: what it copied here, and the clips that it wrote.\n\n"
        record = tomlkit.dumps({"files": self._files, "clips": self._tables, "keys": self._marks})
        writes = self._writes | {self._record_file: (heading + record).encode()}
        for path, data in list(writes.items()):
            if path not in self._retired and path.exists() and path.read_bytes() == data:
                del writes[path]
            else:
                check_not_shipped(path)  # through a link
        done = []
        for path in self._retired:
            check_not_shipped(path)
        for path in self._retired:  # first, since a new frame's name may differ only in case
            done.append(f"moved a frame that has gone to {shown(path.replace(backup_name(path)))}")
        for path, data in writes.items():
            kept = backup_name(path) if path in self._displaced else None
            done += [f"kept the old one as {shown(kept)}"] if kept else []
            done.append(f"{'updated' if path.exists() else 'wrote'} {shown(path)}")
            write_atomic(path, data, keep_old_as=kept)
        return done

    def _is_ours(self, clip: str, keys: object) -> bool:
        return keys in (None, self._shipped.get(clip)) or self._tables.get(clip) == digest(keys)

    def _belong_to_other_sheet(self, clips: set[str], sheet: str) -> bool:
        tables = (self._declared[clip][1] for clip in clips & self._declared.keys())
        return not all(_cut_from(keys, sheet) for keys in tables)

    def _may_be_from(self, source: Path, name: str) -> bool:
        return self._files.get(normalized(name), {}).get("from") in (None, _path_digest(source))

    def clips_using(self, name: str) -> set[str]:
        """The clips that are cut from a file: as the manifests say, or else as it was imported."""
        tables = {clip: keys for clip, (_, keys) in self._declared.items()}
        users = {clip for clip, keys in tables.items() if _cut_from(keys, name)}
        listed = self._files.get(normalized(name), {}).get("clips")
        return users or set(map(str, listed if isinstance(listed, list) else []))

    def _sprite(self, name: str) -> Path:
        return self._place("sprites", name)

    def _place(self, folder: str, name: str) -> Path:
        """Where a file is, in whatever letter case, or else where it will be."""
        within = find(self._folder, folder) or self._folder / folder
        return find(within, name) or within / name

    def _displace(self, path: Path, cause: str, fix: str) -> None:
        if not self._force:
            raise content_error(path, cause, fix)
        self._displaced.add(path)


def imported_clips(folder: Path) -> set[str]:
    """The clips that imports have written into an assets folder."""
    report, record = Report(), find(folder, f"sprites/{SOURCES_FILE}")
    with report.catching():
        return set(toml_table(record, report).table("clips").names()) if record else set()
    return set()


def numbered(sources: Sequence[Path], source: Path, number: int) -> str:
    """A file's name under sprites/. A later sheet of a name has a folder, so none is renamed."""
    return source.name if number == 1 else f"{sources[0].stem}-{number}/{source.name}"


def backup_name(path: Path) -> Path:
    """A free name for what a file holds now, or the backup that has just that already."""
    spares = (path.with_name(f"{path.name}{f'.{n}' if n else ''}.bak") for n in count())
    return next(
        spare
        for spare in spares
        if not os.path.lexists(spare)
        or (spare.is_file() and spare.read_bytes() == path.read_bytes())
    )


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
        if table.get(key) != value:
            table[key] = tomlkit.value(_value(value))


def _value(value: object) -> str:
    """TOML with tables inline, and long lists of places a few to a line."""
    if isinstance(value, dict):
        return inline_table({key: _value(one) for key, one in value.items()})
    if isinstance(value, list) and len(value) > PLACES_ON_A_LINE:
        return array([_value(one) for one in value], PLACES_ON_A_LINE)
    return json.dumps(value, ensure_ascii=False)


def _tables_in(root: Path) -> list[tuple[Path, str, object]]:
    return [
        (path, normalized(name), keys)
        for path in files_in(root, "clips", ".toml")
        for name, keys in parse_toml(path, read_text(path)).items()
    ]


def _is_borrowed(keys: object) -> bool:
    return isinstance(keys, dict) and keys.get(BORROWED) is True


def _cut_from(keys: object, name: str) -> bool:
    """Whether a table names this file, or the export or picture that goes with it."""

    def stem(written: object) -> str:
        path = PurePosixPath(normalized(str(written)).replace("\\", "/").removeprefix("sprites/"))
        return str(path.parent / path.stem if path.suffix in (".png", *DESCRIPTIONS) else path)

    items = keys.items() if isinstance(keys, dict) else ()
    return any(normalized(key) == "sheet" and stem(one) == stem(name) for key, one in items)


def _contents(path: Path) -> dict[str, bytes]:
    """A folder's frames by their paths within it, or a file's bytes under the name ``""``."""
    if not path.is_dir():
        return {"": path.read_bytes()}
    return {file.relative_to(path).as_posix(): file.read_bytes() for file in frame_files(path)}


def _contents_digest(files: Mapping[str, bytes]) -> str:
    digests = {name: _digest(data) for name, data in files.items()}
    return digests.get("") or digest(digests)


def _path_digest(source: Path) -> str:
    """A digest of a file's path, so that the record names no local folder."""
    return _digest(os.fsencode(source.resolve()))[:16]


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
