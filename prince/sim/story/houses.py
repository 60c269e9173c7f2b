"""Inside a house: going in and out, reading keepsakes by torchlight, and the hunters outside."""

from prince.content.levels.level import Entrance, Spot
from prince.sim import torch
from prince.sim.context import TickContext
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
    """The nearest of the way out and the keepsakes that light has shown the prince."""
    level, prince, tuning = rules.levels[world.level], world.prince, rules.tuning.prince
    entrance = level.entrance(prince.inside)
    if entrance is None:
        return None
    things: list[tuple[Spot, Keepsake | Entrance]] = [
        (level.shelves[keepsake.shelf], keepsake) for keepsake in world.keepsakes if keepsake.seen
    ]
    near = [
        (abs(spot.x - prince.x), thing)
        for spot, thing in (*things, (entrance, entrance))
        if spot.floor == prince.floor and abs(spot.x - prince.x) <= tuning.keepsake_reach_m
    ]
    return min(near, key=lambda found: found[0])[1] if near else None


def go_in(ctx: TickContext, entrance: Entrance) -> None:
    """Step through a door."""
    ctx.prince.inside = entrance.house
    place(ctx, ctx.prince, entrance.floor, entrance.x)
    ctx.emit(Doorway(entrance.house, inward=True))


def go_out(ctx: TickContext, entrance: Entrance) -> None:
    """Step back onto the road."""
    door = ctx.level.door(entrance.house)
    ctx.prince.inside, ctx.prince.vx = None, 0.0
    place(ctx, ctx.prince, door.floor, door.x)
    ctx.emit(Doorway(entrance.house, inward=False))


def update(ctx: TickContext) -> None:
    """Note which keepsakes the raised torch has been on."""
    prince = ctx.prince
    for keepsake in ctx.world.keepsakes if prince.torch_up else ():
        shelf = ctx.level.shelves[keepsake.shelf]
        if keepsake.seen or shelf.house != prince.inside:
            continue
        y = ctx.terrain.height(shelf.floor, shelf.x) + KEEPSAKE_HEIGHT_M
        beside = shelf.floor == prince.floor and abs(shelf.x - prince.x) <= UNDER_TORCH_M
        keepsake.seen = beside or torch.lights(ctx, shelf.x, y)


def examine(ctx: TickContext, keepsake: Keepsake) -> None:
    """Read a keepsake, and keep it with the prince's pages."""
    found_in = ctx.level.shelves[keepsake.shelf].house
    note = Note(found_in, keepsake.house, ctx.world.texts.get(keepsake.house, ""), keepsake.sort)
    ctx.prince.vx = 0.0
    if note not in ctx.run.account.notes:
        ctx.run.account.notes.append(note)
    ctx.emit(Examine(note))


def draw_back(ctx: TickContext, hunter: Figure, step_m: float) -> None:
    """While the prince is indoors, a hunter waits ``pocket_m`` from the door, on its own side."""
    door = ctx.level.door(ctx.prince.inside or "")
    side = sign(hunter.x - door.x) or -hunter.facing
    if travel(ctx, hunter, door.floor, door.x + side * pocket_m(ctx.tuning), step_m):
        face_prince(ctx, hunter)
