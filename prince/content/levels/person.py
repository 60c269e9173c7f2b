"""Who a figure was: a name, one line of thought, and the colours that light gives back."""

from typing import Annotated, Literal

from msgspec import Struct

from prince.content.bounds import within

Channel = Annotated[int, within(0, 255)]
BuildName = Literal["plain", "hat", "scarf", "hood"]
BUILD_NAMES: tuple[BuildName, ...] = ("plain", "hat", "scarf", "hood")


class Person(Struct, frozen=True):
    """Somebody whom the deal can put in ``level``. The page of the house ``writes`` is theirs.

    A ``crowd`` is shared by every figure that is left over, in its level or, with none, in any.
    ``dyes`` gives a colour to each region of the figure's art, by the region's name.
    """

    name: str
    line: str
    level: str = ""
    writes: str = ""
    crowd: bool = False
    build: BuildName | None = None
    dyes: dict[str, tuple[Channel, Channel, Channel]] = {}

    @property
    def name_in_a_sentence(self) -> str:
        """Such as "the king"."""
        return f"t{self.name[1:]}" if self.name.startswith("The ") else self.name
