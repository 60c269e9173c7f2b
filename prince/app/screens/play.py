"""Play itself: one intent into the driver each tick, and its events out to all who want them.

``Playthrough`` holds the run and saves it, ``Navigation`` opens the screens over it, and
``live_edits`` is how the workshop changes it.
"""

from collections.abc import Sequence

from prince.app.assists import Aids
from prince.app.hit_stop import held_ticks
from prince.app.hud.arena import ArenaHud
from prince.app.hud.captions import draw_captions
from prince.app.hud.pause_button import draw_pause_button, on_pause_button
from prince.app.hud.story import StoryHud
from prince.app.input.bindings import ARENA, STORY, Action
from prince.app.input.button_labels import Legend
from prince.app.input.rumble import Rumble
from prince.app.input.stair_assist import DoublingBack
from prince.app.loading import Loading
from prince.app.playthrough import Playthrough
from prince.app.run_config import Carried, Night
from prince.app.screen_stack import Stage
from prince.app.screens.navigation import Navigation
from prince.app.ui.painter import Kit
from prince.render.canvas import Canvas, Point
from prince.sim.driver import Driver
from prince.sim.events import Event, LevelBegins
from prince.sim.intent import Intent
from prince.sim.world import Run
from prince.view.scene import Scene


def hud_for(run: Run, kit: Kit | None = None, best: int = 0) -> StoryHud | ArenaHud:
    """The HUD of this kind of run. With no kit, its prompts are the keyboard's."""
    if run.world.arena:
        return ArenaHud(kit or Kit(Legend(ARENA)), best)
    return StoryHud(kit or Kit(Legend(STORY)))


class PlayScreen:
    """One run, from its first tick to its ending. A restart is a new one of these.

    It is a fresh run of ``night``, unless one is ``carried`` on.
    """

    opaque = True

    def __init__(self, stage: Stage, night: Night, carried: Carried | None = None) -> None:
        self.stage, self.playthrough = stage, Playthrough(night, carried)
        self.navigation = Navigation(stage, self.playthrough, PlayScreen)
        run, rules = self.driver.run, self.driver.rules
        self.events: Sequence[Event] = ()  # of the last tick that ran
        self.held = False  # a tool has stopped the clock, so the last tick is drawn as it is
        self.rewound = False  # a tool is showing the past, of which the HUD knows nothing
        self.hit_stop_ticks = 0
        self.scene = Scene(night.clips, run, rules, preload=False)
        self._loading = Loading(self.scene.art, night.decoders)
        self._loading.follow(run, rules)
        self.hud = hud_for(run, stage.kit, self.playthrough.best)
        stage.devices.rebind(ARENA if run.world.arena else STORY)
        stage.sound.follow_clips(night.clips)
        stage.sound.expect(rules.levels[run.world.level])
        stage.sound.mood(None)
        self._player = night.player(night.seed)
        self._rumble, self._aids = Rumble(), Aids(stage)
        self._doubling_back = DoublingBack()
        self._still = False
        if night.decoders and not self._loading.busy:
            self.navigation.prepare()

    @property
    def driver(self) -> Driver:
        """The driver of the run that is shown."""
        return self.playthrough.driver

    def press(self, actions: frozenset[Action]) -> None:
        clicked = Action.CLICK in actions and on_pause_button(self.stage.devices)
        if clicked or Action.PAUSE in actions:
            self.navigation.open_pause()
        elif Action.PAGES in actions:
            self.navigation.open_pages()

    def point(self, position: Point) -> None:
        """The pointer aims through the intent."""

    def interrupt(self) -> None:
        if self._player is None:
            self.navigation.open_pause()

    def tick(self) -> None:
        if self._player is None:
            self._aids.before_tick(self.driver)
        run, rules = self.driver.run, self.driver.rules
        if self._loading.busy:
            self._load()
            return
        self._still = self.hit_stop_ticks > 0
        if self._still:  # no intent is taken, so presses wait for the next tick that runs
            self.hit_stop_ticks -= 1
            return
        already_read = set(run.account.pages_read)
        self.events = events = self.playthrough.advance(self._intent())
        self.scene.observe(run, rules, events)
        self.hud.observe(run, rules, events)
        self.stage.sound.observe(run, rules, events)
        self.hit_stop_ticks = held_ticks(events, rules.tuning.hit_stop)
        if self._player is None:
            self.stage.devices.rumble(*self._rumble.after(run.world, rules.tuning, events))
            self.navigation.open_reading(events, already_read, self.hud.notice)
        if any(isinstance(event, LevelBegins) for event in events):
            self._loading.follow(run, rules)
        self.playthrough.autosave(events)
        self.navigation.open_ending(events)

    def draw(self, canvas: Canvas, between: float) -> None:
        run, rules = self.driver.run, self.driver.rules
        if self._loading.busy and not self.rewound:
            if self.stage.top is self:
                self._loading.draw(canvas, self.stage.kit)
            else:  # the gauge would show through the veil
                self.stage.kit.curtain(canvas, 1.0)
            return
        still = self._still or self.held or self.rewound
        self.scene.comforts = self.stage.comforts
        self.scene.draw(canvas, run, rules, 1.0 if still else between)
        if self.stage.top is self and not self.rewound:
            canvas.sharpen()
            self.hud.draw(canvas, run, rules, self.scene.to_screen)
            if self.stage.settings.captions:
                draw_captions(canvas, self.stage.kit, self.stage.sound.captions)
            draw_pause_button(canvas, self.stage.kit, self.stage.devices)

    def _load(self) -> None:
        """Wait for the level's art. Whatever is pressed meanwhile is not meant for play."""
        self._loading.tick()
        if not self._loading.busy:
            self.navigation.prepare()
            self.stage.devices.intent((0, 0))

    def _intent(self) -> Intent:
        run, rules = self.driver.run, self.driver.rules
        prince = run.world.prince
        # From above his feet, not from the flame, which would move each time the aim turned him.
        torch_at = self.scene.to_screen(prince.x, prince.y + rules.tuning.torch.height_m)
        intent = self.stage.devices.intent(torch_at)
        if self._player is not None:
            return self._player.intent(run, rules)
        chosen, self.navigation.chosen = self.navigation.chosen, None
        return chosen or self._doubling_back.steer(intent, run.world, rules)
