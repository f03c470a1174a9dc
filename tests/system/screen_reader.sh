#!/usr/bin/env bash
# Usage: screen_reader.sh PROGRAM
# Runs screen_reader.py on a display and a bus of its own, so that it never meets the user's desktop.
set -euo pipefail
python=/usr/bin/python3 # the one that the system's pyatspi is for
if ! command -v xvfb-run dbus-run-session >/dev/null || ! "$python" -c 'import gi; gi.require_version("Atspi", "2.0")'; then
    echo "skipped: it needs Xvfb, D-Bus and pyatspi"
    exit 77
fi
XDG_RUNTIME_DIR=$(mktemp -d)
export XDG_RUNTIME_DIR
trap 'rm -rf "$XDG_RUNTIME_DIR"' EXIT
env -u AT_SPI_BUS_ADDRESS xvfb-run -a dbus-run-session "$python" "$(dirname "$0")/screen_reader.py" "$1"
