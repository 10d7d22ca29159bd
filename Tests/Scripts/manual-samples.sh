#!/bin/bash
# Runs what each release's manual shows against today's package, from outside it. outside-package.sh calls it.
# Usage: PANTOGRAPH_URL=URL manual-samples.sh BUILD-FOLDER COMMIT...
#
# A release's Tests/DocumentationTests hold every Swift sample of its manual, with the values that the manual gives.
# Today's are run too, since only an outside package shows that all which they name is public.
set -euo pipefail
cd "$(dirname "$0")/../.."
checkout=$PWD
build=$1
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/Releases/today" "$work/Sources/TestSupport"

tar -c README.md Docs Tests/DocumentationTests | tar -x -C "$work/Releases/today"
for release in "$@"; do
    mkdir "$work/Releases/$release"
    git archive "$release" README.md Docs Tests/DocumentationTests | tar -x -C "$work/Releases/$release"
    # This one only held the manual to its own checkout.
    rm -f "$work/Releases/$release/Tests/DocumentationTests/ManualTests.swift"
done
for helper in Closeness TemporaryFolder; do
    sed 's/^import Layout.*/import Pantograph/' "Tests/TestSupport/$helper.swift" >"$work/Sources/TestSupport/$helper.swift"
done

cat >"$work/Package.swift" <<MANIFEST
// swift-tools-version: 6.1
import PackageDescription

let products: [Target.Dependency] = ["Pantograph", "PantographTesting", "SimulatedUIKit", "UIKitScaling"]
    .map { .product(name: \$0, package: "Pantograph") }
let package = Package(
    name: "Compatibility", platforms: [.macOS(.v15)],
    dependencies: [.package(url: "$PANTOGRAPH_URL", from: "1.0.0")],
    targets: [.target(name: "TestSupport", dependencies: products)]
        + "today $*".split(separator: " ").map {
            .testTarget(
                name: "Samples_\(\$0)", dependencies: products + ["TestSupport"],
                path: "Releases/\(\$0)/Tests/DocumentationTests")
        })
MANIFEST
swift test --quiet --package-path "$work" --scratch-path "$build" -debug-info-format none

# Each page's commands run in order, on the release's examples. Status 1 is a finding, and 2 a refusal.
pantograph() { "$checkout/.build/release/pantograph" "$@"; }
for release in today "$@"; do
    count=0
    for page in "$work/Releases/$release"/{README.md,Docs/*.md}; do
        rm -rf "$work/page"
        mkdir -p "$work/page"
        cd "$work/page"
        cp -R "$work/Releases/$release/Docs" .
        for folder in MyApp FOLDER; do cp -R Docs/Examples "$folder"; done
        cp "$checkout/Docs/Examples/Console.txt" console.txt
        git init --quiet --initial-branch main && git add --all
        git -c user.name=Manual -c user.email=manual@example.com commit --quiet --message Examples
        while read -r command; do
            count=$((count + 1))
            eval "$command" >output 2>&1 </dev/null || [ $? = 1 ] || {
                echo "FAILED: release $release, $(basename "$page"): $command" && cat output
                exit 1
            }
        done < <(sed -e ':a' -e '/\\$/{N;s/\\\n//;ba}' "$page" |
            grep -oE '(^ {4}|^\$ |`)pantograph [a-z]+ +(MyApp|FOLDER|Docs/|console)[^`]*' | sed 's/^[^p]*//')
    done
    [ "$count" -gt 0 ]
    echo "The Swift samples and the $count commands of the manual ($release) still work."
done
