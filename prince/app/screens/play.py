"""Play itself: one intent into the driver each tick, and its events out to all who want them.

The screens that the events open are no part of the rules. The world simply is not ticked under
them, and whatever is chosen at a door goes in with the next intent like any other press.
"""

import copy
import time
from collections.abc import Collection, Mapping, Sequence

from prince.app.aids import Aids
from prince.app.arena_hud import ArenaHud
from prince.app.bindings import ARENA, STORY, Action
from prince.app.captions import draw_captions
from prince.app.doubling_back import DoublingBack
from prince.app.hit_stop import held_ticks
from prince.app.hud import StoryHud
from prince.app.keeper import Attempt
from prince.app.legend import Legend
from prince.app.loading import Loading
from prince.app.look.kit import Kit
from prince.app.night import Carried, Night, any_seed
from prince.app.pause_button import draw_pause_button, on_pause_button
from prince.app.rumble import Rumble
from prince.app.screens.dawn import DawnScreen
from prince.app.screens.keepsakes import KeepsakeScreen, LoomScreen
from prince.app.screens.menus import PauseScreen
from prince.app.screens.reading import DoorScreen, PageScreen, ReaderScreen, prepare_paper
from prince.app.screens.results import ResultsScreen, epitaph
from prince.app.situation import hunted
from prince.app.stage import Stage
from prince.content.clip import Clip
from prince.sim.driver import Driver
from prince.sim.events import PRINCE, Damage, Event, Examine, LevelBegins, Pickup, Read
from prince.sim.intent import Intent
from prince.sim.recording import Change
from prince.sim.refit import refit
from prince.sim.rules import Rules
from prince.sim.world import Arena, Run
from prince.store.scores import TUNED
from prince.view.art import Art
from prince.view.canvas import Canvas, Point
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
        if carried:
            self.driver = Driver.resuming(carried.rules, copy.deepcopy(carried.run))
        else:
            self.driver = Driver(night.rules, night.level, night.seed, night.wave, onward=True)
        self._began_under = self._arrived_under = self.driver.rules
        self._first_night_rules = night.rules
        self.events: Sequence[Event] = ()  # of the last tick that ran
        self.step_s = 0.0  # what that tick cost
        self.held = False  # a tool has stopped the clock, so the last tick is drawn as it is
        self.rewound = False  # a tool is showing the past, of which the HUD knows nothing
        self._earlier_arrivals: list[Run | None] = []
        self._attempt = Attempt(self.driver, night.stake, night.level)
        if carried:
            self._attempt.arrival = copy.deepcopy(carried.arrival)
            self._attempt.flags.update(carried.flags)
        if night.keeper:
            night.keeper.begin(self._attempt)
        self._best = night.best_score()
        self._art = Art(night.clips)
        self.scene = Scene(night.clips, self.driver.run, self.driver.rules, preload=False)
        self._loading = Loading(self.scene.art, night.decoders)
        self._loading.follow(self.driver.run, self.driver.rules)
        self.hud = hud_for(self.driver.run, stage.kit, self._best)
        stage.devices.rebind(ARENA if self.driver.run.world.arena else STORY)
        stage.sound.follow_clips(night.clips)
        stage.sound.expect(self.driver.rules.levels[self.driver.run.world.level])
        stage.sound.mood(None)
        self._stage, self._night = stage, night
        self._player = night.player(night.seed)
        self._rumble, self._aids = Rumble(), Aids(stage)
        self._doubling_back = DoublingBack()
        self._chosen: Intent | None = None
        self._held_ticks = 0
        self._still = False
        self._epitaph = ""
        if night.decoders and not self._loading.busy:
            self._prepare_paper()

    @property
    def next_rules(self) -> Rules:
        """The rules of a fresh run: with every live change, and nothing that a save brought."""
        return self._night.rules

    def retune(self, rules: Rules) -> None:
        """Put other rules in force, for this run and for its restarts."""
        was = self.driver.rules
        self.driver.rules = rules
        run, rules = self.driver.run, self.driver.rules
        if self._attempt.arrival:
            refit(self._attempt.arrival, self._arrived_under, rules)
        self._arrived_under = rules
        edited = Change.between(0, self._began_under, rules).applied_to(self._first_night_rules)
        self._night = self._night._replace(rules=edited)
        if rules.levels[run.world.level] != was.levels[run.world.level]:
            self.scene.recut(run, rules)
            if bool(run.world.arena) != isinstance(self.hud, ArenaHud):
                self.hud = hud_for(run, self._stage.kit)

    def redress(self, clips: Mapping[str, Clip], changed: Collection[str]) -> None:
        """Put other clips in force, likewise. Those named look different."""
        self._night = self._night._replace(clips=clips)
        for art in (self._art, self.scene.art):
            art.redress(clips, changed)
        self.scene.recut(self.driver.run, self.driver.rules)

    def rewind(self, earlier: Run) -> None:
        """Go back to a copy of the run as some tick left it."""
        attempt, had_ended = self._attempt, self.driver.run.outcome is not None
        self.driver.rewind(earlier)
        while self._earlier_arrivals and attempt.arrival and attempt.arrival.tick > earlier.tick:
            attempt.arrival = self._earlier_arrivals.pop()
        attempt.flags.add(TUNED)
        if had_ended and self._night.keeper:
            self._night.keeper.begin(attempt)
        if earlier.world.arena:
            self.hud = hud_for(earlier, self._stage.kit, self._best)
        self._chosen, self._held_ticks = None, 0
        self._stage.sound.mood(None)

    def mark_tuned(self) -> None:
        """Mark the run's score as tuned, because a tool has helped the player."""
        self._attempt.flags.add(TUNED)

    def advance(self, intent: Intent) -> list[Event]:
        """Run one tick of the rules, unseen and unheard."""
        began_s = time.perf_counter()
        events = self.driver.advance(intent)
        self.step_s = time.perf_counter() - began_s
        if any(isinstance(event, LevelBegins) for event in events):
            self._earlier_arrivals.append(self._attempt.arrival)
            self._attempt.arrival = copy.deepcopy(self.driver.run)
        return events

    def press(self, actions: frozenset[Action]) -> None:
        clicked = Action.CLICK in actions and on_pause_button(self._stage.devices)
        if clicked or Action.PAUSE in actions:
            self._pause()
        elif Action.PAGES in actions:
            self._stage.open(ReaderScreen(self._stage, self.driver.run, self.driver.rules))

    def point(self, position: Point) -> None:
        """The pointer aims through the intent."""

    def interrupt(self) -> None:
        if self._player is None:
            self._pause()

    def tick(self) -> None:
        if self._player is None:
            self._aids.before_tick(self.driver)
        run, rules = self.driver.run, self.driver.rules
        if self._loading.busy:
            self._load()
            return
        self._still = self._held_ticks > 0
        if self._still:  # no intent is taken, so presses wait for the next tick that runs
            self._held_ticks -= 1
            return
        already_read = set(run.account.pages_read)
        self.events = events = self.advance(self._intent())
        for event in events:
            if isinstance(event, Damage) and event.id == PRINCE:
                self._epitaph = epitaph(run.world, event.by)
        self.scene.observe(run, rules, events)
        self.hud.observe(run, rules, events)
        self._stage.sound.observe(run, rules, events)
        self._held_ticks = held_ticks(events, rules.tuning.hit_stop)
        if self._player is None:
            self._stage.devices.rumble(*self._rumble.after(run.world, rules.tuning, events))
            self._open_what_he_reads(events, already_read)
        if any(isinstance(event, LevelBegins) for event in events):
            self._loading.follow(run, rules)
        if self._night.keeper:
            self._night.keeper.observe(events)
        if run.outcome == "finished":
            self._open_dawn()
        elif run.outcome and run.world.arena:
            self._open_results(run.world.arena)

    def draw(self, canvas: Canvas, between: float) -> None:
        run, rules = self.driver.run, self.driver.rules
        if self._loading.busy and not self.rewound:
            if self._stage.top is self:
                self._loading.draw(canvas, self._stage.kit)
            else:  # the gauge would show through the veil
                self._stage.kit.curtain(canvas, 1.0)
            return
        still = self._still or self.held or self.rewound
        self.scene.comforts = self._stage.comforts
        self.scene.draw(canvas, run, rules, 1.0 if still else between)
        if self._stage.top is self and not self.rewound:
            canvas.sharpen()
            self.hud.draw(canvas, run, rules, self.scene.to_screen)
            if self._stage.settings.captions:
                draw_captions(canvas, self._stage.kit, self._stage.sound.captions)
            draw_pause_button(canvas, self._stage.kit, self._stage.devices)

    def _load(self) -> None:
        """Wait for the level's art. Whatever is pressed meanwhile is not meant for play."""
        self._loading.tick()
        if not self._loading.busy:
            self._prepare_paper()
            self._stage.devices.intent((0, 0))

    def _prepare_paper(self) -> None:
        if not self.driver.run.world.arena:
            levels = self.driver.rules.levels.values()
            writers = (sum(door.has_writer for door in level.doors) for level in levels)
            prepare_paper(self._stage.kit, max(writers))

    def _intent(self) -> Intent:
        run, rules = self.driver.run, self.driver.rules
        prince = run.world.prince
        # From above his feet, not from the flame, which would move each time the aim turned him.
        torch_at = self.scene.to_screen(prince.x, prince.y + rules.tuning.torch.height_m)
        intent = self._stage.devices.intent(torch_at)
        if self._player is not None:
            return self._player.intent(run, rules)
        chosen, self._chosen = self._chosen, None
        return chosen or self._doubling_back.steer(intent, run.world, rules)

    def _open_what_he_reads(self, events: Sequence[Event], already_read: set[str]) -> None:
        stage, run, rules = self._stage, self.driver.run, self.driver.rules
        for event in events:
            if isinstance(event, Read):
                stage.open(DoorScreen(stage, run, rules, event.house, self._choose))
            elif isinstance(event, Examine) and event.note.sort == "loom":
                stage.open(LoomScreen(stage, event.note, rules))
            elif isinstance(event, Examine):
                stage.open(KeepsakeScreen(stage, event.note, rules, self._art))
            elif isinstance(event, Pickup) and event.house not in already_read:
                if hunted(run):
                    self.hud.notice.say("No time to read it now.", Action.PAGES)
                else:
                    stage.open(PageScreen(stage, run, rules, event.house))

    def _choose(self, intent: Intent) -> None:
        self._chosen = intent

    def _open_results(self, arena: Arena) -> None:
        stage, run = self._stage, self.driver.run
        results = ResultsScreen(
            stage,
            run,
            arena,
            self._best,
            self._epitaph,
            lambda: self._begin(any_seed()),
            self._night.to_title,
        )
        stage.open(results)

    def _open_dawn(self) -> None:
        dawn = DawnScreen(
            self._stage,
            self.driver.run,
            self.driver.rules,
            self._art,
            first_level=self._night.level,
            another_night=lambda: self._begin(self._night.fresh_seed()),
            to_title=self._night.to_title,
        )
        self._stage.sound.mood("dawn")
        self._stage.open(dawn)

    def _pause(self) -> None:
        stage, run, rules = self._stage, self.driver.run, self.driver.rules
        restart_level = self._begin_level if self._attempt.arrival else None
        keeper = self._night.keeper
        pause = PauseScreen(
            stage,
            run,
            rules,
            lambda: self._begin(run.seed),
            restart_level,
            to_title=self._night.to_title,
            saved=keeper is not None and keeper.save(),
        )
        stage.open(pause)

    def _begin_level(self) -> None:
        if arrival := self._attempt.arrival:
            carried = Carried(arrival, self.driver.rules, arrival, tuple(self._attempt.flags))
            self._stage.start(PlayScreen(self._stage, self._night, carried))

    def _begin(self, seed: int) -> None:
        arena = self.driver.run.world.arena
        best = max(self._night.best, arena.score if arena else 0)
        night = self._night._replace(seed=seed, best=best)
        self._stage.start(PlayScreen(self._stage, night))
