"""``prince import``: copy a sheet into an assets folder, and write the clips that it makes.

The sheet is read where it lies, by the game's own loader, so a faulty one is refused before
anything is copied. A shipped clip is replaced only if a flag or a tag names it.
"""

import argparse
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from prince.cli import UsageError, options
from prince.cli.import_ import planning
from prince.cli.import_.borrowing import made_whole
from prince.cli.import_.planning import ImportPlan, PlannedClip
from prince.cli.stopping import stops_on_sigterm
from prince.content.decode import parse_toml, read_text, unreadable
from prince.content.mods.assets import find, shipped_root
from prince.content.problems import ContentError, Report, command, content_error, quoted, shown
from prince.content.sprites.clip import Clip
from prince.content.sprites.formats.readers import (
    ANY_SHEET,
    SHEET_SUFFIXES,
    check_export,
    check_image,
    image_of,
    is_export,
)
from prince.content.sprites.hand_edits import Keys, with_edits
from prince.content.sprites.importer import Importer, numbered
from prince.content.sprites.manifest import GRID_KEYS, entries_in, read_clips, read_loose_clip
from prince.content.sprites.sheet import WHOLE_SHEET, Export, note, png_size
from prince.content.table import normalized
from prince.view.clips.autofit import FigureFit, figure_fit, fitted_keys, is_opaque
from prince.view.clips.figure_tags import act_in, figure_sets, named_character, snake_case
from prince.view.clips.grid_guess import guessed_grid
from prince.view.clips.sheets import Sheets
from prince.workshop.studio.stride import planted_speed_mps

STRIDE_ERROR = 0.031  # of the measure itself, on the shipped gaits
PACE_KEYS = ("fps", "frame_ms", "loop", "cues", "ground_speed_mps")


class Fitted(NamedTuple):
    """A clip's manifest keys, the clip as read from its sheet, and notes about its stride."""

    keys: Keys
    clip: Clip
    notes: list[str]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    add = parser.add_argument
    add("file", type=options.user_path, metavar="FILE", help=ANY_SHEET)
    add("--into", type=options.user_path, required=True, metavar="DIR", help="your assets folder")
    one_of = parser.add_mutually_exclusive_group().add_argument
    one_of(
        "--as", dest="clip", type=normalized, metavar="CLIP", help="replace this clip, fitted to it"
    )
    one_of("--character", metavar="NAME", help="replace or add a whole figure, from the tags")
    add("--tag", metavar="NAME", help="which tag; with --character, how the figure's tags begin")
    add("--facing", type=str.lower, choices=("left", "right"), help="the way it is drawn")
    add("--torch-arm-drawn", action="store_true", help="the frames show the torch and its arm")
    add("--force", action="store_true", help="import over work done by hand, keeping a .bak")
    add = parser.add_argument_group("a plain grid").add_argument
    add("--cell", type=lambda text: list(options.size(text, 1)), metavar="WxH", help="one frame")
    add("--count", type=options.count, metavar="N", help="how many frames there are")
    add("--gutter", type=int, metavar="PX", help="the space between cells")
    add("--margin", type=int, metavar="PX", help="the space before the first cell")


@stops_on_sigterm()
def run(args: argparse.Namespace) -> int:
    """Import, and say what was written."""
    importer = Importer(args.into, force=args.force)
    by_grid = bool(args.cell or args.count)
    sheet = _sheet(args.file, by_grid=by_grid)
    plain = (by_grid and sheet.suffix.lower() == ".png") or not is_export(sheet)
    export = None if plain else check_export(sheet)
    given = {key: getattr(args, key) for key in (*GRID_KEYS, "facing", "torch_arm_drawn")}
    given = {key: value for key, value in given.items() if value}
    plan = _plan(args, sheet, export, importer)
    said: list[str] = []
    if export is None:
        check_image(sheet)
        plan, said = _with_grid(plan, sheet, given)
    sources = _sources(sheet, export)
    named = bool(args.clip or plan.character)

    def names(number: int) -> list[str]:
        return [name if named or number == 1 else f"{name}_{number}" for name in plan.clips]

    number = importer.free_number(sources, names, named=named)
    place = numbered(sources, sheet, number)
    said += [f"another sheet has its name, so this is sprites/{place}"] * (number > 1)
    fit = _figure_fit(plan, sheet, given, args.into, importer.clips_using(place))
    timed = bool(export and export.frames[0].duration_ms)
    fitted = {
        name: _fitted(name, planned, sheet, given, fit, timed=timed)
        for name, planned in zip(names(number), plan.clips.values(), strict=True)
    }
    tables = {name: one.keys | {"sheet": place} for name, one in fitted.items()}
    edited, intact = {}, set()
    for name, (_, clip, notes) in fitted.items():
        by_hand = importer.hand_edits(name, place)
        edits = {key: value for key, value in by_hand.items() if key not in given}
        edits = {key: value for key, value in edits.items() if not (key == "tag" and args.tag)}
        kept = _still_fitting(name, edits, tables[name], sheet)
        edited[name] = with_edits(tables[name], kept) if kept else tables[name]
        intact |= {name} if kept and kept == by_hand else set()
        said += [] if name in plan.filled else [_summary(name, clip, edited[name])]
        said += [] if "ground_speed_mps" in kept or name in plan.filled else notes
        if kept:
            said.append(f"kept as you set them: {', '.join(kept)}")
        if lost := [key for key in edits if key not in kept]:
            said.append(f"no longer fit the frames, and are in the .bak: {', '.join(lost)}")
    if not args.clip:
        said += [*_no_acts(plan), *_still_missing(plan, importer)]
    for source in sources:
        importer.copy(source, numbered(sources, source, number), list(tables))
    importer.declare(tables, f"{sheet.stem.lstrip('.~') or 'imported'}.toml", edited, intact)
    print(*said, *importer.write() or ["nothing has changed"], sep="\n")
    if export:
        options.warn(export.notes)
        others = {
            clip: tag for clip, tag in importer.tags_in_use(place).items() if clip not in tables
        }
        _warn_of_lost_tags(sheet, export, others)
    _warn_if_opaque(sheet, plan, [one.clip for one in fitted.values()])
    then, verb = ("see it with", "play") if named else ("place it in a level, and", "check")
    if importer.new_kind:
        then, verb = f"give a slot the `kind` {quoted(importer.new_kind)}, and", "play"
    print(f"{then} `{command(verb, '--assets', shown(args.into))}`")
    return 0


def _plan(
    args: argparse.Namespace, sheet: Path, export: Export | None, importer: Importer
) -> ImportPlan:
    shipped = _shipped()
    tags = list(export.tags) if export else [WHOLE_SHEET]
    if args.character is not None:
        character, needs_kind = planning.character_called(
            args.character, args.into, shipped, force=args.force
        )
        if needs_kind:
            importer.add_kind(character.clip_set)
        begun = [tag for tag in tags if snake_case(tag).startswith(snake_case(args.tag or ""))]
        if not begun:
            raise UsageError(f"--tag: no tag of {sheet.name} begins with {quoted(args.tag)}")
        plan = planning.whole_figure(sheet, character, begun, shipped)
        takes = export.tags if export else {}
        return made_whole(plan, takes, shipped, importer.own_clips, importer.borrowed_clips)
    if args.clip:
        return planning.one_clip(sheet, export, args.clip, args.tag, shipped)
    tags = [args.tag] if args.tag else tags
    if implied := named_character(tags, shipped):
        ours = [tag for tag in tags if normalized(tag).startswith(f"{implied.clip_set}_")]
        figure = planning.whole_figure(sheet, implied._replace(build=""), ours, shipped)
        rest = planning.own_clips(sheet, [tag for tag in tags if tag not in ours], shipped)
        return figure._replace(clips=figure.clips | rest.clips)
    if sheet.is_dir() and len(tags) == 1 and not args.tag:  # one animation, named by its folder
        tags = [WHOLE_SHEET]
    return planning.own_clips(sheet, tags, shipped)


def _with_grid(plan: ImportPlan, picture: Path, given: Keys) -> tuple[ImportPlan, list[str]]:
    """A plain picture is cut as its template says, which is fitted already, or else by a guess."""
    ((name, planned),) = plan.clips.items()
    if templated := _template_keys(picture, planned.model):
        made, said = planned._replace(cut=templated | planned.cut, templated=True), list[str]()
    else:
        grid, said = guessed_grid(
            picture, given, _original(planned.model) if planned.model else None
        )
        made = planned._replace(cut=grid | planned.cut)
    return plan._replace(clips={name: made}), said


def _sources(sheet: Path, export: Export | None) -> list[Path]:
    """The files to copy. A folder of frames counts as one."""
    if export is None or sheet.is_dir():
        return [sheet]
    sources = list(dict.fromkeys((sheet, image_of(sheet, export) or sheet, *export.parts)))
    if len({normalized(source.name) for source in sources}) < len(sources):
        raise content_error(sheet, "two of its pages have one name", "put {n} in their file name")
    return sources


def _figure_fit(
    plan: ImportPlan, sheet: Path, given: Keys, folder: Path, cut_already: set[str]
) -> FigureFit | None:
    """One sheet has one scale: that of the figure's clips cut from it before, or of its pose."""
    if plan.character is None:
        return None
    pose = plan.standing or next(iter(plan.clips.values()))
    clip, fit = read_loose_clip("", pose.cut | given, sheet), None
    if plan.standing and pose.model:
        fit = figure_fit(clip, _original(pose.model))
    others = {name for name in cut_already if name.startswith(f"{plan.character.clip_set}_")}
    if len(plan.clips) == 1 and (others := others - plan.clips.keys()):
        for other in read_clips([shipped_root(), folder], Report(), others).values():
            if other.frames[0].size == clip.frames[0].size:  # or else the art has been resized
                scale = other.pixels_per_metre
                return fit._replace(pixels_per_metre=scale) if fit else FigureFit(scale)
    return fit


def _fitted(
    name: str, planned: PlannedClip, sheet: Path, given: Keys, fit: FigureFit | None, *, timed: bool
) -> Fitted:
    keys = {"sheet": sheet.name} | planned.cut | given
    clip = read_loose_clip(name, keys, sheet)
    if planned.model is None:
        return Fitted(keys, clip, [])
    original = _original(planned.model)
    if not planned.templated:
        lit = structs.replace(clip, blend=original.blend) if clip.blend == "over" else clip
        found = fitted_keys(lit, original, timed=timed, fit=fit)
        keys |= {
            key: one for key, one in found.items() if not (planned.borrowed and key in PACE_KEYS)
        }
    placed, notes = read_loose_clip(name, keys, sheet), list[str]()
    if (original.ground_speed_mps or 0) > 0 and "ground_speed_mps" in keys:
        keys["ground_speed_mps"], *notes = _stride(placed)
        if timed and abs(placed.total_ms - clip.total_ms) > 1:
            cause = f"its cycle of {clip.total_ms:g} ms is far from the old clip's"
            notes.append(f"{cause}, so it is timed to that one's {original.total_ms:.0f} ms")
    return Fitted(keys, placed, notes)


def _no_acts(plan: ImportPlan) -> list[str]:
    lists = {
        "no act of the game's, so each plays only where a slot's `loop` names it": plan.loops,
        "left out, as another view or no act of this figure's (see --as)": plan.unused_tags,
    }
    return [f"{words}: {', '.join(names)}" for words, names in lists.items() if names]


def _still_missing(plan: ImportPlan, importer: Importer) -> list[str]:
    if plan.character is None:
        return []
    character, own_clips = plan.character, importer.own_clips
    earlier = sorted(importer.borrowed_clips - plan.clips.keys())
    lent = [
        *plan.filled,
        *(one for one in earlier if one == character.clip(act_in(character, one))),
    ]
    lines = [f"missing, so they borrow the nearest of yours: {', '.join(lent)}"] * bool(lent)
    acts = planning.missing_acts(character, own_clips | plan.clips.keys(), _shipped())
    replaces = plan.character.clip_set in figure_sets(_shipped())
    shown_by = "the old art" if replaces else "its nearest act"
    names = ", ".join(map(plan.character.clip, acts))
    return lines + [f"missing, so {shown_by} plays them: {names}"] * bool(acts)


def _warn_of_lost_tags(sheet: Path, export: Export, tags_in_use: dict[str, str]) -> None:
    there = set(map(normalized, export.groups | export.takes))
    for clip, tag in tags_in_use.items():
        if normalized(tag) not in there:
            cause = f"it no longer has the tag {quoted(tag)}, which the clip {quoted(clip)} plays"
            options.warn([note(sheet, cause, "put the tag back, or remove that clip")])


def _warn_if_opaque(sheet: Path, plan: ImportPlan, clips: list[Clip]) -> None:
    """Art that was saved on a background. A replacement for an opaque clip is meant to be."""
    for clip, planned in zip(clips, plan.clips.values(), strict=True):
        drawn_over = clip.blend == "over" and not clip.mask
        if (
            drawn_over
            and is_opaque(clip)
            and not (planned.model and is_opaque(_original(planned.model)))
        ):
            cause = "it has no transparency, so each frame is drawn as a solid rectangle"
            options.warn([note(sheet, cause, "hide its background, and save it with alpha")])
            return


def _still_fitting(name: str, edits: Keys, keys: Keys, sheet: Path) -> Keys:
    """The edits that the new frames can take. Eight places for a point do not fit ten frames."""

    def fit(tried: Keys) -> bool:
        try:
            read_loose_clip(name, with_edits(keys, tried), sheet)
        except ContentError:
            return False
        return True

    if not edits or fit(edits):
        return edits
    kept: Keys = {}
    for key, value in edits.items():
        if fit(kept | {key: value}):
            kept[key] = value
    return kept


def _sheet(path: Path, *, by_grid: bool) -> Path:
    """The file to read. An export beside a picture is preferred to the picture."""
    if path.is_dir():
        return path if path.name not in ("", "..") else path.resolve()
    if not path.exists():
        raise unreadable(path, FileNotFoundError())
    if path.suffix.lower() not in SHEET_SUFFIXES:
        fix = f"save or export it as {ANY_SHEET}"
        raise content_error(path, "the game reads no art of this sort", fix)
    if path.suffix.lower() == ".png" and not (by_grid or is_export(path)):
        png_size(path)
        beside = find(path.parent, f"{path.stem}.json")
        if beside and "pixelorama_version" not in read_text(beside):
            return beside
        beside = find(path.parent, f"{path.stem}.xml")
        if beside and "<SubTexture" in read_text(beside):
            return beside
    return path


@cache
def _shipped() -> list[str]:
    return list(entries_in(shipped_root(), 0, Report()))


@cache
def _original(name: str) -> Clip:
    report = Report()
    clips = read_clips([shipped_root()], report, [name])
    report.errors += report.warnings
    report.raise_errors()
    return clips[name]


def _template_keys(picture: Path, clip: str | None) -> Keys:
    """What ``clips --template`` wrote beside this picture, which is then fitted already."""
    manifest = find(picture.parent, f"{picture.stem}.toml")
    tables = parse_toml(manifest, read_text(manifest)) if manifest else {}
    keys = tables.get(clip) if clip else next(iter(tables.values()), None)
    return keys | {"sheet": picture.name} if isinstance(keys, dict) else {}


def _stride(clip: Clip) -> tuple[float, str]:
    """The ground speed for a gait so far given the old clip's stride, and how it was found."""
    fitted_mps, cycle_s = clip.ground_speed_mps or 0.0, clip.total_ms / 1000
    old = f"{fitted_mps * cycle_s:.2f} m"
    measured_mps = planted_speed_mps(Sheets(), clip)
    if measured_mps is None:
        cause = f"no planted foot was found to measure, so the stride is the old clip's {old}"
        return fitted_mps, f"{cause}; if the feet slide, set the speed in `prince studio`"
    if abs(measured_mps - fitted_mps) <= STRIDE_ERROR * fitted_mps:
        return fitted_mps, f"the stride measured from its planted feet is the old clip's {old}"
    new = f"{measured_mps * cycle_s:.2f} m"
    return measured_mps, f"the stride is {new}, measured from its planted feet; the old was {old}"


def _summary(name: str, clip: Clip, keys: Keys) -> str:
    count, (width, height) = len(clip.frames), clip.frames[0].size
    facts = [f"{count} frame{'s' * (count != 1)} of {width} x {height} px"]
    if "pixels_per_metre" in keys:
        facts.append(f"{keys['pixels_per_metre']:g} px to the metre")
    if "ground_speed_mps" in keys:
        facts.append(f"{keys['ground_speed_mps']:g} m/s")
    if "frame_points" in keys:
        facts.append(f"with {' and '.join(keys['frame_points'])} placed")
    return f"{name}: {', '.join(facts)}"
