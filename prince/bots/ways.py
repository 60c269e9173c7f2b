"""Takes a bot through a room, by one of the ways that the map stores with it."""

from prince.bots import dodging, glancing, goals
from prince.content.levels.level import Goal, Room
from prince.sim.context import TickContext
from prince.sim.intent import IDLE, RESTART, Intent
from prince.sim.world import OUT_OF_PLAY, World
from prince.tuning import ticks

PATIENCE_S = 45.0
"""A goal that takes longer than this has gone wrong, and the bot restarts the room."""

FRESH_TICKS = 2
WALKS = ("go", "visit")


class RoomWalker:
    """Follows the ``quick`` or the gentle ways. One that ``looks`` also knows all whom it passes.

    A way starts from the room as it was found, so a bot that takes over midway restarts the room.
    """

    def __init__(self, *, quick: bool = False, looks: bool = False) -> None:
        self._quick, self._looks = quick, looks
        self._world: World | None = None
        self._room: Room | None = None
        self._left: list[Goal] = []
        self._spent_ticks = 0

    @property
    def goal(self) -> Goal | None:
        """The goal in hand. With none left, the bot is heading for the room's far side."""
        return self._left[0] if self._left else None

    def intent(self, ctx: TickContext) -> Intent | None:
        """What to do, or None if the prince is in no room that has a way."""
        room = ctx.level.room(ctx.world.room)
        if room is None or not room.gentle:
            return None
        if ctx.prince.act in OUT_OF_PLAY:
            return IDLE
        if ctx.world is not self._world or room is not self._room:
            if ctx.world.ticks - ctx.run.checkpoint.ticks > FRESH_TICKS:
                return Intent(pressed=RESTART)
            self._begin(ctx, room)
        self._spent_ticks += 1
        if self._spent_ticks > ticks(PATIENCE_S):
            return Intent(pressed=RESTART)
        return dodging.past_a_charge(ctx) or self._next(ctx, room)

    def _begin(self, ctx: TickContext, room: Room) -> None:
        way = (self._quick and room.quick) or room.gentle
        self._world, self._room, self._spent_ticks = ctx.world, room, 0
        self._left = [goal for goal in way if self._looks or goal.verb != "visit"]
        if self._quick and ctx.level.trough and self._left[-1:] == [Goal("use", ("beacon",))]:
            self._left[-1] = Goal("use", ("trough",))  # so that the bots reach both endings

    def _next(self, ctx: TickContext, room: Room) -> Intent:
        while True:
            goal = self.goal
            walking = goal is None or goal.verb in WALKS
            if self._looks and walking and (looking := glancing.glance(ctx)):
                return looking
            if goal is None:
                far = ctx.level.far_side(room)
                return (far and goals.head_for(ctx, far.floor, far.x)) or IDLE
            if intent := goals.DOING[goal.verb](ctx, goal, self._spent_ticks):
                return intent
            del self._left[0]
            self._spent_ticks = 0
