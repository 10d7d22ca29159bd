import LayoutModel
import TextFiles

/// An entry of the configuration's `assertions`: some rules, for the scenes of some files or of one name.
struct AssertionEntry: Sendable {
    let file: FilePattern?
    let scene: String?
    let assertions: [LayoutAssertion]

    /// A bare rule is an entry for every scene.
    init(_ json: JSONValue, in configuration: String) throws(LayoutError) {
        let entry =
            json.isString
            ? nil
            : try json.object("an entry of \"assertions\"", keys: ["file", "scene", "assertions", "why"])
        file = try entry?["file"].map { value throws(LayoutError) in FilePattern(try value.string("\"file\""))
        }
        scene = try entry?["scene"]?.string("\"scene\"")
        assertions = try (json.isString ? [json] : entry?["assertions"]?.array("\"assertions\"") ?? []).map {
            rule throws(LayoutError) in
            LayoutAssertion(try rule.string("an assertion"), at: Place(file: configuration, line: rule.line))
        }
        guard !assertions.isEmpty else {
            throw json.error(
                "This entry asserts nothing. Add rules, as in \"assertions\": [\"buy.height >= 44\"].")
        }
        for assertion in assertions { _ = try assertion.names() }
    }

    /// Whether it is for a scene, whose file and the files of whose classes are at some paths, seen from `folder`.
    func covers(sceneKnownAs names: [String], at paths: [FilePath], from folder: FilePath) -> Bool {
        file.map { pattern in paths.contains { pattern.matches($0, from: folder) } } ?? true
            && scene.map(names.contains) ?? true
    }
}
