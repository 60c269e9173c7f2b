"""A mode: what harm, death, scoring, the HUD and waves mean in a level. Also a relic."""

from typing import Annotated, Final, Literal

from msgspec import Struct

from prince.content.bounds import within
from prince.content.tuning_layer import TuningLayer

LAST_WAVE: Final = 10_000
WaveNumber = Annotated[int, within(1, LAST_WAVE)]


class Group(Struct, frozen=True):
    """Figures that stand together at a mark. ``who`` has a breed or a kind for each."""

    at: str
    who: tuple[str, ...]
    lesson: str = ""


class WavePlan(Struct, frozen=True):
    """What is special about one wave. With ``groups``, they are the whole of it."""

    number: WaveNumber
    line: str = ""
    groups: tuple[Group, ...] = ()
    layer: TuningLayer = TuningLayer()


class Newcomer(Struct, frozen=True):
    """A breed or kind that is one in ``every`` of a standing wave, from ``first_wave`` on."""

    who: str
    first_wave: WaveNumber
    every: Annotated[int, within(1, 1000)]


class Mode(Struct, frozen=True):
    """One row of waves.toml, or the story. The defaults are those of the released arena.

    ``scoring`` is by ``deeds`` told at dawn, by ``calls`` made early, or by the ``hunters`` who are
    after the prince. ``boss`` is the kind of a blind Warden; with none, the Warden can see.
    """

    title: str = ""
    line: str = ""
    harm: Literal["fatal", "health"] = "health"
    death: Literal["checkpoint", "final"] = "final"
    scoring: Literal["deeds", "calls", "hunters"] = "calls"
    hud: Literal["story", "arena"] = "arena"
    waves: Literal["arriving", "standing"] | None = "arriving"
    oil: bool = False
    boss: str = ""
    newcomers: tuple[Newcomer, ...] = ()
    plans: tuple[WavePlan, ...] = ()
    layer: TuningLayer = TuningLayer()

    def plan(self, wave: int) -> WavePlan | None:
        """The override of one wave."""
        return next((plan for plan in self.plans if plan.number == wave), None)


class Relic(Struct, frozen=True):
    """One row of relics.toml. ``line`` tells the player its gain and its price."""

    name: str
    line: str
    layer: TuningLayer = TuningLayer()


STORY_MODE: Final = Mode(harm="fatal", death="checkpoint", scoring="deeds", hud="story", waves=None)
PLAIN_MODE: Final = Mode()
YARD: Final = "yard"
"""The row that a map's ``waves = true`` means."""
