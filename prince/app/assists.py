"""Applies the settings that affect a running game: speed, assists and the torch toggle."""

from typing import Final

from msgspec import structs

from prince.app.screen_stack import ScreenStack
from prince.sim.driver import Driver
from prince.sim.rules import Assists
from prince.sim.world import PrinceState

TORCH_ALLOWED: Final = (PrinceState.FREE, PrinceState.SWING)
GONE: Final = (PrinceState.DEAD, PrinceState.LOST)


class AssistControl:
    """Reads the settings every tick, so that a change applies from the next tick."""

    def __init__(self, stack: ScreenStack) -> None:
        self._stack = stack
        self._act = PrinceState.FREE

    def before_tick(self, driver: Driver) -> None:
        """Call it for a run that a person plays. A change of assists goes into its replay."""
        stack, act = self._stack, driver.run.world.prince.act
        chosen = stack.settings
        stack.pace = chosen.speed_pct / 100
        assists = Assists(chosen.long_glance, chosen.no_death, chosen.hard)
        if assists != driver.rules.assists:
            driver.rules = structs.replace(driver.rules, assists=assists)
        # Only a roll's start lowers the torch, so a press during the roll raises it afterwards.
        if act in GONE or (act is not self._act and act not in TORCH_ALLOWED):
            stack.devices.lower_torch()
        self._act = act
