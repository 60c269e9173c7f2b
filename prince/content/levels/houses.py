"""The story's texts: each house's description, and the pages that could belong to it."""

from msgspec import Struct


class PageText(Struct, frozen=True):
    """One writer's last words. Stored runs refer to it by ``id``.

    ``keepsake`` describes the thing in its own house that confirms it, and ``near_miss`` a thing
    in the house ``near_miss_in`` that one detail rules out.
    """

    id: str
    text: str
    keepsake: str = ""
    near_miss: str = ""
    near_miss_in: str = ""


class House(Struct, frozen=True):
    """A house's name as players see it, what he reads at its door, and its possible pages."""

    title: str
    description: str
    pages: tuple[PageText, ...]

    def page(self, text_id: str) -> PageText:
        """The text with this id, or the first if an edit has since removed it."""
        return next((page for page in self.pages if page.id == text_id), self.pages[0])
