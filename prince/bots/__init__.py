"""Bots: players that send the same intents as a person. They never change the run directly."""

from collections.abc import Callable, Mapping

from prince.bots.dark import Dark
from prince.bots.fighter import Fighter
from prince.bots.monkey import Monkey
from prince.bots.reader import Brute, Reader, Wrong
from prince.sim.driver import Player

BOTS: Mapping[str, Callable[[int], Player]] = {
    "reader": lambda seed: Reader(),
    "brute": lambda seed: Brute(),
    "wrong": lambda seed: Wrong(),
    "dark": lambda seed: Dark(),
    "fighter": lambda seed: Fighter(),
    "monkey": Monkey,
}
