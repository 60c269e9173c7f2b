"""Bots: players that send the same intents as a person. They never change the run directly."""

from collections.abc import Callable, Collection, Mapping
from math import inf

from prince.bots.dark import Dark
from prince.bots.fighter import Fighter
from prince.bots.gentle import Gentle
from prince.bots.handicaps import SKILLS, Slowed, Without
from prince.bots.monkey import Monkey
from prince.bots.reader import Brute, Reader, Wrong
from prince.sim.driver import Player

BOTS: Mapping[str, Callable[[int], Player]] = {
    "reader": lambda seed: Reader(),
    "gentle": lambda seed: Gentle(),
    "brute": lambda seed: Brute(),
    "wrong": lambda seed: Wrong(),
    "dark": lambda seed: Dark(),
    "fighter": lambda seed: Fighter(),
    "timid": lambda seed: Fighter(appetite=1),
    "reckless": lambda seed: Fighter(appetite=inf),
    "monkey": Monkey,
}


def bot_of(name: str, seed: int, skill: str | None = None, without: Collection[str] = ()) -> Player:
    """A bot, with any of the handicaps that ``--skill`` and ``--without`` give."""
    bot = BOTS[name](seed)
    bot = Slowed(bot, SKILLS[skill], seed) if skill else bot
    return Without(bot, without) if without else bot
