#!/usr/bin/env bash
# Usage: debian_package.sh BUILD_DIR [PLUGIN]
# Packs the build into a scratch folder, lets lintian judge it, and starts the program that it holds.
set -euo pipefail
build=$1
plugin=${2:-}
for tool in lintian dpkg-shlibdeps file; do
    command -v "$tool" >/dev/null || { echo "skipped: $tool is missing"; exit 77; }
done

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
(umask 077 && cpack --config "$build/CPackConfig.cmake" -B "$scratch")
package=$(echo "$scratch"/*.deb)

lintian --fail-on error,warning "$package"
dpkg-deb --field "$package" Recommends | grep -w qt6-wayland

# Root's PATH has only the first of these folders.
dpkg-deb --extract "$package" "$scratch/root"
for folder in bin games; do
    "$scratch/root/usr/$folder/ratcade" --version
done

if [[ -n $plugin ]]; then
    coproc game {
        QT_QPA_PLATFORM=offscreen QT_LOGGING_RULES='ratcade.sound=true' QT_FORCE_STDERR_LOGGING=1 \
            exec timeout 60 "$scratch/root/usr/bin/ratcade" --data-dir "$scratch/data" 2>&1
    }
    pid=$!
    search=$(grep -m1 'looked for the plugin' <&"${game[0]}")
    kill "$pid"
    wait "$pid" || true
    [[ $search == *"found \"$scratch/root/"*"/$plugin\"" ]] || { echo "$search"; exit 1; }
fi
