"""The undercroft: seven rooms painted on the level's own geometry, and the gate that ends them.

The game multiplies all of it by darkness, so the walls are painted as the torch will show them.
"""

from functools import partial

from tools.baker.recipe import Recipe
from tools.baker.undercroft import painting, rooms, winding
from tools.baker.undercroft.painting import Room

ROOMS = {
    "shaft": Room(0, 10, 4, -9.9, rooms.shaft),
    "cistern": Room(10, 37, -3.7, -10.7, rooms.cistern),
    "long_flight": Room(37, 52, -5, -15.9, rooms.long_flight),
    "corridor": Room(52, 88, -11.4, -15.9, rooms.corridor),
    "ossuary": Room(88, 114, -9.4, -16.7, rooms.ossuary),
    "chamber": Room(114, 140, -4.2, -15.9, rooms.chamber),
    "windlass_room": Room(140, 160, -4.2, -9.9, rooms.windlass_room),
}

RECIPES = (
    *(Recipe(f"undercroft/{name}", partial(painting.paint, room)) for name, room in ROOMS.items()),
    Recipe("undercroft/bedrock", painting.bedrock),
    Recipe("undercroft/windlass", winding.windlass),
    Recipe("undercroft/windlass_crank", winding.crank),
    Recipe("undercroft/windlass_pawl", winding.pawl),
    Recipe("undercroft/last_gate", winding.last_gate),
    Recipe("undercroft/daybreak", winding.daybreak),
)
