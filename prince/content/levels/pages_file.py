"""Reads levels/pages.toml: one table for each house, with the pages that could answer it.

Writers wrap their lines as they like. A single line break is a space, and a blank line starts a
new paragraph.
"""

import re
from pathlib import Path

from prince.content.levels.houses import House, PageText
from prince.content.problems import Report, quoted
from prince.content.table import Table, normalized, toml_table

PAGES_FILE = "pages.toml"


def read_houses(path: Path, report: Report) -> dict[str, House]:
    """The houses of one file, by name."""
    top = toml_table(path, report)
    return {name: _house(top.table(name)) for name in top.names()}


def _house(table: Table) -> House:
    table.require("title", "description")
    pages: dict[str, PageText] = {}
    for entry in table.tables("pages"):
        words = (paragraphs(entry.text(key)) for key in ("text", "keepsake", "near_miss"))
        text, keepsake, near_miss = words
        near_miss_in = normalized(entry.text("near_miss_in"))
        witness = normalized(entry.text("witness")), paragraphs(entry.text("witness_line"))
        text_id, torn = normalized(entry.text("id")), entry.flag("torn", False)
        page = PageText(text_id, text, keepsake, near_miss, near_miss_in, torn, *witness)
        if any(witness):
            entry.require("witness", "witness_line")
        if near_miss or near_miss_in:
            entry.require("near_miss", "near_miss_in")
        if entry.require("id", "text") and page.id in pages:
            entry.refuse("id", f"two pages have the id {quoted(page.id)}", "give each its own")
        entry.close()
        pages[page.id] = page
    title, description = (paragraphs(table.text(key)) for key in ("title", "description"))
    table.close()
    return House(title, description, tuple(pages.values()))


def paragraphs(text: str) -> str:
    """The words of each paragraph on one line. No-break spaces are the writer's, and stay."""
    lines = "\n".join(line.strip(" \t") for line in text.split("\n"))
    return "\n\n".join(re.sub(r"[ \t\n]+", " ", part) for part in re.split(r"\n{2,}", lines))
