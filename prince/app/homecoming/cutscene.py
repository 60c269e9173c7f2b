"""One homecoming from start to end: the fades, the words and the sounds."""

import re
from collections.abc import Callable, Sequence
from typing import Final

from prince.app.homecoming.schedule import Due, Schedule
from prince.app.hud.captions import draw_captions
from prince.app.ui import icons, theme
from prince.app.ui.painter import MIDDLE_X, Painter
from prince.audio import Caption, Sound
from prince.audio.catalogue import SHOTS
from prince.audio.director import CAPTION_S
from prince.content.levels.houses import PageText
from prince.render.canvas import Canvas
from prince.sim.events import Event, StateChange
from prince.sim.rules import Rules
from prince.sim.world import DrainedState, Run
from prince.tuning import TICK_S, ticks
from prince.view.easing import approach, ease
from prince.view.homecoming import WALK_S, HomecomingView
from prince.view.scene import Scene

# Times are in seconds from the cut to the house.
LENGTH_S: Final = 7.2
NAME_AT_S: Final = WALK_S + 0.9
WORDS_AT_S: Final = WALK_S + 1.6
CUES_S: Final = {"homecoming": 0.0, "home": WALK_S - 0.1}
PLAY_FADE_S: Final = 0.5
FADE_S: Final = 0.7
SKIP_FADE_S: Final = 0.25
GUARD_S: Final = 0.9  # from the pause, so that a press meant for play skips nothing
FEWEST_LETTERS: Final = 45
NAME_Y: Final = 938
FLOURISH_PX: Final = 34
WORDS_Y: Final = 1026
WORDS_SIZE: Final = (1700, 60)
PREWARM_EVERY: Final = 6  # frames


def last_words(page: PageText) -> str:
    """The end of a page, in whole sentences. What a tear broke off is left out."""
    sentences = re.split(r"(?<=[.!?])\s+", " ".join(page.text.split()))
    if page.torn and len(sentences) > 1 and sentences[-1].endswith("…"):
        sentences.pop()
    words = sentences.pop()
    while sentences and len(words) < FEWEST_LETTERS:
        words = f"{sentences.pop()} {words}"
    return words


def without_arrival(events: Sequence[Event]) -> list[Event]:
    """A tick's events, less a writer's arrival, which the cutscene is about to sound itself."""
    return [e for e in events if not (isinstance(e, StateChange) and e.to is DrainedState.HOME)]


class Homecoming:
    """The house, and the writer's name and last words over it."""

    def __init__(self, scene: Scene, run: Run, rules: Rules, due: Due) -> None:
        self.view = HomecomingView(scene, run, rules, due.world, due.writer.id)
        house = rules.houses[due.writer.carries or ""]
        person = rules.people.get(due.writer.person or "")
        self._name = person.name if person else house.title
        self._words = last_words(house.page(due.world.texts[due.writer.carries or ""]))

    def draw(self, canvas: Canvas, painter: Painter, between: float) -> None:
        """Cover the frame."""
        age_s = self.view.age_s(between)
        self.view.draw(canvas, between)
        canvas.begin_ui()
        named, said = ease(0, 0.9, age_s - NAME_AT_S), ease(0, 0.9, age_s - WORDS_AT_S)
        painter.smudge(canvas, (MIDDLE_X, 990), (1900, 330), 0.75 * named)
        painter.centred(canvas, self._name, (MIDDLE_X, NAME_Y), theme.HEADING, theme.PAPER, named)
        at = MIDDLE_X, NAME_Y + FLOURISH_PX
        painter.ornament(canvas, icons.flourish, at, named, theme.GOLD)
        style, _ = painter.fitted(self._words, theme.LESSON, WORDS_SIZE)
        at = MIDDLE_X, WORDS_Y
        painter.paragraph(canvas, self._words, at, WORDS_SIZE[0], style, theme.PAPER, said)
        painter.curtain(canvas, max(ease(FADE_S, 0, age_s), ease(-FADE_S, 0, age_s - LENGTH_S)))


class Cutscene:
    """Fades from play, shows each homecoming that is due in turn, and fades back.

    At a level's exit the picture of play has faded already, and does not come back.
    """

    def __init__(
        self, first: Due, schedule: Schedule, scene: Scene, run: Run, rules: Rules, sound: Sound
    ) -> None:
        self._schedule, self._sound = schedule, sound
        self._scene, self._run, self._rules = scene, run, rules
        self._homecoming: Homecoming | None = Homecoming(scene, run, rules, first)
        self._leaving = first.leaving
        self._play_shown = 0.0 if first.leaving else 1.0
        self._guard_ticks = ticks(GUARD_S)
        self._skipped: float | None = None  # the share of its quick fade that has passed

    @property
    def over(self) -> bool:
        """Whether play should go on."""
        return self._homecoming is None and (self._leaving or self._play_shown == 1)

    def skip(self) -> None:
        """End this homecoming early, unless it has only just begun."""
        if self._guard_ticks <= 0 and self._skipped is None:
            self._skipped = 0.0
            for name in CUES_S:  # the cadence is in the major, and would clash with the score
                self._sound.mixer.fade_out(name)

    def tick(self) -> None:
        """Let a tick pass."""
        self._sound.hush()
        self._guard_ticks -= 1
        if self._homecoming is None:
            self._play_shown = approach(self._play_shown, 1, PLAY_FADE_S)
        elif self._play_shown:
            self._play_shown = approach(self._play_shown, 0, PLAY_FADE_S)
        else:
            self._tick_house(self._homecoming.view)

    def draw(
        self, canvas: Canvas, painter: Painter, between: float, draw_play: Callable[[], None]
    ) -> None:
        """Cover the frame. ``draw_play`` draws the paused run."""
        homecoming = self._homecoming
        if self._play_shown:
            draw_play()
            if homecoming and self._guard_ticks % PREWARM_EVERY == 0:
                homecoming.view.prewarm(canvas)
            painter.curtain(canvas, ease(1, 0, self._play_shown))
        elif homecoming:
            if not self._leaving and self._guard_ticks % PREWARM_EVERY == 0:
                self._keep_play_cached(canvas)
            if homecoming.view.age_s(1.0) < WALK_S and self._guard_ticks % PREWARM_EVERY == 1:
                homecoming.view.prewarm(canvas)  # the lit house, if it came with no warning
            homecoming.draw(canvas, painter, between)
            painter.curtain(canvas, ease(0, 1, self._skipped or 0.0))
        else:
            painter.curtain(canvas, 1.0)

    def draw_captions(self, canvas: Canvas, painter: Painter) -> None:
        """Caption the cutscene's own sounds."""
        if self._homecoming and not self._play_shown and self._skipped is None:
            age_s = self._homecoming.view.age_s(1.0)
            captions = [
                Caption(SHOTS[name].caption or "", 0, age_s - at_s)
                for name, at_s in CUES_S.items()
                if 0 <= age_s - at_s < CAPTION_S
            ]
            draw_captions(canvas, painter, captions)

    def _keep_play_cached(self, canvas: Canvas) -> None:
        """Draw the paused run unseen, so that the close view does not evict its pictures."""
        scene, prewarms = self._scene, self._scene.prewarms
        scene.prewarms = False  # there is no room for what lies ahead as well
        with canvas.prewarm():
            scene.draw(canvas, self._run, self._rules, 1.0)
        scene.prewarms = prewarms

    def _tick_house(self, view: HomecomingView) -> None:
        age_s = view.age_s(1.0)
        if self._skipped is None:
            for name in (name for name, at_s in CUES_S.items() if ticks(at_s) == ticks(age_s)):
                self._sound.cue(name)
        else:
            self._skipped += TICK_S / SKIP_FADE_S
        if view.tick():
            self._sound.cue("shuffle")
        if age_s >= LENGTH_S or (self._skipped or 0.0) >= 1:
            due = self._schedule.take()
            self._homecoming = due and Homecoming(self._scene, self._run, self._rules, due)
            self._skipped, self._guard_ticks = None, ticks(GUARD_S)


class Rehearsal:
    """Prewarms the canvas's caches for a homecoming that will soon be due."""

    def __init__(self) -> None:
        self._view: HomecomingView | None = None
        self._writer_id: int | None = None
        self._frames = 0

    def step(
        self, canvas: Canvas, schedule: Schedule, scene: Scene, run: Run, rules: Rules
    ) -> None:
        """Call it once a frame."""
        self._frames += 1
        if self._frames % PREWARM_EVERY:
            return
        if (due := schedule.soon(rules)) is None:
            self._view = None
            return
        if self._view is None or due.writer.id != self._writer_id:
            self._view = HomecomingView(scene, run, rules, due.world, due.writer.id)
            self._writer_id = due.writer.id
        self._view.prewarm(canvas)
