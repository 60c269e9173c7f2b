"""The story's texts: each house's description, and the pages that could belong to it."""

from msgspec import Struct


class PageText(Struct, frozen=True):
    """One writer's last words. Stored runs refer to it by ``id``.

    ``keepsake`` describes the thing in its own house that confirms it, and ``near_miss`` a thing
    in the house ``near_miss_in`` that one detail rules out. A ``torn`` text fits two houses, and
    while it is dealt, the person ``witness`` thinks ``witness_line``, which settles it.
    """

    id: str
    text: str
    keepsake: str = ""
    near_miss: str = ""
    near_miss_in: str = ""
    torn: bool = False
    witness: str = ""
    witness_line: str = ""


class House(Struct, frozen=True):
    """A house's name as players see it, what he reads at its door, and its possible pages."""

    title: str
    description: str
    pages: tuple[PageText, ...]

    def page(self, text_id: str) -> PageText:
        """The text with this id, or the first if an edit has since removed it."""
        return next((page for page in self.pages if page.id == text_id), self.pages[0])
