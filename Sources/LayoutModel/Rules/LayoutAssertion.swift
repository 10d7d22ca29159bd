/// A rule that every layout of a scene must meet, such as `buy.bottom <= root.safeArea.bottom`.
///
/// It reads like a constraint, and moves nothing. Its numbers are true points, which no policy scales. A view goes by its id,
/// its outlet or its label in Xcode, and the root is also `root`. A position is measured in the root.
public struct LayoutAssertion: Hashable, Sendable, ExpressibleByStringLiteral {
    /// The rule as it was written.
    public let rule: String
    package var place: Place
    /// By each name in the rule: the id of that view.
    private var ids: [String: String] = [:]

    /// Creates an assertion. A mistake in it is thrown by the check that it is given to.
    public init(_ rule: String, file: String = #filePath, line: Int = #line) {
        self.init(rule, at: Place(file: file, line: line))
    }

    /// Creates an assertion from a literal.
    public init(stringLiteral rule: String) { self.init(rule, at: Place(file: nil)) }

    package init(_ rule: String, at place: Place) { (self.rule, self.place) = (rule, place) }

    /// The names of its views.
    ///
    /// - Throws: A `LayoutError` if it is no rule, or one that could never be measured.
    package func names() throws(LayoutError) -> [String] {
        var names: [String] = []
        let record: ConstraintRecord
        do {
            record = try Rule.parse(rule) { name in
                names.append(name)
                return 0
            }
        } catch { throw LayoutError(error.message, at: place) }
        if record.priority != 1000 {
            throw failure("has a priority, and can only hold or fail. Leave that out.")
        }
        if let objection = record.second.flatMap({ record.first.attribute.objection(to: $0.attribute) }) {
            throw failure("is invalid: \(objection). Use attributes of one kind.")
        }
        return names
    }

    /// The assertion with its names looked up in the states of one scene.
    ///
    /// - Parameter outlets: By id, the property that holds a view.
    /// - Throws: A `LayoutError` if a name is that of no view, or of several.
    package func bound(to states: [LayoutScene], outlets: [String: String] = [:]) throws(LayoutError)
        -> LayoutAssertion
    {
        var bound = self
        for name in try names() where ids[name] == nil {
            let found =
                states.lazy.map { $0.identifiers(calledBy: name, outlets: outlets) }.first { !$0.isEmpty }
                ?? []
            guard found.count == 1 else {
                let scene = states[0]
                let known = scene.identifiers.map { outlets[$0] ?? $0 } + scene.details.compactMap(\.title)
                throw failure(
                    found.isEmpty
                        ? "names \(name.quoted), which is no view of \(scene.name.quoted). "
                            + Spelling.advice(for: name, among: known.uniqued())
                        : "names \(name.quoted), and \(scene.name.quoted) has several. Put one's id in backticks: \(found.map(\.quoted).listed())."
                )
            }
            bound.ids[name] = found[0]
        }
        return bound
    }

    /// Whether some state of a scene has a view for each of its names.
    package func isAbout(_ states: [LayoutScene], outlets: [String: String]) -> Bool {
        (try? names())?.allSatisfy { name in
            states.contains { !$0.identifiers(calledBy: name, outlets: outlets).isEmpty }
        } == true
    }

    /// The indices of the views of a bound assertion that a scene has.
    package func views(in scene: LayoutScene) -> [Int] { scene.indices(of: ids.values.sorted()) }

    /// A bound assertion as a constraint among a scene's views. Nil if the scene lacks one of them.
    package func record(in scene: LayoutScene) -> ConstraintRecord? {
        try? Rule.parse(rule) { name throws(LayoutError) in
            guard let view = ids[name].flatMap({ scene.indexByIdentifier[$0] }) else {
                throw LayoutError(name)
            }
            return view
        }
    }

    private func failure(_ predicate: String) -> LayoutError {
        LayoutError(.usage, "The assertion \(rule.quoted) \(predicate)", at: place)
    }
}

extension LayoutScene {
    fileprivate func identifiers(calledBy name: String, outlets: [String: String]) -> [String] {
        if indexByIdentifier[name] != nil { return [name] }
        if name == "root" { return [id] }
        let held = identifiers.filter { outlets[$0] == name }
        return held.isEmpty
            ? records.indices.filter { self[details: $0].title == name }.map { identifiers[$0] } : held
    }
}
