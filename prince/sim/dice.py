"""A seeded random number generator (SplitMix64) whose whole state is one integer."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct

from prince.content.bounds import Seed

LARGEST_SEED = _MASK = (1 << 64) - 1
T = TypeVar("T")


class Dice(Struct):
    """A stream of rolls that is the same on every machine and Python version."""

    state: Seed

    @classmethod
    def keyed(cls, seed: int, key: str) -> "Dice":
        """A separate stream for one purpose, so that other rolls never shift it."""
        dice = cls(seed & _MASK)
        for byte in key.encode():
            dice.state = dice.bits() ^ byte
        return dice

    def bits(self) -> int:
        """The next 64 bits."""
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, count: int) -> int:
        """A whole number from 0 to count - 1."""
        return (self.bits() * count) >> 64

    def between(self, low: float, high: float) -> float:
        """A number from low up to high."""
        return low + (high - low) * ((self.bits() >> 11) / (1 << 53))

    def pick(self, choices: Sequence[T]) -> T:
        """One of the choices."""
        return choices[self.below(len(choices))]

    def shuffled(self, things: Sequence[T]) -> list[T]:
        """The same things in a new order."""
        left = list(things)
        return [left.pop(self.below(len(left))) for _ in things]
