"""Who stands in the valley at the end of a night, and what the beacon does to each."""

from typing import Final

from prince.app.screens.dawn.summary import levels_crossed
from prince.sim.rules import Rules
from prince.sim.story import deal
from prince.sim.world import Run
from prince.view.actors.dyes import outfit_of
from prince.view.ending.ridge import ROWS, Sleeper

NEAR: Final = ROWS[0].most


def lit_houses(run: Run) -> int:
    """How many writers have been sent home."""
    return len({(d.level, d.figure) for d in run.account.deeds if d.what == "sent_home"})


def sleepers(run: Run, rules: Rules, first_level: str) -> list[Sleeper]:
    """Everyone but the writers who are home, with a fair sample of them first.

    One is spared if the prince knew them and never woke them.
    """
    done = {(deed.level, deed.figure, deed.what) for deed in run.account.deeds}
    everyone = []
    for level in levels_crossed(rules, first_level, run.world.level):
        for figure in deal.new_world(rules, level.name, run.seed).figures:
            known, woken, home = (
                (level.name, figure.id, what) in done for what in ("known", "fight", "sent_home")
            )
            person = rules.people.get(figure.person or "")
            name = person.name if person and known and not person.crowd else ""
            outfit = outfit_of(person, figure.id)
            if not home:
                everyone.append(Sleeper(figure.build, outfit, known and not woken, name))
    near = _sample(everyone)
    return [everyone[at] for at in near] + [
        one for at, one in enumerate(everyone) if at not in near
    ]


def _sample(everyone: list[Sleeper]) -> list[int]:
    """The indices of those to show large: the spared in proportion, and by name if possible."""
    spared = [at for at, one in enumerate(everyone) if one.spared]
    others = [at for at, one in enumerate(everyone) if not one.spared]
    count = round(NEAR * len(spared) / max(1, len(everyone)))
    count = min(max(count, 3), len(spared), NEAR - bool(others))
    named = [at for at in spared if everyone[at].name]
    chosen = _evenly(named if len(named) >= count else spared, count)
    return chosen + _evenly(others, min(len(others), NEAR - count))


def _evenly(indices: list[int], count: int) -> list[int]:
    return [indices[number * len(indices) // count] for number in range(count)]
