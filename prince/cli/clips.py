"""``prince clips``: how many steps each clip has, and how long one cycle takes; or a template."""

import argparse
import io
import json
from collections.abc import Mapping
from pathlib import Path

from prince.cli import UsageError, options
from prince.cli.outputs import check_output
from prince.cli.stopping import stops_on_sigterm
from prince.content.mods.assets import asset_roots, check_not_shipped
from prince.content.problems import Report, content_error, quoted, shown, suggestion
from prince.content.sprites.clip import Clip
from prince.content.sprites.formats.readers import ANY_SHEET, is_export, read_export
from prince.content.sprites.manifest import read_manifest
from prince.content.sprites.sheet import MAX_FRAMES, WHOLE_SHEET, Take, png_size, standing_frame
from prince.content.table import normalized


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    parser.add_argument(
        "file",
        nargs="?",
        type=options.user_path,
        metavar="FILE",
        help=f"a manifest (.toml), or {ANY_SHEET}",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add = parser.add_argument_group("a sheet to draw over").add_argument
    add("--template", type=normalized, metavar="CLIP", help="lay this clip out as a grid")
    add("-o", "--output", type=options.user_path, metavar="FILE", help="the .png to write")
    add("--frames", type=options.count, metavar="N", help="with this many frames")
    add("--pixels-per-metre", type=options.count, metavar="N", help="at this scale, such as 24")
    add("--force", action="store_true", help="replace an earlier template, keeping a .bak")
    options.add_content_options(parser)


@stops_on_sigterm()
def run(args: argparse.Namespace) -> int:
    """List the clips."""
    options.warn_of_idle_flags(args, ("tuning", "set"), "no tunable alters a clip")
    idle, why = ("json", "--template draws") if args.template else ("force", "nothing is written")
    options.warn_of_idle_flags(args, (idle,), why)
    if args.template:
        return _write_template(args)
    if args.output or args.frames or args.pixels_per_metre:
        raise UsageError("-o, --frames and --pixels-per-metre describe a --template CLIP; add that")
    clips = _clips(args)
    if args.json:
        listing = {
            name: {"frames": len(clip.frames), "total_ms": _total_ms(clip)}
            for name, clip in clips.items()
        }
        print(json.dumps(listing, indent=2))
        return 0
    width = max(map(len, ["clip", *clips]))
    print(f"{'clip':<{width}}  frames      ms  plays  points")
    for name, clip in clips.items():
        points = {point for frame in clip.frames for point in frame.points}
        points.update(clip.points if isinstance(clip, Clip) else ())
        timing = f"{len(clip.frames):>6}  {round(_total_ms(clip) or 0) or '-':>6}"
        plays = "loop" if clip.loop else "once"
        print(f"{name:<{width}}  {timing}  {plays:<5}  {', '.join(sorted(points))}".rstrip())
    return 0


def _write_template(args: argparse.Namespace) -> int:
    import pygame  # listing clips never waits for it

    from prince.content.atomic_write import write_atomic
    from prince.content.sprites.importer import Importer, backup_name, manifest_text
    from prince.view.clips.template import template

    picture: Path | None = args.output
    if args.file or picture is None or picture.suffix.lower() != ".png":
        raise UsageError("write it as in `prince clips --template prince_run -o run.png`")
    if (args.frames or 0) > MAX_FRAMES:
        raise UsageError(f"--frames {args.frames}: give 1 to {MAX_FRAMES:,}")
    check_not_shipped(picture)
    clips = options.content_of(args).clips
    if (clip := clips.get(args.template)) is None:
        fix = suggestion(args.template, clips)
        raise UsageError(f"--template: there is no clip {quoted(args.template)}; {fix}")
    scale = args.pixels_per_metre or clip.pixels_per_metre
    sheet, keys = template(clip, args.frames or len(clip.frames), scale)
    encoded = io.BytesIO()
    pygame.image.save(sheet, encoded, "sheet.png")
    keys = {"sheet": picture.name} | keys
    files, manifest, importer = {picture: encoded.getvalue()}, picture.with_suffix(".toml"), None
    if normalized(picture.parent.name) == "sprites":  # in an assets folder, it goes into force
        importer = Importer(picture.parent.parent, force=args.force)
        importer.declare({clip.name: keys}, manifest.name)
    else:
        files[manifest] = manifest_text(clip.name, keys).encode()
    changed = [path for path in files if not path.is_file() or path.read_bytes() != files[path]]
    for path in changed:
        if path.exists() and not args.force:
            raise content_error(path, "it is there already", "give another name, or add --force")
        check_output("-o", path, "sheet" if path == picture else "manifest", args)
    for path, data in files.items():
        if path in changed:
            kept = backup_name(path) if path.exists() else None
            write_atomic(path, data, keep_old_as=kept)
            if kept:
                print(f"kept the old one as {shown(kept)}")
        print(f"wrote {shown(path)}")
    for line in importer.write() if importer else ():
        print(line)
    return 0


def _clips(args: argparse.Namespace) -> Mapping[str, Clip | Take]:
    if args.file is None:
        return _in_force(args)
    if is_export(args.file):
        export = read_export(args.file)
        options.warn(export.notes)
        return export.takes if args.json else export.takes | export.tags
    if args.file.suffix.lower() == ".png":
        return {WHOLE_SHEET: Take((standing_frame((0, 0, *png_size(args.file))),))}
    if args.file.suffix.lower() != ".toml":
        fix = f"name a manifest (.toml), or {ANY_SHEET}"
        raise content_error(args.file, "this sort of file lists no clips", fix)
    report = Report()
    clips = read_manifest(args.file, asset_roots(args.assets), report)
    report.raise_errors()
    options.warn(report.warnings)
    return clips


def _in_force(args: argparse.Namespace) -> Mapping[str, Clip]:
    clips = options.content_of(args).clips
    if args.assets is None:
        return clips
    from prince.view.clips.unplayed import unplayed  # which needs pygame

    dropped = unplayed(clips)
    return {name: clip for name, clip in clips.items() if name not in dropped}


def _total_ms(clip: Clip | Take) -> float | None:
    if clip.total_ms is None:
        return None
    total_ms = round(clip.total_ms, 3)
    return int(total_ms) if total_ms.is_integer() else total_ms
