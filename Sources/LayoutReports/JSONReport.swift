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
        var writer = JSONWriter(inlineFrom: depth)
        writer.write(.object([("format", .number(1))] + members + [("errors", .array(errors))]))
        writer.endLine()
        return writer.text
    }

    static func length(_ points: Double?) -> JSONOutput { .optional(points?.tidy) }
}

extension Double {
    /// A length, without the last digits of rounding error that a solver leaves.
    fileprivate var tidy: Double {
        let rounded = (self * 1e6).rounded() / 1e6
        return abs(rounded - self) < 1e-10 ? rounded : self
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
        if let views {
            members.append(("views", .streamed { $0.array { for view in views { view.write(to: &$0) } } }))
        }
        return .object(members + [("findings", .list(of: findings) { .object($0.members) })])
    }
}

extension ScreenResult.View {
    fileprivate func write(to writer: inout JSONWriter) {
        writer.object { json in
            json.key("id")
            json.string(id)
            json.key("frame")
            json.lengths(frame.x, frame.y, frame.width, frame.height)
            if let fontSize {
                json.key("fontSize")
                json.number(fontSize)
            }
            if let inset = contentInset {
                json.key("contentInset")
                json.lengths(inset.top, inset.left, inset.bottom, inset.right)
            }
        }
    }
}

extension JSONWriter {
    fileprivate mutating func lengths(_ lengths: Double...) {
        array(isInline: true) { for length in lengths { $0.number(length.tidy) } }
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
