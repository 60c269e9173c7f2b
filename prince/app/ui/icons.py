"""Icons drawn in code: keycaps, pad and mouse buttons, and the screens' ornaments.

Each is supersampled (drawn at 4x, kept at 2x), which smooths its edges and keeps
it sharp up to 4K. A face button is shown by its place among the four, which is true of every pad,
unless the pad's maker is known.
"""

from collections.abc import Sequence
from typing import Final

import pygame
from pygame import Vector2

from prince.app.input.bindings import EAST, NORTH, SOUTH, WEST, Control, Source
from prince.app.ui.pad_labels import SHOULDERS, TRIGGERS
from prince.app.ui.theme import FADED, FOG, MIST, MOON, NIGHT, PAPER
from prince.render.canvas import WHITE, Box, Colour, Picture, Point

DRAWN_AT: Final = 4
KEPT_AT: Final = 2
CAP_PX: Final = 44
CAP_FACE: Final[Colour] = (22, 42, 56)
HEARTH: Final[Colour] = (255, 189, 74)

LEFT, RIGHT, UP, DOWN = (-1, 0), (1, 0), (0, -1), (0, 1)
ARROW_KEYS: Final = {
    pygame.KSCAN_LEFT: LEFT,
    pygame.KSCAN_RIGHT: RIGHT,
    pygame.KSCAN_UP: UP,
    pygame.KSCAN_DOWN: DOWN,
}
FACE_BUTTONS: Final = {WEST: LEFT, EAST: RIGHT, NORTH: UP, SOUTH: DOWN}
D_PAD: Final = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: DOWN,
}
MIDDLE_BUTTONS: Final = (pygame.CONTROLLER_BUTTON_BACK, pygame.CONTROLLER_BUTTON_START)
# Sides, the first corner's angle, and how much smaller the hole is.
FACE_SHAPES: Final = {EAST: (24, 0, 2.4), WEST: (4, 45, 3.4), NORTH: (3, -90, 4.8)}


class IconPen:
    """Draws one glyph in logical pixels, counted from its middle."""

    def __init__(self, width: float, height: float, edge: Colour = MIST) -> None:
        self._size = round(width) + 2, round(height) + 2
        self._surface = pygame.Surface(Vector2(self._size) * DRAWN_AT, pygame.SRCALPHA, 32)
        self._surface.fill((*edge, 0))  # so that shrinking leaves no dark fringe

    def box(self, colour: Colour, box: Box, top_radius: float, bottom_radius: float = -1) -> None:
        """A filled box with round corners."""
        top = round(top_radius * DRAWN_AT)
        bottom = top if bottom_radius < 0 else round(bottom_radius * DRAWN_AT)
        rect = self._at(box[:2]), Vector2(box[2:]) * DRAWN_AT
        pygame.draw.rect(self._surface, colour, rect, 0, 0, top, top, bottom, bottom)

    def disc(self, colour: Colour, middle: Point, radius: float) -> None:
        """A filled circle."""
        pygame.draw.circle(self._surface, colour, self._at(middle), radius * DRAWN_AT)

    def shape(self, colour: Colour, points: Sequence[Point]) -> None:
        """A filled polygon."""
        pygame.draw.polygon(self._surface, colour, [self._at(point) for point in points])

    def picture(self) -> Picture:
        """What was drawn, pivoted on its middle. Draw it at ``1 / KEPT_AT``."""
        surface = pygame.transform.smoothscale(self._surface, Vector2(self._size) * KEPT_AT)
        return Picture(surface.size, (surface.width / 2, surface.height / 2), lambda: surface)

    def _at(self, point: Point) -> Vector2:
        return (Vector2(point) + Vector2(self._size) / 2) * DRAWN_AT


def of_control(control: Control, width: float, style: str) -> Picture:
    """A control, without any letters. Only a keycap is ever wider than it is tall."""
    pen = IconPen(width, CAP_PX)
    if control.source is Source.KEY:
        _keycap(pen, width, ARROW_KEYS.get(control.code))
    elif control.source is Source.MOUSE:
        _mouse(pen, control.code)
    elif control in FACE_BUTTONS and style == "position":
        _face_button(pen, FACE_BUTTONS[control])
    elif control in SHOULDERS:
        pen.box(MIST, (-22, -17, 44, 34), 8)
        pen.box(CAP_FACE, (-20.5, -15.5, 41, 31), 6.5)
    elif control.source is Source.BUTTON and control.code in D_PAD:
        _d_pad(pen, D_PAD[control.code])
    elif control.source is Source.BUTTON:
        pen.disc(MIST, (0, 0), 20)
        pen.disc(CAP_FACE, (0, 0), 18.5)
        if control.code in MIDDLE_BUTTONS:
            _middle_button(pen, start=control.code == pygame.CONTROLLER_BUTTON_START)
        elif control in FACE_BUTTONS and style == "playstation":
            _face_shape(pen, control)
    elif control in TRIGGERS:
        pen.box(MIST, (-22, -22, 44, 44), 17, 6)
        pen.box(CAP_FACE, (-20.5, -20.5, 41, 39), 15.5, 5)
    else:
        for colour, radius in ((MIST, 22), (NIGHT, 20.5), (FOG, 17), (CAP_FACE, 15.5)):
            pen.disc(colour, (0, 0), radius)
    return pen.picture()


def flourish(width: float = 420) -> Picture:
    """A white rule that tapers both ways from a diamond."""
    pen = IconPen(width, 14, WHITE)
    for side in (-1, 1):
        pen.shape(WHITE, [(side * 16, -1.1), (side * width / 2, 0), (side * 16, 1.1)])
    pen.shape(WHITE, _diamond(6.5))
    return pen.picture()


def diamond() -> Picture:
    """The white mark beside a choice."""
    pen = IconPen(16, 16, WHITE)
    pen.shape(WHITE, _diamond(8))
    return pen.picture()


def left_arrow() -> Picture:
    """A white arrowhead pointing left."""
    return _arrowhead(-1)


def right_arrow() -> Picture:
    """A white arrowhead pointing right."""
    return _arrowhead(1)


def nail() -> Picture:
    """The head of the nail that holds a pinned page."""
    pen = IconPen(22, 22, FADED)
    pen.disc(FADED, (1, 2), 9)
    pen.disc(NIGHT, (0, 0), 8.5)
    pen.disc(MIST, (-2.5, -2.5), 2.2)
    return pen.picture()


def small_page() -> Picture:
    """A page, as the tally counts it."""
    pen = IconPen(26, 34, PAPER)
    pen.shape(PAPER, [(-12, -15), (5, -16), (12, -9), (11, 16), (1, 14.5), (-11, 16)])
    pen.shape(FADED, [(5, -16), (12, -9), (5, -9)])
    for row, length in enumerate((14, 15, 9)):
        pen.box(FADED, (-7.5, -5 + row * 6, length, 1.6), 0.8)
    return pen.picture()


def torn_page() -> Picture:
    """A torn page, as the tally counts it."""
    pen = IconPen(26, 34, PAPER)
    top = [(-12, -6), (-7, -13), (-3, -8), (2, -15), (6, -10), (12, -15)]
    pen.shape(PAPER, [*top, (11, 7), (6, 13), (2, 8), (-3, 15), (-6, 10), (-11, 16)])
    for row, length in enumerate((15, 11)):
        pen.box(FADED, (-7.5, -3 + row * 6, length, 1.6), 0.8)
    return pen.picture()


def star() -> Picture:
    """The white star of somebody known."""
    pen = IconPen(40, 48, WHITE)
    points = [(0, -23), (4, -4.5), (17, 0), (4, 4.5), (0, 23), (-4, 4.5), (-17, 0), (-4, -4.5)]
    pen.shape(WHITE, points)
    return pen.picture()


def ring() -> Picture:
    """The thin white ring that spreads from a star."""
    pen = IconPen(112, 112, WHITE)
    outer, inner = ([Vector2(r, 0).rotate(deg) for deg in range(0, 361, 6)] for r in (55, 52))
    pen.shape(WHITE, [(point.x, point.y) for point in outer + inner[::-1]])
    return pen.picture()


def dark_house() -> Picture:
    """A house that still waits for its writer, as the tally counts it."""
    return _house(MIST, CAP_FACE)


def lit_house() -> Picture:
    """A house whose writer has been sent home."""
    return _house(MOON, HEARTH)


def _arrowhead(way: int) -> Picture:
    pen = IconPen(20, 26, WHITE)
    pen.shape(WHITE, [(way * 10, 0), (-way * 10, -13), (-way * 4, 0), (-way * 10, 13)])
    return pen.picture()


def _house(edge: Colour, doorway: Colour) -> Picture:
    pen = IconPen(32, 36, edge)
    pen.shape(edge, [(0, -18), (16, -2), (12, -2), (12, 17), (-12, 17), (-12, -2), (-16, -2)])
    pen.shape(NIGHT, [(0, -15.5), (10.3, -4.5), (10.3, 15.3), (-10.3, 15.3), (-10.3, -4.5)])
    pen.box(doorway, (-5, -1, 10, 16.3), 5, 0)
    return pen.picture()


def _diamond(radius: float) -> list[Point]:
    return [(x * radius, y * radius) for x, y in (LEFT, UP, RIGHT, DOWN)]


def _keycap(pen: IconPen, width: float, arrow: Point | None) -> None:
    pen.box(MIST, (-width / 2, -22, width, 44), 8)
    pen.box(NIGHT, (1.5 - width / 2, -20.5, width - 3, 41), 6.5)
    pen.box(CAP_FACE, (1.5 - width / 2, -20.5, width - 3, 36), 6.5)
    if arrow:
        x, y = arrow
        outline = [(9, 0), (1, 7), (1, 1.5), (-9, 1.5), (-9, -1.5), (1, -1.5), (1, -7)]
        pen.shape(MOON, [(x * on - y * by, y * on + x * by - 2) for on, by in outline])


def _mouse(pen: IconPen, button: int) -> None:
    pen.box(MIST, (-16, -22, 32, 44), 15)
    pen.box(CAP_FACE, (-14.5, -20.5, 29, 41), 13.5)
    if button not in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
        lit = {pygame.BUTTON_X1: (-19, 1, 7, 13), pygame.BUTTON_X2: (-19, -13, 7, 13)}
        pen.box(MIST, (-15, -2, 30, 1.5), 0)
        pen.box(MOON, lit.get(button, (-4, -18, 8, 15)), 3)
        return
    pen.box(MOON, (-14.5, -20.5, 29, 19), 13.5, 0)
    dark = [Vector2(0, -7) + Vector2(0, -13.5).rotate(turn) for turn in range(0, 91, 10)]
    side = 1 if button == pygame.BUTTON_LEFT else -1
    corner = [(side * (point.x + 1), point.y) for point in dark]
    pen.shape(CAP_FACE, [(0, -20.5), *corner, (side * 14.5, -1), (0, -1)])
    pen.box(MIST, (-0.75, -21, 1.5, 20), 0)
    pen.box(MIST, (-15, -2, 30, 1.5), 0)


def _face_button(pen: IconPen, lit: Point) -> None:
    for place in FACE_BUTTONS.values():
        middle = place[0] * 13.5, place[1] * 13.5
        pen.disc(MOON if place == lit else MIST, middle, 8.5)
        if place != lit:
            pen.disc(NIGHT, middle, 7)


def _face_shape(pen: IconPen, button: Control) -> None:
    if button == SOUTH:
        for turn in (45, -45):
            bar = ((-13, -1.3), (13, -1.3), (13, 1.3), (-13, 1.3))
            pen.shape(MOON, [(v.x, v.y) for v in (Vector2(end).rotate(turn) for end in bar)])
        return
    sides, first_deg, line_px = FACE_SHAPES[button]
    for colour, radius in ((MOON, 10 + line_px * 0.7), (CAP_FACE, 10 - line_px * 0.3)):
        corners = (Vector2(radius, 0).rotate(first_deg + 360 * n / sides) for n in range(sides))
        pen.shape(colour, [(corner.x, corner.y) for corner in corners])


def _d_pad(pen: IconPen, lit: Point) -> None:
    for colour, half, arm in ((MIST, 21, 8), (CAP_FACE, 19.5, 6.5)):
        pen.box(colour, (-half, -arm, 2 * half, 2 * arm), 2)
        pen.box(colour, (-arm, -half, 2 * arm, 2 * half), 2)
    pen.box(MOON, (lit[0] * 13 - 6.5, lit[1] * 13 - 6.5, 13, 13), 2)


def _middle_button(pen: IconPen, *, start: bool) -> None:
    if start:
        for y in (-7, -1, 5):
            pen.box(MOON, (-9, y, 18, 2.2), 1)
        return
    for x, y in ((-10, -8), (-4, -2)):
        pen.box(MOON, (x, y, 14, 11), 1.5)
        pen.box(CAP_FACE, (x + 1.8, y + 1.8, 10.4, 7.4), 0.5)
