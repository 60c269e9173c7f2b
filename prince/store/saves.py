"""The night in progress. The save before the last is kept too, in case the last is damaged."""

import os
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct, structs

from prince.content.level import Level
from prince.content.problems import ContentError, refusal
from prince.sim.rules import Rules
from prince.sim.snapshot import copy_of
from prince.sim.world import Run
from prince.store.disk import DamagedError, cannot, set_aside, write_whole
from prince.store.packed import pack, unpack

FORMAT = 1


class Save(Struct, frozen=True):
    """A run, and the map it was made on, so that it survives a later redesign of that map.

    The night began at ``first_level``, and ``arrival`` is the run as it entered this level.
    ``marks`` are those that its score will carry.
    """

    run: Run
    level: Level
    first_level: str = ""
    arrival: Run | None = None
    marks: tuple[str, ...] = ()

    def rules_for(self, rules: Rules) -> Rules:
        """The rules to carry on under: today's, with this run's own map."""
        houses = {door.house for door in self.level.doors}
        if missing := sorted(houses - rules.houses.keys()):
            cause = f"it needs the house `{missing[0]}`, which is not in pages.toml"
            raise refusal(Path("the save"), cause, "start with the --assets it was made with")
        return structs.replace(rules, levels=rules.levels | {self.level.name: self.level})


class Found(NamedTuple):
    """What there is to continue, and anything that the player should be told about it."""

    save: Save | None
    notice: str = ""


def save_of(run: Run, rules: Rules) -> Save:
    """A copy of a run as it stands."""
    return Save(copy_of(run), rules.levels[run.world.level])


def read_save(path: Path) -> Save:
    """One file."""
    save = unpack(path, "save", FORMAT, Save)
    if not save.run.world.level == save.run.checkpoint.level == save.level.name:
        raise DamagedError.of(path, "holds a run of one level and the map of another")
    return save


class Saves:
    """The save and the one before it, in one folder."""

    def __init__(self, folder: Path) -> None:
        self.path, self.before = folder / "night.save", folder / "night.before.save"

    def find(self) -> Found:
        """The newest whole save. A damaged one is set aside; a newer version's is left alone."""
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
        """Store a save. Only a whole one is ever demoted to being the one before."""
        self._clear_the_way()
        write_whole(self.path, pack("save", FORMAT, save), keep_old_as=self.before)

    def finish(self) -> None:
        """The night is over, so there is nothing to continue."""
        self._clear_the_way()
        try:
            self.before.unlink(missing_ok=True)
            self.path.unlink(missing_ok=True)
        except OSError as error:
            raise cannot("removed", self.path, error) from None

    def _clear_the_way(self) -> None:
        """Set a damaged file aside, and raise rather than touch one from a newer version."""
        for path in (self.path, self.before):
            try:
                if os.path.exists(path):  # noqa: PTH110 (Path.exists can raise)
                    read_save(path)
            except DamagedError:
                if set_aside(path) is None:
                    raise
