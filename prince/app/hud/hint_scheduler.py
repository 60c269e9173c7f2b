"""Decides which hints show on each tick, and draws them. The hints are rows in ``hints.py``.

There are three places. The footer shows every due control. The sign shows one of the map's own
lessons or else one cue, and hides the footer; in an arena it shows the wave's lesson, over the
footer, while the notice is empty. The notice shows one line, chosen by ``Priority``.
"""

from collections import Counter
from collections.abc import Sequence
from math import inf
from typing import Final

from pygame import FRect

from prince.app.hud.hint_context import HintContext, last_seconds, standing_warden
from prince.app.hud.hint_kinds import ControlHint, CueHint, LineHint, Priority, Scope
from prince.app.hud.hints import ANSWERS, HINTS, NO_POT_YET, SLEEPING_WARDEN, WARDEN
from prince.app.hud.sidestep import Sidestep
from prince.app.hud.toast import Toast
from prince.app.input.bindings import Action
from prince.app.ui import theme
from prince.app.ui.painter import FOOTER_Y, MIDDLE_X, Painter, eased
from prince.app.ui.rich_text import draw_phrase, phrase_width
from prince.content.levels.level import Lesson
from prince.render.canvas import Canvas
from prince.sim.arena import grenade
from prince.sim.events import Event
from prince.sim.rules import Rules
from prince.sim.world import OUT_OF_PLAY, Run
from prince.tuning import TICK_S, ticks
from prince.view.easing import approach

CONTROL_FADE_S: Final = 0.9
SIGN_FADE_S: Final = 0.35
URGENT_FADE_S: Final = 0.1  # into a lesson about a fight
SIGN_READING_S: Final = 3.5  # long enough to read while running past
SIGN_Y: Final = 1004
OVER_FOOTER_PX: Final = 58
LINE_READING_S: Final = 2.5  # a line that is cut off sooner is said again
LETTER_S: Final = 0.02  # more for each letter, before a cue may end a notice


class HintScheduler:
    """Call ``enter`` as each level begins, and ``observe`` after every tick."""

    def __init__(self, notice: Toast) -> None:
        self.notice = notice
        self._now = HintContext()
        self._times_said: Counter[LineHint] = Counter()
        self._cued_ticks: dict[CueHint, float] = {}  # infinite once a cue has been used
        self._saying: LineHint | None = None
        self._saying_s = 0.0
        self._sidestep = Sidestep()
        self.enter(Scope(0))

    def enter(self, scope: Scope) -> None:
        """Clear the screen and choose the level's hints."""
        self._scope = scope
        rows = [hint for hint in HINTS if hint.scope & scope]
        self._lines = [row for row in rows if isinstance(row, LineHint)]
        self._cues = [row for row in rows if isinstance(row, CueHint) and self._is_left(row)]
        self.alphas = {row: 0.0 for row in rows if isinstance(row, ControlHint)}
        self._ticks_left = {control: ticks(control.patience_s) for control in self.alphas}
        self.sign: Lesson | CueHint | None = None
        self._sign_alpha = self._sign_s = 0.0
        self.notice.say("")

    def observe(
        self, run: Run, rules: Rules, events: Sequence[Event], *, banner_up: bool = False
    ) -> None:
        """Take in the tick that has just run."""
        self._now.observe(run, rules, events, self.notice.words)
        self._now.opened_book = Action.PAGES in self.notice.used
        self._saying_s += TICK_S
        saying = self._saying
        if saying and saying.words == self.notice.words and saying.stale(self._now):
            self.notice.hush()
        for line in self._due_lines(Priority.AT_ONCE):
            self._say(line)
        self._fade_sign(self._wave_lesson() if run.world.arena else self._due_sign())
        self._fade_controls()
        if banner_up:
            self._make_way()
        elif not (run.world.arena and run.world.arena.resting):  # a banner would soon cut it off
            self._say_next()

    def draw(
        self,
        canvas: Canvas,
        painter: Painter,
        footer_y: float = FOOTER_Y,
        clear: Sequence[FRect] = (),
    ) -> None:
        """Draw the sign, but not over ``clear``, and the footer. The notice draws itself."""
        if self.sign:
            alpha, text = eased(self._sign_alpha), self.sign.text
            width, tick = phrase_width(painter, text, theme.LESSON), self._now.run.tick
            y = footer_y - OVER_FOOTER_PX if self._now.world.arena else SIGN_Y
            x = self._sidestep.x_px(text, (MIDDLE_X, y), width, clear, tick)
            at = x, y + 8 * (1 - alpha)
            painter.backing(canvas, at, width, 0.95 * alpha)
            draw_phrase(canvas, painter, text, at, theme.LESSON, alpha)
            if not self._now.world.arena:
                return
        labels = [(control.actions, control.words) for control in self.alphas]
        painter.footer(canvas, labels, list(self.alphas.values()), footer_y)

    @property
    def sign_share(self) -> float:
        """How much of the bottom line a sign or a control's hint has taken, from 0 to 1."""
        return eased(min(1.0, 2 * max([self._sign_alpha, *self.alphas.values()])))

    def _fade_controls(self) -> None:
        left = self._ticks_left
        for control, alpha in self.alphas.items():
            if not (left[control] or alpha):
                continue
            if left[control] and control.used(self._now):
                left[control] = 0
            covered = self.sign and not self._now.world.arena
            showing = left[control] > 0 and not covered and control.due(self._now)
            showing &= not (self.notice.words and self.notice.action in control.actions)
            left[control] -= showing
            self.alphas[control] = approach(alpha, float(showing), CONTROL_FADE_S)

    def _wave_lesson(self) -> CueHint | None:
        """It gives way to a fresh notice, to the count of the last seconds, and to his death."""
        now, text = self._now, self._now.wave_lesson
        if not text or last_seconds(now.world) or now.prince.act in OUT_OF_PLAY:
            return None
        if self._waits_for_notice():
            return None
        if "{grenade}" in text and not (grenade.is_ready(now.world) or now.world.pots):
            text = NO_POT_YET
        return CueHint(Scope.ARENA, text, bool) if Scope.ARENA in self._scope else None

    def _due_sign(self) -> Lesson | CueHint | None:
        """The map's lesson, or else the first due cue once the notice has had its time."""
        now = self._now
        for used in [cue for cue in self._cues if cue.used(now)]:
            self._spend(used, inf)
        if answer := next((cue for cue in ANSWERS if cue in self._cues and cue.due(now)), None):
            return answer
        if lesson := now.map_lesson():
            return None if lesson.when == "hunted" and self._waits_for_notice() else lesson
        if now.prince.act in OUT_OF_PLAY:
            return None
        cue = next((cue for cue in self._cues if cue.due(now)), None)
        if cue and self._waits_for_notice():
            return None
        if cue:
            self._spend(cue, 1)
        return cue

    def _spend(self, cue: CueHint, count: float) -> None:
        self._cued_ticks[cue] = self._cued_ticks.get(cue, 0) + count
        if not self._is_left(cue):
            self._cues.remove(cue)

    def _is_left(self, cue: CueHint) -> bool:
        return self._cued_ticks.get(cue, 0) * TICK_S < cue.patience_s

    def _waits_for_notice(self) -> bool:
        """Whether a notice is still up. One that has had its time is told to fade."""
        if self.notice.age_s >= LINE_READING_S + LETTER_S * len(self.notice.words):
            self.notice.hush()
        return bool(self.notice.words)

    def _fade_sign(self, due: Lesson | CueHint | None) -> None:
        """One lesson always fades out before the next fades in."""
        if not self._sign_alpha:
            self.sign, self._sign_s = due, 0.0
        if self.sign:
            self._sign_s += TICK_S
            current = isinstance(self.sign, Lesson) and not self._now.is_over(self.sign)
            lingers = current and self._sign_s < SIGN_READING_S
            showing = due == self.sign or (due is None and lingers)
            urgent = isinstance(due, Lesson) and due.when == "hunted"
            fade_s = URGENT_FADE_S if urgent else SIGN_FADE_S
            self._sign_alpha = approach(self._sign_alpha, float(showing), fade_s)

    def _due_lines(self, *priorities: Priority) -> list[LineHint]:
        now, said = self._now, self._times_said
        lines = [line for line in self._lines if line.priority in priorities]
        return [one for one in lines if said.get(one, 0) < one.times and one.due(now)]

    def _say_next(self) -> None:
        """While the Warden stands, the only lines that may take their turn are those about him."""
        if not self.notice.words:
            due = self._due_lines(Priority.WAITS, Priority.CUTS_IN)
        else:
            due = self._due_lines(Priority.CUTS_IN) if self._saying_s >= LINE_READING_S else []
        if due and standing_warden(self._now.world):
            due = [one for one in due if one in (WARDEN, SLEEPING_WARDEN)]
        if due:
            self._say(due[0])

    def _say(self, line: LineHint) -> None:
        self._break_off()
        self._times_said[line] += 1
        self._saying, self._saying_s = line, 0.0
        self.notice.say(line.words, line.action)

    def _make_way(self) -> None:
        if self._saying and self._saying.priority is not Priority.AT_ONCE:
            self._break_off()
            self.notice.hush()

    def _break_off(self) -> None:
        """Put the current line back at the front of the queue if it was too brief to read."""
        line, self._saying = self._saying, None
        if line and line.priority is not Priority.AT_ONCE and self._saying_s < LINE_READING_S:
            self._times_said[line] -= 1
            self._lines.sort(key=lambda other: other is not line)
