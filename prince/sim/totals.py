"""The figures that sum up a run, for commands and for the rewind tool."""

from prince.sim.world import Run


def totals(run: Run) -> dict[str, float]:
    """The counts for the whole run. Each is 0 where it has no meaning."""
    account, arena = run.account, run.world.arena
    return {
        "fights": account.count("fight"),
        "blows": account.blows,
        "deaths": account.deaths,
        "known": account.count("known"),
        "damage": round(account.damage, 3),
        "wave": arena.wave if arena else 0,
        "score": arena.score if arena else 0,
    }
