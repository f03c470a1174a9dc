"""Ends and restarts the real program as a desktop does. Usage: endings.py PROGRAM"""

import shutil
import signal
import subprocess

from x_session import FIXTURES, PATIENCE_SECONDS, XTest, main, wait_for


class Endings(XTest):
    def start_a_turn(self):
        """Leaves a ball in flight and the tab changed, neither of which is on disk yet."""
        self.use_save("save-v3.json")
        game = self.start("--tab", "rps")
        self.before = self.saved()["run"]
        self.await_keys()
        self.xdotool("key", "ctrl+2", "p")
        self.await_keys()
        self.assertEqual(self.saved()["version"], 3)
        self.assertNotIn("tab=breakout", self.settings())
        return game

    def assert_all_was_saved(self):
        self.assertGreater(self.saved()["version"], 3)
        self.assertEqual(self.saved()["run"]["score"], self.before["score"])
        self.assertIn("tab=breakout", self.settings())
        self.assertIn("geometry=", self.settings())

    def test_a_signal_saves_and_is_passed_on(self):
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
            with self.subTest(number):
                shutil.rmtree(self.data, ignore_errors=True)
                game = self.start_a_turn()
                game.send_signal(number)
                self.assertEqual(game.wait(PATIENCE_SECONDS), -number)
                self.assert_all_was_saved()
                self.assertFalse((self.data / "save.lock").exists())

    def test_a_lost_display_saves(self):
        game = self.start_a_turn()
        self.server.terminate()
        self.assertEqual(game.wait(PATIENCE_SECONDS), 1)
        self.assert_all_was_saved()

    def test_a_session_manager_can_start_it(self):
        self.assertIsNone(self.start("-session", "10abc_1700000000_1").poll())


class SecondStart(XTest):
    def test_it_raises_the_first_window_and_opens_the_pack_there(self):
        first = self.start("--tab", "rps")
        self.xdotool("getactivewindow", "windowminimize", "--sync")
        second = self.launch(str(FIXTURES / "packs" / "Crumbs"))
        self.assertEqual(second.wait(PATIENCE_SECONDS), 0)
        wait_for(lambda: self.is_in_front(first), "the first window comes back")
        first.terminate()
        first.wait(PATIENCE_SECONDS)
        self.assertIn("tab=breakout", self.settings())

    def test_it_plays_on_if_the_first_does_not_answer_and_takes_over_later(self):
        first = self.start()
        first.send_signal(signal.SIGSTOP)
        self.addCleanup(first.kill)
        second = self.start()
        self.assertEqual(list(self.data.glob("*.request")), [])
        first.send_signal(signal.SIGCONT)
        first.terminate()
        lock = self.data / "save.lock"
        wait_for(lambda: self.run_tool("head", "-1", str(lock)) == str(second.pid), "the second takes the lock")
        self.assertIsNone(second.poll())

    def test_deleting_the_folder_leaves_one_writer(self):
        self.use_save("save-v3.json")
        first = self.start()
        money = self.saved()["money"]
        shutil.rmtree(self.data)
        wait_for(lambda: self.saved().get("money") == money, "the save is written again")
        self.assertEqual(self.launch().wait(PATIENCE_SECONDS), 0)
        self.assertIsNone(first.poll())

    def test_a_bad_pack_opens_a_window_only_from_the_desktop(self):
        bad = self.home / "bad.ratpack"
        bad.write_text("not a pack")
        plain = subprocess.run([self.program, bad], env=self.env, text=True, capture_output=True, check=False)
        self.assertEqual(plain.returncode, 2)
        game = self.start("--from-desktop", str(bad))
        self.assertEqual(game.stderr.readline(), plain.stderr)


if __name__ == "__main__":
    main()
