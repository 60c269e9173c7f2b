"""What a Tiled project gives a map: its classes' defaults, and the names in its enums.

Tiled 1.9 and later keep classes in the project. Before that, they are "object types", in a file
that the project names. Tiled writes neither into a map.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from prince.content.decode import read_text
from prince.content.levels.tiled import PROJECT_SUFFIX
from prince.content.levels.tiled.documents import is_xml, read_document
from prince.content.mods.assets import files_in, find
from prince.content.problems import Report, content_error, shown
from prince.content.table import SourceFile, Table, normalized

Values = dict[str, Any]


def projects_of(level_file: Path) -> list[Path]:
    """The projects beside a map, or else those at the top of its assets folder."""
    folder = level_file.parent
    in_levels = normalized(folder.absolute().name) == "levels"
    above = folder.parent if folder.name else folder / ".."
    beside = files_in(folder, ".", PROJECT_SUFFIX)
    return beside or (files_in(above, ".", PROJECT_SUFFIX) if in_levels else [])


def object_types_file(project: Path, top: Table) -> Path | None:
    """The file of Tiled 1.8's object types, if the project names one that is there."""
    written = top.text("objecttypesfile")
    found = find(project.parent, written) if written else None
    return found if found and found.is_file() else None


def read_object_types(path: Path) -> Any:
    """The entries of such a file, which as JSON is a bare list."""
    if is_xml(path):
        return read_document(path).get("objecttypes", [])
    try:
        return json.loads(read_text(path))
    except (ValueError, RecursionError):
        raise content_error(path, "is not valid JSON", "save it again from Tiled") from None


class TiledProject:
    """``plain`` has the defaults that need no saying, by class. They never override another."""

    def __init__(self, path: Path | None, report: Report, plain: Mapping[str, Values]) -> None:
        self._enums: dict[str, list[Any]] = {}
        self._defaults: dict[tuple[str, str], Values] = {}
        if path is None:
            return
        top = Table(read_document(path), SourceFile(shown(path), report))
        types = top.tables("propertytypes")
        for entry in types:
            if entry.text("storagetype") == "int" and isinstance(entry.raw("values"), list):
                names = entry.raw("values")
                self._enums[entry.text("name")] = [] if entry.raw("valuesasflags") else names
        classes = [(entry, "members") for entry in types if entry.text("type") == "class"]
        if older := object_types_file(path, top):
            file = Table({"types": read_object_types(older)}, SourceFile(shown(older), report))
            classes += [(entry, "properties") for entry in file.tables("types")]
        for entry, members in classes:
            name, uses = normalized(entry.text("name")), entry.raw("useas")
            values = self.values(entry.tables(members))
            said = {
                key: value
                for key, value in values.items()
                if not _is_same(value, plain.get(name, {}).get(key, ""))
            }
            for use in ("object", "layer", "map"):
                if not isinstance(uses, list) or use in uses:
                    self._defaults.setdefault((use, name), {}).update(said)

    def defaults(self, use: str, name: str) -> Values:
        """The values that a class gives an ``object``, a ``layer`` or a ``map``."""
        return self._defaults.get((use, name), {})

    def values(self, entries: list[Table], names: Mapping[str, str] | None = None) -> Values:
        """Custom properties by name. ``names`` are the map's objects, by their ids."""
        return {
            normalized(entry.text("name")): self.value(entry, names or {})
            for entry in entries
            if entry.require("name")
        }

    def value(self, entry: Table, names: Mapping[str, str]) -> Any:
        """An enum stored as a number, an object or a file each stand for their name."""
        value, sort = entry.raw("value"), entry.raw("type")
        if choices := self._enums.get(entry.text("propertytype")):
            return choices[entry.whole("value", 0, 0, len(choices) - 1)]
        if sort == "object":
            return names.get(str(value), f"object {value}") if str(value) != "0" else ""
        if sort == "file" and isinstance(value, str):
            return Path(value.replace("\\", "/")).stem
        return value


def _is_same(value: object, plain: object) -> bool:
    """XML holds every value as text."""
    return value == plain or str(value) in (str(plain).lower(), str(plain).removesuffix(".0"))
