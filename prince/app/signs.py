"""The lessons that a level's map places, shown one at a time where and when each applies.

One always fades out before the next fades in, and each stays long enough to be read by someone
who runs straight past it.
"""

from typing import Final

from prince.app.lessons import hunted
from prince.app.look import theme
from prince.app.look.kit import MIDDLE_X, Kit, eased
from prince.app.look.phrase import draw_phrase, phrase_width
from prince.content.level import Lesson
from prince.sim.rules import Rules
from prince.sim.world import Run
from prince.tuning import TICK_S
from prince.view.canvas import Canvas

FADE_S: Final = 0.35
READING_S: Final = 3.5
STOREY_M: Final = 2.5  # further above or below him than this, a lesson is for another floor
URGENCY: Final = ("felled", "hunted", "near")
LINE_Y: Final = 1004


def due_lesson(run: Run, rules: Rules) -> Lesson | None:
    """The most urgent lesson that applies where he stands, and of those the nearest."""
    world, prince = run.world, run.world.prince
    terrain = rules.terrains[world.level]

    def applies(lesson: Lesson) -> bool:
        above_m = terrain.height(lesson.floor, lesson.x) - prince.y
        if abs(lesson.x - prince.x) > lesson.span_m or abs(above_m) > STOREY_M:
            return False
        if lesson.when == "felled":
            return any(f.felled and abs(f.x - lesson.x) <= lesson.span_m for f in world.figures)
        return lesson.when == "near" or hunted(run)

    return min(
        filter(applies, rules.levels[world.level].lessons),
        key=lambda lesson: (URGENCY.index(lesson.when), abs(lesson.x - prince.x)),
        default=None,
    )


class Signs:
    """``lesson`` is the one that shows, however faintly."""

    def __init__(self) -> None:
        self.lesson: Lesson | None = None
        self._alpha = 0.0
        self._age_s = 0.0

    def observe(self, run: Run, rules: Rules) -> None:
        """Take in one tick."""
        due = due_lesson(run, rules)
        if not self._alpha:
            self.lesson, self._age_s = due, 0.0
        if self.lesson is None:
            return
        self._age_s += TICK_S
        staying = due == self.lesson or (due is None and self._age_s < READING_S)
        self._alpha = min(1.0, max(0.0, self._alpha + (TICK_S if staying else -TICK_S) / FADE_S))

    def draw(self, canvas: Canvas, kit: Kit) -> None:
        """The line, low in the black foreground."""
        if self.lesson is None:
            return
        alpha, text = eased(self._alpha), self.lesson.text
        at = MIDDLE_X, LINE_Y + 8 * (1 - alpha)
        kit.backing(canvas, at, phrase_width(kit, text, theme.LESSON), 0.85 * alpha)
        draw_phrase(canvas, kit, text, at, theme.LESSON, alpha)
