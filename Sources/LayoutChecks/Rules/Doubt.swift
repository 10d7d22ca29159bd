import LayoutModel

/// The guess that a fault rests on, and so why the running app may not have it.
enum Doubt {
    /// What a line of the app does. Numbers are the scene's views, or its constraints.
    enum Deed {
        case hides(Int), hidesOrRemoves(Int), moves(Int), places(Int), sizes(Int), changesStack(Int)
        case setsText(Int), fitsText(Int), setsFont(Int)
        case setsRowHeight, keepsUpright, isUnknown
        case changesConstraint(String), setsConstant(Int), switches(Int)
    }

    case otherDevice(isPhone: Bool)
    /// The app needs this version of iOS, which the device cannot run.
    case oldDevice(needs: Int)
    case otherOrientation(LayoutFacts.Orientation)
    case unknownOrientation
    case code(Deed, at: Place)
    /// The view's text is one that no app shows, such as "Label".
    case placeholder(Int)
    /// The view's font or script was measured by a stand-in.
    case estimatedText(Int)
    /// The view may be clear where the fault is.
    case mayBeClear(Int)
    /// The view's size, or that of its arranged views, was assumed.
    case estimatedSize(Int)
    /// Equal priorities decide it.
    case tie
    /// The root has only the length that it was drawn at.
    case previewSize(LayoutAxis)

    /// Only a state that assumes something has the fault, or one that assumes it lacks the fault.
    case onlyIf(String, at: Place)
    case notIf(String, at: Place)

    /// Whether the app itself speaks against the fault. `--fail-on` raises only what rests on our own guesses.
    var isEvidence: Bool {
        switch self {
        case .placeholder, .estimatedText, .mayBeClear, .estimatedSize, .tie, .previewSize, .onlyIf, .notIf,
            .code(.setsFont, _):
            false
        default: true
        }
    }
}

extension Case {
    /// Asks for a doubt about each fact that has none. A doubted fault stays, with its reason. Where the app's code speaks
    /// against it, only an error of the screen itself does.
    func doubt(_ facts: inout [Fact], by reason: (Fact) throws(LayoutError) -> Doubt?) throws(LayoutError) {
        guard !isDrawn || screen.checks.contains(.doubts) else { return }
        var kept: [Fact] = []
        for var fact in facts {
            if fact.doubt == nil, let doubt = try reason(fact) {
                if case .code = doubt, doubt.isEvidence, screen.unseen == nil,
                    !isDrawn || fact.severity != .error
                {
                    continue
                }
                fact.doubt = doubt
            }
            kept.append(fact)
        }
        facts = kept
    }

    /// Whether the case itself is a guess at the app's data or at its state.
    var isSupposed: Bool { [.longText, .hidden, .cellSize].contains(occasion) }
}
