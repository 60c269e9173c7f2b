"""Describes every stored field, so that a test can tell when one has changed.

    python -m tools.schema

writes the description of each format that has none yet into tests/store/schemas/. A description
maps a field's path, as migrations name it, to the values that it may hold.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec import inspect

from prince.content.levels.houses import House
from prince.content.levels.level import Level
from prince.content.levels.storm import Storm
from prince.sim import intent, world
from prince.sim.arena import corpses
from prince.sim.replay import recording
from prince.sim.rules import Rules
from prince.store import migrations
from prince.store.saves import Save
from prince.store.scores import Scores
from prince.store.settings import Settings
from prince.tuning import Tuning

FOLDER = Path(__file__).parent.parent / "tests" / "store" / "schemas"

Schema = dict[str, dict[str, Any]]

ROOTS: dict[type, str] = {
    Save: "save",
    recording.Recording: "replay",
    recording.Change: "change",
    Rules: "rules",
    Tuning: "tuning",
    Level: "level",
    House: "house",
    Storm: "storm",
    world.Run: "run",
    world.World: "world",
}
HISTORIES = {"game": migrations.GAME, "settings": migrations.SETTINGS, "scores": migrations.SCORES}


def schema_of(name: str) -> Schema:
    """Today's fields in one of the ``HISTORIES``."""
    roots: dict[type, str] = {Settings if name == "settings" else Scores: name}
    schema = {
        path: allowed
        for struct, root in (ROOTS if name == "game" else roots).items()
        for path, allowed in _members(root, inspect.type_info(struct))
    }
    for path, packing in _packings().items() if name == "game" else ():
        schema[path]["packing"] = packing
    return schema


def _packings() -> dict[str, str]:
    """The meaning of the values that are packed into bytes or bits."""
    looks = " ".join("{}/{}/{}".format(*corpses.unpack_look(look)) for look in range(corpses.LOOKS))
    buttons = {name: bit for name, bit in vars(intent).items() if type(bit) is int}
    return {
        "world.corpses": f"{corpses.RECORD.format} in 1/{corpses.CM_PER_M} m; {looks}",
        "world.bodies.*.look": looks,
        "replay.intents": f"{recording.INTENT.format} {buttons}",
        "replay.checks": f"{recording.CHECK_BYTES} bytes of {recording.CHECKED.format}",
    }


def _members(path: str, kind: inspect.Type) -> Iterator[tuple[str, dict[str, Any]]]:
    """The paths inside a struct or a container."""
    members: list[tuple[str, inspect.Type]] = []
    match kind:
        case inspect.StructType():
            members = [(field.encode_name, field.type) for field in kind.fields]
        case inspect.ListType() | inspect.VarTupleType():
            members = [("*", kind.item_type)]
        case inspect.DictType():
            members = [("*", kind.value_type)]
        case inspect.TupleType():
            members = [(str(index), item) for index, item in enumerate(kind.item_types)]
    for name, member in members:
        options = list(_options(member))
        yield f"{path}.{name}", _allowed(options)
        for option in options:
            if getattr(option, "cls", None) not in ROOTS:
                yield from _members(f"{path}.{name}", option)


def _options(kind: inspect.Type) -> Iterator[inspect.Type]:
    if isinstance(kind, inspect.Metadata):
        yield from _options(kind.type)
    elif isinstance(kind, inspect.UnionType):
        for option in kind.types:
            yield from _options(option)
    else:
        yield kind


def _allowed(options: list[inspect.Type]) -> dict[str, Any]:
    allowed: dict[str, Any] = {"is": []}
    for kind in options:
        match kind:
            case inspect.EnumType():
                allowed["is"] += [f"={member.value}" for member in kind.cls]
            case inspect.LiteralType():
                allowed["is"] += [f"={value}" for value in kind.values]
            case inspect.StructType():
                allowed["is"].append(ROOTS.get(kind.cls) or kind.tag or "struct")
            case _:
                allowed["is"].append(type(kind).__name__.removesuffix("Type").lower())
        if isinstance(kind, inspect.IntType | inspect.FloatType):
            allowed["range"] = [kind.ge, kind.le]
    return allowed


def main() -> None:
    """Write the descriptions that are missing. One that exists describes files that people hold."""
    for name, history in HISTORIES.items():
        path = FOLDER / f"{name}-{migrations.newest_format(history)}.json"
        if not path.exists():
            fields = schema_of(name).items()
            lines = ",\n".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in fields)
            path.write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")
            print(f"wrote {path}")


if __name__ == "__main__":
    main()
