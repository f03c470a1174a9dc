"""A private X server with a window manager, on which the real program is started and used through xdotool."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

SKIPPED = 77
PATIENCE_SECONDS = 30
KEY_ATTEMPTS = 6
FIXTURES = Path(__file__).parent.parent / "fixtures"

Result = TypeVar("Result")


def wait_for(condition: Callable[[], Result], what: str, seconds: float = PATIENCE_SECONDS) -> Result:
    """Returns the first true result of condition."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"never happened: {what}")
        time.sleep(0.02)
    return result


class XTest(unittest.TestCase):
    """Each test has its own display, home and data folder, and no session bus."""

    program = ""

    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.data = self.home / "data"
        self.env = {"PATH": os.environ["PATH"], "HOME": str(self.home), "XDG_RUNTIME_DIR": str(self.home),
                    "LC_ALL": "C.UTF-8", "QT_QPA_PLATFORM": "xcb", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        self.server = self.spawn("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-noreset", "-nolisten", "tcp")
        assert self.server.stdout
        self.env["DISPLAY"] = ":" + self.server.stdout.readline().strip()
        ready = self.home / "ready"
        self.spawn("openbox", "--startup", f"touch {ready}")
        wait_for(ready.exists, "the window manager starts")

    def spawn(self, *command: str) -> subprocess.Popen[str]:
        """Starts a process that is ended with the test."""
        process = subprocess.Popen(command, env=self.env, text=True, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(self._end, process)
        return process

    @staticmethod
    def _end(process: subprocess.Popen[str]) -> None:
        process.terminate()
        try:
            process.communicate(timeout=PATIENCE_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()
            process.communicate()

    def run_tool(self, *command: str) -> str:
        return subprocess.run(command, env=self.env, text=True, capture_output=True, check=False).stdout.strip()

    def xdotool(self, *arguments: str) -> str:
        return self.run_tool("xdotool", *arguments)

    def launch(self, *arguments: str) -> subprocess.Popen[str]:
        return self.spawn(self.program, "--data-dir", str(self.data), "--seed", "1", *arguments)

    def start(self, *arguments: str) -> subprocess.Popen[str]:
        """Launches the game, and waits until its window has the focus."""
        game = self.launch(*arguments)
        wait_for(lambda: self.is_in_front(game), "the window opens")
        return game

    def await_keys(self) -> None:
        """Returns once the game has handled all earlier keys, by switching Mute and finding that in the settings.

        A window that has only just got the focus may not heed shortcuts yet, so it tries a few times.
        """
        was_muted = "muted=true" in self.settings()
        for _ in range(KEY_ATTEMPTS):
            self.xdotool("key", "ctrl+m")
            with contextlib.suppress(AssertionError):
                wait_for(lambda: ("muted=true" in self.settings()) != was_muted, "", PATIENCE_SECONDS / KEY_ATTEMPTS)
                return
        self.fail("the game takes no keys")

    def is_in_front(self, game: subprocess.Popen[str]) -> bool:
        return self.xdotool("getactivewindow", "getwindowpid") == str(game.pid)

    def use_save(self, fixture: str) -> None:
        self.data.mkdir(exist_ok=True)
        shutil.copy(FIXTURES / fixture, self.data / "save.json")

    def saved(self) -> dict[str, Any]:
        """Empty while there is no save."""
        path = self.data / "save.json"
        return json.loads(path.read_text()) if path.exists() else {}

    def settings(self) -> str:
        path = self.data / "settings.ini"
        return path.read_text() if path.exists() else ""


def main(*tools: str) -> None:
    """Runs the calling file's tests on the program that the first argument names."""
    missing = [tool for tool in ("Xvfb", "openbox", "xdotool", *tools) if not shutil.which(tool)]
    if missing:
        print("skipped: it needs", ", ".join(missing))
        sys.exit(SKIPPED)
    XTest.program = sys.argv.pop(1)
    unittest.main()
