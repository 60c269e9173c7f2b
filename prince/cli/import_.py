"""``prince import``: copy a sheet into an assets folder, and write the clips that it makes.

The sheet is read where it lies, by the game's own loader, so a faulty one is refused before
anything is copied. Without ``--as`` no shipped clip is ever replaced.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

from prince.cli import UsageError, options
from prince.cli.stopping import stops_on_sigterm
from prince.content.decode import parse_toml, read_text
from prince.content.mods.assets import find, shipped_root
from prince.content.problems import ContentError, Report, content_error, quoted, shown, suggestion
from prince.content.sprites.clip import Clip
from prince.content.sprites.formats.readers import EXPORT_SUFFIXES, read_export
from prince.content.sprites.hand_edits import Keys, with_edits
from prince.content.sprites.importer import Importer, numbered
from prince.content.sprites.manifest import entries_in, read_clips, read_loose_clip
from prince.content.sprites.sheet import WHOLE_SHEET, Export, check_whole, png_size
from prince.content.table import normalized
from prince.view.clips.autofit import fitted_keys, shown_pixels
from prince.view.clips.player import Pose
from prince.view.clips.sheets import Sheets
from prince.workshop.studio.stride import planted_speed_mps

GRID_KEYS = ("cell", "count", "gutter", "margin")
STRIDE_ERROR = 0.031  # of the measure itself, on the shipped gaits


class Fitted(NamedTuple):
    """A clip's manifest keys, the clip as read from its sheet, and notes about its stride."""

    keys: Keys
    clip: Clip
    notes: list[str]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    add = parser.add_argument
    add("file", type=options.user_path, metavar="FILE", help="a .png, a .json export or a .spr")
    add("--into", type=options.user_path, required=True, metavar="DIR", help="your assets folder")
    add(
        "--as", dest="clip", type=normalized, metavar="CLIP", help="replace this clip, fitted to it"
    )
    add("--tag", metavar="NAME", help="which tag or animation of an export")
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
    sheet = _sheet(args.file, by_grid=bool(args.cell or args.count))
    original = _original(args.clip) if args.clip else None
    export = read_export(sheet) if sheet.suffix.lower() in EXPORT_SUFFIXES else None
    given = {key: getattr(args, key) for key in (*GRID_KEYS, "tag", "facing", "torch_arm_drawn")}
    given = {key: value for key, value in given.items() if value}
    templated = {} if export else _template_keys(sheet, args.clip)
    if export:
        cuts = _tagged(export, sheet, args.tag, args.clip)
    else:
        cuts = {args.clip or _own_name("", sheet): templated or _guessed(sheet, given, original)}
    fitted = {}
    for name, cut in cuts.items():
        keys = {"sheet": sheet.name} | cut | given
        fitted[name] = _fitted(name, keys, sheet, original, bool(templated), export)
    image = next(iter(fitted.values())).clip.image
    if image.suffix.lower() == ".png":
        check_whole(image)
    sources = list(dict.fromkeys((sheet, image)))

    def names(number: int) -> list[str]:
        return [name if args.clip or number == 1 else f"{name}_{number}" for name in fitted]

    number = importer.free_number(sources, names, named=bool(args.clip))
    place = numbered(sources, sheet, number)
    summaries = [f"another sheet has its name, so this is sprites/{place}"] * (number > 1)
    tables, edited = {}, {}
    for name, (keys, clip, notes) in zip(names(number), fitted.values(), strict=True):
        tables[name] = keys | {"sheet": place}
        by_hand = importer.hand_edits(name, place)
        edits = {key: value for key, value in by_hand.items() if key not in given}
        kept = _still_fitting(name, edits, tables[name], sheet)
        edited[name] = with_edits(tables[name], kept) if kept else tables[name]
        summaries.append(_summary(name, clip, edited[name]))
        summaries += [] if "ground_speed_mps" in kept else notes
        if kept:
            summaries.append(f"kept as you set them: {', '.join(kept)}")
        if lost := [key for key in edits if key not in kept]:
            summaries.append(f"no longer fit the frames, and are in the .bak: {', '.join(lost)}")
    for source in sources:
        importer.copy(source, numbered(sources, source, number), list(tables))
    importer.declare(tables, f"{sheet.stem.lstrip('.~') or 'imported'}.toml", edited)
    print(*summaries, *importer.write() or ["nothing has changed"], sep="\n")
    then = "see it with `prince play" if original else "place it in a level, and `prince check"
    print(f"{then} --assets {shown(args.into)}`")
    return 0


def _fitted(
    name: str,
    keys: Keys,
    sheet: Path,
    original: Clip | None,
    templated: bool,
    export: Export | None,
) -> Fitted:
    clip = read_loose_clip(name, keys, sheet)
    if original and not templated:
        timed = bool(export and export.frames[0].duration_ms)
        lit = read_loose_clip(name, keys | {"blend": original.blend}, sheet)
        keys |= fitted_keys(lit if clip.blend == "over" else clip, original, timed=timed)
        read_loose_clip(name, keys, sheet)
    notes: list[str] = []
    if original and (original.ground_speed_mps or 0) > 0 and "ground_speed_mps" in keys:
        keys["ground_speed_mps"], *notes = _stride(read_loose_clip(name, keys, sheet))
    return Fitted(keys, clip, notes)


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
    """The file to read. A JSON export beside a picture is preferred to the picture."""
    suffix = path.suffix.lower()
    if suffix not in (".png", *EXPORT_SUFFIXES):
        fix = "export a sprite sheet as a PNG, with its JSON data if the program offers any"
        raise content_error(path, "this is not a .png, .json or .spr", fix)
    if suffix == ".png":
        png_size(path)
        beside = None if by_grid else find(path.parent, f"{path.stem}.json")
        if beside and "pixelorama_version" not in read_text(beside):
            return beside
    return path


def _original(name: str) -> Clip:
    shipped = entries_in(shipped_root(), 0, Report())
    if name not in shipped:
        raise UsageError(f"--as: there is no clip {quoted(name)}; {suggestion(name, shipped)}")
    report = Report()
    clips = read_clips([shipped_root()], report, [name])
    report.errors += report.warnings
    report.raise_errors()
    return clips[name]


def _tagged(export: Export, sheet: Path, tag: str | None, clip: str | None) -> dict[str, Keys]:
    """Each clip to make, and the tag that it plays."""
    takes = export.groups if WHOLE_SHEET in export.takes and export.groups else export.takes
    tags = [tag] if tag else list(takes)
    if clip and len(tags) > 1:
        alike = [one for one in tags if f"_{clip}".endswith(f"_{normalized(one)}")]
        if not alike:
            listed = ", ".join(tags[:20])
            raise content_error(sheet, f"it has several tags ({listed})", "choose one with --tag")
        tags = [max(alike, key=len)]
    return {
        clip or _own_name(one, sheet): {} if one == WHOLE_SHEET else {"tag": one} for one in tags
    }


def _own_name(tag: str, sheet: Path) -> str:
    """A name that replaces no shipped clip, and none from another sheet with the same tags."""
    name = normalized(sheet.stem if tag in ("", WHOLE_SHEET, sheet.stem) else f"{sheet.stem}_{tag}")
    name = name.replace(" ", "_")
    return f"my_{name}" if name in entries_in(shipped_root(), 0, Report()) else name


def _template_keys(picture: Path, clip: str | None) -> Keys:
    """What ``clips --template`` wrote beside this picture, which is then fitted already."""
    manifest = find(picture.parent, f"{picture.stem}.toml")
    tables = parse_toml(manifest, read_text(manifest)) if manifest else {}
    keys = tables.get(clip) if clip else next(iter(tables.values()), None)
    return keys | {"sheet": picture.name} if isinstance(keys, dict) else {}


def _guessed(picture: Path, given: Keys, original: Clip | None) -> Keys:
    """A row or column of squares is a strip of frames. Empty cells at the end are not frames."""
    width, height = png_size(picture)
    side = min(width, height)
    keys: Keys = {}
    moves = original is None or len(original.frames) > 1
    if given.keys().isdisjoint(GRID_KEYS) and moves and width != height:
        if max(width, height) % side == 0 and (width > height or original):
            keys["cell"] = [side, side]
        elif original:
            cause = f"it is {width} x {height} px, which is not a row of squares"
            raise content_error(picture, cause, "give --cell WxH, or --count N for one row")
    if "count" not in given and "cell" in keys | given:
        blend = {"blend": original.blend} if original else {}
        clip, sheets = read_loose_clip("", keys | given | blend, picture), Sheets()
        steps = reversed(range(len(clip.frames)))
        last = next((step for step in steps if len(shown_pixels(sheets, Pose(clip, step)))), 0)
        keys["count"] = last + 1
    return keys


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
