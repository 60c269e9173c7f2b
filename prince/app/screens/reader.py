"""The Tab reader: houses beside pages on its first tab, and the book of people on the others."""

from bisect import bisect_right
from typing import Final

from pygame import FRect

from prince.app.input.bindings import Action
from prince.app.screen_stack import ScreenStack
from prince.app.screens.book import THIS_ROOM, draw_spread, spreads
from prince.app.screens.modal import SIDEWAYS, UP_AND_DOWN, ModalScreen, rows
from prince.app.screens.reading import HOUSE_X, IN_SHADOW, MIDDLE_Y, PAGES_X, Notebook, slip_boxes
from prince.app.ui import icons, theme
from prince.app.ui.painter import MIDDLE_X, Hint
from prince.render.canvas import WHITE, Canvas, Point
from prince.sim.rules import Rules
from prince.sim.world import Run

TAB_SIZE: Final = (400, 64)
TABS_WIDTH_PX: Final = 1800
TABS_Y: Final = 10
LEAF_Y: Final = 98
HEADINGS_Y: Final = 112


class ReaderScreen(ModalScreen):
    """``leaf`` 0 has the houses and pages. It opens at the book where no page is of any use."""

    leaves_on = ModalScreen.leaves_on | {Action.PAGES, Action.CONFIRM}

    def __init__(self, stack: ScreenStack, run: Run, rules: Rules) -> None:
        super().__init__(stack)
        self._notebook = Notebook(stack, run, rules)
        entered = [note.found_in for note in run.account.notes]
        self._houses = list(dict.fromkeys([*run.account.houses_read, *entered]))
        self._pages = list(run.account.pages_read)
        titles = [(self._notebook.title(house), None) for house in self._houses]
        self.choices = rows((HOUSE_X, 156), titles, step_px=48)
        inside = run.world.prince.inside
        self.chosen = self._houses.index(inside) if inside in self._houses else len(titles) - 1
        self._spreads = spreads(run, rules)
        titled = {spread.level: spread.title for spread in self._spreads}
        levels = [spread.level for spread in self._spreads]
        self._titles = ["Houses and pages", *titled.values()]
        self._first_leaves = [0, *(1 + levels.index(level) for level in titled)]
        width = min(TAB_SIZE[0], TABS_WIDTH_PX / len(self._titles))
        left = MIDDLE_X - width * len(self._titles) / 2
        self.tabs = [
            FRect(left + column * width, TABS_Y, width, TAB_SIZE[1])
            for column in range(len(self._titles))
        ]
        reading = run.world.pages and (self._houses or self._pages)
        here = THIS_ROOM if THIS_ROOM in levels else run.world.level
        at_book = (run.account.count("known") or run.world.room) and not reading and here in levels
        self.leaf = 1 + levels.index(here) if at_book else 0

    @property
    def tab(self) -> int:
        """The tab that the open leaf comes under."""
        return bisect_right(self._first_leaves, self.leaf) - 1

    def press(self, actions: frozenset[Action]) -> None:
        pointed = FRect(self.stack.devices.pointer, (1, 1)).collidelist(self.tabs)
        if step := (Action.RIGHT in actions) - (Action.LEFT in actions):
            self._turn_to((self.leaf + step) % (1 + len(self._spreads)))
        elif Action.CLICK in actions and pointed >= 0:
            on = pointed == self.tab and self.leaf + 1 in self._leaves(pointed)
            self._turn_to(self.leaf + 1 if on else self._first_leaves[pointed])
        elif not self.tab or actions & self.leaves_on:
            super().press(actions)

    def point(self, position: Point) -> None:
        if not self.tab:
            super().point(position)

    def hints(self) -> list[Hint]:
        hints: list[Hint] = [([Action.PAGES], "Close")]
        if len(self._houses) > 1 and not self.tab:
            hints.insert(0, (UP_AND_DOWN, "Another house"))
        if self._spreads:
            hints.insert(0, (SIDEWAYS, "Turn the page" if self.tab else "His book of people"))
        return hints

    def paint(self, canvas: Canvas, alpha: float) -> None:
        self._paint_tabs(canvas, alpha)
        if self.tab:
            draw_spread(canvas, self.painter, self._spreads[self.leaf - 1], alpha)
            if len(leaves := self._leaves(self.tab)) > 1:
                words = f"{leaves.index(self.leaf) + 1} OF {len(leaves)}"
                at = self.tabs[self.tab].centerx, LEAF_Y
                self.painter.centred(canvas, words, at, theme.NOTE, theme.GOLD, alpha)
        else:
            self._paint_houses(canvas, alpha)
            self._paint_pages(canvas, alpha)

    def _leaves(self, tab: int) -> range:
        return range(*[*self._first_leaves, 1 + len(self._spreads)][tab : tab + 2])

    def _turn_to(self, leaf: int) -> None:
        if leaf != self.leaf:
            self.stack.sound.cue("page_turn")
        self.leaf = leaf

    def _paint_tabs(self, canvas: Canvas, alpha: float) -> None:
        painter = self.painter
        for tab, (title, box) in enumerate(zip(self._titles, self.tabs, strict=True)):
            style = painter.on_one_line(title, theme.LABEL, box.w - 30)
            colour = theme.PAPER if tab == self.tab else theme.MIST
            painter.centred(canvas, title, (box.centerx, box.centery + 10), style, colour, alpha)
            if tab == self.tab:
                width = painter.lettering.width(title, style)
                rule = box.centerx - width / 2, box.bottom - 6, width, 3
                painter.panel(canvas, rule, alpha, theme.GOLD)

    def _paint_houses(self, canvas: Canvas, alpha: float) -> None:
        painter, notebook = self.painter, self._notebook
        painter.centred(canvas, "HOUSES", (HOUSE_X, HEADINGS_Y), theme.CAPITALS, theme.MIST, alpha)
        if self._houses:
            self.paint_rows(canvas, alpha, theme.PROSE)
            rule_y = self.choices[-1].box.bottom + 24
            painter.ornament(canvas, icons.flourish, (HOUSE_X, rule_y), alpha, theme.MIST)
            notebook.recall(canvas, self._houses[self.chosen], rule_y + 62, alpha)
            notebook.hint(canvas, self._houses[self.chosen], self._pages, alpha)
        else:
            words = "He has stopped at no door yet."
            painter.centred(canvas, words, (HOUSE_X, MIDDLE_Y), theme.ASIDE, theme.MIST, alpha)

    def _paint_pages(self, canvas: Canvas, alpha: float) -> None:
        notebook = self._notebook
        notebook.heading(canvas, "PAGES", self._pages, HEADINGS_Y, alpha)
        if not self._pages:
            words = "He has found no page yet."
            self.painter.centred(canvas, words, (PAGES_X, MIDDLE_Y), theme.ASIDE, theme.MIST, alpha)
        for house, box in zip(self._pages, slip_boxes(len(self._pages)), strict=True):
            light = IN_SHADOW if notebook.is_pinned(house) else WHITE
            notebook.slip(canvas, house, box, alpha, light)
