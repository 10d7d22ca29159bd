import LayoutEngine
import LayoutModel

/// A layout from before a change, with all that could be measured in it, in the names of the present scene.
///
/// A check lets a design lay one view on another, since it cannot know what is meant. The earlier design tells: a title
/// that was clear of the table is not meant to lie under it.
struct EarlierLayout {
    /// Unlike a `FaultKey`, it tells which of two views is in front.
    private struct Measure: Hashable {
        let kind: FindingKind
        let views: [String]
    }

    private let survey: Survey
    /// By present id: its index here.
    private let places: [String: Int]
    private var amounts: [Measure: Double] = [:]

    init(_ layout: SolvedLayout, matching: ViewMatching) {
        survey = Survey(layout)
        places = matching.places(in: layout.scene)
        for fact in Regressions(exhausting: survey).measurements() {
            guard let key = matching.present(fact.key) else { continue }
            amounts[Measure(kind: key.kind, views: key.views)] = fact.amount
        }
    }

    /// Whether it had a fault, and not clearly less of it, whether or not a check reported that.
    func had(_ key: FaultKey, amount: Double?) -> Bool {
        amounts[Measure(kind: key.kind, views: key.views)].map {
            amount ?? 0 <= Allowance(for: key.kind).limit(baseline: $0)
        } == true
    }

    /// Whether it showed a view of the present scene.
    func showed(_ id: String) -> Bool { places[id].map { survey.isSolid[$0] } == true }

    /// The faults of a present layout on the same screen that this one did not have.
    func facts(of now: Survey) -> [Fact] {
        let measured = Regressions(exhausting: now).facts().filter { !had($0.key, amount: $0.amount) }
        let vanished = now.frames.indices.dropFirst().compactMap { view -> Fact? in
            guard now.isSolid[view], let place = places[now.scene.identifiers[view]], survey.isSolid[place],
                case let (size, was) = (now.layout.frames[view].size, survey.layout.frames[place].size),
                min(was.width, was.height) > 0,
                let axis = LayoutAxis.allCases.first(where: { size[$0] == 0 })
            else { return nil }
            return Fact(.vanished, [view], in: now.scene, amount: was[axis], along: axis)
        }
        return measured + vanished
    }
}
