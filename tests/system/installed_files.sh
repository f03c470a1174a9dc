#!/usr/bin/env bash
# Usage: installed_files.sh BUILD_DIR LANGUAGE...
# Installs into a scratch folder, and checks what a desktop would find there.
set -euo pipefail
build=$1
shift
for tool in desktop-file-validate appstreamcli update-mime-database; do
    command -v "$tool" >/dev/null || { echo "skipped: $tool is missing"; exit 77; }
done

prefix=$(mktemp -d)
trap 'rm -rf "$prefix"' EXIT
cmake --install "$build" --prefix "$prefix" >/dev/null
entry=$(echo "$prefix"/share/applications/*.desktop)
metainfo=$(echo "$prefix"/share/metainfo/*.xml)
mime=$(echo "$prefix"/share/mime/packages/*.xml)

holds() {
    grep -qF -- "$2" "$1" || { echo "$1 lacks $2"; exit 1; }
}

desktop-file-validate "$entry"

# AppStream wants a homepage, which only a packager can give.
cmake -DMETAINFO="$prefix/${metainfo##*/}" -DRATCADE_HOMEPAGE_URL='https://example.org/?a=1&b=2' \
    -DRATCADE_SCREENSHOT_URLS='https://example.org/cage.png;https://example.org/arcade.png' \
    -P "$(dirname "$0")/../../resources/Metainfo.cmake"
appstreamcli validate --no-net "$prefix/${metainfo##*/}"
holds "$prefix/${metainfo##*/}" '<url type="homepage">https://example.org/?a=1&amp;b=2</url>'
holds "$prefix/${metainfo##*/}" '<screenshot type="default"><image>https://example.org/cage.png</image>'
holds "$metainfo" '<developer id='

update-mime-database "$prefix/share/mime" 2>/dev/null
holds "$prefix/share/mime/globs2" "$(sed -n 's/^MimeType=\(.*\);$/\1/p' "$entry"):*.ratpack"
test -s "$prefix/share/icons/hicolor/48x48/apps/$(sed -n 's/^Icon=//p' "$entry").png"
test -s "$prefix/share/icons/hicolor/48x48/mimetypes/$(tr / - <"$prefix/share/mime/types").png"
test ! -s "$prefix/share/mime/icons" # <icon> is for a user's own choice
holds "$metainfo" "release version=\"$("$prefix/bin/ratcade" --version | cut -d' ' -f2)\""

for language in "$@"; do
    for key in GenericName Comment Keywords; do
        holds "$entry" "${key}[$language]="
    done
    holds "$metainfo" "<summary xml:lang=\"${language/_/-}\">" # AppStream alone spells as BCP 47 does
    holds "$metainfo" "<p xml:lang=\"${language/_/-}\">"
    holds "$mime" "<comment xml:lang=\"$language\">"
done

gzip -dc "$prefix/share/man/man6/ratcade.6.gz" | sed 's/\\-/-/g' >"$prefix/manual"
for option in $("$prefix/bin/ratcade" --help | grep -o -- '--[a-z-]*') --from-desktop -session; do
    holds "$prefix/manual" "$option"
done
