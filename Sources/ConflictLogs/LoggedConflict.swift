import LayoutModel
import LinearConstraints

/// One distinct conflict of a log.
public struct LoggedConflict: Sendable {
    /// One constraint of a conflict.
    public struct Member: Sendable {
        /// The log's own id: an address, or a label.
        public let id: String
        /// What it says, in plain words.
        public let text: String
        /// Whether the app made it, and not UIKit.
        public let isOwn: Bool
        package let isBroken: Bool
    }

    /// If it is proved, constraints that cannot all hold, although they could without any one of them.
    /// Otherwise all that were read.
    public let members: [Member]
    /// By how many points they miss, or nil if they can all hold.
    public private(set) var amount: Double?
    /// The id of the constraint that UIKit broke, if the log says.
    public let broken: String?
    /// The id of the app's own constraint to change first, if it has one.
    public private(set) var change: String?
    /// Whether it rests on a size that UIKit imposes only until it knows the real one.
    public private(set) var isTemporary = false
    /// What the proof takes for granted that the log does not say.
    public private(set) var assumptions: [String] = []
    /// How often the log has it, with whichever views.
    public internal(set) var count = 1
    /// The line where it first appears.
    public let line: Int

    /// The first sentence of the message.
    package private(set) var summary: String
    /// What the proof needs that is true of every layout.
    package private(set) var facts: [String] = []
    package private(set) var advice: String
    /// What it shares with its repeats.
    let signature: String

    /// Whether the constraints were shown to conflict.
    public var isProved: Bool { amount != nil }

    /// The whole explanation, as one paragraph.
    public var message: String {
        let assumed = assumptions.isEmpty ? "" : "This assumes that \(assumptions.listed(limit: .max)). "
        let set = (members.map(\.text) + facts).joined(separator: "; ")
        return "\(summary): \(set). \(assumed)\(advice)"
    }

    init(_ list: EntryList) {
        var proof: Proof?
        let these = { (count: Int) in count == 1 ? "this constraint" : "these \(count) constraints" }
        summary = "Not proved, since \(these(list.entries.count)) can hold as printed"
        advice = Advice.doubt(about: list)
        do { proof = try Prover(list).proof() } catch {
            summary = "Not proved, since \(these(list.entries.count)) could not be solved"
            advice = error.message
        }
        if let found = proof, !(found.shortfall > found.members.map { list.entries[$0] }.roundingError) {
            proof = nil
            advice =
                "They miss by less than the rounding of the six digits that UIKit prints. If that is the "
                + "conflict, lower the priority of one to 999."
        }
        let places = proof?.members ?? Array(list.entries.indices)
        let entries = places.map { list.entries[$0] }
        let phrasing = Phrasing(list.entries)
        members = zip(places, entries).map { place, entry in
            let maker = Maker(of: entry, in: list.entries)
            let name = maker == .app ? entry.identifier?.quoted : maker.explanation
            let notes = [name, entry.source?.oneLine(), entry.isRequired ? nil : "optional"].compactMap { $0 }
            return Member(
                id: entry.id,
                text: phrasing.sentence(entry) + (notes.isEmpty ? "" : " (\(notes.joined(separator: ", ")))"),
                isOwn: maker == .app, isBroken: place == list.broken)
        }
        (broken, line, signature) = (list.broken.map { list.entries[$0].id }, list.line, entries.signature)
        guard let proof else { return }
        let remedy = Advice(proof, in: list, phrasing: phrasing)
        (amount, change, isTemporary, advice) = (
            proof.shortfall, remedy.change?.id, remedy.isTemporary, remedy.text
        )
        summary =
            (entries.count == 1
                ? "This constraint cannot hold" : "These \(entries.count) constraints cannot all hold")
            + ", by \(proof.shortfall.lengthText)"
        facts = proof.lengths.filter {
            $0.kind == .size || !proof.assumptions.contains(.defaultMargins(of: $0.view))
        }
        .map(phrasing.sentence).uniqued()
        assumptions =
            proof.assumptions.map(phrasing.sentence)
            + (entries.mixesDirections ? ["the layout runs from left to right"] : [])
    }
}
