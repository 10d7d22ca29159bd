import LayoutModel

/// Drops an overlap, in a translation or a stress case, between two states of one screen.
///
/// A list and its "Nothing here yet" never show together. They are known by code that shows each of them on a line next to
/// one that hides the other. A view that code merely hides still shows beside its neighbour at times, and stays.
enum SwappedViews: WeighingRule {
    static func weigh(_ facts: inout [Fact], in shown: Case) {
        guard shown.isVaried, !shown.app.facts.code.isEmpty else { return }
        let app = shown.app
        facts.removeAll { fact in
            guard fact.kind == .overlap else { return false }
            let (one, other) = (Set(app.lineage(of: fact.views[0])), Set(app.lineage(of: fact.views[1])))
            return one.subtracting(other).contains { first in
                other.subtracting(one).contains {
                    replaces(first, $0, in: app) && replaces($0, first, in: app)
                }
            }
        }
    }

    private static func replaces(_ shown: Int, _ hidden: Int, in app: AppScene) -> Bool {
        let hiding = lines(that: .hides, hidden, in: app)
        return lines(that: .shows, shown, in: app).contains { showing in
            hiding.contains { $0.file == showing.file && abs($0.line - showing.line) <= 1 }
        }
    }

    /// A line that may do either has a fact of each kind, and is left out.
    private static func lines(that kind: CodeFact.Kind, _ view: Int, in app: AppScene) -> [CodeFact] {
        let all =
            app.facts.code[app.scene.identifiers[view]]?.filter { [.hides, .shows].contains($0.kind) } ?? []
        return all.filter { fact in !all.contains { $0.kind != kind && $0.place == fact.place } }
    }
}
