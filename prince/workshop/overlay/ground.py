"""The level as the rules see it: floors, walls and rooms, and what can be used from where."""

from prince.content.levels.level import Area, Lip, Spot
from prince.render.canvas import Colour, Point
from prince.sim import ledges
from prince.sim.context import TickContext
from prince.sim.story import checkpoint, houses
from prince.sim.things import gate, use
from prince.sim.world import ON_A_LIP, DrainedState, PageState, Role
from prince.workshop.overlay import inks
from prince.workshop.overlay.pen import Pen

USE_ROW_M = -0.14
POCKET_ROW_M = -0.36
PACING_ROW_M = 0.16
CAP_M = 0.07


def draw_road(pen: Pen, ctx: TickContext) -> None:
    """Doors, their pockets, pacing ranges and pages: outdoor things, wherever the prince is."""
    level, tuning = ctx.level, ctx.tuning
    at_door = use.door_in_reach(ctx.world, ctx.rules)
    for door in level.doors:
        if door.house != ctx.prince.inside:
            _span(pen, ctx, door, tuning.prince.door_reach_m, f"{door.house} door", door is at_door)
        pocket_m = houses.pocket_m(tuning)
        ends = door.x - pocket_m, door.x + pocket_m
        _bracket(pen, ctx, door.floor, *ends, POCKET_ROW_M, inks.ROOM)
        for x in ends:
            y = ctx.terrain.height(door.floor, x)
            pen.line([(x, y + POCKET_ROW_M), (x, y + 2.2)], inks.ROOM, 2, dashed=True)
    for figure in ctx.world.figures:
        pacing = figure.role is Role.PACER and figure.state is DrainedState.WANDER
        if pacing and figure.slot is not None:
            slot = level.slots[figure.slot]
            left_x, right_x = slot.x - slot.pace_left_m, slot.x + slot.pace_right_m
            _bracket(pen, ctx, slot.floor, left_x, right_x, PACING_ROW_M, inks.IDLE)
    at_page = use.page_in_reach(ctx.world, ctx.rules)
    for page in ctx.world.pages:
        if page.place is PageState.FALLEN:
            words = f"{page.house}'s page" + ("" if page.seen else ", unseen")
            spot = Spot("", page.floor, page.x)
            _span(pen, ctx, spot, tuning.prince.page_reach_m, words, page is at_page)
    for mark in level.checkpoints:
        _span(pen, ctx, mark, checkpoint.MARK_M, "checkpoint")
    if level.exit:
        _span(pen, ctx, level.exit, gate.EXIT_M, "exit")
    if level.windlass:
        _span(pen, ctx, level.windlass, tuning.windlass.reach_m, "windlass")


def draw_built(pen: Pen, ctx: TickContext) -> None:
    """Rooms, pits, shelters, floors with their joins and ends, walls, and what a house holds."""
    level, terrain = ctx.level, ctx.terrain
    for cell in level.cells:
        _area(pen, cell, inks.ROOM, cell.name + (" (he is here)" * (cell.name == ctx.prince.cell)))
    for pit in level.pits:
        _area(pen, pit, inks.HARM, "pit", fill=0.18)
    for shelter in level.shelters:
        _area(pen, shelter, inks.ROOM, "shelter", fill=0.12)
    for index, floor in enumerate(level.floors):
        width_px = 4 if index == ctx.prince.floor else 2
        pen.line(zip(floor.xs, floor.ys, strict=True), inks.FLOOR, width_px)
    for wall in ctx.terrain.walls:
        ends = (wall.x0, wall.y0), (wall.x1, wall.y1)
        pen.line(ends, inks.WALL, dashed=wall.material == "glass")
    for (index, x), *_ in terrain.joins:
        pen.spot((x, terrain.height(index, x)), inks.FLOOR, 8, 4)
    for index, x, _ in terrain.edges():
        pen.spot((x, terrain.height(index, x)), inks.HARM, 8, 4, solid=False)
    for index, lip in enumerate(level.lips):
        _lip(pen, ctx, lip, held=index == ctx.prince.lip and ctx.prince.act in ON_A_LIP)
    _draw_inside(pen, ctx)


def _lip(pen: Pen, ctx: TickContext, lip: Lip, *, held: bool) -> None:
    """A lip, and the box that the prince's feet must be in to catch it."""
    y, tuning = ctx.level.height(lip), ctx.tuning.ledge
    left_x, right_x = sorted((lip.x, lip.x - lip.way * tuning.ahead_m))
    pen.frame((left_x, y - tuning.reach_m), (right_x, y - ledges.LOWEST_M), inks.USE, 0.12)
    pen.spot((lip.x, y), inks.USE, solid=held)
    pen.tag((lip.x + lip.way * 0.4, y - 0.1), inks.USE, "lip")


def _draw_inside(pen: Pen, ctx: TickContext) -> None:
    entrance = ctx.level.entrance(ctx.prince.inside)
    if entrance is None:
        return
    reach_m, nearest = ctx.tuning.prince.keepsake_reach_m, houses.in_reach(ctx.world, ctx.rules)
    _span(pen, ctx, entrance, reach_m, "way out", nearest is entrance)
    for keepsake in ctx.world.keepsakes:
        shelf = ctx.level.shelves[keepsake.shelf]
        if shelf.house == entrance.house:
            words = keepsake.sort.replace("_", " ") + ("" if keepsake.seen else ", unseen")
            _span(pen, ctx, shelf, reach_m, words, nearest is keepsake)
            y = ctx.terrain.height(shelf.floor, shelf.x) + houses.KEEPSAKE_HEIGHT_M
            pen.spot((shelf.x, y), inks.LIGHT, solid=keepsake.seen)


def _area(pen: Pen, area: Area, colour: Colour, words: str, fill: float = 0.0) -> None:
    pen.frame((area.left, area.bottom), (area.right, area.top), colour, fill)
    pen.tag(((area.left + area.right) / 2, area.top - 0.3), colour, words)


def _span(
    pen: Pen, ctx: TickContext, spot: Spot, reach_m: float, words: str, within: bool = False
) -> None:
    ends = spot.x - reach_m, spot.x + reach_m
    _bracket(pen, ctx, spot.floor, *ends, USE_ROW_M, inks.USE, 7 if within else 3)
    y = ctx.terrain.height(spot.floor, spot.x) + POCKET_ROW_M - 0.06
    pen.tag((spot.x, y), inks.USE, words)


def _bracket(
    pen: Pen,
    ctx: TickContext,
    floor: int,
    left_x: float,
    right_x: float,
    row_m: float,
    colour: Colour,
    width_px: float = 3,
) -> None:
    """A stretch of a floor, drawn a little above or below it, with a cap at each end."""
    xs = [left_x, *(x for x in ctx.level.floors[floor].xs if left_x < x < right_x), right_x]
    points: list[Point] = [(x, ctx.terrain.height(floor, x) + row_m) for x in xs]
    pen.line(points, colour, width_px)
    for x, y in (points[0], points[-1]):
        pen.line([(x, y - CAP_M), (x, y + CAP_M)], colour)
