"""Plays a recording's inputs again under other tuning, and finds where the two runs part.

Two runs part when an event or somebody's place, state or health differs. A timer that differs and
never leads to any of those does not count.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import msgspec

from prince.sim.events import Event
from prince.sim.hot_reload import refit
from prince.sim.intent import IDLE
from prince.sim.replay.recording import Change, Recording
from prince.sim.rules import Rules
from prince.sim.snapshot import restore, same_run
from prince.sim.step import new_run, step
from prince.sim.world import PrinceState, Run

Visible = dict[str, dict[str, object]]


class Divergence(NamedTuple):
    """The first tick on which two runs differ, and how."""

    tick: int
    words: str


class Retake:
    """A recording's inputs and live edits, with some tunables held at other values throughout.

    ``dealt_afresh`` is false if the recording starts from a state that cannot be made again, such
    as a save. Tunables that apply on restart then have no effect.
    """

    def __init__(self, recording: Recording, tuning: Mapping[str, float]) -> None:
        self._recording, self._held = recording, Change(0, dict(tuning))
        self._edits = recording.changes_by_tick()
        self._rules = self._held.applied_to(recording.rules)
        fresh = _dealt_again(recording, self._rules)
        self.dealt_afresh = fresh is not None
        self.run = fresh or restore(recording.snapshots[recording.first_tick])
        self.first_level = self.run.world.level

    def play(self) -> Iterator[list[Event]]:
        """Yield the events of each recorded tick. A run that has ended has none."""
        for tick in range(self._recording.first_tick, self._recording.last_tick):
            for edit in self._edits.get(tick, ()) if self.run.outcome is None else ():
                old, self._rules = self._rules, self._held.applied_to(edit.applied_to(self._rules))
                refit(self.run, old, self._rules)
            yield step(self.run, self._recording.intent_at(tick), self._rules)

    def play_out_a_death(self) -> None:
        """If the inputs end between a last death and its outcome, go on to the outcome."""
        run = self.run
        while run.world.arena and run.world.prince.act is PrinceState.DEAD and not run.outcome:
            step(run, IDLE, self._rules)


def divergences(before: Retake, after: Retake) -> Iterator[Divergence | None]:
    """Play both to the end. For each tick, yield where they first parted, if they have."""
    found = None
    for old, new in zip(before.play(), after.play(), strict=True):
        if found is None and (words := _difference(old, new, before.run, after.run)):
            found = Divergence(max(before.run.tick, after.run.tick), words)
        yield found


def _dealt_again(recording: Recording, rules: Rules) -> Run | None:
    taken = recording.snapshots[recording.first_tick]
    first = restore(taken)
    world = first.world

    def deal(rules: Rules, room: str | None) -> Run:
        wave = world.arena.wave if world.arena else 1
        run = new_run(rules, world.level, first.seed, wave, onward=first.onward, room=room)
        run.only_room = first.only_room
        return run

    for room in (None, world.room or None):
        if same_run(taken, deal(recording.rules, room), recording.guessed):
            return deal(rules, room)
    return None


def _difference(old: Sequence[Event], new: Sequence[Event], before: Run, after: Run) -> str:
    gone, come = ([e for e in one if e not in other] for one, other in ((old, new), (new, old)))
    if gone and come and type(gone[0]) is type(come[0]):
        return f"{_described(gone[0])} becomes {_described(come[0])}"
    if come or gone:
        which = "with" if come else "without"
        return f"{_described((come or gone)[0])} happens now only {which} the change"
    was, now = _visible(before), _visible(after)
    if was == now:
        return ""
    if only := sorted(was.keys() ^ now.keys()):
        return f"{only[0]} is there only {'with' if only[0] in now else 'without'} the change"
    who = next(who for who in was if was[who] != now[who])
    what = next(what for what in was[who] if was[who][what] != now[who][what])
    return f"the {what} of {who} is {_shown(now[who][what])}, not {_shown(was[who][what])}"


def _visible(run: Run) -> Visible:
    world, prince = run.world, run.world.prince
    seen: Visible = {
        "the prince": {
            "act": prince.act,
            "torch": "raised" if prince.torch_up else "lowered",
            "health": prince.health,
            "x": prince.x,
            "y": prince.y,
        }
    }
    for one in world.figures:
        seen[f"figure {one.id}"] = {
            "state": one.state,
            "health": one.health,
            "x": one.x,
            "y": one.y,
        }
    seen |= {f"cart {at}": {"x": one.x, "y": one.y} for at, one in enumerate(world.carts)}
    return seen | {f"pot {at}": {"x": one.x, "y": one.y} for at, one in enumerate(world.pots)}


def _described(event: Event) -> str:
    """An event in the words of a trace."""
    fields = msgspec.to_builtins(event)
    name = fields.pop("event")
    details = ", ".join(f"{key} {_shown(value)}" for key, value in fields.items())
    return f"`{name}` ({details})" if details else f"`{name}`"


def _shown(value: object) -> str:
    return f"{value:.6g}" if isinstance(value, float) else str(msgspec.to_builtins(value))
