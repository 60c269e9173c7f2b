"""``prince clips``: how many steps each clip has, and how long one cycle takes."""

import argparse
import json
from collections.abc import Mapping

from prince.cli import options
from prince.content.assets import asset_roots
from prince.content.clip import Clip
from prince.content.export import read_export
from prince.content.manifest import read_manifest
from prince.content.problems import Report, refusal
from prince.content.sheet import Take


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    parser.add_argument(
        "file",
        nargs="?",
        type=options.user_path,
        metavar="FILE",
        help="a manifest (.toml) or a sheet's export (.json)",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options.add_content_options(parser)


def run(args: argparse.Namespace) -> int:
    """List the clips."""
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


def _clips(args: argparse.Namespace) -> Mapping[str, Clip | Take]:
    if args.file is None:
        return options.content_of(args).clips
    suffix = args.file.suffix.lower()
    if suffix == ".json":
        return read_export(args.file).takes
    if suffix != ".toml":
        fix = "name a manifest (.toml) or a sheet's export (.json)"
        raise refusal(args.file, "this sort of file lists no clips", fix)
    report = Report()
    clips = read_manifest(args.file, asset_roots(args.assets), report)
    report.raise_errors()
    options.warn(report.warnings)
    return clips


def _total_ms(clip: Clip | Take) -> float | None:
    if clip.total_ms is None:
        return None
    total_ms = round(clip.total_ms, 3)
    return int(total_ms) if total_ms.is_integer() else total_ms
