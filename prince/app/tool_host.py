"""The main loop's interface to the workshop, so that ``app`` never imports the workshop.

``cli`` puts a host between the loop and the screen stack: events, time and drawing pass through
it. The host finds the play screen on the stack, and there the driver, scene and last events.
"""

from typing import Protocol

import pygame

from prince.render.canvas import Canvas, Point


class ToolHost(Protocol):
    """Tools that work on the running game."""

    @property
    def wants_pointer(self) -> bool:
        """Whether the pointer must show, whatever the game is being played with."""

    def hear(self, event: pygame.Event) -> bool:
        """See an event before the game does. True keeps it from the game."""

    def to_game(self, position: Point) -> Point:
        """Map a frame position into the game's picture, which tools may have shrunk or moved."""

    def poll(self, elapsed_s: float) -> float:
        """A frame has passed. Returns how much time the game gets for it."""

    def ticked(self) -> None:
        """Called after each tick of the screen stack."""

    def draw(self, canvas: Canvas, between: float) -> None:
        """Draw the screen stack and the tools."""
