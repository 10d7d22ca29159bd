import LayoutEngine
import LayoutModel
import SourceSyntax

/// UIKit's cycle: update constraints, solve, call `layoutSubviews`, and again while those calls change anything.
/// Frames are solved only when code reads one.
extension Machine {
    /// The most rounds of one cycle.
    private static let mostRounds = 4

    func layOut(_ top: Instance) throws {
        guard !views.isLayingOut else { return }
        views.isLayingOut = true
        defer { views.isLayingOut = false }
        for round in 0..<Self.mostRounds {
            try updateConstraints(under: top)
            views.solvedRevision = nil
            let before = views.shapeRevision
            if top === views.stage?.root { views.suppose(callAt: .layout, on: top) }
            for view in views.subtree(of: top) {
                try charge()
                let controller = view.view?.controller
                if round == 0, views.stage != nil {
                    try notify(view, "safeAreaInsetsDidChange")
                    try controller.map { try notify($0, "viewSafeAreaInsetsDidChange") }
                }
                try controller.map { try notify($0, "viewWillLayoutSubviews") }
                try notify(view, "layoutSubviews")
                try controller.map { try notify($0, "viewDidLayoutSubviews") }
            }
            // UIKit calls again only those whose frames moved, so code that adds more each time runs there once.
            guard views.shapeRevision != before, views.solvedRevision != nil,
                views.graph.size == views.sizeWhenSolved
            else { break }
        }
        views.solvedRevision = nil
    }

    /// `layoutIfNeeded()`, which before the view is on its screen works with the frame that it has.
    func layOutNow(_ view: Instance) throws {
        guard survey == nil else { return }
        let top = views.top(of: view)
        top.view?.isLaidOut = true
        guard !views.isLayingOut else {
            return views.solvedRevision = views.solvedRevision.flatMap { $0 == views.revision ? $0 : nil }
        }
        try layOut(top)
    }

    /// Calls `updateConstraints` where it is due, children first.
    func updateConstraints(under top: Instance) throws {
        for _ in 0..<Self.mostRounds {
            let all = views.subtree(of: top)
            try charge(all.count)
            let due = all.filter { $0.view?.needsConstraints == true }
            for view in due.reversed() {
                view.view?.needsConstraints = false
                try view.view?.controller.map { try notify($0, "updateViewConstraints") }
                try notify(view, "updateConstraints")
            }
            if due.isEmpty { return }
        }
    }

    /// Gives each view around one its solved frame, if the hierarchy has been laid out and the frames are not known yet.
    func solveIfNeeded(for view: Instance) throws {
        let top = views.top(of: view)
        guard survey == nil, top.view?.isLaidOut == true,
            views.solvedRevision == nil || views.solvedTop !== top, let state = top.view
        else { return }
        (views.solvedRevision, views.solvedTop) = (views.revision, top)
        guard var scene = try scene(of: top) else { return }
        let (device, isStaged) = (environment.device, views.stage?.root === top)
        views.stage.map { if isStaged { $0.staging.apply(to: &scene) } }
        let layout =
            isStaged
            ? try? scene.solved(on: device, options: options)
            : try? scene.solved(
                size: state.frame.size,
                priority: description(of: top).translatesAutoresizingMask || state.controller != nil
                    ? 1000 : 1, safeArea: .zero, on: device, options: options)
        (views.solvedRevision, views.sizeWhenSolved) = (views.revision, views.graph.size)
        guard let layout else { return }
        let insets = layout.insets()
        for (index, item) in views.graph.items(from: state.item).enumerated() {
            guard let own = views.instances[item]?.view else { continue }
            let isByHand = layout.scene[details: index].placement.map(\.mask.isEmpty) == true
            if !isByHand { (own.frame, own.frameInputs) = (layout.frames[index], .layout) }
            (own.safeArea, own.margins) = (insets.safeAreas[index], insets.margins[index])
        }
    }

    /// The scene of a view as it is now, with the sizes that the app's classes report. Nil if a value is out of range.
    func scene(of top: Instance) throws -> LayoutScene? {
        guard let item = top.view?.item else { return nil }
        let all = views.subtree(of: top)
        try charge(all.count * EvaluationLimits.stepsPerSolvedView)
        for view in all.reversed() { try askOverrides(of: view) }
        do throws(LayoutError) { return try views.graph.scene(from: item) } catch {
            noteUnknown(.misuse(error.message))
            return nil
        }
    }

    /// Takes over what a class says of its own size.
    private func askOverrides(of view: Instance) throws {
        guard let state = view.view else { return }
        try placeParts(of: view)
        guard state.measuredRevision != views.shapeRevision, !state.isMeasuring, view.type.isApps,
            asksOverrides
        else { return }
        state.isMeasuring = true
        defer { (state.isMeasuring, state.measuredRevision) = (false, views.shapeRevision) }
        let revision = views.shapeRevision
        defer { views.shapeRevision = revision }
        if overrides("draw", view) || overrides("layerClass", view) {
            change(view) { $0.record.flags.insert(.paintsItself) }
        }
        if overrides("alignmentRectInsets", view),
            let insets = try insets(member("alignmentRectInsets", of: .object(view)))
        {
            change(view) { $0.details.alignmentInsets = insets }
        }
        guard overrides("intrinsicContentSize", view) || overrides("textRect", view) else { return }
        if state.plainContent == nil {
            if description(of: view).record.kind != .image { dropGuess(of: view) }
            let own = description(of: view)
            if own.record.kind != .image {
                state.plainContent = (own.record.intrinsic, own.details.contentInsets)
            }
        }
        let (reported, own) = (
            try member("intrinsicContentSize", of: .object(view)),
            try call("_contentSize", on: .object(view), [Passed(nil, .real(-1))])
        )
        var padding = LayoutSize.zero
        var lengths = state.plainContent?.intrinsic ?? description(of: view).record.intrinsic
        for (axis, name) in [(LayoutAxis.horizontal, Name("width")), (.vertical, "height")] {
            let side = try member(name, of: coerce(reported, to: .named(program.builtIn("CGSize"))))
            guard case .number(let length) = side, length.value <= Limits.length else {
                noteUnknown(
                    .value(setting: "intrinsic \(name)", path: cause(in: side)), on: view, as: .setsImage,
                    along: axis)
                continue
            }
            // What is added to a text's own size is padding, which holds for any text at any width.
            if case .number(let plain) = try member(name, of: own), plain.value >= 0,
                length.value >= plain.value, plain.inputs == .content, length.inputs == .content
            {
                padding[axis] = length.value - plain.value
            } else {
                inputs.formUnion(length.inputs)
                lengths[axis] = length.value < 0 ? ViewRecord.noIntrinsic : length.value
            }
        }
        let (plain, kind) = (state.plainContent?.insets, description(of: view).record.kind)
        let standard =
            kind == .button && description(of: view).details.imageSize == nil
            ? LayoutInsets(top: 6, bottom: 6) : kind == .textView ? LayoutInsets(top: 8, bottom: 8) : .zero
        let added = LayoutInsets(
            top: padding.height / 2, left: padding.width / 2, bottom: padding.height / 2,
            right: padding.width / 2)
        change(view) {
            if lengths != $0.record.intrinsic { $0.record.flags.insert(.fixedContent) }
            $0.record.intrinsic = lengths
            if padding != .zero { $0.details.contentInsets = (plain ?? standard).merged(with: added, by: +) }
        }
    }
}
