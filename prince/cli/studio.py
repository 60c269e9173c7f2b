"""``prince studio``: the clip studio in a window."""

import argparse
import sys

from prince.app.window import WindowError, open_window
from prince.cli import FAILED, UsageError
from prince.cli.options import add_window_options, user_path, warn
from prince.content.library import load_content
from prince.content.problems import quoted, suggestion
from prince.content.table import folded
from prince.workshop.studio.studio import Studio

FIRST_CLIP = "prince_run"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    parser.add_argument("clip", nargs="?", metavar="CLIP", help="the clip to show first")
    parser.add_argument(
        "--assets",
        type=user_path,
        metavar="DIR",
        help="a folder to lay over the shipped files, and to save into",
    )
    add_window_options(parser)


def run(args: argparse.Namespace) -> int:
    """Show the clips until the artist leaves, beginning with their own if they have any."""
    content = load_content(args.assets)
    warn(content.warnings)
    own = sorted(name for name, clip in content.clips.items() if clip.layer)
    name = folded(args.clip or next(iter(own), FIRST_CLIP))
    if name not in content.clips:
        raise UsageError(f"there is no clip {quoted(name)}; {suggestion(name, content.clips)}")
    try:
        window = open_window(args.size, args.canvas)
    except WindowError as error:
        print(f"prince: {error}", file=sys.stderr)
        return FAILED
    window.keep_sharp(True)
    studio = Studio(window, content, args.assets, name)
    try:
        studio.run()
    finally:
        studio.close()
    return 0
