"""Plays the real program under Weston, which shows itself on the X server. Usage: wayland.py PROGRAM"""

import re
import subprocess
import unittest
from pathlib import Path

import endings
from x_session import FIXTURES, PATIENCE_SECONDS, XTest, main, wait_for

SOCKET = "wayland-test"


class WaylandTest(XTest):
    """Wayland shows no window to other clients, so the tests read the game's own log of the protocol."""

    def setUp(self) -> None:
        super().setUp()
        self.server = self.spawn("weston", "--backend=x11-backend.so", "--use-pixman", "--no-config", "--idle-time=0",
                                 "--width=1200", "--height=760", f"--socket={SOCKET}")
        wait_for(lambda: "Weston" in self.xdotool("getactivewindow", "getwindowname"), "Weston starts")
        self.env |= {"QT_QPA_PLATFORM": "wayland", "WAYLAND_DISPLAY": SOCKET}

    def launch(self, *arguments: str) -> subprocess.Popen[str]:
        log_to_file = 'WAYLAND_DEBUG=client exec "$@" 2>"$HOME/$$.log"'
        return self.spawn("sh", "-c", log_to_file, "sh", self.program, "--data-dir", str(self.data), *arguments)

    def log_of(self, game: subprocess.Popen[str]) -> str:
        path = self.home / f"{game.pid}.log"
        log = path.read_text(errors="replace") if path.exists() else ""
        if 'Could not find the Qt platform plugin "wayland"' in log:
            raise unittest.SkipTest("this Qt has no Wayland plugin")
        return log

    def is_in_front(self, game: subprocess.Popen[str]) -> bool:
        return re.findall(r"wl_keyboard.\d+\.(enter|leave)", self.log_of(game))[-1:] == ["enter"]


class Endings(WaylandTest, endings.Endings):
    """Every ending saves, as it does under X11."""


class Window(WaylandTest):
    def test_its_id_names_the_desktop_entry(self) -> None:
        (entry,) = (Path(__file__).parents[2] / "resources").glob("*.desktop")
        self.assertIn(f'set_app_id("{entry.stem}")', self.log_of(self.start()))

    def test_a_second_start_raises_the_first_window_and_opens_the_pack_there(self) -> None:
        first = self.start("--tab", "rps")
        self.spawn(self.program, "--data-dir", str(self.home / "other"))
        wait_for(lambda: not self.is_in_front(first), "another window covers it")
        self.assertEqual(self.launch(str(FIXTURES / "packs" / "Crumbs")).wait(PATIENCE_SECONDS), 0)
        wait_for(lambda: self.is_in_front(first), "the first window comes back")
        self.await_keys()
        first.terminate()
        first.wait(PATIENCE_SECONDS)
        self.assertIn("tab=breakout", self.settings())

    def test_it_comes_back_in_full_screen(self) -> None:
        first = self.start()
        self.await_keys()
        self.xdotool("key", "F11")
        wait_for(lambda: "configure(1200, 760" in self.log_of(first), "the window fills the screen")
        first.terminate()
        first.wait(PATIENCE_SECONDS)
        second = self.start()
        self.await_keys()
        self.assertIn("configure(1200, 760", self.log_of(second))


if __name__ == "__main__":
    main("weston")
