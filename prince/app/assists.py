"""Applies the settings that affect a running game: speed, assists and the torch."""

from typing import Final

from msgspec import structs

from prince.app.screen_stack import ScreenStack
from prince.sim.driver import Driver
from prince.sim.rules import Assists
from prince.sim.world import ON_A_LIP, PrinceState, Run

TORCH_ALLOWED: Final = (PrinceState.FREE, PrinceState.SWING)
GONE: Final = (PrinceState.DEAD, PrinceState.LOST)
LEARNING_PACES: Final = (0.45, 0.45, 0.65, 0.85)  # by how many people he knows


def _learning_pace(run: Run) -> float:
    """Time slows while the night's first people are lit, less each time, to teach the chime."""
    lit = {figure.person for figure in run.world.figures if figure.light_ticks and figure.person}
    known = (deed for deed in run.account.deeds if deed.what == "known" and deed.person not in lit)
    if lit and run.world.prince.torch_up and (count := sum(1 for _ in known)) < len(LEARNING_PACES):
        return LEARNING_PACES[count]
    return 1.0


class AssistControl:
    """Reads the settings every tick, so that a change applies from the next tick."""

    def __init__(self, stack: ScreenStack) -> None:
        self._stack = stack
        self._act = PrinceState.FREE
        self._deeds_seen: int | None = None
        self._resting = False  # since the timed glance lowered the torch

    def before_tick(self, driver: Driver) -> None:
        """Call it for a run that a person plays. A change of assists goes into its replay."""
        stack, act = self._stack, driver.run.world.prince.act
        act = PrinceState.HANG if act in ON_A_LIP else act  # a hang and its climb are one move
        chosen = stack.settings
        stack.pace = min(chosen.speed_pct / 100, _learning_pace(driver.run))
        assists = Assists(chosen.long_glance, chosen.no_death, chosen.hard)
        if assists != driver.rules.assists:
            driver.rules = structs.replace(driver.rules, assists=assists)
        # Only a roll's start lowers the torch, so a press during the roll raises it afterwards.
        if act in GONE or (act is not self._act and act not in TORCH_ALLOWED):
            stack.devices.lower_torch()
        self._act = act
        self._time_the_glance(driver.run)

    def _time_the_glance(self, run: Run) -> None:
        """While the torch then rests, a toggle is taken as the player's own try at lowering it."""
        deeds, devices = run.account.deeds, self._stack.devices
        new = deeds[self._deeds_seen :] if self._deeds_seen is not None else []
        self._deeds_seen = len(deeds)
        self._resting &= run.world.prince.torch_rest_ticks > 0
        if self._stack.settings.timed_glance and any(deed.what == "known" for deed in new):
            devices.let_go_of_torch()
            self._resting = True
        elif self._resting:
            devices.lower_torch()
