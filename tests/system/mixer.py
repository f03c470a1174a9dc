"""Listens to the real program through a private PulseAudio server. Usage: mixer.py PROGRAM"""

import json
from typing import Any

from x_session import XTest, main, wait_for


class Mixer(XTest):
    def setUp(self) -> None:
        super().setUp()
        socket = self.home / "pulse.socket"
        self.env["PULSE_SERVER"] = f"unix:{socket}"
        self.spawn("pulseaudio", "-n", "--exit-idle-time=-1", "--load=module-null-sink",
                   f"--load=module-native-protocol-unix socket={socket}")
        wait_for(lambda: self.listed("sinks"), "the sound server starts")

    def listed(self, kind: str) -> list[dict[str, Any]]:
        return json.loads(self.run_tool("pactl", "--format=json", "list", kind) or "[]")

    def start_a_series(self) -> None:
        self.start("--tab", "rps")
        self.await_keys()
        self.await_keys()  # which switches the sound on again
        self.xdotool("key", "0", "0", "Return")  # of 500 games

    def stream_of_a_throw(self) -> dict[str, Any]:
        def throw() -> list[dict[str, Any]]:
            self.xdotool("key", "1", "sleep", "0.3")
            return self.listed("sink-inputs")

        return wait_for(throw, "a sound plays")[0]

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


if __name__ == "__main__":
    main("pulseaudio", "pactl")
