"""Times the opening of long replays, and the refusal of one past a limit.

python -m tools.time_opening
"""

import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from statistics import median

from msgspec import structs

from prince.content.load import load_content
from prince.content.problems import ContentError
from prince.sim.driver import Driver
from prince.sim.intent import IDLE
from prince.sim.replay.recording import Change
from prince.sim.rules import rules_of
from prince.store.binary_file import pack
from prince.store.replays import read_replay, write_replay
from prince.tuning import retuned, ticks

CHANGES = 1800
CHANGE_EVERY_TICKS = ticks(6)
RUNS = 5


def seconds_of(work: Callable[[], object]) -> float:
    """The median time of some work, whether or not it refuses its file."""
    times_s = []
    for _ in range(RUNS):
        began_s = time.perf_counter()
        with suppress(ContentError):
            work()
        times_s.append(time.perf_counter() - began_s)
    return median(times_s)


def main() -> None:
    """Record three hours in the village with a live change every six seconds, and time it."""
    rules = rules_of(load_content(only_clips=()))
    driver = Driver(rules, "village", 1)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "timed.replay")
        for count in range(1, CHANGES + 1):
            tuning = retuned(rules.tuning, {"drained.reveal_s": 1 + count / CHANGES})
            driver.rules = structs.replace(rules, tuning=tuning)
            for _ in range(CHANGE_EVERY_TICKS):
                driver.advance(IDLE)
            if count in (CHANGES // 10, CHANGES):
                write_replay(path, driver.sealed())
                print(f"{count} changes open in {seconds_of(lambda: read_replay(path)):.3f} s")
        too_many = structs.replace(driver.sealed(), changes=[Change(1)] * 20_000_000)
        path.write_bytes(pack("replay", too_many))
        print(f"20 million are refused in {seconds_of(lambda: read_replay(path)):.3f} s")


if __name__ == "__main__":
    main()
