"""Plays the real game from its title to a second night, and prints the process's peak memory.

    python -m tools.night_memory gentle

It draws at 1080p on the CPU canvas, and sound goes to SDL's dummy driver. So does the picture,
unless SDL_VIDEODRIVER names another driver, whose window is then hidden. A bot stands in for the
player's controls, so pages open as they do for a person. Time passes a tick at a time, however long
that takes. Windows does not report the peak.
"""

import argparse
import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from unittest.mock import patch

from prince import cli
from prince.app.input.bindings import Action
from prince.app.loading import Loading
from prince.app.loop import App
from prince.app.memory import collecting_by_the_frame
from prince.app.run_config import RunConfig
from prince.app.screen_stack import ScreenStack
from prince.app.screens.dawn.screen import DawnScreen
from prince.app.screens.modal import ModalScreen
from prince.app.screens.play import PlayScreen
from prince.app.screens.title import TitleScreen
from prince.app.window import open_window
from prince.bots import BOTS
from prince.cli.bench.trial import peak_mb
from prince.content.mods.archive import scratch_folder
from prince.sim.intent import Intent
from prince.tuning import TICK_S, ticks

LIMIT_MB = 600
SEED = 0
TITLE_S = 20
READING_S = 1.5
LONGEST_NIGHT_S = 3600


def the_night(stack: ScreenStack) -> Iterator[str]:
    """Work the menus. Each step is a tick to run, and gives the stage that it belongs to."""

    def press_after_reading(action: Action, stage: str) -> Iterator[str]:
        yield from [stage] * ticks(READING_S)
        stack.screens[-1].press(frozenset({action}))

    title = stack.top
    assert isinstance(title, TitleScreen)
    while title.backdrop.driver.run.tick < ticks(TITLE_S):
        yield "title"
    del title  # or its art would outlive it
    while not isinstance(stack.top, PlayScreen):
        yield from press_after_reading(Action.CONFIRM, "title")
    driver = stack.top.driver
    while not isinstance(stack.top, DawnScreen):
        if driver.run.tick > ticks(LONGEST_NIGHT_S):
            sys.exit(f"the bot did not get out of the {driver.run.world.level}")
        stage = "ending" if driver.run.outcome else driver.run.world.level
        if isinstance(stack.top, ModalScreen):
            yield from press_after_reading(Action.BACK, stage)
        yield stage
    while not isinstance(stack.screens[-1], PlayScreen):
        yield from press_after_reading(Action.CONFIRM, "dawn")
    while stack.screens[-1].driver.run.tick < ticks(READING_S):
        yield "another night"


def watch(app: App, ticks_a_frame: int, peaks_mb: dict[str, float]) -> None:
    """Stands in for ``App.run``, and notes the peak so far at each stage.

    Loading runs in real time, with every frame drawn.
    """
    load, loads = Loading.tick, list[None]()
    with (
        collecting_by_the_frame() as collect,
        patch.object(Loading, "tick", lambda loading: loads.append(load(loading))),
    ):
        for count, stage in enumerate(the_night(app.stack)):
            loads.clear()
            app.update(TICK_S)
            if loads or count % ticks_a_frame == 0:
                app.show()
                collect()
            if loads:
                time.sleep(TICK_S)  # or the decoders would seldom get a turn
            peaks_mb[stage] = peak_mb() or 0


def played_by(bot: str) -> Callable[[PlayScreen], Intent]:
    """Stands in for the reading of the player's controls."""
    player = BOTS[bot](SEED)
    return lambda play: player.intent(play.driver.run, play.driver.rules)


def main(argv: Sequence[str] | None = None) -> int:
    """Print the peak by the end of each stage, and fail if it is over the limit."""
    parser = argparse.ArgumentParser(description="Measure the peak memory of a whole night.")
    parser.add_argument("bot", choices=("gentle", "brute"))
    parser.add_argument("--every", type=int, default=1, metavar="N", help="draw one tick in N")
    parser.add_argument("--canvas", choices=("cpu", "gpu"), default="cpu")
    args = parser.parse_args(argv)
    peaks_mb: dict[str, float] = {}
    # With no screen, SDL would show the CPU canvas through a software GL of 100 MB.
    driver = os.environ.get("SDL_VIDEODRIVER", "dummy")
    video = {"SDL_VIDEODRIVER": driver} if args.canvas == "cpu" else {}
    with (
        scratch_folder() as home,
        patch.dict(os.environ, video, PRINCE_HOME=str(home), SDL_AUDIODRIVER="dummy"),
        patch("prince.cli.session.open_window", partial(open_window, hidden=True)),
        patch.object(App, "run", lambda app: watch(app, args.every, peaks_mb)),
        patch.object(PlayScreen, "_intent", played_by(args.bot)),
        patch.object(RunConfig, "fresh_seed", lambda _: SEED),
    ):
        status = cli.main(["play", "--size", "1920x1080", "--canvas", args.canvas])
    for stage, so_far_mb in peaks_mb.items():
        print(f"{stage:14}{so_far_mb:5} MB")
    return status or int(max(peaks_mb.values()) >= LIMIT_MB)


if __name__ == "__main__":
    sys.exit(main())
