import AppCode
import CodeEvaluator
import LayoutModel
import TextFiles

/// Sets the scenes of a run beside the classes of its app, to tell what was checked.
struct CoverageTally {
    /// A scene or a file that was not checked.
    private struct Omission {
        let entry: Coverage.Entry
        /// The classes that would stand for it in the list.
        let classes: [String]
    }

    private let checked: [InputScene]
    private var omissions: [Omission]

    init(of all: [InputScene], checking checked: [InputScene]) {
        self.checked = checked
        let known = Set(checked.map { [$0.path.text, $0.scene.id] })
        omissions = all.filter { !known.contains([$0.path.text, $0.scene.id]) }.map { input in
            Omission(
                entry: Coverage.Entry(
                    input.scene.name, file: input.scene.file ?? "",
                    line: input.scene.place(ofView: 0).line ?? 1,
                    gap: input.facts.shipping == .inNoTarget ? .inNoTarget : .unselected),
                classes: input.classes.own)
        }
    }

    /// Adds files whose scenes are unknown. A xib is usually named after its class.
    mutating func add(_ files: [String], as gap: Coverage.Gap) {
        omissions += files.map {
            Omission(entry: Coverage.Entry($0.stem, file: $0, line: 1, gap: gap), classes: [$0.stem])
        }
    }

    /// - Parameter found: The classes among the run's paths, or `nil` if no code was read.
    func coverage(of found: [ViewClass]?, isIgnored: (FilePath) -> Bool) -> Coverage {
        let (classes, here) = (found ?? [], FilePath.current)
        let named = Set(checked.flatMap { $0.classes.own + $0.classes.inner.map(\.name) })
        let shown = named.union(classes.filter { named.contains($0.name) }.flatMap(\.ancestors))
        let omitted = Dictionary(
            omissions.flatMap { omission in omission.classes.map { ($0, omission.entry.gap) } }
        ) { first, _ in first }
        let (evaluated, data) = (evaluatedClasses(), dataLines())
        let entries = classes.map { found in
            let path = FilePath(found.file)
            let run = evaluated[found.place]
            guard
                run != nil
                    || shown.contains(found.name) && !found.isEvaluated
                        && ![.swiftUI, .inNoTarget].contains(found.gap)
            else {
                let gap =
                    omitted[found.name].flatMap { $0 }
                    ?? (isIgnored(path)
                        ? .ignored : shown.contains(found.name) && found.isEvaluated ? .noLayout : found.gap)
                return Coverage.Entry(found.name, file: path.relative(to: here), line: found.line, gap: gap)
            }
            let text = data[found.file]?.first { $0 >= found.line }.map {
                (
                    place: Place(file: found.file, line: $0),
                    reason: "Objective-C is not run, and gives a view its text here."
                )
            }
            let first = run ?? found.unknown ?? text
            return Coverage.Entry(
                found.name, file: FilePath(first?.place.file ?? found.file).relative(to: here),
                line: first?.place.line ?? found.line, unknown: first?.reason)
        }
        let names = Set(classes.map(\.name))
        return Coverage(
            entries + omissions.filter { names.isDisjoint(with: $0.classes) }.map(\.entry),
            plainScenes: checked.count { $0.guests.isEmpty && names.isDisjoint(with: $0.classes.own) },
            hasReadCode: found != nil)
    }

    /// The classes and previews that ran in some scene, by their places. One has a gap only if it had one in every scene.
    private func evaluatedClasses() -> [Place: EvaluatedScene.Gap?] {
        checked.compactMap(\.states.first?.run.classes).reduce(into: [:]) { all, own in
            all.merge(own) { $0 == nil || $1 == nil ? nil : $0 }
        }
    }

    /// By file: the lines that give a view a text which only the running app knows, in order.
    private func dataLines() -> [String: [Int]] {
        let files = Dictionary(checked.map { ($0.path, $0.facts) }) { first, _ in first }.values
        let lines = files.flatMap { $0.code.values.joined().filter { $0.kind == .setsData } }
        return Dictionary(grouping: lines, by: \.file).mapValues { $0.map(\.line).sorted() }
    }
}
