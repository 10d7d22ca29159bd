import LayoutChecks
import LayoutEngine
import LayoutModel

/// Looks for the cheapest edits that remove one fault.
///
/// An edit often trades one fault for another: a minimum spacing ends an overlap, and starts a conflict. So whatever
/// speaks against some edits proposes the next, and the cheapest chain is always tried first.
struct EditSearch {
    enum Result {
        case fixed([SceneEdit], SceneVersion)
        case refused(String)
    }

    private typealias Fix = (edits: [SceneEdit], cost: Double, after: SceneVersion)

    /// The longest chain.
    private static var stepLimit: Int { 6 }

    private static var adviceBudget: Int { 30 }

    private let fault: Fault
    private let version: SceneVersion
    private let file: any EditableSceneFile
    private let judge: Judge
    /// Nil if the fault shows only in the app, as in a translation.
    private let quick: Checkup?

    private var goal: FixGoal { version.goal }
    private var whole: Checkup { version.checkup }
    private var scene: LayoutScene { whole.scene }
    /// The most chains tried. It is a count and not a time, so that every machine finds the same fix.
    private var budget: Int { goal.isHasty ? 15 : max(40, min(800, 40_000 / scene.records.count)) }

    init(for fault: Fault, in version: SceneVersion, file: any EditableSceneFile)
        throws(LayoutError)
    {
        let (checkup, goal) = (version.checkup, version.goal)
        (self.fault, self.version, self.file) = (fault, version, file)
        judge = Judge(
            of: fault, failingFrom: goal.options.failing,
            stored: checkup.scene.identifiers.map(file.storedFrame))
        let plain = try Checkup(checkup.scene, for: goal, depth: .quick)
        let found = try plain.screen(plain.devices.firstIndex(of: fault.worst.environment.device) ?? 0).check
            .findings
        quick = found.contains { $0.key == fault.worst.key } ? plain : nil
    }

    func run() -> Result {
        var queue = ChainQueue()
        var best: Fix?
        var refusal = Refusal(of: fault, in: scene)
        var sayable: [SceneEdit: Bool] = [:]
        // Edits that the file cannot say are only good for advice, so few of them are tried.
        var tries = Self.adviceBudget
        for _ in 0..<budget {
            guard let chain = queue.pop(below: best?.cost ?? .infinity) else { break }
            for edit in chain.edits where sayable[edit] == nil {
                sayable[edit] = file.canSay(edit, to: scene)
            }
            if chain.edits.contains(where: { sayable[$0] == false }) {
                guard best == nil, tries > 0, !refusal.hasAdvice else { continue }
                tries -= 1
            }
            switch verdict(on: chain.edits, ifCheaperThan: (best?.cost ?? .infinity) - chain.cost) {
            case .sound(let penalty)? where chain.cost + penalty < best?.cost ?? .infinity:
                if let after = confirm(chain.edits, noting: &refusal) {
                    best = (chain.edits, chain.cost + penalty, after)
                }
            case .unsound(let objection)?:
                let remedies = Remedies(in: scene, design: whole.design, after: chain.edits).answers(
                    to: objection)
                refusal.note(objection, to: chain.edits, hasRemedies: !remedies.isEmpty)
                queue.push(remedies.map(chain.followed).filter { $0.steps <= Self.stepLimit })
            default: continue
            }
        }
        guard var best else { return .refused(refusal.message) }
        for edit in best.edits {
            for plainer in plainerForms(of: edit) {
                let edits = best.edits.flatMap { $0 == edit ? plainer : [$0] }
                guard case .sound? = verdict(on: edits), let after = confirm(edits, noting: &refusal),
                    plainer.isEmpty || after.checkup.hasFrames(of: best.after.checkup)
                else { continue }
                (best.edits, best.after) = (edits, after)
                break
            }
        }
        return .fixed(best.edits, best.after)
    }

    /// Each step costs more than the last, and few edits get to the end. Nil if the edited scene cannot be solved.
    ///
    /// - Parameter limit: The penalty from which sound edits are of no use, and so are not looked at any further.
    private func verdict(on edits: [SceneEdit], ifCheaperThan limit: Double = .infinity) -> Verdict? {
        guard let edited = try? scene.applying(edits) else { return nil }
        do {
            if let quick {
                let first = try judge.verdict(
                    on: Checkup(edited, for: goal, depth: .quick), after: edits, to: quick)
                guard case .sound = first else { return first }
            }
            let after = try Checkup(edited, for: goal, depth: .whole)
            let verdict = try judge.verdict(on: after, after: edits, to: whole)
            guard case .sound(let penalty) = verdict, penalty < limit else { return verdict }
            if let objection = try judge.objection(toLanguagesOf: after, given: whole) {
                return .unsound(objection)
            }
            let harm = try Checkup(edited, for: goal, depth: .stressed).stressFinding(since: version.stressed)
            return harm.map { .unsound(.finding($0, $1)) } ?? verdict
        } catch {
            return nil
        }
    }

    /// What counts is the scene that the edited file gives, so that is judged too. It numbers its constraints anew,
    /// and so the edits to those are not weighed again.
    private func confirm(_ edits: [SceneEdit], noting refusal: inout Refusal) -> SceneVersion? {
        guard let reread = file.scene(scene, rereadWith: edits),
            let after = try? version.followed(by: reread),
            after.checkup.scene.identifiers == scene.identifiers,
            let verdict = try? judge.verdict(
                on: after.checkup, after: edits.filter { $0.constraint == nil }, to: whole)
        else {
            refusal.noteUnwritable(edits)
            return nil
        }
        guard case .unsound(let objection) = verdict else {
            let isCured = version.running.flatMap { running in
                after.running.map { (try? $0.cures(fault, of: running)) == true }
            }
            let harm: String? =
                if version.hasOthersMoved(in: after) {
                    "a sound screen moves"
                } else if isCured == false {
                    "the app's code gives it a fault on some screen"
                } else {
                    file.harm(of: edits, to: scene)
                }
            guard let harm else { return after }
            refusal.note(.harm(harm), to: edits, hasRemedies: false)
            return nil
        }
        refusal.note(objection, to: edits, hasRemedies: false)
        return nil
    }

    /// What may stand for an edit, now that the others are known: nothing at all, the removal of a constraint that
    /// can never hold, or a more usual priority.
    private func plainerForms(of edit: SceneEdit) -> [[SceneEdit]] {
        // No check sees how lines are aligned, so that would always seem needless.
        if case .centerText = edit { return [] }
        guard case .priority(let index, let priority) = edit else { return [[]] }
        // One that conflicts only with the size of a root or a frame may hold once that is another.
        let fails = whole.design.layout.conflicts().contains { conflict in
            conflict.brokenConstraint == index
                && !conflict.members.contains {
                    switch $0 {
                    case .rootLength, .frame, .hiding: true
                    default: false
                    }
                }
        }
        let usual = [999.0, 749, 249].filter { $0 > priority && $0 < scene.constraintRecords[index].priority }
        return [[]]
            + (fails && version.isOfDesign && !scene.hasOutlet(to: index)
                ? [[.remove(constraint: index)]] : [])
            + usual.map { [.priority(constraint: index, $0)] }
    }
}
