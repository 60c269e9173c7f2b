"""Clip manifests: each table names a sheet, and says how its frames stand and play.

A clip need give only its sheet. The rest comes from the export or has a default, and whatever the
manifest says wins. Art that is not there is a warning and the clip is left out, so the game still
starts while a sheet is being drawn.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, get_args

from msgspec import Struct, structs

from prince.content.mods.assets import files_in, shipped_root
from prince.content.problems import Report, quoted, shown, suggestion
from prince.content.sprites.air import read_air
from prince.content.sprites.clip import BlendName, Clip, ClipTiming, Frame, Pixel
from prince.content.sprites.formats.readers import is_export, missing_picture
from prince.content.sprites.inherit_points import inherited, lacking
from prince.content.sprites.sheet import (
    MAX_FRAMES,
    MAX_SIDE_PX,
    UNTIMED,
    WHOLE_SHEET,
    Export,
    Grid,
    Size,
    Take,
    png_size,
)
from prince.content.sprites.sheet_lookup import ClipEntry, SheetLookup
from prince.content.table import (
    BadValueError,
    SourceFile,
    Table,
    as_pair,
    as_text,
    as_whole,
    normalized,
    toml_table,
)

FPS_RANGE = (0.01, 1000)
FRAME_MS_RANGE = (1, 100_000)
SCALE_RANGE = (1, 10_000)
DEFAULT_PIXELS_PER_METRE = 150.0
PIXEL_ART_PIXELS_PER_METRE = 64
PIXEL_ART_FRAME_PX = 128
GRID_KEYS = ("cell", "count", "gutter", "margin")
BORROWED = "borrowed"
FULLY_MARKED = ({"shoulder", "flame"}, {"page", "eye"})


class Cut(Struct, frozen=True):
    """The manifest keys that say where a clip's frames are on its sheet."""

    sheet: str
    tag: str
    cell: Size | None
    count: int | None
    gutter: int
    margin: int


class ClipSource(NamedTuple):
    """The image and frames that a ``Cut`` refers to."""

    image: Path
    take: Take
    additive: bool = False
    scale: float = 1.0
    parts: tuple[Path, ...] = ()


def read_clips(
    roots: Sequence[Path], report: Report, only: Collection[str] | None = None
) -> dict[str, Clip]:
    """The clips in force, by name. With ``only``, no other clip's sheet is opened."""
    layers = [entries_in(root, layer, report) for layer, root in enumerate(roots)]
    return clips_of_layers(roots, layers, report, only)


def clips_of_layers(
    roots: Sequence[Path],
    layers: Sequence[dict[str, ClipEntry]],
    report: Report,
    only: Collection[str] | None = None,
) -> dict[str, Clip]:
    """As ``read_clips``, for a caller that has read each folder's manifests already."""
    entries = {name: entry for layer in layers for name, entry in layer.items()}
    wanted = {name: entry for name, entry in entries.items() if only is None or name in only}
    clips = _clips(wanted, SheetLookup(roots, entries.values()), report)
    if len(roots) > 1:
        shipped = SheetLookup(roots[:1], layers[0].values())
        for name in filter(layers[0].__contains__, clips):
            with report.catching():
                clips[name] = _replacing(clips[name], entries[name], layers[0][name], shipped)
    return clips


def shipped_clips(report: Report) -> Iterator[Clip]:
    """The game's own clips, each read only when it is asked for."""
    entries = entries_in(root := shipped_root(), 0, report)
    return _each_clip(entries, SheetLookup([root], entries.values()), report)


def entries_in_force(roots: Sequence[Path], report: Report) -> dict[str, ClipEntry]:
    """Each declared clip, from the topmost folder that has it."""
    layers = [entries_in(root, layer, report) for layer, root in enumerate(roots)]
    return {name: entry for layer in layers for name, entry in layer.items()}


def entries_in(root: Path, layer: int, report: Report) -> dict[str, ClipEntry]:
    """The clips that one assets folder declares, whether or not their art can be read."""
    return _entries(files_in(root, "clips", ".toml"), layer, report)


def read_loose_clip(name: str, keys: dict[str, Any], sheet: Path) -> Clip:
    """The clip that these keys would make of a sheet that is in no assets folder."""
    report = Report()
    table = Table(keys | {"sheet": sheet.name}, SourceFile(shown(sheet), report))
    entry = ClipEntry(table, 0, sheet)
    clips = _clips({name: entry}, SheetLookup([sheet], [entry]), report)
    report.errors += [problem for problem in report.warnings if not problem.harmless]
    report.raise_errors()
    return clips[name]


def read_manifest(path: Path, roots: Sequence[Path], report: Report) -> dict[str, Clip]:
    """The clips of one manifest, as if its assets folder lay over those in force."""
    folder = path.absolute().parent
    root = folder.parent if normalized(folder.name) == "clips" else folder
    entries = _entries([path], len(roots), report)
    return _clips(entries, SheetLookup([*roots, root], entries.values()), report)


def _entries(manifests: Sequence[Path], layer: int, report: Report) -> dict[str, ClipEntry]:
    """Of two tables for a clip, the artist's own wins over a borrowed or an unchanged one."""
    entries: dict[str, ClipEntry] = {}
    shipped = cache(lambda: entries_in(shipped_root(), 0, Report()) if layer else {})

    def claim(name: str, table: Table) -> int:
        if name in shipped() and table.says_the_same_as(shipped()[name].table):
            return 0
        return 1 if table.flag(BORROWED, False) else 2

    for manifest in manifests:
        with report.catching():
            top = toml_table(manifest, report)
            for name in top.names():
                table = top.table(name)
                lead = (
                    claim(name, table) - claim(name, entries[name].table) if name in entries else 1
                )
                if lead == 0:
                    cause = f"{shown(entries[name].manifest)} gives this clip too"
                    table.refuse("", cause, "keep one of them")
                elif lead > 0 and isinstance(top.raw(name), dict):
                    entries[name] = ClipEntry(table, layer, manifest)
    return entries


def _replacing(clip: Clip, entry: ClipEntry, beneath: ClipEntry, shipped: SheetLookup) -> Clip:
    """A mod's clip, completed from the shipped one. One with the same sheet replaces no builds."""
    if all(entry.table.raw(key) == beneath.table.raw(key) for key in ("sheet", "tag")):
        clip = structs.replace(clip, layer=beneath.layer)
    sprites = beneath.manifest.parent.parent / "sprites"
    untouched = entry is beneath and clip.image.is_relative_to(sprites)
    if untouched or any(points <= clip.point_names for points in FULLY_MARKED):
        return clip
    original = _clip(clip.name, beneath, shipped)
    if original is None or not (names := lacking(clip, original)):
        return clip
    cause = f"it takes {' and '.join(map(quoted, names))} from the clip it replaces"
    problem = entry.table.problem("", cause, "mark your own with slices or `points`")
    entry.table.source.report.warnings.append(structs.replace(problem, harmless=True))
    return inherited(clip, original)


def _clips(entries: dict[str, ClipEntry], lookup: SheetLookup, report: Report) -> dict[str, Clip]:
    return {clip.name: clip for clip in _each_clip(entries, lookup, report)}


def _each_clip(
    entries: dict[str, ClipEntry], lookup: SheetLookup, report: Report
) -> Iterator[Clip]:
    for name, entry in entries.items():
        with report.catching():
            if clip := _clip(name, entry, lookup):
                yield clip


def _clip(name: str, entry: ClipEntry, lookup: SheetLookup) -> Clip | None:
    table = entry.table
    cut = Cut(
        sheet=table.text("sheet") if table.require("sheet") else "",
        tag=table.text("tag"),
        cell=table.read("cell", _as_size, None),
        count=table.whole("count", None, 1, MAX_FRAMES),
        gutter=table.whole("gutter", 0, 0, MAX_SIDE_PX),
        margin=table.whole("margin", 0, 0, MAX_SIDE_PX),
    )
    picks = table.read("frames", _as_indexes, None)
    fps = table.number("fps", None, *FPS_RANGE)
    frame_ms = table.table("frame_ms")
    loop = table.flag("loop", None)
    pivots = table.read("pivot", _as_points, ())
    cues = table.table("cues")
    points = table.table("points")
    tracks = table.table("frame_points")
    pixel_art = table.flag("pixel_art", None)
    blend: BlendName | None = table.choice("blend", get_args(BlendName), None)
    clip = Clip(
        name=name,
        image=Path(),
        frames=(),
        facing="left" if table.choice("facing", ("left", "right"), None) == "left" else "right",
        pixels_per_metre=table.number("pixels_per_metre", DEFAULT_PIXELS_PER_METRE, *SCALE_RANGE),
        ground_speed_mps=table.number("ground_speed_mps", None, -100, 100) or None,
        mask=table.flag("mask", False),
        torch_arm_drawn=table.flag("torch_arm_drawn", False),
        points={key: points.read(key, _as_points, ()) for key in points.names()},
        layer=entry.layer,
        air=read_air(table.table("air")),
    )
    table.flag(BORROWED, False)
    table.close()
    art = _art(name, entry, lookup, cut) if cut.sheet else None
    if art is None:
        return None
    take = art.take
    loop = take.loop if loop is None else loop
    frames = _picked(table, take.frames if loop else take.frames + take.closing, picks)
    if len(pivots) not in (0, 1, len(frames)):
        cause = f"`pivot` has {len(pivots)} places for {len(frames)} frames"
        table.refuse("pivot", cause, "give one for each, or one for all, as in [32, 64]")
    cued = _cues(cues, len(frames))
    sheet_ms = tuple(None if one.duration_ms == UNTIMED else one.duration_ms for one in frames)
    timing = ClipTiming(sheet_ms, fps, _frame_ms(frame_ms, len(frames)))
    tracked = _tracks(tracks, len(frames))
    frames = tuple(
        structs.replace(
            frame,
            pivot=pivots[at % len(pivots)] if pivots else frame.pivot,
            cues=cued.get(at, ()),
            points=frame.points | {key: track[at] for key, track in tracked.items()},
        )
        for at, frame in enumerate(frames)
    )
    blend = blend or ("add" if art.additive else "over")
    clip = structs.replace(clip, image=art.image, parts=art.parts, export_scale=art.scale)
    scale = clip.pixels_per_metre * art.scale
    clip = structs.replace(clip, frames=frames, loop=loop, blend=blend, pixels_per_metre=scale)
    return structs.replace(
        clip.timed(timing), pixel_art=looks_like_pixel_art(clip) if pixel_art is None else pixel_art
    )


def looks_like_pixel_art(clip: Clip) -> bool:
    """Whether a clip looks like pixel art. Light sprites are as coarse, but should stay smooth."""
    coarse = clip.pixels_per_metre <= PIXEL_ART_PIXELS_PER_METRE
    return coarse and clip.blend == "over" and max(clip.frames[0].size) <= PIXEL_ART_FRAME_PX


def _art(name: str, entry: ClipEntry, lookup: SheetLookup, cut: Cut) -> ClipSource | None:
    """A clip's picture and frames, or None once the reason has been reported."""
    table, sheet = entry.table, cut.sheet
    path = lookup.locate(sheet, entry)
    if path is None:
        _missing(table, "sheet", f"there is no sheet {quoted(sheet)}", lookup.nearest(sheet))
        return None
    key = next((key for key in GRID_KEYS if getattr(cut, key)), "")
    if (key and path.suffix.lower() == ".png") or not is_export(path):
        if cut.tag:
            table.refuse("tag", "a plain picture has no tags", "name its JSON or XML as the sheet")
        take = _grid_take(table, png_size(path), cut)
        return ClipSource(path, take) if take else None
    if key:
        cause = f"`{key}` is for cutting up a plain picture, and this sheet is an export"
        table.refuse(key, cause, "choose its frames with `tag` or `frames`")
    opened = lookup.export(path, entry)
    if opened is None:
        return None
    export, image = opened
    if image is None:
        _missing(table, "sheet", *missing_picture(path, export))
        return None
    take = _tagged_take(table, export, cut.tag, name)
    return ClipSource(image, take, export.additive, export.scale, export.parts) if take else None


def _missing(table: Table, key: str, cause: str, fix: str) -> None:
    table.source.report.warnings.append(table.problem(key, cause, fix))


def _grid_take(table: Table, image: Size, cut: Cut) -> Take | None:
    picture = f"the picture is {image[0]} x {image[1]} px"
    cell, count = cut.cell, cut.count
    row_px = image[0] - 2 * cut.margin - cut.gutter * ((count or 1) - 1)
    if cell is None and (row_px % (count or 1) or min(row_px, image[1] - 2 * cut.margin) < 1):
        cause = f"{picture}, which is not a row of {count or 1} equal frames"
        table.refuse("count", cause, "give the size of one, as in `cell = [64, 64]`")
        return None
    cell = cell or (row_px // (count or 1), image[1] - 2 * cut.margin)
    grid = Grid(cell, cut.gutter, cut.margin)
    cells = math.prod(grid.across(image))
    if cells < (count or 1):
        cause = f"{picture}, which holds {cells} cells of {cell[0]} x {cell[1]}"
        table.refuse("count" if cells else "cell", cause, "check `cell` and `count`")
    elif count is None and (cells > MAX_FRAMES or not grid.fills(image)):
        cause = f"{picture}, which is not a grid of up to {MAX_FRAMES:,} such cells"
        table.refuse("cell", cause, "check `cell`, or say how many there are with `count`")
    else:
        return Take(grid.frames(image, count or cells))
    return None


def _tagged_take(table: Table, export: Export, tag: str, name: str) -> Take | None:
    """The take that a clip names, or else the one named like the clip, or else the only one."""
    takes = export.groups | export.takes
    wanted = tag or name
    any_case = (takes[t] for t in takes if normalized(t) == normalized(wanted))
    take = takes.get(wanted) or next(any_case, None)
    declared = export.tags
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


def _frame_ms(table: Table, steps: int) -> dict[int, float]:
    durations_ms = {}
    for key in table.names():
        try:
            at = as_whole(key, 0, steps - 1)
        except BadValueError:
            table.refuse(key, f"`frame_ms` times frame {quoted(key)}", f"use 0 to {steps - 1}")
        else:
            if duration_ms := table.number(key, None, *FRAME_MS_RANGE):
                durations_ms[at] = duration_ms
    return durations_ms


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


def _tracks(table: Table, steps: int) -> dict[str, tuple[Pixel, ...]]:
    tracks = {}
    for key in table.names():
        track = table.read(key, _as_points, ())
        if len(track) == steps:
            tracks[key] = track
        elif track:
            cause = f"{quoted(key)} has {len(track)} places for {steps} frames"
            table.refuse(key, cause, "give one for each, or put a fixed place in `points`")
    return tracks


def _as_names(value: object) -> tuple[str, ...]:
    names = value if isinstance(value, list) else [value]
    return tuple(normalized(as_text(name)) for name in names)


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
