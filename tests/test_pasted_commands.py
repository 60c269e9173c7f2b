"""The commands in the docs and in messages mean the same in sh and in Windows PowerShell 5.1."""

import re
from pathlib import Path

import pytest

from prince.cli import COMMANDS

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
SOURCES = [
    path
    for pattern in ("prince/**/*.py", "tools/**/*.py", "examples/**/*.toml")
    for path in ROOT.glob(pattern)
]

PRINCE = rf"prince (?:-|(?:{'|'.join(COMMANDS)})\b)"
OTHERS = r"(?:\.venv[\w/\\-]+|py|python3?|pytest|pip|uv|tiled|git) "
PROGRAM = rf"(?:\w+=\S+ )*(?:{PRINCE}|{OTHERS}|export \w+=)"
ON_ITS_OWN_LINE = re.compile(rf"^ *({PROGRAM}.*?)(?: +# .*)?$", re.M)
IN_BACKTICKS = re.compile(rf"`((?:{PROGRAM}|--[a-z-]+ )[^`\n]*)`")
BLOCK = re.compile(r"^ *```.*?```|^    [^\n]*", re.M | re.S)
DOCSTRING = re.compile(r'""".*?"""', re.S)
SH_WITH_A_WINDOWS_TWIN = re.compile(r"```sh\n[^`]*```[^`]*(?=```powershell)")
PLACEHOLDER = re.compile(r" \[[^\]]*\]|[A-Z]+,\.\.\.|\\\|")  # [--json], NAME,... and gpu\|cpu

FAULTS = {
    "5.1 has no && or ||": r"&&|\|\|",
    "only sh sets a variable so": r"^(\w+=|export )",
    "only sh carries a line on with a backslash": r"\\$",
    "Windows keeps a venv's programs in Scripts": r"\.venv/bin",
    "5.1 has no <, and its > writes UTF-16": r"[<>]",
    "the shells expand these differently, even in double quotes": r"[$`]",
    "5.1 drops inner double quotes and empty words": r"""\\"|""|'[^']*"[^']*'""",
}
FAULTS_OUTSIDE_QUOTES = {
    "PowerShell reads these as its own": r"[,{}()@;&]",
    "PowerShell expands no wildcard, and zsh refuses an unmatched one": r"[*?\[]",
    "PowerShell splits a short flag at a dot": r" -\w[\w=]*\.",
}


def commands_in(path):
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".md":
        text = SH_WITH_A_WINDOWS_TWIN.sub("", text)
        blocks = BLOCK.findall(text)
    else:
        blocks = DOCSTRING.findall(text)[:1]
        text = re.sub(r"\{[^{}\n]*\}", "VALUE", text)  # an f-string's fields
    found = ON_ITS_OWN_LINE.findall("\n".join(blocks)) + IN_BACKTICKS.findall(text)
    return [PLACEHOLDER.sub("", command) for command in found]


def faults_of(command):
    bare = re.sub(r""""[^"]*"|'[^']*'""", "QUOTED", command)
    return [why for why, syntax in FAULTS.items() if re.search(syntax, command)] + [
        why for why, syntax in FAULTS_OUTSIDE_QUOTES.items() if re.search(syntax, bare)
    ]


@pytest.mark.parametrize("paths", [PAGES, SOURCES], ids=["pages", "sources"])
def test_every_command_works_as_pasted_in_both_shells(paths):
    commands = [(path.name, command) for path in paths for command in commands_in(path)]
    assert len(commands) > 50
    assert [(*one, faults) for one in commands if (faults := faults_of(one[1]))] == []


@pytest.mark.parametrize(
    "command",
    [
        "pip install . && prince",
        "SEED=1 prince play",
        "prince sim road \\",
        ".venv/bin/pytest -x",
        "prince tuning > mine.toml",
        'prince check "$HOME/mod"',
        """python -c 'print("a")'""",
        "prince sim road --without sword,roll",
        "prince whatif *.replay",
        "prince shot road -olook.png",
    ],
)
@pytest.mark.parametrize("form", ["```sh\n{}\n```", "So:\n\n    {}\n", "Run `{}` now."])
def test_a_command_for_sh_alone_is_caught(tmp_path, form, command):
    (page := tmp_path / "page.md").write_text(form.format(command))
    assert any(map(faults_of, commands_in(page)))
