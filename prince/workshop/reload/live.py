"""Applies reloaded content to the running game, and shows a banner about it.

Only what differs is handed on. So a saved tuning file moves just the values that were edited in
it, and whatever was changed in the panel and not yet saved stays as it is.
"""

from typing import Final
from weakref import ref

from msgspec import structs

from prince.app import live_edits
from prince.app.screens.play import PlayScreen
from prince.content.cross_checks import loose_ends
from prince.content.problems import Problem
from prince.render.canvas import Box
from prince.sim.level_checks import Fault, faults
from prince.sim.replay.recording import Change
from prince.sim.rules import Rules, rules_of
from prince.sim.tuning_checks import conflicts
from prince.tuning import differences
from prince.view.clips.sheets import Sheets
from prince.workshop.reload.banner import draw_banner, draw_problems
from prince.workshop.reload.reloader import Reload, Reloader
from prince.workshop.widgets import Widgets, style

NEWS_S: Final = 2.5
WARNING_S: Final = 10.0
MOST_WARNINGS: Final = 3


def fault_line(level: str, fault: Fault) -> str:
    """A broken guarantee in one line."""
    return str(Problem(level, *fault))


class Live:
    """Call ``poll`` and ``draw`` on every frame of play."""

    def __init__(self, reloader: Reloader) -> None:
        self.reloader = reloader
        # Only what the next run needs is kept. The whole screen would keep a level's art alive.
        self._play: ref[PlayScreen] | None = None
        self._last_rules: Rules | None = None
        self._sheets: Sheets | None = None
        self._first_rules: Rules | None = None
        self._redrawn = False
        self._news = ""
        self._warnings: list[str] = []
        self._news_s = 0.0

    def poll(self, play: PlayScreen, elapsed_s: float) -> None:
        """Apply any reloaded files to the game."""
        if not (self._play and self._play() is play):
            self._carry_over(play)
        self._news_s -= elapsed_s
        filed, problems = self.reloader.filed, self.reloader.problems
        if reload := self.reloader.poll():
            rules = play.driver.rules
            self._apply(play, reload)
            held = differences(filed, self.reloader.filed).keys() & self.reloader.settings.keys()
            more_problems = len(self.reloader.problems) - len(problems)
            anew = reload.clips or reload.sounds or play.driver.rules is not rules
            if more_problems > 0:
                self._news_s = 0.0
            elif anew or held or more_problems < 0:
                self._announce(reload, rules, play.driver.rules, sorted(held))
        self._last_rules = play.playthrough.config.rules
        self._sheets = play.scene.art.sheets if self._redrawn or self.reloader.problems else None

    def draw(self, widgets: Widgets, box: Box) -> None:
        """Draw over the game, which fills this box."""
        y = draw_problems(widgets, box, self.reloader.problems)
        if self._news_s > 0:
            width = widgets.lettering.width(self._news, style.STRONG) + 42
            box = box[0], y, box[2] if self._warnings else min(width, box[2]), box[3]
            colour = style.CHANGED if self._warnings else style.WORDS
            draw_banner(widgets, box, self._news, self._warnings, colour, style.GROUND)

    def _carry_over(self, play: PlayScreen) -> None:
        """A new run goes on with all that was changed under the last, wherever it was begun."""
        first, last, self._play = self._first_rules, self._last_rules, ref(play)
        next_rules = play.playthrough.config.rules
        if first is None or last is None:
            self._first_rules = next_rules
            return
        if next_rules == structs.replace(first, assists=next_rules.assists):
            change = structs.replace(Change.between(0, first, last), assists=None)
            live_edits.retune(play, change.applied_to(play.driver.rules))
        if self._sheets:
            play.scene.art.sheets = self._sheets  # a sheet on disk may be half written
            live_edits.reload_clips(play, self.reloader.content.clips, ())

    def _apply(self, play: PlayScreen, reload: Reload) -> None:
        content = self.reloader.content
        edited = Change.between(0, rules_of(reload.before), rules_of(content))
        live_edits.retune(play, edited.applied_to(play.driver.rules))
        if reload.clips:
            live_edits.reload_clips(play, content.clips, reload.clips)
            self._redrawn = True

    def _announce(self, reload: Reload, old: Rules, new: Rules, held: list[str]) -> None:
        warnings = [f"{key} stays as --set has it." for key in held]
        warnings += map(str, conflicts(new.tuning) if new.tuning != old.tuning else ())
        for name, level in new.levels.items():
            if level != old.levels.get(name) or new.tuning != old.tuning:
                warnings += [fault_line(name, fault) for fault in faults(level, new.tuning)]
            path, content = self.reloader.content.level_files.get(name), self.reloader.content
            if path and (path in reload.files or new.kinds != old.kinds):
                for end in loose_ends(path, content.levels[name], content):
                    warnings.append(fault_line(name, Fault(end.place, end.cause, end.fix)))
        self._news = f"Reloaded {', '.join(sorted({path.name for path in reload.files}))}"
        self._warnings = warnings[:MOST_WARNINGS]
        self._news_s = WARNING_S if warnings else NEWS_S
