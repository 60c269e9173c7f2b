"""The part of ``prince check`` that has a bot finish many seeds of a level, on every core."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from prince.cli.options import TIME_LIMIT_S
from prince.cli.parallel import in_parallel
from prince.content.levels.level import Level
from prince.sim.driver import Driver, Player
from prince.sim.rules import Rules
from prince.tuning import TICKS_PER_S, ticks

READER = "reader"
FIGHTERS = ("fighter", "timid", "reckless")
PLAYS_ANYTHING = "monkey"

MakeBot = Callable[[int], Player]


class Played(NamedTuple):
    """The result of one seed. Only an arena has a ``wave``, and an arena is never finished."""

    seed: int
    finished: bool
    ticks: int
    pages: int
    fights: int
    deaths: int
    wave: int | None = None

    def fault(self, bot: str) -> str | None:
        """What the bot failed to do, if anything. The reader fights once for each page."""
        if self.wave is not None:
            return None
        if not self.finished:
            return f"{bot} did not finish in {TIME_LIMIT_S} s"
        if bot == READER and self.fights != self.pages:
            return f"{bot} had {self.fights} fights for {self.pages} pages"
        return None


def suits(bot: str, level: Level) -> bool:
    """Whether a bot knows what to do in a level."""
    return bot == PLAYS_ANYTHING or (bot in FIGHTERS) == bool(level.waves)


def play_deals(rules: Rules, level: str, bot: MakeBot, seeds: range) -> list[Played]:
    """Every seed's result in order, with a progress bar on a terminal."""
    return in_parallel(partial(_play, rules, level, bot), seeds, level, "deal")


def summary(level: str, bot: str, deals: list[Played]) -> str:
    """One line that sums up a bot's results."""
    fights = _spread([deal.fights for deal in deals])
    deaths = _spread([deal.deaths for deal in deals])
    seconds = _spread([round(deal.ticks / TICKS_PER_S) for deal in deals])
    if waves := [deal.wave for deal in deals if deal.wave]:
        return f"{level}: {bot} reached wave {_spread(waves)} in {len(deals)} deals; {seconds} s"
    finished = f"{sum(deal.finished for deal in deals)} of {len(deals)} deals"
    return f"{level}: {bot} finished {finished}; fights {fights}, deaths {deaths}, {seconds} s"


def _play(rules: Rules, level: str, bot: MakeBot, seed: int) -> Played:
    driver = Driver(rules, level, seed)
    pages = len(driver.run.world.pages)
    for _ in driver.play(bot(seed), ticks(TIME_LIMIT_S)):
        pass
    run = driver.run
    fights, deaths = run.account.count("fight"), run.account.deaths
    wave = run.world.arena.wave if run.world.arena else None
    return Played(seed, run.outcome == "finished", run.tick, pages, fights, deaths, wave)


def _spread(counts: list[int]) -> str:
    low, high = min(counts), max(counts)
    return str(low) if low == high else f"{low} to {high} (mean {sum(counts) / len(counts):.1f})"
