"""The reading screens: a page just taken, and a house's door.

A house is always on the left and pages on the right, so the two can be compared at a glance.
Nothing here says which house a page answers until it hangs on that house, unless the player has
asked for hints.
"""

from collections.abc import Callable
from functools import partial
from itertools import product
from typing import Final

from pygame import FRect

from prince.app.hud.hint_context import hunted
from prince.app.input.bindings import Action
from prince.app.screen_stack import ScreenStack
from prince.app.screens import book
from prince.app.screens.keepsakes import words_of
from prince.app.screens.modal import UP_AND_DOWN, Choice, ModalScreen, rows
from prince.app.ui import icons, theme
from prince.app.ui.painter import MIDDLE_X, Hint, Painter
from prince.content.levels.houses import PageText
from prince.render.canvas import WHITE, Canvas, Colour, Point
from prince.sim.intent import USE, Intent
from prince.sim.rules import Rules
from prince.sim.world import PageState, Run

HOUSE_X: Final = 510
PAGES_X: Final = 1390
MIDDLE_Y: Final = 530
PROSE_WIDTH_PX: Final = 700
LEAF_SIZE: Final = (720, 640)
SLIP_WIDTH_PX: Final = 820
SLIP_STEP_PX: Final = 250
SLIPS_HEIGHT_PX: Final = 820
SLIP_GAP_PX: Final = 22
NOTES_WIDTH_PX: Final = 800
NOTES_FOOT_Y: Final = 975
GO_IN: Final = Intent(climb=1, pressed=USE)
IN_SHADOW: Final[Colour] = (186, 186, 198)
TORN: Final = "A torn page fits two houses. Search them, or glance at people."
TORN_IN_A_CHASE: Final = "A torn page fits two houses. Search them: nobody follows him indoors."
TORN_WIDTH_PX: Final = SLIP_WIDTH_PX
LOST: Final = {PageState.CARRIED: "BACK WITH ITS WRITER", PageState.FALLEN: "ON THE GROUND"}
FOLLOWED: Final = "Its writer is following. Run, and pin the page on its door."


class Notebook:
    """Draws a run's pages and house descriptions. A page is named by the house it answers."""

    def __init__(self, stack: ScreenStack, run: Run, rules: Rules) -> None:
        self._painter, self._run, self._houses = stack.painter, run, rules.houses
        self._rules, self._hint = rules, stack.settings.page_hint

    def hint(self, canvas: Canvas, house: str, pages: list[str], alpha: float) -> None:
        """Say whether a house's page is among these, if the player has asked for hints."""
        if self._hint != "off" and pages and not self.is_pinned(house):
            how_many = "One" if house in pages else "None"
            words = f"{how_many} of these was written for {self.title(house).lower()}."
            at = PAGES_X, slip_boxes(len(pages))[-1].bottom + 42
            self._painter.centred(canvas, words, at, theme.ASIDE, theme.GOLD, alpha)

    def heading(self, canvas: Canvas, words: str, pages: list[str], y: float, alpha: float) -> None:
        """Head a column of pages, with advice instead while the first torn one is among them."""
        style, colour = theme.CAPITALS, theme.MIST
        if any(map(self.needs_advice, pages)):
            words, colour = TORN, theme.GOLD
            style = self._painter.on_one_line(words, theme.ASIDE, TORN_WIDTH_PX)
        self._painter.centred(canvas, words, (PAGES_X, y), style, colour, alpha)

    def is_torn(self, house: str) -> bool:
        """Whether this house's page is a torn one."""
        return self._text(house).torn

    def needs_advice(self, house: str) -> bool:
        """Whether this is the first torn page that the prince took, and is not yet pinned."""
        first = next(filter(self.is_torn, [*self._run.account.pages_read, house]), None)
        return house == first and not self.is_pinned(house)

    def is_pinned(self, house: str) -> bool:
        """Whether this house has its page."""
        pages = self._run.world.pages
        return any(page.house == house and page.place is PageState.PINNED for page in pages)

    def whereabouts(self, house: str) -> str:
        """Where a page is that the prince has read and lost again, or else ""."""
        places = (page.place for page in self._run.world.pages if page.house == house)
        return next((LOST[place] for place in places if place in LOST), "")

    def title(self, house: str) -> str:
        """What the house is called."""
        return self._houses[house].title

    def describe(
        self, canvas: Canvas, house: str, top: float, room_px: float, alpha: float
    ) -> None:
        """Draw the description that is read at a house's door."""
        words = " ".join(self._houses[house].description.split())
        style, _ = self._painter.fitted(words, theme.PROSE, (PROSE_WIDTH_PX, room_px))
        at = HOUSE_X, top
        self._painter.paragraph(canvas, words, at, PROSE_WIDTH_PX, style, theme.FOG, alpha)

    def notes(self, house: str) -> list[str]:
        """What the prince has found inside a house, in the order found."""
        found = (note for note in self._run.account.notes if note.found_in == house)
        return [words_of(note, self._rules) for note in found]

    def recall(
        self, canvas: Canvas, house: str, top: float, alpha: float, foot: float = NOTES_FOOT_Y
    ) -> None:
        """Draw a house's description, then its notes."""
        painter = self._painter
        paragraphs = [" ".join(self._houses[house].description.split()), *self.notes(house)]
        # Each gap is measured as a line of its own.
        room = NOTES_WIDTH_PX, foot - top
        style, _ = painter.fitted("\n-\n".join(paragraphs), theme.PROSE, room)
        line_px = painter.lettering.line_px(style)
        for index, words in enumerate(paragraphs):
            if index:
                at = HOUSE_X, top - 1.25 * line_px
                painter.ornament(canvas, icons.diamond, at, 0.7 * alpha, theme.FADED)
            at, ink = (HOUSE_X, top), theme.PAPER if index else theme.FOG
            top = line_px + painter.paragraph(canvas, words, at, NOTES_WIDTH_PX, style, ink, alpha)

    def leaf(self, canvas: Canvas, house: str, at: Point, alpha: float) -> None:
        """One page, large, in the torch's glow."""
        self._painter.smudge(canvas, at, (1300, 1200), 0.13 * alpha, theme.GOLD)
        words, number = self._words(house)
        torn = self.is_torn(house)
        self._painter.page(
            canvas, words, at, LEAF_SIZE, theme.LARGE_HAND, alpha, number=number, torn=torn
        )
        if self.is_pinned(house):
            nail_y = at[1] - LEAF_SIZE[1] / 2 + 40 + 36 * torn
            self._painter.ornament(canvas, icons.nail, (at[0], nail_y), alpha)

    def slip(self, canvas: Canvas, house: str, box: FRect, alpha: float, light: Colour) -> None:
        """One page among several. One that is not in hand says where it is."""
        words, number = self._words(house)
        at, size = box.center, (round(box.w), round(box.h))
        pinned, title = self.is_pinned(house), self.title(house).upper()
        note = title if pinned else f"FOR {title}" if self._hint == "plain" else ""
        if lost := self.whereabouts(house):
            note, light = f"{lost}, {note}" if note else lost, IN_SHADOW
        torn = self.is_torn(house)
        self._painter.page(
            canvas,
            words,
            at,
            size,
            theme.HAND,
            alpha,
            number=number,
            light=light,
            note=note,
            torn=torn,
        )
        if pinned:
            self._painter.ornament(canvas, icons.nail, (box.x + 28 + 40 * torn, box.y + 26), alpha)

    def _words(self, house: str) -> tuple[str, int]:
        """A page's text, and how many pages were found before it."""
        number = [*self._run.account.pages_read, house].index(house)
        return " ".join(self._text(house).text.split()), number

    def _text(self, house: str) -> PageText:
        text_id = self._run.account.pages_read.get(house) or self._run.world.texts[house]
        return self._houses[house].page(text_id)


def slip_boxes(count: int) -> list[FRect]:
    """The boxes for ``count`` pages, one under another."""
    step = min(SLIP_STEP_PX, SLIPS_HEIGHT_PX // max(1, count))
    top = MIDDLE_Y - (step * count - SLIP_GAP_PX) / 2
    left = PAGES_X - SLIP_WIDTH_PX / 2
    return [
        FRect(left, top + row * step, SLIP_WIDTH_PX, step - SLIP_GAP_PX) for row in range(count)
    ]


def prepare_paper(painter: Painter, page_count: int) -> None:
    """Make every sheet that these screens can show, so that none of them opens with a stall."""
    painter.blank_cloth()
    painter.book_page(book.PAGE_SIZE)
    for number, torn in product(range(page_count), (False, True)):
        painter.sheet(LEAF_SIZE, number, torn=torn)
        for count in range(1, page_count + 1):
            box = slip_boxes(count)[0]
            painter.sheet((round(box.w), round(box.h)), number, torn=torn)


class PageScreen(ModalScreen):
    """Shows a page that the prince has just taken."""

    leaves_on = ModalScreen.leaves_on | {Action.PAGES}

    def __init__(self, stack: ScreenStack, run: Run, rules: Rules, house: str) -> None:
        super().__init__(stack)
        self._notebook, self._house = Notebook(stack, run, rules), house
        writers = (run.world.figure(page.writer) for page in run.world.pages if page.house == house)
        self._followed = any(writer.robbed and writer.woken for writer in writers)

    def hints(self) -> list[Hint]:
        return [([Action.CONFIRM], "Keep it")]

    def paint(self, canvas: Canvas, alpha: float) -> None:
        self._notebook.leaf(canvas, self._house, (MIDDLE_X, 480 + 40 * (1 - alpha)), alpha)
        words = "Somewhere there is a door these words belong on."
        if self._notebook.needs_advice(self._house):
            words = TORN
        elif self._notebook.is_pinned(self._house):  # in a replay, which waits for a chase to end
            words = f"It belonged on {self._notebook.title(self._house).lower()}."
        lines = [(FOLLOWED, theme.GOLD)] if self._followed else []
        if words == TORN or not lines:
            lines.append((TORN_IN_A_CHASE if lines else words, theme.FOG))
        for row, (line, colour) in enumerate(lines):
            at = MIDDLE_X, 920 + 50 * row - 25 * len(lines)
            self.painter.centred(canvas, line, at, theme.ASIDE, colour, alpha)


class DoorScreen(ModalScreen):
    """A house, beside the pages that the prince holds. ``send`` is given the chosen intent."""

    def __init__(
        self, stack: ScreenStack, run: Run, rules: Rules, house: str, send: Callable[[Intent], None]
    ) -> None:
        super().__init__(stack)
        self._notebook, self._house, self._send = Notebook(stack, run, rules), house, send
        self._answered = self._notebook.is_pinned(house)
        self._offered = [] if self._answered else list(run.world.prince.pages)
        ways: list[tuple[str, Callable[[], None]]] = [("Walk on", stack.close)]
        if rules.levels[run.world.level].entrance(house):
            ways.insert(0, ("Go in", partial(self._choose, GO_IN)))
        self._first_page = len(ways)
        self.choices = rows((HOUSE_X, 810), ways) + [
            Choice("", box, partial(self._choose, Intent(page=number)))
            for number, box in enumerate(slip_boxes(len(self._offered)), start=1)
        ]
        # A second press of the same button pins only in a chase, and then the newest page.
        if not self._offered:
            self.chosen = 0
        else:
            self.chosen = len(self.choices) - 1 if hunted(run) else self._first_page - 1

    @classmethod
    def watched(cls, stack: ScreenStack, run: Run, rules: Rules, house: str) -> "DoorScreen":
        """The door as a replay shows it, with nothing to choose."""
        door = cls(stack, run, rules, house, lambda intent: None)
        door.choices = [choice._replace(words="") for choice in door.choices]
        return door

    def press(self, actions: frozenset[Action]) -> None:
        if Action.LEFT in actions:
            self.chosen = min(self.chosen, self._first_page - 1)
        elif Action.RIGHT in actions and self._offered:
            self.chosen = max(self.chosen, self._first_page)
        else:
            super().press(actions)

    def hints(self) -> list[Hint]:
        words = self.choices[self.chosen].words or "Pin it on this door"
        hints: list[Hint] = [([Action.CONFIRM], words)]
        if self._offered and self.chosen < self._first_page:
            hints.insert(0, ([Action.RIGHT], "Choose a page"))
        if len(self.choices) > 1:
            hints.insert(0, (UP_AND_DOWN, "Move"))
        if self.chosen != self._first_page - 1:
            hints.append(([Action.BACK], "Walk on"))
        return hints

    def paint(self, canvas: Canvas, alpha: float) -> None:
        painter, notebook = self.painter, self._notebook
        searched = bool(notebook.notes(self._house))
        at = HOUSE_X, 130 if searched else 250
        painter.heading(canvas, notebook.title(self._house), at, theme.HEADING, alpha)
        if searched:
            notebook.recall(canvas, self._house, 245, alpha, foot=790)
        else:
            notebook.describe(canvas, self._house, 375, 400, alpha)
        self.paint_rows(canvas, alpha)
        if self._answered:
            notebook.leaf(canvas, self._house, (PAGES_X, MIDDLE_Y - 30), alpha)
            words = "This house has its answer."
            painter.centred(canvas, words, (PAGES_X, 890), theme.ASIDE, theme.FOG, alpha)
        elif not self._offered:
            words = "He has no page to pin here."
            painter.centred(canvas, words, (PAGES_X, MIDDLE_Y), theme.ASIDE, theme.MIST, alpha)
        else:
            above_y = self.choices[self._first_page].box.top - 34
            notebook.hint(canvas, self._house, self._offered, alpha)
            notebook.heading(canvas, "IN HIS HAND", self._offered, above_y, alpha)
        for index, house in enumerate(self._offered, start=self._first_page):
            box, chosen = self.choices[index].box, index == self.chosen
            if chosen:
                box = box.move(-26, 0)
                beside = box.x - 30, box.centery
                painter.ornament(canvas, icons.diamond, beside, alpha, theme.GOLD)
            notebook.slip(canvas, house, box, alpha, WHITE if chosen else IN_SHADOW)

    def _choose(self, intent: Intent) -> None:
        self._send(intent)
        self.stack.close()
