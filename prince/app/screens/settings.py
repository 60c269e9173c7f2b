"""The settings."""

from prince.app.bindings import Action
from prince.app.look import theme
from prince.app.look.kit import MIDDLE_X, Hint
from prince.app.screens.overlay import Overlay
from prince.view.canvas import Canvas


class SettingsScreen(Overlay):
    """Everything that the player can choose."""

    def hints(self) -> list[Hint]:
        return [([Action.BACK], "Back")]

    def paint(self, canvas: Canvas, alpha: float) -> None:
        self.kit.heading(canvas, "Settings", (MIDDLE_X, 130), theme.HEADING, alpha)
