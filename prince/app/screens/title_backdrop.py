"""The title screen's background: the moon and castle, then a bot's run once its art has loaded."""

from typing import Final

from prince.app.loading import Loading
from prince.app.run_config import VILLAGE, RunConfig, any_seed
from prince.app.screen_stack import ScreenStack
from prince.app.ui import theme
from prince.app.ui.painter import MIDDLE_X, Painter, eased
from prince.bots import BOTS
from prince.render.canvas import FRAME, Canvas
from prince.sim.driver import Driver
from prince.tuning import TICK_S, ticks
from prince.view.easing import approach
from prince.view.scene import Scene

FADE_S: Final = 1.5
MOONRISE_S: Final = 0.6
SHOWN_TICKS: Final = ticks(75)  # then another night begins, so the title gives away no ending


class TitleBackdrop:
    """Attract mode: the ``reader`` bot plays the village, with no sound and no saving."""

    def __init__(self, config: RunConfig) -> None:
        self._config = config
        self._scene: Scene | None = None
        self._loading: Loading | None = None
        self._seen = False
        self._moonrise = 0.0
        self._new_run()

    def tick(self) -> None:
        """Load or play. The first frame is shown before any of that begins."""
        run, rules = self.driver.run, self.driver.rules
        if run.tick > ticks(FADE_S):
            self._moonrise = 0.0  # so this night ends in the dark, which hides the cut to the next
        elif self._scene and self._scene.art.has_distance(rules.levels[VILLAGE]):
            self._moonrise = approach(self._moonrise, 1, MOONRISE_S)
        if self._scene is None or self._loading is None:
            if self._seen:
                self._scene = Scene(self._config.clips, run, rules, preload=False)
                self._loading = Loading(self._scene, self._config.decoders)
                self._loading.follow(run, rules)
        elif self._loading.busy:
            self._loading.tick()
        elif run.outcome or run.tick >= SHOWN_TICKS:
            self._new_run()
            self._scene.observe(self.driver.run, rules, [])
        else:
            self._scene.observe(run, rules, self.driver.advance(self._bot.intent(run, rules)))

    def leave(self) -> None:
        """Stop loading, for the sake of the level that the player has asked for."""
        if self._loading:
            self._loading.give_up()

    def draw(self, canvas: Canvas, stack: ScreenStack, between: float) -> None:
        """Fill the frame."""
        self._seen = True
        run, rules, painter, scene = self.driver.run, self.driver.rules, stack.painter, self._scene
        shown = eased(min(run.tick, SHOWN_TICKS - run.tick) * TICK_S / FADE_S)
        if scene and shown:
            scene.display_options = stack.display_options
            scene.draw(canvas, run, rules, between)
        if not shown:
            self._draw_distance(canvas, painter)
        elif shown < 1:
            with canvas.layer(FRAME, alpha=1 - shown):
                self._draw_distance(canvas, painter)
        if self._loading and self._loading.busy and len(stack.screens) == 1:
            self._loading.draw_gauge(canvas, painter, (MIDDLE_X, 940))

    def _draw_distance(self, canvas: Canvas, painter: Painter) -> None:
        if self._scene and self._moonrise:
            self._scene.draw_distance(canvas, self.driver.run, self.driver.rules)
            painter.smudge(canvas, (MIDDLE_X, 1100), (4200, 1000), 1.0, theme.NIGHT)
        painter.curtain(canvas, 1 - eased(self._moonrise), theme.NIGHT)

    def _new_run(self) -> None:
        seed = any_seed()
        self.driver, self._bot = Driver(self._config.rules, VILLAGE, seed), BOTS["reader"](seed)
