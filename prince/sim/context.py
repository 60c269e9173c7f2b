"""``TickContext``, the argument that every rule takes."""

from collections.abc import Collection

from prince.sim.events import Event, ThingChange
from prince.sim.rules import Rules
from prince.sim.world import Deed, Figure, Run


class TickContext:
    """One run under one set of rules, and the events of this tick so far."""

    __slots__ = (
        "events",
        "level",
        "mode",
        "prince",
        "probes",
        "rules",
        "run",
        "terrain",
        "tuning",
        "world",
    )

    def __init__(self, run: Run, rules: Rules, probes: Collection[str] = ()) -> None:
        self.probes = probes
        self.run = run
        self.rules = rules
        self.mode = rules.mode_of(run.world)
        self.tuning = rules.tuning_in(run.world)
        self.world = run.world
        self.prince = run.world.prince
        self.level = rules.levels[run.world.level]
        self.terrain = rules.terrain(run.world)
        self.events: list[Event] = []

    def emit(self, event: Event) -> None:
        """Report something that happened."""
        self.events.append(event)

    def changed(self, kind: str, index: int, to: str, x: float, y: float) -> None:
        """Report that a thing has changed, which may have changed the terrain."""
        self.terrain = self.rules.terrain(self.world)
        self.emit(ThingChange(kind, index, to, x, y))

    def record(self, what: str, figure: Figure) -> None:
        """Add a deed to the run's account, which a death does not roll back."""
        who = figure.id, figure.role, figure.build, figure.carries, figure.person, figure.kind
        self.run.account.deeds.append(Deed(self.run.tick, self.world.level, what, *who))

    def record_once(self, what: str, figure: Figure) -> None:
        """Write a deed, unless the account has it already."""
        if not self.has_recorded(what, figure.id):
            self.record(what, figure)

    def has_recorded(self, what: str, figure_id: int) -> bool:
        """Whether the account already has this deed, in this level."""
        return any(
            (deed.what, deed.figure, deed.level) == (what, figure_id, self.world.level)
            for deed in self.run.account.deeds
        )
