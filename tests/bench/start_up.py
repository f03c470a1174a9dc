#!/usr/bin/env python3
"""Usage: start_up.py 'COMMAND'...

Times each command from its launch to its first picture, on an X server of its own under Openbox. The commands take turns,
so that a slow spell of the machine falls on all alike.
"""

import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

ROUNDS = 41
SCREEN_WIDTH = 1280
SCREEN_HEIGHT = 800
BYTES_PER_ROW = 4 * SCREEN_WIDTH
PATIENCE_SECONDS = 20
UNPAINTED = bytes(3)


def middle_pixel(framebuffer: int) -> bytes:
    return os.pread(framebuffer, 3, os.fstat(framebuffer).st_size - BYTES_PER_ROW * (SCREEN_HEIGHT - 1) // 2)


def wait_until(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            sys.exit("The screen did not change")
        time.sleep(0.0005)


def milliseconds_to_start(command: str, environment: dict[str, str], framebuffer: int) -> float:
    desktop = middle_pixel(framebuffer)
    launch = time.perf_counter()
    with subprocess.Popen(shlex.split(command), env=environment, stderr=subprocess.PIPE, text=True) as program:
        try:
            wait_until(lambda: program.poll() is not None or middle_pixel(framebuffer) not in (desktop, UNPAINTED))
            seconds = time.perf_counter() - launch
            if program.returncode is not None:
                sys.exit(f"{command} ended by itself, with {program.returncode}:\n{program.communicate()[1]}")
        finally:
            program.kill()
    wait_until(lambda: middle_pixel(framebuffer) == desktop)
    return seconds * 1000


def main(commands: list[str]) -> None:
    times: dict[str, list[float]] = {command: [] for command in commands}
    with tempfile.TemporaryDirectory() as home:
        size = f"{SCREEN_WIDTH}x{SCREEN_HEIGHT}x24"
        server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", size, "-fbdir", home], stdout=subprocess.PIPE)
        assert server.stdout
        environment = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "HOME": home, "XDG_RUNTIME_DIR": home,
                       "DISPLAY": f":{int(server.stdout.readline())}",
                       "DBUS_SESSION_BUS_ADDRESS": os.environ.get("DBUS_SESSION_BUS_ADDRESS", "")}
        manager = subprocess.Popen(["openbox"], env=environment, stderr=subprocess.DEVNULL)
        try:
            time.sleep(1)  # for Openbox to paint the desktop
            with (Path(home) / "Xvfb_screen0").open("rb") as framebuffer:
                for _ in range(ROUNDS):
                    for command in commands:
                        time.sleep(0.1)
                        times[command].append(milliseconds_to_start(command, environment, framebuffer.fileno()))
        finally:
            for process in (manager, server):
                process.terminate()
                process.wait()

    yardstick = statistics.median(times[commands[0]])
    for command, each in times.items():
        print(f"{statistics.median(each):6.1f} ms  {statistics.median(each) / yardstick:5.2f}  {command}")


if __name__ == "__main__":
    main(sys.argv[1:])
