"""The settings screen: four pages of rows. Up and down choose a row, and sideways changes it.

The row of page names is a row like the others, so four directions reach everything. Each change is
in force, and on the disk, at once.
"""

from typing import Final

from msgspec import structs
from pygame import FRect

from prince.app.input.bindings import EAST, NORTH, SOUTH, WEST, Action
from prince.app.screen_stack import ScreenStack
from prince.app.screens.controls import ControlsScreen
from prince.app.screens.modal import SIDEWAYS, UP_AND_DOWN, Choice, ModalScreen, rows
from prince.app.screens.settings_rows import PAGES, Option
from prince.app.ui import icons, theme
from prince.app.ui.painter import MIDDLE_X, Hint
from prince.render.canvas import Canvas, Point
from prince.render.text import RIGHT
from prince.store.settings import Settings

TABS: Final = FRect(360, 190, 1200, 72)
TOP_Y: Final = 280
STEP_PX: Final = 62
LABELS_X: Final = 880
VALUE_X: Final = 1190
ARROWS_PX: Final = 235  # from the middle of a value
GAUGE_PX: Final = 250
GAUGE_X: Final = VALUE_X - 190
ABOUT_Y: Final = 778
BUTTONS_Y: Final = 860
SEEN_BEHIND: Final = ("brightness_pct", "outlines")
THIN_VEIL: Final = 0.45


class SettingsScreen(ModalScreen):
    """Choice 0 is the row of pages, and the page's options follow it."""

    def __init__(self, stack: ScreenStack) -> None:
        super().__init__(stack)
        self.page = ""
        self._turn_to(0)

    @property
    def option(self) -> Option | None:
        """The chosen row, if it is a setting."""
        options = PAGES[self.page]
        return options[self.chosen - 1] if 0 < self.chosen <= len(options) else None

    def press(self, actions: frozenset[Action]) -> None:
        if step := (Action.RIGHT in actions) - (Action.LEFT in actions):
            self._step(step)
        elif Action.CLICK in actions and self.chosen <= len(PAGES[self.page]):
            self._click(self.stack.devices.pointer)
        else:
            super().press(actions)

    def tick(self) -> None:
        super().tick()
        if self.option and self.option.field in SEEN_BEHIND:
            self.stack.veil_depth = THIN_VEIL

    def hints(self) -> list[Hint]:
        here: Hint = (SIDEWAYS, "Change" if self.chosen else "Turn the page")
        if self.choices[self.chosen].words:
            here = [Action.CONFIRM], "Choose"
        return [(UP_AND_DOWN, "Move"), here, ([Action.BACK], "Back")]

    def paint(self, canvas: Canvas, alpha: float) -> None:
        painter = self.painter
        painter.smudge(canvas, (MIDDLE_X, 500), (2300, 1500), (1 - self.stack.veiled) * alpha**4)
        painter.heading(canvas, "Settings", (MIDDLE_X, 112), theme.HEADING, alpha)
        self.paint_tabs(canvas, TABS, list(PAGES), self.page, alpha)
        for option, choice in zip(PAGES[self.page], self.choices[1:], strict=False):
            self._paint_option(canvas, option, choice.box, alpha)
        self.paint_rows(canvas, alpha, theme.PROSE)
        if self.option:
            about = self.option.about
            painter.centred(canvas, about, (MIDDLE_X, ABOUT_Y), theme.ASIDE, theme.FOG, alpha)

    def _paint_option(self, canvas: Canvas, option: Option, box: FRect, alpha: float) -> None:
        painter, settings, y = self.painter, self.stack.settings, box.centery
        chosen, place, last = option is self.option, option.place(settings), len(option.steps) - 1
        colour, x = theme.PAPER if chosen else theme.MIST, VALUE_X
        if chosen:
            painter.smudge(canvas, box.center, (box.w * 1.2, box.h * 1.6), 0.16 * alpha, theme.MIST)
            for side, arrow in ((-1, icons.left_arrow), (1, icons.right_arrow)):
                spent = option.is_amount and not 0 <= place + side <= last
                at = VALUE_X + side * ARROWS_PX, y
                painter.ornament(canvas, arrow, at, alpha * (0.25 if spent else 1), theme.GOLD)
        ink = theme.PROSE, colour
        self.paint_cells(canvas, [option.label], [(LABELS_X, RIGHT)], y + 11, ink, alpha)
        if option.is_amount:
            fill = option.shares[place], theme.GOLD if chosen else theme.FOG
            painter.gauge(canvas, (GAUGE_X, y - 4, GAUGE_PX, 8), [fill], alpha)
            x += 142
        words, colour = option.words(settings), theme.PAPER if chosen else theme.FOG
        painter.centred(canvas, words, (x, y + 11), theme.PROSE, colour, alpha)
        if chosen and option.field == "pad_glyphs":
            painter.controls(canvas, [SOUTH, EAST, WEST, NORTH], VALUE_X + ARROWS_PX + 44, y, alpha)

    def _turn_to(self, index: int) -> None:
        self.page = list(PAGES)[index % len(PAGES)]
        tops = (TOP_Y + row * STEP_PX for row in range(len(PAGES[self.page])))
        boxes = [FRect(TABS.x, top, TABS.w, STEP_PX) for top in tops]
        self.choices = [Choice("", box, lambda: self._step(1)) for box in (TABS, *boxes)]
        if self.page == "Controls":
            remap = "Change keys and buttons", lambda: self.stack.open(ControlsScreen(self.stack))
            self.choices += rows((MIDDLE_X, boxes[-1].bottom + STEP_PX), [remap])
        buttons = [("Reset this page", self._reset), ("Back", self.stack.close)]
        self.choices += rows((MIDDLE_X, BUTTONS_Y), buttons, step_px=62)

    def _step(self, step: int) -> None:
        if option := self.option:
            self._set(option, option.place(self.stack.settings) + step)
        elif self.chosen == 0:
            self.stack.sound.cue("page_turn")
            self._turn_to(list(PAGES).index(self.page) + step)

    def _click(self, at: Point) -> None:
        """A click on a bar sets it there, and one on an arrow steps that way."""
        option, x = self.option, at[0]
        if not (self.listening and self.choices[self.chosen].box.collidepoint(at)):
            return
        if option is None:
            self.stack.sound.cue("page_turn")
            self._turn_to(int((x - TABS.x) / TABS.w * len(PAGES)))
        elif abs(x - (VALUE_X - ARROWS_PX)) < STEP_PX / 2:
            self._step(-1)
        elif not option.is_amount or x > GAUGE_X + GAUGE_PX + STEP_PX / 4:
            self._step(1)
        elif x > LABELS_X + STEP_PX:
            away = [abs(share - (x - GAUGE_X) / GAUGE_PX) for share in option.shares]
            self._set(option, away.index(min(away)))

    def _set(self, option: Option, place: int) -> None:
        self.stack.change_settings(option.set_to(self.stack.settings, place))
        self.stack.sound.cue("move")
        if option.field == "rumble_pct":
            self.stack.devices.rumble(1.0, 1.0)

    def _reset(self) -> None:
        defaults = {option.field: getattr(Settings(), option.field) for option in PAGES[self.page]}
        self.stack.change_settings(structs.replace(self.stack.settings, **defaults))
