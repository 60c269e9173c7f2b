"""The settings that act on a run in play: its pace, its assists, and a toggled torch."""

from typing import Final

from msgspec import structs

from prince.app.screen_stack import Stage
from prince.sim.driver import Driver
from prince.sim.rules import Assists
from prince.sim.world import Act

TORCH_ALLOWED: Final = (Act.FREE, Act.SWING)
GONE: Final = (Act.DEAD, Act.LOST)


class Aids:
    """Looks at the settings every tick, so that a change holds from the next."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._act = Act.FREE

    def before_tick(self, driver: Driver) -> None:
        """Call it for a run that a person plays. A change of assists goes into its replay."""
        stage, act = self._stage, driver.run.world.prince.act
        chosen = stage.settings
        stage.pace = chosen.speed_pct / 100
        assists = Assists(chosen.long_glance, chosen.no_death, chosen.hard)
        if assists != driver.rules.assists:
            driver.rules = structs.replace(driver.rules, assists=assists)
        # Only a roll's start lowers it, so that a press during one raises it at the end.
        if act in GONE or (act is not self._act and act not in TORCH_ALLOWED):
            stage.devices.lower_torch()
        self._act = act
