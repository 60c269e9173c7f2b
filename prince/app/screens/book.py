"""The prince's book: two facing pages for each level, with everyone known there.

Those of a level who are not yet known have an empty frame each. A crowd that shares one line
has one entry. The people of the room that the prince is in are listed again, at the end.
"""

from collections import Counter
from typing import Final, NamedTuple

from pygame import FRect

from prince.app.room_people import figures_in, knowable
from prince.app.ui import cameo, theme
from prince.app.ui.painter import MIDDLE_X, Painter
from prince.render.canvas import Canvas
from prince.render.text import RIGHT
from prince.sim.rules import Rules
from prince.sim.story import deal
from prince.sim.story.people import Acquaintance, book
from prince.sim.world import Figure, Run
from prince.view.clips.figure_clips import Kinds

THIS_ROOM: Final = ""  # in place of a level's name
PAGE_SIZE: Final = (880, 864)
PAGE_TOP_Y: Final = 104
ROWS: Final = 6
PER_SPREAD: Final = 2 * ROWS
ROW_PX: Final = 132
MARGIN_PX: Final = 38
WORDS_X: Final = 118


class Entry(NamedTuple):
    """One person. ``figures`` are known, ``out_of`` their crowd, and ``mark`` befell them."""

    known: Acquaintance
    figures: int
    mark: str
    kinds: Kinds
    out_of: int


class Spread(NamedTuple):
    """Two facing pages. An entry of None is somebody not yet known."""

    level: str
    title: str
    entries: list[Entry | None]


def head_count(rules: Rules, level: str, seed: int) -> int:
    """How many figures of a level can be known."""
    return len(knowable(deal.new_world(rules, level, seed), rules))


def spreads(run: Run, rules: Rules) -> list[Spread]:
    """The book's pages for the levels so far, in the order walked, and then for this room."""
    everyone, found = book(run, rules), []
    walked = dict.fromkeys([*(deed.level for deed in run.account.deeds), run.world.level])
    for level in (rules.levels[name] for name in walked if name in rules.levels):
        known = [one for one in everyone if one.deed.level == level.name]
        figures = knowable(deal.new_world(rules, level.name, run.seed), rules)
        found += _spreads(level.name, level.title, known, figures, run, rules.kinds)
    level = rules.levels[run.world.level]
    if room := level.room(run.world.room):
        here = figures_in(level, room)
        known = [
            one for one in everyone if one.deed.level == level.name and one.deed.figure in here
        ]
        figures = [figure for figure in knowable(run.world, rules) if figure.id in here]
        found += _spreads(THIS_ROOM, "This room", known, figures, run, rules.kinds)
    return found


def _spreads(
    level: str, title: str, known: list[Acquaintance], figures: list[Figure], run: Run, kinds: Kinds
) -> list[Spread]:
    sizes = Counter(figure.person for figure in figures)
    unknown = sizes.keys() - {one.deed.person for one in known}
    entries: list[Entry | None] = [*_entries(known, sizes, run, kinds), *[None] * len(unknown)]
    title = f"{title}  {len(known)}/{max(len(figures), len(known))}"
    return [
        Spread(level, title, entries[first : first + PER_SPREAD])
        for first in range(0, len(entries), PER_SPREAD)
    ]


def _entries(
    known: list[Acquaintance], sizes: Counter[str | None], run: Run, kinds: Kinds
) -> list[Entry]:
    home = {(deed.level, deed.figure) for deed in run.account.deeds if deed.what == "sent_home"}
    crowds: dict[str | None, list[Acquaintance]] = {}
    for one in known:
        crowds.setdefault(one.deed.person, []).append(one)
    entries = []
    for crowd in crowds.values():
        first, woken = crowd[0], sum(one.woke for one in crowd)
        mark = "" if not woken else "WOKEN" if len(crowd) == 1 else f"{woken} WOKEN"
        if first.deed.carries:  # a writer has to be woken, so that is no fault
            mark = "SENT HOME" if (first.deed.level, first.deed.figure) in home else "A WRITER"
        entries.append(Entry(first, len(crowd), mark, kinds, sizes[first.deed.person]))
    return entries


def draw_spread(canvas: Canvas, painter: Painter, spread: Spread, alpha: float) -> None:
    """Draw two facing pages."""
    width, height = PAGE_SIZE
    for side in (-1, 1):
        at = MIDDLE_X + side * (width / 2 - 4), PAGE_TOP_Y + height / 2
        canvas.image(painter.book_page(PAGE_SIZE), *at, flip=side < 0, alpha=alpha)
    rows = max((len(spread.entries) + 1) // 2, 1)
    step_px = min(ROWS * ROW_PX / rows, 1.3 * ROW_PX)
    for index, entry in enumerate(spread.entries):
        column, row = divmod(index, rows)
        left = MIDDLE_X + (column - 1) * width + MARGIN_PX + 10 * column
        top = PAGE_TOP_Y + MARGIN_PX + (row + 0.5) * step_px - ROW_PX / 2
        box = FRect(left, top, width - 2 * MARGIN_PX - 10, ROW_PX)
        if entry:
            _draw_entry(canvas, painter, entry, box, alpha)
        else:
            _draw_blank(canvas, painter, box, alpha)


def _draw_entry(canvas: Canvas, painter: Painter, entry: Entry, box: FRect, alpha: float) -> None:
    known, lettering, x, y = entry.known, painter.lettering, box.x + WORDS_X, box.y + 32
    cameo.draw_cameo(canvas, painter, known.deed, entry.kinds, (box.x + 50, box.centery), alpha)
    name = known.person.name.upper() + f"  {entry.figures}/{entry.out_of}" * (entry.out_of > 1)
    lettering.write(canvas, name, x, y, theme.CAPITALS, colour=theme.HANDWRITING, alpha=alpha)
    ink = theme.FADED if known.deed.carries else theme.RUBRIC
    lettering.write(
        canvas, entry.mark, box.right, y, theme.NOTE, colour=ink, alpha=alpha, align=RIGHT
    )
    words, width = " ".join(known.line.split()), box.right - x
    style, _ = painter.fitted(words, theme.BOOK_HAND, (width, ROW_PX - 40))
    for line in lettering.wrap(words, style, width):
        y += lettering.line_px(style)
        lettering.write(canvas, line, x, y + 2, style, colour=theme.HANDWRITING, alpha=alpha)


def _draw_blank(canvas: Canvas, painter: Painter, box: FRect, alpha: float) -> None:
    x, y = box.x + 50, box.centery
    painter.ornament(canvas, cameo.frame, (x, y), 0.5 * alpha, theme.FADED)
    painter.centred(canvas, "?", (x, y + 20), theme.HEADING, theme.FADED, 0.45 * alpha)
    for down_px, share in ((34, 0.22), (72, 0.8), (108, 0.6)):
        rule = box.x + WORDS_X, box.y + down_px, share * box.w, 2
        painter.panel(canvas, rule, 0.22 * alpha, theme.FADED)
