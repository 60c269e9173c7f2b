"""Decides what should be heard: one-shots to start, a gain for each loop, and captions.

The director reads the run and never touches a device, so it works the same with no speakers. It has
its own random stream, apart from the simulation's.
"""

import math
import random
from collections.abc import Mapping, Sequence
from typing import Final, Literal, NamedTuple

from prince.audio.catalogue import AIRS, SCORE, SHOTS, Bed, Shot
from prince.audio.event_sounds import cued, shots_of
from prince.audio.footsteps import Feet
from prince.audio.listener import THROUGH_WALLS, air_of, heard
from prince.audio.onsets import Onsets
from prince.audio.room_air import RoomAir
from prince.audio.thing_sounds import ACTION_LOOPS, beds_of_things
from prince.audio.vigil_sounds import Guttering, beds_of_relics
from prince.sim.context import TickContext
from prince.sim.drained import hunting
from prince.sim.events import Debris, Event, LevelBegins, Respawn
from prince.sim.prince import sprint_share
from prince.sim.storm.debris import is_sheltered
from prince.sim.storm.weather import drift_mps, felt_mps, gust_mps
from prince.sim.world import DrainedState, PrinceState
from prince.tuning import TICK_S, ticks
from prince.view.actors.drained_light import stare
from prince.view.easing import clamp, damp, ease, mix, waver

Mood = Literal["title", "dawn", "beacon", "dark"] | None
CUTS: Final = (Respawn, LevelBegins)
CAPTION_S: Final = 3.0
MOST_CAPTIONS: Final = 4
AHEAD_PAN: Final = 0.1  # a sound nearer the middle than this has no side
NOW_AND_THEN: Final[Mapping[str, tuple[str, float]]] = {  # what is heard, and how often in seconds
    "air_forest": ("owl", 20),
    "air_village": ("timber", 12),
    "air_indoors": ("timber", 8),
    "air_undercroft": ("drip", 1.8),
    "air_yard": ("timber", 15),
}
BIRD_EVERY_S: Final = 2.5
SLOWEST_BEAT_S: Final = 0.8
FASTEST_BEAT_S: Final = 0.38
CALMING_S: Final = 0.9
FAINTEST_DREAD: Final = 0.12
ARENA_DREAD: Final = 0.35
HUNTED_WITHIN_M: Final = 9.0
PLAYS_S: Final = 64.0  # the score plays two rounds and rests for one, until it gains a voice
RESTS_S: Final = 32.0
UNDER_A_FIGHT: Final = 0.25
TOOTH_RAD: Final = math.tau / 14
BOUNCE_MPS: Final = 1.2
UNDER_THE_TITLE: Final = 0.35
UNDER_A_HOMECOMING: Final = 0.6
LOUDEST_GUST_MPS: Final = 3.0  # of drift
STARING: Final = 0.85  # of the light that wakes a figure; a glance ends well before
STIRS: Final = "Something stirs"
ROARS: Final = "A gust roars"
ROARS_PAST: Final = "A gust roars past the shelter"
LULL: Final = "The wind drops"
WIND_CAPTIONS: Final = (SHOTS["gust_warning"].caption, ROARS, ROARS_PAST, LULL)


class Caption(NamedTuple):
    """A sound in words. ``side`` is -1 left, 1 right or 0, and ``age`` is in seconds of play."""

    text: str
    side: int
    age: float


class Director:
    """Turns each tick of a run into sound requests and captions."""

    def __init__(self, seed: int = 0) -> None:
        self.mood: Mood = None
        self.hushed = False  # only the ambience plays, until the run's next tick
        self.captions: list[Caption] = []
        self.feet: Feet | None = None
        self.room_air = RoomAir()
        self._random = random.Random(seed)
        self._onsets, self._guttering = Onsets(), Guttering()
        self._tick: int | None = None
        self._beds: dict[str, Bed] = {}
        self._torch_up = self._flaring = False
        self._dread = self._beat = self._walked_m = 0.0
        self._tooth = self._voices = self._score_ticks = 0
        self._falling_mps: dict[str, float] = {}

    def observe(self, ctx: TickContext, events: Sequence[Event]) -> list[Shot]:
        """Process a tick, and return the one-shots that start on it."""
        cut = ctx.run.tick - 1 != self._tick or any(isinstance(event, CUTS) for event in events)
        if cut:
            self._cut_to(ctx)
        self.room_air.observe(ctx, cut)
        self._tick, self.hushed = ctx.run.tick, False
        aged = (caption._replace(age=caption.age + TICK_S) for caption in self.captions)
        self.captions = [caption for caption in aged if caption.age < CAPTION_S]
        shots = []
        for event in events:
            shots += shots_of(event, ctx)
            if isinstance(event, Debris):
                self._caption(event.caption, shots[-1].pan)
        if self.feet:
            for walker, cue in self.feet.observe(ctx, events):
                shots.append(cued(cue, walker, ctx, self.room_air.round(walker, ctx.level)))
        shots += self._changes(ctx) + self._bounces(ctx) + self._guttering.observe(ctx)
        self._beds = {}
        shots += self._stare(ctx)
        self._surroundings(ctx)
        self._beds |= beds_of_things(ctx, moved=ctx.prince.walked_m != self._walked_m)
        self._beds |= beds_of_relics(ctx)
        self._walked_m = ctx.prince.walked_m
        self._gust(ctx)
        self._score(ctx)
        air = self.room_air.air
        odd, every_s = (air.now_and_then, air.every_s) if air else NOW_AND_THEN[air_of(ctx)]
        shots += self._by_chance(odd, every_s, 1 - self._dread) if odd else []
        for shot in shots:
            self._caption(SHOTS[shot.name].caption, shot.pan)
        if self.mood is None:
            return shots
        self.captions = []
        behind = UNDER_THE_TITLE if self.mood == "title" else 0.0
        return [shot._replace(gain=shot.gain * behind) for shot in shots]

    def idle(self) -> list[Shot]:
        """The one-shots that start on this tick even if the simulation is not running."""
        return self._by_chance("bird", BIRD_EVERY_S, 1.0) if self.mood == "dawn" else []

    def beds(self, paused: bool) -> dict[str, Bed]:
        """The target of each loop that should be heard. A pause silences those of an action."""
        if self.mood == "dawn":
            return {"score_dawn": Bed(1.0)}
        if self.mood == "beacon":
            return {"wind": Bed(0.4), **dict.fromkeys(SCORE, Bed(1.0))}
        if self.mood == "dark":
            return {"wind": Bed(0.5)}
        if self.mood == "title":
            return {"air_forest": Bed(0.7), **dict.fromkeys(SCORE[:2], Bed(1.0))}
        if self.hushed:
            return {name: Bed(UNDER_A_HOMECOMING) for name in self._beds if name in AIRS}
        stilled = ("stir", "rope", "sprint", "relic_hum", *ACTION_LOOPS) if paused else ()
        return {name: bed for name, bed in self._beds.items() if name not in stilled}

    def _cut_to(self, ctx: TickContext) -> None:
        """Reset after the run jumps, so that the changes it brings make no sound."""
        self.captions, self._falling_mps, self._dread = [], {}, 0.0
        self._changes(ctx)
        if self.feet:
            self.feet.forget()

    def _caption(self, text: str | None, pan: float) -> None:
        if text:
            side = (pan > AHEAD_PAN) - (pan < -AHEAD_PAN)
            if text in WIND_CAPTIONS:  # only the latest is true
                self._withdraw(*WIND_CAPTIONS)
            others = [c for c in self.captions if (c.text, c.side) != (text, side)]
            self.captions = [*others, Caption(text, side, 0.0)][-MOST_CAPTIONS:]

    def _withdraw(self, *texts: str | None) -> None:
        self.captions = [caption for caption in self.captions if caption.text not in texts]

    def _by_chance(self, name: str, every_s: float, gain: float) -> list[Shot]:
        rng = self._random
        if rng.random() > TICK_S / every_s:
            return []
        return [Shot(name, gain * rng.uniform(0.5, 1), rng.uniform(-0.8, 0.8))]

    def _changes(self, ctx: TickContext) -> list[Shot]:
        """The sounds of what the rules change without an event."""
        world, shots = ctx.world, self._onsets.observe(ctx)
        if ctx.prince.torch_up != self._torch_up:
            shots.append(Shot("torch_up" if ctx.prince.torch_up else "torch_down"))
        flare_x = world.arena.flare_x if world.arena else None
        if flare_x is not None and not self._flaring:
            shots.append(heard(ctx, "warden_flare", flare_x))
        tooth = int(world.windlass.angle / TOOTH_RAD) if world.windlass else self._tooth
        if tooth != self._tooth and ctx.level.windlass:
            shots.append(heard(ctx, "ratchet", ctx.level.windlass.x))
        self._torch_up, self._flaring, self._tooth = ctx.prince.torch_up, flare_x is not None, tooth
        return shots

    def _bounces(self, ctx: TickContext) -> list[Shot]:
        pieces, before = ctx.world.weather.pieces if ctx.world.weather else [], self._falling_mps
        self._falling_mps = {piece.key: -piece.vy for piece in pieces}
        return [
            heard(ctx, "debris", piece.x, clamp(before[piece.key] / 4) * mix(1, 0.5, piece.lane))
            for piece in pieces
            if piece.vy >= 0 and before.get(piece.key, 0.0) > BOUNCE_MPS
        ]

    def _stare(self, ctx: TickContext) -> list[Shot]:
        """Dread rises as the torch stirs a figure and fades slowly. It sets the heart rate."""
        tuning, share = ctx.tuning, ARENA_DREAD if ctx.mode.waves else 1.0
        wandering = (f for f in ctx.world.figures if f.state is DrainedState.WANDER)
        stirred, x = max(((stare(f, tuning), f.x) for f in wandering), default=(0.0, 0.0))
        self._withdraw(STIRS)
        if stirred:
            pan = heard(ctx, "step_down", x).pan
            self._beds["stir"] = Bed(stirred**2 * share * tuning.stare.whine, pan)
            self._caption(STIRS if stirred >= STARING and not ctx.mode.waves else None, pan)
        self._dread = max(stirred * share, damp(self._dread, 0, CALMING_S))
        if self._dread < FAINTEST_DREAD or ctx.prince.act is PrinceState.DEAD:
            self._beat = 0.0
            return []
        self._beat -= TICK_S / mix(SLOWEST_BEAT_S, FASTEST_BEAT_S, self._dread)
        if self._beat > 0:
            return []
        self._beat += 1
        return [Shot("heartbeat", math.sqrt(self._dread) * tuning.stare.heartbeat)]

    def _unhushed(self, ctx: TickContext) -> float:
        dead = ctx.prince.act is PrinceState.DEAD
        return 0.0 if dead else 1 - self._dread * ctx.tuning.stare.hush

    def _surroundings(self, ctx: TickContext) -> None:
        beds, prince, time_s = self._beds, ctx.prince, ctx.run.tick * TICK_S
        open_share, wind_mps = self._unhushed(ctx), felt_mps(ctx)
        air, swell = self.room_air.air, open_share * (0.85 + 0.15 * waver(time_s / 19))
        for name, gain in self.room_air.gains.items() if air else [(air_of(ctx), 1.0)]:
            beds[name] = Bed(gain * swell)
        if wind_mps:
            strength = abs(wind_mps) / max(ctx.tuning.wind.leaves_mps, 1.0)
            gust = open_share * (0.85 + 0.15 * waver(time_s / 3.1))
            gust *= THROUGH_WALLS if prince.inside or (air and not air.outdoors) else 1.0
            upwind = -math.copysign(0.3, wind_mps)
            for name, bed in (
                ("wind", Bed(gust * ease(0, 1.4, strength), upwind / 2)),
                ("gale", Bed(gust * ease(0.9, 2.6, strength), upwind)),
            ):
                beds[name] = max(bed, beds.get(name, bed))  # an air may have its own draught
        if prince.act not in (PrinceState.DEAD, PrinceState.LOST):
            fanned = (0.85 if prince.torch_up else 0.3) + abs(wind_mps - prince.vx) / 60
            beds["flame"] = Bed(min(fanned, 1.0), 0.12 * prince.facing)
        if sprinting := sprint_share(prince, ctx.tuning):
            beds["sprint"] = Bed(sprinting, -0.12 * prince.facing)
        if ctx.world.windlass and ctx.world.windlass.speed and ctx.level.windlass:
            reach = heard(ctx, "ratchet", ctx.level.windlass.x)
            beds["rope"] = Bed(reach.gain * ease(-1, 2, abs(ctx.world.windlass.speed)), reach.pan)

    def _gust(self, ctx: TickContext) -> None:
        """A gust roars as hard as it drives the prince. A shelter muffles it."""
        if not (blows_mps := gust_mps(ctx)):
            if any(caption.text in (ROARS, ROARS_PAST) for caption in self.captions):
                self._caption(LULL, 0.0)
            return
        sheltered = ctx.prince.inside or is_sheltered(ctx)
        heard_mps = abs(blows_mps if sheltered else drift_mps(ctx))
        gain = math.sqrt(clamp(heard_mps / LOUDEST_GUST_MPS)) * self._unhushed(ctx)
        upwind = -math.copysign(0.3, blows_mps)
        self._beds["gust_sheltered" if sheltered else "gust"] = Bed(gain, upwind)
        self._caption(ROARS_PAST if sheltered else ROARS, upwind)

    def _score(self, ctx: TickContext) -> None:
        world, gain = ctx.world, self._unhushed(ctx)
        if world.arena:
            calm = not world.arena.burning if ctx.mode.oil else world.arena.resting
            self._beds["score_pulse"] = Bed(gain * (0.3 if calm else 1.0))
            return
        home = {(d.level, d.figure) for d in ctx.run.account.deeds if d.what == "sent_home"}
        self._score_ticks = self._score_ticks + 1 if 1 + len(home) == self._voices else 0
        self._voices = 1 + len(home)
        if self._score_ticks % ticks(PLAYS_S + RESTS_S) >= ticks(PLAYS_S):
            return
        if any(hunting(f) and abs(f.x - ctx.prince.x) < HUNTED_WITHIN_M for f in world.figures):
            gain *= UNDER_A_FIGHT
        elif self.room_air.air:
            gain *= self.room_air.air.music
        for name, pan in zip(SCORE[: self._voices], (-0.1, 0.2, -0.2, 0.3, 0.0), strict=False):
            self._beds[name] = Bed(gain, pan)
