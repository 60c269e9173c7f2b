"""A run as bytes. Checkpoints, hashes and restores are all this one generic encoding."""

from hashlib import sha256
from typing import TypeVar

from msgspec import Struct, msgpack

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


def run_hash(run: Run) -> str:
    """A fingerprint. An int in a float field comes back as a float, so it takes one round trip."""
    return sha256(snapshot(copy_of(run))).hexdigest()[:16]
