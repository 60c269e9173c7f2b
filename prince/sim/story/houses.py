"""Inside a house: going in and out, reading keepsakes by torchlight, and the hunters outside."""

from prince.content.levels.level import Entrance, Spot
from prince.sim import torch
from prince.sim.context import Moment
from prince.sim.events import Doorway, Examine
from prince.sim.ground.walking import place, travel
from prince.sim.rules import Rules
from prince.sim.states import face_prince
from prince.sim.trig import sign
from prince.sim.world import Figure, Keepsake, Note, World
from prince.tuning import Tuning

KEEPSAKE_HEIGHT_M = 1.0
UNDER_TORCH_M = 1.8
"""Nearer than this, the raised torch lights a keepsake that the cone would pass over."""


def pocket_m(tuning: Tuning) -> float:
    """How far from a door the torch can reach, in the hand of someone using it."""
    return tuning.prince.door_reach_m + tuning.torch.ahead_m + tuning.torch.reach_m


def in_reach(world: World, rules: Rules) -> Keepsake | Entrance | None:
    """The nearest of the way out and the keepsakes that light has shown him."""
    level, prince, tuning = rules.levels[world.level], world.prince, rules.tuning.prince
    entrance = level.entrance(prince.inside)
    if entrance is None:
        return None
    things: list[tuple[Spot, float, Keepsake | Entrance]] = [
        (level.shelves[keepsake.shelf], tuning.keepsake_reach_m, keepsake)
        for keepsake in world.keepsakes
        if keepsake.seen
    ]
    near = [
        (abs(spot.x - prince.x), thing)
        for spot, reach_m, thing in (*things, (entrance, tuning.keepsake_reach_m, entrance))
        if spot.floor == prince.floor and abs(spot.x - prince.x) <= reach_m
    ]
    return min(near, key=lambda found: found[0])[1] if near else None


def go_in(now: Moment, entrance: Entrance) -> None:
    """Step through a door."""
    now.prince.inside = entrance.house
    place(now, now.prince, entrance.floor, entrance.x)
    now.tell(Doorway(entrance.house, inward=True))


def go_out(now: Moment, entrance: Entrance) -> None:
    """Step back onto the road."""
    door = now.level.door(entrance.house)
    now.prince.inside, now.prince.vx = None, 0.0
    place(now, now.prince, door.floor, door.x)
    now.tell(Doorway(entrance.house, inward=False))


def update(now: Moment) -> None:
    """Note which keepsakes the raised torch has been on."""
    prince = now.prince
    for keepsake in now.world.keepsakes if prince.torch_up else ():
        shelf = now.level.shelves[keepsake.shelf]
        if keepsake.seen or shelf.house != prince.inside:
            continue
        y = now.terrain.height(shelf.floor, shelf.x) + KEEPSAKE_HEIGHT_M
        beside = shelf.floor == prince.floor and abs(shelf.x - prince.x) <= UNDER_TORCH_M
        keepsake.seen = beside or torch.lights(now, shelf.x, y)


def examine(now: Moment, keepsake: Keepsake) -> None:
    """Read a keepsake, and keep it with his pages."""
    found_in = now.level.shelves[keepsake.shelf].house
    note = Note(found_in, keepsake.house, now.world.texts.get(keepsake.house, ""), keepsake.sort)
    now.prince.vx = 0.0
    if note not in now.run.account.notes:
        now.run.account.notes.append(note)
    now.tell(Examine(note))


def draw_back(now: Moment, hunter: Figure, step_m: float) -> None:
    """While he is inside, a hunter waits at the edge of the door's pocket, on its own side."""
    door = now.level.door(now.prince.inside or "")
    side = sign(hunter.x - door.x) or -hunter.facing
    if travel(now, hunter, door.floor, door.x + side * pocket_m(now.tuning), step_m):
        face_prince(now, hunter)
