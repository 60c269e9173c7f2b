"""The table of rows on the settings screen: their pages, values and labels."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from msgspec import structs

from prince.store.settings import Settings

Value = bool | int | str
OFF_ON: Final[Mapping[Value, str]] = {False: "Off", True: "On"}


class Option(NamedTuple):
    """One field of ``Settings``. ``steps`` holds the values on offer, with their words."""

    field: str
    label: str
    steps: Mapping[Value, str]
    about: str

    @property
    def is_amount(self) -> bool:
        """Whether the setting is a percentage, which has a minimum and a maximum."""
        return self.field.endswith("_pct")

    @property
    def shares(self) -> list[float]:
        """How full an amount's bar is at each step. Only nothing is an empty bar."""
        amounts = [int(value) for value in self.steps]
        return [amount / amounts[-1] for amount in amounts]

    def words(self, settings: Settings) -> str:
        """The current value as text. A file may hold an amount between two steps."""
        value = getattr(settings, self.field)
        return self.steps.get(value, f"{value}%")

    def place(self, settings: Settings) -> int:
        """The index of the step nearest to the current value."""
        value, values = getattr(settings, self.field), list(self.steps)
        return values.index(min(values, key=lambda v: abs(v - value)) if self.is_amount else value)

    def set_to(self, settings: Settings, place: int) -> Settings:
        """The settings with this one on a step. An amount stops at its ends; the rest go round."""
        values = list(self.steps)
        place = min(max(place, 0), len(values) - 1) if self.is_amount else place % len(values)
        return structs.replace(settings, **{self.field: values[place]})


def _amounts(least: int, most: int, step: int = 10) -> Mapping[Value, str]:
    return {share: f"{share}%" if share else "Off" for share in range(least, most + 1, step)}


PAGES: Final[Mapping[str, tuple[Option, ...]]] = {
    "Controls": (
        Option(
            "toggle_torch",
            "Torch",
            {False: "Hold", True: "Toggle"},
            "Toggled, it stays up until the next press, a roll, a ledge or a blow.",
        ),
        Option(
            "dead_zone_pct",
            "Dead zone",
            _amounts(5, 80, 5),
            "How far a stick must move to count. Raise it if he walks by himself.",
        ),
        Option(
            "rumble_pct",
            "Rumble",
            _amounts(0, 100, 20),
            "After it shakes, a wireless PlayStation pad may need a restart for other games.",
        ),
        Option(
            "pad_glyphs",
            "Pad buttons",
            {
                "auto": "Match the pad",
                "position": "By position",
                "xbox": "Xbox",
                "playstation": "PlayStation",
                "nintendo": "Nintendo",
            },
            "How prompts draw the pad's buttons. What each one does stays the same.",
        ),
    ),
    "Sound": (
        Option("volume_pct", "All sound", _amounts(0, 100), "The music and the effects together."),
        Option("music_pct", "Music", _amounts(0, 100), "The score."),
        Option("effects_pct", "Effects", _amounts(0, 100), "Wind, flame, footsteps and blows."),
        Option(
            "captions",
            "Captions",
            OFF_ON,
            "Sounds that matter are written out, with an arrow toward where they came from.",
        ),
    ),
    "Picture": (
        Option("fullscreen", "Full screen", OFF_ON, "F11 does the same, at any time."),
        Option(
            "brightness_pct",
            "Brightness",
            _amounts(100, 200),
            "Lifts the whole picture, and the dark indoors most of all.",
        ),
        Option("text_pct", "Text size", _amounts(100, 130), "Prompts, pages, captions and menus."),
        Option(
            "flicker",
            "Flicker and flashes",
            OFF_ON,
            "With this off, firelight holds steady, nothing blinks, and blasts do not flash.",
        ),
        Option("shake", "Screen shake", OFF_ON, "With this off, blows never move the picture."),
        Option(
            "outlines",
            "Outlines",
            OFF_ON,
            "Bright lines round the prince, the figures, pages, debris and the edges of gaps.",
        ),
    ),
    "Assists": (
        Option("speed_pct", "Speed", _amounts(50, 100), "The whole night moves at this pace."),
        Option(
            "long_glance",
            "Longer glance",
            OFF_ON,
            "The torch can rest on a figure for twice as long before it wakes.",
        ),
        Option(
            "timed_glance",
            "Timed glance",
            OFF_ON,
            "The torch lowers itself at the chime for somebody new. Raise it again to stare.",
        ),
        Option("no_death", "No death", OFF_ON, "Nothing that reaches him can kill him."),
        Option(
            "page_hint",
            "Page hint",
            {"off": "Off", "gentle": "Gentle", "plain": "Plain"},
            "Gentle says whether he has a house's page. Plain writes the house on each page.",
        ),
        Option(
            "room_nudge",
            "Room hint",
            {False: "From Pause", True: "Also offered"},
            "Offered, a puzzle room’s hint shows by itself after two minutes there.",
        ),
        Option(
            "hard",
            "After a death",
            {False: "Last checkpoint", True: "Start of the level"},
            "Where the story takes him up again.",
        ),
    ),
}
