"""A mod as a zip: unpacked into a temporary folder, which then serves as any assets folder does.

Every entry's name and stated size is checked before the first byte is written, and ``zipfile``
reads no more of an entry than it states. The folder is removed when the program ends, or by a
later start if the program was killed.
"""

import atexit
import re
import secrets
import shutil
import stat
import tempfile
import time
import zipfile
import zlib
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path

from prince.content.decode import unreadable
from prince.content.problems import UNPACKED_PREFIX, content_error, quoted
from prince.content.table import normalized
from prince.content.temp_files import claimed, claims_in, clear_if_abandoned, lock_of

MAX_ENTRIES = 10_000
MAX_UNPACKED_BYTES = 512 * 1024 * 1024
MAX_DEPTH = 16
UTF8_FLAG = 0x800
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the others cannot be unpacked in steps
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError)
AGAIN = "make it again with `prince pack`"
SCRATCH_NAME = re.compile(rf"{UNPACKED_PREFIX}\w+")
UNLOCKED_KEPT_S = 24 * 60 * 60

Parts = tuple[str, ...]


def unpacked(path: Path, tops: Collection[str]) -> Path:
    """The folder of a zip's files. ``tops`` are the names that an assets folder may hold."""
    try:
        stamp = path.stat()
        return _unpacked(path.absolute(), tuple(tops), stamp.st_mtime_ns, stamp.st_size)
    except DAMAGE:
        raise content_error(path, "is not a zip, or is damaged", AGAIN) from None
    except OSError as error:
        raise unreadable(path, error) from None


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A private temporary folder, which ``clear_stale_unpacked`` removes if nothing else does."""
    with claimed(Path(tempfile.gettempdir(), UNPACKED_PREFIX + secrets.token_hex(8))) as folder:
        folder.mkdir(mode=0o700)
        yield folder


def clear_stale_unpacked() -> None:
    """Remove the folders of killed processes. It never raises.

    Version 0.1.0 took no lock, so a folder without one may be in use, and is given a day.
    """
    with suppress(OSError):
        for folder in claims_in(Path(tempfile.gettempdir()), SCRATCH_NAME):
            with suppress(OSError):
                locked = lock_of(folder).exists()
                if locked or time.time() - folder.stat().st_mtime > UNLOCKED_KEPT_S:
                    clear_if_abandoned(folder)


def packed_entry(name: str) -> zipfile.ZipInfo:
    """An entry as `prince pack` writes one. With no dates, the same files make the same zip."""
    entry = zipfile.ZipInfo(name)
    entry.external_attr, entry.compress_type = 0o644 << 16, zipfile.ZIP_DEFLATED
    return entry


def is_packed_entry(entry: zipfile.ZipInfo) -> bool:
    """Whether `prince pack` wrote it. Other programs give a date, or a file's type in its mode."""
    ours = packed_entry(entry.filename)
    return (entry.date_time, entry.external_attr) == (ours.date_time, ours.external_attr)


def leaves_its_zip(folder: Path, path: Path) -> bool:
    """Whether a path, followed from a folder of an unpacked zip, ends outside that zip."""
    home = next((up for up in folder.parents if up.name.startswith(UNPACKED_PREFIX)), None)
    return home is not None and not path.resolve().is_relative_to(home.resolve())


@cache
def _unpacked(path: Path, tops: Parts, _written_ns: int, _bytes: int) -> Path:
    with zipfile.ZipFile(path) as archive:
        files = _files(path, archive.infolist(), tops)
        until_exit = ExitStack()
        atexit.register(until_exit.close)
        root = until_exit.enter_context(scratch_folder()) / path.name
        root.mkdir()
        for parts, entry in files.items():
            target = root.joinpath(*parts)
            target.parent.mkdir(parents=True, exist_ok=True)
            with archive.open(entry) as source, target.open("wb") as copy:
                shutil.copyfileobj(source, copy)
    return root


def _files(path: Path, entries: list[zipfile.ZipInfo], tops: Parts) -> dict[Parts, zipfile.ZipInfo]:
    if len(entries) > MAX_ENTRIES:
        fix = f"keep it within {MAX_ENTRIES:,}"
        raise content_error(path, f"has {len(entries):,} entries", fix)
    if (size := sum(entry.file_size for entry in entries)) > MAX_UNPACKED_BYTES:
        fix = f"keep it within {MAX_UNPACKED_BYTES >> 20} MB"
        raise content_error(path, f"unpacks to {size >> 20:,} MB", fix)
    files: dict[Parts, zipfile.ZipInfo] = {}
    seen: set[str] = set()
    for entry in entries:
        parts = _parts(path, entry)
        hidden = any(part.startswith((".", "__MACOSX")) for part in parts)
        if not parts or hidden or entry.filename.endswith(("/", "\\")):
            continue
        if (name := normalized("/".join(parts))) in seen:
            cause = "it is there twice"
            raise content_error(path, cause, "keep one of them", quoted(entry.filename))
        seen.add(name)
        files[parts] = entry
    return _unwrapped(path, files, tops)


def _unwrapped(
    path: Path, files: dict[Parts, zipfile.ZipInfo], tops: Parts
) -> dict[Parts, zipfile.ZipInfo]:
    """The files of the outermost folder that is a mod, which people wrap in folders and readmes."""
    roots = {
        parts[:depth]
        for parts in files
        for depth, part in enumerate(parts)
        if normalized(part) in tops
    }
    depth = min(map(len, roots), default=0)
    outermost = sorted(root for root in roots if len(root) == depth) or [()]
    if len(outermost) > 1:
        listed = " and ".join(quoted("/".join(root)) for root in outermost[:2])
        raise content_error(path, f"holds several mods, such as {listed}", "zip each by itself")
    return {parts[depth:]: entry for parts, entry in files.items() if parts[:depth] == outermost[0]}


def _name_of(entry: zipfile.ZipInfo) -> str:
    """macOS and Info-ZIP write UTF-8 without its flag, and zipfile then reads CP437."""
    if not entry.flag_bits & UTF8_FLAG:
        with suppress(UnicodeError):
            return entry.filename.encode("cp437").decode()
    return entry.filename


def _parts(path: Path, entry: zipfile.ZipInfo) -> Parts:
    name = _name_of(entry).replace("\\", "/")
    parts = tuple(part for part in name.split("/") if part not in ("", "."))
    # Windows reads a colon as a drive, and drops the spaces after two dots.
    if name.startswith("/") or ":" in name or any(not part.strip(". ") for part in parts):
        cause = "it would land outside the zip's folder"
    elif stat.S_ISLNK(entry.external_attr >> 16):
        cause = "it is a link"
    elif len(parts) > MAX_DEPTH:
        cause = f"it is more than {MAX_DEPTH} folders deep"
    elif entry.flag_bits & 1:
        cause = "it needs a password"
    elif entry.compress_type not in METHODS:
        cause = "it is compressed with something other than Deflate"
    else:
        return parts
    raise content_error(path, cause, AGAIN, quoted(entry.filename))
