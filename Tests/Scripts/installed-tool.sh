#!/bin/bash
# Installs the tool and unpacks the archive, and runs each from another folder with nothing of Swift's.
set -euo pipefail
cd "$(dirname "$0")/../.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

make --silent install PREFIX="$work/a prefix"
make --silent dist
tar -C "$work" -xzf .build/dist/*.tar.gz
cp Docs/Examples/SignIn.json "$work"
checkout=$PWD
cd "$work"

for tool in "$work/a prefix/bin/pantograph" "$work"/pantograph-*/bin/pantograph; do
    if ldd "$tool" | grep -F -e swift -e dispatch -e "$checkout"; then
        echo "FAILED: $tool needs the toolchain or the checkout" >&2
        exit 1
    fi
    env -i "$tool" check SignIn.json --scale uniform | grep '^Passed'
done

# shellcheck source=/dev/null
source "a prefix/share/bash-completion/completions/pantograph"
COMP_WORDS=(pantograph check --scale u) COMP_CWORD=3
_pantograph
[ "${COMPREPLY[*]}" = uniform ]
echo "The installed tool and the archive run on their own."
