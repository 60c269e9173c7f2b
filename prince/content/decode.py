"""The one place where bytes become text, and text becomes TOML or JSON.

Files arrive as editors save them: with a byte-order mark, any line ending, as UTF-16 or in the
Windows code page. Whatever cannot be parsed is refused with its line and the likeliest fix.
"""

import json
import logging
import os
import re
import tomllib
from collections import Counter
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from prince.content.problems import ContentError, content_error, quoted, shown

MAX_TEXT_BYTES = 8 * 1024 * 1024
MAX_FILE_BYTES = 256 * 1024 * 1024
CHUNK_BYTES = 64 * 1024
MAX_NESTING = 32
# Parsing costs by the value and not by the byte. These keep the slowest file within a second.
MAX_TOML_LINES = 200_000
MAX_TOML_VALUES = 50_000
MAX_TOML_CHARACTERS = 1_000_000
MAX_JSON_OBJECTS = 400_000

logging.getLogger("bs4.dammit").disabled = True  # its warning names no file

# What a line that TOML refuses probably meant, tried in order.
TOML_SLIPS = (
    (r"[\xa0\u200b\u202f\u3000]", "retype its spaces, since one is not a plain space"),
    (r"^```", "remove this line"),
    (r"=\s*[-+]?\d+,\d", "write decimals with a point, as in 0.7"),
    (r"=\s*[“”‘’]", 'use straight quotes (")'),
    (r"=\s*[-+]?(\.\d|\d+\.(\s|$))", "put a digit on both sides of the point, as in 0.7"),
    (r"=\s*[-+]?[\d.]+\s*[a-zA-Z%°]", "write the number alone; its unit is in the key's name"),
    (r"(?i)=\s*(true|false|yes|no)\s*(#|$)", "write true or false, in small letters"),
    (r'=\s*"[^"]*\\', "write / in place of \\"),
    (r"=\s*(#|$)", "give it a value, or remove the line"),
    (r"=\s*[^\W\d]", "put text in double quotes"),
    (r"^\s*[\w.]+\s*:", "write = in place of :"),
    (r"^\s*(;|//)", "start a comment with #"),
    (r"^\s*\[?[\w .]*[^\x00-\x7f][\w .]*[\]=]", "put a name with accents in double quotes"),
)
# The key may open a line, end a dotted key or stand in an inline table.
SHEET_PAIR = re.compile(r"""(?im)(?:^|[.{,])[ \t]*+["']?sheet["']?[ \t]*+=[ \t]*+"[^"\n]*+\"""")
PATH_BACKSLASH = re.compile(r"\\\\|\\(?!u[0-9a-fA-F]{4})")
DEEP_KEY = re.compile(rf"""(?m)(?:^|[{{,])[ \t\[]*+(?:[\w"'-]++ *+\. *+){{{MAX_NESTING}}}""")

log = logging.getLogger(__name__)


class JsonObject(dict[str, Any]):
    """A JSON object in which some key was given twice."""

    repeated: tuple[str, ...] = ()


def unreadable(path: Path, error: OSError | ValueError) -> ContentError:
    """The error for a file that could not be opened or read."""
    if isinstance(error, FileNotFoundError):
        return content_error(path, "there is no such file", "check its name and folder")
    if os.path.isdir(path):  # noqa: PTH112 (no raise). Windows says only "permission denied"
        return content_error(path, "this is a folder", "name a file inside it")
    reason = getattr(error, "strerror", None) or error
    return content_error(path, f"cannot be read ({reason})", "check its name and permissions")


def read_bytes(path: Path, most: int = MAX_FILE_BYTES) -> bytes:
    """A binary file's contents."""
    try:
        if path.stat().st_size > most:
            raise content_error(path, f"is larger than the limit of {most >> 20} MB", "split it up")
        return path.read_bytes()
    except (OSError, ValueError) as error:
        raise unreadable(path, error) from None


def read_at_most(path: Path, most_bytes: int) -> bytes:
    """The start of a file or pipe. In chunks, since ``read(n)`` allocates all of n bytes."""
    chunks = []
    with path.open("rb") as file:
        while most_bytes > 0 and (chunk := file.read(min(most_bytes, CHUNK_BYTES))):
            chunks.append(chunk)
            most_bytes -= len(chunk)
    return b"".join(chunks)


def read_text(path: Path) -> str:
    """A file's text, with plain newlines."""
    try:
        data = read_at_most(path, MAX_TEXT_BYTES + 1)
    except (OSError, ValueError) as error:
        raise unreadable(path, error) from None
    if len(data) > MAX_TEXT_BYTES:
        raise content_error(path, "is larger than the limit of 8 MB for a text file", "split it up")
    return decoded(path, data).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def decoded(path: Path, data: bytes) -> str:
    """A file's bytes as text. One that is not Unicode is ambiguous, so it gets a warning."""
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    from bs4 import UnicodeDammit  # slow to import, and the game's own files never need it

    found = UnicodeDammit(data, user_encodings=[json.detect_encoding(data), "windows-1252"])
    text = found.unicode_markup or ""
    if "\0" in text or (text and found.contains_replacement_characters):
        fix = "check that it is the right file, and save it as UTF-8"
        raise content_error(path, "is not text", fix)
    if text and not (found.original_encoding or "").startswith("utf"):
        _warn_once(shown(path))
    return text


@cache
def _warn_once(file: str) -> None:
    fix = "save it as UTF-8 if any letter looks wrong"
    log.warning("%s: is not Unicode, so it was read as Windows-1252; %s", file, fix)


def parse_toml(path: Path, text: str) -> dict[str, Any]:
    """The tables of a TOML file. They are shared, so do not change them."""
    _check_size(path, text)
    text = with_plain_slashes(text)
    try:
        return _toml_tables(text)
    except tomllib.TOMLDecodeError as error:
        raise _toml_error(path, text, str(error)) from None
    except RecursionError:
        raise _too_deep(path) from None
    except ValueError:
        raise _too_long(path) from None


@lru_cache(64)
def _toml_tables(text: str) -> dict[str, Any]:
    """Cached, since hot reload reads every manifest again as it starts."""
    return tomllib.loads(text)


def with_plain_slashes(toml: str) -> str:
    """To TOML, the backslash in a sheet's path could begin a carriage return or a tab."""
    return SHEET_PAIR.sub(lambda pair: PATH_BACKSLASH.sub("/", pair[0]), toml)


def _check_size(path: Path, text: str) -> None:
    if text.count("\n") > MAX_TOML_LINES:
        raise content_error(path, f"has more than {MAX_TOML_LINES:,} lines", "split it up")
    content = "\n".join(line for line in text.split("\n") if not line.startswith("#"))
    if DEEP_KEY.search(content, 0, MAX_TOML_CHARACTERS) or "[" * (MAX_NESTING + 1) in content:
        raise _too_deep(path)
    if len(content) > MAX_TOML_CHARACTERS:
        cause = f"has more than {MAX_TOML_CHARACTERS:,} characters besides its comment lines"
        raise content_error(path, cause, "split it up")
    if sum(map(content.count, "=,[.")) > MAX_TOML_VALUES:
        cause = f"has more than {MAX_TOML_VALUES:,} keys and values"
        raise content_error(path, cause, "split it up")


def _toml_error(path: Path, text: str, message: str) -> ContentError:
    lines = text.rstrip("\n").split("\n")
    at = re.search(r"\(at line (\d+), column \d+\)$", message)
    number = min(int(at[1]), len(lines)) if at else len(lines)
    line = lines[number - 1][:200]
    reason = message.rpartition(" (at ")[0]
    if re.match("Cannot (overwrite|declare|redefine|mutate)|Duplicate", reason):
        cause, fix = f"{quoted(line.partition('=')[0])} is given twice", "keep one of them"
    else:
        cause = f"cannot read {quoted(line)} ({reason[:1].lower()}{reason[1:]})"
        fix = next(
            (fix for slip, fix in TOML_SLIPS if re.search(slip, line)),
            "write `key = value`, and close every quote and bracket",
        )
    return content_error(path, cause, fix, f"line {number}")


def read_json(path: Path) -> dict[str, Any]:
    """The object that a JSON file holds. See ``repeated_keys`` for keys given twice."""
    text = read_text(path)
    if not text.strip():
        raise content_error(path, "is empty", "save or export it again")
    if text.lstrip().startswith("<"):
        raise content_error(path, "is XML", "save or export it as JSON")
    if "[" * (MAX_NESTING + 1) in text:
        raise _too_deep(path)
    if text.count("{") + text.count("[") > MAX_JSON_OBJECTS:
        cause = f"has more than {MAX_JSON_OBJECTS:,} objects and lists"
        raise content_error(path, cause, "split it up")
    try:
        # Aseprite leaves control characters in its users' text unescaped.
        data = json.loads(text, strict=False, object_pairs_hook=_json_object)
    except json.JSONDecodeError as error:
        cause = f"is not valid JSON ({error.msg[:1].lower()}{error.msg[1:]})"
        place = f"line {error.lineno}, column {error.colno}"
        raise content_error(path, cause, _json_fix(text, error.pos), place) from None
    except RecursionError:
        raise _too_deep(path) from None
    except ValueError:
        raise _too_long(path) from None
    if not isinstance(data, dict):
        raise content_error(path, f"holds {quoted(data)}, not a JSON object", "export it again")
    return data


def _json_fix(text: str, at: int) -> str:
    before, rest = text[:at].rstrip()[-1:], text[at:]
    # Python 3.13 points at a trailing comma, and earlier versions at the bracket after it.
    if re.match(r",\s*+[]}]", rest) or (before == "," and rest.startswith(("]", "}"))):
        return "remove the comma after the last value"
    if rest.startswith(("//", "/*", "#", "```")):
        return "remove this line, since JSON has no comments"
    if before == "," and rest[:1].isdigit():
        return "write decimals with a point, as in 0.7"
    return "mend it there, or export it again"


def repeated_keys(data: object) -> tuple[str, ...]:
    """The keys of a parsed object that its file gave more than once."""
    return data.repeated if isinstance(data, JsonObject) else ()


def _json_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(pairs)
    if len(data) == len(pairs):
        return data
    marked = JsonObject(data)
    counts = Counter(key for key, _ in pairs)
    marked.repeated = tuple(key for key, count in counts.items() if count > 1)
    return marked


def _too_deep(path: Path) -> ContentError:
    return content_error(path, "is nested too deeply", f"keep it within {MAX_NESTING} levels")


def _too_long(path: Path) -> ContentError:
    return content_error(path, "holds a number with thousands of digits", "shorten it")
