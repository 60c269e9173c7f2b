"""The story's rooms, read straight from the maps so that tests can be listed without loading."""

import json

from prince.content.mods.assets import shipped_root
from prince.sim.step import new_run


def _rooms():
    for path in sorted((shipped_root() / "levels").glob("*.tmj")):
        tiled = json.loads(path.read_bytes())
        if any(held["name"] == "waves" for held in tiled.get("properties", ())):
            continue
        for layer in tiled["layers"]:
            for one in layer.get("objects", ()):
                if one.get("type") == "room":
                    puzzle = any(held["name"] == "quick" for held in one.get("properties", ()))
                    yield (path.stem, one["name"]), puzzle


ROOMS = dict(_rooms())
PUZZLES = [room for room, puzzle in ROOMS.items() if puzzle]


def run_in(rules, level, room, seed=0):
    """A run from a room's entrance, which finishes at its far side."""
    run = new_run(rules, level, seed, room=room)
    run.only_room = room
    return run
