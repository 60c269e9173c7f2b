"""Save files for the night in progress. The previous save is kept as a backup."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Final, NamedTuple

from msgspec import Struct, structs

from prince.content.bounds import Finite
from prince.content.levels.houses import House
from prince.content.levels.level import Level
from prince.content.levels.storm import Storm
from prince.content.mods.identity import Mod
from prince.content.problems import ContentError
from prince.sim.snapshot import copy_of
from prince.sim.world import Run
from prince.store import checks
from prince.store.binary_file import decode, decoding, pack, unpack
from prince.store.disk import DamagedError, cannot, set_aside, write_stored
from prince.store.edits import TUNING_CHANGES, Places, migrate
from prince.tuning import ticks

MOST_BYTES: Final = 16 << 20
PROVEN_TICKS: Final = ticks(5)
"""A save becomes the backup only once play has gone on from it for this long."""

PLACES: Final[Places] = {
    "save": [""],
    "run": ["run", "arrival"],
    "world": ["run.world", "run.checkpoint", "arrival.world", "arrival.checkpoint"],
    TUNING_CHANGES: ["setup.tuning"],
    "level": ["level"],
    "house": ["setup.houses.*"],
    "storm": ["setup.storms.*"],
}


class Setup(Struct, frozen=True):
    """What a night was played under, besides its map.

    ``tuning`` has the changed tunables, and each of ``houses`` only the page that was dealt.
    """

    tuning: dict[str, Finite]
    houses: dict[str, House]
    storms: dict[str, Storm]
    mod: Mod | None


class Save(Struct, frozen=True):
    """A run, and the map it was made on, so that it survives a later redesign of that map.

    The night began at ``first_level``, and ``arrival`` is the run as it entered this level.
    ``score_flags`` are those that its score will carry. A save with no ``setup`` never recorded it.
    """

    run: Run
    level: Level
    setup: Setup | None
    levels_ahead: tuple[str, ...] = ()
    first_level: str = ""
    arrival: Run | None = None
    score_flags: tuple[str, ...] = ()


class Found(NamedTuple):
    """What there is to continue, and anything that the player should be told about it."""

    save: Save | None
    notice: str = ""


def read_save(path: Path) -> Save:
    """One file, migrated and checked."""
    file = unpack(path, "save", MOST_BYTES)
    with decoding(path):
        plain = file.plain()
        migrate(plain, file.edits, PLACES)
        save = decode(plain, Save)
    checks.refuse_any(path, "", _faults(save))
    if save.arrival and any(checks.run_faults(save.arrival, save.level)):
        return structs.replace(save, arrival=None)  # its map has been redrawn; the night is whole
    return save


def _faults(save: Save) -> Iterator[str]:
    yield from checks.level_faults(save.level.name, save.level)
    yield from checks.run_faults(save.run, save.level)
    if setup := save.setup:
        yield from checks.tuning_faults(setup.tuning)
        yield from checks.storm_faults(setup.storms)
        yield from checks.door_faults(save.level, setup.houses)
        for run in filter(None, (save.run, save.arrival)):
            yield from checks.reading_faults(run, setup.houses)


def _is_same_moment(old: Run, new: Run) -> bool:
    """Whether two runs differ at most in the people that continuing gives to an old save."""
    if old.tick != new.tick:
        return False
    old, new = copy_of(old), copy_of(new)
    for world in (old.world, old.checkpoint, new.world, new.checkpoint):
        for figure in world.figures:
            figure.person, figure.build = None, 0
    return old == new


class Saves:
    """The save and its backup, in one folder."""

    def __init__(self, folder: Path) -> None:
        self.path, self.before = folder / "night.save", folder / "night.before.save"

    def find(self) -> Found:
        """The newest intact save. A damaged one is set aside; a newer version's is left alone."""
        notices: list[str] = []
        for path in (self.path, self.before):
            try:
                if path.exists():
                    save = read_save(path)
                    offer = ["The save before it is offered instead."] if notices else []
                    return Found(save, " ".join(notices + offer))
            except DamagedError as error:
                aside = set_aside(path)
                notices.append(f"{error}. It is kept as {(aside or path).name}.")
            except (ContentError, OSError) as error:
                return Found(None, " ".join([*notices, f"{error}."]))
        return Found(None, " ".join(notices))

    def write(self, save: Save) -> None:
        """Store a save. The previous one becomes the backup if it is intact and was played on."""
        last, before = self._read_both()
        if last and _is_same_moment(last.run, save.run) and last.level == save.level:
            return  # nothing has been played, so the file keeps what it was played under
        played = save.run.tick - last.run.tick if last and last.run.seed == save.run.seed else -1
        unproven = before is not None and 0 <= played < PROVEN_TICKS
        write_stored(self.path, pack("save", save), keep_old_as=None if unproven else self.before)

    def finish(self) -> None:
        """Delete the save and its backup, when the night is over."""
        self._read_both()
        try:
            self.before.unlink(missing_ok=True)
            self.path.unlink(missing_ok=True)
        except OSError as error:
            raise cannot("removed", self.path, error) from None

    def _read_both(self) -> tuple[Save | None, Save | None]:
        """Read the save and its backup. A damaged one is set aside; a newer version's raises."""

        def read(path: Path) -> Save | None:
            try:
                return read_save(path) if os.path.exists(path) else None  # noqa: PTH110 (can raise)
            except DamagedError:
                if set_aside(path) is None:
                    raise
                return None

        return read(self.path), read(self.before)
