"""The camera: leads the prince's torch or aim, leans toward a stare, and stays in the level.

It works in the road's metres. In a house it holds still on the whole cutaway, and in the dark it
sits lower and looks along stairs, because the dangers there are below the prince. Near a lip it
sinks to show the floor below. In a built level, ``room_framing.py`` frames each room,
and the camera leans toward what ``payoffs.py`` finds.
"""

import math
from functools import lru_cache
from typing import Final

from prince.sim import ledges
from prince.sim.arena import grenade
from prince.sim.ground.terrain import Terrain, crossing
from prince.sim.prince import sprint_share
from prince.sim.rules import Rules
from prince.sim.world import ON_A_LIP, PrinceState, World
from prince.tuning import TICK_S
from prince.view.easing import clamp, damp, ease, mix, waver
from prince.view.effects.throw_arc import at_close_quarters
from prince.view.level.interiors import shift_m
from prince.view.payoffs import Payoffs
from prince.view.room_framing import RoomFraming
from prince.view.viewport import Viewport

FOLLOW_LAG_S: Final = 0.09
HEIGHT_LAG_S: Final = 0.2
ROOM_HEIGHT_LAG_S: Final = 0.4
ROOM_AIM_RISE_M: Final = 3.0
JOLT_LAG_S: Final = 0.09
JOLT_HZ: Final = 13.0
LEAST_JOLT_M: Final = 0.008  # less would only make each layer of scenery twitch by a pixel
CORNERED_M: Final = 0.5  # shown past an arena's ends, so a fight at the wall stays in the frame
LEDGE_SHARE: Final = 0.2  # of the prince's height above an arena's ground
LEDGE_RISE_M: Final = 0.9  # any more would lose the ground, and those on it
HOUSE_LAG_S: Final = 0.25
OFF_DOOR_M: Final = 0.3  # any further toward a house's middle would lose a waiting hunter
UNDER_CELLAR_M: Final = 0.85
STOREY_SHARE: Final = 0.25  # of the prince's height above a house's ground floor
DARK_DROP_M: Final = 0.85
STAIRS_AHEAD_M: Final = 2.2
AIM_RISE_M: Final = 1.0  # with the torch pointed straight up
PIT_M: Final = 1.0
EYE_M: Final = 1.5
OFF_WALL_M: Final = 3.0
LIP_FAR_M: Final = 8.0  # from the middle of the view
LIP_NEAR_M: Final = 1.5
UNDER_LIP_M: Final = 0.45  # a drop this small is in view already
DEEPEST_DROP_M: Final = 2.8  # to show more would lose the prince's head
SPRINT_LEAD_M: Final = 1.3
PAYOFF_LAG_S: Final = 0.25
PAYOFF_INSET_M: Final = 2.5  # from the frame's side
POT_INSET_M: Final = 3.0
POT_LEAN_M: Final = 2.4  # any further would hide a hunter at his back
THROW_M: Final = 12.5  # a little more than a level throw
POT_AHEAD_S: Final = 0.35
POT_STAY_S: Final = 0.8
POT_LAG_S: Final = 0.16
HANGING_SHARE: Final = 0.25  # of the way up to a lip, which shows what is on top


class Camera:
    """Where the picture is centred, now and a tick ago."""

    def __init__(self, world: World, rules: Rules) -> None:
        self._lead_m = self._eased_lead_m = _wanted_lead_m(world, rules)
        self._framing: RoomFraming | None = None
        self._feet_m = world.prince.y
        self._payoffs = Payoffs()
        self._pot_x_m = self._pot_s = self._pot_m = self._eased_pot_m = 0.0
        self._drawn_m = self._eased_drawn_m = 0j  # toward a payoff, across and up
        self._follow_rooms(world, rules)
        self._x_m = self._goal_x_m(self._lead_m, world, rules)
        self._y_m = self._eased_y_m = self._goal_y_m(world, rules)
        self._lag_s = FOLLOW_LAG_S
        self._jolt_m = 0.0
        self._before = self._now = self._x_m, self._y_m, self._width_m

    def jolt(self, size_m: float) -> None:
        """Start a screen shake, which then decays."""
        self._jolt_m = max(self._jolt_m, size_m)

    def follow(self, world: World, rules: Rules, push_m: float) -> None:
        """Move on by one tick. The lead is eased twice, so a turn starts gently as well."""
        camera = rules.tuning.camera
        lag_s = (camera.aim_lag_s if rules.mode_of(world).waves else camera.lag_s) / 2
        self._lead_m = damp(self._lead_m, _wanted_lead_m(world, rules), lag_s)
        self._eased_lead_m = damp(self._eased_lead_m, self._lead_m, lag_s)
        self._follow_pot(world)
        # The lag is longer in a house and eases back outside, so a door causes no jerk.
        inside = world.prince.inside is not None
        self._lag_s = HOUSE_LAG_S if inside else damp(self._lag_s, FOLLOW_LAG_S, HOUSE_LAG_S)
        self._follow_rooms(world, rules)
        self._follow_payoffs(world, rules)
        lead_m = self._eased_lead_m + self._eased_pot_m + push_m + self._eased_drawn_m.real
        goal_m = self._goal_x_m(lead_m, world, rules)
        self._x_m = damp(self._x_m, goal_m, self._lag_s)
        calm = self._framing and world.prince.grounded
        lag_s = (ROOM_HEIGHT_LAG_S if calm else HEIGHT_LAG_S) / 2
        self._eased_y_m = damp(self._eased_y_m, self._goal_y_m(world, rules), lag_s)
        self._y_m = damp(self._y_m, self._eased_y_m, lag_s)
        turns = world.ticks * TICK_S * JOLT_HZ
        self._before = self._now
        self._now = (
            self._x_m + self._jolt_m * waver(turns),
            self._y_m + self._jolt_m * waver(turns * 0.8 + 5) * 0.6,
            self._width_m,
        )
        self._jolt_m = damp(self._jolt_m, 0, JOLT_LAG_S) if self._jolt_m > LEAST_JOLT_M else 0.0

    def viewport(self, between: float = 1.0) -> Viewport:
        """What the frame shows at a moment between the last two ticks."""
        pairs = zip(self._before, self._now, strict=True)
        x_m, y_m, width_m = (mix(before, now, between) for before, now in pairs)
        if self._framing:
            return Viewport.of_room(x_m, y_m, width_m)
        return Viewport.whole_frame(x_m, y_m, self._width_m)

    def steady(self, view: Viewport) -> Viewport:
        """A view that holds all of ``view``, and whose scale stays the same throughout a zoom."""
        if self._framing is None:
            return view
        wide = Viewport.of_room(view.x_m, view.y_m, self._framing.drawn_width_m)
        return wide if wide.px_per_m < view.px_per_m else view

    def _follow_rooms(self, world: World, rules: Rules) -> None:
        level = rules.levels[world.level]
        self._width_m = level.view_width_m
        if not level.is_built:
            self._framing = None
            return
        self._framing = self._framing or RoomFraming(level, world.prince)
        self._framing.follow(level, world.prince)
        self._width_m = self._framing.now.width_m

    def _follow_pot(self, world: World) -> None:
        """Lean toward a pot's mark at the frame's side, follow the pot, and stay for its blast."""
        self._pot_s -= TICK_S
        if world.pots:
            pot = world.pots[-1]
            self._pot_x_m, self._pot_s = pot.x + pot.vx * POT_AHEAD_S, POT_STAY_S
        elif (mark_x_m := _gathering_x_m(world)) is not None:
            self._pot_x_m, self._pot_s = mark_x_m, POT_STAY_S
        wanted_m = 0.0
        if self._pot_s > 0:
            apart_m = self._pot_x_m - world.prince.x - self._eased_lead_m
            reach_m = self._width_m / 2 - POT_INSET_M
            wanted_m = clamp(apart_m - clamp(apart_m, -reach_m, reach_m), -POT_LEAN_M, POT_LEAN_M)
        self._pot_m = damp(self._pot_m, wanted_m, POT_LAG_S)
        self._eased_pot_m = damp(self._eased_pot_m, self._pot_m, POT_LAG_S)

    def _follow_payoffs(self, world: World, rules: Rules) -> None:
        """Ease toward the least move that has the payoff in the frame. It is eased twice."""
        if self._framing is None:
            return
        self._payoffs.follow(world, rules)
        wanted_m = 0j
        if world.prince.torch_up:  # a pan would swing the aim of a mouse
            wanted_m = self._drawn_m
        elif at := self._payoffs.at:
            apart_m = at[0] - world.prince.x - self._eased_lead_m
            reach_m = self._width_m / 2 - PAYOFF_INSET_M
            wanted_m = complex(
                apart_m - clamp(apart_m, -reach_m, reach_m), min(at[1] - self._feet_m, 0)
            )
        share = damp(0, 1, PAYOFF_LAG_S)
        self._drawn_m += (wanted_m - self._drawn_m) * share
        self._eased_drawn_m += (self._drawn_m - self._eased_drawn_m) * share

    def _goal_x_m(self, lead_m: float, world: World, rules: Rules) -> float:
        if self._framing:
            return self._framing.x_m(world.prince.x + lead_m, world.prince, self._drawn_share())
        return _goal_x_m(lead_m, world, rules)

    def _drawn_share(self) -> float:
        return clamp(abs(self._eased_drawn_m.real) / (self._width_m / 2))

    def _goal_y_m(self, world: World, rules: Rules) -> float:
        if self._framing is None:
            return _goal_y_m(self._x_m, world, rules)
        prince = world.prince
        falling = prince.y < self._feet_m and prince.act is not PrinceState.LOST
        if prince.grounded or prince.act in ON_A_LIP or falling:
            self._feet_m = prince.y  # a jump does not lift the camera
        aim = math.sin(math.radians(prince.pitch_deg - rules.tuning.torch.pitch_deg))
        aimed_m = ROOM_AIM_RISE_M * aim * prince.torch_up
        return self._framing.y_m(self._feet_m, aimed_m + self._eased_drawn_m.imag)


def _gathering_x_m(world: World) -> float | None:
    """Where the nearest figure at a fire is, if he has a pot for it and the time to aim."""
    prince = world.prince
    gathered = [
        figure.x
        for figure in (world.figures if grenade.is_ready(world) else ())
        if figure.fire and abs(figure.x - prince.x) < THROW_M and abs(figure.y - prince.y) < EYE_M
    ]
    if not gathered or at_close_quarters(world):
        return None
    return min(gathered, key=lambda x_m: abs(x_m - prince.x))


def _wanted_lead_m(world: World, rules: Rules) -> float:
    camera = rules.tuning.camera
    if rules.mode_of(world).waves:
        return camera.aim_lead_m * math.cos(math.radians(world.prince.throw_deg))
    prince = world.prince
    lead_m = camera.torch_lead_m if prince.torch_up else camera.lead_m
    lead_m += SPRINT_LEAD_M * sprint_share(prince, rules.tuning)
    level = rules.levels[world.level]
    if level.dark and not level.is_built:  # beyond a wall there is only black
        eye_m, reach_m = prince.y + EYE_M, prince.facing * (lead_m + OFF_WALL_M)
        for wall in level.walls:
            share = crossing(prince.x, eye_m, prince.x + reach_m, eye_m, wall)
            if share is not None:
                lead_m = min(lead_m, share * abs(reach_m) - OFF_WALL_M)
    return prince.facing * lead_m


def _goal_x_m(lead_m: float, world: World, rules: Rules) -> float:
    level, prince = rules.levels[world.level], world.prince
    entrance = level.entrance(prince.inside)
    if entrance is None:
        return _within_level(prince.x + lead_m, world, rules)
    floor = level.floors[entrance.floor]
    x_m = entrance.x + clamp((floor.xs[0] + floor.xs[-1]) / 2 - entrance.x, -OFF_DOOR_M, OFF_DOOR_M)
    spare_m = max(0.0, level.view_width_m / 2 - 2)  # a house wider than the view scrolls
    across_m, _ = shift_m(prince.inside, world, rules)
    return clamp(x_m, prince.x - spare_m, prince.x + spare_m) + across_m


def _goal_y_m(x_m: float, world: World, rules: Rules) -> float:
    level, terrain, prince = rules.levels[world.level], rules.terrain(world), world.prince
    if entrance := level.entrance(prince.inside):
        ground_m = terrain.height(entrance.floor, entrance.x)
        lowest_m = _lowest_m(terrain, entrance.floor, entrance.x)
        above_m = max(0.0, terrain.height(prince.floor, prince.x) - ground_m)
        y_m = min(ground_m, lowest_m + UNDER_CELLAR_M) + above_m * STOREY_SHARE
        return y_m + shift_m(prince.inside, world, rules)[1]
    y_m = _dark_goal_y_m(world, rules) if level.dark else _floor_m(x_m, world, rules)
    if prince.act in ON_A_LIP and prince.lip is not None and not rules.mode_of(world).waves:
        lip = ledges.held(world, rules)
        sunk_m = DARK_DROP_M if level.dark else _drop_shown_m(x_m, lip.floor, world, rules)
        top_m = lip.y - sunk_m
        climbing = prince.act is PrinceState.CLIMB
        share = ledges.climb_share(prince.ticks, rules.tuning) if climbing else 0.0
        return mix(y_m, top_m, mix(HANGING_SHARE, 1, share))
    if not (
        prince.grounded or level.dark or rules.mode_of(world).waves
    ):  # a drop to a lower floor is followed
        below = terrain.landing(prince.x, prince.y, prince.x, terrain.lowest_y - 1)
        if below is not None and below != prince.floor:
            soon_m = prince.y + min(prince.vy, 0.0) * HEIGHT_LAG_S
            return min(y_m, max(soon_m, terrain.height(below, prince.x)))
    return y_m


@lru_cache(maxsize=1)
def _lowest_m(terrain: Terrain, from_floor: int, x_m: float) -> float:
    """The height of the lowest floor that the prince can walk to from a place."""
    return min(
        min(floor.ys)
        for index, floor in enumerate(terrain.floors)
        if terrain.route(from_floor, x_m, index, (floor.xs[0] + floor.xs[-1]) / 2)
    )


def _dark_goal_y_m(world: World, rules: Rules) -> float:
    terrain, prince = rules.terrain(world), world.prince
    if prince.act is PrinceState.LOST:
        return terrain.height(prince.floor, prince.x) - PIT_M - DARK_DROP_M
    xs = rules.levels[world.level].floors[prince.floor].xs
    from_m = clamp(prince.x, xs[0], xs[-1])
    floor, x_m, _ = terrain.walk(prince.floor, from_m, prince.facing * STAIRS_AHEAD_M)
    here_m, ahead_m = terrain.height(prince.floor, prince.x), terrain.height(floor, x_m)
    aimed_m = AIM_RISE_M * math.sin(math.radians(prince.pitch_deg - rules.tuning.torch.pitch_deg))
    fallen_m = min(0.0, prince.y - here_m)
    return mix(here_m, ahead_m, 0.7) + fallen_m + aimed_m * prince.torch_up - DARK_DROP_M


def _within_level(x_m: float, world: World, rules: Rules) -> float:
    level = rules.levels[world.level]
    inside_m = level.view_width_m / 2 - (CORNERED_M if rules.mode_of(world).waves else 0)
    layout = rules.terrain(world).layout
    left_m, right_m = layout.left_x + inside_m, layout.right_x - inside_m
    return clamp(x_m, left_m, right_m) if left_m < right_m else (left_m + right_m) / 2


def _floor_m(x_m: float, world: World, rules: Rules) -> float:
    """The height of the prince's floor under the camera, or on stairs under the prince."""
    level, terrain, prince = rules.levels[world.level], rules.terrain(world), world.prince
    if rules.mode_of(world).waves:
        ground_m = terrain.height(level.start.floor, x_m)
        above_m = terrain.height(prince.floor, prince.x) - ground_m
        return ground_m + min(above_m * LEDGE_SHARE if above_m > 0 else above_m, LEDGE_RISE_M)
    y_m = terrain.height(prince.floor, prince.x if level.floors[prince.floor].stairs else x_m)
    return y_m - _drop_shown_m(x_m, prince.floor, world, rules)


def _drop_shown_m(x_m: float, floor: int, world: World, rules: Rules) -> float:
    """How far the camera sinks near a floor's lip or raised bridge, to show what is under it."""
    level, terrain = rules.levels[world.level], rules.terrain(world)
    brinks = [(lip.x, lip.way) for lip in level.lips if lip.floor == floor]
    for span in level.bridges:
        xs = level.floors[span.floor].xs
        brinks += [
            (x, -way) for x, way in ((xs[0], 1), (xs[-1], -1)) if terrain.edge(floor, way) == x
        ]
    shown_m = 0.0
    for brink_x, way in brinks:
        top_m, foot_x = terrain.height(floor, brink_x), brink_x - way * UNDER_LIP_M
        below = terrain.landing(foot_x, top_m, foot_x, terrain.lowest_y)
        drop_m = top_m - terrain.height(below, foot_x) if below is not None else 0.0
        nearness = ease(LIP_FAR_M, LIP_NEAR_M, (x_m - brink_x) * way)
        shown_m = max(shown_m, (min(drop_m, DEEPEST_DROP_M) - UNDER_LIP_M) * nearness)
    return shown_m
