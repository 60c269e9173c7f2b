"""A recording: the rules, intents and checksums needed to play a run again.

Each tick adds seven bytes of intent and a two-byte checksum of the prince, so a desync is caught on
the tick where it happens. A hash every five seconds checks the rest of the world, and a snapshot
every minute lets a viewer seek, or carry on under rules that have since changed.
"""

import struct
import zlib
from bisect import bisect_right
from itertools import takewhile
from typing import Any

from msgspec import Struct, structs

from prince.content.bounds import Count, Finite
from prince.content.levels.houses import House
from prince.content.levels.kind import Kind
from prince.content.levels.level import Level
from prince.content.levels.mode import Mode, Relic
from prince.content.levels.person import Person
from prince.content.levels.storm import Storm
from prince.sim.intent import AIM_STEPS, Intent
from prince.sim.rules import Assists, KeptDrop, Rules
from prince.sim.snapshot import run_hash, same_run, snapshot
from prince.sim.world import Run
from prince.tuning import differences, retuned, ticks

HASH_EVERY_TICKS = ticks(5)
SNAPSHOT_EVERY_TICKS = ticks(60)
INTENT = struct.Struct("<bbBBhb")
NO_AIM = -1
CHECK_BYTES = 2
CHECKED = struct.Struct("<4d4q")


class Change(Struct, frozen=True, omit_defaults=True):
    """New rules, in force from the step that starts at ``tick``. Only what differs is kept."""

    tick: Count
    tuning: dict[str, Finite] = {}
    levels: dict[str, Level] = {}
    houses: dict[str, House] | None = None
    storms: dict[str, Storm] | None = None
    kept_drop: KeptDrop | None = None
    assists: Assists | None = None
    people: dict[str, Person] | None = None
    kinds: dict[str, Kind] | None = None
    modes: dict[str, Mode] | None = None
    relics: dict[str, Relic] | None = None

    @classmethod
    def between(cls, tick: int, old: Rules, new: Rules) -> "Change":
        """What turns one set of rules into another."""
        levels = {name: lvl for name, lvl in new.levels.items() if lvl != old.levels.get(name)}
        whole = {key: part for key in _WHOLE if (part := getattr(new, key)) != getattr(old, key)}
        return cls(tick, differences(old.tuning, new.tuning), levels, **whole)

    def applied_to(self, rules: Rules) -> Rules:
        """The rules after this change."""
        changed = structs.replace(
            rules,
            tuning=retuned(rules.tuning, self.tuning),
            levels=rules.levels | self.levels,
            **{name: part for name in _WHOLE if (part := getattr(self, name)) is not None},
        )
        if not self.levels:  # a dragged slider makes new rules on every frame
            vars(changed)["terrain_cache"] = rules.terrain_cache
        return changed


_WHOLE = ("houses", "storms", "kept_drop", "assists", "people", "kinds", "modes", "relics")


class Recording(Struct):
    """A run from ``first_tick`` on. ``rules`` are those it began with.

    ``guessed`` has the paths in its snapshots whose values were never recorded, and check nothing.
    """

    rules: Rules
    first_tick: Count = 0
    intents: bytearray = bytearray()
    checks: bytearray = bytearray()
    changes: list[Change] = []
    hashes: dict[Count, str] = {}
    snapshots: dict[Count, bytes] = {}
    guessed: list[str] = []

    @property
    def last_tick(self) -> int:
        """The tick that the last recorded step arrived at."""
        return self.first_tick + len(self.intents) // INTENT.size

    def intent_at(self, tick: int) -> Intent:
        """The intent of the step that starts at this tick."""
        at = (tick - self.first_tick) * INTENT.size
        move, climb, held, pressed, aim, page = INTENT.unpack_from(self.intents, at)
        return Intent(move, climb, held, pressed, None if aim == NO_AIM else aim, page)

    def set_intent(self, tick: int, intent: Intent) -> None:
        """Write the intent of the step that starts at this tick."""
        at = (tick - self.first_tick) * INTENT.size
        aim = NO_AIM if intent.aim is None else intent.aim % AIM_STEPS
        page = intent.page if 0 < intent.page < 128 else 0
        packed = INTENT.pack(intent.move, intent.climb, intent.held, intent.pressed, aim, page)
        self.intents[at : at + INTENT.size] = packed

    def changes_by_tick(self) -> dict[int, list[Change]]:
        """The live edits, under the tick at which each takes effect."""
        found: dict[int, list[Change]] = {}
        for change in self.changes:
            found.setdefault(change.tick, []).append(change)
        return found

    def rules_at(self, tick: int) -> Rules:
        """The rules that brought the run to this tick."""
        total: dict[str, Any] = {"tuning": {}, "levels": {}}
        for change in takewhile(lambda change: change.tick < tick, self.changes):
            total["tuning"] |= change.tuning
            total["levels"] |= change.levels
            total |= {name: part for name in _WHOLE if (part := getattr(change, name)) is not None}
        change = Change(0, **total)
        return self.rules if change == Change(0) else change.applied_to(self.rules)

    def snapshot_before(self, tick: int) -> int:
        """The tick of the last snapshot that is no later than this one."""
        taken = sorted(self.snapshots)
        return taken[max(bisect_right(taken, tick) - 1, 0)]

    def note(self, run: Run) -> None:
        """Add the checks for the step that has just run."""
        self.checks += _checksum(run)
        if run.tick % HASH_EVERY_TICKS == 0:
            self.hashes[run.tick] = run_hash(run)
        if run.tick % SNAPSHOT_EVERY_TICKS == 0:
            self.snapshots[run.tick] = snapshot(run)

    def agrees_with(self, run: Run) -> bool:
        """Whether a run that has just stepped matches the recorded checks."""
        at = (run.tick - 1 - self.first_tick) * CHECK_BYTES
        digest, taken = self.hashes.get(run.tick), self.snapshots.get(run.tick)
        return (
            self.checks[at : at + CHECK_BYTES] == _checksum(run)
            and (digest is None or digest == run_hash(run))
            and (taken is None or same_run(taken, run, self.guessed))
        )

    def since(self, tick: int) -> "Recording":
        """The part from one of its snapshots on."""
        skipped = tick - self.first_tick
        return Recording(
            self.rules_at(tick),
            tick,
            self.intents[skipped * INTENT.size :],
            self.checks[skipped * CHECK_BYTES :],
            [change for change in self.changes if change.tick >= tick],
            {at: digest for at, digest in self.hashes.items() if at >= tick},
            {at: data for at, data in self.snapshots.items() if at >= tick},
            self.guessed,
        )

    def through_crash(self) -> "Recording":
        """The recording with any unfinished step, so that playing it repeats the crash."""
        unchecked = (self.last_tick - self.first_tick) * CHECK_BYTES - len(self.checks)
        return structs.replace(self, checks=self.checks + bytes(unchecked))

    def cut(self, tick: int) -> None:
        """Forget everything after a tick."""
        del self.intents[(tick - self.first_tick) * INTENT.size :]
        del self.checks[(tick - self.first_tick) * CHECK_BYTES :]
        self.changes = [change for change in self.changes if change.tick < tick]
        self.hashes = {at: digest for at, digest in self.hashes.items() if at <= tick}
        self.snapshots = {at: data for at, data in self.snapshots.items() if at <= tick}


def _checksum(run: Run) -> bytes:
    prince = run.world.prince
    place = prince.x, prince.y, prince.vx, prince.pitch_deg
    doing = prince.facing, prince.ticks, prince.torch_up, len(prince.pages) + prince.grenade_ticks
    return zlib.crc32(CHECKED.pack(*place, *doing)).to_bytes(4, "little")[:CHECK_BYTES]
