"""An ending from start to finish: its cuts, fades, names and sounds."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from typing import Final

from prince.app.ending.valley import lit_houses, sleepers
from prince.app.hud.captions import draw_captions
from prince.app.ui import theme
from prince.app.ui.painter import Painter, shown
from prince.audio import Caption, Sound
from prince.audio.catalogue import SHOTS
from prince.audio.director import CAPTION_S
from prince.render.canvas import FRAME, GAIN, WHITE, Canvas, dimmed
from prince.sim.rules import Rules
from prince.sim.world import Ending, Run
from prince.tuning import TICK_S, ticks
from prince.view.brush import Brush
from prince.view.easing import ease, since_s
from prince.view.ending import overlook
from prince.view.ending.lone_prince import draw_prince
from prince.view.ending.ridge import Ridge
from prince.view.scene import MOST_GAIN, Scene

# Times are in seconds from the first frame of the tower's top.
PLAY_FADE_S: Final = 0.8
FADE_IN_S: Final = 1.4
FADE_OUT_S: Final = 3.0
DIP_S: Final = 0.7
SKIP_FADE_S: Final = 0.6
GUARD_S: Final = 1.5  # so that a press meant for play skips nothing
OFFER_S: Final = 3.0  # after a press, in which another skips
VALLEY_AT_S: Final = 9.5
TOWER_AGAIN_AT_S: Final = 27.0
DISSOLVE_S: Final = (14.0, 18.0)
LENGTHS_S: Final[Mapping[Ending, float]] = {"beacon": 37.0, "dark": 26.0}
BELL_AT_S: Final = VALLEY_AT_S + 6.5
NAME_S: Final = 9.0


class Finale:
    """Fades from play, shows the run's ``ending``, and fades to black. It only reads the run."""

    def __init__(
        self, ending: Ending, scene: Scene, run: Run, rules: Rules, first_level: str, sound: Sound
    ) -> None:
        self._ending, self._scene, self._sound = ending, scene, sound
        everyone, self._homes = sleepers(run, rules, first_level), lit_houses(run)
        self._ridge = Ridge(everyone, self._homes, prince=ending == "dark")
        self._walkers = sum(one.spared for one in everyone)
        self._runners = len(everyone) - self._walkers
        self._cues_s = {"quench": overlook.QUENCHED_S - 0.2, "stillness": overlook.DRAINS_S[0]}
        if ending == "beacon":
            self._cues_s = {"beacon_catches": overlook.CATCHES_S - 0.3}
            self._cues_s |= {"valley_bell": BELL_AT_S} if self._walkers else {}
        self._ticks = -ticks(PLAY_FADE_S)
        self._offered_ticks = 0
        self._skipped: float | None = None  # the share of its quick fade that has passed
        sound.mood(ending)

    @property
    def over(self) -> bool:
        """Whether dawn should come."""
        return self._ticks * TICK_S >= LENGTHS_S[self._ending] or (self._skipped or 0.0) >= 1

    def skip(self) -> None:
        """End early. A night has one ending, so the first press only offers that."""
        if self._ticks < ticks(GUARD_S - PLAY_FADE_S) or self._skipped is not None:
            return
        if self._offered_ticks:
            self._skipped = 0.0
            for name in self._cues_s:
                self._sound.mixer.fade_out(name)
        self._offered_ticks = ticks(OFFER_S)

    def tick(self) -> None:
        """Let a tick pass."""
        self._ticks += 1
        self._offered_ticks = max(0, self._offered_ticks - 1)
        if self._skipped is not None:
            self._skipped += TICK_S / SKIP_FADE_S
            return
        for name in (name for name, at_s in self._cues_s.items() if ticks(at_s) == self._ticks):
            self._sound.cue(name)

    def draw(
        self, canvas: Canvas, painter: Painter, between: float, draw_play: Callable[[], None]
    ) -> None:
        """Cover the frame. ``draw_play`` draws the run as it ended."""
        if self._ticks <= 0:
            draw_play()
            painter.curtain(canvas, ease(-PLAY_FADE_S, 0, self._ticks * TICK_S))
            return
        time_s, length_s = since_s(self._ticks, between), LENGTHS_S[self._ending]
        black = max(ease(FADE_IN_S, 0, time_s), ease(length_s - FADE_OUT_S, length_s, time_s))
        if self._ending == "beacon":
            self._draw_beacon(canvas, time_s)
            cut_s = min(abs(time_s - at_s) for at_s in (VALLEY_AT_S, TOWER_AGAIN_AT_S))
            black = max(black, ease(DIP_S, 0, cut_s))
        else:
            self._draw_dark(canvas, time_s)
        if lift := self._scene.display_options.lift:
            with canvas.layer(FRAME, clear=dimmed(WHITE, MOST_GAIN * lift), blend=GAIN):
                pass  # a plain layer multiplies the whole picture
        canvas.begin_ui()
        if self._ending == "beacon" and VALLEY_AT_S <= time_s < TOWER_AGAIN_AT_S:
            for name, at, lit_s in self._ridge.names(time_s - VALLEY_AT_S):
                alpha = shown(lit_s - 0.4, NAME_S, fade_s=1.0)
                painter.centred(canvas, name, at, theme.ASIDE, theme.PAPER, alpha)
        painter.curtain(canvas, max(black, ease(0, 1, self._skipped or 0.0)))
        if self._offered_ticks and self._skipped is None:
            alpha = shown(self._offered_ticks * TICK_S, OFFER_S, fade_s=0.2)
            painter.centred(canvas, "Again, to skip", (1760, 1044), theme.LABEL, theme.FOG, alpha)

    def draw_captions(self, canvas: Canvas, painter: Painter) -> None:
        """Caption the ending's own sounds."""
        ages_s = {name: self._ticks * TICK_S - at_s for name, at_s in self._cues_s.items()}
        captions = [
            Caption(SHOTS[name].caption or "", 0, age_s)
            for name, age_s in ages_s.items()
            if 0 <= age_s < CAPTION_S and self._skipped is None
        ]
        draw_captions(canvas, painter, captions)

    def _brush(self, canvas: Canvas, time_s: float) -> Brush:
        scene = self._scene
        return Brush(canvas, overlook.VIEW, scene.art, time_s, 1.0, scene.display_options)

    def _draw_beacon(self, canvas: Canvas, time_s: float) -> None:
        if time_s < VALLEY_AT_S:
            overlook.draw_kindling(self._brush(canvas, time_s), self._homes)
        elif time_s < TOWER_AGAIN_AT_S:
            self._ridge.draw(self._brush(canvas, time_s - VALLEY_AT_S), lit=True)
        else:
            brush = self._brush(canvas, time_s - TOWER_AGAIN_AT_S)
            overlook.draw_watching(brush, self._homes, self._walkers, self._runners)

    def _draw_dark(self, canvas: Canvas, time_s: float) -> None:
        """The prince keeps his place on the screen while the valley takes the tower's."""
        brush, share = self._brush(canvas, time_s), ease(*DISSOLVE_S, time_s)
        if share < 1:
            overlook.draw_quenching(brush, self._homes)
        if share:
            with canvas.layer(FRAME, alpha=share) if share < 1 else nullcontext():
                self._ridge.draw(brush, lit=False)
                draw_prince(brush, overlook.quenched_stance(brush))
