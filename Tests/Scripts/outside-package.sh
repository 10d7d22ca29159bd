#!/bin/bash
# Builds and runs a package that depends on this one by a git URL and a version, as a user's would.
set -euo pipefail
cd "$(dirname "$0")/../.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

mkdir "$work/Pantograph"
cp -R Package.swift Sources Tests Benchmarks "$work/Pantograph"
cp -R Tests/Scripts/OutsidePackage "$work"
cd "$work/Pantograph"
git init --quiet --initial-branch main
git add .
git -c user.name=test -c user.email=test@example.com commit --quiet --message "A release"
git tag 1.0.0

cd "$work/OutsidePackage"
export PANTOGRAPH_URL="file://$work/Pantograph"
swift test --quiet
[ "$(swift run --skip-build Study)" = 100.0 ]
echo "An outside package builds against every product."
