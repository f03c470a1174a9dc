#!/usr/bin/env python3
"""Runs clang-tidy on a folder at a time, and skips the folders that have not changed since they were clean.

Most of clang-tidy's time goes on Qt's headers, so a folder's files are joined into one. They are really copied, not
included, since some checks look only at the main file. The places in the report are then mapped back.
"""

import argparse
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from sources import INCLUDE, all_sources, project_includes

CLANG_TIDY = "clang-tidy-16"
PROGRAM = re.compile(r'^(int main|RATCADE_TEST_MAIN|extern "C" int LLVMFuzzerTestOneInput)\(', re.MULTILINE)
# What would mean something else inside a namespace, or with the includes moved to the top.
NEEDS_GLOBAL_SCOPE = re.compile(r"^(namespace \w|extern |template ?<>|Q_DECLARE_METATYPE|#\s*(if|define))", re.MULTILINE)
# Generated code is not checked, and without it nothing has to be built first.
MOC_INCLUDE = re.compile(r'^#include "\w+\.moc"$', re.MULTILINE)
WITHOUT_MOC = "-Wno-undefined-internal"


@dataclass
class Batch:
    """One translation unit, and where each of its lines came from."""

    name: str
    files: list[Path]
    lines: list[str] = field(default_factory=list)
    origins: list[tuple[Path, int]] = field(default_factory=list)

    def __post_init__(self) -> None:
        for index, file in enumerate(self.files):
            self.add_file(file, f"program{index}")

    def add_file(self, file: Path, namespace: str) -> None:
        if file.suffix == ".h":
            self.add(file, [(1, f'#include "{file}"')])
            return
        text = MOC_INCLUDE.sub("", file.read_text(encoding="utf-8"))
        lines = list(enumerate(text.split("\n"), 1))
        if len(self.files) > 1 and PROGRAM.search(text):  # programs share names, main() for one
            includes = [(number, line) for number, line in lines if INCLUDE.match(line)]
            body = [(number, line) for number, line in lines if not INCLUDE.match(line)]
            lines = [*includes, (1, f"namespace {namespace} {{"), *body, (len(lines), "}")]
        self.add(file, lines)

    def add(self, file: Path, lines: Iterable[tuple[int, str]]) -> None:
        for number, line in lines:
            self.lines.append(line)
            self.origins.append((file, number))


def batches_of(root: Path, files: list[Path]) -> list[Batch]:
    """The largest come first, so that no core is left with a long one at the end."""
    groups: dict[str, list[Path]] = defaultdict(list)
    for file in files:
        name = file.relative_to(root)
        text = file.read_text(encoding="utf-8")
        if file.suffix == ".h":
            groups[f"{name.parent} headers"].append(file)
        elif not PROGRAM.search(text):
            groups[str(name.parent)].append(file)
        else:
            groups[str(name) if NEEDS_GLOBAL_SCOPE.search(text) else f"{name.parent} programs"].append(file)
    return sorted((Batch(*group) for group in groups.items()), key=lambda batch: -len(batch.lines))


def read_flags(database: Path) -> dict[Path, list[str]]:
    """Each file's compiler flags, without those that name its own input, output and generated code."""
    flags: dict[Path, list[str]] = {}
    for entry in json.loads(database.read_text(encoding="utf-8")):
        words = shlex.split(entry["command"].replace(" -isystem ", " -isystem"))
        flags[Path(entry["file"]).resolve()] = [
            word for word in words if word.startswith("-") and word not in ("-o", "-c") and "_autogen" not in word
        ]
    return flags


class Tidy:
    def __init__(self, root: Path, build: Path) -> None:
        self.root = root
        self.config = root / ".clang-tidy"
        self.folder = build / "tidy"
        self.folder.mkdir(exist_ok=True)
        self.flags = read_flags(build / "compile_commands.json")
        self.version = subprocess.check_output([CLANG_TIDY, "--version"], text=True)

    def flags_of(self, batch: Batch) -> list[str]:
        """What any of its files needs. Headers have no flags of their own, and get everyone's."""
        lists = [self.flags[file] for file in batch.files if file in self.flags] or list(self.flags.values())
        return list(dict.fromkeys(flag for flags in lists for flag in flags))

    def fingerprint(self, batch: Batch, flags: list[str]) -> str:
        """A hash of all that the result depends on."""
        inputs = list(batch.files)
        for file in inputs:  # which grows
            inputs.extend({path for _, path in project_includes(self.root, file)}.difference(inputs))
        libraries = [Path(flag.removeprefix("-isystem")) for flag in flags if flag.startswith("-isystem")]
        upgrades = [folder.stat().st_mtime for folder in libraries if folder.exists()]
        digest = hashlib.sha256(repr((self.version, flags, upgrades, batch.lines)).encode())
        for file in [Path(__file__), self.config, *sorted(inputs)]:
            digest.update(file.read_bytes())
        return digest.hexdigest()

    def check(self, batch: Batch) -> str:
        """The report, which is empty if the batch is clean."""
        flags = self.flags_of(batch)
        clean_mark = self.folder / f"{self.fingerprint(batch, flags)}.clean"
        if clean_mark.exists():
            return ""
        unit = self.folder / (re.sub(r"\W", "_", batch.name) + ".cpp")
        unit.write_text("\n".join(batch.lines) + "\n", encoding="utf-8")
        start = time.monotonic()
        command = [CLANG_TIDY, "--quiet", f"--config-file={self.config}", str(unit), "--", *flags, WITHOUT_MOC]
        result = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
        print(f"clang-tidy: {batch.name}, {time.monotonic() - start:.0f} s", file=sys.stderr)
        if result.returncode == 0:
            clean_mark.touch()
            return ""

        def origin(place: re.Match[str]) -> str:
            file, line = batch.origins[int(place[1]) - 1]
            return f"{file}:{line}"

        report = result.stdout or result.stderr or f"{CLANG_TIDY} ended with {result.returncode} on {batch.name}\n"
        return re.sub(re.escape(str(unit)) + r":(\d+)", origin, report)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="the top of the source tree")
    parser.add_argument("build", type=Path, help="a build folder without unity builds and precompiled headers")
    parser.add_argument("files", type=Path, nargs="*", help="sources and headers; by default, all code")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    arguments = parser.parse_intermixed_args()
    root: Path = arguments.root.resolve()
    files: list[Path] = sorted({file.resolve() for file in arguments.files})
    for file in files:
        if not (file.is_file() and file.is_relative_to(root) and file.suffix in (".cpp", ".h")):
            parser.error(f"{file} is no C++ file of the project")
    files = files or [file for file in all_sources(root) if file.suffix == ".cpp"]

    tidy = Tidy(root, arguments.build.resolve())
    findings: set[str] = set()
    with ThreadPoolExecutor(arguments.jobs) as pool:
        for report in pool.map(tidy.check, batches_of(root, files)):
            for finding in re.split(r"^(?=\S.*: error: )", report, flags=re.MULTILINE):
                if finding and finding not in findings:  # each batch that includes a header reports its faults
                    findings.add(finding)
                    print(finding, end="", flush=True)
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())
