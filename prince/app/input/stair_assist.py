"""Lets up or down, held with a direction, take stairs that start behind the prince.

The rules follow a direction wherever it leads, which is past the foot of a flight that climbs the
other way. So the direction is withheld, and up or down alone turns the prince onto the flight.
Only the intent changes, and a replay holds the changed one.
"""

from msgspec import structs

from prince.sim.intent import TORCH, USE, Intent
from prince.sim.rules import Rules
from prince.sim.world import World


class StairAssist:
    """Holds back a direction until the player changes it, or the stairs go that way too."""

    def __init__(self) -> None:
        self._turned_by: tuple[int, int] | None = None  # the move and the climb

    def steer(self, intent: Intent, world: World, rules: Rules) -> Intent:
        """What to send for this intent. With the torch up, or in the arena, up and down aim."""
        prince, terrain = world.prince, rules.terrain(world)
        asked = intent.move, intent.climb
        if (
            not all(asked)
            or intent.held & (TORCH | USE)
            or rules.mode_of(world).waves
            or not prince.grounded
        ):
            self._turned_by = None
            return intent
        way = terrain.stairs_way(prince.floor, prince.x, intent.climb, rules.tuning.prince.stairs_m)
        behind = way == -intent.move and not terrain.floors[prince.floor].stairs
        turned = behind or (self._turned_by == asked and way != intent.move)
        self._turned_by = asked if turned else None
        return structs.replace(intent, move=0) if turned else intent
