"""The benchmark's scenes: real levels with a bot playing, and whatever load the name promises.

The scenes of one family are timed together, so they can be compared. In the arena the prince is
healed between ticks, so that no scene ends early.
"""

import math
import random
import tracemalloc
from collections.abc import Callable, Mapping
from functools import partial
from typing import Final

from msgspec import structs

from prince.bots import BOTS
from prince.cli.bench.frame_timer import FrameTimer
from prince.cli.bench.recording_canvas import RecordingCanvas
from prince.cli.bench.trial import Trial
from prince.content.load import Content
from prince.render.cache import MEGABYTE
from prince.render.canvas import Size
from prince.sim.arena import corpses, grenade
from prince.sim.driver import Driver
from prince.sim.ground.lane import ROAD
from prince.sim.intent import GRENADE, TORCH, USE, Intent, aim_steps
from prince.sim.physics import bodies
from prince.sim.physics.objects import Crate
from prince.sim.rules import Rules, rules_of
from prince.sim.world import BUILDS, DrainedState, Figure, Role, Run, World
from prince.tuning import retuned, ticks

SEED: Final = 0
FULL_HD: Final = (1920, 1080)
HD: Final = (1280, 720)
TINY: Final = (64, 36)  # with so few pixels to fill, what is left is the CPU's share
STORY_FROM_S: Final = 8.0
TOUR_LAPS: Final = 5
TOWER_LAPS: Final = 3
LONGEST_WAY_S: Final = 300.0  # in a mod's castle, the bot may never reach a tower
NIGHT_LAPS: Final = 500  # more than it needs
PACING_S: Final = 0.9
DOORSTEP_M: Final = 0.2
UP_THE_ROAD_M: Final = 12.0
SWEEP_DEG: Final = 60.0
ARENA_FROM_S: Final = 25.0
CROWDED_FROM_S: Final = 50.0
MID_HALL_M: Final = 205.0
REVEL_M: Final = 5.0
GRACE_S: Final = 2.0
WEAK_GRENADES: Final = {"grenade.cooldown_s": 3.0, "grenade.damage": 20.0}
HEALTH: Final = 1000.0
FOREVER: Final = 10**9


class Thrower:
    """The fighter bot, but throwing each grenade once it is ready, so there is always a blast."""

    def __init__(self) -> None:
        self._fighter = BOTS["fighter"](SEED)

    def intent(self, run: Run, rules: Rules) -> Intent:
        if grenade.is_ready(run.world):
            return Intent(pressed=GRENADE)
        return self._fighter.intent(run, rules)


class Searcher:
    """A bot that enters the first door, then paces the room, raising the torch now and then.

    With ``sweeps``, it keeps aiming the torch up and down, as a mouse would.
    """

    def __init__(self, *, sweeps: bool = False) -> None:
        self._sweeps = sweeps

    def intent(self, run: Run, rules: Rules) -> Intent:
        prince = run.world.prince
        if prince.inside is None:
            near = rules.levels[run.world.level].doors[0].x - prince.x < DOORSTEP_M
            return Intent(climb=1, pressed=USE) if near else Intent(move=1)
        turn = run.tick // ticks(PACING_S)
        move, held = 1 if turn % 2 else -1, TORCH if turn % 4 > 1 else 0
        aim = aim_steps(90 - move * (90 - SWEEP_DEG * math.sin(run.tick / 23)))
        return Intent(move=move, held=held, aim=aim if self._sweeps and held else None)


class Reveller:
    """A bot that goes to and fro beside a place, with the torch raised half the time."""

    def __init__(self, x_m: float) -> None:
        self._x_m, self._way = x_m, 1

    def intent(self, run: Run, rules: Rules) -> Intent:
        if (run.world.prince.x - self._x_m) * self._way > REVEL_M:
            self._way = -self._way
        return Intent(move=self._way, held=TORCH if run.tick // ticks(2 * PACING_S) % 2 else 0)


def story(
    content: Content, level: str, size: Size, canvas: str = "cpu", room: str | None = None
) -> Trial:
    """The reader bot playing a story level, or one of its rooms."""
    trial = Trial(Driver(rules_of(content), level, SEED, room=room), BOTS["reader"](SEED))
    return _drawn(content, trial, size, canvas, STORY_FROM_S)


def hall(content: Content, size: Size, canvas: str = "cpu") -> Trial:
    """The great hall, with the court awake and every fire lit. No touch ends it."""
    tuning = retuned(content.tuning, {"drained.touch_grace_s": GRACE_S})
    driver = Driver(rules_of(structs.replace(content, tuning=tuning)), "castle", SEED, room="hall")
    world, room = driver.run.world, driver.rules.levels["castle"].room("hall")
    assert room
    for brazier in world.braziers:
        brazier.lit = True
    for figure in world.figures:
        if room.holds(figure.x, figure.y + 1):
            _wake(figure)
            figure.lantern = driver.rules.behaviour_of(figure) == "lamplighter"
    world.prince.x = MID_HALL_M
    return _drawn(content, Trial(driver, Reveller(MID_HALL_M), _keep_harmless), size, canvas, 1.0)


def room_tour(content: Content, level: str, room: str, canvas: str = "cpu") -> Trial:
    """The quick way through several built rooms, which wakes people and lights fires."""
    trial = Trial(Driver(rules_of(content), level, SEED, room=room), BOTS["brute"](SEED))
    return _with_cold_caches(content, trial, TOUR_LAPS, canvas)


def tower_tour(content: Content) -> Trial:
    """Up the tower and out to the beacon, with all whom the quick way has woken in the castle."""
    trial = Trial(Driver(rules_of(content), "castle", SEED), BOTS["brute"](SEED))
    while trial.driver.run.world.room != "tower" and trial.driver.run.tick < ticks(LONGEST_WAY_S):
        trial.skip(1)
    return _with_cold_caches(content, trial, TOWER_LAPS)


def tour(content: Content, canvas: str = "cpu") -> Trial:
    """A long stretch of the village, from its first frame."""
    trial = Trial(Driver(rules_of(content), "village", SEED), BOTS["reader"](SEED))
    trial.notes_memory = canvas == "cpu"
    return _with_cold_caches(content, trial, TOUR_LAPS, canvas)


def night(content: Content) -> Trial:
    """The gentle way from the road to the ending, not drawn."""
    trial = Trial(Driver(rules_of(content), "road", SEED, onward=True), BOTS["gentle"](SEED))
    trial.laps, trial.notes_pace = NIGHT_LAPS, True
    return trial


def house_tour(content: Content) -> Trial:
    """Up the road and into a house, with the torch at every angle."""
    trial = Trial(_before_a_house(content, UP_THE_ROAD_M), Searcher(sweeps=True))
    return _with_cold_caches(content, trial, 2)


def arena_tour(content: Content) -> Trial:
    """Wave 9 from its first frame, with its first blasts."""
    return _with_cold_caches(content, Trial(_arena(content, 9, {}), Thrower(), _heal), TOUR_LAPS)


def house(content: Content, size: Size, canvas: str = "cpu") -> Trial:
    """Inside the village's first house."""
    return _drawn(content, Trial(_before_a_house(content, 0.0), Searcher()), size, canvas, 1.0)


def late_wave(content: Content, size: Size, canvas: str = "cpu") -> Trial:
    """Wave 49 over 1000 corpses, with a weak grenade every 3 s. Healing keeps the crowd thick."""
    driver = _arena(content, 49, WEAK_GRENADES)
    _add_corpses(driver, 1000)
    return _drawn(content, Trial(driver, Thrower(), _heal_everyone), size, canvas, CROWDED_FROM_S)


def vigil(content: Content, size: Size, canvas: str = "cpu") -> Trial:
    """Wave 19 of the vigil, all awake and healed, with every brazier lit and weak grenades."""
    driver = _arena(content, 19, WEAK_GRENADES, "vigil")

    def upkeep(world: World) -> None:
        assert world.arena
        world.arena.oil_s = content.tuning.vigil.oil_s
        _heal_everyone(world)
        for brazier in world.braziers:
            brazier.lit, brazier.ticks = True, min(brazier.ticks, ticks(GRACE_S))  # never burnt out
        for figure in world.figures:
            figure.fire = None  # or most would stay at a brazier, out of sight
            if figure.state is DrainedState.WANDER:
                _wake(figure)

    return _drawn(content, Trial(driver, Thrower(), upkeep), size, canvas, STORY_FROM_S)


def canvas_alone(setup: Callable[[Content], Trial], content: Content) -> Trial:
    """The same frames, with only the canvas on the clock: neither the rules nor the view."""
    trial = setup(content)
    assert trial.timer
    trial.timer.canvas = RecordingCanvas(trial.timer.canvas)
    return trial


def among_corpses(content: Content, count: int, *, drawn: bool) -> Trial:
    """The same fight in wave 9, over this many corpses."""
    driver = _arena(content, 9, {})
    _add_corpses(driver, count)
    trial = Trial(driver, BOTS["fighter"](SEED), _heal)
    trial.timer = FrameTimer(content.clips, driver, FULL_HD) if drawn else None
    trial.skip(ticks(ARENA_FROM_S))
    return trial


def crowd(content: Content, count: int) -> Trial:
    """This many unkillable figures, rushing the prince from all over the yard."""
    driver = _between_waves(content)
    floor = driver.rules.levels["arena"].start.floor
    driver.run.world.figures = [
        Figure(
            id=index,
            role=Role.WAVE,
            floor=floor,
            x=x,
            y=y,
            state=DrainedState.RUSH,
            lane=ROAD,
            revealed=True,
            health=FOREVER,
            full_health=FOREVER,
        )
        for index, (x, y) in enumerate(_places(driver, count))
    ]
    return Trial(driver, BOTS["fighter"](SEED), _heal)


def tumbling(content: Content, count: int) -> Trial:
    """Crates all over the yard, each thrown up again before it can fall asleep."""
    driver, chance = _between_waves(content), random.Random(SEED)

    def keep_awake(world: World) -> None:
        for body in world.bodies:
            if body.asleep or body.still_ticks:
                bodies.kick(body, chance.uniform(-4, 4), chance.uniform(2, 7), 200.0)

    trial = Trial(driver, BOTS["fighter"](SEED), keep_awake)
    trial.skip(1)  # the level's own tables are not the bodies' memory
    tracemalloc.start()
    driver.run.world.bodies = [
        Crate.at_rest(index, x, y + chance.uniform(0, 2))
        for index, (x, y) in enumerate(_places(driver, count))
    ]
    trial.skip(ticks(0.5))
    trial.facts["memory_mb"] = round(tracemalloc.get_traced_memory()[1] / MEGABYTE, 3)
    tracemalloc.stop()
    return trial


def _drawn(content: Content, trial: Trial, size: Size, canvas: str, from_s: float) -> Trial:
    trial.timer = FrameTimer(content.clips, trial.driver, size, canvas)
    trial.skip(ticks(from_s))
    return trial


def _with_cold_caches(content: Content, trial: Trial, laps: int, canvas: str = "cpu") -> Trial:
    size = FULL_HD if canvas == "cpu" else TINY
    trial.timer = FrameTimer(content.clips, trial.driver, size, canvas)
    trial.laps, trial.timer.plain = laps, None
    trial.timer.time_cache_misses()
    return trial


def _before_a_house(content: Content, short_m: float) -> Driver:
    driver = Driver(rules_of(content), "village", SEED)
    prince, door = driver.run.world.prince, driver.rules.levels["village"].doors[0]
    prince.floor, prince.x = door.floor, door.x - short_m
    prince.y = driver.rules.terrain(driver.run.world).height(door.floor, prince.x)
    return driver


def _arena(
    content: Content, wave: int, changes: Mapping[str, float], level: str = "arena"
) -> Driver:
    tuning = retuned(content.tuning, {"arena.health": HEALTH, **changes})
    return Driver(rules_of(structs.replace(content, tuning=tuning)), level, SEED, wave)


def _between_waves(content: Content) -> Driver:
    driver = _arena(content, 1, {})
    assert driver.run.world.arena
    driver.run.world.arena.wait_ticks = FOREVER
    return driver


def _wake(figure: Figure) -> None:
    figure.state, figure.lane, figure.revealed = DrainedState.RUSH, ROAD, True


def _keep_harmless(world: World) -> None:
    for figure in world.figures:
        figure.afoot_ticks = min(figure.afoot_ticks, ticks(GRACE_S) - 1)


def _heal(world: World) -> None:
    world.prince.health = HEALTH


def _heal_everyone(world: World) -> None:
    _heal(world)
    for figure in world.figures:
        if figure.health:
            figure.health = figure.full_health


def _places(driver: Driver, count: int) -> list[tuple[float, float]]:
    """Random points on the yard's ground, a metre clear of its ends."""
    level, terrain = driver.rules.levels["arena"], driver.rules.terrain(driver.run.world)
    ground, chance = level.floors[level.start.floor], random.Random(SEED)
    xs = [chance.uniform(ground.xs[0] + 1, ground.xs[-1] - 1) for _ in range(count)]
    return [(x, terrain.height(level.start.floor, x)) for x in xs]


def _add_corpses(driver: Driver, count: int) -> None:
    driver.run.world.corpses = b"".join(
        corpses.record(x, y, look=index % (2 * BUILDS))
        for index, (x, y) in enumerate(_places(driver, count))
    )


ON_THE_GPU: Final[Mapping[str, Callable[[Content], Trial]]] = {
    "village": partial(story, level="village", size=TINY, canvas="gpu"),
    "house": partial(house, size=TINY, canvas="gpu"),
    "undercroft": partial(story, level="undercroft", room="kiln", size=TINY, canvas="gpu"),
    "hall": partial(hall, size=TINY, canvas="gpu"),
    "arena": partial(late_wave, size=TINY, canvas="gpu"),
    "vigil": partial(vigil, size=TINY, canvas="gpu"),
}
FAMILIES: Final[tuple[Mapping[str, Callable[[Content], Trial]], ...]] = (
    {"tour_1080": tour},  # first, so that the process's peak memory is its own
    {"house_tour_1080": house_tour},
    {"undercroft_tour_1080": partial(room_tour, level="undercroft", room="drawbridge")},
    {"castle_tour_1080": partial(room_tour, level="castle", room="nursery")},
    {"tower_tour_1080": tower_tour},
    {"arena_tour_1080": arena_tour},
    {f"village_{size[1]}": partial(story, level="village", size=size) for size in (FULL_HD, HD)},
    {"road_1080": partial(story, level="road", size=FULL_HD)},
    {"house_1080": partial(house, size=FULL_HD)},
    {"undercroft_1080": partial(story, level="undercroft", room="kiln", size=FULL_HD)},
    {"hall_1080": partial(hall, size=FULL_HD)},
    {"arena_1080": partial(late_wave, size=FULL_HD)},
    {"vigil_1080": partial(vigil, size=FULL_HD)},
    {"tour_gpu_share": partial(tour, canvas="gpu")},
    *({f"{name}_gpu_share": setup} for name, setup in ON_THE_GPU.items()),
    *({f"{name}_gpu_canvas": partial(canvas_alone, setup)} for name, setup in ON_THE_GPU.items()),
    {f"corpses_{n}_frame": partial(among_corpses, count=n, drawn=True) for n in (0, 5000)},
    {f"corpses_{n}_step": partial(among_corpses, count=n, drawn=False) for n in (0, 5000)},
    {f"crowd_{n}": partial(crowd, count=n) for n in (100, 300, 1000)},
    {"night_step": night},
    {"bodies_200": partial(tumbling, count=200)},
)
TITLE: Final = "title_start"
SCENES: Final = (*(name for family in FAMILIES for name in family), TITLE)
