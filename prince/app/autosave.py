"""Stores the player's progress: the save, the scores, and a replay of every run.

``Autosave`` follows one run at a time, and beginning another ends the last, so no way out of a run
can lose it. A failed write becomes a notice, and never stops play.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import date
from enum import IntEnum
from pathlib import Path

from msgspec import structs

from prince.app.homecoming.schedule import Schedule
from prince.app.screen_stack import ScreenStack
from prince.content.problems import ContentError
from prince.sim.driver import Driver
from prince.sim.events import Checkpoint, Event, LevelBegins
from prince.sim.rules import Rules
from prince.sim.world import Run
from prince.store.disk import home, lock_beside
from prince.store.replay_folder import ReplayFolder
from prince.store.replays import write_replay
from prince.store.resume import Launch, save_of
from prince.store.saves import Save, Saves
from prince.store.scores import ALONE, ASSISTED, TUNED, ArenaScore, Dawn, Scores, ScoresFile
from prince.tuning import Tuning

SAVE_IN_USE = "Another copy of the game is playing the saved night, so this one will not be saved."


class Stake(IntEnum):
    """Which of the player's files a run may write. Each level includes the one before."""

    REPLAY = 0
    SCORES = 1
    SAVE = 2


@dataclass
class Attempt:
    """A run and its save metadata. ``arrival`` is a copy of the run as it entered this level."""

    driver: Driver
    stake: Stake
    first_level: str
    homecomings: Schedule
    arrival: Run | None = None
    flags: set[str] = field(default_factory=set)


class Autosave:
    """The player's files. ``modded`` says that the maps, pages or storms are not the game's own."""

    def __init__(
        self,
        stack: ScreenStack,
        launch: Launch,
        record_to: Path | None = None,
        *,
        modded: bool = False,
    ) -> None:
        folder = home()
        self.launch = launch
        self.saves, self.replays = Saves(folder), ReplayFolder(folder / "replays")
        self._save_lock = ExitStack()
        self.scores = ScoresFile(folder / "scores.json")
        self.notify: Callable[[str], None] = stack.notify
        self._stack, self._record_to, self._modded = stack, record_to, modded
        self._attempt: Attempt | None = None
        self._rules: Rules | None = None
        self.recorded = False  # whether the last run reached ``record_to``
        self._failing: set[str] = set()
        self.notify(self.scores.notice)

    def find_save(self) -> Save | None:
        """The saved night, if any. Problems with its files are shown to the player."""
        found = self.saves.find()
        self.notify(found.notice)
        return found.save

    def flags_for(self, rules: Rules) -> tuple[str, ...]:
        """The flags that a run would earn under these rules and the settings in force."""
        chosen = self._stack.settings
        eased = chosen.long_glance or chosen.timed_glance or chosen.no_death
        assisted = eased or chosen.page_hint != "off" or chosen.speed_pct < 100
        return (ASSISTED,) * assisted + (TUNED,) * (self._modded or rules.tuning != Tuning())

    def begin(self, attempt: Attempt) -> None:
        """Follow another run. If it is to be saved, it takes the save's place at once."""
        self.end()
        self._attempt, self._rules = attempt, attempt.driver.rules
        if attempt.stake is Stake.SAVE and attempt.driver.mode.death == "checkpoint":
            self._claim_save(attempt)
        self.save()
        self._unlock_chapters(attempt)

    def observe(self, events: Sequence[Event]) -> None:
        """Take in the tick that has just run."""
        if (attempt := self._attempt) is None:
            return
        run, rules = attempt.driver.run, attempt.driver.rules
        if self._rules and not rules.has_files_of(self._rules):
            attempt.flags.add(TUNED)  # a file was edited during the run
        attempt.flags.update(self.flags_for(rules))
        self._rules = rules
        if run.outcome:
            self.end()
        elif any(isinstance(event, Checkpoint | LevelBegins) for event in events):
            self.save()
            self._unlock_chapters(attempt)

    def save(self) -> bool:
        """Store the run as it stands, and say whether it is now safe to leave."""
        attempt = self._attempt
        if attempt is None or attempt.stake < Stake.SAVE or attempt.driver.mode.death == "final":
            return False
        run = attempt.homecomings.fit_to_store(attempt.driver.run)
        save = structs.replace(
            save_of(run, attempt.driver.rules, self.launch),
            first_level=attempt.first_level,
            arrival=attempt.arrival,
            score_flags=tuple(sorted(attempt.flags)),
        )
        with self._reporting_failure(loss := "The night is not being saved."):
            self.saves.write(save)
        return loss not in self._failing

    def end(self) -> None:
        """Store the save, score and replay of a run that is over or is being left."""
        if (attempt := self._attempt) is None:
            return
        driver, run = attempt.driver, attempt.driver.run
        if run.outcome is None:
            self.save()
        elif attempt.stake is Stake.SAVE and attempt.driver.mode.death == "checkpoint":
            with self._reporting_failure("The finished night may be offered again."):
                self.saves.finish()
        self._attempt = None
        self._save_lock.close()
        self._unlock_chapters(attempt)
        best = attempt.stake >= Stake.SCORES and self._score(attempt)
        if run.tick > driver.recording.first_tick:
            with self._reporting_failure("No replay of that run is kept."):
                chapter = run.outcome == "finished" and not run.onward
                ending = "passed" if chapter else run.outcome or "left"
                self.replays.put(driver.sealed(), run, ending, best=best)
        if self._record_to:
            self.recorded = False
            with self._reporting_failure("The run is not recorded there."):
                write_replay(self._record_to, driver.sealed())
                self.recorded = True

    def close(self) -> list[str]:
        """End the last run, and return any trouble, since no screen is left to show it."""
        troubles: list[str] = []
        self.notify, self._failing = troubles.append, set()
        self.end()
        return troubles

    def _claim_save(self, attempt: Attempt) -> None:
        """Lock the save for the whole run, so that a second copy of the game cannot write it."""
        with suppress(OSError):  # saving will say what is wrong with the folder
            try:
                self._save_lock.enter_context(lock_beside(self.saves.path).acquire(blocking=False))
            except TimeoutError:
                attempt.stake = Stake.SCORES
                self.notify(SAVE_IN_USE)

    def _unlock_chapters(self, attempt: Attempt) -> None:
        """Remember each level that the run has got past."""
        run, scores = attempt.driver.run, self.scores.value
        names = [level.name for level in attempt.driver.rules.levels_from(attempt.first_level)]
        if attempt.stake >= Stake.SCORES and run.world.level in names:
            passed = names[: names.index(run.world.level) + (run.outcome == "finished")]
            self._keep(scores.with_chapters(passed))

    def _keep(self, scores: Scores) -> None:
        if scores != self.scores.value:
            with self._reporting_failure("The scores hold until you quit."):
                self.scores.keep(scores)

    def _score(self, attempt: Attempt) -> bool:
        """Enter a run in the scores, and return whether it is the best in its category."""
        run, before = attempt.driver.run, self.scores.value
        flags, day = tuple(sorted(attempt.flags)), date.today().isoformat()
        scores, best = before.with_texts(run.account.pages_read.items()), False
        if (arena := run.world.arena) and arena.score:
            first_wave, level = attempt.driver.first_wave, run.world.level
            entry = ArenaScore(arena.score, arena.wave, first_wave, run.seed, day, flags, level)
            scores, best = scores.with_score(entry), entry.score > before.best_score(*entry.like)
        elif run.outcome == "finished":
            fights, known = run.account.count("fight"), run.account.count("known")
            dawn = Dawn(
                attempt.first_level,
                fights,
                run.tick,
                run.seed,
                day,
                tuple(sorted([*flags, *[ALONE] * (not run.onward)])),
                known,
                run.account.blows,
                run.ending or "",
            )
            scores = scores.with_dawn(dawn).with_texts(run.world.texts.items())
            best = scores.dawns != before.dawns
        self._keep(scores)
        return best

    @contextmanager
    def _reporting_failure(self, loss: str) -> Iterator[None]:
        """Report a failed write once, and not again until that kind of write has worked."""
        try:
            yield
        except ContentError as error:
            if loss not in self._failing:
                self.notify(f"{error}. {loss}")
            self._failing.add(loss)
        else:
            self._failing.discard(loss)
