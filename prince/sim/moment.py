"""The tick being worked out: what every rule is handed."""

from prince.sim.events import Event
from prince.sim.rules import Rules
from prince.sim.world import Deed, Run


class Moment:
    """One run under one set of rules, and the events of this tick so far."""

    __slots__ = ("events", "level", "prince", "rules", "run", "terrain", "tuning", "world")

    def __init__(self, run: Run, rules: Rules) -> None:
        self.run = run
        self.rules = rules
        self.tuning = rules.tuning
        self.world = run.world
        self.prince = run.world.prince
        self.level = rules.levels[run.world.level]
        self.terrain = rules.terrains[run.world.level]
        self.events: list[Event] = []

    def tell(self, event: Event) -> None:
        """Report something that happened."""
        self.events.append(event)

    def record(self, what: str, figure_id: int) -> None:
        """Write a deed into the account, which no death takes back."""
        self.run.account.deeds.append(Deed(self.run.tick, self.world.level, what, figure_id))

    def has_recorded(self, what: str, figure_id: int) -> bool:
        """Whether the account already has this deed, in this level."""
        return any(
            (deed.what, deed.figure, deed.level) == (what, figure_id, self.world.level)
            for deed in self.run.account.deeds
        )
