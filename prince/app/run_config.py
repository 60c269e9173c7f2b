"""The parameters for starting a run, and the choice of a seed when the player gives none."""

import random
from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from typing import Final, NamedTuple

from prince.app.autosave import Autosave, Stake
from prince.content.levels.level import Level
from prince.content.levels.mode import PLAIN_MODE
from prince.content.sprites.clip import Clip
from prince.sim.driver import Player
from prince.sim.rules import Rules
from prince.sim.story.deal import texts_dealt
from prince.sim.world import Run
from prince.store.scores import text_name

ROAD: Final = "road"
VILLAGE: Final = "village"
ARENA_LEVEL: Final = "arena"
SEEDS: Final = 100_000  # few enough digits to read out to a friend
SEEDS_TRIED: Final = 300


def any_seed() -> int:
    """A random seed."""
    return random.randrange(1, SEEDS)


def title_of(level: Level, rules: Rules) -> str:
    """A level's title. The map that a mode was made for takes the mode's."""
    own = level.name in (level.waves, ARENA_LEVEL)
    return (own and rules.modes.get(level.waves, PLAIN_MODE).title) or level.title or level.name


def nobody(seed: int) -> None:
    """The default ``RunConfig.player``: no bot or script, so a person plays."""


class ResumedRun(NamedTuple):
    """A run to go on with: its rules, how it entered its level, and its score's flags so far."""

    run: Run
    rules: Rules
    arrival: Run | None
    flags: tuple[str, ...]


class RunConfig(NamedTuple):
    """``player`` makes the bot or script for a seed, if any plays.

    An arena begins at ``wave``, and ``best`` is the highest score since launch. With no
    ``autosave`` nothing is stored, and with no ``decoders`` a level's art is simply waited for.
    A run that is not ``onward`` is one chapter alone. With a ``room``, it begins there.
    """

    rules: Rules
    clips: Mapping[str, Clip]
    level: str
    seed: int
    player: Callable[[int], Player | None] = nobody
    wave: int = 1
    best: int = 0
    autosave: Autosave | None = None
    stake: Stake = Stake.SAVE
    decoders: Executor | None = None
    to_title: Callable[[], None] | None = None
    onward: bool = True
    room: str | None = None

    def fresh_seed(self) -> int:
        """Of many random seeds, the one that deals the fewest texts that the player has read."""
        read = set(self.autosave.scores.value.texts_read) if self.autosave else set()

        def known(seed: int) -> int:
            texts = texts_dealt(self.rules.houses, seed, self.rules.tuning.drained.torn_pages)
            return sum(text_name(*text) in read for text in texts.items())

        return min((any_seed() for _ in range(SEEDS_TRIED if read else 1)), key=known)

    def best_score(self) -> int:
        """The best arena score since launch, or the saved one with the same map, wave and flags."""
        if self.autosave is None or self.stake < Stake.SCORES:
            return self.best
        flags = self.autosave.flags_for(self.rules)
        return self.autosave.scores.value.best_score(self.level, self.wave, flags)
