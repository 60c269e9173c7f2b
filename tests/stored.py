"""Saves and replays as plain data, for tests that alter them."""

import zlib
from pathlib import Path

from msgspec import msgpack

SAMPLES = Path(__file__).parent / "store" / "samples"
RELEASED = SAMPLES / "d7e57b9"
FAULTS = Path(__file__).parent / "store" / "faults"


def verifies(playback):
    for _ in playback.verifying():
        pass
    return playback.strayed_at is None


def opened(path):
    """A file's heading, and its data with any snapshots decoded."""
    heading, _, body = path.read_bytes().partition(b"\n")
    data = msgpack.decode(zlib.decompress(body))
    if "snapshots" in data:
        data["snapshots"] = {at: msgpack.decode(run) for at, run in data["snapshots"].items()}
    return heading, data


def rewrite(path, heading, data):
    if isinstance(data.get("snapshots"), dict):
        snapshots = {at: msgpack.encode(run) for at, run in data["snapshots"].items()}
        data = data | {"snapshots": snapshots}
    path.write_bytes(heading + b"\n" + zlib.compress(msgpack.encode(data), 1))
    return path


def altered(source, target, change):
    """A copy of a file, after ``change`` has been given its data."""
    heading, data = opened(source)
    change(data)
    return rewrite(target, heading, data)
