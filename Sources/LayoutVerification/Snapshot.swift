import DocumentSyntax
import LayoutEngine
import LayoutModel

/// The recorded frames of one scene, on any number of screens.
package struct Snapshot: Sendable {
    /// Each view's id and its frame on the pixel grid, in the scene's order.
    package typealias Frames = [(id: String, frame: LayoutRect)]

    private let scene: String
    /// By the screen's key.
    package var screens: [String: Frames] = [:]

    package init(scene: String) { self.scene = scene }

    package init(contentsOf path: String) throws(LayoutError) {
        do throws(LayoutError) {
            let json = try JSONValue.parse(FileAccess.read(path))
            let object = try json.versionedObject("the snapshot", keys: ["snapshot", "screens"])
            guard let name = object["snapshot"], let recorded = object["screens"] else {
                throw json.error("A snapshot needs \"snapshot\" and \"screens\". Record it again.")
            }
            scene = try name.string("\"snapshot\"")
            for (key, views) in try recorded.members("\"screens\"") {
                var frames = Frames()
                for (id, value) in try views.members("the screen \(key.quoted)") {
                    var numbers: [Double] = []
                    for part in try value.array("a frame") {
                        numbers.append(try part.number("a frame's side"))
                    }
                    guard numbers.count == 4 else {
                        throw value.error("The frame of \(id.quoted) needs four numbers. Record it again.")
                    }
                    frames.append(
                        (id, LayoutRect(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3])))
                }
                screens[key] = frames
            }
        } catch {
            throw error.located(file: path)
        }
    }

    /// The screen's id, with whatever else changes its frames.
    package static func key(of layout: SolvedLayout) -> String {
        let options = layout.lowering.options
        return layout.device.id + (options.isRightToLeft ? " rtl" : "")
            + (options.textSize == .l ? "" : " text-\(options.textSize.rawValue)")
    }

    package static func frames(of layout: SolvedLayout) -> Frames {
        layout.reportedViews.map { (layout.scene.identifiers[$0], layout.frames[$0]) }
    }

    /// The file: screens in order of their keys, and one line for each view.
    package var text: String {
        func json(_ frame: LayoutRect) -> JSONOutput {
            .array(
                [frame.x, frame.y, frame.width, frame.height].map { .number(($0 * 1000).rounded() / 1000) })
        }
        let recorded = screens.sorted { $0.key < $1.key }.map { key, frames in
            (key, JSONOutput.object(frames.map { ($0.id, json($0.frame)) }))
        }
        let file = JSONOutput.object([
            ("format", .number(1)), ("snapshot", .string(scene)), ("screens", .object(recorded)),
        ])
        return file.text(inlineFrom: 3) + "\n"
    }

    /// A finding for each view that has moved, come or gone.
    package func findings(comparing layout: SolvedLayout) -> [Finding] {
        func finding(_ views: [Int], _ amount: Double?, _ fault: String) -> Finding {
            Finding(
                .snapshot, severity: .error, views: views.map { ViewID($0) }, in: layout, amount: amount,
                message: "\(fault). If that is meant, run 'pantograph record'.")
        }
        guard let frames = screens[Self.key(of: layout)] else {
            return [finding([], nil, "No frames of \(layout.scene.name.quoted) are recorded for this screen")]
        }
        var recorded = Dictionary(frames.map { ($0.id, $0.frame) }) { first, _ in first }
        var findings: [Finding] = []
        for view in layout.reportedViews {
            let frame = layout.frames[view]
            guard let was = recorded.removeValue(forKey: layout.scene.identifiers[view]) else {
                findings.append(finding([view], nil, "\(layout.scene.mention(view)) has no recorded frame"))
                continue
            }
            let difference = max(
                frame.edgeDistance(to: was), abs(frame.width - was.width), abs(frame.height - was.height))
            guard difference > 0.005 else { continue }
            let fault = "\(layout.scene.mention(view)) is at \(frame), and was recorded at \(was)"
            findings.append(finding([view], (difference * 1000).rounded() / 1000, fault))
        }
        let gone = frames.filter { recorded[$0.id] != nil }.map(\.id.quoted)
        return findings
            + (gone.isEmpty ? [] : [finding([], nil, "Recorded, but no longer there: \(gone.listed())")])
    }
}
