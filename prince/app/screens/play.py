"""The play screen: each tick sends one intent to the driver and passes its events to observers.

``Playthrough`` holds the run and saves it, ``Navigation`` opens the screens over it, and
``live_edits`` is how the workshop changes it.
"""

from collections.abc import Callable, Sequence

from prince.app.assists import AssistControl
from prince.app.hit_stop import held_ticks
from prince.app.homecoming.cutscene import Cutscene, without_arrival
from prince.app.homecoming.schedule import Due
from prince.app.homecoming.screen import HomecomingScreen
from prince.app.hud.arena.hud import ArenaHud
from prince.app.hud.captions import draw_captions
from prince.app.hud.pause_button import draw_pause_button, on_pause_button
from prince.app.hud.story import StoryHud
from prince.app.input.bindings import ARENA, STORY, Action
from prince.app.input.button_labels import ButtonLabels
from prince.app.input.rumble import Rumble
from prince.app.input.stair_assist import StairAssist
from prince.app.input.torch_assist import tipped
from prince.app.loading import Loading
from prince.app.playthrough import Playthrough
from prince.app.run_config import ResumedRun, RunConfig
from prince.app.screen_stack import ScreenStack
from prince.app.screens.navigation import Navigation
from prince.app.ui.painter import Painter
from prince.render.canvas import Canvas, Point
from prince.sim.driver import Driver
from prince.sim.events import Event, LevelBegins
from prince.sim.intent import Intent
from prince.sim.rules import Rules
from prince.sim.world import Run
from prince.view.clips.library import ClipLibrary
from prince.view.scene import Scene


def hud_for(
    run: Run, rules: Rules, art: ClipLibrary, painter: Painter | None = None, best: int = 0
) -> StoryHud | ArenaHud:
    """The HUD for this kind of run. With no ``painter``, its prompts are the keyboard's."""
    if (mode := rules.mode_of(run.world)).hud == "arena":
        return ArenaHud(painter or Painter(ButtonLabels(ARENA)), art, mode, best)
    return StoryHud(painter or Painter(ButtonLabels(STORY)))


class PlayScreen:
    """One run, from its first tick to its ending. A restart is a new one of these.

    It is a fresh run of ``config``, unless one is ``carried`` on.
    """

    opaque = True

    def __init__(
        self, stack: ScreenStack, config: RunConfig, carried: ResumedRun | None = None
    ) -> None:
        self.stack, self.playthrough = stack, Playthrough(config, carried)
        self.navigation = Navigation(stack, self.playthrough, PlayScreen)
        run, rules = self.driver.run, self.driver.rules
        self.events: Sequence[Event] = ()  # of the last tick that ran
        self.held = False  # a tool has stopped the clock, so the last tick is drawn as it is
        self.rewound = False  # a tool is showing the past, of which the HUD knows nothing
        self.hit_stop_ticks = 0
        self.scene = Scene(config.clips, run, rules, preload=False)
        self._loading = Loading(self.scene, config.decoders)
        self._loading.follow(run, rules)
        self.hud = hud_for(run, rules, self.scene.art, stack.painter, self.playthrough.best)
        stack.devices.rebind(ARENA if rules.mode_of(run.world).waves else STORY)
        stack.sound.follow_clips(config.clips)
        stack.sound.expect(rules.levels[run.world.level])
        stack.sound.mood(None)
        self._player = config.player(config.seed)
        self._rumble, self._assists = Rumble(), AssistControl(stack)
        self._stair_assist = StairAssist()
        self._still = False
        if config.decoders and not self._loading.busy:
            self.navigation.prepare()

    @property
    def driver(self) -> Driver:
        """The driver of the run that is shown."""
        return self.playthrough.driver

    def press(self, actions: frozenset[Action]) -> None:
        clicked = Action.CLICK in actions and on_pause_button(self.stack.devices)
        if clicked or Action.PAUSE in actions:
            self.navigation.open_pause()
        elif Action.PAGES in actions:
            self.navigation.open_pages()
        elif Action.RESTART in actions and isinstance(self.hud, StoryHud) and self.hud.rooms.stuck:
            self.navigation.restart_room()

    def point(self, position: Point) -> None:
        """The pointer aims through the intent."""

    def interrupt(self) -> None:
        if self._player is None:
            self.navigation.open_pause()

    def tick(self) -> None:
        if self._player is None:
            self._assists.before_tick(self.driver)
        run = self.driver.run
        if self._loading.busy:
            self._load()
            return
        self._still = self.hit_stop_ticks > 0
        if self._still:  # no intent is taken, so presses wait for the next tick that runs
            self.hit_stop_ticks -= 1
            return
        already_read = set(run.account.pages_read)
        self.events = events = self.playthrough.advance(self._intent())
        self.playthrough.autosave(events)
        due = self.playthrough.homecomings.take()
        if due and due.leaving:  # following this tick would free the art of the level left
            self._open_homecoming(due, lambda: self._follow(events, already_read))
        elif due:
            self._follow(without_arrival(events), already_read)
            self._open_homecoming(due, self.playthrough.save)
        else:
            self._follow(events, already_read)

    def draw(self, canvas: Canvas, between: float) -> None:
        run, rules = self.driver.run, self.driver.rules
        if self._loading.busy and not self.rewound:
            if self.stack.top is self:
                self._loading.draw(canvas, self.stack.painter)
            else:  # the gauge would show through the veil
                self.stack.painter.curtain(canvas, 1.0)
            return
        still = self._still or self.held or self.rewound
        self.scene.display_options = self.stack.display_options
        self.scene.draw(canvas, run, rules, 1.0 if still else between)
        if self.stack.top is self and not self.rewound:
            canvas.begin_ui()
            self.hud.draw(canvas, run, rules, self.scene.to_screen)
            if self.stack.settings.captions:
                captions, arena = self.stack.sound.captions, isinstance(self.hud, ArenaHud)
                draw_captions(canvas, self.stack.painter, captions, arena=arena)
            draw_pause_button(canvas, self.stack.painter, self.stack.devices)

    def _follow(self, events: Sequence[Event], already_read: set[str]) -> None:
        """Pass a tick's events to everything that shows the run."""
        run, rules = self.driver.run, self.driver.rules
        self.scene.observe(run, rules, events)
        if isinstance(self.hud, StoryHud):
            self.hud.rooms.nudges = self.stack.settings.room_nudge
        self.hud.observe(run, rules, events)
        self.stack.sound.observe(run, rules, events)
        self.hit_stop_ticks = held_ticks(events, rules.tuning.hit_stop)
        if self._player is None:
            self.stack.devices.rumble(
                *self._rumble.after(run.world, rules.tuning_in(run.world), events)
            )
            self.navigation.open_reading(events, already_read, self.hud.notice)
        if any(isinstance(event, LevelBegins) for event in events):
            self._loading.follow(run, rules)
        self.navigation.open_ending(events, self, self.scene)

    def _open_homecoming(self, due: Due, after: Callable[[], object]) -> None:
        run, rules, stack = self.driver.run, self.driver.rules, self.stack
        cutscene = Cutscene(due, self.playthrough.homecomings, self.scene, run, rules, stack.sound)
        stack.open(HomecomingScreen(stack, self, cutscene, after))

    def _load(self) -> None:
        """Wait for the level's art. Whatever is pressed meanwhile is not meant for play."""
        self._loading.tick()
        if not self._loading.busy:
            self.navigation.prepare()
            self.stack.devices.intent((0, 0))

    def _intent(self) -> Intent:
        run, rules = self.driver.run, self.driver.rules
        prince = run.world.prince
        # Aim from above the prince's feet: the flame would move each time the aim turned him.
        torch_at = self.scene.to_screen(prince.x, prince.y + rules.tuning.torch.height_m)
        intent = self.stack.devices.intent(torch_at)
        if self._player is not None:
            return self._player.intent(run, rules)
        chosen, self.navigation.chosen = self.navigation.chosen, None
        intent = self._stair_assist.steer(intent, run.world, rules)
        return chosen or tipped(intent, run.world, rules)
