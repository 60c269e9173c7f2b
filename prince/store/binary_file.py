"""The container of saves and replays: a header line with kind and format, then zlib and msgpack.

zlib's own checksum finds a file that is cut or altered. Sizes are checked before anything is
decoded, since a few kilobytes can unpack to millions of values.
"""

import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
from msgspec import Meta, Raw, msgpack

from prince.content.problems import quoted
from prince.store.disk import DamagedError, TooNewError, read_stored
from prince.store.edits import Edit, Plain, edits_since
from prince.store.migrations import GAME, newest_format

Stored = TypeVar("Stored", bound=msgspec.Struct)

HEADING = re.compile(rb"The Drained ([a-z]{1,20}), format ([0-9]{1,9})\n")
HEADING_BYTES = 64
Parts = Annotated[dict[str, Raw], Meta(max_length=100)]


class Unpacked(NamedTuple):
    """A file's top-level values, still encoded, and the edits that its format needs."""

    parts: dict[str, Raw]
    edits: list[Edit]

    def plain(self) -> Plain:
        """The values as plain data."""
        return {name: msgpack.decode(part) for name, part in self.parts.items()}


def pack(sort: str, value: msgspec.Struct) -> bytes:
    """The bytes of a file."""
    heading = f"The Drained {sort}, format {newest_format(GAME)}\n".encode()
    return heading + zlib.compress(msgpack.encode(value), 3)


def heading_of(path: Path, wanted: str = "save or replay") -> tuple[str, int]:
    """A file's kind (save or replay) and format number."""
    heading = HEADING.match(data := read_stored(path, HEADING_BYTES))
    if heading is None:
        raise DamagedError.of(path, f"is not a {wanted} of this game" if data else "is empty")
    return heading[1].decode(), int(heading[2])


def unpack(path: Path, sort: str, most_bytes: int) -> Unpacked:
    """Open a file, refusing one that unpacks to more than ``most_bytes``."""
    found, version = heading_of(path, sort)
    if found != sort:
        raise DamagedError.of(path, f"is a {found}, not a {sort}", f"name a {sort}")
    if version > newest_format(GAME):
        raise TooNewError.of(path, version, newest_format(GAME))
    data = read_stored(path, most_bytes + 1)
    with decoding(path):
        inflater = zlib.decompressobj()
        body = inflater.decompress(data.partition(b"\n")[2], most_bytes + 1)
        if max(len(data), len(body)) > most_bytes:
            raise DamagedError.of(path, f"holds more than the limit of {most_bytes >> 20} MB")
        if not inflater.eof:
            raise DamagedError.of(path, "is cut short")
        return Unpacked(msgpack.decode(body, type=Parts), edits_since(GAME, version))


@contextmanager
def decoding(path: Path, place: str = "") -> Iterator[None]:
    """Turn whatever bad data raises, in a decoder or a migration, into a refusal of the file."""
    try:
        yield
    except msgspec.ValidationError as error:
        raise DamagedError.of(path, f"has a bad value ({error})", place=place) from None
    except KeyError as error:
        raise DamagedError.of(path, f"lacks {quoted(error.args[0])}", place=place) from None
    except (zlib.error, msgspec.DecodeError, ValueError, TypeError, RecursionError) as error:
        raise DamagedError.of(path, f"is damaged ({error})", place=place) from None


def decode(plain: Plain, kind: type[Stored]) -> Stored:
    """Decode migrated data into the current structs. Unknown and missing keys are errors."""
    value = msgpack.decode(msgpack.encode(plain), type=kind)
    if (again := msgpack.decode(msgpack.encode(value))) != plain:
        for fault in _key_mismatches(plain, again, "$"):
            raise msgspec.ValidationError(fault)
    return value


def _key_mismatches(found: Any, wanted: Any, at: str) -> Iterator[str]:
    if isinstance(found, dict) and isinstance(wanted, dict):
        yield from (f"Unknown key {quoted(key)} - at `{at}`" for key in found if key not in wanted)
        yield from (f"Missing key {quoted(key)} - at `{at}`" for key in wanted if key not in found)
        for key in wanted:
            yield from _key_mismatches(found.get(key), wanted[key], f"{at}.{key}")
    elif isinstance(found, list) and isinstance(wanted, list):
        for index, pair in enumerate(zip(found, wanted, strict=False)):
            yield from _key_mismatches(*pair, f"{at}[{index}]")
