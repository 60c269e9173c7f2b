"""How long the title takes to show, by the wall clock, from before Python has started.

Run as a script, this is the game itself, in a hidden window, stopping after its first frame.
"""

import os
import subprocess
import sys
import time
from functools import partial
from typing import Final

from prince.content.mods.archive import scratch_folder

MOST_STARTS: Final = 9
# Run by its name, it would first import the rest of the benchmark, which the game does not.
RUN_BY_PATH: Final = "import runpy, sys; runpy.run_path(sys.argv[1], run_name='__main__')"


def start_times_ms(count: int) -> list[float]:
    """Start the game so many times, each in a new process with no files of its own."""
    times_ms = []
    for _ in range(min(count, MOST_STARTS)):
        with scratch_folder() as home:
            began_s = time.time()
            game = subprocess.run(
                [sys.executable, "-c", RUN_BY_PATH, __file__],
                env=os.environ | {"PRINCE_HOME": str(home), "SDL_AUDIODRIVER": "dummy"},
                capture_output=True,
                check=True,
            )
        times_ms.append((float(game.stdout.split()[-1]) - began_s) * 1000)
    return times_ms


def _show_the_title() -> None:
    from prince.cli import main, prepare_process

    prepare_process()  # as ``main`` does, before it imports these
    from prince.app.loop import App
    from prince.app.window import open_window
    from prince.cli import session

    def one_frame(app: App) -> None:
        app.update(0.0)
        app.draw()
        app.window.canvas.present()
        print(time.time())

    # Not with unittest.mock, whose imports would be timed too.
    vars(session)["open_window"] = partial(open_window, hidden=True)
    App.run = one_frame  # type: ignore[method-assign, assignment]
    main(["play", "--size", "1920x1080"])


if __name__ == "__main__":
    _show_the_title()
