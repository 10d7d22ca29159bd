#!/bin/bash
# Lints the guide's workflow for GitHub Actions. Debian has no actionlint, so it comes from conda-forge if it is not installed.
set -euo pipefail
cd "$(dirname "$0")/../.."
PATH="$PATH:$PWD/.build/actionlint/bin"
if ! command -v actionlint >/dev/null; then
    if ! command -v micromamba >/dev/null; then
        echo "The guide's workflow was NOT linted. Install actionlint, or micromamba." >&2
        exit 0
    fi
    micromamba create --yes --quiet --prefix "$PWD/.build/actionlint" --channel conda-forge actionlint
fi
# shellcheck disable=SC2016
sed -n '/^```yaml$/,/^```$/{/^```/!p}' Docs/Guide.md | actionlint -stdin-filename Guide.yml -
