"""The relics that the prince holds, and the name and line of the one that he is facing."""

from typing import Final

from prince.app.input.bindings import Action
from prince.app.ui import icons, theme
from prince.app.ui.painter import Painter, ToScreen, eased
from prince.app.ui.relic_pictures import draw_relic
from prince.render.canvas import WIDTH_PX, Canvas, SpriteSink
from prince.sim.arena import relics
from prince.sim.context import TickContext
from prince.view.clips.library import ClipLibrary
from prince.view.easing import approach

HELD_AT: Final = (70, 194)
HELD_PX: Final = 50
A_COLUMN: Final = 4  # more would reach the marks at the frame's edge
CARD_PX: Final = 640
ABOVE_M: Final = 1.25  # clear of the prince's crown
HIGHEST_PX: Final = 170
FADE_S: Final = 0.15


class RelicDisplay:
    """Call ``observe`` after every tick. A watcher of a replay is not ``prompted``."""

    def __init__(self, art: ClipLibrary, *, prompted: bool) -> None:
        self._art, self._prompted = art, prompted
        self._described = ""
        self._at_m = 0.0, 0.0
        self._alpha = 0.0

    def observe(self, ctx: TickContext) -> None:
        """Take in the tick that has just run."""
        if offer := relics.faced(ctx):
            self._described, self._at_m = offer.relic, relics.place(ctx, offer)
        self._alpha = approach(self._alpha, float(offer is not None), FADE_S)

    def draw(self, canvas: Canvas, painter: Painter, ctx: TickContext, to_screen: ToScreen) -> None:
        """Draw over the scene whose ``to_screen`` this is."""
        held = tuple(ctx.world.arena.relics) if ctx.world.arena else ()

        def lay_out(sink: SpriteSink) -> None:
            for index, name in enumerate(held):
                column, row = divmod(index, A_COLUMN)
                at = column * (HELD_PX + 8), row * (HELD_PX + 8)
                draw_relic(sink, self._art, name, at, HELD_PX)

        if held:
            painter.trace(canvas, ("relics", held, self._art.edition), HELD_AT, lay_out)
        if self._alpha and (relic := ctx.rules.relics.get(self._described)):
            foot = to_screen(self._at_m[0], self._at_m[1] + ABOVE_M)
            self._draw_card(canvas, painter, relic.name, relic.line, *foot)

    def _draw_card(
        self, canvas: Canvas, painter: Painter, name: str, line: str, x: float, foot_y: float
    ) -> None:
        alpha = eased(self._alpha)
        style, line_px = painter.fitted(line, theme.ASIDE, (CARD_PX, 190))
        height = 62 + line_px + 58 * self._prompted
        top, pointer_x = max(foot_y - height, HIGHEST_PX), x
        x = min(max(x, CARD_PX / 2 + 140), WIDTH_PX - CARD_PX / 2 - 140)
        painter.plate(canvas, (x, top + height / 2), (CARD_PX, height), 0.88 * alpha)
        heading = painter.on_one_line(name, theme.CHOICE, CARD_PX)
        painter.centred(canvas, name, (x, top + 44), heading, theme.GOLD, alpha)
        painter.paragraph(canvas, line, (x, top + 96), CARD_PX, style, theme.PAPER, alpha)
        if self._prompted:
            painter.hint(
                canvas, ([Action.TORCH], "Stare to take it"), (x, top + height - 24), alpha
            )
        arrow, size = painter.icon(icons.right_arrow), 0.9 / icons.KEPT_AT
        at = pointer_x, top + height + 26
        canvas.image(arrow, *at, scale=size, angle_deg=-90, tint=theme.GOLD, alpha=alpha)
