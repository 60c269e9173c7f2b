"""The replay viewer, with pause, speed and seek.

A seek plays unseen from the nearest snapshot, a few hundred ticks at a time, so the window keeps
answering. The bar and its buttons fade while a replay runs untouched. A story's replay stops for
what the prince reads, for homecomings and for the ending, except at high speed, and ends with dawn.
"""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from pathlib import Path
from typing import Final

from pygame import FRect

from prince.app.ending.finale import Finale
from prince.app.homecoming.cutscene import Cutscene, without_arrival
from prince.app.homecoming.schedule import Schedule
from prince.app.hud.arena.hud import ArenaHud
from prince.app.hud.captions import draw_captions
from prince.app.hud.story import StoryHud
from prince.app.input.bindings import ARENA, Action
from prince.app.input.button_labels import ButtonLabels
from prince.app.loading import Loading
from prince.app.screen_stack import ScreenStack
from prince.app.screens.modal import UP_AND_DOWN, Choice
from prince.app.screens.pause import clock
from prince.app.screens.replay.reading_cards import ReadingCards, first_level_of
from prince.app.ui import icons, theme
from prince.app.ui.painter import MIDDLE_X, Hint, Painter, eased
from prince.content.sprites.clip import Clip
from prince.render.canvas import Canvas, Point
from prince.sim.events import Event
from prince.sim.replay.playback import Playback
from prince.sim.replay.recording import Recording
from prince.tuning import TICK_S, TICKS_PER_S
from prince.view.clips.library import ClipLibrary
from prince.view.scene import Scene

SPEEDS: Final = (0.25, 0.5, 1, 2, 4, 8)
FASTEST_FOLLOWED: Final = 2  # any faster, and nothing is heard or read
SKIP_S: Final = 10
SEEK_TICKS: Final = 240  # simulated per tick while seeking
LINGER_S: Final = 4.0
BAR: Final = (360, 1000, 1200, 6)
BUTTON_SIZE: Final = (240, 56)
BUTTONS_Y: Final = 1022


class ViewerScreen:
    """Plays ``recording``, which was read from ``path``."""

    opaque = True

    def __init__(
        self,
        stack: ScreenStack,
        path: Path,
        recording: Recording,
        clips: Mapping[str, Clip],
        decoders: Executor | None = None,
    ) -> None:
        self.path, self.playback = path, Playback(recording)
        self.paused, self.speed = False, 1.0
        run, rules = self.playback.run, self.playback.rules
        self._stack, self._arena_painter = stack, Painter(ButtonLabels(ARENA))
        self._arena_painter.enlarge(stack.painter.lettering.enlarged)
        self._scene = Scene(clips, run, rules, preload=False)
        self._hud = self._fresh_hud()
        self._art, self._first_level = ClipLibrary(clips), first_level_of(run)
        self._cards = self._fresh_cards()
        self._homecomings = Schedule(run)
        self._cutscene: Cutscene | Finale | None = None
        self._unfollowed: Sequence[Event] | None = None  # of the tick on which a level was left
        self._loading = Loading(self._scene, decoders)
        self._loading.follow(run, rules)
        self._seek_tick: int | None = None
        self._pending_ticks = self._idle_s = 0.0
        stack.sound.follow_clips(clips)
        stack.sound.expect(rules.levels[run.world.level])

    def press(self, actions: frozenset[Action]) -> None:
        self._idle_s = 0.0
        if actions & {Action.BACK, Action.PAUSE}:
            self._stack.close()
        elif actions & {Action.LEFT, Action.RIGHT}:
            self._skip(SKIP_S if Action.RIGHT in actions else -SKIP_S)
        elif actions & {Action.UP, Action.DOWN}:
            place = SPEEDS.index(self.speed) + (1 if Action.UP in actions else -1)
            self.speed = SPEEDS[min(max(place, 0), len(SPEEDS) - 1)]
        elif Action.CONFIRM in actions:
            self._play_or_pause()
        elif Action.CLICK in actions:
            self._click(self._stack.devices.pointer)

    def point(self, position: Point) -> None:
        self._idle_s = 0.0

    def interrupt(self) -> None:
        """A replay plays on for whoever is watching from another window."""

    def tick(self) -> None:
        cards = self._cards
        running = not (self.paused or self._over or self._loading.busy)
        self._idle_s = self._idle_s + TICK_S if running else 0.0
        self._stack.sound.pause(cards.reading or not running)
        if self._loading.busy:
            self._loading.tick()
        elif self._seek_tick is not None:
            self._seek_on(self._seek_tick)
        elif running and self._cutscene:
            self._tick_cutscene(self._cutscene)
        elif running and (cards.reading or cards.dawn):
            cards.tick(self.speed)
        elif running:
            self._pending_ticks += self.speed
            while self._pending_ticks >= 1 and not (
                self.playback.over or self._loading.busy or cards.reading or self._cutscene
            ):
                self._pending_ticks -= 1
                self._advance()
            self._pending_ticks %= 1

    def draw(self, canvas: Canvas, between: float) -> None:
        playback, painter = self.playback, self._stack.painter
        if self._loading.busy:
            self._loading.draw(canvas, painter)
            return
        if self._seek_tick is not None:
            painter.curtain(canvas, 1.0, theme.NIGHT)
        elif self._cutscene:
            self._draw_cutscene(canvas, self._cutscene, 1.0 if self.paused else between)
        elif self._cards.dawn:
            self._cards.dawn.paint(canvas, 1.0)
        else:
            self._draw_play(canvas, between)
        if alpha := eased((LINGER_S - self._idle_s) / 0.5):
            self._draw_controls(canvas, alpha)
        if playback.strayed_at is not None:
            at = clock(playback.strayed_at - playback.recording.first_tick)
            words = f"Under today’s rules this run strays at {at}. It is set right every minute."
            painter.smudge(canvas, (MIDDLE_X, 190), (2000, 130), 0.9)
            painter.centred(canvas, words, (MIDDLE_X, 200), theme.ASIDE, theme.ROSE, 1.0)

    def buttons(self) -> list[Choice]:
        """What the pointer can press."""
        entries: list[tuple[str, Callable[[], None]]] = [
            (self._speed_words, self._next_speed),
            (f"Back {SKIP_S} s", lambda: self._skip(-SKIP_S)),
            (self._play_words, self._play_or_pause),
            ("Go on" if self._stopped else f"On {SKIP_S} s", lambda: self._skip(SKIP_S)),
            ("Leave", self._stack.close),
        ]
        return [
            Choice(words, FRect((BAR[0] + at * BUTTON_SIZE[0], BUTTONS_Y), BUTTON_SIZE), take)
            for at, (words, take) in enumerate(entries)
        ]

    @property
    def _over(self) -> bool:
        dawn = self._cards.dawn
        return dawn.told if dawn else self.playback.over and not self._stopped

    @property
    def _stopped(self) -> bool:
        return self._cards.reading or self._cutscene is not None

    @property
    def _play_words(self) -> str:
        return "Again" if self._over else "Play" if self.paused else "Pause"

    @property
    def _speed_words(self) -> str:
        return f"Speed {self.speed:g}×"

    @property
    def _place(self) -> int:
        return self.playback.run.tick if self._seek_tick is None else self._seek_tick

    def _fresh_hud(self) -> ArenaHud | StoryHud:
        """What the player saw, but for the lessons and advice, which are not for a watcher."""
        hud: ArenaHud | StoryHud
        if (mode := self.playback.rules.mode_of(self.playback.run.world)).hud == "arena":
            hud = ArenaHud(self._arena_painter, self._scene.art, mode, replay=True)
        else:
            hud = StoryHud(self._stack.painter, replay=True)
        hud.observe(self.playback.run, self.playback.rules, [])
        hud.notice.say("")
        return hud

    def _fresh_cards(self) -> ReadingCards:
        run, rules = self.playback.run, self.playback.rules
        cards = ReadingCards(self._stack, self._art, run, self._first_level)
        self._stack.sound.mood(None)
        cards.observe(run, rules, [])
        return cards

    def _draw_play(self, canvas: Canvas, between: float) -> None:
        run, rules, reading = self.playback.run, self.playback.rules, self._stopped
        still = self.paused or self.playback.over or self.speed > 1 or reading
        between = 1.0 if still else min(1.0, self._pending_ticks + between * self.speed)
        self._scene.display_options = self._stack.display_options
        self._scene.draw(canvas, run, rules, between)
        canvas.begin_ui()
        if reading:
            self._cards.draw(canvas)
            return
        if isinstance(self._hud, StoryHud):
            self._hud.draw_story(canvas, run, rules, self._scene.to_screen)
        else:
            self._hud.draw(canvas, run, rules, self._scene.to_screen)
        if self._stack.settings.captions:
            captions, arena = self._stack.sound.captions, isinstance(self._hud, ArenaHud)
            draw_captions(canvas, self._stack.painter, captions, arena=arena)

    def _draw_cutscene(self, canvas: Canvas, cutscene: Cutscene | Finale, between: float) -> None:
        painter = self._stack.painter
        cutscene.draw(canvas, painter, between, lambda: self._draw_play(canvas, 1.0))
        if self._stack.settings.captions:
            cutscene.draw_captions(canvas, painter)

    def _tick_cutscene(self, cutscene: Cutscene | Finale) -> None:
        cutscene.tick()
        if cutscene.over:
            events, self._cutscene, self._unfollowed = self._unfollowed, None, None
            if events is not None:
                self._follow(events)

    def _advance(self) -> None:
        events = self.playback.advance()
        run, rules, schedule = self.playback.run, self.playback.rules, self._homecomings
        schedule.observe(run, rules, events)
        due, first = schedule.take(), self._first_level
        if run.ending and run.outcome and self.speed <= FASTEST_FOLLOWED:
            self._cutscene = Finale(run.ending, self._scene, run, rules, first, self._stack.sound)
            self._unfollowed = []
            return
        if due is None or self.speed > FASTEST_FOLLOWED:
            self._follow(events)
            return
        if due.leaving:  # following this tick would free the art of the level left
            self._unfollowed = events
        else:
            self._follow(without_arrival(events))
        self._cutscene = Cutscene(due, schedule, self._scene, run, rules, self._stack.sound)

    def _follow(self, events: Sequence[Event]) -> None:
        run, rules = self.playback.run, self.playback.rules
        self._scene.observe(run, rules, events)
        self._hud.observe(run, rules, events)
        if followed := self.speed <= FASTEST_FOLLOWED:
            self._stack.sound.observe(run, rules, events)
        self._cards.observe(run, rules, events if followed else [])
        self._loading.follow(run, rules)

    def _seek(self, tick: int) -> None:
        recording, self._cutscene, self._unfollowed = self.playback.recording, None, None
        self._seek_tick = min(max(tick, recording.first_tick), recording.last_tick)

    def _seek_on(self, target: int) -> None:
        playback = self.playback
        start = playback.recording.snapshot_before(target)
        if start <= playback.run.tick <= target:
            start = playback.run.tick
        playback.seek(min(target, start + SEEK_TICKS))
        if playback.run.tick == target:
            self._seek_tick, self._hud, self._cards = None, self._fresh_hud(), self._fresh_cards()
            self._homecomings = Schedule(playback.run)
            self._scene.observe(playback.run, playback.rules, [])
            self._loading.follow(playback.run, playback.rules)

    def _skip(self, seconds: int) -> None:
        if seconds > 0 and self._cutscene:
            self._cutscene.skip()
        elif seconds > 0 and self._cards.reading:
            self._cards.put_away()
        elif seconds < 0 or not self.playback.over:
            self._seek(self._place + seconds * TICKS_PER_S)

    def _next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def _play_or_pause(self) -> None:
        self.paused = not (self.paused or self._over)
        if self._over:
            self._seek(0)

    def _click(self, at: Point) -> None:
        recording = self.playback.recording
        if FRect(BAR).inflate(24, 32).collidepoint(at):
            length = recording.last_tick - recording.first_tick
            self._seek(recording.first_tick + round(length * (at[0] - BAR[0]) / BAR[2]))
            return
        under = (button.take for button in self.buttons() if button.box.collidepoint(at))
        (next(under, None) or self._play_or_pause)()

    def _draw_controls(self, canvas: Canvas, alpha: float) -> None:
        painter, recording = self._stack.painter, self.playback.recording
        left, top, width, height = BAR
        played, length = (at - recording.first_tick for at in (self._place, recording.last_tick))
        share = played / max(1, length)
        painter.smudge(canvas, (MIDDLE_X, 1050), (2800, 260), 0.95 * alpha)
        painter.gauge(canvas, BAR, [(share, theme.GOLD)], alpha)
        painter.ornament(canvas, icons.diamond, (left + width * share, top + height / 2), alpha)
        for tick, x in ((played, left - 70), (length, left + width + 70)):
            painter.centred(canvas, clock(tick), (x, top + 12), theme.LABEL, theme.FOG, alpha)
        devices, y = self._stack.devices, BUTTONS_Y + BUTTON_SIZE[1] / 2
        if not devices.pointer_in_use:
            hints: list[Hint] = [
                ([Action.LEFT, Action.RIGHT], "Seek"),
                (UP_AND_DOWN, self._speed_words),
                ([Action.CONFIRM], self._play_words),
                ([Action.BACK], "Leave"),
            ]
            painter.footer(canvas, hints, [alpha] * len(hints), y - 4)
            return
        for words, box, _ in self.buttons():
            colour = theme.GOLD if box.collidepoint(devices.pointer) else theme.PAPER
            painter.centred(canvas, words, (box.centerx, y + 7), theme.LABEL, colour, alpha)
