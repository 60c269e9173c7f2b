"""Window setup and shutdown, shared by ``prince play`` and ``prince replay``.

Ctrl-C is turned into a request to quit, so that it lands between two ticks and the run can be
saved whole. A crash saves nothing, since the run may be half stepped; it leaves a log and a replay.
"""

import argparse
import signal
import sys
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pygame

from prince.app.loop import App
from prince.app.memory import keep_freed_memory, sparing_what_exists
from prince.app.screen_stack import ScreenStack
from prince.app.screens.play import PlayScreen
from prince.app.screens.replay.viewer import ViewerScreen
from prince.app.screens.title import TitleScreen
from prince.app.window import WindowError, open_window
from prince.audio import Sound
from prince.cli import FAILED, INTERRUPTED, version
from prince.cli.stopping import handling
from prince.content.mods.assets import asset_roots
from prince.content.problems import ContentError
from prince.content.sprites.clip import Clip
from prince.sim.replay.recording import Recording
from prince.store.crash import report_crash
from prince.store.disk import clear_drafts_at_home, home
from prince.view.clips.library import DECODING_THREADS


def run_in_window(args: argparse.Namespace, run_app: Callable[[App, Executor], int]) -> int:
    """Open the window that the flags ask for, and call ``run_app`` in it."""
    keep_freed_memory()  # before any thread has been given a heap of its own
    clear_drafts_at_home()
    try:
        app = App(open_window(args.size, args.canvas, fullscreen=args.fullscreen))
    except WindowError as error:
        print(f"prince: {error}", file=sys.stderr)
        return FAILED
    with ExitStack() as leaving:
        leaving.callback(app.close)
        leaving.enter_context(sparing_what_exists())
        decoders = ThreadPoolExecutor(DECODING_THREADS, "art")
        leaving.callback(decoders.shutdown, cancel_futures=True)
        interrupts = leaving.enter_context(_interrupts_as_quits())
        try:
            app.stack.sound = Sound(asset_roots(args.assets))
            status = run_app(app, decoders)
        except ContentError:
            raise  # a faulty file is no crash
        except Exception as error:
            print(_crash_report(error, app.stack), file=sys.stderr)
            return FAILED
        return INTERRUPTED if interrupts else status


def watch(args: argparse.Namespace, recording: Recording, clips: Mapping[str, Clip]) -> int:
    """Open a window that shows only the replay in ``args.file``."""

    def run_app(app: App, decoders: Executor) -> int:
        app.stack.start(ViewerScreen(app.stack, args.file, recording, clips, decoders))
        app.run()
        return 0

    return run_in_window(args, run_app)


@contextmanager
def _interrupts_as_quits() -> Iterator[list[int]]:
    """A second Ctrl-C stops the game at once, as usual."""
    heard: list[int] = []

    def ask_to_quit(number: int, _frame: object) -> None:
        heard.append(number)
        signal.signal(number, signal.default_int_handler)
        pygame.event.post(pygame.Event(pygame.QUIT))

    with handling(ask_to_quit, "SIGINT", "SIGHUP"):
        yield heard


def _crash_report(error: Exception, stack: ScreenStack) -> str:
    driver, watched = None, ""
    for screen in stack.screens:
        if isinstance(screen, PlayScreen):
            driver = screen.driver
        elif isinstance(screen, TitleScreen):
            driver = screen.backdrop.driver
        elif isinstance(screen, ViewerScreen):
            driver, watched = None, f"\nThe replay being watched is {screen.path}"
    return report_crash(error, driver, home() / "crashes", version()) + watched
