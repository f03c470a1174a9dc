"""Plays the real program over AT-SPI, as a screen reader and its user would.

Usage: screen_reader.py PROGRAM. It needs an X display and a D-Bus session of its own; ctest gives it both.
"""

import os
import subprocess
import sys
import tempfile

import pyatspi
from gi.repository import GLib

PATIENCE_SECONDS = 20
heard = []


def wait_for(what, find):
    """Serves events until find() gives something."""
    is_late = []
    deadline = GLib.timeout_add_seconds(PATIENCE_SECONDS, lambda: is_late.append(True))
    pulse = GLib.timeout_add(50, lambda: True)
    while not (found := find()):
        assert not is_late, f"Never found {what}. Heard: {heard}"
        GLib.MainContext.default().iteration(True)
    GLib.source_remove(deadline)
    GLib.source_remove(pulse)
    return found


def showing(parent):
    for child in parent:
        if child is not None and child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            yield from showing(child)


def find(role, name):
    def matches():
        return [item for application in pyatspi.Registry.getDesktop(0) if application is not None
                for item in showing(application) if item.getRoleName() in role.split("|") and name in item.name]

    return wait_for(f"the {role} {name!r}", matches)[0]


def press(name, role="push button|button"):
    assert find(role, name).queryAction().doAction(0)


def value_of(role, name):
    return find(role, name).queryValue().currentValue


def hear(text):
    wait_for(f"the announcement {text!r}", lambda: any(text in said for said in heard))
    heard.clear()


def listen(event):
    if event.type.startswith("object:announcement"):
        heard.append(event.any_data)
    elif event.detail1 and event.source.getRoleName() == "notification":
        heard.append(event.source.name)


def play():
    press("Pip")
    press("Adopt")
    find("canvas", "Pip")
    assert value_of("label", "You have $150") == 150
    assert value_of("progress bar", "Health") == 50
    press("Rest")
    hear("Your rat dozed all day.")
    assert value_of("progress bar", "Hunger") > 0

    press("Rock Paper Scissors", "page tab")
    press("Start the series")
    for _ in range(4):
        press("Rock")
        hear("ock")  # every reason names the rock
    find("image", "You: Rock.")
    press("Rock")
    hear("series")
    assert value_of("panel", "Games") == 5

    press("Breakout", "page tab")
    find("canvas", "Breakout playfield")
    assert value_of("panel", "Bricks left") == 100
    press("Arcade levels")
    find("list item", "The Great Rat Run")
    press("Edit a copy")
    find("canvas", "Level to draw on")
    assert "Blows up" in find("list item", "Bomb").description
    press("Can it be cleared?")
    hear("robot")


def main():
    pyatspi.Registry.registerEventListener(listen, "object:state-changed:showing", "object:announcement")
    with tempfile.TemporaryDirectory() as folder:
        environment = dict(os.environ, QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1", QT_QPA_PLATFORM="xcb")
        game = subprocess.Popen([sys.argv[1], "--data-dir", folder, "--seed", "1", "--lang", "en"], env=environment)
        try:
            play()
        finally:
            game.kill()
            game.wait()


main()
