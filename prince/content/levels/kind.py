"""A kind of Drained: how it behaves once woken, what it weighs, and how it looks and sounds."""

from typing import Annotated, Final, Literal

from msgspec import Struct

from prince.content.bounds import within
from prince.content.levels.level import Weight

Behaviour = Literal["hunter", "guard", "mourner", "lamplighter", "warden"]
BreedName = Literal["plain", "frail", "heavy"]


class Kind(Struct, frozen=True):
    """One row of figures.toml. ``breed`` chooses the tunables for its speed and staggering.

    Its clips are ``CLIPS_ACT``, as in ``drained_rush``, and ``sounds`` is a like prefix.
    """

    behaviour: Behaviour = "hunter"
    weight: Weight = 1
    breed: BreedName = "plain"
    speed: Annotated[float, within(0.05, 10)] = 1.0  # times its breed's
    clips: str = "drained"
    sounds: str = ""


ORDINARY: Final = Kind()
