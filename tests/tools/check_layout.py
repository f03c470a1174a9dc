#!/usr/bin/env python3
"""Checks the tree against folders.txt, and the code for a few habits that no compiler here refuses."""

import argparse
import graphlib
import re
import subprocess
import sys
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from sources import all_sources, line_of, project_includes

RULES = Path("tests/tools/folders.txt")
SPLIT_FOLDERS = ("model", "widgets")

ITERATOR_CALL = r"(?:\bstd::(?:ranges::)?(?:find\w*|adjacent_find|m(?:in|ax)_element|(?:low|upp)er_bound|next|prev|search|c?begin|c?end)|(?:\.|->)c?(?:begin|end))\("
BAD_HABITS = {
    rf"\bauto \*(?:const )?\w+ =\s*(?!&|\*)[\w.>()\[\]-]*?{ITERATOR_CALL}": "an iterator is no pointer with MSVC: declare it auto",
    r"\bqFatal\(": "qFatal ends the whole run: report the fault, or in a test call abandonTest()",
    r"^QTEST_\w*MAIN\(": "use RATCADE_TEST_MAIN, which makes warnings fail",
}


def folder_of(path: Path) -> str:
    return "/".join(path.parent.parts[: 2 if path.parts[0] in SPLIT_FOLDERS else 1])


class Rules:
    """Raises graphlib.CycleError if the arrows go round."""

    def __init__(self, text: str) -> None:
        self.top_level: set[str] = set()
        chains: list[list[str]] = []
        for line in text.splitlines():
            if line.startswith("top:"):
                self.top_level.update(line.split()[1:])
            elif line.strip() and not line.startswith("#"):
                chains.append([name.strip() for name in line.split("->")])
        names = {name for chain in chains for name in chain}
        self.top_level.update(name.split("/")[0] for name in names)

        def meant_by(name: str) -> set[str]:
            return {other for other in names if other.startswith(name + "/")} or {name}

        arrows: dict[str, set[str]] = {folder: set() for name in names for folder in meant_by(name)}
        for chain in chains:
            for user, used in pairwise(chain):
                for folder in meant_by(user):
                    arrows[folder] |= meant_by(used)

        self.reach: dict[str, set[str]] = {}
        for folder in graphlib.TopologicalSorter(arrows).static_order():
            self.reach[folder] = {folder}.union(*(self.reach[used] for used in arrows[folder]))


def top_level_entries(root: Path) -> set[str]:
    """What Git tracks, so that one's own scratch files pass. Outside a checkout, all but the build folder."""
    if (root / ".git").exists():
        tracked = subprocess.run(["git", "ls-files", "-z"], cwd=root, capture_output=True, text=True, check=False)
        if tracked.returncode == 0:
            return {name.split("/")[0] for name in tracked.stdout.split("\0") if name}
    return {path.name for path in root.iterdir()} - {"build"}


def arrow_faults(root: Path, source: Path, rules: Rules) -> Iterator[str]:
    name = source.relative_to(root)
    folder = folder_of(name)
    if name.parts[0] == "tests":
        return
    if folder not in rules.reach:
        yield f"{name}:1: {RULES} does not list the folder {folder}"
        return
    for line, included in project_includes(root, source):
        if (used := folder_of(included.relative_to(root))) not in rules.reach[folder]:
            yield f"{name}:{line}: {RULES} has no arrow {folder} -> {used}"


def faults(root: Path) -> Iterator[str]:
    try:
        rules = Rules((root / RULES).read_text(encoding="utf-8"))
    except graphlib.CycleError as error:
        yield f"{RULES}: the arrows form a cycle: {' -> '.join(reversed(error.args[1]))}"
        return
    for entry in sorted(top_level_entries(root) - rules.top_level):
        if not entry.startswith("."):
            yield f"{entry}: {RULES} does not allow this at the top level"
    for source in all_sources(root):
        yield from arrow_faults(root, source, rules)
        text = source.read_text(encoding="utf-8")
        for pattern, advice in BAD_HABITS.items():
            for match in re.finditer(pattern, text, re.MULTILINE):
                yield f"{source.relative_to(root)}:{line_of(match)}: {advice}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="the top of the source tree")
    found = list(faults(parser.parse_args().root.resolve()))
    for fault in found:
        print(fault)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
