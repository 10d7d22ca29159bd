import LayoutChecks
import LayoutModel
import TextFiles

extension RunReport {
    /// The report as `--format json` prints it: one layout for each scene and screen.
    public func json() -> String {
        let layouts = scenes.flatMap { scene in scene.screens.map { $0.json(in: scene) } }
        return JSONOutput.document(
            [("layouts", .array(layouts))] + changeMembers + coverage.members, errors: errors, inlineFrom: 4)
    }

    private var changeMembers: [(String, JSONOutput)] {
        guard let since else { return [] }
        let list = changes.map { scene, change in
            var members: [(String, JSONOutput)] = [
                ("file", .string(scene.file)), ("scene", .string(scene.id)),
                ("change", .string(change.kind.rawValue)),
                ("name", .string(scene.name)), ("fails", .bool(fails(scene))),
            ]
            if let file = change.earlierFile { members.append(("earlierFile", .string(file))) }
            if let environment = change.environment, let views = change.movement?.views {
                members += [
                    ("device", .string(environment.device.id)),
                    ("language", environment.language.map(JSONOutput.string) ?? .null),
                    ("distance", .length(change.distance)),
                    ("views", .strings(views.compactMap { $0.ids.after ?? $0.ids.before })),
                ]
            }
            let cured = change.cured.map { JSONOutput.object($0.worst.members.filter { $0.0 != "notes" }) }
            return JSONOutput.object(members + [("cured", .array(cured))])
        }
        return [("since", .string(since.commit)), ("changes", .array(list))]
    }
}

extension JSONOutput {
    /// A command's whole output: the format, its own members, and the errors.
    package static func document(
        _ members: [(String, JSONOutput)], errors: [LayoutError], inlineFrom depth: Int
    )
        -> String
    {
        let errors = errors.map { error in
            JSONOutput.object(
                Place(file: error.file, line: error.line).members + [("message", .string(error.message))])
        }
        return JSONOutput.object([("format", .number(1))] + members + [("errors", .array(errors))])
            .text(inlineFrom: depth) + "\n"
    }

    /// A length, without the last digits of rounding error that a solver leaves.
    static func length(_ points: Double?) -> JSONOutput {
        guard let points else { return .null }
        let tidy = (points * 1e6).rounded() / 1e6
        return .number(abs(tidy - points) < 1e-10 ? tidy : points)
    }
}

extension ScreenResult {
    fileprivate func json(in scene: SceneResult) -> JSONOutput {
        var members: [(String, JSONOutput)] = [
            ("file", .string(scene.file)), ("scene", .string(scene.id)), ("name", .string(scene.name)),
            ("baseline", .string((scaledFrom ?? scene.baseline).id)), ("device", .string(device.id)),
            ("factor", .number(factor)),
        ]
        if let system = device.system { members.append(("ios", .number(Double(system)))) }
        if environment.textSize != .l { members.append(("textSize", .string(environment.textSize.rawValue))) }
        if factors != .unscaled { members.append(("factors", factors.json)) }
        if let drift { members.append(("drift", .length(drift))) }
        if let deviation {
            members += [("deviation", .length(deviation)), ("rewrapped", .strings(rewrapped))]
        }
        if let milliseconds {
            members.append(("milliseconds", .number((milliseconds * 1e4).rounded() / 1e4)))
        }
        if let views { members.append(("views", .array(views.map(\.json)))) }
        return .object(members + [("findings", .array(findings.map { .object($0.members) }))])
    }
}

extension ScreenResult.View {
    fileprivate var json: JSONOutput {
        let sides = JSONOutput.array([
            .length(frame.x), .length(frame.y), .length(frame.width), .length(frame.height),
        ])
        var members: [(String, JSONOutput)] = [("id", .string(id)), ("frame", sides)]
        if let fontSize { members.append(("fontSize", .number(fontSize))) }
        if let inset = contentInset {
            members.append(
                (
                    "contentInset",
                    .array([inset.top, inset.left, inset.bottom, inset.right].map(JSONOutput.length))
                ))
        }
        return .object(members)
    }
}

extension Finding {
    var members: [(String, JSONOutput)] {
        var members: [(String, JSONOutput)] = [
            ("kind", .string(kind.rawValue)), ("severity", .string(severity.rawValue)),
            ("when", .string(when.rawValue)), ("views", .strings(views)),
            ("constraints", .strings(constraints)), ("amount", .length(amount)),
        ]
        if isGuess { members.append(("guess", .bool(true))) }
        if when == .language { members.append(("languages", .strings(languages))) }
        if let range {
            members.append(("attribute", .string(range.attribute)))
            members.append(("range", .array([.length(range.lowerBound), .length(range.upperBound)])))
        }
        // The app's other files are known by absolute paths, and a report should not depend on where its checkout is.
        let notes = notes.map { note in
            var other = note.place
            if let path = other.file, path.hasPrefix("/"), file?.hasPrefix("/") == false {
                other.file = FilePath(path).relative(to: .current)
            }
            return JSONOutput.object(other.members + [("message", .string(note.message))])
        }
        return members + place.members + [("message", .string(message)), ("notes", .array(notes))]
    }
}

extension Place {
    fileprivate var members: [(String, JSONOutput)] {
        [("file", file.map(JSONOutput.string) ?? .null), ("line", .optional(line.map(Double.init)))]
    }
}
