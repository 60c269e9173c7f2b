"""What the loop lets a workshop do, so that ``cli`` can hand one in and ``app`` never imports it.

A workshop stands between the loop and the stage: events, time and the picture all pass through
it. It finds the play screen on the stage, and there the driver, the scene and the last events.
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
        """Where a place in the frame lies in the game's picture, which may have made room."""

    def poll(self, elapsed_s: float) -> float:
        """A frame has passed. Returns how much time the game gets for it."""

    def ticked(self) -> None:
        """The stage has been ticked once."""

    def draw(self, canvas: Canvas, between: float) -> None:
        """Draw the stage, and the tools with it."""
