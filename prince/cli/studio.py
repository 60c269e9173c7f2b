"""``prince studio``: open the clip studio, and keep unsaved edits when it exits.

A signal stops it between two frames. However it ends, unsaved edits are kept before anything else
is done, since the terminal may have gone.
"""

import argparse
import signal
import sys
from contextlib import closing, suppress

from prince.app.window import WindowError, open_window
from prince.cli import FAILED, INTERRUPTED, UsageError, version
from prince.cli.options import add_window_options, user_path, warn
from prince.cli.stopping import handling
from prince.content.load import load_content
from prince.content.problems import quoted, suggestion
from prince.content.table import normalized
from prince.store.crash import report_crash
from prince.store.disk import home
from prince.workshop.studio.studio import Studio

FIRST_CLIP = "prince_run"
STOPPING_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    add = parser.add_argument
    add("clip", nargs="?", metavar="CLIP", help="the clip to show first")
    add(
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
    name = normalized(args.clip or next(iter(own), FIRST_CLIP))
    if name not in content.clips:
        raise UsageError(f"there is no clip {quoted(name)}; {suggestion(name, content.clips)}")
    try:
        window = open_window(args.size, args.canvas)
    except WindowError as error:
        print(f"prince: {error}", file=sys.stderr)
        return FAILED
    window.keep_sharp(True)
    try:
        with closing(Studio(window, content, args.assets, name)) as studio:
            return _run_studio(studio)
    except Exception as error:
        print(report_crash(error, None, home() / "crashes", version()), file=sys.stderr)
        return FAILED


def _run_studio(studio: Studio) -> int:
    def stop(number: int, _frame: object) -> None:
        """A second Ctrl-C interrupts a frame that hangs."""
        again, studio.stopped = studio.stopped, True
        if again and number == signal.SIGINT and not studio.drafts.finishing:
            raise KeyboardInterrupt

    with handling(stop, *STOPPING_SIGNALS):
        try:
            studio.run()
        finally:
            if notes := studio.keep_unsaved():
                with suppress(OSError):
                    print(notes, file=sys.stderr)
    return INTERRUPTED if studio.stopped else 0
