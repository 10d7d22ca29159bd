"""Checks Package.swift: that it declares every import, and what an iPhone app builds for UIKitScaling."""

import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def swift_package(*arguments):
    text = subprocess.run(
        ["swift", "package", *arguments],
        cwd=ROOT,
        check=True,
        stdout=subprocess.PIPE,
        text=True,
    ).stdout
    return json.loads(text[re.search(r"^[\[{]", text, re.MULTILINE).start() :])


def undeclared_imports():
    targets = swift_package("--enable-all-traits", "describe", "--type", "json")[
        "targets"
    ]
    ours = {target["name"] for target in targets}
    for target in targets:
        for source in target["sources"]:
            path = Path(target["path"], source)
            text = re.sub(r'""".*?"""', "", (ROOT / path).read_text(), flags=re.DOTALL)
            imported = set(
                re.findall(
                    r"^ *(?:@?\w+ )?import (?:struct )?(\w+)", text, re.MULTILINE
                )
            )
            for module in sorted(
                imported & ours - set(target.get("target_dependencies", []))
            ):
                yield f"{path} imports {module}, which Package.swift does not give {target['name']}."


def built_on_ios(product):
    """The targets that Xcode's plan builds or links for a product, when the platform is iOS."""
    plan = swift_package(
        "--build-system", "swiftbuild", "dump-pif", "--preserve-structure"
    )
    targets = {
        item["contents"]["guid"]: item["contents"]
        for item in plan
        if item["type"] == "target"
    }
    pending = [
        guid
        for guid in targets
        if re.fullmatch(rf"PACKAGE-PRODUCT:.*\.{product}(-.*)?", guid)
    ]
    reached = set()
    while pending:
        target = targets[pending.pop()]
        linked = [
            file
            for phase in target.get("buildPhases", [])
            for file in phase["buildFiles"]
        ]
        for edge in target["dependencies"] + [
            file for file in linked if "targetReference" in file
        ]:
            guid = edge.get("targetReference", edge["guid"])
            platforms = [condition["platform"] for condition in edge["platformFilters"]]
            if guid not in reached and (not platforms or "ios" in platforms):
                reached.add(guid)
                pending.append(guid)
    return sorted(targets[guid]["name"] for guid in reached)


def main():
    failures = list(undeclared_imports())
    built = built_on_ios("UIKitScaling")
    if built != ["ScalingFactors", "UIKitScaling"]:
        failures.append(
            f"On iOS, UIKitScaling must build only itself and ScalingFactors, but builds {built}."
        )
    print(
        "\n".join(failures)
        or "Every import is declared, and on iOS UIKitScaling builds no engine."
    )
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
