import LayoutEngine
import LayoutModel

/// The reasons not to trust a finding that need no other layout. Each is a sentence for its message.
extension AppScene {
    func views(of finding: Finding) -> [Int] { finding.views(in: scene) }

    /// Why no user sees this scene on a screen.
    func reasonUnseen(on device: Device) -> String? {
        if facts.shipping == .inNoTarget { return "No target builds this file." }
        let isPhone = device.isPhone || device.isFoldable
        let (isSupported, orientations) =
            isPhone
            ? (facts.supportsPhone, facts.phoneOrientations) : (facts.supportsPad, facts.padOrientations)
        if isSupported == false {
            return "No target of this file runs on an \(isPhone ? "iPhone" : "iPad")."
        }
        let isUpright = device.size.height >= device.size.width
        guard orientations?.contains(isUpright ? .portrait : .landscape) == false else { return nil }
        return "No target of this file runs in \(isUpright ? "portrait" : "landscape") on this device."
    }

    /// The line of code that changes one of the finding's own views or constraints, in a way that is not `allowed`.
    func directDoubt(about finding: Finding, allowing allowed: Set<CodeFact.Kind> = []) -> String? {
        guard !facts.code.isEmpty else { return nil }
        let views = views(of: finding)
        func doubt(_ kinds: Set<CodeFact.Kind>, _ deed: String, _ views: [Int]) -> String? {
            views.lazy.compactMap { view in
                code(kinds.subtracting(allowed), on: view)?.doubt("\(deed) \(scene.mention(view))")
            }
            .first
        }
        let moved = doubt([.removes], "moves or removes", views.flatMap(lineage))
        let sized = doubt([.constrains, .setsFrame], "sizes", [0])
        switch finding.kind {
        case .conflict:
            let switched = finding.constraints.lazy.compactMap { name in
                facts.code[name]?.first { [.setsConstant, .setsActive, .setsPriority].contains($0.kind) }?
                    .doubt("changes the constraint \(name.quoted)")
            }
            let stacks = views.filter { scene.records[$0].kind == .stack }
            return switched.first ?? moved ?? doubt([.addsSubviews, .setsStack], "changes the stack", stacks)
                ?? (finding.restsOnRootSize ? sized : nil)
        case .truncated:
            return doubt(finding.cutsAnyText ? [] : [.setsData], "sets the text of", views)
                ?? doubt(
                    [.setsLines, .shrinksFont], "fits the text of", views)
                ?? moved ?? doubt([.setsFrame, .constrains], "sizes", views)
                ?? ownSize(along: finding.axis, sized)
        case .overlap:
            return doubt([.hides, .setsAlpha], "hides", exclusive(views)) ?? moved
                ?? doubt([.setsFrame, .constrains], "places", exclusive(views))
                ?? ownSize(along: finding.axis, sized)
        case .offscreen, .clipped, .vanished:
            let own = views.prefix(1).flatMap(lineage)
            return doubt([.hides], "hides", Array(own.prefix(1))) ?? moved ?? doubt(
                [.setsFrame, .constrains], "places", own)
                ?? ownSize(along: finding.axis, sized)
        default: return nil
        }
    }

    /// Whether code that the scan did not follow may hide one of two views and not the other.
    func mayBeHidden(oneOf views: [Int]) -> Bool { exclusive(views).contains(where: isUnknown) }

    /// Whether an overlap is between two states of the screen, such as a list and its "Nothing here yet": code shows
    /// each on a line next to one that hides the other.
    func isBetweenStates(_ finding: Finding) -> Bool {
        guard finding.kind == .overlap else { return false }
        func lines(_ kind: CodeFact.Kind, on view: Int) -> [CodeFact] {
            let all =
                facts.code[scene.identifiers[view]]?.filter { [.hides, .shows].contains($0.kind) } ?? []
            // A line that may do either has a fact of each kind.
            return all.filter { fact in
                !all.contains { $0.kind != kind && $0.file == fact.file && $0.line == fact.line }
            }
        }
        func replaces(_ shown: Int, _ hidden: Int) -> Bool {
            let hiding = lines(.hides, on: hidden)
            return lines(.shows, on: shown).contains { showing in
                hiding.contains { $0.file == showing.file && abs($0.line - showing.line) <= 1 }
            }
        }
        let sides = views(of: finding).prefix(2).map(lineage)
        guard sides.count == 2 else { return false }
        return Set(sides[0]).subtracting(sides[1]).contains { one in
            Set(sides[1]).subtracting(sides[0]).contains { replaces(one, $0) && replaces($0, one) }
        }
    }

    /// A root with a size of its own has it only until code gives it another.
    private func ownSize(along axis: LayoutAxis?, _ sized: String?) -> String? {
        let presentation = scene.presentation
        guard axis == .vertical else { return presentation.width == nil ? nil : sized }
        guard presentation.height != nil, !presentation.sizesItself else { return nil }
        return sized ?? code([.sizesItself, .setsRowHeight], on: 0)?.doubt("sets the height of this row")
    }

    /// The views that hold one of two views but not both, those two included.
    private func exclusive(_ views: [Int]) -> [Int] {
        let lines = views.map(lineage)
        return lines.joined().filter { view in !lines.allSatisfy { $0.contains(view) } }
    }
}

extension CodeFact {
    func doubt(_ deed: String) -> String { "The app may differ, since \(place) \(deed)." }
}
