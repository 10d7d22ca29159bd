import FontFiles
import PantographScenes

let scene = try LayoutDocument(
    bytes: Array(#"{"baseline": "640x900", "views": [{"id": "r"}]}"#.utf8), file: "-"
).scenes[0]
print(
    try scene.scaled(by: .uniform(), for: .iPhoneSE1).factor,
    (try? FontFileMeasurer(directories: ["none"])) == nil)
