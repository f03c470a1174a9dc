#!/usr/bin/env python3
"""Plants faults in a scratch tree, and sees that the lint names each by file and line."""

import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from check_layout import RULES
from tidy import CLANG_TIDY

TOOLS = Path(__file__).resolve().parent


class ScratchTree(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        for name in (RULES, Path(".clang-tidy")):
            self.write(str(name), (TOOLS.parents[1] / name).read_text(encoding="utf-8"))

    def write(self, name: str, text: str) -> None:
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, encoding="utf-8")

    def run_tool(self, tool: str, *arguments: str) -> subprocess.CompletedProcess[str]:
        command = [sys.executable, "-B", str(TOOLS / tool), ".", *arguments]
        return subprocess.run(command, cwd=self.root, capture_output=True, text=True, check=False)

    def assert_fails(self, result: subprocess.CompletedProcess[str], *texts: str) -> None:
        self.assertEqual(result.returncode, 1, result.stderr)
        for text in texts:
            self.assertEqual(result.stdout.count(text), 1, f"{text} in {result.stdout}")


class Layout(ScratchTree):
    def setUp(self) -> None:
        super().setUp()
        self.write("model/common/money.h", "")
        self.write("model/pet/rat.h", '#include "model/common/money.h"\n')
        self.write("widgets/pet/art/rat.h", '#include "model/pet/rat.h"\n')

    def check(self) -> subprocess.CompletedProcess[str]:
        return self.run_tool("check_layout.py")

    def test_allowed_arrows_pass(self) -> None:
        self.assertEqual(self.check().returncode, 0)

    def test_another_arrow_fails_however_it_is_spelt(self) -> None:
        for include in ('"model/pet/rat.h"', "<model/pet/rat.h>", '"../pet/rat.h"'):
            self.write("model/breakout/ball.h", f"#pragma once\n#include {include}\n")
            self.assert_fails(self.check(), "model/breakout/ball.h:2:", "model/breakout -> model/pet")

    def test_a_model_cannot_include_a_widget(self) -> None:
        self.write("model/save/save.cpp", '#include "widgets/pet/art/rat.h"\n')
        self.assert_fails(self.check(), "model/save -> widgets/pet")

    def test_a_cycle_in_the_rules_fails(self) -> None:
        self.write(str(RULES), (self.root / RULES).read_text(encoding="utf-8") + "model/rps -> model/pet\n")
        self.assert_fails(self.check(), "cycle")

    def test_unlisted_folders_fail(self) -> None:
        self.write("utils/notes.txt", "")
        self.write("model/misc/things.h", "")
        self.assert_fails(self.check(), "utils: ", "the folder model/misc")

    def test_an_iterator_declared_as_a_pointer_fails(self) -> None:
        lines = [
            "const auto *most = std::ranges::max_element(tally);",
            "auto *first = m_all.begin();",
            "auto *child = window.findChild<QLabel *>();",
            "auto *row = &*std::ranges::find(rows, 1);",
        ]
        self.write("app/a.cpp", "\n".join(lines))
        result = self.check()
        self.assert_fails(result, "app/a.cpp:1:", "app/a.cpp:2:")
        self.assertEqual(len(result.stdout.splitlines()), 2)


@unittest.skipUnless(shutil.which(CLANG_TIDY), f"{CLANG_TIDY} is missing")
class Tidy(ScratchTree):
    NULL = "\ninline int *nothing() { return 0; }\n"
    PROGRAM = '#include "model/pet/rat.h"\nnamespace {\nint same() { return 0; }\n}\nint main() { return same(); }\n'
    FUZZ_TARGET = 'extern "C" int LLVMFuzzerTestOneInput() { return 0; }\n'

    def setUp(self) -> None:
        super().setUp()
        self.write("model/pet/rat.h", "#pragma once\nnamespace pet {\nstruct Rat;\n}\n")
        sources = dict.fromkeys(("model/pet/a.cpp", "model/pet/b.cpp"), '#include "model/pet/rat.h"\n')
        sources |= dict.fromkeys(("tests/gui/tst_a.cpp", "tests/gui/tst_b.cpp"), self.PROGRAM)
        sources |= dict.fromkeys(("tests/fuzz/a.cpp", "tests/fuzz/b.cpp"), self.FUZZ_TARGET)
        for name, text in sources.items():
            self.write(name, text)
        commands = [{"file": str(self.root / name), "command": f"c++ -I{self.root} -c {name}"} for name in sources]
        self.write("build/compile_commands.json", json.dumps(commands))
        self.assertEqual(self.check().returncode, 0)

    def check(self, *files: str) -> subprocess.CompletedProcess[str]:
        return self.run_tool("tidy.py", "build", *files)

    def append(self, name: str, text: str) -> None:
        self.write(name, (self.root / name).read_text(encoding="utf-8") + text)

    def test_a_clean_batch_is_not_checked_again(self) -> None:
        self.append("model/pet/a.cpp", "// changed\n")
        progress = self.check().stderr
        self.assertIn("model/pet", progress)
        self.assertNotIn("tests/gui", progress)

    def test_faults_are_told_by_their_own_file_and_line_every_time(self) -> None:
        self.append("model/pet/b.cpp", self.NULL + "using pet::Rat;\n")
        self.append("tests/gui/tst_b.cpp", self.NULL)
        for _ in range(2):
            self.assert_fails(
                self.check(),
                "model/pet/b.cpp:3:32: error: use nullptr",
                "model/pet/b.cpp:4:12: error: using decl 'Rat' is unused",
                "tests/gui/tst_b.cpp:7:32: error: use nullptr",
            )

    def test_a_fault_in_a_header_is_told_once(self) -> None:
        self.append("model/pet/rat.h", self.NULL)
        for files in ([], ["model/pet/rat.h"], ["model/pet/a.cpp"]):
            self.assert_fails(self.check(*files), "model/pet/rat.h:6:32: error: use nullptr")

    def test_new_checks_apply_to_unchanged_code(self) -> None:
        self.write(".clang-tidy", "Checks: -*,modernize-use-trailing-return-type\nWarningsAsErrors: '*'\n")
        self.assert_fails(self.check(), "tests/gui/tst_b.cpp:3:5: error")


if __name__ == "__main__":
    unittest.main()
