"""The base class of menus and other modal screens: they fade in, offer choices, and close.

Keys, pad and pointer all move the same selection. For its first moments a screen takes no
confirmation, so a button that was pressed for play cannot answer it.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from pygame import FRect

from prince.app.input.bindings import Action
from prince.app.screen_stack import ScreenStack
from prince.app.ui import icons, theme
from prince.app.ui.painter import FOOTER_Y, Hint, eased
from prince.render.canvas import Canvas, Colour, Point
from prince.render.text import Style
from prince.tuning import TICK_S, ticks

FADE_S: Final = 0.25
INPUT_DELAY_S: Final = 0.25
ROW_SIZE: Final = (560, 68)
UP_AND_DOWN: Final = (Action.UP, Action.DOWN)
SIDEWAYS: Final = (Action.LEFT, Action.RIGHT)
MENU_HINTS: Final[list[Hint]] = [(UP_AND_DOWN, "Move"), ([Action.CONFIRM], "Choose")]
BACK_HINTS: Final[list[Hint]] = [*MENU_HINTS, ([Action.BACK], "Back")]

Columns = Sequence[tuple[float, float]]  # the x and the alignment of each
Ink = tuple[Style, Colour]


class Choice(NamedTuple):
    """A menu item: its label, its hit box and its callback."""

    words: str
    box: FRect
    take: Callable[[], None] | None = None


def rows(
    middle: Point, entries: Sequence[tuple[str, Callable[[], None] | None]], step_px: float = 68
) -> list[Choice]:
    """A column of choices, the first of them centred on a point."""
    left, top = middle[0] - ROW_SIZE[0] / 2, middle[1] - step_px / 2
    return [
        Choice(words, FRect(left, top + row * step_px, ROW_SIZE[0], step_px), take)
        for row, (words, take) in enumerate(entries)
    ]


class ModalScreen(ABC):
    """A screen with a list of choices, which may be empty."""

    opaque = False
    footer_y = FOOTER_Y
    leaves_on = frozenset({Action.BACK, Action.PAUSE})

    def __init__(self, stack: ScreenStack) -> None:
        self.stack = stack
        self.painter = stack.painter
        self.choices: list[Choice] = []
        self.chosen = 0
        self.age_ticks = 0

    @property
    def listening(self) -> bool:
        """Whether the screen has been open long enough to take a confirmation."""
        return self.age_ticks >= ticks(INPUT_DELAY_S)

    @abstractmethod
    def paint(self, canvas: Canvas, alpha: float) -> None:
        """Draw the screen's own contents."""

    def hints(self) -> list[Hint]:
        """The control hints for the footer."""
        return BACK_HINTS

    def press(self, actions: frozenset[Action]) -> None:
        listening = self.listening
        if actions & self.leaves_on:
            if listening or Action.PAUSE in actions:
                self.stack.sound.cue("back")
                self.stack.close()
        elif Action.UP in actions or Action.DOWN in actions:
            step = 1 if Action.DOWN in actions else -1
            self._move_to((self.chosen + step) % max(1, len(self.choices)))
        elif listening and Action.CONFIRM in actions:
            self._take(self.chosen if self.choices else None)
        elif listening and Action.CLICK in actions:
            self._take(self._under(self.stack.devices.pointer))

    def point(self, position: Point) -> None:
        if (under := self._under(position)) is not None:
            self._move_to(under)

    def interrupt(self) -> None:
        """The world is paused already."""
        return

    def tick(self) -> None:
        self.age_ticks += 1

    def draw(self, canvas: Canvas, between: float) -> None:
        alpha = eased((self.age_ticks + between) * TICK_S / FADE_S)
        self.paint(canvas, alpha)
        hints = self.hints()
        self.painter.footer(canvas, hints, [(1 + alpha) / 2] * len(hints), self.footer_y)

    def paint_rows(self, canvas: Canvas, alpha: float, style: Style = theme.CHOICE) -> None:
        """Draw every choice that has a label."""
        for index, choice in enumerate(self.choices):
            if choice.words:
                self._paint_row(canvas, index, alpha, style)

    def paint_tabs(
        self, canvas: Canvas, box: FRect, names: Sequence[str], shown: str, alpha: float
    ) -> None:
        """Draw choice 0 as a row of tabs, with ``shown`` underlined and arrows if selected."""
        painter, chosen = self.painter, self.chosen == 0
        for column, name in enumerate(names):
            x = box.x + (column + 0.5) * box.w / len(names)
            colour = theme.PAPER if name == shown else theme.MIST
            painter.centred(canvas, name, (x, box.centery + 12), theme.CHOICE, colour, alpha)
            if name == shown:
                width = painter.lettering.width(name, theme.CHOICE)
                rule = x - width / 2, box.bottom - 6, width, 3
                painter.panel(canvas, rule, alpha, theme.GOLD if chosen else theme.MIST)
        for arrow, x in ((icons.left_arrow, box.left + 14), (icons.right_arrow, box.right - 14)):
            painter.ornament(canvas, arrow, (x, box.centery), alpha * chosen, theme.GOLD)

    def paint_cells(
        self, canvas: Canvas, cells: Sequence[str], cols: Columns, y: float, ink: Ink, alpha: float
    ) -> None:
        """Draw one row of a table."""
        write, (style, colour) = self.painter.lettering.write, ink
        for words, (x, align) in zip(cells, cols, strict=True):
            write(canvas, words, x, y, style, colour=colour, alpha=alpha, align=align)

    def _paint_row(self, canvas: Canvas, index: int, alpha: float, style: Style) -> None:
        """One choice as a line of words, between two gold marks if it is the chosen one."""
        words, box, _ = self.choices[index]
        chosen = index == self.chosen
        if chosen:
            self.painter.smudge(canvas, box.center, (box.w, box.h * 1.5), 0.16 * alpha, theme.MIST)
            reach = self.painter.lettering.width(words, style) / 2 + 32
            for x in (box.centerx - reach, box.centerx + reach):
                self.painter.ornament(canvas, icons.diamond, (x, box.centery), alpha, theme.GOLD)
        at = box.centerx, box.centery + 0.28 * style.size_px
        self.painter.centred(canvas, words, at, style, theme.PAPER if chosen else theme.MIST, alpha)

    def _move_to(self, index: int) -> None:
        if index != self.chosen:
            self.stack.sound.cue("move")
        self.chosen = index

    def _take(self, index: int | None) -> None:
        """Activate a choice. A screen with no choices closes instead."""
        if index is not None and (take := self.choices[index].take):
            self.stack.sound.cue("accept")
            take()
        elif not self.choices:
            self.stack.sound.cue("page_turn")
            self.stack.close()

    def _under(self, position: Point) -> int | None:
        boxes = (choice.box for choice in self.choices)
        return next((index for index, box in enumerate(boxes) if box.collidepoint(position)), None)
