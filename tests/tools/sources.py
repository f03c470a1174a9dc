"""Finds the project's C++ files, and what they include."""

import re
from collections.abc import Iterator
from pathlib import Path

CODE_FOLDERS = ("app", "model", "resources", "tests", "widgets")
INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*["<]([^">]+)[">].*$', re.MULTILINE)


def all_sources(root: Path) -> list[Path]:
    return sorted(path for folder in CODE_FOLDERS for path in (root / folder).rglob("*") if path.suffix in (".cpp", ".h"))


def line_of(match: re.Match[str]) -> int:
    return match.string.count("\n", 0, match.start()) + 1


def project_includes(root: Path, source: Path) -> Iterator[tuple[int, Path]]:
    """The line and the file of each #include that leads to a file of the project."""
    for match in INCLUDE.finditer(source.read_text(encoding="utf-8")):
        places = ((folder / match[1]).resolve() for folder in (source.parent, root, root / "app/released"))
        if found := next((path for path in places if path.is_file() and path.is_relative_to(root)), None):
            yield line_of(match), found
