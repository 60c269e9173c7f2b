"""What a glance shows: a person's name and line.

Lines show one at a time in a top corner. Each waits until the light has left its figure, the
prince is out of doors and nobody is hunting him. In a room a hunter is no reason to wait, since the
line may be the clue. One that is cut short unread gets a second try. A line that has been shown
comes again only for a glance aimed at its figure, with no other line due. In a full room only the
latest lines wait, and one that was passed over comes with the next glance.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Final

from pygame import FRect

from prince.app.homecoming.schedule import homing_near
from prince.app.hud.glance_marks import MARK_ICONS, GlanceMarks, overhead
from prince.app.hud.hint_context import hunted
from prince.app.hud.sidestep import body_of, clues, raised_bridges, see_through
from prince.app.ui import cameo, theme
from prince.app.ui.painter import Painter, ToScreen, eased
from prince.render.canvas import WIDTH_PX, Canvas, Point, SpriteSink
from prince.sim.events import Event, Known
from prince.sim.rules import Rules
from prince.sim.story.people import Acquaintance, book, line_of
from prince.sim.world import OUT_OF_PLAY, DrainedState, Figure, Run, World
from prince.tuning import TICK_S, ticks
from prince.view.easing import approach

FADE_S: Final = 0.35
AIMED_S: Final = 0.3  # a figure lit this soon after the torch went up was aimed at
NOTICING_S: Final = 0.6
LETTER_S: Final = 0.028
LINGER_S: Final = 4.0  # added to the reading time while no other line is waiting
MOST_WAITING: Final = 2  # in a room; the lines of a whole court would trail him through the next
CLEAR_OF_PRINCE_M: Final = (1.3, 2.1)  # the name over a figure fades as the prince comes this near
LEFT: Final = FRect(44, 112, 800, 220)
RIGHT: Final = FRect(1120, 112, 800, 220)
SOFT_EDGE_PX: Final = 40  # of the plate behind a line
PRINCE_WEIGHT: Final = 0.3
CLUE_WEIGHT: Final = 5.0  # a knot is small, and is hidden whole
WORDS_X: Final = 132
PAST_WORDS_PX: Final = 30
OVER_WORDS_PX: Final = 60  # for the name
LINE_SIZE: Final = (650, 170)
PREWARM_EVERY: Final = 3  # frames
PREWARMED_LINES: Final = 3

Step = Callable[[Canvas], object]


@dataclass
class Thought:
    """A line that is waiting or showing."""

    entry: Acquaintance
    repeat: bool = False
    retried: bool = False
    age_s: float = 0.0

    @property
    def reading_s(self) -> float:
        """How long the line takes to read."""
        return NOTICING_S + LETTER_S * len(self.entry.line)


class Thoughts:
    """Call ``observe`` after every tick. ``showing`` is the line on the screen, if any."""

    def __init__(self) -> None:
        self.showing: Thought | None = None
        self.waiting: list[Thought] = []
        self.lit: dict[int, Thought] = {}  # past the chime and still in the light, by figure
        self.glances = GlanceMarks()
        self._alpha = 0.0
        self._leaving = False
        self._told: set[str] = set()  # the lines that have been queued
        self._aimed_at: set[int] = set()
        self._torch_s = 0.0
        self._box: FRect | None = None
        self._quiet_frames = 0
        self._prewarming: Iterator[Step] = iter(())

    @property
    def is_at_left(self) -> bool:
        """Whether a line is showing in the top left corner."""
        return self.showing is not None and self._box is LEFT

    @property
    def card(self) -> list[FRect]:
        """The part of the frame that a line has taken, if any."""
        return [self._box] if self.showing and self._box else []

    def observe(self, run: Run, rules: Rules, events: Sequence[Event]) -> None:
        """Take in the tick that has just run."""
        self.glances.observe(run, rules)
        self._follow_light(run, rules, events)
        prince = run.world.prince
        fleeing = run.world.room is None and hunted(run)
        danger = fleeing or prince.act in OUT_OF_PLAY or bool(prince.inside)
        if not self.showing and self.waiting and not (danger or homing_near(run.world, prince.x)):
            self.showing, self._leaving, self._box = self.waiting.pop(0), False, None
            self.showing.age_s = 0.0
        if thought := self.showing:
            thought.age_s += TICK_S
            unread = thought.age_s < thought.reading_s and not (thought.repeat or thought.retried)
            if danger and unread and not self._leaving:
                thought.retried = True
                self.waiting.insert(0, thought)
            life_s = thought.reading_s + (0 if self.waiting else LINGER_S)
            self._leaving |= danger or thought.age_s >= life_s
            self._leaving |= thought.repeat and bool(self.waiting)
            self._alpha = approach(self._alpha, float(not self._leaving), FADE_S)
            if self._leaving and not self._alpha:
                self.showing = None

    def draw(
        self,
        canvas: Canvas,
        painter: Painter,
        run: Run,
        rules: Rules,
        to_screen: ToScreen,
        *,
        title_x: float | None,
        prompted: bool,
    ) -> None:
        """Draw over the scene, clear of the level's title and of any prompt over the prince."""
        self.glances.draw(canvas, painter, run, rules, to_screen)
        if (showing := self.showing) is None:
            self._prewarm(canvas, painter, run, rules)
            return
        figure, prince, alpha = _sleeper(showing, run), run.world.prince, eased(self._alpha)
        if self._box is None:  # chosen once, so that the line stays put while it is read
            self._box = _clearest_corner(run.world, rules, to_screen, title_x)
        card = _card(painter, " ".join(showing.entry.line.split()), self._box)
        alpha *= see_through(card, body_of(prince, to_screen))
        if self._box is RIGHT or rules.levels[run.world.level].dark:  # a sky's left side is dark
            _draw_plate(canvas, painter, card, alpha)
        _draw_line(canvas, painter, showing.entry, self._box, alpha, rules)
        if figure and figure.id not in self.glances.marks and not prompted:
            near_m, far_m = CLEAR_OF_PRINCE_M
            alpha *= eased((abs(figure.x - prince.x) - near_m) / (far_m - near_m))
            x, y = to_screen(*overhead(figure, rules))
            if not self._box.inflate(300, 60).collidepoint(x, y):
                _draw_name(canvas, painter, showing.entry.person.name, (x, y), alpha)

    def _prewarm(self, canvas: Canvas, painter: Painter, run: Run, rules: Rules) -> None:
        """Ready a little of the likeliest lines. A line comes in one of the busiest frames."""
        self._quiet_frames += not run.world.prince.torch_up
        if self._quiet_frames >= PREWARM_EVERY:
            self._quiet_frames = 0
            if step := next(self._prewarming, None):
                with canvas.prewarm():
                    step(canvas)
            else:
                self._prewarming = _prewarm_steps(painter, run, rules)

    def _follow_light(self, run: Run, rules: Rules, events: Sequence[Event]) -> None:
        chime_ticks = max(ticks(rules.tuning.drained.paper_s), 1)
        lit = {figure.id for figure in run.world.figures if figure.light_ticks >= chime_ticks}
        lit |= {event.id for event in events if isinstance(event, Known)}
        for entry in book(run, rules) if lit - self.lit.keys() else ():
            if entry.deed.level == run.world.level and entry.deed.figure in lit:
                self.lit.setdefault(entry.deed.figure, Thought(entry))
        for figure_id in sorted(self.lit.keys() - lit):
            self._queue(self.lit.pop(figure_id), run)
        if not run.world.prince.torch_up:
            self._torch_s, self._aimed_at = 0.0, set()
        elif self._torch_s <= AIMED_S:
            self._torch_s += TICK_S
            self._aimed_at |= {figure.id for figure in run.world.figures if figure.light_ticks}

    def _queue(self, thought: Thought, run: Run) -> None:
        """Queue a new line, and an old one only if the player has plainly asked for it."""
        thought.repeat = thought.entry.line in self._told
        asked = self._aimed_at == {thought.entry.deed.figure} and not run.world.prince.torch_up
        idle = not (self.showing or self.waiting or self.lit or hunted(run))
        if not thought.repeat or (asked and idle):
            self._told.add(thought.entry.line)
            self.waiting.append(thought)
        if run.world.room and len(self.waiting) > MOST_WAITING:
            self._told.discard(self.waiting.pop(0).entry.line)


def _clearest_corner(
    world: World, rules: Rules, to_screen: ToScreen, title_x: float | None
) -> FRect:
    """The corner that hides least. The prince counts for little, since he shows through."""
    still = [body_of(figure, to_screen) for figure in world.figures]
    weighed = [(one, 1.0) for one in (*still, *raised_bridges(world, rules, to_screen))]
    weighed += [(one, CLUE_WEIGHT) for one in clues(world, rules, to_screen)]
    weighed.append((body_of(world.prince, to_screen), PRINCE_WEIGHT))

    def hidden_px(box: FRect) -> float:
        shaded = box.inflate(0, 2 * SOFT_EDGE_PX)
        return sum(weight * math.prod(shaded.clip(one).size) for one, weight in weighed)

    free = (box for box in (LEFT, RIGHT) if title_x is None or not box.x < title_x < box.right)
    return min(free, key=hidden_px)


def _prewarm_steps(painter: Painter, run: Run, rules: Rules) -> Iterator[Step]:
    """Wrap and set the lines of the nearest sleepers, and draw the portraits and the marks."""
    world, lettering, at = run.world, painter.lettering, LEFT.center
    sleepers = [
        (math.hypot(figure.x - world.prince.x, figure.y - world.prince.y), figure.person)
        for figure in world.figures
        if figure.state is DrainedState.WANDER and figure.person and figure.person in rules.people
    ]
    lines = [
        (rules.people[key].name, " ".join(line_of(key, rules, world.texts).split()))
        for _, key in sorted(sleepers)[:PREWARMED_LINES]
    ]
    for name, words in lines:
        style, _ = painter.fitted(words, theme.THOUGHT, LINE_SIZE)
        yield partial(_draw_plate, painter=painter, card=_card(painter, words, LEFT), alpha=1.0)
        rows = [(row, style) for row in lettering.wrap(words, style, LINE_SIZE[0])]
        for text, its_style in *rows, (name.upper(), theme.CAPITALS), (name, theme.ASIDE):
            yield partial(lettering.write, text=text, x=at[0], y=at[1], style=its_style)
    for icon in (*cameo.icons(), *MARK_ICONS) if lines else ():
        yield partial(painter.ornament, icon=icon, at=at, alpha=1.0)


def _sleeper(thought: Thought, run: Run) -> Figure | None:
    """The figure whose thought this is, while it still wanders in this level."""
    deed = thought.entry.deed
    figures = run.world.figures if deed.level == run.world.level else ()
    asleep = (figure for figure in figures if figure.state is DrainedState.WANDER)
    return next((figure for figure in asleep if figure.id == deed.figure), None)


def _draw_name(canvas: Canvas, painter: Painter, name: str, at: Point, alpha: float) -> None:
    width = painter.lettering.width(name, theme.ASIDE)
    alpha *= eased((min(at[0], WIDTH_PX - at[0]) - width / 2) / 80)
    painter.backing(canvas, at, width, 0.95 * alpha)
    for down, ink in ((2, theme.INK), (0, theme.PAPER)):  # over its own shadow
        painter.centred(canvas, name, (at[0] + down, at[1] + 10 + down), theme.ASIDE, ink, alpha)


def _card(painter: Painter, words: str, box: FRect) -> FRect:
    """The part of a corner that a line, its name and its portrait take."""
    lettering = painter.lettering
    style, words_px = painter.fitted(words, theme.THOUGHT, LINE_SIZE)
    rows = lettering.wrap(words, style, LINE_SIZE[0])
    width = max((lettering.width(row, style) for row in rows), default=0)
    return FRect(box.x, box.y + 10, WORDS_X + width + PAST_WORDS_PX, words_px + OVER_WORDS_PX)


def _draw_plate(canvas: Canvas, painter: Painter, card: FRect, alpha: float) -> None:
    painter.plate(canvas, card.center, card.size, 0.88 * alpha)


def _draw_line(
    canvas: Canvas, painter: Painter, entry: Acquaintance, box: FRect, alpha: float, rules: Rules
) -> None:
    words = " ".join(entry.line.split())

    def lay_out(sink: SpriteSink) -> None:
        lettering, name = painter.lettering, entry.person.name.upper()
        style, _ = painter.fitted(words, theme.THOUGHT, LINE_SIZE)
        cameo.draw_cameo(sink, painter, entry.deed, rules.kinds, (56, 76), alpha)
        for down, ink in ((2, theme.INK), (0, theme.GOLD)):
            lettering.write(
                sink, name, WORDS_X + down, 42 + down, theme.CAPITALS, colour=ink, alpha=alpha
            )
        top = 42 + lettering.line_px(style)
        for row, line in enumerate(lettering.wrap(words, style, LINE_SIZE[0])):
            y = top + row * lettering.line_px(style)
            for down, ink in ((2, theme.INK), (0, theme.PAPER)):  # over its own shadow
                lettering.write(
                    sink, line, WORDS_X + down, y + down, style, colour=ink, alpha=alpha
                )

    name_px = painter.lettering.width(entry.person.name.upper(), theme.CAPITALS)
    painter.backing(canvas, (box.x + WORDS_X + name_px / 2, box.y + 34), name_px, 0.8 * alpha)
    painter.trace(canvas, (entry.deed, words, alpha), (box.x, box.y + 10 * (1 - alpha)), lay_out)
