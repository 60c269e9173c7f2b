"""The wrapper of saves and replays: a line that names the sort and format, then zlib and msgpack.

zlib's own checksum finds a file that is cut or altered.
"""

import re
import zlib
from pathlib import Path
from typing import TypeVar

import msgspec

from prince.store.disk import DamagedError, TooNewError, read_whole

Stored = TypeVar("Stored", bound=msgspec.Struct)

MOST_BYTES = 256 << 20
HEADING = re.compile(rb"The Drained ([a-z]{1,20}), format ([0-9]{1,9})\n")


def pack(sort: str, version: int, value: msgspec.Struct) -> bytes:
    """The bytes of a file."""
    heading = f"The Drained {sort}, format {version}\n".encode()
    return heading + zlib.compress(msgspec.msgpack.encode(value), 3)


def unpack(path: Path, sort: str, version: int, kind: type[Stored]) -> Stored:
    """What a file holds."""
    data = read_whole(path, MOST_BYTES)
    heading = HEADING.match(data)
    if heading is None:
        raise DamagedError.of(path, f"is not a {sort} of this game" if data else "is empty")
    if (found := heading[1].decode()) != sort:
        raise DamagedError.of(path, f"is a {found}, not a {sort}", f"name a {sort}")
    if int(heading[2]) > version:
        raise TooNewError.of(path, int(heading[2]), version)
    try:
        inflater = zlib.decompressobj()
        body = inflater.decompress(data[heading.end() :], MOST_BYTES)
        if not inflater.eof:
            raise DamagedError.of(path, "is cut short")
        return msgspec.msgpack.decode(body, type=kind)
    except (zlib.error, msgspec.DecodeError, UnicodeDecodeError) as error:
        raise DamagedError.of(path, f"is damaged ({error})") from None
