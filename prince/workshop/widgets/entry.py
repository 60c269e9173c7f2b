"""One line of text while it is being typed: its caret, its selection, and the usual keys.

Letters arrive as text events and never as key presses, so every layout, dead key and input method
works as it does elsewhere on the machine.
"""

from contextlib import suppress
from typing import Final

import pygame

COMMAND: Final = pygame.KMOD_CTRL | pygame.KMOD_GUI
LONGEST: Final = 200


class TextEntry:
    """Starts with all the text selected, so that typing replaces it."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.anchor, self.caret = 0, len(text)

    @property
    def selection(self) -> tuple[int, int]:
        """Where the selected letters start and end."""
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    def type(self, letters: str) -> None:
        """Put letters in place of the selection."""
        start, end = self.selection
        room = max(0, LONGEST - len(self.text) + end - start)
        letters = "".join(filter(str.isprintable, letters))[:room]
        self.text = self.text[:start] + letters + self.text[end:]
        self.move(start + len(letters))

    def move(self, caret: int, *, selecting: bool = False) -> None:
        """Put the caret before this letter."""
        self.caret = min(max(caret, 0), len(self.text))
        if not selecting:
            self.anchor = self.caret

    def press(self, key: int, modifiers: int) -> None:
        """Act on an editing key."""
        shift, command = bool(modifiers & pygame.KMOD_SHIFT), bool(modifiers & COMMAND)
        start, end = self.selection
        match key:
            case pygame.K_LEFT:
                self.move(self.caret - 1 if shift or start == end else start, selecting=shift)
            case pygame.K_RIGHT:
                self.move(self.caret + 1 if shift or start == end else end, selecting=shift)
            case pygame.K_HOME | pygame.K_END:
                self.move(0 if key == pygame.K_HOME else len(self.text), selecting=shift)
            case pygame.K_BACKSPACE | pygame.K_DELETE:
                if start == end:
                    reach = len(self.text) if command else 1
                    reach *= 1 if key == pygame.K_DELETE else -1
                    self.move(self.caret + reach, selecting=True)
                self.type("")
            case pygame.K_a if command:
                self.anchor, self.caret = 0, len(self.text)
            case pygame.K_c | pygame.K_x if command and start < end:
                with suppress(pygame.error):  # some desktops have no clipboard
                    pygame.scrap.put_text(self.text[start:end])
                    if key == pygame.K_x:
                        self.type("")
            case pygame.K_v if command:
                with suppress(pygame.error):
                    self.type(pygame.scrap.get_text().strip())
