"""The player's replays: the latest, every finished night, and each best.

A file's name says all that a list of them needs, so listing opens no file. It starts with a serial
number, which gives the order, since a clock can be wrong.
"""

import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from prince.content.problems import ContentError
from prince.sim.replay.recording import Recording
from prince.sim.snapshot import restore
from prince.sim.world import Run
from prince.store.disk import cannot
from prince.store.replays import SUFFIX, write_replay
from prince.tuning import TICKS_PER_S

LATEST_KEPT = 20
STAMP = "%Y-%m-%d_%H-%M-%S-%f"
NAME = re.compile(
    r"(?:(?P<serial>\d{5,12})_)?(?P<when>[-\d]{10}_[-\d]{15})"
    r"_(?P<level>.+)_seed-(?P<seed>\d+)_(?P<seconds>\d+)s_(?P<end>[a-z]+)"
)


class ListedReplay(NamedTuple):
    """One replay in the folder. It ended ``finished``, ``dead``, ``left`` or, alone, ``passed``."""

    serial: int
    when: datetime
    path: Path
    level: str
    seed: int
    seconds: int
    ending: str
    best: bool


class ReplayFolder:
    """A folder of replays, with those that set a best in ``best`` under it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def put(self, recording: Recording, run: Run, ending: str, *, best: bool = False) -> Path:
        """Store a run's recording, and remove the unfinished ones beyond ``LATEST_KEPT``."""
        level = restore(recording.snapshots[recording.first_tick]).world.level
        seconds = (recording.last_tick - recording.first_tick) // TICKS_PER_S
        earlier: list[ListedReplay] = []
        with suppress(ContentError):  # writing says what is wrong with the folder
            earlier = self.list()
        serial = earlier[0].serial + 1 if earlier else 1
        name = f"{serial:05}_{datetime.now():{STAMP}}_{level}_seed-{run.seed}_{seconds}s_{ending}"
        path = (self.folder / "best" if best else self.folder) / f"{name}{SUFFIX}"
        write_replay(path, recording)
        unfinished = [one for one in self.list() if not one.best and one.ending != "finished"]
        for old in unfinished[LATEST_KEPT:]:
            with suppress(OSError):
                old.path.unlink()
        return path

    def is_empty(self) -> bool:
        """Whether it is known to hold no replay. A folder that cannot be read may hold some."""
        with suppress(ContentError):
            return not self.list()
        return False

    def list(self) -> list[ListedReplay]:
        """Newest first. A renamed file is the player's own: not listed, and never removed."""
        found = []
        for folder, best in ((self.folder, False), (self.folder / "best", True)):
            for path in _files(folder):
                if path.suffix == SUFFIX and (name := NAME.fullmatch(path.stem)):
                    with suppress(ValueError):
                        serial = int(name["serial"] or 0)
                        when = datetime.strptime(name["when"], STAMP)
                        about = name["level"], int(name["seed"]), int(name["seconds"]), name["end"]
                        found.append(ListedReplay(serial, when, path, *about, best))
        return sorted(found, reverse=True)


def _files(folder: Path) -> list[Path]:
    try:
        return list(folder.iterdir())
    except FileNotFoundError:
        return []
    except OSError as error:
        raise cannot("read", folder, error) from None
