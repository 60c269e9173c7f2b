"""What the HUD says of a room: its title on entering, the nudge, and the offer to restart it."""

from collections.abc import Sequence
from typing import Final

from prince.app.hud.hint_context import hunted
from prince.app.ui import icons, theme
from prince.app.ui.painter import MIDDLE_X, Painter, eased, shown
from prince.app.ui.rich_text import draw_phrase, phrase_width
from prince.content.levels.level import Room
from prince.render.canvas import Canvas
from prince.sim.events import Event, Respawn, RoomEntered
from prince.sim.rules import Rules
from prince.sim.story.ways import is_stuck
from prince.sim.world import OUT_OF_PLAY, Run
from prince.tuning import TICK_S, ticks
from prince.view.easing import approach

TITLE_S: Final = 4.0
TITLE_Y: Final = 72
STUCK_EVERY_S: Final = 1.0
STUCK_ANSWERS: Final = 2  # in a row, so that a passing state is not taken for a dead end
OFFER: Final = "There is no way on from here. {restart} Restart the room."
OFFER_Y: Final = 1004
NUDGE_AFTER_S: Final = 120.0
NUDGE_S: Final = 12.0
NUDGE_SIZE: Final = (1500, 110)
FADE_S: Final = 0.5


class RoomNotices:
    """Call ``observe`` after every tick. It gives the nudge only if it ``nudges``."""

    def __init__(self) -> None:
        self.nudges = False
        self._room: tuple[str, str | None] | None = None
        self._title, self._title_s = "", TITLE_S
        self._nudge, self._nudge_s = "", 0.0
        self._room_ticks = self._asking_ticks = self._stuck_answers = 0
        self._offer_alpha = 0.0

    @property
    def stuck(self) -> bool:
        """Whether the restart is on offer."""
        return self._stuck_answers >= STUCK_ANSWERS

    @property
    def speaking(self) -> bool:
        """Whether a line of its own is at the bottom of the frame."""
        return bool(self._offer_alpha or self._nudge)

    def observe(self, run: Run, rules: Rules, events: Sequence[Event], *, played: bool) -> None:
        """Take in the tick that has just run. Only a ``played`` run is offered anything."""
        world = run.world
        room = rules.levels[world.level].room(world.room)
        if self._room != (world.level, world.room):
            self._room, self._room_ticks = (world.level, world.room), 0
            self._nudge, self._nudge_s, self._stuck_answers = "", 0.0, 0
        self._room_ticks += 1
        self._asking_ticks -= 1
        self._title_s += TICK_S
        if any(isinstance(event, RoomEntered) for event in events):
            self.announce(room)
        if any(isinstance(event, Respawn) for event in events) or run.outcome:
            self._stuck_answers = 0
        elif room and played and self._asking_ticks <= 0 and world.prince.grounded:
            self._asking_ticks = ticks(STUCK_EVERY_S)
            stuck = world.prince.act not in OUT_OF_PLAY and is_stuck(world, rules)
            self._stuck_answers = self._stuck_answers + 1 if stuck else 0
        self._offer_alpha = approach(self._offer_alpha, float(self.stuck), FADE_S)
        if self._nudge:
            self._nudge_s += TICK_S
            self._nudge *= self._nudge_s < NUDGE_S
        elif room and self.nudges and not self._nudge_s and self._room_ticks > ticks(NUDGE_AFTER_S):
            self._nudge = "" if self.stuck or hunted(run) else room.nudge

    def announce(self, room: Room | None) -> None:
        """Show a room's title."""
        self._title, self._title_s = room.title if room else "", 0.0

    def draw_title(self, canvas: Canvas, painter: Painter) -> None:
        """Draw the room's title, if it has just been entered."""
        if self._title and (alpha := shown(self._title_s, TITLE_S, fade_s=2 * FADE_S)):
            width = painter.lettering.width(self._title, theme.CHOICE)
            painter.backing(canvas, (MIDDLE_X, TITLE_Y - 6), width, 0.8 * alpha)
            painter.centred(
                canvas, self._title, (MIDDLE_X, TITLE_Y), theme.CHOICE, theme.MOON, alpha
            )
            painter.ornament(
                canvas, icons.flourish, (MIDDLE_X, TITLE_Y + 26), alpha, theme.MIST, 0.6
            )

    def draw_offer(self, canvas: Canvas, painter: Painter) -> None:
        """Draw the offer to restart, or else the nudge."""
        if alpha := eased(self._offer_alpha):
            at = MIDDLE_X, OFFER_Y
            painter.backing(canvas, at, phrase_width(painter, OFFER, theme.LESSON), 0.85 * alpha)
            draw_phrase(canvas, painter, OFFER, at, theme.LESSON, alpha)
        elif self._nudge:
            alpha, width = shown(self._nudge_s, NUDGE_S, fade_s=FADE_S), NUDGE_SIZE[0]
            style, height = painter.fitted(self._nudge, theme.LESSON, NUDGE_SIZE)
            painter.smudge(canvas, (MIDDLE_X, OFFER_Y), (1.5 * width, 2.4 * height), 0.9 * alpha)
            top = MIDDLE_X, OFFER_Y + 36 - height / 2
            painter.paragraph(canvas, self._nudge, top, width, style, theme.PAPER, alpha)
