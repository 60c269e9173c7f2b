"""A hairline plan of the map under the wave's number, with everyone who is still standing."""

from typing import Final

from prince.app.hud.arena import emblems
from prince.app.ui import icons, theme
from prince.app.ui.painter import MIDDLE_X, Painter
from prince.content.levels.level import Level
from prince.render.canvas import OVER, Canvas, Picture, Point, SpriteSink
from prince.sim.arena import relics
from prince.sim.context import TickContext
from prince.sim.world import DrainedState

MOST_PX: Final = (440, 36)
GROUND_Y: Final = 128
GRAIN_PX: Final = 2  # marks move in steps, so that most frames lay out nothing


class FloorPlan:
    """A sleeper is a pale figure, a hunter an ember diamond, a relic a star and he a crown."""

    def __init__(self, level: Level) -> None:
        self.level = level
        xs = [x for floor in level.floors for x in floor.xs]
        ys = [y for floor in level.floors for y in floor.ys]
        self._origin = (min(xs) + max(xs)) / 2, min(ys)
        self._px_per_m = MOST_PX[0] / (max(xs) - min(xs)), MOST_PX[1] / max(max(ys) - min(ys), 3.0)
        self._floors = self._drawn_floors()

    def draw(self, canvas: Canvas, painter: Painter, ctx: TickContext) -> None:
        """Draw the floors, and the marks on them."""
        standing = [one for one in ctx.world.figures if one.state is not DrainedState.DOWNED]
        asleep = tuple(self._at(f.x, f.y) for f in standing if f.state is DrainedState.WANDER)
        offered = tuple(self._at(*relics.place(ctx, one)) for one in relics.on_offer(ctx))

        def lay_out(sink: SpriteSink) -> None:
            sink.image(self._floors, 0, 0, scale=1 / icons.KEPT_AT, alpha=0.8)
            for at in asleep:
                painter.ornament(sink, emblems.stander, at, 1.0, theme.MOON, 1.2)
            for at in offered:
                painter.ornament(sink, icons.star, at, 1.0, theme.GOLD, 0.42)

        painter.trace(canvas, (self._floors, asleep, offered), (MIDDLE_X, GROUND_Y), lay_out)
        awake = {self._at(f.x, f.y) for f in standing if f.state is not DrainedState.WANDER}
        size, diamond = 0.7 / icons.KEPT_AT, painter.icon(icons.diamond)
        look = size, 1.0, 0.0, False, theme.EMBER, 1.0, OVER
        canvas.images([(diamond, x, 7 - y, *look) for x, y in awake], MIDDLE_X, GROUND_Y, 1.0)
        x, y = self._at(ctx.prince.x, ctx.prince.y)
        painter.ornament(canvas, emblems.crown, (MIDDLE_X + x, GROUND_Y + y - 9), 1.0, scale=0.42)

    def _at(self, x_m: float, y_m: float) -> Point:
        across = (x_m - self._origin[0]) * self._px_per_m[0]
        up = (y_m - self._origin[1]) * self._px_per_m[1]
        return round(across / GRAIN_PX) * GRAIN_PX, -round(up / GRAIN_PX) * GRAIN_PX

    def _drawn_floors(self) -> Picture:
        pen = icons.IconPen(MOST_PX[0] + 4, 2 * MOST_PX[1] + 8)
        for floor in self.level.floors:
            line = [self._at(x, y) for x, y in zip(floor.xs, floor.ys, strict=True)]
            pen.shape(theme.MIST, line + [(x, y + 1.8) for x, y in reversed(line)])
        return pen.picture()
