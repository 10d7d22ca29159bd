#!/bin/bash
# Fails if the public API of a release is no longer there. Usage: compatibility.sh COMMIT [BUILD-OPTION...]
set -euo pipefail
cd "$(dirname "$0")/../.."
release=$(git rev-parse "$1")
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

build=$(swift build --show-bin-path)
triple=$(basename "$(dirname "$build")")
baselines=$(dirname "$build")/apidiff/$release
released=$work/release/.build/debug
mkdir -p "$baselines" "$work/release"

# SwiftPM would compile all of the release. Its declarations are enough, and take a fifth of the time.
git archive "$release" | tar -x -C "$work/release"
swift build --quiet --package-path "$work/release" --experimental-prepare-for-indexing \
    --experimental-prepare-for-indexing-no-lazy

# SwiftPM 6.3 can crash when it works on several modules at once, so each product gets a call of its own. It takes a
# member that a class now inherits for one that was removed, so those are listed, and LayoutLibraryTests calls each.
for product in Pantograph LinearConstraints SimulatedUIKit UIKitScaling PantographTesting; do
    swift api-digester -dump-sdk -module "$product" -I "$released/Modules" -I Sources/CGLPK -target "$triple" \
        -abort-on-module-fail -o "$baselines/$product.json"
    swift package "$@" diagnose-api-breaking-changes "$release" --products "$product" \
        --breakage-allowlist-path Tests/Scripts/inherited-api.txt
done

# SwiftPM compares only the modules that a product names. For those that a product re-exports, every public symbol
# of the release must still exist. A symbol's mangled name holds its labels and types.
symbols() {
    swift symbolgraph-extract -module-name "$2" -I "$1/Modules" -I Sources/CGLPK -I Sources/CHarfBuzz \
        -I "$(pkg-config --variable includedir harfbuzz)/harfbuzz" -target "$triple" \
        -minimum-access-level public -skip-synthesized-members -output-dir "$work"
    cat "$work"/*.json | grep -o '"identifier":{"precise":"[^"]*"' | cut -d '"' -f 6 | sort -u
    rm "$work"/*.json
}

status=0
for module in FontFiles LayoutDocuments LayoutEngine LayoutModel LayoutReports LayoutScaling LayoutVerification TextMetrics; do
    before=$(symbols "$released" "$module")
    after=$(symbols "$build" "$module")
    lost=$(comm -23 <(echo "$before") <(echo "$after"))
    if [ -z "$lost" ]; then
        echo "$module keeps all $(wc -l <<<"$before") of its public symbols."
    else
        echo "$module has lost:" && swift demangle <<<"${lost//s:/\$s}"
        status=1
    fi
done
exit $status
