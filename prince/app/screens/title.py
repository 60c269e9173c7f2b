"""The title screen: the main menu, over a night that a bot is playing."""

from collections.abc import Callable, Iterable
from typing import Final

from prince.app.autosave import Autosave
from prince.app.chores import Chores
from prince.app.input.bindings import STORY, Action
from prince.app.run_config import ROAD, ResumedRun, RunConfig
from prince.app.screen_stack import ScreenStack
from prince.app.screens.arenas import ArenasScreen
from prince.app.screens.chapters import ChaptersScreen
from prince.app.screens.credits import CreditsScreen
from prince.app.screens.modal import MENU_HINTS, ModalScreen, rows
from prince.app.screens.new_night import NewNightScreen
from prince.app.screens.pause import ConfirmScreen, clock, place_of
from prince.app.screens.play import PlayScreen
from prince.app.screens.replay.browser import ReplayBrowser
from prince.app.screens.settings import SettingsScreen
from prince.app.screens.title_backdrop import TitleBackdrop
from prince.app.ui import theme
from prince.app.ui.painter import Hint
from prince.content.problems import ContentError
from prince.render.canvas import Canvas
from prince.render.text import Style
from prince.store.resume import UNRECORDED, resume

COLUMN_X: Final = 430
NAME: Final = Style(118)


def open_title(
    stack: ScreenStack, config: RunConfig, autosave: Autosave, chores: Iterable[object] = ()
) -> None:
    """End any run and open the title screen. Every run begun there comes back to it."""
    autosave.end()
    config = config._replace(
        autosave=autosave, to_title=lambda: open_title(stack, config, autosave)
    )
    stack.start(TitleScreen(stack, config, autosave, chores))


class TitleScreen(ModalScreen):
    """The main menu. ``config`` is the template for the runs that it begins.

    ``chores`` are the rest of starting up. They are done behind the menu, before the backdrop
    loads or any choice is followed.
    """

    opaque = True
    leaves_on: frozenset[Action] = frozenset()

    def __init__(
        self,
        stack: ScreenStack,
        config: RunConfig,
        autosave: Autosave,
        chores: Iterable[object] = (),
    ) -> None:
        super().__init__(stack)
        self._chores = Chores(chores)
        self.backdrop = TitleBackdrop(config)
        self._config, self._autosave = config, autosave
        self._save = save = autosave.find_save()
        stack.devices.rebind(STORY)
        stack.sound.mood("title")
        screens: dict[str, Callable[[], ModalScreen]] = {
            "New night": lambda: NewNightScreen(stack, config, autosave, self._begin),
            "Chapters": lambda: ChaptersScreen(stack, config, autosave, self._begin),
            "The arena": lambda: ArenasScreen(stack, config, autosave, self._begin),
            "Replays": lambda: ReplayBrowser(stack, config, autosave.replays),
            "Settings": lambda: SettingsScreen(stack),
            "Credits": lambda: CreditsScreen(stack),
        }
        if not autosave.scores.value.chapters:
            del screens["Chapters"]
        if autosave.replays.is_empty():
            del screens["Replays"]
        entries = [(words, self._opener(screen)) for words, screen in screens.items()]
        self.choices = rows((COLUMN_X, 520 if save else 460), [*entries, ("Quit", stack.quit)])
        if save:
            self.choices[:0] = rows((COLUMN_X, 404), [("Continue", self._continue)])

    def tick(self) -> None:
        super().tick()
        if self._chores.tick():
            self.backdrop.tick()

    def hints(self) -> list[Hint]:
        return MENU_HINTS

    def draw(self, canvas: Canvas, between: float) -> None:
        self.backdrop.draw(canvas, self.stack, between)
        if self.stack.top is self:
            super().draw(canvas, between)

    def paint(self, canvas: Canvas, alpha: float) -> None:
        painter = self.painter
        painter.smudge(canvas, (COLUMN_X - 60, 560), (1500, 1900), 0.94, theme.NIGHT)
        canvas.begin_ui()
        painter.heading(canvas, "The Drained", (COLUMN_X, 240), NAME, alpha)
        self.paint_rows(canvas, alpha)
        if save := self._save:
            where = f"{place_of(save.level, save.run)}  ·  {clock(save.run.tick)}"
            style = painter.on_one_line(where, theme.LABEL, 2 * COLUMN_X - 60)
            painter.centred(canvas, where, (COLUMN_X, 464), style, theme.ROSE, alpha)

    def _opener(self, screen: Callable[[], ModalScreen]) -> Callable[[], None]:
        def open_it() -> None:
            self._chores.finish()
            self.stack.open(screen())

        return open_it

    def _begin(self, config: RunConfig) -> None:
        self.backdrop.leave()
        self.stack.start(PlayScreen(self.stack, config))

    def _continue(self) -> None:
        """The file is read again, since another copy of the game may have played on from it."""
        self._chores.finish()
        autosave, stack = self._autosave, self.stack
        if (save := autosave.find_save()) is None:
            open_title(stack, self._config, autosave)
            return
        known = save.first_level in self._config.rules.levels
        level = save.first_level if known else ROAD
        config = self._config._replace(level=level, seed=save.run.seed)
        try:
            resumed = resume(autosave.saves.path, save, config.rules, autosave.launch)
        except ContentError as error:
            stack.notify(f"{error}.")
            return

        def go_on() -> None:
            self.backdrop.leave()
            stack.notify(resumed.notice)
            carried = ResumedRun(save.run, resumed.rules, save.arrival, save.score_flags)
            stack.start(PlayScreen(stack, config, carried))

        if resumed.in_doubt:
            doubt = f"This night {UNRECORDED}. If it had --set or --tuning, start with them again."
            stack.open(ConfirmScreen(stack, "Go on with the usual tuning", doubt, go_on))
        else:
            go_on()
