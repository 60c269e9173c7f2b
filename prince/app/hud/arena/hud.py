"""The arena's HUD: the prince on the left, the wave in the middle, the score on the right.

Like the story's HUD it works from the run and its events alone. It keeps to the top of the frame,
above the fight. A mode's record says which of the lamp, the plan and the multiplier show.
"""

import math
from collections.abc import Sequence
from typing import Final

from pygame import FRect

from prince.app.hud.arena.banner import WaveBanner
from prince.app.hud.arena.lamp import OilLamp
from prince.app.hud.arena.plan import FloorPlan
from prince.app.hud.arena.popups import ABOVE_M, NEAR_M, Popups
from prince.app.hud.arena.relics import RelicDisplay
from prince.app.hud.arena.score import ScoreCorner
from prince.app.hud.arena.vitals import Vitals
from prince.app.hud.hint_kinds import Scope
from prince.app.hud.hint_scheduler import HintScheduler
from prince.app.hud.prompts import Prompts
from prince.app.hud.toast import Toast
from prince.app.ui import icons, theme
from prince.app.ui.painter import MIDDLE_X, Painter, ToScreen
from prince.content.levels.mode import Mode
from prince.render.canvas import Canvas, SpriteSink
from prince.sim.arena import waves
from prince.sim.context import TickContext
from prince.sim.events import Blast, Event, Scored
from prince.sim.rules import Rules
from prince.sim.things.table import things_in
from prince.sim.world import Arena, Run
from prince.tuning import TICK_S
from prince.view.clips.library import ClipLibrary
from prince.view.effects.throw_arc import SKULL_ABOVE_M, may_warn

WAVE_AT: Final = (MIDDLE_X, 54)
NOTICE_Y: Final = 172  # in the sky, since the Warden's tells are drawn along the road
UNDER_PLAN_Y: Final = 190  # where the notice needs ink behind it
LESSONS_Y: Final = 1050  # under the road, which lies lower here than in the story
OVER_SKULL_M: Final = 3.2  # and over a prompt
SKULL_CLEAR_PX: Final = 40
OVER_FIREBALL_M: Final = 4.4
TAUGHT_UNTIL_SCORE: Final = {"calls": 1000, "hunters": 3000}  # more than the first wave gives


class ArenaHud:
    """Call ``observe`` after every tick, and ``draw`` over the scene. ``best`` is a score."""

    def __init__(
        self, painter: Painter, art: ClipLibrary, mode: Mode, best: int = 0, *, replay: bool = False
    ) -> None:
        self._painter = painter
        planned = mode.waves == "standing"
        self.notice = Toast(UNDER_PLAN_Y if planned else NOTICE_Y, backed=planned)
        newcomer = best < TAUGHT_UNTIL_SCORE.get(mode.scoring, 1)
        self.hints = HintScheduler(self.notice)
        self.prompts = None if replay else Prompts(arena=True)
        if not replay:
            self.hints.enter(Scope.ARENA | Scope.FIRST_ARENA if newcomer else Scope.ARENA)
        self._banner = WaveBanner(newcomer=newcomer)
        self._popups, self._vitals, self._lamp = Popups(), Vitals(), OilLamp()
        self.score, self._relics = ScoreCorner(best), RelicDisplay(art, prompted=not replay)
        self._plan: FloorPlan | None = None

    def observe(self, run: Run, rules: Rules, events: Sequence[Event]) -> None:
        """Take in the tick that has just run."""
        ctx = TickContext(run, rules)
        self.notice.tick()
        self._relics.observe(ctx)
        self._banner.observe(ctx, events)
        self.hints.observe(run, rules, events, banner_up=self._banner.up)
        if self.prompts and things_in(ctx.level):
            self.prompts.observe(run, rules, events)
        self._popups.tick()
        for event in events:
            if isinstance(event, Scored) and event.why != "wave":  # the banner tells that one
                self._popups.add(event, self._popup_height_m(ctx, event, events))
        self._vitals.observe(ctx)
        self._lamp.observe(ctx, events)
        self.score.observe(ctx)

    def draw(self, canvas: Canvas, run: Run, rules: Rules, to_screen: ToScreen) -> None:
        """Draw over the scene whose ``to_screen`` this is."""
        ctx, painter = TickContext(run, rules), self._painter
        assert run.world.arena
        self.score.draw(canvas, painter, ctx, to_screen)
        self._popups.draw(canvas, painter, to_screen)
        self._vitals.draw(canvas, painter, ctx)
        self._draw_wave(canvas, ctx, run.world.arena)
        if ctx.mode.oil:
            self._lamp.draw(canvas, painter, ctx, to_screen)
        if self.prompts:
            skull = FRect(0, 0, SKULL_CLEAR_PX, SKULL_CLEAR_PX)
            skull.center = to_screen(ctx.prince.x, ctx.prince.y + SKULL_ABOVE_M)
            clear = [skull] if self.prompts.words and may_warn(ctx) else []
            self.prompts.draw(canvas, painter, to_screen, clear, run.tick)
        self._banner.draw(canvas, painter)
        self._relics.draw(canvas, painter, ctx, to_screen)
        self.notice.draw(canvas, painter)
        self.hints.draw(canvas, painter, LESSONS_Y)

    def _popup_height_m(self, ctx: TickContext, scored: Scored, events: Sequence[Event]) -> float:
        """Points start over the fireball that won them, or whatever is above the prince's head."""
        if any(isinstance(event, Blast) for event in events):
            return OVER_FIREBALL_M
        if abs(scored.x - ctx.prince.x) > NEAR_M:
            return ABOVE_M
        prompted = self.prompts and self.prompts.words
        return OVER_SKULL_M if prompted or may_warn(ctx) else ABOVE_M

    def _draw_wave(self, canvas: Canvas, ctx: TickContext, arena: Arena) -> None:
        painter, words = self._painter, f"{waves.left(ctx.world)} left"
        if arena.resting:
            words = f"in {math.ceil(arena.wait_ticks * TICK_S)}"
        elif self._vitals.warden.share:
            words = "the Warden"
        line = f"Wave {arena.wave}  ·  {words}"
        planned = ctx.mode.waves == "standing" and not self._vitals.warden.share
        ruled = not (planned or self._vitals.warden.share)

        def lay_out(sink: SpriteSink) -> None:
            painter.centred(sink, line, (0, 0), theme.ASIDE, theme.MOON, 1.0)
            painter.ornament(sink, icons.flourish, (0, 30), float(ruled), theme.MIST, 0.8)

        painter.trace(canvas, (line, ruled), WAVE_AT, lay_out)
        if planned:
            if self._plan is None or self._plan.level is not ctx.level:
                self._plan = FloorPlan(ctx.level)
            self._plan.draw(canvas, painter, ctx)
