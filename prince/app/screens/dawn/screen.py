"""The dawn screen, in four parts: the night's summary, its rooms, the weaver's page, and a menu.

The sky and the parade stay throughout, and only what is written on the sky changes. One button
hurries the account or turns to the next part, and another turns back.
"""

from collections.abc import Callable
from typing import Final

from prince.app.input.bindings import Action
from prince.app.screen_stack import ScreenStack
from prince.app.screens.dawn.parade import SORTS, Parade
from prince.app.screens.dawn.summary import NightSummary, weavers_page
from prince.app.screens.dawn.tables import paint_goals, paint_passages
from prince.app.screens.keepsakes import words_of
from prince.app.screens.modal import INPUT_DELAY_S, MENU_HINTS, ModalScreen, rows
from prince.app.screens.pause import clock, ways_out
from prince.app.ui import icons, theme
from prince.app.ui.painter import MIDDLE_X, Hint, eased
from prince.render.canvas import HEIGHT_PX, Canvas
from prince.sim.rules import Rules
from prince.sim.world import Run
from prince.tuning import TICK_S, ticks
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose

SUNRISE_S: Final = 2.5
TURN_S: Final = 0.9
LINE_S: Final = 1.3
READING_S: Final = 6.0
TOTALS_Y: Final = 1004
LINE_WIDTH_PX: Final = 1560
LINE_PX: Final = 44
FOUND: Final = "He thinks again of the words on the loom."
NOT_FOUND: Final = "In a house that nobody was looking for, one page was never read."


class DawnScreen(ModalScreen):
    """The end of a night that began at ``first_level``. A replay's offers no ``another_night``."""

    opaque = True
    footer_y = 1046
    leaves_on: frozenset[Action] = frozenset()

    def __init__(
        self,
        stack: ScreenStack,
        run: Run,
        rules: Rules,
        art: ClipLibrary,
        *,
        first_level: str,
        first_room: str | None = None,
        another_night: Callable[[], None] | None = None,
        to_title: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(stack)
        self.night_summary = NightSummary(run, rules, first_level, first_room)
        self._parade = Parade(self.night_summary, art, stack.painter)
        self._sky = art.sheets.picture(Pose(art.clip("dawn_sky")))
        page = weavers_page(run, rules, first_level)
        self._woven = words_of(page, rules) if page else ""
        self._framing = FOUND if page in run.account.notes else NOT_FOUND
        self._time_and_seed = f"{clock(run.tick)}  ·  seed {run.seed}"
        self._parts = [
            self._paint_account,
            *[self._paint_rooms] * bool(self.night_summary.passages),
        ]
        self._parts += [self._paint_page] * bool(page)
        self._parts += [self._paint_menu] * bool(another_night)
        self._part = self._last_part = 0
        self._ways_out = rows(
            (MIDDLE_X, 372), [("Play another night", another_night), *ways_out(stack, to_title)]
        )
        self._clock_s = -SUNRISE_S / 2
        self._told_s = Parade.length_s + LINE_S * (len(self.night_summary.words) + 2)

    def press(self, actions: frozenset[Action]) -> None:
        if self._clock_s < 0 or self.age_ticks < ticks(INPUT_DELAY_S):
            return
        if actions & {Action.BACK, Action.PAUSE}:
            self._turn_to(max(0, self._part - 1))
        elif self.choices:
            super().press(actions)
        elif actions & {Action.CONFIRM, Action.CLICK}:
            if self._clock_s < self._told_s:
                self._clock_s = self._told_s
            else:
                self._turn_to(self._part + 1)

    def tick(self) -> None:
        super().tick()
        self._clock_s += TICK_S

    def tell_on(self) -> None:
        """Tick in a replay, where each part advances by itself after time to read it."""
        self.tick()
        if self._clock_s >= self._told_s + READING_S and self._part < len(self._parts) - 1:
            self._last_part, self._part, self.age_ticks = self._part, self._part + 1, 0
            self.stack.sound.cue("page_turn")

    @property
    def told(self) -> bool:
        """Whether a replay's viewer has had time to read every part."""
        return self._clock_s >= self._told_s + READING_S * len(self._parts)

    def hints(self) -> list[Hint]:
        back: list[Hint] = [([Action.BACK], "Look back")] if self._part else []
        if self.choices:
            return [*MENU_HINTS, *back]
        return [([Action.CONFIRM], "Go on"), *back] if self._clock_s >= self._told_s else []

    def paint(self, canvas: Canvas, alpha: float) -> None:
        canvas.image(self._sky, MIDDLE_X, HEIGHT_PX / 2)
        self._parade.draw(canvas, self._clock_s)
        canvas.begin_ui()
        turned = 2 * self.age_ticks * TICK_S / TURN_S - 1
        self._parts[self._part if turned > 0 else self._last_part](canvas, eased(abs(turned)))
        self.painter.curtain(canvas, 1 - eased(self._clock_s / SUNRISE_S + 0.5))

    def _turn_to(self, part: int) -> None:
        if part != self._part:
            self.stack.sound.cue("page_turn")
            self._last_part, self._part, self.age_ticks = self._part, part, 0
            self.choices = self._ways_out if part == len(self._parts) - 1 else []

    def _paint_account(self, canvas: Canvas, alpha: float) -> None:
        painter, time_s = self.painter, self._clock_s
        alpha *= eased(time_s / TURN_S)
        self._parade.draw_key(canvas, time_s, alpha)
        shade = 0.62 * eased((time_s - Parade.length_s) / LINE_S + 1)
        painter.smudge(canvas, (MIDDLE_X, 340), (2000, 680), shade * alpha, theme.DUSK)
        painter.centred(canvas, "Dawn", (MIDDLE_X, 90), theme.HEADING, theme.PAPER, alpha)
        self._paint_totals(canvas, alpha)
        lines = [self.night_summary.headline, *self.night_summary.words]
        for row, line in enumerate(lines):
            shown = alpha * eased((time_s - Parade.length_s) / LINE_S - row)
            style, y = (theme.ASIDE, 172 + LINE_PX * row) if row else (theme.CHOICE, 162)
            style = painter.on_one_line(line, style, LINE_WIDTH_PX)
            painter.centred(canvas, line, (MIDDLE_X, y), style, theme.PAPER, shown)
        shown = alpha * eased((time_s - Parade.length_s) / LINE_S - len(lines))
        goals = self.night_summary.goals
        title = "NO NIGHT IS GENTLER" if all(goal.met for goal in goals) else "THE NIGHT TO BEAT"
        paint_goals(canvas, painter, title, goals, 190 + LINE_PX * len(lines), shown)

    def _paint_totals(self, canvas: Canvas, alpha: float) -> None:
        """A count for each sort of marker under the ridge, which is also their legend."""
        lettering, totals = self.painter.lettering, self._parade.totals(self._clock_s)
        widths = [lettering.width(f"00 {sort.name}", theme.NOTE) + 64 for sort in SORTS.values()]
        x = MIDDLE_X - sum(widths) / 2 + 42
        for (what, sort), width in zip(SORTS.items(), widths, strict=True):
            words, plain = f"{totals[what]} {sort.name}", alpha * (1 if totals[what] else 0.45)
            self.painter.ornament(canvas, icons.diamond, (x - 20, TOTALS_Y - 7), plain, sort.colour)
            lettering.write(canvas, words, x, TOTALS_Y, theme.NOTE, colour=theme.PAPER, alpha=plain)
            x += width

    def _paint_rooms(self, canvas: Canvas, alpha: float) -> None:
        painter, summary = self.painter, self.night_summary
        self._parade.draw_key(canvas, self._clock_s, alpha)
        for _ in range(2):
            painter.smudge(canvas, (MIDDLE_X, 350), (2500, 760), 0.62 * alpha, theme.DUSK)
        painter.centred(canvas, "The rooms", (MIDDLE_X, 90), theme.HEADING, theme.PAPER, alpha)
        painter.centred(canvas, summary.of_rooms, (MIDDLE_X, 162), theme.CHOICE, theme.PAPER, alpha)
        paint_passages(canvas, painter, summary.passages, (236, 540), alpha)

    def _paint_page(self, canvas: Canvas, alpha: float) -> None:
        at = MIDDLE_X, 340 + 24 * (1 - alpha)
        self.painter.smudge(canvas, at, (1700, 900), 0.55 * alpha, theme.DUSK)
        self.painter.woven(canvas, self._woven, at, alpha)
        below = MIDDLE_X, 944
        self.painter.centred(canvas, self._framing, below, theme.LESSON, theme.PAPER, alpha)

    def _paint_menu(self, canvas: Canvas, alpha: float) -> None:
        painter = self.painter
        self._parade.draw_key(canvas, self._clock_s, alpha)
        painter.smudge(canvas, (MIDDLE_X, 370), (1900, 620), 0.7 * alpha, theme.DUSK)
        painter.smudge(canvas, (MIDDLE_X, 480), (900, 340), 0.7 * alpha, theme.DUSK)
        painter.heading(canvas, "The Drained", (MIDDLE_X, 190), theme.TITLE, alpha)
        painter.centred(
            canvas, self._time_and_seed, (MIDDLE_X, 286), theme.LABEL, theme.ROSE, alpha
        )
        self.paint_rows(canvas, alpha)
