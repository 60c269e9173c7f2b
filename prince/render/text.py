"""Text rendering and word wrap, in the Source Serif font.

Each line is rendered white at the size it has in the window, kept in a bounded cache, and drawn
tinted on whole pixels, so it is as sharp at 720p as at 4K. Wrapping is measured at one fixed size,
so a paragraph breaks at the same words in every window.

Text comes from anyone's files, so any string can be set. A character that is not for printing
shows as the font's empty box, and text far too long for the frame is cut short. The italic has no
Greek or Cyrillic, so a line that needs them is set in the regular face, slanted.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from pathlib import Path
from typing import Final, NamedTuple

import font_source_serif_pro
import pygame
from pygame import freetype

from prince.render.cache import MEGABYTE, Cache
from prince.render.canvas import WHITE, Colour, Picture, SpriteSink

LIMIT_BYTES: Final = 6 * MEGABYTE  # at 1080p, and in step with the pixels of a larger window
MEASURE_PX: Final = 100
FONTS_KEPT: Final = 48
NARROWINGS: Final = (0.95, 0.9, 0.85, 0.78, 0.7, 0.6)
LINE_LETTERS: Final = 400  # more than the frame holds in the smallest type
WRAPPED_LETTERS: Final = 8000  # likewise
WIDEST_LINE_PX: Final = 8192  # the widest window, and no more than a texture may be
IN_EVERY_FACE: Final = "".join(map(chr, range(32, 127))) + "·’“”…—"  # asking takes milliseconds
UNPRINTABLE: Final = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")

LEFT: Final = 0.0
CENTRE: Final = 0.5
RIGHT: Final = 1.0


class Face(StrEnum):
    """A font style, by its name in the font's files."""

    REGULAR = "Regular"
    ITALIC = "It"
    SEMIBOLD = "Semibold"


class Style(NamedTuple):
    """A text style. ``tracking`` and ``leading`` are fractions of the size."""

    size_px: float
    face: Face = Face.REGULAR
    tracking: float = 0.0
    leading: float = 1.38

    @property
    def line_px(self) -> float:
        """From one baseline to the next."""
        return self.size_px * self.leading


class Lettering:
    """Measures, wraps and draws text. Positions are logical, and y is the baseline."""

    def __init__(self) -> None:
        pygame.font.init()
        self.lines: Cache[Picture] = Cache(LIMIT_BYTES)
        self._font = lru_cache(FONTS_KEPT)(_open_font)
        self._widths: Cache[float] = Cache(MEGABYTE)
        self._wrapped: Cache[list[str]] = Cache(MEGABYTE)

    def width(self, text: str, style: Style) -> float:
        """How wide one line is."""
        key = text, style.face
        if not (letters := self._widths.get(key)):
            measured_px = self._font_for(text, style.face, MEASURE_PX).size(_printable(text))[0]
            letters = self._widths.keep(key, measured_px / MEASURE_PX, (len(text), 1))
        gaps = max(0, min(len(text), LINE_LETTERS) - 1)
        return (letters + style.tracking * gaps) * style.size_px

    def line_px(self, style: Style) -> float:
        """From one baseline to the next."""
        return style.line_px

    def wrap(self, text: str, style: Style, width_px: float) -> list[str]:
        """Break text at spaces and newlines, into lines as even as their number allows.

        A word is broken only if it is wider than the column.
        """
        key = text, style, width_px
        if lines := self._wrapped.get(key):
            return lines
        lines = []
        for paragraph in _cut_short(text.strip(), WRAPPED_LETTERS).split("\n"):
            words = [p for word in paragraph.split() for p in self._pieces(word, style, width_px)]
            best = self._fill(words, style, width_px)
            for share in NARROWINGS:
                narrower = self._fill(words, style, width_px * share)
                if len(narrower) > len(best):
                    break
                best = narrower
            lines += best
        return self._wrapped.keep(key, lines, (len(text), 1))

    def picture(self, text: str, style: Style, density: float = 1.0) -> Picture:
        """One white line, pivoted on its baseline's left end. Draw it at ``1 / density``."""
        size_px = max(1, round(style.size_px * density))
        key = text, style.face, size_px, style.tracking
        if picture := self.lines.get(key):
            return picture
        font = self._font_for(text, style.face, size_px)
        surface = _render(font, _printable(text), style.tracking * size_px)
        picture = Picture(surface.size, (0, font.get_ascent()), lambda: surface, white=True)
        self.lines.limit_bytes = round(LIMIT_BYTES * max(1.0, density) ** 2)
        return self.lines.keep(key, picture, surface.size)

    def write(
        self,
        canvas: SpriteSink,
        text: str,
        x: float,
        y: float,
        style: Style,
        *,
        colour: Colour = WHITE,
        alpha: float = 1.0,
        align: float = LEFT,
    ) -> None:
        """Draw one line. ``align`` is the share of its width that lies left of x."""
        if not text or alpha <= 0:
            return
        density = canvas.density
        picture = self.picture(text, style, density)
        x = round(x * density - picture.size[0] * align) / density
        y = round(y * density) / density
        canvas.image(picture, x, y, scale=1 / density, tint=colour, alpha=alpha)

    def paragraph(
        self,
        canvas: SpriteSink,
        text: str,
        x: float,
        y: float,
        width_px: float,
        style: Style,
        *,
        colour: Colour = WHITE,
        alpha: float = 1.0,
        align: float = LEFT,
    ) -> float:
        """Draw wrapped text from the baseline y down, and return the baseline after its last."""
        for line in self.wrap(text, style, width_px):
            self.write(canvas, line, x, y, style, colour=colour, alpha=alpha, align=align)
            y += self.line_px(style)
        return y

    def _font_for(self, text: str, face: Face, size_px: int) -> pygame.Font:
        if face is Face.ITALIC and lacking(text, face) != lacking(text):
            return self._font(Face.REGULAR, size_px, slanted=True)
        return self._font(face, size_px)

    def _pieces(self, word: str, style: Style, width_px: float) -> Iterator[str]:
        while len(word) > 1 and self.width(word, style) > width_px:
            starts = [word[:end] for end in range(1, min(len(word), LINE_LETTERS))]
            end = max(1, bisect_right(starts, width_px, key=lambda one: self.width(one, style)))
            yield word[:end]
            word = word[end:]
        yield word

    def _fill(self, words: list[str], style: Style, width_px: float) -> list[str]:
        """Put as many words on each line as fit. One wider than the column has a line to itself."""
        lines, line = [], ""
        for word in words:
            longer = f"{line} {word}".lstrip()
            if line and self.width(longer, style) > width_px:
                lines.append(line)
                longer = word
            line = longer
        return [*lines, line]


def lacking(text: str, face: Face = Face.REGULAR) -> list[str]:
    """The characters of a text for which a face has no glyph, each once."""
    letters = () if text.isascii() else [a for a in dict.fromkeys(text) if a not in IN_EVERY_FACE]
    return [one for one in letters if not one.isspace() and not _has_glyph(face, one)]


@lru_cache(4096)
def _has_glyph(face: Face, letter: str) -> bool:
    """Only pygame's FreeType module tells a missing glyph from the box that stands for it."""
    freetype.init()
    font = freetype.Font(_file_of(face), MEASURE_PX, ucs4=True)
    return not UNPRINTABLE.match(letter) and any(font.get_metrics(letter))


def _file_of(face: Face) -> Path:
    return Path(font_source_serif_pro.font_directory, f"SourceSerifPro-{face}.otf")


def _open_font(face: Face, size_px: int, *, slanted: bool = False) -> pygame.Font:
    font = pygame.Font(_file_of(face), size_px)
    font.italic = slanted
    return font


def _cut_short(text: str, letters: int) -> str:
    return text if len(text) <= letters else text[: letters - 1] + "…"


def _printable(line: str) -> str:
    """SDL refuses a NUL or half of a surrogate pair, and would start a new line at a newline."""
    return UNPRINTABLE.sub(
        lambda found: " " if found[0].isspace() else "\N{REPLACEMENT CHARACTER}",
        _cut_short(line, LINE_LETTERS),
    )


def _render(font: pygame.Font, text: str, tracking_px: float) -> pygame.Surface:
    """White letters on clear white, so that filtering leaves no dark fringe."""
    while len(text) > 1 and (
        (wide_px := font.size(text)[0] + tracking_px * len(text)) > WIDEST_LINE_PX
    ):
        text = _cut_short(text, max(1, int(len(text) * WIDEST_LINE_PX / wide_px)))
    runs = list(text) if tracking_px else [text]
    starts, x = [], 0.0
    for run in runs:
        starts.append(round(x))
        x += font.size(run)[0] + tracking_px
    size = min(max(1, round(x - tracking_px)), WIDEST_LINE_PX), font.get_height()
    surface = pygame.Surface(size, pygame.SRCALPHA, 32)
    surface.fill((*WHITE, 0))
    for run, start in zip(runs, starts, strict=True):
        if font.size(run)[0]:
            surface.blit(font.render(run, True, WHITE), (start, 0), None, pygame.BLEND_RGBA_MAX)
    return surface
