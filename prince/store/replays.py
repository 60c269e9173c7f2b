"""Recordings on disk: one file anywhere, or the player's shelf of the latest and the best.

A shelved replay's name says all that a list of them needs, so listing opens no file.
"""

import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import msgspec

from prince.sim.recording import CHECK_BYTES, INTENT, Recording
from prince.sim.snapshot import restore
from prince.sim.world import Run
from prince.store.disk import DamagedError, write_whole
from prince.store.packed import pack, unpack
from prince.tuning import TICKS_PER_S

FORMAT = 1
SUFFIX = ".replay"
LATEST_KEPT = 20
STAMP = "%Y-%m-%d_%H-%M-%S-%f"
NAME = re.compile(
    r"(?P<when>[-\d]{10}_[-\d]{15})_(?P<level>.+)_seed-(?P<seed>\d+)_(?P<seconds>\d+)s_(?P<end>[a-z]+)"
)


class Shelved(NamedTuple):
    """One replay on the shelf. It ended ``finished``, ``dead``, ``left`` or ``crashed``."""

    path: Path
    when: datetime
    level: str
    seed: int
    seconds: int
    ending: str
    best: bool


def write_replay(path: Path, recording: Recording) -> None:
    """Store a recording."""
    write_whole(path, pack("replay", FORMAT, recording))


def read_replay(path: Path) -> Recording:
    """A recording that is known to be playable."""
    recording = unpack(path, "replay", FORMAT, Recording)
    steps, spare = divmod(len(recording.intents), INTENT.size)
    if spare or len(recording.checks) != steps * CHECK_BYTES:
        raise DamagedError.of(path, "has lost some of its ticks")
    try:
        runs = {tick: restore(data) for tick, data in recording.snapshots.items()}
    except msgspec.DecodeError as error:
        raise DamagedError.of(path, f"has a damaged snapshot ({error})") from None
    if recording.first_tick not in runs or not all(
        run.tick == tick and run.world.level in recording.rules_at(tick).levels
        for tick, run in runs.items()
    ):
        raise DamagedError.of(path, "has snapshots that do not belong to it")
    return recording


class Shelf:
    """The latest replays in a folder, and in ``best`` under it those that are kept for good."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def put(self, recording: Recording, run: Run, ending: str, *, best: bool = False) -> Path:
        """Store a run's recording, and let go of the oldest beyond the latest twenty."""
        level = restore(recording.snapshots[recording.first_tick]).world.level
        seconds = (recording.last_tick - recording.first_tick) // TICKS_PER_S
        name = f"{datetime.now():{STAMP}}_{level}_seed-{run.seed}_{seconds}s_{ending}{SUFFIX}"
        path = self.folder / "best" / name if best else self.folder / name
        write_replay(path, recording)
        for old in [replay for replay in self.list() if not replay.best][LATEST_KEPT:]:
            with suppress(OSError):
                old.path.unlink()
        return path

    def list(self) -> list[Shelved]:
        """Newest first. A renamed file is the player's own: not listed, and never removed."""
        found = []
        for folder in (self.folder, self.folder / "best"):
            for path in folder.glob(f"*{SUFFIX}"):
                if name := NAME.fullmatch(path.stem):
                    with suppress(ValueError):
                        when = datetime.strptime(name["when"], STAMP)
                        about = name["level"], int(name["seed"]), int(name["seconds"]), name["end"]
                        found.append(Shelved(path, when, *about, folder != self.folder))
        return sorted(found, key=lambda replay: replay.when, reverse=True)
