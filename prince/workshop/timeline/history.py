"""The recent history of a run, from which any tick can be rebuilt.

Every tick leaves a light frame: where everyone was, and what was worth a mark. Every quarter of a
second, and whenever the rules change, it leaves a snapshot too. The run at any tick is the
snapshot before it, stepped on with the recorded intents.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import Final, Literal, NamedTuple

from prince.sim import events as ev
from prince.sim.replay.recording import Recording
from prince.sim.rules import Rules
from prince.sim.snapshot import restore, snapshot
from prince.sim.step import step
from prince.sim.world import DrainedState, Run
from prince.tuning import ticks
from prince.view.level.interiors import shift_m

KEPT_TICKS: Final = ticks(30)
SNAPSHOT_EVERY_TICKS: Final = 15

Sort = Literal["reveal", "hit", "felled", "hurt", "death", "page", "blast", "place"]


class ActorState(NamedTuple):
    """A character's drawn position, state, and ``wear``: health, or else hits taken."""

    x: float
    y: float
    doing: str
    wear: float


class EventMark(NamedTuple):
    """An event to mark on the timeline, and whom it happened to."""

    sort: Sort
    who: ev.Id
    words: str


class HistoryFrame(NamedTuple):
    """One tick, and the rules that brought it about. Only some have a ``snapshot``."""

    tick: int
    level: str
    rules: Rules
    actors: dict[ev.Id, ActorState]
    marks: tuple[EventMark, ...]
    snapshot: bytes | None


def name_of(who: ev.Id) -> str:
    """A character's name, as in the overlay's captions."""
    return "the prince" if who == ev.PRINCE else f"#{who}"


class History:
    """Consecutive ticks, starting at a snapshot. Only about the last ``KEPT_TICKS`` are kept."""

    def __init__(self, run: Run, rules: Rules) -> None:
        self.frames = deque([_frame(run, rules, (), snapshot(run), {})])

    @property
    def first_tick(self) -> int:
        """The earliest tick that can be shown."""
        return max(self.frames[0].tick, self.last_tick - KEPT_TICKS)

    @property
    def last_tick(self) -> int:
        """The latest tick recorded."""
        return self.frames[-1].tick

    def at(self, tick: int) -> HistoryFrame:
        """The frame of a tick, or the nearest that there is."""
        return self.frames[min(max(tick - self.frames[0].tick, 0), len(self.frames) - 1)]

    def note(self, run: Run, rules: Rules, events: Sequence[ev.Event]) -> None:
        """Add the tick that has just run."""
        due = run.tick % SNAPSHOT_EVERY_TICKS == 0 or rules is not self.frames[-1].rules
        data = snapshot(run) if due else None
        self.frames.append(_frame(run, rules, events, data, self.frames[-1].actors))
        if len(self.frames) > KEPT_TICKS + SNAPSHOT_EVERY_TICKS:
            self.frames.popleft()
            while self.frames[0].snapshot is None:
                self.frames.popleft()

    def cut(self, tick: int) -> None:
        """Forget everything after a tick."""
        while self.last_tick > tick:
            self.frames.pop()

    def run_at(self, tick: int, recording: Recording) -> Run:
        """A fresh copy of the run as it was at a tick."""
        start = tick
        while (data := self.at(start).snapshot) is None:
            start -= 1
        run, rules = restore(data), self.at(start).rules
        for before in range(start, tick):
            step(run, recording.intent_at(before), rules)
        return run


def _frame(
    run: Run,
    rules: Rules,
    events: Iterable[ev.Event],
    data: bytes | None,
    before: dict[ev.Id, ActorState],
) -> HistoryFrame:
    """Most figures stand still, and share their state with the frame ``before``."""
    world, prince = run.world, run.world.prince
    across_m, up_m = shift_m(prince.inside, world, rules) if prince.inside else (0.0, 0.0)
    x, y = prince.x + across_m, prince.y + up_m
    actors: dict[ev.Id, ActorState] = {ev.PRINCE: ActorState(x, y, prince.act, prince.health)}
    for figure in world.figures:
        wear = figure.hits if figure.health is None else figure.health
        now, last = (figure.x, figure.y, figure.state, wear), before.get(figure.id)
        actors[figure.id] = last if last and last[:] == now else ActorState(*now)
    return HistoryFrame(run.tick, world.level, rules, actors, tuple(_marks(events)), data)


def _marks(events: Iterable[ev.Event]) -> Iterator[EventMark]:
    for event in events:
        match event:
            case ev.StateChange(
                before=DrainedState.WANDER, to=DrainedState.STEP_DOWN | DrainedState.RUSH
            ):
                yield EventMark("reveal", event.id, f"#{event.id} is revealed")
            case ev.StateChange(to=DrainedState.DOWNED):
                yield EventMark("felled", event.id, f"#{event.id} is felled")
            case ev.Hit():
                yield EventMark("hit", event.id, f"#{event.id} is hit")
            case ev.Parry():
                yield EventMark("hit", event.id, f"#{event.id} parries")
            case ev.Damage(id=ev.PRINCE):
                yield EventMark("hurt", ev.PRINCE, f"he loses {event.amount:.0f} health")
            case ev.Shove() | ev.Knockdown():
                yield EventMark("hurt", ev.PRINCE, "he is thrown back")
            case ev.Lost():
                yield EventMark("hurt", ev.PRINCE, "he falls into a pit")
            case ev.Death():
                yield EventMark("death", ev.PRINCE, "he dies")
            case ev.Pickup():
                yield EventMark("page", ev.PRINCE, f"he takes the {event.house}'s page")
            case ev.Pin():
                yield EventMark("page", ev.PRINCE, f"he pins a page on the {event.on}'s door")
            case ev.Blast():
                yield EventMark("blast", ev.PRINCE, "a pot bursts")
            case ev.Respawn():
                yield EventMark("place", ev.PRINCE, "he is back at the checkpoint")
            case ev.LevelBegins():
                yield EventMark("place", ev.PRINCE, f"the {event.level} begins")
            case ev.Wave():
                yield EventMark("place", ev.PRINCE, f"wave {event.number} begins")
