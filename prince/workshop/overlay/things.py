"""Draws a level's things as the rules see them: names, states, fires' reach, rooms and marks."""

from collections.abc import Iterator
from typing import NamedTuple

from prince.content.levels.level import Spot
from prince.render.canvas import Point
from prince.sim import lights, torch
from prince.sim.context import TickContext
from prince.workshop.overlay import inks
from prince.workshop.overlay.pen import Pen, arc
from prince.workshop.overlay.reach import horizon

FIRE_MARGIN_PX = 900
BELOW_M = 0.75  # a tag under the floor stays clear of those of figures


class ThingCaption(NamedTuple):
    """A thing's place, name and state, and its progress from 0 to 1 if it has any."""

    at: Point
    kind: str
    name: str
    state: str = ""
    share: float | None = None


def draw_things(pen: Pen, ctx: TickContext) -> None:
    """Every thing with its caption, and what joins one to another."""
    level, world, cart_tuning = ctx.level, ctx.world, ctx.tuning.cart
    for cart in world.carts:
        if not cart.lost:
            half_m, top_y = cart_tuning.width_m / 2, cart.y + cart_tuning.height_m
            pen.frame((cart.x - half_m, cart.y), (cart.x + half_m, top_y), inks.WALL, 0.12)
    for plate in level.plates:
        y, half_m = level.height(plate), plate.width_m / 2
        pen.frame((plate.x - half_m, y - 0.1), (plate.x + half_m, y + 0.1), inks.THING, 0.3)
    for hung, weight in zip(level.weights, world.weights, strict=False):
        ends = [(hung.x + side * hung.width_m / 2, weight.y) for side in (-1, 1)]
        pen.line(ends, inks.HARM if weight.falling else inks.THING)
    for knot, rope in zip(level.ropes, world.ropes, strict=False):
        if not rope.burnt and pen.sees((knot.x, knot.y), FIRE_MARGIN_PX):
            pen.line(arc((knot.x, knot.y), ctx.tuning.rope.fire_m), inks.THING, 2, dashed=True)
    for caption in captions_of(ctx):
        pen.spot(caption.at, inks.THING)
        lines = filter(None, (f"{caption.kind} {caption.name}".strip(), caption.state))
        pen.tag((caption.at[0], caption.at[1] - BELOW_M), inks.THING, *lines, share=caption.share)


def draw_fires(pen: Pen, ctx: TickContext) -> None:
    """What each fire lights, dashed if it is unlit, and a line from each hunter that it draws."""
    level, world, tuning = ctx.level, ctx.world, ctx.tuning.fire
    for spot, brazier in zip(level.braziers, world.braziers, strict=False):
        at = spot.x, level.height(spot) + tuning.height_m
        if not (brazier.lit or brazier.smashed) and pen.sees(at, FIRE_MARGIN_PX):
            walls = torch.blockers(world, ctx.rules, spot.x)
            pen.line(horizon(at, tuning.brazier_m, walls), inks.LIGHT, 2, dashed=True)
    for fire in lights.fires(world, ctx.rules):
        if pen.sees(at := (fire.x, fire.y), FIRE_MARGIN_PX):
            pen.line(horizon(at, fire.reach_m, fire.walls), inks.LIGHT)
            pen.spot(at, inks.LIGHT)
        for figure in world.figures:
            if figure.fire == fire.source:
                middle = figure.x, torch.middle_y(figure.y, figure.lane, ctx.tuning)
                pen.line([middle, at], inks.HARM, 2, dashed=True)


def draw_rooms(pen: Pen, ctx: TickContext) -> None:
    """Each room's bounds and entrance, and the marks that its ways name."""
    level = ctx.level
    for room in level.rooms:
        pen.frame((room.left, room.bottom), (room.right, room.top), inks.ROOM)
        x, y = room.entrance.x, level.height(room.entrance)
        pen.spot((x, y), inks.ROOM, 10, 3)
        here = " (latest)" * (room.name == ctx.world.room)
        pen.tag((x, y + 3.0), inks.ROOM, f"entrance of {room.name}{here}")
    for mark in level.marks:
        pen.spot((mark.x, level.height(mark)), inks.ROOM, 7, 4, solid=False)
        pen.tag((mark.x, level.height(mark) - 0.4), inks.ROOM, mark.name)


def captions_of(ctx: TickContext) -> Iterator[ThingCaption]:
    """A caption for each of the level's things."""
    level, world, plates = ctx.level, ctx.world, ctx.tuning.plate

    def foot(spot: Spot) -> Point:
        return spot.x, level.height(spot)

    for spot, brazier in zip(level.braziers, world.braziers, strict=False):
        state = "smashed" if brazier.smashed else "lit" if brazier.lit else "cold"
        yield ThingCaption(foot(spot), "brazier", spot.name, state)
    for spot, cart in zip(level.carts, world.carts, strict=False):
        state = "lost" if cart.lost else "falling" if cart.falling else f"x {cart.x:.2f}"
        yield ThingCaption((cart.x, cart.y), "cart", spot.name, state)
    for knot, rope in zip(level.ropes, world.ropes, strict=False):
        state = "burnt" if rope.burnt else f"holds {knot.lets_fall}" + ", wet" * knot.wet
        yield ThingCaption((knot.x, knot.y), "rope", knot.name, state, rope.heat)
    for span, bridge in zip(level.bridges, world.bridges, strict=False):
        state = {0.0: "up", 1.0: "down"}.get(bridge.lowered, "falling")
        yield ThingCaption(foot(span), "bridge", span.name, state, bridge.lowered)
    for hung, weight in zip(level.weights, world.weights, strict=False):
        state = "falling" if weight.falling else "hanging" if weight.floor is None else "down"
        yield ThingCaption((hung.x, weight.y), "weight", hung.name, f"{hung.weight}, {state}")
    for pad, plate in zip(level.plates, world.plates, strict=False):
        state = f"{plate.load} of {pad.needs}, opens {pad.opens}"
        yield ThingCaption(foot(pad), "plate", pad.name, state, plate.load / pad.needs)
    for bars, portcullis in zip(level.portcullises, world.portcullises, strict=False):
        state = {0.0: "shut", 1.0: "open"}.get(portcullis.lift, "part open")
        yield ThingCaption(foot(bars), "portcullis", bars.name, state, portcullis.lift)
    for span, planks in zip(level.planks, world.planks, strict=False):
        state = "broken" if planks.broken else f"{planks.load} of {plates.breaks}"
        yield ThingCaption(foot(span), "planks", span.name, state, planks.load / plates.breaks)
    for bars, door in zip(level.barred_doors, world.barred_doors, strict=False):
        yield ThingCaption(foot(bars), "barred door", bars.name, "broken" * door.broken)
    for curio in level.curios:
        yield ThingCaption(foot(curio), "curio", curio.name)
    for kind, place in (
        ("muster", level.muster),
        ("beacon", level.beacon),
        ("trough", level.trough),
    ):
        if place:
            yield ThingCaption(foot(place), kind, "")
