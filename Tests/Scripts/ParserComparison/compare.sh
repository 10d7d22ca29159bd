#!/bin/bash
# Compares SourceSyntax with the toolchain's SwiftParser on every Swift file under some folders, and times both.
# Usage: compare.sh FOLDER...
#
# Both trees are written as the same text, with operators folded and the branches of #if that iOS reads.
# The status is 0 if they agree, 1 if they differ or something is unreadable, and 2 for a wrong call.
set -euo pipefail
[ $# -gt 0 ] || { echo "Usage: compare.sh FOLDER..." >&2 && exit 2; }
for folder in "$@"; do
    [ -d "$folder" ] || { echo "$folder is no folder." >&2 && exit 2; }
done

here=$(cd "$(dirname "$0")" && pwd)
root=$here/../../..
host=$(swiftc -print-target-info | sed -n 's/.*"runtimeResourcePath": "\(.*\)".*/\1/p')/host
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

flags=(-O -wmo -swift-version 6 -package-name Pantograph)
swiftc "${flags[@]}" -module-name SourceSyntax -emit-module-path "$work/SourceSyntax.swiftmodule" \
    -emit-library -static -o "$work/libSourceSyntax.a" "$root"/Sources/SourceSyntax/*/*.swift || exit 2
swiftc "${flags[@]}" -I "$work" -L "$work" -lSourceSyntax -I "$host" -L "$host" -Xlinker -rpath -Xlinker "$host" \
    -o "$work/compare" "$here"/*.swift "$root"/Tests/SourceSyntaxTests/Support/*.swift || exit 2
"$work/compare" "$@"
