"""Clip manifests: each table names a sheet, and says how its frames stand and play.

A clip need give only its sheet. The rest comes from the export or has a default, and whatever the
manifest says wins. Art that is not there is a warning and the clip is left out, so the game still
starts while a sheet is being drawn.
"""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple, get_args

from msgspec import structs

from prince.content.assets import files_in, find
from prince.content.clip import BlendName, Clip, Frame, Pixel
from prince.content.export import image_of, read_export
from prince.content.problems import Report, quoted, shown, suggestion
from prince.content.sheet import (
    MAX_FRAMES,
    MAX_SIDE_PX,
    UNTIMED,
    WHOLE_SHEET,
    Export,
    Size,
    Take,
    check_fit,
    grid,
    png_size,
)
from prince.content.table import (
    BadValueError,
    Table,
    as_pair,
    as_text,
    as_whole,
    folded,
    toml_table,
)

DEFAULT_FPS = 12.0
DEFAULT_PIXELS_PER_METRE = 150.0


class Entry(NamedTuple):
    """One clip's table, before its sheet is opened."""

    table: Table
    layer: int
    manifest: Path


def read_clips(
    roots: Sequence[Path], report: Report, only: Collection[str] | None = None
) -> dict[str, Clip]:
    """The clips in force, by name. With ``only``, no other clip's sheet is opened."""
    entries: dict[str, Entry] = {}
    for layer, root in enumerate(roots):
        entries |= _entries(files_in(root, "clips", ".toml"), layer, report)
    shelf = _Shelf(roots, entries.values())
    wanted = {name: entry for name, entry in entries.items() if only is None or name in only}
    return _clips(wanted, shelf, report)


def read_manifest(path: Path, roots: Sequence[Path], report: Report) -> dict[str, Clip]:
    """The clips of one manifest, as if its assets folder lay over those in force."""
    folder = path.absolute().parent
    root = folder.parent if folded(folder.name) == "clips" else folder
    entries = _entries([path], len(roots), report)
    return _clips(entries, _Shelf([*roots, root], entries.values()), report)


def _entries(manifests: Sequence[Path], layer: int, report: Report) -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    for manifest in manifests:
        with report.catching():
            top = toml_table(manifest, report)
            for name in top.names():
                table = top.table(name)
                if name in entries:
                    cause = f"{shown(entries[name].manifest)} gives this clip too"
                    table.refuse("", cause, "keep one of them")
                elif isinstance(top.raw(name), dict):
                    entries[name] = Entry(table, layer, manifest)
    return entries


class _Shelf:
    """Finds sheets through the assets folders, and reads each export once.

    A file replaces the one of the same name in the folders beneath, unless a manifest of its own
    folder names it. Then it is there for those clips alone, and the rest keep their art.
    """

    def __init__(self, roots: Sequence[Path], entries: Collection[Entry]) -> None:
        self._roots = roots
        self._claimed = {(entry.layer, _stem(entry.table.text("sheet"))) for entry in entries}
        self._found: dict[tuple[str, int], Path | None] = {}
        self._exports: dict[tuple[Path, int], tuple[Export, Path | None] | None] = {}

    def locate(self, written: str, entry: Entry) -> Path | None:
        """The file that a clip means by a name."""
        key = (written, entry.layer)
        if key not in self._found:
            self._found[key] = self._replacement(written, entry.layer) or self._own(written, entry)
        return self._found[key]

    def export(self, path: Path, entry: Entry) -> tuple[Export, Path | None] | None:
        """An export and its picture, or None if an earlier clip has already found it faulty."""
        key = (path, entry.layer)
        if key not in self._exports:
            self._exports[key] = None
            export = read_export(path)
            image = image_of(path, export)
            sprites = self._roots[entry.layer] / "sprites"
            if image and image.is_relative_to(sprites):
                written = image.relative_to(sprites).as_posix()
                image = self._replacement(written, entry.layer) or image
            if image:
                check_fit(path, export.frames, image)
            self._exports[key] = export, image
        return self._exports[key]

    def nearest(self, written: str) -> str:
        """The fix for a sheet that is not there."""
        folder, _, name = written.replace("\\", "/").rpartition("/")
        sheets = (files_in(root, f"sprites/{folder}", ".png", ".json") for root in self._roots)
        fix = suggestion(name, (sheet.name for found in sheets for sheet in found))
        return fix if fix.endswith("?") else "put it under sprites/"

    def _replacement(self, written: str, layer: int) -> Path | None:
        for above in range(len(self._roots) - 1, layer, -1):
            found = find(self._roots[above], f"sprites/{written}")
            if found and (above, _stem(written)) not in self._claimed:
                return found
        return None

    def _own(self, written: str, entry: Entry) -> Path | None:
        root = self._roots[entry.layer]
        beneath = reversed(self._roots[: entry.layer])
        places = [(root, f"sprites/{written}"), (root, written), (entry.manifest.parent, written)]
        places += [(other, f"sprites/{written}") for other in beneath]
        return next(filter(None, (find(folder, name) for folder, name in places)), None)


def _stem(written: str) -> str:
    """What an export and its picture have in common."""
    return folded(written.replace("\\", "/").rpartition("/")[2].rpartition(".")[0])


def _clips(entries: dict[str, Entry], shelf: _Shelf, report: Report) -> dict[str, Clip]:
    clips = {}
    for name, entry in entries.items():
        with report.catching():
            if clip := _clip(name, entry, shelf):
                clips[name] = clip
    return clips


def _clip(name: str, entry: Entry, shelf: _Shelf) -> Clip | None:
    table = entry.table
    tag = table.text("tag")
    cell = table.read("cell", _as_size, None)
    count = table.whole("count", None, 1, MAX_FRAMES)
    picks = table.read("frames", _as_indexes, None)
    fps = table.number("fps", None, 0.01, 1000)
    loop = table.flag("loop", None)
    pivot = table.read("pivot", as_pair, None)
    cues = table.table("cues")
    points = table.table("points")
    blends: tuple[BlendName, ...] = get_args(BlendName)
    clip = Clip(
        name=name,
        image=Path(),
        frames=(),
        facing="left" if table.choice("facing", ("left", "right"), None) == "left" else "right",
        pixels_per_metre=table.number("pixels_per_metre", DEFAULT_PIXELS_PER_METRE, 1, 10_000),
        ground_speed_mps=table.number("ground_speed_mps", None, -100, 100) or None,
        mask=table.flag("mask", False),
        blend=table.choice("blend", blends, blends[0]),
        points={key: points.read(key, _as_points, ()) for key in points.names()},
        layer=entry.layer,
    )
    sheet = table.text("sheet") if table.require("sheet") else ""
    table.close()
    art = _art(name, entry, shelf, sheet, tag, cell, count) if sheet else None
    if art is None:
        return None
    image, take = art
    loop = take.loop if loop is None else loop
    frames = _picked(table, take.frames if loop else take.frames + take.closing, picks)
    cued = _cues(cues, len(frames))
    frames = tuple(
        structs.replace(
            frame,
            pivot=pivot or frame.pivot,
            duration_ms=_duration_ms(frame, fps),
            cues=cued.get(at, ()),
        )
        for at, frame in enumerate(frames)
    )
    return structs.replace(clip, image=image, frames=frames, loop=loop)


def _art(
    name: str,
    entry: Entry,
    shelf: _Shelf,
    sheet: str,
    tag: str,
    cell: Size | None,
    count: int | None,
) -> tuple[Path, Take] | None:
    """A clip's picture and frames, or None once the reason has been reported."""
    table = entry.table
    path = shelf.locate(sheet, entry)
    if path is None:
        _missing(table, "sheet", f"there is no sheet {quoted(sheet)}", shelf.nearest(sheet))
        return None
    if path.suffix.lower() != ".json":
        if tag:
            table.refuse("tag", "a plain picture has no tags", "name its JSON export as the sheet")
        take = _grid_take(table, png_size(path), cell, count)
        return (path, take) if take else None
    if cell or count:
        cause = "`cell` and `count` cut up a plain picture, and this sheet is an export"
        table.refuse("cell" if cell else "count", cause, "choose its frames with `tag` or `frames`")
    opened = shelf.export(path, entry)
    if opened is None:
        return None
    export, image = opened
    if image is None:
        cause = f"there is no picture {quoted(export.image or f'{path.stem}.png')} for {sheet}"
        _missing(table, "sheet", cause, "export it as a PNG, beside the JSON")
        return None
    take = _tagged_take(table, export, tag, name)
    return (image, take) if take else None


def _missing(table: Table, key: str, cause: str, fix: str) -> None:
    table.source.report.warnings.append(table.problem(key, cause, fix))


def _grid_take(table: Table, image: Size, cell: Size | None, count: int | None) -> Take | None:
    picture = f"the picture is {image[0]} x {image[1]} px"
    if cell is None and count and image[0] % count:
        cause = f"{picture}, which is not a row of {count} equal frames"
        table.refuse("count", cause, "give the size of one, as in `cell = [64, 64]`")
        return None
    cell = cell or (image[0] // (count or 1), image[1])
    cells = (image[0] // cell[0]) * (image[1] // cell[1])
    if cells < (count or 1):
        cause = f"{picture}, which holds {cells} cells of {cell[0]} x {cell[1]}"
        table.refuse("count" if cells else "cell", cause, "check `cell` and `count`")
    elif count is None and (cells > MAX_FRAMES or image[0] % cell[0] or image[1] % cell[1]):
        cause = f"{picture}, which is not a grid of up to {MAX_FRAMES:,} such cells"
        table.refuse("cell", cause, "check `cell`, or say how many there are with `count`")
    else:
        return Take(grid(image, cell, count or cells))
    return None


def _tagged_take(table: Table, export: Export, tag: str, name: str) -> Take | None:
    """The take that a clip names, or else the one named like the clip, or else the only one."""
    takes = export.groups | export.takes
    wanted = tag or name
    take = takes.get(wanted) or next((takes[t] for t in takes if folded(t) == folded(wanted)), None)
    declared = export.groups if WHOLE_SHEET in export.takes and export.groups else export.takes
    if take is None and not tag and len(declared) == 1:
        return next(iter(declared.values()))
    if take is None and tag:
        fix = "remove `tag`" if WHOLE_SHEET in declared else suggestion(tag, declared)
        _missing(table, "tag", f"the sheet has no tag {quoted(tag)}", fix)
    elif take is None:
        _missing(table, "", "its sheet has several tags; add a `tag`", suggestion(name, declared))
    return take


def _picked(table: Table, frames: tuple[Frame, ...], picks: list[int] | None) -> tuple[Frame, ...]:
    if picks and max(picks) >= len(frames):
        table.refuse("frames", f"there is no frame {max(picks)}", f"use 0 to {len(frames) - 1}")
    elif picks:
        return tuple(frames[pick] for pick in picks)
    return frames


def _duration_ms(frame: Frame, fps: float | None) -> float:
    if fps is None and frame.duration_ms != UNTIMED:
        return frame.duration_ms
    return 1000 / (fps or DEFAULT_FPS)


def _cues(table: Table, steps: int) -> dict[int, tuple[str, ...]]:
    cues: dict[int, tuple[str, ...]] = {}
    for key in table.names():
        try:
            at = as_whole(key, 0, steps - 1)
        except BadValueError:
            table.refuse(key, f"a cue is on frame {quoted(key)}", f"use 0 to {steps - 1}")
        else:
            cues[at] = cues.get(at, ()) + table.read(key, _as_names, ())
    return cues


def _as_names(value: object) -> tuple[str, ...]:
    return tuple(folded(as_text(name)) for name in (value if isinstance(value, list) else [value]))


def _as_size(value: object) -> Size:
    width, height = (as_whole(side, 1, MAX_SIDE_PX) for side in as_pair(value))
    return width, height


def _as_indexes(value: object) -> list[int]:
    if not isinstance(value, list) or not 0 < len(value) <= MAX_FRAMES:
        fix = "list them from 0, as in [0, 1, 2, 1], or give a grid's length as `count`"
        raise BadValueError(f"is {quoted(value)}", fix)
    return [as_whole(index, 0, MAX_FRAMES) for index in value]


def _as_points(value: object) -> tuple[Pixel, ...]:
    if isinstance(value, list) and value and isinstance(value[0], list):
        return tuple(map(as_pair, value))
    return (as_pair(value),)
