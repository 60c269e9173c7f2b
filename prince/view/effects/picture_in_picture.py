"""Insets: small framed views of what a correct pin causes off screen.

One opens as the writer rises, another as it reaches its door and the house wakes, and one for
the gate. Each is the same ``WorldView`` as the main frame, seen through a smaller viewport.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

from prince.content.levels.level import Level
from prince.render import shapes
from prince.render.canvas import WIDTH_PX, Box, Canvas, Colour
from prince.sim.events import Event, GateOpens, Pin
from prince.sim.rules import Rules
from prince.sim.world import DrainedState, PageState, World
from prince.tuning import TICK_S
from prince.view import palette
from prince.view.brush import Brush
from prince.view.easing import approach, ease
from prince.view.viewport import Viewport

SIZE_PX: Final = (400, 270)
MARGIN_PX: Final = 44
APART_PX: Final = 80  # room for the pins of both
PLACES: Final = 2
ZOOM: Final = 0.4
PX_PER_M: Final = 150 * ZOOM
BELOW_ROAD_PX: Final = 30
FADE_S: Final = 0.35
SLIDE_S: Final = 0.4
IN_SIGHT_M: Final = 0.8  # inside the frame's edge, the player needs no inset
ARRIVING_M: Final = 1.6
AFTER_S: Final = 2.2  # an inset stays this long after its event


@dataclass
class Inset:
    """One picture: where it looks, and how many places it is from the corner."""

    x_m: float
    y_m: float
    place: float
    life_s: float
    age_s: float = 0.0


class Insets:
    """The insets that are open. The oldest has the corner, and the next slides in after it."""

    def __init__(self) -> None:
        self.open: list[Inset] = []
        self._arrived: set[int] = set()

    def observe(self, world: World, rules: Rules, events: Sequence[Event], view: Viewport) -> None:
        """Move on by one tick, and open an inset for each result of a pin outside this view."""
        for place, inset in enumerate(self.open):
            inset.age_s += TICK_S
            inset.place = approach(inset.place, place, SLIDE_S)
            if view.sees(inset.x_m, -IN_SIGHT_M):
                inset.life_s = min(inset.life_s, inset.age_s + FADE_S)
        self.open = [inset for inset in self.open if inset.age_s < inset.life_s]
        level, tuning = rules.levels[world.level], rules.tuning

        def show(floor: int, x_m: float, lasts_s: float) -> None:
            if not view.sees(x_m, -IN_SIGHT_M):
                y_m = rules.terrains[world.level].height(floor, x_m)
                self.open = self.open[1 - PLACES :]
                self.open.append(Inset(x_m, y_m, len(self.open), lasts_s + AFTER_S))

        for event in events:
            if isinstance(event, Pin) and event.right:
                writer = world.figure(event.id)
                show(writer.floor, writer.x, tuning.drained.rise_s)
            elif isinstance(event, GateOpens) and level.gate:
                show(level.gate.floor, level.gate.x, tuning.gate.open_s)
        for figure in world.figures:
            homing = figure.state is DrainedState.HOMING
            if homing and figure.carries and figure.id not in self._arrived:
                door = level.door(figure.carries)
                if figure.floor == door.floor and abs(figure.x - door.x) < ARRIVING_M:
                    self._arrived.add(figure.id)
                    show(door.floor, door.x, ARRIVING_M / tuning.drained.home_mps + 1.5)

    def draw(self, brush: Brush, draw_world: Callable[[Brush], None]) -> None:
        """Draw each inset in its frame."""
        for inset in self.open:
            view = viewport(inset.x_m, inset.y_m, ease(0, 1, inset.place))
            alpha = ease(0, FADE_S, inset.age_s) * ease(0, FADE_S, inset.life_s - inset.age_s)
            with brush.canvas.layer(view.box, alpha=alpha):
                draw_world(brush.through(view))
            _draw_frame(brush.canvas, view.box, alpha)


def likely_places(world: World, level: Level) -> list[float]:
    """Where an inset may soon look: at the writer of a found page, a door, or the gate."""
    places = []
    found = [page for page in world.pages if page.place is not PageState.CARRIED]
    for page in found:
        if (writer := world.figure(page.writer)).state is not DrainedState.HOME:
            places += [writer.x, level.door(page.house).x]
    all_found = len(found) == len(world.pages)
    return [*places, level.gate.x] if level.gate and places and all_found else places


def viewport(x_m: float, y_m: float, place: float) -> Viewport:
    """What an inset in this place shows of a spot."""
    width, height = SIZE_PX
    left = WIDTH_PX - MARGIN_PX - width - round(place * (width + APART_PX))
    box = left, MARGIN_PX, width, height
    return Viewport(x_m, y_m, PX_PER_M, MARGIN_PX + height - BELOW_ROAD_PX, box, ZOOM)


def _draw_frame(canvas: Canvas, box: Box, alpha: float) -> None:
    """Draw a dark border with a pale line, and a pin at each corner."""
    _draw_border(canvas, box, 14, 0, palette.INK, alpha)
    _draw_border(canvas, box, 8, 6, palette.FOG, alpha * 0.8)
    left, top, width, height = box
    for x in (left - 7, left + width + 7):
        for y in (top - 7, top + height + 7):
            canvas.image(shapes.DIAMOND, x, y, scale=2, tint=palette.INK, alpha=alpha)
            canvas.image(shapes.DIAMOND, x, y, scale=0.8, tint=palette.PAGE, alpha=alpha)


def _draw_border(
    canvas: Canvas, box: Box, outer_px: int, inner_px: int, colour: Colour, alpha: float
) -> None:
    left, top, right, bottom = box[0], box[1], box[0] + box[2], box[1] + box[3]
    for x0, y0, x1, y1 in (
        (left - outer_px, top - outer_px, right + outer_px, top - inner_px),
        (left - outer_px, bottom + inner_px, right + outer_px, bottom + outer_px),
        (left - outer_px, top - inner_px, left - inner_px, bottom + inner_px),
        (right + inner_px, top - inner_px, right + outer_px, bottom + inner_px),
    ):
        canvas.polygon([(x0, y0), (x1, y0), (x1, y1), (x0, y1)], colour, alpha)
