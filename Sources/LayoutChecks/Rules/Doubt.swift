import LayoutModel

/// Why the running app may not have a fault that its layout has.
enum Doubt {
    /// What a line of the app does. Numbers are the scene's views, or its constraints.
    enum Deed {
        case hides(Int), hidesOrRemoves(Int), moves(Int), places(Int), sizes(Int), changesStack(Int)
        case setsText(Int), fitsText(Int), replacesText(Int)
        case setsRowHeight
        case changesConstraint(String), setsConstant(Int), switches(Int)
    }

    case inNoTarget
    case otherDevice(isPhone: Bool)
    case otherOrientation(LayoutFacts.Orientation)
    case code(Deed, at: Place)
}

extension Case {
    /// Asks for a doubt about each fact that has none. On the screen itself, only errors are worth one, and they stay
    /// with their reason. Any other case reports only what is sure, so there a doubted fact is dropped.
    func doubt(_ facts: inout [Fact], by reason: (Fact) throws(LayoutError) -> Doubt?) throws(LayoutError) {
        guard !isDrawn || screen.checks.contains(.doubts) else { return }
        var kept: [Fact] = []
        for var fact in facts {
            if fact.doubt == nil, !isDrawn || fact.severity == .error, let doubt = try reason(fact) {
                guard isDrawn else { continue }
                fact.doubt = doubt
            }
            kept.append(fact)
        }
        facts = kept
    }
}
