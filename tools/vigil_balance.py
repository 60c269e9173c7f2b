"""Measures the vigil with its bots, and prints the tables of docs/arena.md.

    python -m tools.vigil_balance players [--seeds 20]
    python -m tools.vigil_balance relics [--seeds 20]

Every run is played to its end with ``--skill middling``, on every core.
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import combinations
from multiprocessing import get_context
from statistics import median
from typing import NamedTuple

from prince.bots import bot_of
from prince.content.load import load_content
from prince.sim import events
from prince.sim.arena import relics
from prince.sim.context import TickContext
from prince.sim.rules import Rules, rules_of
from prince.sim.step import new_run, step
from prince.tuning import TICKS_PER_S, ticks

LONGEST_S = 1800
PLINTHS = 3


class Trial(NamedTuple):
    """One run to play. With a ``relic``, it is given that one in place of the first offer."""

    seed: int
    bot: str = "fighter"
    without: str = ""
    relic: str | None = None
    skill: str = "middling"
    level: str = "vigil"
    last_wave: int = 1000


class Result(NamedTuple):
    """How a run ended, and how often things happened from the first offer to two waves later."""

    score: int
    wave: int
    seconds: float
    out_of_oil: bool
    after_offer: Counter[str]


PLAYERS = {
    "`fighter`": Trial(0),
    "`timid`": Trial(0, "timid"),
    "`reckless`": Trial(0, "reckless"),
    "`fighter --without grenade`": Trial(0, without="grenade"),
    "`fighter --without use`": Trial(0, without="use"),
    "`fighter --without roll`": Trial(0, without="roll"),
}
FIGURES = {
    "bell": "Staggered by a roll",
    "bellows": "Metres to those that the torch woke, summed",
    "pitch": "Hunter-ticks drawn to its fire, in the whole run",
    "whetstone": "Sword blows",
    "crown": "Highest multiplier, in the whole run",
    "cruse": "Most oil held",
    "horn": "Seconds of a fight with no pot ready",
    "coals": "Burns",
    "chalice": "Health regained in fights",
    "spurs": "Seconds of oil spent getting about with nobody awake",
    "lens": "Burns",
    "salamander": "Pots that burst within 4 m of him",
}
"""The figure of play that each relic is meant to change."""


@cache
def shipped_rules() -> Rules:
    """The game's own rules, loaded once in each process."""
    return rules_of(load_content(only_clips=()))


def play(trial: Trial) -> Result:
    """Play one run to its end, or until it has cleared its ``last_wave``."""
    rules = shipped_rules()
    run = new_run(rules, trial.level, trial.seed)
    bot = bot_of(trial.bot, trial.seed, trial.skill, [trial.without] if trial.without else [])
    arena, counts, first = run.world.arena, Counter[str](), rules.tuning.vigil.relic_every
    assert arena
    while run.outcome is None and arena.wave <= trial.last_wave:
        assert run.tick < ticks(LONGEST_S), f"{trial} never ends"
        health, wave = run.world.prince.health, arena.wave
        happened = step(run, bot.intent(run, rules), rules)
        if first < wave <= 2 * first:
            _count(TickContext(run, rules), happened, health, counts)
        counts[FIGURES["crown"]] = max(counts[FIGURES["crown"]], arena.multiplier)
        if arena.pitch:  # in the first waves a blast leaves nobody to draw, so all are counted
            drawn = sum("pitch" in (one.fire or "") for one in run.world.figures)
            counts.update({FIGURES["pitch"]: drawn})
        if trial.relic is not None and (wave, arena.wave) == (first, first + 1):
            arena.offers = []
            if trial.relic:
                relics.take(TickContext(run, rules), arena, trial.relic)
    return Result(arena.score, arena.wave, run.tick / TICKS_PER_S, arena.oil_s == 0, counts)


def play_seeds(trials: Mapping[str, Trial], seeds: int) -> dict[str, list[Result]]:
    """Each trial on seeds from 0."""
    every = [trial._replace(seed=seed) for trial in trials.values() for seed in range(seeds)]
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        results = list(pool.map(play, every))
    return {name: results[at * seeds : (at + 1) * seeds] for at, name in enumerate(trials)}


def median_score(results: Iterable[Result]) -> float:
    """The median score of some runs."""
    return median(result.score for result in results)


def first_waves_cleared(level: str, seeds: int) -> int:
    """On how many seeds a novice clears wave 1."""
    trials = (Trial(seed, skill="novice", level=level, last_wave=1) for seed in range(seeds))
    return sum(play(trial).wave > 1 for trial in trials)


def relic_trials() -> dict[str, Trial]:
    """A trial for each relic, and under "" one that goes without."""
    return {name: Trial(0, relic=name) for name in ("", *shipped_rules().relics)}


def best_pick_shares(played: Mapping[str, Sequence[Result]]) -> dict[str, float]:
    """For each relic, the share of offers with it in which it led to the best score.

    Every possible first offer is counted on every seed. A tie is shared.
    """
    names = [name for name in played if name]
    wins, offered = dict.fromkeys(names, 0.0), Counter[str]()
    for offer in combinations(names, PLINTHS):
        for results in zip(*(played[name] for name in offer), strict=True):
            top = max(result.score for result in results)
            best = [name for name, one in zip(offer, results, strict=True) if one.score == top]
            offered.update(offer)
            wins |= {name: wins[name] + 1 / len(best) for name in best}
    return {name: wins[name] / offered[name] for name in names}


def mean_figure(results: Sequence[Result], figure: str) -> float:
    """The mean of one of the ``FIGURES``."""
    return sum(result.after_offer[figure] for result in results) / len(results)


def _count(
    ctx: TickContext, happened: list[events.Event], health_before: float, counts: Counter[str]
) -> None:
    arena, prince, kinds = ctx.world.arena, ctx.prince, set(map(type, happened))
    assert arena
    awake = any(one.state != "wander" and one.health for one in ctx.world.figures)
    tally: dict[str, float] = {
        "spurs": (arena.burning and prince.vx != 0 and not awake) / TICKS_PER_S,
        "horn": (arena.burning and prince.grenade_ticks > 0) / TICKS_PER_S,
    }
    if events.WaveCleared not in kinds:
        tally["chalice"] = max(prince.health - health_before, 0)
    for event in happened:
        match event:
            case events.StateChange(to="stagger") if events.BellRings in kinds:
                key, amount = "bell", 1.0
            case events.StateChange(before="wander") if prince.torch_up:
                key, amount = "bellows", abs(event.x - prince.x)
            case events.Damage(by="fire") if event.id != events.PRINCE:
                key, amount = "coals", 1
            case events.Hit():
                key, amount = "whetstone", 1
            case events.Blast():
                key, amount = "salamander", abs(event.x - prince.x) < 4
            case _:
                continue
        tally[key] = tally.get(key, 0) + amount
    counts.update({FIGURES[key]: amount for key, amount in tally.items()})
    counts[FIGURES["cruse"]] = max(counts[FIGURES["cruse"]], round(arena.oil_s))


def _print_players(seeds: int) -> None:
    played = play_seeds(PLAYERS, seeds)
    best = median_score(played["`fighter`"])
    print("| Player | Score | Of `fighter`'s | Wave | Minutes | Ended by oil |")
    print("|---|--:|--:|---|---|--:|")
    for name, results in played.items():
        waves, minutes = [one.wave for one in results], [one.seconds / 60 for one in results]
        score, dry = median_score(results), sum(one.out_of_oil for one in results)
        print(
            f"| {name} | {score:,.0f} | {score / best:.0%} "
            f"| {median(waves):g} ({min(waves)} to {max(waves)}) "
            f"| {median(minutes):.1f} ({min(minutes):.1f} to {max(minutes):.1f}) | {dry} |"
        )
    for level in ("vigil", "arena"):
        print(f"A novice clears wave 1 of {level} on {first_waves_cleared(level, seeds)} seeds.")


def _print_relics(seeds: int) -> None:
    played = play_seeds(relic_trials(), seeds)
    print("| Relic | Figure | Without | With | Score | Best pick |")
    print("|---|---|--:|--:|--:|--:|")
    for name, share in best_pick_shares(played).items():
        figure = FIGURES[name]
        without, with_it = (mean_figure(played[key], figure) for key in ("", name))
        print(
            f"| `{name}` | {figure} | {without:.1f} | {with_it:.1f} "
            f"| {median_score(played[name]):,.0f} | {share:.0%} |"
        )


def main() -> None:
    """Print one table."""
    parser = argparse.ArgumentParser(description="Measure the vigil with its bots.")
    parser.add_argument("table", choices=("players", "relics"))
    parser.add_argument("--seeds", type=int, default=20, choices=range(1, 1001), metavar="N")
    args = parser.parse_args()
    (_print_players if args.table == "players" else _print_relics)(args.seeds)


if __name__ == "__main__":
    main()
