"""Writes the Tiled project: a class for each type that the loader declares, and the enums.

What a project already holds is kept, so its author's defaults and types survive an update.
"""

import json
import zlib
from colorsys import hsv_to_rgb
from pathlib import Path
from typing import Any

from prince.content.atomic_write import write_atomic
from prince.content.decode import read_json
from prince.content.levels.level import SLOT_ROLES
from prince.content.levels.level_file import LAYER_CLASS, MAP_CLASS, classes
from prince.content.levels.properties import Declared
from prince.content.levels.tiled import PROJECT_SUFFIX
from prince.content.levels.tiled.project import read_object_types
from prince.content.load import Content
from prince.content.mods.assets import files_in
from prince.content.problems import content_error

PROJECT = f"game{PROJECT_SUFFIX}"
FOLDER = "tiled"
OBJECT_TYPES = f"{FOLDER}/object_types.json"
USES = {MAP_CLASS: ["map"], LAYER_CLASS: ["layer"]}

Entry = dict[str, Any]


def write_project(folder: Path, content: Content) -> Path:
    """Write it, with the file of object types that Tiled 1.8 needs in place of classes."""
    found = files_in(folder, ".", PROJECT_SUFFIX)
    path = found[0] if found else folder / PROJECT
    project = read_json(path) if found else {"folders": ["."], "objectTypesFile": OBJECT_TYPES}
    declared = _declared(content)
    types = _merged(path, project.get("propertyTypes", []), _property_types(declared))
    ids = [entry["id"] for entry in types if isinstance(entry.get("id"), int)]
    for number, entry in enumerate(types, max(ids, default=0) + 1):
        entry.setdefault("id", number)
    if project.get("objectTypesFile") == OBJECT_TYPES:
        older = folder / OBJECT_TYPES
        had = read_object_types(older) if older.exists() else []
        wanted = [
            {"name": name, "color": _colour(name), "properties": _members(members)}
            for name, members in declared.items()
            if name not in USES
        ]
        write_json(older, _merged(older, had, wanted))
    write_json(path, project | {"propertyTypes": types})
    return path


def write_json(path: Path, data: object) -> None:
    """Write one of Tiled's files."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomic(path, (json.dumps(data, indent=1) + "\n").encode())


def _declared(content: Content) -> dict[str, dict[str, Declared]]:
    """The loader's classes. A slot's kinds are in a file, so they are filled in here."""
    kinds = Declared("string", "", ("", *SLOT_ROLES, *content.kinds))
    return classes() | {"slot": classes()["slot"] | {"kind": kinds}}


def _property_types(declared: dict[str, dict[str, Declared]]) -> list[Entry]:
    enums = {
        enum_name(key): one.choices
        for members in declared.values()
        for key, one in members.items()
        if one.choices
    }
    as_enum = {"type": "enum", "storageType": "string", "valuesAsFlags": False}
    types: list[Entry] = [
        {"name": name, **as_enum, "values": list(choices)} for name, choices in enums.items()
    ]
    for name, members in declared.items():
        look = {"color": _colour(name), "useAs": USES.get(name, ["object", "tile"])}
        types.append({"name": name, "type": "class", **look, "members": _members(members)})
    return types


def enum_name(key: str) -> str:
    """The name of the enum that has a property's choices."""
    return f"{key}_choices"


def _members(members: dict[str, Declared]) -> list[Entry]:
    return [
        {"name": key, "type": one.type, "value": one.default}
        | ({"propertyType": enum_name(key)} if one.choices else {})
        for key, one in members.items()
    ]


def _colour(name: str) -> str:
    """A bright hue of its own, which stays the same when other types are added."""
    shares = hsv_to_rgb(zlib.crc32(name.encode()) % 360 / 360, 0.65, 1.0)
    return f"#ff{bytes(round(255 * share) for share in shares).hex()}"


def _merged(path: Path, had: Any, wanted: list[Any]) -> list[Any]:
    """A list with whatever it lacks of another. Tables are matched by name, at any depth."""
    if not isinstance(had, list) or any(type(one) is not type(wanted[0]) for one in had):
        raise content_error(path, "its types are not as Tiled writes them", "mend or delete it")
    merged = list(had)
    for entry in wanted:
        if not isinstance(entry, dict):
            merged += [entry] * (entry not in had)
        elif old := next((one for one in had if one.get("name") == entry["name"]), None):
            for key in ("members", "properties", "values"):
                if entry.get(key):
                    old[key] = _merged(path, old.get(key, []), entry[key])
        else:
            merged.append(entry)
    return merged
