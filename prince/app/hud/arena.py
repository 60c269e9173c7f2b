"""The arena's HUD: health and grenade on the left, the wave in the middle, score on the right.

Like the story's HUD it works from the run and its events alone. It keeps to the sky, since the
fight is on the road, and the yard's sky is dark enough there to need no ink behind the words.
"""

import math
from collections.abc import Sequence
from typing import Final

from prince.app.hud.hint_context import standing_warden
from prince.app.hud.hint_scheduler import HintScheduler
from prince.app.hud.hints import Scope
from prince.app.hud.score_popups import Popups
from prince.app.hud.toast import Toast
from prince.app.hud.wave_banner import WaveBanner
from prince.app.input.bindings import Action
from prince.app.ui import icons, theme
from prince.app.ui.painter import MIDDLE_X, Painter, ToScreen
from prince.render.canvas import WIDTH_PX, Canvas, Colour
from prince.render.text import RIGHT
from prince.sim.arena import grenade, waves
from prince.sim.events import Event, Scored
from prince.sim.rules import Rules
from prince.sim.world import Arena, Run, World
from prince.tuning import TICK_S, Tuning, ticks

MARK_X: Final = 70
GAUGE_X: Final = 106
HEALTH_Y: Final = 58
GRENADE_Y: Final = 114
SCORE_X: Final = WIDTH_PX - 60
WARDEN_PX: Final = 720
NOTICE_Y: Final = 172  # in the sky, since the Warden's tells are drawn along the road
LESSONS_Y: Final = 1050  # under the road, which lies lower here than in the story
LINGER_S: Final = 0.45
DRAIN_SHARE_A_S: Final = 0.6
SCORE_CATCH_UP: Final = 0.2  # of what is still to count, each tick
PULSE_S: Final = 0.8
READY_GLOW_S: Final = 0.9
TAUGHT_UNTIL_SCORE: Final = 1000  # more than the first wave gives


class TrailingBar:
    """A health bar's fill, and a trail that briefly shows the part just lost."""

    def __init__(self) -> None:
        self.share = self._before = 0.0
        self._linger_s = 0.0

    def follow(self, share: float) -> None:
        """Take in one tick."""
        self._linger_s = LINGER_S if share < self.share else self._linger_s - TICK_S
        drained = DRAIN_SHARE_A_S * TICK_S if self._linger_s <= 0 else 0.0
        self.share, self._before = share, max(share, self._before - drained)

    def fills(self, colour: Colour) -> list[tuple[float, Colour]]:
        """What to fill the gauge with."""
        return [(self._before, theme.PAPER), (self.share, colour)]


class ArenaHud:
    """Call ``observe`` after every tick, and ``draw`` over the scene. ``best`` is a score."""

    def __init__(self, painter: Painter, best: int = 0, *, replay: bool = False) -> None:
        self._painter, self._best = painter, best
        self.notice = Toast(NOTICE_Y, backed=False)
        newcomer = best < TAUGHT_UNTIL_SCORE
        self.hints = HintScheduler(self.notice)
        if not replay:
            self.hints.enter(Scope.ARENA | Scope.FIRST_ARENA if newcomer else Scope.ARENA)
        self._banner = WaveBanner(newcomer=newcomer)
        self._popups = Popups()
        self._health, self._warden = TrailingBar(), TrailingBar()
        self._score = 0
        self._ready_s = READY_GLOW_S

    def observe(self, run: Run, rules: Rules, events: Sequence[Event]) -> None:
        """Take in the tick that has just run."""
        world = run.world
        assert world.arena
        self.notice.tick()
        self._banner.observe(run, rules, events)
        self.hints.observe(run, rules, events, banner_up=self._banner.up)
        self._popups.tick()
        for event in events:
            if isinstance(event, Scored) and event.why != "wave":  # the banner tells that one
                self._popups.add(event)
        self._score += math.ceil((world.arena.score - self._score) * SCORE_CATCH_UP)
        self._ready_s = self._ready_s + TICK_S if grenade.is_ready(world) else 0.0
        self._health.follow(world.prince.health / rules.tuning_in(world).arena.health)
        warden = standing_warden(world)
        self._warden.follow((warden.health or 0.0) / warden.full_health if warden else 0.0)

    def draw(self, canvas: Canvas, run: Run, rules: Rules, to_screen: ToScreen) -> None:
        """Draw over the scene whose ``to_screen`` this is."""
        world, painter = run.world, self._painter
        assert world.arena
        self._popups.draw(canvas, painter, to_screen)
        self._draw_health(canvas, world, rules.tuning_in(world))
        self._draw_grenade(canvas, world, rules.tuning_in(world))
        self._draw_wave(canvas, world, world.arena)
        self._draw_score(canvas)
        self._banner.draw(canvas, painter)
        self.notice.draw(canvas, painter)
        self.hints.draw(canvas, painter, LESSONS_Y)

    def _draw_health(self, canvas: Canvas, world: World, tuning: Tuning) -> None:
        painter, health = self._painter, world.prince.health
        last_touch = health <= tuning.arena.touch_damage
        beat = last_touch and world.ticks % ticks(PULSE_S) < ticks(PULSE_S / 2)
        colour = theme.EMBER if beat else theme.BLOOD
        painter.ornament(canvas, icons.heart, (MARK_X, HEALTH_Y), 1.0, colour)
        painter.gauge(canvas, (GAUGE_X, HEALTH_Y - 8, 300, 16), self._health.fills(colour))
        words, at = str(math.ceil(health)), (GAUGE_X + 320, HEALTH_Y + 10)
        painter.lettering.write(canvas, words, *at, theme.LABEL, colour=theme.PAPER)

    def _draw_grenade(self, canvas: Canvas, world: World, tuning: Tuning) -> None:
        painter, ready = self._painter, grenade.is_ready(world)
        wait_s = world.prince.grenade_ticks * TICK_S
        if ready:
            glow = 1 - self._ready_s / READY_GLOW_S
            painter.smudge(canvas, (MARK_X, GRENADE_Y), (220, 220), glow, theme.EMBER)
        icon = icons.lit_grenade if ready else icons.cold_grenade
        painter.ornament(canvas, icon, (MARK_X, GRENADE_Y - 4), 1.0)
        fill = 1 - wait_s / tuning.grenade.cooldown_s, theme.GOLD if ready else theme.MIST
        painter.gauge(canvas, (GAUGE_X, GRENADE_Y - 4, 170, 8), [fill])
        if ready:
            controls = painter.legend.controls(Action.GRENADE)
            painter.controls(canvas, controls, GAUGE_X + 190, GRENADE_Y, 1.0)
        else:
            words, at = f"{math.ceil(wait_s)} s", (GAUGE_X + 190, GRENADE_Y + 10)
            painter.lettering.write(canvas, words, *at, theme.LABEL, colour=theme.FOG)

    def _draw_wave(self, canvas: Canvas, world: World, arena: Arena) -> None:
        painter = self._painter
        name = f"WAVE {arena.wave}"
        if self._warden.share:
            name += "  ·  THE WARDEN"
            box = MIDDLE_X - WARDEN_PX / 2, 84, WARDEN_PX, 14
            painter.gauge(canvas, box, self._warden.fills(theme.EMBER))
        elif arena.resting:
            words = f"in {math.ceil(arena.wait_ticks * TICK_S)}"
            painter.centred(canvas, words, (MIDDLE_X, 108), theme.CHOICE, theme.FOG, 1.0)
        else:
            words = f"{waves.left(world)} left"
            painter.centred(canvas, words, (MIDDLE_X, 108), theme.CHOICE, theme.PAPER, 1.0)
        painter.centred(canvas, name, (MIDDLE_X, 60), theme.CAPITALS, theme.MOON, 1.0)

    def _draw_score(self, canvas: Canvas) -> None:
        write, beaten = self._painter.lettering.write, 0 < self._best < self._score
        colour = theme.GOLD if beaten else theme.PAPER
        write(canvas, f"{self._score:,}", SCORE_X, 76, theme.COUNT, colour=colour, align=RIGHT)
        note = "A NEW BEST" if beaten else f"BEST {self._best:,}" if self._best else "SCORE"
        write(canvas, note, SCORE_X, 112, theme.NOTE, colour=theme.FOG, align=RIGHT)
