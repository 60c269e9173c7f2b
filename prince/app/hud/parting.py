"""What the HUD says as the prince leaves a puzzle room: whom he woke, and that two ways exist.

Each of the room's people is an eye, which is shut if they slept on.
"""

import math
from typing import Final, NamedTuple

from pygame import FRect

from prince.app.hud.sidestep import see_through
from prince.app.room_people import deeds_in, figures_in
from prince.app.ui import icons, theme
from prince.app.ui.painter import Painter, eased, shown
from prince.content.levels.level import Level, Room
from prince.render.canvas import WHITE, Canvas, Picture, Point
from prince.sim.rules import Rules
from prince.sim.world import DrainedState, Run
from prince.tuning import TICK_S

SHOWN_S: Final = 6.0
FADE_S: Final = 0.6
AT: Final[Point] = (370, 140)  # over the room that he is leaving, and not the next puzzle
LOW_Y: Final = 760  # where it goes if the prince is under it
CARD_PX: Final = 170
WIDTH_PX: Final = 600
EYE_PX: Final = 62
EYES_S: Final = 0.7  # for the whole row to appear
MOST_EYES: Final = 24
MOST_NAMES: Final = 2
SPARED: Final = "Back there, he woke nobody", "There is a quicker way, at their expense."
NOT_UNDONE: Final = "They sleep again, but a waking still counts."
OTHER_WAY: Final = "There is a way that lets everyone sleep."


class RoomParting(NamedTuple):
    """The two lines, and whether each of the room's people woke."""

    heading: str
    aside: str
    woke: tuple[bool, ...]


class Partings:
    """Call ``observe`` after every tick. ``showing`` is what is on the screen, if anything."""

    def __init__(self) -> None:
        self.showing: RoomParting | None = None
        self._place: tuple[str, str | None] | None = None
        self._age_s, self._at = 0.0, AT

    def observe(self, run: Run, rules: Rules, *, waits: bool) -> None:
        """Take in the tick that has just run. A parting ``waits`` while its corner is in use."""
        left, self._place = self._place, (run.world.level, run.world.room)
        self._age_s += 0.0 if waits else TICK_S
        if self._age_s >= SHOWN_S:
            self.showing = None
        if left is None or left == self._place or not (level := rules.levels.get(left[0])):
            return
        room, now = level.room(left[1]), level.room(run.world.room)
        sent_back = room and now and level.rooms.index(now) < level.rooms.index(room)
        if room and room.puzzle and not sent_back and run.world.ticks != 0:
            self.showing, self._age_s, self._at = parting_from(room, level, run, rules), 0.0, AT

    def draw(self, canvas: Canvas, painter: Painter, prince: FRect) -> None:
        """Draw it at the top left. It starts again lower down if the prince comes under it."""
        if self.showing and self._at == AT and _card(AT).colliderect(prince):
            self._at = AT[0], LOW_Y
            self._age_s = 0.0 if self._age_s < SHOWN_S / 2 else SHOWN_S
        if not (self.showing and (alpha := shown(self._age_s, SHOWN_S, fade_s=FADE_S))):
            return
        (heading, aside, woke), (x, y), card = self.showing, self._at, _card(self._at)
        alpha *= see_through(card, prince)
        painter.plate(canvas, card.center, card.size, 0.94 * alpha)
        step_px = min(EYE_PX, WIDTH_PX / max(len(woke), 1))
        for index, awake in enumerate(woke):
            seen = min(alpha, eased((self._age_s - EYES_S * index / len(woke)) / FADE_S))
            eye, ink = (open_eye, theme.EMBER) if awake else (shut_eye, theme.GOLD)
            at = x + step_px * (index - (len(woke) - 1) / 2), y
            painter.ornament(canvas, eye, at, seen, ink, step_px / EYE_PX)
        for words, style, down_px, ink in (
            (heading, theme.CHOICE, 70, theme.MOON if any(woke) else theme.PAPER),
            (aside, theme.ASIDE, 116, theme.FOG),
        ):
            fitted = painter.on_one_line(words, style, WIDTH_PX)
            painter.centred(canvas, words, (x, y + down_px), fitted, ink, alpha)


def _card(at: Point) -> FRect:
    return FRect(0, 0, WIDTH_PX, CARD_PX).move_to(center=(at[0], at[1] + 52))


def parting_from(room: Room, level: Level, run: Run, rules: Rules) -> RoomParting:
    """What to say of a room. It names only those whom the prince has known."""
    here, deeds = figures_in(level, room), deeds_in(run.account.deeds, level, room)
    woken = {deed.figure for deed in deeds if deed.what == "fight"}
    woke = tuple(sorted((figure in woken for figure in here), reverse=True))[:MOST_EYES]
    if not woken:
        return RoomParting(*SPARED, woke)
    known = (deed.person or "" for deed in deeds if deed.what == "known" and deed.figure in woken)
    people = [rules.people[key] for key in known if key in rules.people]
    names = [person.name_in_a_sentence for person in people if not person.crowd]
    if len(names) == len(woken) <= MOST_NAMES:
        whom = " and ".join(names)
    else:
        whom = "one of them" if len(woken) == 1 else f"{len(woken)} of them"
    left = [one for one in run.world.figures if one.id in here and run.world.level == level.name]
    asleep_again = left and all(one.state is DrainedState.WANDER for one in left)
    aside = NOT_UNDONE if asleep_again else OTHER_WAY
    did = "felled" if woken <= {deed.figure for deed in deeds if deed.what == "felled"} else "woke"
    return RoomParting(f"Back there, he {did} {whom}", aside, woke)


def shut_eye() -> Picture:
    """A white lowered lid, with its lashes."""
    pen = icons.IconPen(EYE_PX, EYE_PX, WHITE)
    pen.shape(WHITE, _lid(-5, 12) + _lid(-5, 8)[::-1])
    for x, y in _lid(-5, 11)[3:-2:3]:
        pen.shape(WHITE, [(x - 1.5, y), (x + 1.5, y), (1.3 * x, y + 9)])
    return pen.picture()


def open_eye() -> Picture:
    """A white staring eye."""
    pen = icons.IconPen(EYE_PX, EYE_PX, WHITE)
    for way in (-1, 1):
        pen.shape(WHITE, _lid(0, 14 * way) + _lid(0, 10.5 * way)[::-1])
    pen.disc(WHITE, (0, 0), 6.5)
    return pen.picture()


def _lid(y_px: float, sag_px: float) -> list[Point]:
    return [(n * 24 / 9, y_px + sag_px * math.cos(math.pi * n / 18)) for n in range(-9, 10)]
