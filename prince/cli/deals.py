"""The part of ``prince check`` that has a bot finish many seeds of a level, on every core."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from functools import partial
from multiprocessing import get_context
from typing import NamedTuple

from tqdm import tqdm

from prince.cli.options import TIME_LIMIT_S
from prince.content.levels.level import Level
from prince.sim.driver import Driver, Player
from prince.sim.rules import Rules
from prince.tuning import TICKS_PER_S, ticks

READER = "reader"
FIGHTERS = ("fighter", "timid", "reckless")
PLAYS_ANYTHING = "monkey"
DEALS_WORTH_A_PROCESS = 4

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
    results = _results(rules, level, bot, seeds)
    hidden = not sys.stderr.isatty()
    return list(tqdm(results, level, len(seeds), leave=False, unit="deal", disable=hidden))


def summary(level: str, bot: str, deals: list[Played]) -> str:
    """One line that sums up a bot's results."""
    fights = _spread([deal.fights for deal in deals])
    deaths = _spread([deal.deaths for deal in deals])
    seconds = _spread([round(deal.ticks / TICKS_PER_S) for deal in deals])
    if waves := [deal.wave for deal in deals if deal.wave]:
        return f"{level}: {bot} reached wave {_spread(waves)} in {len(deals)} deals; {seconds} s"
    finished = f"{sum(deal.finished for deal in deals)} of {len(deals)} deals"
    return f"{level}: {bot} finished {finished}; fights {fights}, deaths {deaths}, {seconds} s"


def _results(rules: Rules, level: str, bot: MakeBot, seeds: range) -> Iterator[Played]:
    play = partial(_play, rules, level, bot)
    processes = min(os.cpu_count() or 1, len(seeds) // DEALS_WORTH_A_PROCESS)
    if processes < 2:
        yield from map(play, seeds)
        return
    # A forked worker would inherit SDL's signal handlers, and could then never be ended.
    context = get_context("spawn")
    # Ctrl-C reaches every process, and only this one should answer it.
    with context.Pool(processes, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(play, seeds)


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
