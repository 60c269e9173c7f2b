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
LENGTH_S: Final = 5.4
NAME_AT_S: Final = 0.6
WORDS_AT_S: Final = WALK_S
CUES_S: Final = {"homecoming": 0.0, "home": WALK_S - 0.1}
PLAY_FADE_S: Final = 0.3
FADE_S: Final = 0.5
WORDS_FADE_S: Final = 0.5
SKIP_FADE_S: Final = 0.25
GUARD_S: Final = 0.9  # from the pause, so that a press meant for play skips nothing
FEWEST_LETTERS: Final = 45
MOST_LETTERS: Final = 95  # that can be read in the time
NAME_Y: Final = 938
FLOURISH_PX: Final = 34
WORDS_Y: Final = 1026
WORDS_SIZE: Final = (1700, 60)
PREWARM_EVERY: Final = 6  # ticks
BLACK_TICKS: Final = 18


def last_words(page: PageText) -> str:
    """The last sentence or two of a page."""
    sentences = re.split(r"(?<=[.!?])\s+", " ".join(page.text.split()))
    words = sentences.pop()
    while sentences and len(words) < min(FEWEST_LETTERS, MOST_LETTERS - len(sentences[-1])):
        words = f"{sentences.pop()} {words}"
    return words


def without_arrival(events: Sequence[Event]) -> list[Event]:
    """A tick's events, less a writer's arrival, which the cutscene is about to sound itself."""
    return [e for e in events if not (isinstance(e, StateChange) and e.to is DrainedState.HOME)]


class Homecoming:
    """The house, and the writer's name and last words over it.

    A torn page has no end, so the house's title takes the place of its words.
    """

    def __init__(self, scene: Scene, run: Run, rules: Rules, due: Due) -> None:
        self.view = HomecomingView(scene, run, rules, due.world, due.writer.id)
        self.house = due.writer.carries or ""
        house = rules.houses[self.house]
        person = rules.people.get(due.writer.person or "")
        self._name = person.name if person else house.title
        page = house.page(due.world.texts[self.house])
        self._words = house.title if page.torn and person else last_words(page)

    def draw(self, canvas: Canvas, painter: Painter, between: float) -> None:
        """Cover the frame."""
        age_s = self.view.age_s(between)
        self.view.draw(canvas, between)
        canvas.begin_ui()
        named, said = (ease(0, WORDS_FADE_S, age_s - at_s) for at_s in (NAME_AT_S, WORDS_AT_S))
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

    At a level's exit the picture of play has faded already, and does not come back. The CPU
    canvas cannot cache the scenery at both zooms, so it is scaled in the black between them.
    """

    def __init__(
        self, first: Due, schedule: Schedule, scene: Scene, run: Run, rules: Rules, sound: Sound
    ) -> None:
        self._schedule, self._sound = schedule, sound
        self._scene, self._run, self._rules = scene, run, rules
        self._homecoming: Homecoming | None = Homecoming(scene, run, rules, first)
        self._leaving = first.leaving
        self._play_shown = 0.0 if first.leaving else 1.0
        self._guard_ticks, self._black_ticks = ticks(GUARD_S), 0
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
        if not self._play_shown and self._black_ticks < BLACK_TICKS:
            self._black_ticks += 1
        elif self._homecoming is None:
            self._play_shown = approach(self._play_shown, 1, PLAY_FADE_S)
        elif self._play_shown:
            self._play_shown = approach(self._play_shown, 0, PLAY_FADE_S)
        else:
            self._scene.show_awake(self._homecoming.house)
            self._tick_house(self._homecoming.view)

    def draw(
        self, canvas: Canvas, painter: Painter, between: float, draw_play: Callable[[], None]
    ) -> None:
        """Cover the frame. ``draw_play`` draws the paused run."""
        homecoming, black = self._homecoming, 1.0
        if self._play_shown:
            draw_play()
            black = ease(1, 0, self._play_shown)
        elif self._black_ticks < BLACK_TICKS and homecoming:
            homecoming.view.draw_part(canvas, self._black_ticks, BLACK_TICKS)
        elif self._black_ticks < BLACK_TICKS and not self._leaving:
            self._scene.draw_part(canvas, self._run, self._rules, self._black_ticks, BLACK_TICKS)
        elif homecoming:
            homecoming.draw(canvas, painter, between)
            black = ease(0, 1, self._skipped or 0.0)
        prewarms = self._guard_ticks % PREWARM_EVERY == 0
        if homecoming and prewarms and homecoming.view.age_s(1.0) < WALK_S:
            homecoming.view.prewarm(canvas)
        painter.curtain(canvas, black)

    def draw_captions(self, canvas: Canvas, painter: Painter) -> None:
        """Caption the cutscene's own sounds."""
        if self._homecoming and self._black_ticks == BLACK_TICKS and self._skipped is None:
            age_s = self._homecoming.view.age_s(1.0)
            captions = [
                Caption(SHOTS[name].caption or "", 0, age_s - at_s)
                for name, at_s in CUES_S.items()
                if 0 <= age_s - at_s < CAPTION_S
            ]
            draw_captions(canvas, painter, captions)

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
            self._skipped, self._guard_ticks, self._black_ticks = None, ticks(GUARD_S), 0
