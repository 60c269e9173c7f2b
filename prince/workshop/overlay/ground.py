"""The level as the rules see it: floors, walls and rooms, and what can be used from where."""

from prince.content.levels.level import Area, Spot
from prince.render.canvas import Colour, Point
from prince.sim.context import Moment
from prince.sim.story import checkpoint, houses
from prince.sim.things import gate, use
from prince.sim.world import Kind, Place, State
from prince.workshop.overlay import inks
from prince.workshop.overlay.pen import Pen

USE_ROW_M = -0.14
POCKET_ROW_M = -0.36
PACING_ROW_M = 0.16
CAP_M = 0.07


def draw_road(pen: Pen, now: Moment) -> None:
    """What belongs out of doors, wherever he is: doors, their pockets, pacing and pages."""
    level, tuning = now.level, now.tuning
    at_door = use.door_in_reach(now.world, now.rules)
    for door in level.doors:
        if door.house != now.prince.inside:
            _span(pen, now, door, tuning.prince.door_reach_m, f"{door.house} door", door is at_door)
        pocket_m = houses.pocket_m(tuning)
        _bracket(
            pen, now, door.floor, door.x - pocket_m, door.x + pocket_m, POCKET_ROW_M, inks.ROOM
        )
        for x in (door.x - pocket_m, door.x + pocket_m):
            y = now.terrain.height(door.floor, x)
            pen.line([(x, y + POCKET_ROW_M), (x, y + 2.2)], inks.ROOM, 2, dashed=True)
    for figure in now.world.figures:
        if figure.kind is Kind.PACER and figure.state is State.WANDER and figure.slot is not None:
            slot = level.slots[figure.slot]
            left_x, right_x = slot.x - slot.pace_left_m, slot.x + slot.pace_right_m
            _bracket(pen, now, slot.floor, left_x, right_x, PACING_ROW_M, inks.IDLE)
    at_page = use.page_in_reach(now.world, now.rules)
    for page in now.world.pages:
        if page.place is Place.FALLEN:
            words = f"{page.house}'s page" + ("" if page.seen else ", unseen")
            spot = Spot("", page.floor, page.x)
            _span(pen, now, spot, tuning.prince.page_reach_m, words, page is at_page)
    for mark in level.checkpoints:
        _span(pen, now, mark, checkpoint.MARK_M, "checkpoint")
    if level.exit:
        _span(pen, now, level.exit, gate.EXIT_M, "exit")
    if level.windlass:
        _span(pen, now, level.windlass, tuning.windlass.reach_m, "windlass")


def draw_built(pen: Pen, now: Moment) -> None:
    """Rooms, pits, floors with their joins and edges, walls, and what a house holds."""
    level, terrain = now.level, now.terrain
    for cell in level.cells:
        _area(pen, cell, inks.ROOM, cell.name + (" (he is here)" * (cell.name == now.prince.cell)))
    for pit in level.pits:
        _area(pen, pit, inks.HARM, "pit", fill=0.18)
    for index, floor in enumerate(level.floors):
        width_px = 4 if index == now.prince.floor else 2
        pen.line(zip(floor.xs, floor.ys, strict=True), inks.FLOOR, width_px)
    for wall in (*level.walls, *gate.bars(now.world, now.rules)):
        ends = (wall.x0, wall.y0), (wall.x1, wall.y1)
        pen.line(ends, inks.WALL, dashed=wall.material == "glass")
    for (index, x), *_ in terrain.joins:
        pen.spot((x, terrain.height(index, x)), inks.FLOOR, 8, 4)
    for index, x, _ in terrain.edges():
        pen.spot((x, terrain.height(index, x)), inks.HARM, 8, 4, solid=False)
    _draw_inside(pen, now)


def _draw_inside(pen: Pen, now: Moment) -> None:
    entrance = now.level.entrance(now.prince.inside)
    if entrance is None:
        return
    reach_m, nearest = now.tuning.prince.keepsake_reach_m, houses.in_reach(now.world, now.rules)
    _span(pen, now, entrance, reach_m, "way out", nearest is entrance)
    for keepsake in now.world.keepsakes:
        shelf = now.level.shelves[keepsake.shelf]
        if shelf.house == entrance.house:
            words = keepsake.sort.replace("_", " ") + ("" if keepsake.seen else ", unseen")
            _span(pen, now, shelf, reach_m, words, nearest is keepsake)
            y = now.terrain.height(shelf.floor, shelf.x) + houses.KEEPSAKE_HEIGHT_M
            pen.spot((shelf.x, y), inks.LIGHT, solid=keepsake.seen)


def _area(pen: Pen, area: Area, colour: Colour, words: str, fill: float = 0.0) -> None:
    pen.frame((area.left, area.bottom), (area.right, area.top), colour, fill)
    pen.tag(((area.left + area.right) / 2, area.top - 0.3), colour, words)


def _span(
    pen: Pen, now: Moment, spot: Spot, reach_m: float, words: str, within: bool = False
) -> None:
    ends = spot.x - reach_m, spot.x + reach_m
    _bracket(pen, now, spot.floor, *ends, USE_ROW_M, inks.USE, 7 if within else 3)
    y = now.terrain.height(spot.floor, spot.x) + POCKET_ROW_M - 0.06
    pen.tag((spot.x, y), inks.USE, words)


def _bracket(
    pen: Pen,
    now: Moment,
    floor: int,
    left_x: float,
    right_x: float,
    row_m: float,
    colour: Colour,
    width_px: float = 3,
) -> None:
    """A stretch of a floor, drawn a little above or below it, with a cap at each end."""
    xs = [left_x, *(x for x in now.level.floors[floor].xs if left_x < x < right_x), right_x]
    points: list[Point] = [(x, now.terrain.height(floor, x) + row_m) for x in xs]
    pen.line(points, colour, width_px)
    for x, y in (points[0], points[-1]):
        pen.line([(x, y - CAP_M), (x, y + CAP_M)], colour)
