"""The tree stays easy to find one's way round, and the docs name only files that are in it."""

import ast
import re
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MODULES = [path for top in ("prince", "tests", "tools") for path in (ROOT / top).rglob("*.py")]


def test_no_folder_holds_more_than_25_modules():
    sizes = Counter(path.parent for path in MODULES)
    assert {folder: size for folder, size in sizes.items() if size > 25} == {}


def test_no_public_class_name_is_defined_twice():
    names = Counter(
        node.name
        for path in (ROOT / "prince").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize("page", sorted((ROOT / "docs").glob("*.md")), ids=lambda page: page.name)
def test_a_page_names_only_modules_and_pages_that_exist(page):
    text, paths = page.read_text(encoding="utf-8"), [path.as_posix() for path in MODULES]
    named = re.findall(r"[`\s]([\w/]+\.py)\b", text)
    missing = [name for name in named if not any(path.endswith(f"/{name}") for path in paths)]
    missing = [name for name in missing if not (ROOT / name).exists()]
    links = re.findall(r"\]\(([\w./]+\.md)", text)
    assert missing + [link for link in links if not (page.parent / link).exists()] == []
