"""Uses the real program with other keyboard layouts, and with keys held down. Usage: keyboards.py PROGRAM"""

import json
import subprocess

from x_session import PATIENCE_SECONDS, XTest, main, wait_for

# xdotool takes a number as the code of a key, whatever the layout makes of that key.
CTRL, ENTER = "37", "36"
US_KEYS = {"1": "10", "2": "11", "3": "12", "q": "24", "e": "26", "p": "33", "m": "58"}
# Each layout, with the keys that it has elsewhere than the US one.
LAYOUTS: dict[str, dict[str, str]] = {
    "us": {}, "ru": {}, "ua": {}, "il": {}, "gr": {}, "ara": {}, "cz": {}, "de": {},
    "fr": {"q": "38", "m": "47"},
    "us(dvorak)": {"q": "53", "e": "40", "p": "27"},
}


class Keyboards(XTest):
    def start_with(self, tab: str) -> subprocess.Popen[str]:
        """Starts afresh with a paused arcade game, a series that has just begun and no rat."""
        self.use_save("save-v3.json")
        (self.data / "settings.ini").unlink(missing_ok=True)
        save = self.saved() | {"series": {"games": 99, "opponent": "", "player": ""}}
        (self.data / "save.json").write_text(json.dumps(save))
        game = self.start("--tab", tab)
        self.await_keys()
        return game

    def throws(self) -> str:
        return self.saved()["series"]["player"]

    def try_keys(self, game: subprocess.Popen[str], keys: dict[str, str]) -> None:
        ctrl = {name: f"{CTRL}+{code}" for name, code in keys.items()}

        self.xdotool("key", ctrl["2"], keys["p"], keys["p"])
        wait_for(lambda: self.saved()["version"] > 3, "P resumes and pauses, which saves")
        self.xdotool("key", ctrl["3"], keys["1"], keys["2"], keys["3"])
        wait_for(lambda: self.throws() == "RPS", "the number keys throw")
        self.xdotool("key", ctrl["1"], ctrl["m"], ctrl["e"], ctrl["q"])  # the rat's name is being asked for
        self.assertEqual(game.wait(PATIENCE_SECONDS), 0)
        self.assertIn("muted=false", self.settings())
        self.assertIn("tab=breakout", self.settings())

    def test_the_keys_work_on_every_layout(self) -> None:
        for layout, moved in LAYOUTS.items():
            self.run_tool("setxkbmap", "us")
            game = self.start_with("pet")
            self.run_tool("setxkbmap", layout)
            with self.subTest(layout):
                self.try_keys(game, US_KEYS | moved)
            game.kill()  # if it failed to quit
            game.wait()

    def hold(self, key: str) -> None:
        """Qt misses a repeat only now and then, so this lasts for some fifty."""
        self.xdotool("keydown", key, "sleep", "2.7", "keyup", key)
        self.await_keys()

    def test_a_held_key_acts_once_and_quick_presses_all_count(self) -> None:
        self.start_with("rps")
        self.hold(US_KEYS["2"])
        wait_for(self.throws, "the throw is saved")
        self.assertEqual(self.throws(), "P")
        self.xdotool("key", "--delay", "30", *[US_KEYS["1"]] * 8)
        wait_for(lambda: self.throws() == "P" + "R" * 8, "every press throws")
        self.xdotool("key", "Tab")
        self.hold(ENTER)
        self.assertEqual(len(self.throws()), 10)


if __name__ == "__main__":
    main("setxkbmap")
