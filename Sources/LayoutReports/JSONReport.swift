import DocumentSyntax
import LayoutModel
import LayoutVerification

extension RunReport {
    /// One layout for each scene and screen, with a line for each view and each finding.
    package func json() -> String {
        let layouts = scenes.flatMap { scene in scene.screens.map { $0.json(in: scene) } }
        return JSONOutput.document([("layouts", .array(layouts))], errors: errors, inlineFrom: 4)
    }
}

extension Tuning {
    package func json(errors: [LayoutError]) -> String {
        let devices = screens.map { screen in
            JSONOutput.object([
                ("device", .string(screen.device.id)), ("factor", .optional(screen.factor)),
                ("policyFactor", .number(screen.ownFactor)),
                (
                    "obstacles",
                    .array(screen.obstacles.map { .object([("file", .string($0.file ?? ""))] + $0.members) })
                ),
            ])
        }
        let members = [
            ("devices", .array(devices)), ("kFor5", .optional(kFor5)), ("kFor8", JSONOutput.optional(kFor8)),
        ]
        return JSONOutput.document(members, errors: errors, inlineFrom: 4)
    }
}

/// The faults of one scene over a range of widths.
package struct SweepResult: Sendable {
    package let scene: LayoutScene
    package let ranges: [FaultRange]

    package init(scene: LayoutScene, ranges: [FaultRange]) {
        self.scene = scene
        self.ranges = ranges
    }

    package static func json(_ results: [SweepResult], errors: [LayoutError]) -> String {
        let ranges = results.flatMap { result in
            result.ranges.map { range in
                JSONOutput.object(
                    [("file", .string(result.scene.file ?? "")), ("scene", .string(result.scene.id))]
                        + [("from", .number(range.from)), ("to", .number(range.to))] + range.finding.members)
            }
        }
        return JSONOutput.document([("ranges", .array(ranges))], errors: errors, inlineFrom: 2)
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
            JSONOutput.object([
                ("file", error.file.map(JSONOutput.string) ?? .null),
                ("line", .optional(error.line.map(Double.init))),
                ("message", .string(error.message)),
            ])
        }
        return JSONOutput.object([("format", .number(1))] + members + [("errors", .array(errors))])
            .text(inlineFrom: depth) + "\n"
    }

    package static func optional(_ number: Double?) -> JSONOutput { number.map(JSONOutput.number) ?? .null }

    package static func strings(_ strings: [String]) -> JSONOutput { .array(strings.map(JSONOutput.string)) }

    /// A length, without the last digits of rounding error that a solver leaves.
    fileprivate static func length(_ points: Double?) -> JSONOutput {
        guard let points else { return .null }
        let tidy = (points * 1e6).rounded() / 1e6
        return .number(abs(tidy - points) < 1e-10 ? tidy : points)
    }
}

extension ScreenResult {
    fileprivate func json(in scene: SceneResult) -> JSONOutput {
        var members: [(String, JSONOutput)] = [
            ("file", .string(scene.file)), ("scene", .string(scene.id)), ("name", .string(scene.name)),
            ("baseline", .string(scene.baseline.id)), ("device", .string(device.id)),
            ("factor", .number(factor)),
        ]
        if let drift { members.append(("drift", .length(drift))) }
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
        guard let fontSize else { return .object([("id", .string(id)), ("frame", sides)]) }
        return .object([("id", .string(id)), ("frame", sides), ("fontSize", .number(fontSize))])
    }
}

extension Finding {
    fileprivate var members: [(String, JSONOutput)] {
        var members: [(String, JSONOutput)] = [
            ("kind", .string(kind.rawValue)), ("severity", .string(severity.rawValue)),
            ("views", .strings(views)),
            ("constraints", .strings(constraints)), ("amount", .length(amount)),
        ]
        if let range {
            members.append(("attribute", .string(range.attribute)))
            members.append(("range", .array([.length(range.lowerBound), .length(range.upperBound)])))
        }
        return members + [("line", .optional(line.map(Double.init))), ("message", .string(message))]
    }
}
