"""Which screen opens over play, and when: pause, reading, results and dawn, and their restarts.

These screens are no part of the rules. The world is not ticked under them, and whatever is chosen
at a door goes in with the next intent like any other press.
"""

from collections.abc import Callable, Sequence

from prince.app.arena_record import ArenaRecord
from prince.app.ending.finale import Finale
from prince.app.ending.screen import FinaleScreen
from prince.app.hud.hint_context import hunted
from prince.app.hud.toast import Toast
from prince.app.input.bindings import Action
from prince.app.playthrough import Playthrough
from prince.app.room_people import deeds_in, has_woken
from prince.app.run_config import ResumedRun, RunConfig, any_seed, nobody
from prince.app.screen_stack import Screen, ScreenStack
from prince.app.screens.curio import CurioScreen
from prince.app.screens.dawn.chapter_end import ChapterEndScreen
from prince.app.screens.dawn.screen import DawnScreen
from prince.app.screens.keepsakes import KeepsakeScreen, LoomScreen
from prince.app.screens.pause import PauseScreen
from prince.app.screens.reader import ReaderScreen
from prince.app.screens.reading import DoorScreen, PageScreen, prepare_paper
from prince.app.screens.results import ResultsScreen
from prince.app.screens.room_hint import ABOUT, BARRED, SPOILT, RoomHintScreen
from prince.sim.events import CurioRead, Event, Examine, Pickup, Read, Snatch
from prince.sim.intent import RESTART, Intent
from prince.sim.story.ways import is_way_spoilt
from prince.sim.world import OUT_OF_PLAY, PrinceState
from prince.view.clips.library import ClipLibrary
from prince.view.scene import Scene


class Navigation:
    """``new_screen`` makes the play screen for a restart."""

    def __init__(
        self,
        stack: ScreenStack,
        playthrough: Playthrough,
        new_screen: Callable[[ScreenStack, RunConfig, ResumedRun | None], Screen],
    ) -> None:
        self._stack, self._play, self._new_screen = stack, playthrough, new_screen
        self.art = ClipLibrary(playthrough.config.clips)
        self.chosen: Intent | None = None  # on a screen, and not yet sent to the rules
        self._record = ArenaRecord()
        self._used: set[Action] = set()
        self._unread: set[str] = set()  # pages snatched, whose screen has not opened yet

    def prepare(self) -> None:
        """Make the paper for the reading screens now, so that opening one drops no frame."""
        if self._play.driver.mode.hud == "story":
            levels = self._play.driver.rules.levels.values()
            writers = (sum(door.has_writer for door in level.doors) for level in levels)
            prepare_paper(self._stack.painter, max(writers))

    def open_pages(self) -> None:
        """Open the pages that have been read so far."""
        driver = self._play.driver
        self._used.add(Action.PAGES)
        self._stack.open(ReaderScreen(self._stack, driver.run, driver.rules))

    def open_pause(self) -> None:
        """Save the run, and open the pause menu."""
        play, run = self._play, self._play.driver.run
        pause = PauseScreen(
            self._stack,
            run,
            play.driver.rules,
            self.art,
            lambda: self.restart(run.seed),
            self._restart_level if play.attempt.arrival else None,
            to_title=play.config.to_title,
            saved=play.save(),
            in_room=self._room_choices(),
        )
        self._stack.open(pause)

    def restart_room(self) -> None:
        """Put the room back as the prince found it. The rules do it, so that a replay holds it."""
        self.chosen = Intent(pressed=RESTART)

    def open_reading(self, events: Sequence[Event], already_read: set[str], notice: Toast) -> None:
        """Open the door, keepsake, curio or new page that this tick's events name, if any.

        A snatched page waits for the roll to end.
        """
        stack, run, rules = self._stack, self._play.driver.run, self._play.driver.rules
        notice.used |= self._used
        for event in events:
            if isinstance(event, Read):
                stack.open(DoorScreen(stack, run, rules, event.house, self._choose))
            elif isinstance(event, Examine) and event.note.sort == "loom":
                stack.open(LoomScreen(stack, event.note, rules))
            elif isinstance(event, Examine):
                stack.open(KeepsakeScreen(stack, event.note, rules, self.art))
            elif isinstance(event, CurioRead):
                stack.open(CurioScreen(stack, rules.levels[run.world.level].curios[event.id]))
            elif isinstance(event, Snatch) and event.house not in already_read:
                self._unread.add(event.house)
            elif isinstance(event, Pickup) and event.house not in already_read:
                if hunted(run):
                    notice.say("He keeps the page. Read it whenever you like.", Action.PAGES)
                else:
                    stack.open(PageScreen(stack, run, rules, event.house))
        prince = run.world.prince
        if prince.act is not PrinceState.ROLL and prince.act not in OUT_OF_PLAY:
            for house in sorted(self._unread.intersection(prince.pages)):
                self._unread.remove(house)
                stack.open(PageScreen(stack, run, rules, house))

    def open_ending(self, events: Sequence[Event], play: Screen, scene: Scene) -> None:
        """Open the ending or the arena's results if the run is over. Call it after every tick."""
        stack, config, run = self._stack, self._play.config, self._play.driver.run
        rules = self._play.driver.rules
        self._record.observe(run, rules, events)
        if run.outcome == "finished" and run.ending:
            finale = Finale(run.ending, scene, run, rules, config.level, stack.sound)
            stack.open(FinaleScreen(stack, play, finale, self._open_account))
        elif run.outcome == "finished":
            self._open_account()
        elif run.outcome and run.world.arena:
            results = ResultsScreen(
                stack,
                run,
                rules,
                scene.art,
                self._play.best,
                self._record,
                lambda: self.restart(any_seed()),
                config.to_title,
            )
            stack.open(results)

    def restart(self, seed: int) -> None:
        """Replace this run with a fresh one."""
        config, arena = self._play.config, self._play.driver.run.world.arena
        config = config._replace(seed=seed, best=max(config.best, arena.score if arena else 0))
        self._stack.start(self._new_screen(self._stack, config, None))

    def _open_account(self) -> None:
        stack, config, driver = self._stack, self._play.config, self._play.driver

        def again() -> None:
            self.restart(self._play.config.fresh_seed())

        stack.sound.mood("dawn")
        if not driver.run.onward:
            stack.open(ChapterEndScreen(stack, driver.run, driver.rules, again, config.to_title))
            return
        dawn = DawnScreen(
            stack,
            driver.run,
            driver.rules,
            self.art,
            first_level=config.level,
            first_room=config.room,
            another_night=again,
            to_title=config.to_title,
        )
        stack.open(dawn)

    def _room_choices(self) -> list[tuple[str, Callable[[], None]]]:
        stack, play, world = self._stack, self._play, self._play.driver.run.world
        level = play.driver.rules.levels[world.level]
        room = level.room(world.room)
        if room is None or play.driver.mode.death == "final" or play.config.player is not nobody:
            return []

        def restart() -> None:
            stack.close()
            self.restart_room()

        def give_hint() -> None:
            about = BARRED if has_woken(world, level, room) else ABOUT
            about = SPOILT if is_way_spoilt(room.gentle or (), world, level) else about
            deeds = deeds_in(play.driver.run.account.deeds, level, room)
            counted = any(deed.what == "fight" for deed in deeds)
            stack.open(
                RoomHintScreen(stack, room, play.mark_assisted, about=about, counted=counted)
            )

        return [("Restart the room", restart), *[("A hint", give_hint)] * bool(room.nudge)]

    def _restart_level(self) -> None:
        play = self._play
        if arrival := play.attempt.arrival:
            carried = ResumedRun(arrival, play.driver.rules, arrival, tuple(play.attempt.flags))
            self._stack.start(self._new_screen(self._stack, play.config, carried))

    def _choose(self, intent: Intent) -> None:
        self.chosen = intent
