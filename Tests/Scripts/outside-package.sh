#!/bin/bash
# Builds and runs a package that depends on this one by a git URL and a version, as a user's would, and then
# the samples of each release's manual. Usage: outside-package.sh COMMIT...
set -euo pipefail
cd "$(dirname "$0")/../.."
checkout=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

mkdir "$work/Pantograph"
cp -R Package.swift Sources Tests Benchmarks "$work/Pantograph"
cp -R Tests/Scripts/OutsidePackage "$work"

# The app's tests also compile a generated plan, for scenes whose names are no Swift identifiers.
mkdir "$work/Scenes"
count=0
for name in class init self Type screens '3 of 4' 'Sign in' 'Sign in' 'ログイン' '🙂' '*/ \"\\(x)\n'; do
    count=$((count + 1))
    scene=$(<Docs/Examples/SignIn.json)
    echo "${scene/'"name": "Sign in"'/"\"name\": \"$name\""}" >"$work/Scenes/$count.json"
done
.build/release/pantograph plan "$work/Scenes" --swift "$work/OutsidePackage/Tests/AppTests/Plans.swift" | grep "$count scaled"

cd "$work/Pantograph"
git init --quiet --initial-branch main
git add .
git -c user.name=test -c user.email=test@example.com commit --quiet --message "A release"
git tag 1.0.0

cd "$work/OutsidePackage"
export PANTOGRAPH_URL="file://$work/Pantograph"
swift test --quiet -debug-info-format none
[ "$(swift run --skip-build Study)" = 100.0 ]
[ "$(swift run --skip-build Scenes)" = "0.5 true" ]
if ldd .build/debug/Scenes | grep glpk; then
    echo "FAILED: reading and scaling a scene links GLPK" >&2
    exit 1
fi

# The plugin checks the package's own folder, fails when the tool does, and keeps standard output for the result.
cp "$work/Scenes/1.json" Sources/SignIn.json
plugin() { swift package -debug-info-format none --disable-index-store pantograph "$@"; }
plugin check --device iphone-13 | grep "Passed on 1 layout"
if plugin check --format json >"$work/check.json"; then
    echo "FAILED: the plugin passed a scene that has errors" >&2
    exit 1
fi
[ "$(head -n 1 "$work/check.json")" = "{" ]
grep -q '"overlap"' "$work/check.json"
echo "An outside package builds against every product, and runs the plugin."

# The same folder of build products serves, so that the library is not compiled again.
"$checkout/Tests/Scripts/manual-samples.sh" "$work/OutsidePackage/.build" "$@"
