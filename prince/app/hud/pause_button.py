"""The on-screen pause button, shown in a corner while the mouse is in use."""

from typing import Final

from pygame import FRect

from prince.app.input.devices import Devices
from prince.app.ui import theme
from prince.app.ui.painter import Painter
from prince.render.canvas import Canvas

BOX: Final = (1824, 984, 80, 80)


def on_pause_button(devices: Devices) -> bool:
    """Whether the pointer is over the button."""
    return FRect(BOX).collidepoint(devices.pointer)


def draw_pause_button(canvas: Canvas, painter: Painter, devices: Devices) -> None:
    """Two bars, which brighten under the pointer."""
    if not devices.pointer_in_use:
        return
    x, y = FRect(BOX).center
    colour, alpha = (theme.GOLD, 1.0) if on_pause_button(devices) else (theme.FOG, 0.6)
    painter.smudge(canvas, (x, y), (130, 130), 0.7)
    for left in (x - 13, x + 5):
        painter.panel(canvas, (left, y - 16, 8, 32), alpha, colour)
