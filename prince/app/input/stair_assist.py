"""Lets up or down, held with a direction, take stairs that start behind the prince.

The rules follow a direction wherever it leads, which is past the foot of a flight that climbs the
other way. So the direction is withheld, and up or down alone turns the prince onto the flight.
Under a flight, up alone walks him to its foot, and so climbs a whole zigzag.
Only the intent changes, and a replay holds the changed one.
"""

from typing import Final

from msgspec import structs

from prince.sim.ground.terrain import JOIN_M, Terrain
from prince.sim.intent import TORCH, USE, Intent
from prince.sim.rules import Rules
from prince.sim.trig import sign
from prince.sim.world import Prince, World

UNDER_M: Final = 0.3  # past a flight's end, he still seems to be under it


class StairAssist:
    """Holds back a direction until the player changes it, or the stairs go that way too."""

    def __init__(self) -> None:
        self._turned_by: tuple[int, int] | None = None  # the move and the climb

    def steer(self, intent: Intent, world: World, rules: Rules) -> Intent:
        """What to send for this intent. With the torch up, or in the arena, up and down aim."""
        prince, terrain = world.prince, rules.terrain(world)
        asked = intent.move, intent.climb
        if (
            not intent.climb
            or intent.held & (TORCH | USE)
            or rules.mode_of(world).waves
            or not prince.grounded
        ):
            self._turned_by = None
            return intent
        way = terrain.stairs_way(prince.floor, prince.x, intent.climb, rules.tuning.prince.stairs_m)
        behind = bool(way) and way == -intent.move and not terrain.floors[prince.floor].stairs
        turned = behind or (self._turned_by == asked and way != intent.move)
        self._turned_by = asked if turned else None
        move = 0 if turned else intent.move
        if intent.climb > 0 and not (move or way):
            move = _way_to_flight_overhead(terrain, prince)
        return intent if move == intent.move else structs.replace(intent, move=move)


def _way_to_flight_overhead(terrain: Terrain, prince: Prince) -> int:
    """Which way lies the foot of a flight that he is under, if it stands on his floor."""
    own = terrain.floors[prince.floor]
    for flight in () if own.stairs else terrain.floors:
        if flight.stairs and flight.xs[0] - UNDER_M <= prince.x <= flight.xs[-1] + UNDER_M:
            y, x = min(zip(flight.ys, flight.xs, strict=True))
            if own.xs[0] <= x <= own.xs[-1] and abs(own.height(x) - y) <= JOIN_M:
                return sign(x - prince.x)
    return 0
