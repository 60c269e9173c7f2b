"""A run as bytes. Checkpoints, hashes and restores are all this one generic encoding."""

from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

from msgspec import Struct, msgpack

from prince.sim.paths import owners
from prince.sim.world import Run

S = TypeVar("S", bound=Struct)


def snapshot(run: Run) -> bytes:
    """Everything needed to carry on from this tick."""
    return msgpack.encode(run)


def restore(data: bytes) -> Run:
    """The run that a snapshot was taken of."""
    return msgpack.decode(data, type=Run)


def copy_of(state: S) -> S:
    """A deep copy that shares nothing."""
    return msgpack.decode(msgpack.encode(state), type=type(state))


def same_run(taken: bytes, run: Run, ignored: Iterable[str] = ()) -> bool:
    """Whether a snapshot is of this run, but for the values at some paths."""
    both = [msgpack.decode(taken), msgpack.decode(snapshot(run))]
    for path in ignored:
        for table, key in owners(both, f"*.{path}"):
            table.pop(key, None)
    return bool(both[0] == both[1])


def run_hash(run: Run) -> str:
    """A hash of the run. The copy turns an int in a float field into a float, as a restore does."""
    return sha256(snapshot(copy_of(run))).hexdigest()[:16]
