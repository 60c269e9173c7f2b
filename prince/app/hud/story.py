"""The story's HUD: each level's title, prompts, notices, lessons, thoughts and the tally.

It works from the run and its events alone, so ``prince shot`` shows just what a player would see.
Nearly all of it sits in the black foreground or at an edge, out of the torch's way.
"""

from collections.abc import Sequence
from typing import Final

from prince.app.hud import parting
from prince.app.hud.gawp_marks import GawpMarks
from prince.app.hud.hint_kinds import Scope
from prince.app.hud.hint_scheduler import HintScheduler
from prince.app.hud.parting import Partings
from prince.app.hud.prompts import Prompts, answered
from prince.app.hud.rooms import RoomNotices
from prince.app.hud.sidestep import body_of, clues
from prince.app.hud.thoughts import Thoughts
from prince.app.hud.toast import Toast
from prince.app.room_people import figures_in, knowable
from prince.app.ui import icons, theme
from prince.app.ui.painter import Painter, ToScreen, eased, shown
from prince.content.levels.level import Level
from prince.render.canvas import Canvas, Point, SpriteSink
from prince.sim.events import Event, Respawn
from prince.sim.rules import Rules
from prince.sim.world import Run
from prince.tuning import TICK_S, ticks

OPENING_S: Final = 7.0  # how long a level's title is shown
FADE_S: Final = 0.7
TITLE_AT: Final = (440, 190)  # clear of the moon
DARK_TITLE_AT: Final = (1480, 76)  # in the ceiling, clear of the room
DARK_TITLE_PX: Final = 700
TALLY_AT: Final = (64, 60)  # where the sky is darkest
LOWERED_PX: Final = 76


class StoryHud:
    """Call ``observe`` after every tick, and ``draw`` over the scene."""

    def __init__(self, painter: Painter, *, replay: bool = False) -> None:
        self._painter = painter
        self.prompts = Prompts()
        self.thoughts = Thoughts()
        self.gawps = GawpMarks()
        self.rooms = RoomNotices()
        self.partings = Partings()
        self.notice = Toast()
        self.hints = HintScheduler(self.notice)
        self._scope = Scope.STORY if replay else Scope.STORY | Scope.PLAYED_STORY
        self._level: str | None = None
        self._began_tick = 0
        self._counted: tuple[str, str | None, int] | None = None
        self._counts = [(0, 0), (0, 0)]

    def observe(self, run: Run, rules: Rules, events: Sequence[Event]) -> None:
        """Take in the tick that has just run."""
        self._follow_level(run, rules)
        if any(isinstance(event, Respawn) for event in events):
            self._skip_opening(run)
        waits = self._age_s(run) < OPENING_S or self.thoughts.is_at_left
        self.partings.observe(run, rules, waits=waits)
        self.prompts.observe(run, rules, events)
        self.thoughts.observe(run, rules, events)
        self.gawps.observe(run, rules)
        self.rooms.observe(run, rules, events, played=Scope.PLAYED_STORY in self._scope)
        self.notice.tick()
        self.hints.observe(run, rules, events)

    def draw(self, canvas: Canvas, run: Run, rules: Rules, to_screen: ToScreen) -> None:
        """Draw over the scene whose ``to_screen`` this is."""
        self.draw_story(canvas, run, rules, to_screen)
        clear = clues(run.world, rules, to_screen) if self.prompts.words or self.hints.sign else []
        self.prompts.draw(canvas, self._painter, to_screen, clear + self.thoughts.card, run.tick)
        if self.rooms.speaking:
            self.rooms.draw_offer(canvas, self._painter)
        else:
            self.hints.draw(canvas, self._painter, clear=clear)

    def draw_story(self, canvas: Canvas, run: Run, rules: Rules, to_screen: ToScreen) -> None:
        """Draw only what tells the story, and nothing that asks for a press."""
        self._follow_level(run, rules)
        age_s = self._age_s(run)
        level = rules.levels[run.world.level]
        title_at = DARK_TITLE_AT if level.dark else TITLE_AT
        self._draw_opening(canvas, level, title_at, age_s)
        if age_s >= OPENING_S:
            self.rooms.draw_title(canvas, self._painter)
            self.partings.draw(canvas, self._painter, body_of(run.world.prince, to_screen))
        elsewhere_x = parting.AT[0] if self.partings.showing else None
        self.thoughts.draw(
            canvas,
            self._painter,
            run,
            rules,
            to_screen,
            title_x=title_at[0] if age_s < OPENING_S else elsewhere_x,
            prompted=bool(self.prompts.words),
        )
        self.gawps.draw(canvas, self._painter, run, rules, to_screen)
        self._draw_tally(canvas, run, rules, eased((age_s - OPENING_S + 1) / FADE_S))
        # A room's floor is low in the frame, so there a notice takes the bottom line if it is free.
        is_free = run.world.room is not None and not self.rooms.stuck
        self.notice.draw(canvas, self._painter, is_free * LOWERED_PX * (1 - self.hints.sign_share))

    def _follow_level(self, run: Run, rules: Rules) -> None:
        """On a new level, choose its hints. A map with its own lessons gets no built-in ones."""
        if run.world.level == self._level:
            return
        self._level, self._began_tick = run.world.level, run.tick - run.world.ticks
        untaught = Scope.LATER_LEVEL if self._began_tick > 0 else Scope.FIRST_LEVEL
        teaches = rules.levels[self._level].lessons
        self.hints.enter(self._scope if teaches else self._scope | untaught)
        if run.world.checkpoints_passed:
            self._skip_opening(run)
            self.rooms.announce(rules.levels[self._level].room(run.world.room))

    def _age_s(self, run: Run) -> float:
        return (run.tick - self._began_tick) * TICK_S

    def _skip_opening(self, run: Run) -> None:
        """A level's title belongs to its start, and to the first try."""
        self._began_tick = min(self._began_tick, run.tick - ticks(OPENING_S) - 1)

    def _draw_opening(self, canvas: Canvas, level: Level, title_at: Point, age_s: float) -> None:
        alpha = shown(age_s - 0.2, OPENING_S - 0.2, fade_s=1.2)
        if not alpha:
            return
        painter, (x, y) = self._painter, title_at
        lines = level.subtitle.splitlines()
        if level.dark:
            height = 70 + len(lines) * theme.ASIDE.line_px
            painter.plate(canvas, (x, y - 52 + height / 2), (DARK_TITLE_PX, height), 0.8 * alpha)
            painter.centred(canvas, level.title, (x, y), theme.HEADING, theme.MOON, alpha)
        else:
            painter.smudge(canvas, (x - 40, y + 30), (1050, 480), 0.8 * alpha)
            painter.heading(canvas, level.title, (x, y), theme.TITLE, alpha)
        alpha = min(alpha, eased((age_s - 0.9) / FADE_S))
        for row, line in enumerate(lines):
            at = x, y + (54 if level.dark else 106) + row * theme.ASIDE.line_px
            painter.centred(canvas, line, at, theme.ASIDE, theme.MOON, alpha)

    def _draw_tally(self, canvas: Canvas, run: Run, rules: Rules, alpha: float) -> None:
        """Those known in this level and room, a house for each writer, and the pages in hand."""
        if not alpha:
            return
        painter, world = self._painter, run.world
        if self._counted != (moment := (world.level, world.room, len(run.account.deeds))):
            self._counted, self._counts = moment, _head_counts(run, rules)
        (known, people), (known_here, here) = self._counts
        count = f"{known}/{people}" if people else ""
        in_room = f"{known_here}/{here} here" if here else ""
        houses, home = len(world.pages), len(answered(world))
        held = tuple(rules.houses[h].page(world.texts[h]).torn for h in world.prince.pages)

        if count and rules.levels[world.level].dark:  # a window may be behind it
            width = painter.lettering.width(count + in_room, theme.LABEL) + 70
            painter.backing(canvas, (TALLY_AT[0] + width / 2 - 16, TALLY_AT[1]), width, 0.9 * alpha)

        def lay_out(sink: SpriteSink) -> None:
            left = 0.0
            if count:
                ink = theme.GOLD if known == people else theme.FOG
                painter.ornament(sink, icons.star, (0, 0), alpha, ink, 0.7)
                painter.lettering.write(sink, count, 22, 10, theme.LABEL, colour=ink, alpha=alpha)
                left = painter.lettering.width(f"{people}/{people}", theme.LABEL) + 64
            if in_room:
                ink, x = theme.GOLD if known_here == here else theme.MIST, left - 14
                painter.lettering.write(sink, in_room, x, 10, theme.LABEL, colour=ink, alpha=alpha)
                left += painter.lettering.width(in_room, theme.LABEL) + 32
            for index in range(houses):
                house = icons.lit_house if index < home else icons.dark_house
                painter.ornament(sink, house, (left + 42 * index, 0), alpha)
            for index, torn in enumerate(held):
                page = icons.torn_page if torn else icons.small_page
                painter.ornament(sink, page, (left + 42 * houses + 18 + 32 * index, 1), alpha)

        painter.trace(canvas, (count, in_room, houses, home, held, alpha), TALLY_AT, lay_out)


def _head_counts(run: Run, rules: Rules) -> list[tuple[int, int]]:
    """How many are known, and of how many: in the level, and then in the room."""
    level = rules.levels[run.world.level]
    known = {d.figure for d in run.account.deeds if d.what == "known" and d.level == level.name}
    everyone = {figure.id for figure in knowable(run.world, rules)}
    room = level.room(run.world.room)
    groups = everyone, everyone & figures_in(level, room) if room else set()
    return [(len(known & group), len(group)) for group in groups]
