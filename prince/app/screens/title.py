"""The title: the way to everything, over a night that a bot is playing."""

from collections.abc import Callable
from typing import Final

from prince.app.autosave import Keeper
from prince.app.input.bindings import STORY, Action
from prince.app.run_config import ARENA_LEVEL, ROAD, Carried, Night, any_seed
from prince.app.screen_stack import Stage
from prince.app.screens.arena_scores import ArenaGateScreen
from prince.app.screens.credits import CreditsScreen
from prince.app.screens.modal import MENU_HINTS, Overlay, rows
from prince.app.screens.new_night import NewNightScreen
from prince.app.screens.pause import PartingScreen, clock
from prince.app.screens.play import PlayScreen
from prince.app.screens.replay.browser import ShelfScreen
from prince.app.screens.settings import SettingsScreen
from prince.app.screens.title_backdrop import Backdrop
from prince.app.ui import theme
from prince.app.ui.painter import Hint
from prince.content.problems import ContentError
from prince.render.canvas import Canvas
from prince.render.text import Style
from prince.store.resume import UNRECORDED, resume

COLUMN_X: Final = 430
NAME: Final = Style(118)


def open_title(stage: Stage, night: Night, keeper: Keeper) -> None:
    """Leave whatever is going on for the title. Every run begun there comes back to it."""
    keeper.end()
    night = night._replace(keeper=keeper, to_title=lambda: open_title(stage, night, keeper))
    stage.start(TitleScreen(stage, night, keeper))


class TitleScreen(Overlay):
    """``night`` is the pattern for the runs that it begins."""

    opaque = True
    leaves_on: frozenset[Action] = frozenset()

    def __init__(self, stage: Stage, night: Night, keeper: Keeper) -> None:
        super().__init__(stage)
        self.backdrop = Backdrop(night)
        self._night, self._keeper = night, keeper
        self._save = save = keeper.find_save()
        stage.devices.rebind(STORY)
        stage.sound.mood("title")
        arena = night._replace(level=ARENA_LEVEL)
        screens: dict[str, Callable[[], Overlay]] = {
            "New night": lambda: NewNightScreen(stage, night, keeper, self._begin),
            "The arena": lambda: ArenaGateScreen(
                stage, keeper.scores.value, lambda: self._begin(arena._replace(seed=any_seed()))
            ),
            "Replays": lambda: ShelfScreen(stage, night, keeper.replays),
            "Settings": lambda: SettingsScreen(stage),
            "Credits": lambda: CreditsScreen(stage),
        }
        entries = [(words, self._opener(screen)) for words, screen in screens.items()]
        self.choices = rows((COLUMN_X, 520 if save else 460), [*entries, ("Quit", stage.quit)])
        if save:
            self.choices[:0] = rows((COLUMN_X, 404), [("Continue", self._continue)])

    def tick(self) -> None:
        super().tick()
        self.backdrop.tick()

    def hints(self) -> list[Hint]:
        return MENU_HINTS

    def draw(self, canvas: Canvas, between: float) -> None:
        self.backdrop.draw(canvas, self.stage, between)
        if self.stage.top is self:
            super().draw(canvas, between)

    def paint(self, canvas: Canvas, alpha: float) -> None:
        kit = self.kit
        kit.smudge(canvas, (COLUMN_X - 60, 560), (1500, 1900), 0.94, theme.NIGHT)
        canvas.sharpen()
        kit.heading(canvas, "The Drained", (COLUMN_X, 240), NAME, alpha)
        self.paint_rows(canvas, alpha)
        if save := self._save:
            where = f"{save.level.title}  ·  {clock(save.run.tick)}"
            kit.centred(canvas, where, (COLUMN_X, 464), theme.LABEL, theme.ROSE, alpha)

    def _opener(self, screen: Callable[[], Overlay]) -> Callable[[], None]:
        return lambda: self.stage.open(screen())

    def _begin(self, night: Night) -> None:
        self.backdrop.leave()
        self.stage.start(PlayScreen(self.stage, night))

    def _continue(self) -> None:
        """The file is read again, since another copy of the game may have played on from it."""
        keeper, stage = self._keeper, self.stage
        if (save := keeper.find_save()) is None:
            open_title(stage, self._night, keeper)
            return
        known = save.first_level in self._night.rules.levels
        night = self._night._replace(level=save.first_level if known else ROAD, seed=save.run.seed)
        try:
            resumed = resume(keeper.saves.path, save, night.rules, keeper.launch)
        except ContentError as error:
            stage.notify(f"{error}.")
            return

        def go_on() -> None:
            self.backdrop.leave()
            stage.notify(resumed.notice)
            carried = Carried(save.run, resumed.rules, save.arrival, save.score_flags)
            stage.start(PlayScreen(stage, night, carried))

        if resumed.in_doubt:
            doubt = f"This night {UNRECORDED}. If it had --set or --tuning, start with them again."
            stage.open(PartingScreen(stage, "Go on with the usual tuning", doubt, go_on))
        else:
            go_on()
