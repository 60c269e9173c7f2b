"""The base class of workshop tools, and the screen layout that they share."""

from collections.abc import Sequence
from typing import ClassVar, Final

import pygame

from prince.app.screens.play import PlayScreen
from prince.render.canvas import HEIGHT_PX, WIDTH_PX, Box, Canvas
from prince.sim.events import Event
from prince.workshop.widgets import Widgets

# While a tool makes room, the game is drawn smaller, with the tools beside and below it.
GAME_SHARE: Final = 2 / 3
GAME_BOX: Final[Box] = (0, 0, WIDTH_PX * GAME_SHARE, HEIGHT_PX * GAME_SHARE)
SIDE_BOX: Final[Box] = (GAME_BOX[2], 0, WIDTH_PX - GAME_BOX[2], HEIGHT_PX)
BELOW_BOX: Final[Box] = (0, GAME_BOX[3], GAME_BOX[2], HEIGHT_PX - GAME_BOX[3])


class Tool:
    """Override what you need. ``play`` is the screen being played: a restart makes another.

    Only ``observe`` and ``game_ended`` reach a closed tool. Several may be open at once.
    """

    scancode: ClassVar[int]
    makes_room: ClassVar[bool] = False
    is_open = False

    def opened(self, play: PlayScreen) -> None:
        """Called when the tool's key opens it."""

    def closed(self, play: PlayScreen) -> None:
        """Called when the tool's key closes it."""

    def game_ended(self) -> None:
        """The player has quit, or the game has crashed."""

    def hear(self, play: PlayScreen, event: pygame.Event) -> bool:
        """Handle an event that no widget took. Return True to keep it from the game."""
        return False

    def poll(self, play: PlayScreen, elapsed_s: float) -> float:
        """Once a frame. Returns the time that play gets: 0 holds it, and ``TICK_S`` steps once."""
        return elapsed_s

    def observe(self, play: PlayScreen, events: Sequence[Event]) -> None:
        """The run has advanced one tick. Keep it cheap: this runs in every game."""

    def draw_over(self, play: PlayScreen, canvas: Canvas, between: float) -> None:
        """Draw on the game's picture, whatever its size, where ``scene.to_screen`` says."""

    def draw(self, play: PlayScreen, widgets: Widgets) -> None:
        """Draw the tool's widgets, on the whole frame."""
