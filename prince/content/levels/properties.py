"""Reads a Tiled object's custom properties into a struct's fields, by their annotations."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from msgspec import Struct, structs

from prince.content.levels.mode import YARD
from prince.content.levels.ways import as_way
from prince.content.table import (
    FLAGS,
    Table,
    as_choice,
    as_colour,
    as_flag,
    as_number,
    as_text,
    as_whole,
    normalized,
)

NAMES = (
    *("house", "clip", "storm", "next", "after", "person"),
    *("kind", "loop", "opens", "lets_fall", "air"),
)
"""The properties that name something, and so match in either letter case."""

PLACED = (
    *("label", "name", "floor", "x", "y", "way", "x0", "y0", "x1", "y1"),
    *("left", "bottom", "right", "top", "parallax_x", "parallax_y"),
)
"""The fields that come from where an object is drawn and what it is called."""

TILED_TYPES = {float: "float", int: "int", bool: "bool"}


class Declared(NamedTuple):
    """A custom property as Tiled's editor shows it. With ``choices``, it is an enum."""

    type: str
    default: float | str
    choices: tuple[str, ...] = ()


def declared(struct: type[Struct]) -> dict[str, Declared]:
    """The properties that ``fields_of`` reads into a struct. Empty text stands for no value."""
    found = {}
    for field in structs.fields(struct):
        if field.name in PLACED or not (reader := _reader(field.name, field.type)):
            continue
        default = field.default if isinstance(field.default, int | float | str) else ""
        hint = get_args(field.type)[0] if get_origin(field.type) is Annotated else field.type
        if reader is _as_facing:
            sides = ("left", "", "right")
            found[field.name] = Declared("string", sides[field.default + 1], ("", "left", "right"))
        elif reader is as_colour:
            colour = field.default and f"#ff{bytes(field.default).hex()}"
            found[field.name] = Declared("color", colour or "")
        else:
            choices = get_args(hint) if get_origin(hint) is Literal else ()
            found[field.name] = Declared(TILED_TYPES.get(hint, "string"), default, choices)
    return found


def fields_of(struct: type[Struct], properties: Table, given: Mapping[str, Any]) -> dict[str, Any]:
    """A struct's fields: those given, and the rest from an object's properties."""
    fields = dict(given)
    for name, convert, required in _readers(struct):
        if name in given:
            continue
        if required:
            properties.require(name)
        value = properties.read(name, convert, None)
        if required or value is not None:
            fields[name] = value
    properties.close("property")
    return fields


@cache
def _readers(struct: type[Struct]) -> list[tuple[str, Callable[[Any], Any], bool]]:
    """For each field that a property can give: its name, its reader, and whether it is required."""
    return [
        (field.name, convert, field.required)
        for field in structs.fields(struct)
        if (convert := _reader(field.name, field.type))
    ]


def _reader(name: str, hint: Any) -> Callable[[Any], Any] | None:
    if get_origin(hint) in (Union, UnionType):
        hint = next(part for part in get_args(hint) if part is not NoneType)
    if get_origin(hint) is Literal:
        return partial(as_choice, choices=get_args(hint))
    limits: tuple[float, ...] = ()
    if get_origin(hint) is Annotated:
        hint, meta = get_args(hint)
        limits = meta.ge, meta.le
    by_name = {"facing": _as_facing, "tint": as_colour, "night": as_colour, "waves": _as_mode}
    by_name |= dict.fromkeys(NAMES, _as_name) | {"quick": as_way, "gentle": as_way}
    by_type: dict[Any, Callable[[Any], Any]] = {
        float: lambda value: as_number(value, *limits),
        int: lambda value: as_whole(value, *limits),
        bool: as_flag,
        str: as_text,
    }
    return by_name.get(name) or by_type.get(hint)


def _as_name(value: object) -> str:
    return normalized(as_text(value))


def _as_mode(value: object) -> str:
    """The name of a mode. True is the yard, and false is none."""
    if isinstance(value, str) and normalized(value) not in FLAGS:
        return normalized(value)
    return YARD if as_flag(value) else ""


def _as_facing(value: object) -> int:
    return -1 if as_choice(value, ("left", "right")) == "left" else 1
