import LayoutModel
import SourceSyntax

/// Views that stand in for what only the running app, or a library, has.
extension Machine {
    /// The length of content that is unknown, and the priority at which it holds: above a fitting size's, and below any
    /// that an author gives.
    static let guess = (length: 44.0, priority: 52.0)

    /// Gives the view of a library's class a guessed size, unless its name says what it shows.
    func standIn(for className: String, as view: Instance) {
        let kind = description(of: view).record.kind
        guard kind == .view else {
            return change(view) {
                $0.estimate("its class \(className.quoted) has no source here, so UIKit's own stands in")
            }
        }
        guessSize(of: view, since: "its class \(className.quoted) has no source here")
        noteUnknown(.foreignClass(className), on: view, as: .addsSubviews, key: "class")
    }

    /// A view for an unknown one: an instance of its class with sample content.
    func sampleView(for unknown: Unknown) throws -> Instance {
        let type = unknown.shape.type ?? program.builtIn("UIView")
        let made = type.isApps ? try makeSample(of: type) : try construct(.named(type), []).object
        guard let view = try made ?? construct(.named(program.builtIn("UIView")), []).object else {
            throw Call.Unusable()
        }
        view.view?.offer(
            localName: Name(String(unknown.path.split { !$0.isLetter }.last ?? "view")), isOwn: true)
        guard !type.isApps else { return view }
        switch description(of: view).record.kind {
        case .label: try write(.text(sampleText(for: unknown)), to: "text", of: .object(view))
        case .button: try write(.text(sampleText(for: unknown)), to: "_title", of: .object(view))
        case .image: try write(.unknown(Unknown(unknown.path + ".image")), to: "image", of: .object(view))
        case .view where !type.isForeign:
            guessSize(of: view, since: "it stands for \(unknown.path.quoted)")
            if !unknown.isData {
                noteUnknown(.foreignClass(unknown.path), on: view, as: .addsSubviews, key: "class")
            }
        default: break
        }
        return view
    }

    func guessSize(of view: Instance, since reason: String) {
        change(view) {
            $0.record.intrinsic = AxisPair(horizontal: Self.guess.length, vertical: Self.guess.length)
            $0.record.hugging = AxisPair(horizontal: Self.guess.priority, vertical: Self.guess.priority)
            $0.record.resistance = $0.record.hugging
            $0.estimate(
                "\(reason); \(Self.guess.length.pointsText) pt were assumed where no constraint decides")
        }
    }

    /// Takes back the size that was guessed for a view, now that code has given it its content.
    func dropGuess(of view: Instance) {
        guard description(of: view).record.flags.contains(.estimatedSize) else { return }
        change(view) { own in
            own.record.flags.remove(.estimatedSize)
            (own.notes, own.record.intrinsic) = ([], ViewDescription().record.intrinsic)
            for axis in LayoutAxis.allCases {
                if own.record.hugging[axis] == Self.guess.priority { own.record.hugging[axis] = 250 }
                if own.record.resistance[axis] == Self.guess.priority { own.record.resistance[axis] = 750 }
            }
        }
    }
}
