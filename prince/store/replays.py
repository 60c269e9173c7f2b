"""A recording as a file: its limits, its migration, and its checks."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Final

from msgspec import Raw, msgpack, structs

from prince.sim.intent import AIM_STEPS
from prince.sim.replay.recording import CHECK_BYTES, INTENT, Change, Recording
from prince.sim.snapshot import snapshot
from prince.sim.world import Run
from prince.store import checks
from prince.store.binary_file import decode, decoding, pack, unpack
from prince.store.disk import DamagedError, write_stored
from prince.store.edits import TUNING_CHANGES, Edit, Places, guessed, migrate
from prince.tuning import ticks

SUFFIX: Final = ".replay"
MB: Final = 1 << 20
MOST_BYTES: Final = 128 * MB
MOST_HOURS: Final = 24
MOST_CHANGES: Final = 100_000
MOST_SNAPSHOTS: Final = 1_500
MOST_SNAPSHOT_BYTES: Final = 4 * MB
MOST_PART_BYTES: Final = 16 * MB
"""For each part but the ticks and the snapshots, which are bytes and so cost little to decode."""

PLACES: Final[Places] = {
    "replay": [""],
    "change": ["changes.*"],
    "rules": ["rules"],
    "tuning": ["rules.tuning"],
    TUNING_CHANGES: ["changes.*.tuning"],
    "level": ["rules.levels.*", "changes.*.levels.*"],
    "house": ["rules.houses.*", "changes.*.houses.*"],
    "storm": ["rules.storms.*", "changes.*.storms.*"],
}
SNAPSHOT_PLACES: Final[Places] = {"run": [""], "world": ["world", "checkpoint"]}


def write_replay(path: Path, recording: Recording) -> None:
    """Store a recording. Of one that is past a limit, as much of the end as fits is stored."""
    while len(recording.snapshots) > 2 and _is_too_big(recording):
        taken = sorted(recording.snapshots)
        recording = recording.since(taken[max(len(taken) // 10, 1)])
    write_stored(path, pack("replay", recording))


def read_replay(path: Path) -> Recording:
    """A recording that is known to be playable."""
    file = unpack(path, "replay", MOST_BYTES)
    with decoding(path):
        for excess in _excesses(file.parts):
            raise DamagedError.of(path, f"holds more than the limit of {excess}")
        plain = file.plain()
        migrate(plain, file.edits, PLACES)
        recording = decode(plain, Recording)
    if (
        file.edits
    ):  # a hash covers the names of the fields, so only the snapshots can still be checked
        recording.hashes = {}
        recording.guessed += guessed(file.edits, SNAPSHOT_PLACES)
    checks.refuse_any(path, "", _tick_faults(recording))
    _check_in_order(path, recording, file.edits)
    return recording


def _is_too_big(recording: Recording) -> bool:
    body = msgpack.encode(recording)
    return len(body) > MOST_BYTES or any(_excesses(msgpack.decode(body, type=dict[str, Raw])))


def _excesses(parts: Mapping[str, Raw]) -> Iterator[str]:
    """Each limit that is exceeded, found without decoding more than the limits allow."""
    for name, part in parts.items():
        if name not in ("intents", "checks", "snapshots") and len(part) > MOST_PART_BYTES:
            yield f"{MOST_PART_BYTES // MB} MB of {name[:20]}"
    intents = msgpack.decode(parts["intents"], type=memoryview)
    if len(intents) > INTENT.size * ticks(MOST_HOURS * 3600):
        yield f"{MOST_HOURS} hours"
    msgpack.decode(parts["checks"], type=memoryview)
    if _length(parts["changes"]) > MOST_CHANGES:
        yield f"{MOST_CHANGES:,} live changes"
    if _length(parts["snapshots"]) > MOST_SNAPSHOTS:
        yield f"{MOST_SNAPSHOTS:,} snapshots"
    snapshots = msgpack.decode(parts["snapshots"], type=dict[int, memoryview])
    if max(map(len, snapshots.values()), default=0) > MOST_SNAPSHOT_BYTES:
        yield f"{MOST_SNAPSHOT_BYTES // MB} MB in one snapshot"


def _length(part: Raw) -> int:
    """How many items a msgpack array or map says that it has. A short one counts as none."""
    head = bytes(memoryview(part)[:5])
    count_bytes = {0xDC: 2, 0xDD: 4, 0xDE: 2, 0xDF: 4}.get(head[0], 0)
    return int.from_bytes(head[1 : 1 + count_bytes])


def _tick_faults(recording: Recording) -> Iterator[str]:
    intents, size = recording.intents, INTENT.size
    steps, spare = divmod(len(intents), size)
    if spare or len(recording.checks) != steps * CHECK_BYTES:
        yield "has lost some of its ticks"
    ways, aims = bytes([0, 1, 255]), bytes([*range(AIM_STEPS >> 8), 255])
    for column, allowed in ((0, ways), (1, ways), (5, aims), (6, bytes(range(128)))):
        if intents[column::size].translate(None, allowed):
            yield "holds a move, aim or page that no player can give"
    changed = [change.tick for change in recording.changes]
    span = range(recording.first_tick, recording.last_tick + 1)
    if changed != sorted(changed) or not all(tick in span for tick in changed):
        yield "has live changes that are out of order, or outside its ticks"
    if span[0] not in recording.snapshots or not all(tick in span for tick in recording.snapshots):
        yield "has no snapshot of its start, or one outside its ticks"


def _check_in_order(path: Path, recording: Recording, edits: list[Edit]) -> None:
    """One pass over the changes and snapshots, which migrates the snapshots as it meets them."""
    rules = recording.rules
    first = Change(0, levels=rules.levels, houses=rules.houses, storms=rules.storms)
    first = structs.replace(first, modes=rules.modes, relics=rules.relics)
    levels, houses = dict(rules.levels), rules.houses

    def faults(change: Change) -> Iterator[str]:
        nonlocal houses
        yield from checks.tuning_faults(change.tuning)
        yield from checks.storm_faults(change.storms or {})
        yield from checks.layer_faults(change.modes or {}, change.relics or {})
        for name, level in change.levels.items():
            yield from checks.level_faults(name, level)
        levels.update(change.levels)
        if change.houses is not None:
            needs = [(name, bool(house.pages)) for name, house in houses.items()]
            if any(checks.house_faults(needs, change.houses)):
                yield "it takes away a house or its pages"
            houses = change.houses
        for level in change.levels.values():
            yield from checks.door_faults(level, houses)

    checks.refuse_any(path, "its rules", faults(first))
    waiting = recording.changes[::-1]
    for tick in [*sorted(recording.snapshots), recording.last_tick + 1]:
        while waiting and waiting[-1].tick < tick:
            change = waiting.pop()
            checks.refuse_any(path, f"the live change at tick {change.tick}", faults(change))
        if tick in recording.snapshots:
            place = f"the snapshot at tick {tick}"
            with decoding(path, place):
                plain = msgpack.decode(recording.snapshots[tick])
                migrate(plain, edits, SNAPSHOT_PLACES)
                run = decode(plain, Run)
            if run.tick != tick or run.world.level not in levels:
                raise DamagedError.of(path, "it belongs to another run", place=place)
            checks.refuse_any(path, place, checks.run_faults(run, levels[run.world.level]))
            checks.refuse_any(path, place, checks.reading_faults(run, houses))
            recording.snapshots[tick] = snapshot(run)
