"""Watches the real program start. Usage: starting.py PROGRAM"""

from x_session import PATIENCE_SECONDS, XTest, main


class Starting(XTest):
    def test_one_thread_loads_all_libraries(self):
        """Two threads that do so at once crash Qt, too rarely for a test to wait for it."""
        self.env |= {"QT_LOGGING_RULES": "qt.core.library.debug=true", "QT_FORCE_STDERR_LOGGING": "1",
                     "QT_MESSAGE_PATTERN": "%{category} %{threadid} %{message}"}
        game = self.start()
        game.terminate()
        _, log = game.communicate(timeout=PATIENCE_SECONDS)
        loads = [line.split(maxsplit=2) for line in log.splitlines() if line.startswith("qt.core.library ")]
        self.assertTrue(any("fontconfig" in message for _, _, message in loads))
        self.assertEqual({thread for _, thread, _ in loads}, {str(game.pid)})


if __name__ == "__main__":
    main()
