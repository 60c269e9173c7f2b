"""Buttons, sliders, fields and lists. Each call draws one widget and registers its hit area.

Boxes are ``(x, y, width, height)`` in the logical frame; 40 is a good height for a line.
"""

from collections.abc import Callable, Hashable, Iterator
from typing import Final

from prince.render.canvas import Box, Canvas, Colour, Point
from prince.render.text import CENTRE, LEFT, LINE_LETTERS, Lettering, Style
from prince.view.easing import clamp
from prince.workshop.widgets import style
from prince.workshop.widgets.focus import Focus, HitArea

EDGE_PX: Final = 1.5
PAD_PX: Final = 10
KNOB_PX: Final = 12
TICK_BOX_PX: Final = 22
BAR_PX: Final = 14
THUMB_PX: Final = 48
WHEEL_ROWS: Final = 3
ROWS_AHEAD: Final = 2  # two, since a scroll shows a frame late and a key may come in between
BASELINE: Final = 0.32  # of the type's size, below the middle of a line


def inset(box: Box, by_px: float) -> Box:
    """A box made smaller on every side."""
    return box[0] + by_px, box[1] + by_px, box[2] - 2 * by_px, box[3] - 2 * by_px


class Widgets:
    """Call ``begin`` and then the widgets on each frame, and ``focus.hear`` on each event."""

    canvas: Canvas

    def __init__(self, lettering: Lettering) -> None:
        self.lettering = lettering
        self.focus = Focus()
        self._first_rows: dict[Hashable, int] = {}

    def begin(self, canvas: Canvas) -> None:
        """Start a frame's widgets."""
        self.canvas = canvas
        self.focus.begin()

    def add(self, area: HitArea) -> None:
        """Let something that a tool draws for itself be clicked, dragged or scrolled."""
        self.focus.areas.append(area)

    def fill(self, box: Box, colour: Colour, alpha: float = 1.0) -> None:
        """A plain rectangle."""
        x, y, width, height = box
        corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
        if width > 0 and height > 0:
            self.canvas.polygon(corners, colour, alpha)

    def panel(self, box: Box, colour: Colour = style.GROUND, alpha: float = 1.0) -> None:
        """A background for other widgets. The pointer does not reach the game through it."""
        self.fill(box, colour, alpha)
        self.add(HitArea(("panel", box), box))

    def label(
        self,
        box: Box,
        words: str,
        colour: Colour = style.WORDS,
        type_: Style = style.BODY,
        align: float = LEFT,
    ) -> None:
        """One line, cut short if it is wider than its box."""
        x, y, width, height = box
        while len(words) > 1 and (wide := self.lettering.width(words, type_)) > width:
            words = words[: max(0, min(len(words) - 2, int(len(words) * width / wide)))] + "…"
        y += height / 2 + BASELINE * type_.size_px
        x += width * align
        self.lettering.write(self.canvas, words, x, y, type_, colour=colour, align=align)

    def paragraph(
        self, box: Box, words: str, colour: Colour = style.WORDS, type_: Style = style.BODY
    ) -> None:
        """As many wrapped lines as fit."""
        x, y, width, height = box
        lines, room = self.lettering.wrap(words, type_, width), max(0, int(height / type_.line_px))
        if len(lines) > room:
            lines = [*lines[: room - 1], " ".join(lines[room - 1 :])] if room else []
        for line in lines:
            self.label((x, y, width, type_.line_px), line, colour, type_)
            y += type_.line_px

    def button(
        self,
        box: Box,
        words: str,
        press: Callable[[], object] | None,
        *,
        lit: bool = False,
        key: Hashable = None,
    ) -> None:
        """A button, greyed if there is nothing to ``press``. Two alike need a ``key`` each."""
        key = words if key is None else key
        ground = style.HOVER if self.focus.is_over(box) else style.RAISED
        self._framed(key, box, style.GROUND if not press else style.SELECTED if lit else ground)
        self.label(inset(box, 4), words, style.BRIGHT if press else style.LINE, align=CENTRE)
        self.add(HitArea(key, box, click=press))

    def toggle(
        self, box: Box, words: str, on: bool, switch: Callable[[bool], object], key: Hashable = None
    ) -> None:
        """A tick box and its words."""
        key = words if key is None else key
        x, y, width, height = box
        square = x, y + (height - TICK_BOX_PX) / 2, TICK_BOX_PX, TICK_BOX_PX
        self._framed(key, square, style.HOVER if self.focus.is_over(box) else style.WELL)
        if on:
            self.fill(inset(square, 5), style.BRIGHT)
        left = TICK_BOX_PX + PAD_PX
        self.label((x + left, y, width - left, height), words, style.BRIGHT if on else style.WORDS)
        self.add(HitArea(key, box, click=lambda: switch(not on)))

    def slider(
        self,
        key: Hashable,
        box: Box,
        share: float,
        slide: Callable[[float], object],
        *,
        nudge: Callable[[int], object],
        drop: Callable[[], object],
        mark: float | None = None,
        colour: Colour = style.QUIET,
    ) -> None:
        """A share from 0 to 1. The arrow keys ``nudge`` it by steps."""
        left, length, middle = box[0] + KNOB_PX / 2, box[2] - KNOB_PX, box[1] + box[3] / 2
        along = length * clamp(share)
        self.fill((left, middle - 3, length, 6), style.RAISED)
        self.fill((left, middle - 3, along, 6), colour)
        if mark is not None:
            self.fill((left + length * clamp(mark) - 1, middle - 9, 2, 18), style.QUIET)
        knob = left + along - KNOB_PX / 2, middle - 12, KNOB_PX, 24
        if self.focus.is_on(key):
            self.fill(inset(knob, -3), style.CHANGED)
        self.fill(knob, style.BRIGHT if self.focus.is_over(box) else style.WORDS)

        def drag(at: Point) -> None:
            slide(clamp((at[0] - left) / length))

        self.add(HitArea(key, box, drag=drag, drop=drop, nudge=nudge))

    def field(
        self,
        key: Hashable,
        box: Box,
        text: str,
        *,
        commit: Callable[[str], object] | None = None,
        edit: Callable[[str], object] | None = None,
        hint: str = "",
        colour: Colour = style.BRIGHT,
    ) -> None:
        """A text field. ``edit`` is called on each change; ``commit`` on Enter or leaving it."""
        self._framed(key, box, style.WELL)
        x, y, width, height = line = box[0] + PAD_PX, box[1], box[2] - 2 * PAD_PX, box[3]
        entry = self.focus.entry if self.focus.is_on(key) else None
        if entry is None:
            self.label(line, text or hint, colour if text else style.QUIET)
            self.add(HitArea(key, box, text=text, edit=edit, commit=commit))
            return
        first = 0
        while self.lettering.width(entry.text[first : entry.caret], style.BODY) > width:
            first += 1

        def x_of(letter: int) -> float:
            return x + min(width, self.lettering.width(entry.text[first:letter], style.BODY))

        def place_caret(at: Point) -> None:
            entry.move(min(range(first, len(entry.text) + 1), key=lambda n: abs(x_of(n) - at[0])))

        start, end = map(x_of, entry.selection)
        self.fill((start, y + 5, end - start, height - 10), style.SELECTED)
        self.label(line, entry.text[first:], style.BRIGHT)
        self.fill((x_of(entry.caret), y + 6, 2, height - 12), style.CHANGED)
        self.add(HitArea(key, box, drag=place_caret, text=text, edit=edit, commit=commit))

    def rows(self, key: Hashable, box: Box, count: int, row_px: float) -> Iterator[tuple[int, Box]]:
        """A scrolling list: yields the number and the box of each row in sight, to draw in.

        It scrolls by whole rows, so nothing needs clipping, and keeps rows in sight beyond the
        one that has the keys, so that Tab and the arrows can always go on.
        """
        x, y, width, height = box
        room = int(height / row_px)
        last = max(0, count - room)
        first = self._first_rows[key] = min(max(self._first_rows.get(key, 0), 0), last)
        self.add(HitArea(key, box, wheel=lambda turn: self._scroll(key, -round(turn * WHEEL_ROWS))))
        for row in range(min(room, count)):
            drawn = len(self.focus.areas)
            yield first + row, (x, y + row * row_px, width - BAR_PX - 4, row_px)
            if any(self.focus.is_on(area.key) for area in self.focus.areas[drawn:]):
                self._scroll(key, (row >= room - ROWS_AHEAD) - (row < ROWS_AHEAD))
        if last:
            thumb = max(THUMB_PX, height * room / count)
            bar = x + width - BAR_PX, y, BAR_PX, height

            def drag(at: Point) -> None:
                self.scroll_to(key, round(last * (at[1] - y - thumb / 2) / (height - thumb)))

            self.fill(bar, style.WELL)
            self.fill((bar[0], y + (height - thumb) * first / last, BAR_PX, thumb), style.LINE)
            self.add(HitArea((key, "bar"), bar, drag=drag))

    def item(
        self,
        box: Box,
        words: str,
        choose: Callable[[], object],
        *,
        chosen: bool = False,
        colour: Colour = style.WORDS,
        key: Hashable = None,
        keep_end: bool = False,
    ) -> None:
        """A row of a list that can be chosen. If too long, it loses its end or else its start."""
        key = words if key is None else key
        if self.focus.is_on(key):
            self._framed(key, box, style.SELECTED if chosen else style.RAISED)
        elif chosen or self.focus.is_over(box):
            self.fill(box, style.SELECTED if chosen else style.RAISED)
        line = box[0] + PAD_PX, box[1], box[2] - 2 * PAD_PX, box[3]
        words = words[-LINE_LETTERS:] if keep_end else words
        while keep_end and len(words) > 2 and self.lettering.width(words, style.BODY) > line[2]:
            words = "…" + words[2:]
        self.label(line, words, style.BRIGHT if chosen else colour)
        self.add(HitArea(key, box, click=choose))

    def scroll_to(self, key: Hashable, row: int) -> None:
        """Put a row of a list at its top, or as near as the list's length allows."""
        self._first_rows[key] = row

    def _scroll(self, key: Hashable, rows: int) -> None:
        self._first_rows[key] += rows

    def _framed(self, key: Hashable, box: Box, ground: Colour) -> None:
        self.fill(box, style.CHANGED if self.focus.is_on(key) else style.LINE)
        self.fill(inset(box, EDGE_PX), ground)
