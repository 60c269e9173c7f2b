"""The UI's drawing primitives (panels, gauges, pages, control hints) and their picture cache."""

from collections.abc import Callable, Hashable, Sequence
from typing import Final

from prince.app.input.bindings import Action, Control, Source
from prince.app.input.button_labels import ButtonLabels
from prince.app.ui import cloth, icons, paper, theme
from prince.app.ui.pad_labels import TRIGGERS, letters_on
from prince.app.ui.text_scale import ScaledLettering
from prince.render import shapes
from prince.render.cache import MEGABYTE, Cache
from prince.render.canvas import (
    FRAME,
    WHITE,
    WIDTH_PX,
    Box,
    Canvas,
    Colour,
    Picture,
    Point,
    SpriteSink,
)
from prince.render.draw_list import DrawListCache
from prince.render.text import CENTRE, Style

MIDDLE_X: Final = WIDTH_PX / 2
FOOTER_Y: Final = 1016
VEIL_ALPHA: Final = 0.88
GLYPH_GAP_PX: Final = 6
WORDS_GAP_PX: Final = 14
ARROW_PX: Final = 22
HINT_GAP_PX: Final = 56
BACKING_SHARE: Final = 1.3
BACKING_PX: Final = 96
NOTE_PX: Final = 26
TORN_SHARE: Final = 0.05  # of the room for words, lost to the rips
SMALLEST_TYPE_PX: Final = 18

Hint = tuple[Sequence[Action], str]
Icon = Callable[[], Picture]
ToScreen = Callable[[float, float], Point]


def eased(share: float) -> float:
    """Smoothstep, clamped to the range 0 to 1."""
    share = min(1.0, max(0.0, share))
    return share * share * (3 - 2 * share)


def shown(age_s: float, life_s: float, *, fade_s: float) -> float:
    """The alpha of something that fades in, stays, and fades out."""
    return eased(min(age_s, life_s - age_s) / fade_s)


def _blur(
    canvas: Canvas, shape: Picture, at: Point, size: Point, colour: Colour, alpha: float
) -> None:
    across, down = size[0] / shape.size[0], size[1] / shape.size[1]
    canvas.image(shape, *at, scale=across, stretch=down / across, tint=colour, alpha=alpha)


def _is_stick(control: Control) -> bool:
    return control.source is Source.AXIS and control not in TRIGGERS


class Painter:
    """Draws ornaments, paper and prompts. A glyph's or a hint's y is its middle."""

    def __init__(self, legend: ButtonLabels) -> None:
        self.legend = legend
        self.lettering = ScaledLettering()
        self._pictures: Cache[Picture] = Cache(32 * MEGABYTE)
        self._widths: Cache[float] = Cache(MEGABYTE // 8)
        self._draw_lists = DrawListCache()

    def enlarge(self, factor: float) -> None:
        """Set all words this much larger than they were designed."""
        if factor != self.lettering.enlarged:
            self.lettering = ScaledLettering(factor)
            self._widths.clear()
            self._draw_lists = DrawListCache()

    def veil(self, canvas: Canvas, share: float) -> None:
        """Dim the world, so that text can be read over it."""
        self.curtain(canvas, VEIL_ALPHA * eased(share), theme.NIGHT)

    def curtain(self, canvas: Canvas, alpha: float, colour: Colour = theme.INK) -> None:
        """Cover the whole frame."""
        self.panel(canvas, FRAME, alpha, colour)

    def panel(self, canvas: Canvas, box: Box, alpha: float, colour: Colour) -> None:
        """Cover a box."""
        x, y, width, height = box
        if alpha > 0 and width > 0:
            corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
            canvas.polygon(corners, colour, alpha)

    def smudge(
        self, canvas: Canvas, at: Point, size: Point, alpha: float, colour: Colour = theme.INK
    ) -> None:
        """A blurred oval, dark or light, to put behind text."""
        _blur(canvas, shapes.SMUDGE, at, size, colour, alpha)

    def backing(self, canvas: Canvas, at: Point, line_px: float, alpha: float) -> None:
        """A dark blurred bar to put behind one line of text this long."""
        size = BACKING_SHARE * line_px + BACKING_PX, BACKING_PX
        _blur(canvas, shapes.BAR, at, size, theme.INK, alpha)

    def plate(self, canvas: Canvas, at: Point, size: Point, alpha: float) -> None:
        """A dark blurred patch to put behind a block of text this large."""
        _blur(canvas, shapes.PLATE, at, (1.2 * size[0] + 60, 1.55 * size[1]), theme.INK, alpha)

    def gauge(
        self, canvas: Canvas, box: Box, fills: Sequence[tuple[float, Colour]], alpha: float = 1.0
    ) -> None:
        """A bar in a thin frame, filled from the left to each share in turn."""
        x, y, width, height = box
        parts = [
            ((x - 5, y - 5, width + 10, height + 10), theme.MIST),
            ((x - 2.5, y - 2.5, width + 5, height + 5), theme.NIGHT),
            *(((x, y, width * min(share, 1.0), height), colour) for share, colour in fills),
        ]
        for part, colour in parts:
            self.panel(canvas, part, alpha, colour)

    def ornament(
        self,
        canvas: SpriteSink,
        icon: Icon,
        at: Point,
        alpha: float,
        tint: Colour = WHITE,
        scale: float = 1.0,
    ) -> None:
        """Draw one of the pictures in ``icons``."""
        canvas.image(self.icon(icon), *at, scale=scale / icons.KEPT_AT, tint=tint, alpha=alpha)

    def icon(self, icon: Icon) -> Picture:
        """The picture that a function such as those in ``icons`` draws, made only once."""
        return self._picture(icon, icon)

    def heading(self, canvas: Canvas, words: str, at: Point, style: Style, alpha: float) -> None:
        """A centred title over a flourish."""
        self.centred(canvas, words, at, style, theme.MOON, alpha)
        self.ornament(canvas, icons.flourish, (at[0], at[1] + 44), alpha, theme.MIST)

    def centred(
        self, canvas: SpriteSink, words: str, at: Point, style: Style, colour: Colour, alpha: float
    ) -> None:
        """One centred line."""
        self.lettering.write(canvas, words, *at, style, colour=colour, alpha=alpha, align=CENTRE)

    def paragraph(
        self,
        canvas: Canvas,
        words: str,
        at: Point,
        width: float,
        style: Style,
        colour: Colour,
        alpha: float,
    ) -> float:
        """Centred, wrapped text from a baseline down. Returns the baseline after its last line."""
        return self.lettering.paragraph(
            canvas, words, *at, width, style, colour=colour, alpha=alpha, align=CENTRE
        )

    def fitted(self, words: str, style: Style, size: Point) -> tuple[Style, float]:
        """The style, made smaller if need be for the words to fit a box; and their height."""
        while True:
            scaled = self.lettering.grown(style)
            height = len(self.lettering.wrap(words, style, size[0])) * scaled.line_px
            if height <= size[1] or scaled.size_px <= SMALLEST_TYPE_PX:
                return style, height
            style = style._replace(size_px=style.size_px - 2)

    def on_one_line(self, words: str, style: Style, width_px: float) -> Style:
        """The style, made smaller if need be for the words to fit a width unbroken."""
        while style.size_px > 2 and self.lettering.width(words, style) > width_px:
            style = style._replace(size_px=style.size_px - 1)
        return style

    def sheet(self, size: tuple[int, int], number: int, *, torn: bool = False) -> Picture:
        """The blank paper of the ``number``th page found. All torn pages share one picture."""
        number = 0 if torn else number
        return self._picture((size, number, torn), lambda: paper.sheet(size, number, torn=torn))

    def book_page(self, size: tuple[int, int]) -> Picture:
        """A blank right-hand page of the prince's book."""
        return self._picture((size, "book"), lambda: paper.sheet(size, 0, bound=True))

    def page(
        self,
        canvas: Canvas,
        words: str,
        at: Point,
        size: tuple[int, int],
        style: Style,
        alpha: float,
        *,
        number: int,
        light: Colour = WHITE,
        note: str = "",
        torn: bool = False,
    ) -> None:
        """The ``number``th page found, with its words in the middle and any note at its foot."""
        canvas.image(
            self.sheet(size, number, torn=torn),
            *at,
            flip=torn and number % 2 == 1,
            tint=light,
            alpha=alpha,
        )
        foot_px = NOTE_PX if note else 0
        foot = at[0], at[1] + size[1] / 2 - 18 - 6 * torn
        self.centred(canvas, note, foot, theme.NOTE, theme.HANDWRITING, alpha)
        room = size[0] - 2.6 * style.size_px, size[1] - 0.9 * style.size_px - foot_px
        if torn:
            room = room[0] - TORN_SHARE * size[0], room[1] - TORN_SHARE * size[1]
        style, height = self.fitted(words, style, room)
        scaled = self.lettering.grown(style)
        top = at[1] - (height + foot_px) / 2 + scaled.line_px / 2 + 0.26 * scaled.size_px
        self.paragraph(canvas, words, (at[0], top), room[0], style, theme.HANDWRITING, alpha)

    def blank_cloth(self) -> Picture:
        """The weaver's cloth, without its words."""
        return self._picture("cloth", cloth.cloth)

    def woven(self, canvas: Canvas, words: str, at: Point, alpha: float) -> None:
        """The weaver's page. The cloth is laid over its words again, so they take its grain."""
        canvas.image(self.blank_cloth(), *at, alpha=alpha)
        style, height = self.fitted(words, theme.WOVEN, cloth.WORDS_SIZE)
        for row, line in enumerate(self.lettering.wrap(words, style, cloth.WORDS_SIZE[0])):
            y = at[1] - height / 2 + (row + 0.64) * self.lettering.line_px(style)
            self.centred(canvas, line, (at[0], y), style, theme.THREAD, alpha)
        canvas.image(self.blank_cloth(), *at, alpha=0.16 * alpha)

    def controls_width(self, controls: Sequence[Control], *, pointed: bool = False) -> float:
        """How wide a row of glyphs is, with its sticks' arrows if it is ``pointed``."""
        glyphs_px = sum(self._width(control) + GLYPH_GAP_PX for control in controls) - GLYPH_GAP_PX
        return glyphs_px + pointed * ARROW_PX * sum(map(_is_stick, controls))

    def controls(
        self,
        canvas: SpriteSink,
        controls: Sequence[Control],
        left: float,
        y: float,
        alpha: float,
        *,
        pointed: bool = False,
    ) -> None:
        """A row of glyphs. If ``pointed``, a stick also shows which way it is pushed."""
        for control in controls:
            width = self._width(control)
            self._control(canvas, control, (left + width / 2, y), alpha)
            if pointed and _is_stick(control):
                arrow = self._picture(icons.right_arrow, icons.right_arrow)
                turn_deg = 90 - 90 * control.sign - 90 * (control.code % 2)
                x = left + width + 14
                canvas.image(arrow, x, y, scale=0.35, angle_deg=turn_deg, alpha=alpha)
                left += ARROW_PX
            left += width + GLYPH_GAP_PX

    def actions_width(self, actions: Sequence[Action]) -> float:
        """How wide the glyphs for some actions are on the device in use."""
        return self.controls_width(self.legend.controls(*actions), pointed=len(actions) == 1)

    def actions(
        self, canvas: SpriteSink, actions: Sequence[Action], left: float, y: float, alpha: float
    ) -> None:
        """The glyphs for some actions. A stick that stands for only one way shows which."""
        controls = self.legend.controls(*actions)
        self.controls(canvas, controls, left, y, alpha, pointed=len(actions) == 1)

    def hint_width(self, hint: Hint) -> float:
        """How wide a hint is on the device in use."""
        key = *hint[0], hint[1], self.legend.state
        if (width := self._widths.get(key)) is None:
            words_px = self.lettering.width(hint[1], theme.LABEL)
            width = self.actions_width(hint[0]) + WORDS_GAP_PX + words_px
            self._widths.keep(key, width, (1, 1))
        return width

    def hint(
        self, canvas: SpriteSink, hint: Hint, at: Point, alpha: float, colour: Colour = theme.FOG
    ) -> None:
        """What to press, then what that does, centred."""
        actions, words = hint

        def lay_out(sink: SpriteSink) -> None:
            left = -self.hint_width(hint) / 2
            self.actions(sink, actions, left, 0, alpha)
            left += self.actions_width(actions) + WORDS_GAP_PX
            self.lettering.write(sink, words, left, 9, theme.LABEL, colour=colour, alpha=alpha)

        self.trace(canvas, (*actions, words, alpha, colour), at, lay_out)

    def trace(
        self, canvas: SpriteSink, key: Hashable, at: Point, lay_out: Callable[[SpriteSink], None]
    ) -> None:
        """Draw a cached draw list. ``lay_out`` rebuilds it for a new key, device or text size."""
        self._draw_lists.draw(canvas, (key, self.legend.state), at, lay_out)

    def footer(
        self, canvas: Canvas, hints: Sequence[Hint], alphas: Sequence[float], y: float = FOOTER_Y
    ) -> None:
        """A row of hints along the bottom. One that fades out gives its room to the others."""
        if not any(alphas):
            return
        rooms = [
            (self.hint_width(hint) + HINT_GAP_PX) * eased(2 * alpha) if alpha else 0.0
            for hint, alpha in zip(hints, alphas, strict=True)
        ]
        left = MIDDLE_X - sum(rooms) / 2
        for hint, alpha, room in zip(hints, alphas, rooms, strict=True):
            if alpha > 0.5:
                self.hint(canvas, hint, (left + room / 2, y), eased(2 * alpha - 1))
            left += room

    def _control(self, canvas: SpriteSink, control: Control, at: Point, alpha: float) -> None:
        width = self._width(control)
        look = control, width, self.legend.pad_style
        picture = self._picture(look, lambda: icons.of_control(*look))
        canvas.image(picture, *at, scale=1 / icons.KEPT_AT, alpha=alpha)
        style = theme.KEYCAP
        if control.on_pad:  # a keycap widens to hold larger letters, but a button cannot
            style = style._replace(size_px=style.size_px / self.lettering.enlarged)
        baseline = at[1] + self.lettering.grown(style).size_px / 3 - 2 * (not control.on_pad)
        self.centred(canvas, self._letters(control), (at[0], baseline), style, theme.MOON, alpha)

    def _letters(self, control: Control) -> str:
        if control.source is Source.KEY:
            return self.legend.name(control.code)
        return letters_on(control, self.legend.pad_style) if control.on_pad else ""

    def _width(self, control: Control) -> int:
        if control.source is not Source.KEY:
            return icons.CAP_PX
        letters_px = self.lettering.width(self._letters(control), theme.KEYCAP)
        return max(icons.CAP_PX, round(letters_px) + 22)

    def _picture(self, key: Hashable, make: Callable[[], Picture]) -> Picture:
        if picture := self._pictures.get(key):
            return picture
        picture = make()
        return self._pictures.keep(key, picture, picture.size)
