"""Draws a line of text with inline control icons: ``Hold {torch} on this one``.

A name in braces becomes the glyphs of the device in hand. Any other braces are left as written,
so a typo in a map, or a control that this mode lacks, shows on the screen.
"""

import re
from typing import Final

from prince.app.input.bindings import Action
from prince.app.ui import theme
from prince.app.ui.painter import WORDS_GAP_PX, Painter
from prince.render.canvas import Canvas, Point, SpriteSink
from prince.render.text import Style

ACTION_NAMES: Final = (
    *("up", "down", "torch", "sword", "jump", "roll"),
    *("use", "grenade", "pages", "restart"),
)
NAMES: Final = {
    "{move}": (Action.LEFT, Action.RIGHT),
    **{f"{{{name}}}": (Action(name),) for name in ACTION_NAMES},
}
NAME: Final = re.compile(f"({'|'.join(map(re.escape, NAMES))})")

Piece = str | tuple[Action, ...]


def phrase_width(painter: Painter, text: str, style: Style) -> float:
    """The text's width with the icons of the device in use."""
    pieces = _pieces(painter, text)
    return sum(_width(painter, piece, style) + WORDS_GAP_PX for piece in pieces) - WORDS_GAP_PX


def draw_phrase(
    canvas: Canvas, painter: Painter, text: str, at: Point, style: Style, alpha: float
) -> None:
    """Draw the text centred on a point."""

    def lay_out(sink: SpriteSink) -> None:
        left, baseline = -phrase_width(painter, text, style) / 2, 0.28 * style.size_px
        for piece in _pieces(painter, text):
            if isinstance(piece, str):
                painter.lettering.write(
                    sink, piece, left, baseline, style, colour=theme.PAPER, alpha=alpha
                )
            else:
                painter.actions(sink, piece, left, 0, alpha)
            left += _width(painter, piece, style) + WORDS_GAP_PX

    painter.trace(canvas, (text, style, alpha), at, lay_out)


def _pieces(painter: Painter, text: str) -> list[Piece]:
    parts, bound = filter(None, map(str.strip, NAME.split(text))), painter.legend.bindings
    return [NAMES[part] if part in NAMES and NAMES[part][0] in bound else part for part in parts]


def _width(painter: Painter, piece: Piece, style: Style) -> float:
    if isinstance(piece, str):
        return painter.lettering.width(piece, style)
    return painter.actions_width(piece)
