"""The pause menu, the confirmation screen, and helpers shared by other menus."""

from collections.abc import Callable, Sequence
from typing import Final

from prince.app.input.bindings import Action
from prince.app.run_config import title_of
from prince.app.screen_stack import ScreenStack
from prince.app.screens.controls import ControlsScreen
from prince.app.screens.modal import MENU_HINTS, ModalScreen, rows
from prince.app.screens.reader import ReaderScreen
from prince.app.screens.settings import SettingsScreen
from prince.app.ui import theme
from prince.app.ui.painter import MIDDLE_X, Hint
from prince.app.ui.relic_pictures import draw_relic
from prince.content.levels.level import Level
from prince.render.canvas import Canvas, Point
from prince.render.text import Face, Style
from prince.sim.rules import Rules
from prince.sim.world import Run
from prince.tuning import TICKS_PER_S, ticks
from prince.view.clips.library import ClipLibrary

WORTH_ASKING_S: Final = 20.0  # of a night, before losing it needs a second press
ROWS_PX: Final = 570
RELICS_X: Final = (90, 1310)
RELIC_WORDS_PX: Final = 500
RELICS_LISTED: Final = 12
RELIC_LINE: Final = Style(28, Face.ITALIC, leading=1.15)


class PauseScreen(ModalScreen):
    """The pause menu. Past a night's first level, it offers to restart the level or the night.

    ``in_room`` has the choices that belong to the room that the prince is in. In an arena, the
    relics that he holds are listed on either side.
    """

    def __init__(
        self,
        stack: ScreenStack,
        run: Run,
        rules: Rules,
        art: ClipLibrary,
        restart: Callable[[], None],
        restart_level: Callable[[], None] | None = None,
        *,
        to_title: Callable[[], None] | None = None,
        saved: bool = False,
        in_room: Sequence[tuple[str, Callable[[], None]]] = (),
    ) -> None:
        super().__init__(stack)
        arena = run.world.arena
        held = [name for name in arena.relics if name in rules.relics] if arena else []
        self._art, self._relics = art, {name: rules.relics[name] for name in held[-RELICS_LISTED:]}
        level = rules.levels[run.world.level]
        come_far = run.account.pages_read or restart_level or run.tick >= ticks(WORTH_ASKING_S)
        self._has_progress = bool(arena.score if arena else come_far)
        self._loss = "This run ends here." if arena else "All he has found and done will be lost."
        again, whole_night = [], run.onward and not arena
        if restart_level:
            words, loss = (
                f"Begin {level.title.lower()} again",
                "What he has done here will be lost.",
            )
            again = [(words, lambda: stack.open(ConfirmScreen(stack, words, loss, restart_level)))]
        pages = [("Pages and people", lambda: stack.open(ReaderScreen(stack, run, rules)))]
        self._place = (
            f"{title_of(level, rules) if arena else place_of(level, run)}  ·  seed {run.seed}"
            + "  ·  saved" * saved
        )
        leaving = ways_out(stack, to_title)
        entries = [
            ("Resume", stack.close),
            *in_room,
            *([] if arena else pages),
            ("Controls", lambda: stack.open(ControlsScreen(stack))),
            ("Settings", lambda: stack.open(SettingsScreen(stack))),
            *again,
            self._confirmed("Begin this night again" if whole_night else "Begin again", restart),
            *(leaving if saved else [self._confirmed(*way) for way in leaving]),
        ]
        self.choices = rows((MIDDLE_X, 350), entries, min(68, ROWS_PX / len(entries)))

    def hints(self) -> list[Hint]:
        return [*MENU_HINTS, ([Action.BACK], "Resume")]

    def paint(self, canvas: Canvas, alpha: float) -> None:
        self.painter.heading(canvas, "Paused", (MIDDLE_X, 210), theme.TITLE, alpha)
        self.paint_rows(canvas, alpha)
        self.painter.centred(canvas, self._place, (MIDDLE_X, 930), theme.LABEL, theme.MIST, alpha)
        for index, name in enumerate(self._relics):
            row, column = divmod(index, 2)
            top = 540 + (row - (len(self._relics) + 1) // 2 / 2) * 140
            self._paint_relic(canvas, name, (RELICS_X[column], top), alpha)

    def _paint_relic(self, canvas: Canvas, name: str, at: Point, alpha: float) -> None:
        painter, relic, (x, y) = self.painter, self._relics[name], at
        draw_relic(canvas, self._art, name, (x, y + 44), 68, alpha)
        style = painter.on_one_line(relic.name, theme.LABEL, RELIC_WORDS_PX)
        painter.lettering.write(
            canvas, relic.name, x + 56, y + 24, style, colour=theme.GOLD, alpha=alpha
        )
        style, _ = painter.fitted(relic.line, RELIC_LINE, (RELIC_WORDS_PX, 84))
        painter.lettering.paragraph(
            canvas, relic.line, x + 56, y + 64, RELIC_WORDS_PX, style, colour=theme.FOG, alpha=alpha
        )

    def _confirmed(self, words: str, go: Callable[[], None]) -> tuple[str, Callable[[], None]]:
        """A choice that ends the night, which asks first once there is something to lose."""
        if self._has_progress:
            return words, lambda: self.stack.open(ConfirmScreen(self.stack, words, self._loss, go))
        return words, go


class ConfirmScreen(ModalScreen):
    """Asks for confirmation before ``go``, and says what would be lost."""

    def __init__(self, stack: ScreenStack, words: str, loss: str, go: Callable[[], None]) -> None:
        super().__init__(stack)
        self._question, self._loss = f"{words}?", loss
        self.choices = rows((MIDDLE_X, 620), [("Stay", stack.close), (words, go)])

    def hints(self) -> list[Hint]:
        return MENU_HINTS

    def paint(self, canvas: Canvas, alpha: float) -> None:
        self.painter.heading(canvas, self._question, (MIDDLE_X, 400), theme.HEADING, alpha)
        self.painter.centred(canvas, self._loss, (MIDDLE_X, 516), theme.ASIDE, theme.FOG, alpha)
        self.paint_rows(canvas, alpha)


def ways_out(
    stack: ScreenStack, to_title: Callable[[], None] | None
) -> list[tuple[str, Callable[[], None]]]:
    """The quit choices that end a menu over a run."""
    return [*([("Quit to title", to_title)] if to_title else []), ("Quit", stack.quit)]


def place_of(level: Level, run: Run) -> str:
    """The level's title, and the room's if it has one."""
    room = level.room(run.world.room)
    return f"{level.title}  ·  {room.title}" if room and room.title else level.title


def clock(tick: int) -> str:
    """So many ticks, in minutes and seconds."""
    minutes, seconds = divmod(tick // TICKS_PER_S, 60)
    return f"{minutes}:{seconds:02}"


def seed_cell(seed: int) -> str:
    """A seed, cut short if it would not fit a table."""
    return str(seed) if seed < 10**8 else f"{str(seed)[:6]}…"
