import LayoutChecks
import LayoutModel
import TextFiles

/// One scene as the page's script reads it. Whatever several pictures have in common is stored once, in a
/// table, and a picture is mostly a string of numbers.
struct SceneData {
    private let report: RunReport
    private let faults: SceneFaults
    /// The words of each piece of markup.
    private var templates = Table<[String]>()
    private var views = Table<ViewEntry>()
    private var rules = Table<RuleEntry>()
    /// Messages, and lists of numbers.
    private var texts = Table<String>()
    private var cards: [JSONOutput] = []
    private var notes: [String] = []

    init(_ scene: SceneResult, faults: SceneFaults, in report: RunReport) {
        (self.report, self.faults) = (report, faults)
        if let change = scene.change { addCards(of: change, in: scene) } else { addCards(of: scene) }
        let all = scene.screens.flatMap(\.findings).filter { $0.severity == .note }.map(\.message).uniqued()
        notes = Array(all.prefix(Picture.findingLimit))
        if notes.count < all.count { notes.append("… and \(all.count - notes.count) more.") }
    }

    private mutating func addCards(of scene: SceneResult) {
        // A screen that shows just what the baseline shows stands for it.
        let twin = scene.screens.firstIndex {
            $0.device == scene.picture?.device && $0.pictures?.own.drawing == scene.picture?.drawing
        }
        if let twin {
            add(scene.screens[twin], isBaseline: true)
        } else if let baseline = scene.picture {
            addCard(
                baseline.device, isBaseline: true, fails: nil,
                [panel(baseline, "As designed", findings: nil)])
        }
        for index in scene.screens.indices where index != twin {
            add(scene.screens[index], isBaseline: false)
        }
    }

    /// A card for each screen that has a pair of pictures.
    private mutating func addCards(of change: SceneChange, in scene: SceneResult) {
        let byScreen = change.pictures.compactMap { pair in
            (pair.after ?? pair.before).map { (device: $0.device, pair: pair) }
        }
        for device in byScreen.map(\.device).uniqued() {
            var panels: [JSONOutput] = []
            for (_, pair) in byScreen.filter({ $0.device == device }) {
                let sides = [(pair.before, pair.moved.before, true), (pair.after, pair.moved.after, false)]
                for case (let picture?, let moved, let isBefore) in sides {
                    let title = [isBefore ? "Before" : "After", pair.title].filter { !$0.isEmpty }.joined(
                        separator: " · ")
                    panels.append(
                        panel(
                            picture, title, findings: picture.findings.isEmpty ? nil : picture.findings,
                            isBefore: isBefore, moved: Set(moved)))
                }
            }
            addCard(
                device, isBaseline: false,
                fails: scene.screens.contains { $0.device == device && report.fails($0) },
                facts: device == change.environment?.device ? ["It differs most here."] : [], panels)
        }
    }

    /// JSON with no `<` in it, so that nothing in it can end its script element.
    var text: String {
        let json = JSONOutput.object([
            ("templates", .array(templates.values.map(JSONOutput.strings))),
            ("views", .array(views.values.map(\.json))), ("rules", .array(rules.values.map(\.json))),
            ("texts", .strings(texts.values)), ("notes", .strings(notes)), ("cards", .array(cards)),
        ])
        let pieces = json.text(inlineFrom: 0).utf8.split(
            separator: UInt8(ascii: "<"), omittingEmptySubsequences: false)
        return String(decoding: Array(pieces.joined(separator: #"\u003c"#.utf8)), as: UTF8.self)
    }

    private mutating func add(_ screen: ScreenResult, isBaseline: Bool) {
        var panels: [JSONOutput] = []
        var title = ""
        if screen.isScaled || screen.before != nil {
            let (before, names) = (screen.before?.own, report.captions)
            panels.append(panel(before, names.before, findings: before?.findings, isBefore: true))
            title =
                names.after ?? (screen.factor == 1 ? "Planned" : "Scaled ×\(screen.factor.text(decimals: 3))")
        }
        let own = screen.pictures?.own
        if screen.pictures?.isReworded == true, let own, Picture.faults(among: own.findings).isEmpty {
            // Its faults were looked for with other words, so "no faults" would be untrue.
            panels.append(panel(own, title.isEmpty ? "With the file's text" : title, findings: nil))
        } else {
            panels.append(panel(own, title, findings: own?.findings ?? screen.findings))
        }
        // A case from before the change is worth a picture only for a fault that the change cured or made worse.
        var cases = screen.pictures?.cases ?? []
        for (title, picture) in screen.before?.cases ?? []
        where picture.findings.contains(where: faults.isChanged) {
            let names = report.captions
            panels.append(
                panel(
                    picture, "\(names.before) · \(title)", findings: picture.findings, isBefore: true,
                    isExtra: true))
            guard let after = names.after, let index = cases.firstIndex(where: { $0.title == title }) else {
                continue
            }
            let later = cases.remove(at: index).picture
            panels.append(
                panel(
                    later, "\(after) · \(title)", findings: later.findings, isExtra: true, followsLast: true))
        }
        for (title, picture) in cases where !picture.findings.isEmpty {
            panels.append(panel(picture, title, findings: picture.findings, isExtra: true))
        }
        var facts = screen.factors == .unscaled ? [] : [screen.factors.description]
        if report.showsDeviation, let deviation = screen.deviation, deviation >= 0.05 {
            facts.append("deviation \(deviation.text(decimals: 1)) pt")
        }
        addCard(screen.device, isBaseline: isBaseline, fails: report.fails(screen), facts: facts, panels)
    }

    /// `fails` is nil for a screen that was not checked.
    private mutating func addCard(
        _ device: Device, isBaseline: Bool, fails: Bool?, facts: [String] = [], _ panels: [JSONOutput]
    ) {
        let size = "\(device.size.width.pointsText) × \(device.size.height.pointsText)"
        cards.append(
            .object([
                ("device", .string(device.id)), ("name", .string(device.name)), ("size", .string(size)),
                ("facts", .string(facts.joined(separator: " · "))),
                ("baseline", .bool(isBaseline)), ("checked", .bool(fails != nil)),
                ("fails", .bool(fails == true)), ("pairs", .bool(report.isOfChange)),
                ("panels", .array(panels)),
            ]))
    }

    /// A picture and its faults. A layout that was not checked has no `findings`, and a translation or a stress case is extra.
    /// One that follows the last is the same case after a change, and shows whenever that does.
    private mutating func panel(
        _ picture: Picture?, _ title: String, findings: [Finding]?, isBefore: Bool = false,
        isExtra: Bool = false, followsLast: Bool = false, moved: Set<String> = []
    ) -> JSONOutput {
        let scrolled = (picture?.scrolled ?? []).map {
            panel(
                $0, (report.isOfChange ? title + " · " : "") + "Scrolling content", findings: $0.findings,
                isBefore: isBefore, moved: moved)
        }
        var members: [(String, JSONOutput)] = [
            ("title", .string(title)), ("extra", .bool(isExtra)), ("scrolled", .array(scrolled)),
            ("content", .bool(picture?.isContent == true)), ("follows", .bool(followsLast)),
        ]
        var omissions = picture == nil ? ["This layout could not be solved, so it has no picture."] : []
        if let findings {
            let listed = Picture.faults(among: findings)
            let (errors, warnings) = (
                findings.count { $0.severity == .error }, findings.count { $0.severity == .warning }
            )
            members += [
                ("errors", .number(Double(errors))), ("warnings", .number(Double(warnings))),
                (
                    "faults",
                    .array(
                        listed.map {
                            fault($0, number: faults.number(of: $0, isBefore: isBefore), in: picture)
                        })
                ),
            ]
            if errors + warnings > listed.count {
                omissions.append("Left out: \((errors + warnings - listed.count).counted("more fault")).")
            }
        }
        if let picture {
            members += parts(of: picture)
            let marked = picture.views.map(\.index).filter {
                $0 > 0 && moved.contains(picture.design.identifiers[$0])
            }
            members.append(
                ("moved", .array(marked.map { .number(views.number(of: ViewEntry($0, in: picture.design))) }))
            )
            if picture.drawing.omittedCount > 0 {
                omissions.append(
                    "Left out: \(picture.drawing.omittedCount.counted("view")) in front of the first "
                        + "\(Picture.viewLimit). 'pantograph export --format svg' draws them all.")
            }
            if picture.omittedConstraintCount > 0 {
                omissions.append("Left out: \(picture.omittedConstraintCount.counted("constraint")).")
            }
        }
        return .object(members + [("omissions", .strings(omissions))])
    }

    private mutating func parts(of picture: Picture) -> [(String, JSONOutput)] {
        let scene = picture.design
        var (drawing, frames, constraints) = ([Double](), [Double](), [Double]())
        for piece in picture.drawing.pieces {
            drawing.append(templates.number(of: piece.words))
            drawing += piece.numbers
        }
        for view in picture.views {
            frames += [
                views.number(of: ViewEntry(view.index, in: scene)), view.origin.x, view.origin.y,
                view.frame.width,
                view.frame.height, view.frame.x, view.frame.y, view.fontSize ?? 0,
            ]
        }
        for constraint in picture.constraints {
            let record = scene.constraintRecords[constraint.index]
            let entry = RuleEntry(
                equation: scene.equation(record), constant: record.constant,
                views: [record.first, record.second].compactMap { $0?.view }.uniqued().map {
                    views.number(of: ViewEntry(Int($0), in: scene))
                })
            constraints += [rules.number(of: entry), constraint.constant, Double(constraint.state.rawValue)]
        }
        let zoomed = picture.zoomedFrames.flatMap { [$0.x, $0.y, $0.width, $0.height] }
        return [("drawing", drawing), ("frames", frames), ("constraints", constraints), ("zoomed", zoomed)]
            .map { key, numbers in
                (key, .number(texts.number(of: numbers.map(\.pointsText).joined(separator: " "))))
            } + [("drawn", .number(Double(picture.drawing.views.count)))]
    }

    private mutating func fault(_ finding: Finding, number: Int, in picture: Picture?) -> JSONOutput {
        var marked: [JSONOutput] = []
        for id in finding.views.prefix(Picture.markLimit) {
            guard let scene = picture?.design, let view = scene.indexByIdentifier[id] else { continue }
            marked.append(.number(views.number(of: ViewEntry(Int(view), in: scene))))
        }
        return .object([
            ("kind", .string(finding.kind.rawValue)), ("severity", .string(finding.severity.rawValue)),
            ("message", .number(texts.number(of: finding.message))),
            ("number", .number(Double(number))), ("amount", .string(finding.amount?.pointsText ?? "")),
            ("hidden", .bool(picture?.isPastFold(finding) == true)),
            ("views", .array(marked)),
        ])
    }
}

/// Distinct values, in the order first seen.
private struct Table<Value: Hashable> {
    private(set) var values: [Value] = []
    private var indices: [Value: Int] = [:]

    /// The value's place, adding it if it is new.
    mutating func number(of value: Value) -> Double {
        if let index = indices[value] { return Double(index) }
        indices[value] = values.count
        values.append(value)
        return Double(values.count - 1)
    }
}

private struct ViewEntry: Hashable {
    let id: String
    let title: String
    let kind: ViewKind
    let line: Int32
    /// What places the view, other than its constraints.
    let placement: String

    init(_ view: Int, in scene: LayoutScene) {
        let record = scene.records[view]
        (id, title, kind, line) = (
            scene.identifiers[view], scene.title(view), record.kind, record.location.line
        )
        if view == 0 {
            placement = ""
        } else if scene.records[Int(record.parent)].kind == .stack, !record.flags.contains(.notArranged) {
            placement = "Arranged by the stack \(scene.title(Int(record.parent)))."
        } else {
            placement =
                scene[details: view].placement == nil ? "" : "Placed by its frame and autoresizing mask."
        }
    }

    var json: JSONOutput {
        .array([
            .string(id), .string(title), .string(kind.rawValue), .number(Double(line)), .string(placement),
        ])
    }
}

private struct RuleEntry: Hashable {
    /// As designed.
    let equation: String
    let constant: Double
    let views: [Double]

    var json: JSONOutput { .array([.string(equation), .number(constant)] + views.map(JSONOutput.number)) }
}
