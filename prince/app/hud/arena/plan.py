"""A hairline plan of the map under the wave's number, with everyone who is still standing."""

from typing import Final

from prince.app.hud.arena import emblems
from prince.app.ui import icons, theme
from prince.app.ui.painter import MIDDLE_X, Painter
from prince.content.levels.level import Level
from prince.render.canvas import Canvas, Picture, Point, Sprite
from prince.render.draw_list import DrawList
from prince.sim.arena import relics
from prince.sim.context import TickContext
from prince.sim.world import DrainedState

MOST_PX: Final = (440, 36)
GROUND_Y: Final = 128
EVERY_TICKS: Final = 4  # in which a runner crosses about three pixels


class FloorPlan:
    """A sleeper is a pale figure, a hunter an ember diamond, a relic a star and he a crown."""

    def __init__(self, level: Level) -> None:
        self.level = level
        xs = [x for floor in level.floors for x in floor.xs]
        ys = [y for floor in level.floors for y in floor.ys]
        self._origin = (min(xs) + max(xs)) / 2, min(ys)
        self._px_per_m = MOST_PX[0] / (max(xs) - min(xs)), MOST_PX[1] / max(max(ys) - min(ys), 3.0)
        self._floors = self._drawn_floors()
        self._moment: int | None = None
        self._marks: list[Sprite] = []

    def draw(self, canvas: Canvas, painter: Painter, ctx: TickContext) -> None:
        """Draw the floors, and the marks on them."""
        if (moment := ctx.run.tick // EVERY_TICKS) != self._moment:
            self._moment, self._marks = moment, self._laid_out(painter, ctx)
        canvas.images(self._marks, MIDDLE_X, GROUND_Y, 1.0)

    def _laid_out(self, painter: Painter, ctx: TickContext) -> list[Sprite]:
        sink = DrawList(1.0)
        sink.image(self._floors, 0, 0, scale=1 / icons.KEPT_AT)
        for offer in relics.on_offer(ctx):
            at = self._at(*relics.place(ctx, offer))
            painter.ornament(sink, icons.star, at, 1.0, theme.GOLD, 0.55)
        for figure in ctx.world.figures:
            x, y = self._at(figure.x, figure.y)
            if figure.state is DrainedState.WANDER:
                painter.ornament(sink, emblems.stander, (x, y), 1.0, theme.MOON, 1.2)
            elif figure.state is not DrainedState.DOWNED:
                painter.ornament(sink, icons.diamond, (x, y - 9), 1.0, theme.EMBER, 0.95)
        x, y = self._at(ctx.prince.x, ctx.prince.y)
        painter.ornament(sink, emblems.crown, (x, y - 11), 1.0, scale=0.55)
        return list(dict.fromkeys(sink.sprites))

    def _at(self, x_m: float, y_m: float) -> Point:
        across = (x_m - self._origin[0]) * self._px_per_m[0]
        return round(across), -round((y_m - self._origin[1]) * self._px_per_m[1])

    def _drawn_floors(self) -> Picture:
        pen = icons.IconPen(MOST_PX[0] + 4, 2 * MOST_PX[1] + 8)
        for floor in self.level.floors:
            line = [self._at(x, y) for x, y in zip(floor.xs, floor.ys, strict=True)]
            pen.shape(theme.MIST, line + [(x, y + 1.8) for x, y in reversed(line)])
        return pen.picture()
