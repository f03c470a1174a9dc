"""Listens to the real program through a private PulseAudio server. Usage: mixer.py PROGRAM"""

import json
import signal
import subprocess
from typing import Any

from x_session import PATIENCE_SECONDS, XTest, main, wait_for


class SoundTest(XTest):
    def setUp(self) -> None:
        super().setUp()
        self.socket = self.home / "pulse.socket"
        self.env["PULSE_SERVER"] = f"unix:{self.socket}"
        self.start_sound_server()

    def start_sound_server(self) -> None:
        self.sound_server = self.spawn("pulseaudio", "-n", "--exit-idle-time=-1", "--load=module-null-sink",
                                       f"--load=module-native-protocol-unix socket={self.socket}")
        wait_for(lambda: self.listed("sinks"), "the sound server starts")

    def listed(self, kind: str) -> list[dict[str, Any]]:
        return json.loads(self.run_tool("pactl", "--format=json", "list", kind) or "[]")

    def start_a_series(self) -> None:
        self.game = self.start("--tab", "rps")
        self.await_keys()
        self.await_keys()  # which switches the sound on again
        self.xdotool("key", "0", "0", "Return")  # of 500 games

    def stream_of_a_throw(self) -> dict[str, Any]:
        def throw() -> list[dict[str, Any]]:
            self.xdotool("key", "1", "sleep", "0.3")
            return self.listed("sink-inputs")

        return wait_for(throw, "a sound plays")[0]


class Mixer(SoundTest):
    def test_a_throw_is_heard(self) -> None:
        self.start_a_series()
        recorder = self.enterContext(subprocess.Popen(
            ["timeout", str(PATIENCE_SECONDS), "parec", "--device=@DEFAULT_MONITOR@", "--latency-msec=50"],
            env=self.env, stdout=subprocess.PIPE))
        self.addCleanup(recorder.terminate)
        output = recorder.stdout
        assert output
        output.read(1)  # the recording has begun
        self.stream_of_a_throw()
        self.assertTrue(any(any(chunk) for chunk in iter(lambda: output.read(4096), b"")))

    def test_the_stream_has_the_name_and_icon_of_the_game(self) -> None:
        self.start_a_series()
        properties = self.stream_of_a_throw()["properties"]
        self.assertEqual(properties["application.name"], "Ratcade")
        self.assertEqual(properties["application.icon_name"], "org.ratcade.Ratcade")
        self.assertEqual(properties["media.role"], "game")

    def test_the_players_own_properties_win(self) -> None:
        self.env["PULSE_PROP_OVERRIDE"] = "media.role=music"
        self.start_a_series()
        properties = self.stream_of_a_throw()["properties"]
        self.assertEqual((properties["application.name"], properties["media.role"]), ("Ratcade", "music"))

    def test_sound_follows_the_default_to_a_new_device(self) -> None:
        self.start_a_series()
        self.stream_of_a_throw()
        self.run_tool("pactl", "load-module", "module-null-sink", "sink_name=headphones")
        self.run_tool("pactl", "set-default-sink", "headphones")
        headphones = self.listed("sinks")[-1]["index"]
        self.assertEqual(self.stream_of_a_throw()["sink"], headphones)
        wait_for(lambda: not self.listed("sink-inputs"), "the silent stream closes")
        self.assertEqual(self.stream_of_a_throw()["sink"], headphones)


class TroubledServer(SoundTest):
    """Only the libpulse plugin copes with these."""

    def test_sound_comes_back_with_the_server(self) -> None:
        self.start_a_series()
        self.stream_of_a_throw()
        self.sound_server.terminate()
        self.sound_server.wait()
        self.xdotool("key", "1")
        self.await_keys()
        self.await_keys()
        self.start_sound_server()
        self.assertEqual(self.stream_of_a_throw()["properties"]["application.name"], "Ratcade")

    def test_a_server_that_never_answers_holds_up_neither_play_nor_the_end(self) -> None:
        self.start_a_series()
        self.sound_server.send_signal(signal.SIGSTOP)
        self.addCleanup(self.sound_server.send_signal, signal.SIGCONT)
        self.xdotool("key", "1", "sleep", "1")
        self.await_keys()
        self.game.terminate()
        self.assertEqual(self.game.wait(PATIENCE_SECONDS), -signal.SIGTERM)


if __name__ == "__main__":
    main("pulseaudio", "pactl", "parec")
