"""The prince's health and fire pot at the top left, and the Warden's health under the wave."""

import math
from typing import Final

from prince.app.hud.arena import emblems
from prince.app.hud.hint_context import standing_warden
from prince.app.input.bindings import Action
from prince.app.ui import icons, theme
from prince.app.ui.painter import MIDDLE_X, Icon, Painter
from prince.render.canvas import WHITE, Canvas, Colour, SpriteSink
from prince.sim.arena import grenade
from prince.sim.context import TickContext
from prince.tuning import TICK_S

CROWN_AT: Final = (70, 56)
POT_AT: Final = (70, 126)
STREAMER_X: Final = 88
TAIL_PX: Final = 22  # what is left of the streamer at the last point of health
SLIPPED_DEG: Final = 24
WARDEN_Y: Final = 100
LINGER_S: Final = 0.45
DRAIN_SHARE_A_S: Final = 0.6
READY_GLOW_S: Final = 0.9


class TrailingShare:
    """A share of health, and a ``trail`` that briefly keeps the part just lost."""

    def __init__(self) -> None:
        self.share = self.trail = 0.0
        self._linger_s = 0.0

    def follow(self, share: float) -> None:
        """Take in one tick."""
        self._linger_s = LINGER_S if share < self.share else self._linger_s - TICK_S
        drained = DRAIN_SHARE_A_S * TICK_S if self._linger_s <= 0 else 0.0
        self.share, self.trail = share, max(share, self.trail - drained)


class Vitals:
    """Health is a streamer that shortens. When one more touch would kill, the crown slips."""

    def __init__(self) -> None:
        self._health, self.warden = TrailingShare(), TrailingShare()
        self._ready_s = READY_GLOW_S

    def observe(self, ctx: TickContext) -> None:
        """Take in the tick that has just run."""
        self._ready_s = self._ready_s + TICK_S if grenade.is_ready(ctx.world) else 0.0
        self._health.follow(min(ctx.prince.health / ctx.tuning.arena.health, 1.0))
        warden = standing_warden(ctx.world)
        self.warden.follow((warden.health or 0.0) / warden.full_health if warden else 0.0)

    def draw(self, canvas: Canvas, painter: Painter, ctx: TickContext) -> None:
        """Draw all three."""
        self._draw_health(canvas, painter, ctx)
        self._draw_pot(canvas, painter, ctx)
        if self.warden.share:
            picture = painter.icon(emblems.rule)
            fills = (
                (1.0, emblems.SLATE),
                (self.warden.trail, theme.PAPER),
                (self.warden.share, theme.EMBER),
            )
            for share, colour in fills:
                part = picture, 0, round(share * picture.size[0]), MIDDLE_X, WARDEN_Y
                canvas.columns([part], 1 / icons.KEPT_AT, colour)

    def _draw_health(self, canvas: Canvas, painter: Painter, ctx: TickContext) -> None:
        health, (x, y) = math.ceil(ctx.prince.health), CROWN_AT
        share, trail = self._health.share, self._health.trail
        painter.icon(emblems.plain_streamer)  # made now, because a first wound is a busy frame
        if share < 1:
            _draw_streamer(canvas, painter, emblems.plain_streamer, 1.0, theme.MIST, 0.22)
        if trail > share:
            _draw_streamer(canvas, painter, emblems.plain_streamer, trail, theme.PAPER, 1.0)
        if share:
            _draw_streamer(canvas, painter, emblems.streamer, share, WHITE, 1.0)
        last_touch = ctx.prince.health <= ctx.tuning.arena.touch_damage

        def lay_out(sink: SpriteSink) -> None:
            crown, turn_deg = painter.icon(emblems.crown), SLIPPED_DEG * last_touch
            sink.image(crown, 0, 0, scale=1 / icons.KEPT_AT, angle_deg=turn_deg)
            colour = theme.EMBER if last_touch else theme.PAPER
            left = STREAMER_X - x + emblems.STREAMER_PX + 14
            painter.lettering.write(sink, str(health), left, 12, theme.LABEL, colour=colour)

        painter.trace(canvas, ("health", health, last_touch), (x, y), lay_out)

    def _draw_pot(self, canvas: Canvas, painter: Painter, ctx: TickContext) -> None:
        ready, wait_s = grenade.is_ready(ctx.world), ctx.prince.grenade_ticks * TICK_S
        if ready and self._ready_s < READY_GLOW_S:
            painter.smudge(
                canvas, POT_AT, (200, 200), 1 - self._ready_s / READY_GLOW_S, theme.EMBER
            )
        share = max(1 - wait_s / max(ctx.tuning.grenade.cooldown_s, TICK_S), 0.0)
        steps = emblems.STEPS if ready else int(share * (emblems.STEPS - 1))
        words = f"{math.ceil(wait_s)} s"
        if not ready:  # the moon passes behind it
            painter.plate(canvas, (POT_AT[0] + 58, POT_AT[1]), (70, 36), 0.9)

        def lay_out(sink: SpriteSink) -> None:
            painter.ornament(sink, emblems.POTS[steps], (0, 0), 1.0)
            if ready:
                painter.ornament(sink, emblems.flame, (0, -18), 1.0, scale=0.62)
                painter.controls(sink, painter.legend.controls(Action.GRENADE), 34, 0, 1.0)
            else:
                painter.lettering.write(sink, words, 34, 12, theme.LABEL, colour=theme.FOG)

        painter.trace(canvas, ("pot", steps, words), POT_AT, lay_out)


def _draw_streamer(
    canvas: Canvas, painter: Painter, icon: Icon, share: float, tint: Colour, alpha: float
) -> None:
    """Draw only its far end, drawn in to the crown, so that any length has the torn tail."""
    picture = painter.icon(icon)
    hidden_px = round((1 - share) * (emblems.STREAMER_PX - TAIL_PX))
    x = STREAMER_X + emblems.STREAMER_PX / 2 - hidden_px
    part = picture, hidden_px * icons.KEPT_AT, picture.size[0], x, CROWN_AT[1] + 3
    canvas.columns([part], 1 / icons.KEPT_AT, tint, alpha)
