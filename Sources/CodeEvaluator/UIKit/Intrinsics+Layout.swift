import LayoutEngine
import LayoutModel

extension Intrinsics {
    /// Frames and sizes.
    static let layout: [String: Intrinsic] = [
        "UIView.frame": { try $0.machine.frame(of: $0.view) },
        "UILayoutGuide.layoutFrame": { call in
            guard let anchor = try call.object.payload as? Anchor,
                let view = anchor.view(in: call.machine.views)
            else { return try call.machine.frame(of: call.view) }
            let insets = try call.machine.member(
                anchor.record.guide == .margins ? "layoutMargins" : "safeAreaInsets", of: .object(view))
            return try call.machine.call(
                "inset", on: call.machine.member("bounds", of: .object(view)), [Passed("by", insets)])
        },
        "UIView.frame=": { call in
            try call.machine.setFrame(call[0], of: call.view)
            return .void
        },
        "UIView.autoresizingMask": { try $0.view.fields["autoresizingMask"] ?? .array([]) },
        "UIView.autoresizingMask=": { call in
            let names = [
                "flexibleLeftMargin", "flexibleWidth", "flexibleRightMargin", "flexibleTopMargin",
                "flexibleHeight", "flexibleBottomMargin",
            ]
            try call.view.fields["autoresizingMask"] = call[0]
            let parts = zip(names, Autoresizing.parts).filter { call[0].optionNames.contains($0.0) }
            call.machine.place(try call.view, mask: Autoresizing(parts.map(\.1.part)))
            return .void
        },
        "UIView.safeAreaInsets": { call in
            try call.machine.solveIfNeeded(for: call.view)
            return call.machine.value(try call.state.safeArea, call.machine.views.stage == nil ? [] : .screen)
        },
        "UIView.layoutIfNeeded": { call in
            try call.machine.layOutNow(call.view)
            return .void
        },
        "UIView.setNeedsUpdateConstraints": { call in
            try call.state.needsConstraints = true
            return .void
        },
        "UIView.updateConstraintsIfNeeded": { call in
            if call.machine.survey == nil { try call.machine.updateConstraints(under: call.view) }
            return .void
        },
        "UIView._catchUp": { call in
            call.machine.views.solvedRevision = call.machine.views.solvedRevision.flatMap {
                $0 == call.machine.views.revision ? $0 : nil
            }
            return .void
        },
        // The size of the content, with text wrapped to a width if that is positive. A side with none is -1.
        "UIView._contentSize": { call in
            let (machine, view) = (call.machine, try call.view)
            var own = machine.description(of: view)
            if let plain = view.view?.plainContent {
                (own.record.intrinsic, own.details.contentInsets) = plain
            }
            if let button = view.view?.whole.map(machine.description) {
                own.details.text = button.details.text
                if own.record.kind == .image, let size = button.details.imageSize {
                    own.record.intrinsic = AxisPair(horizontal: size.width, vertical: size.height)
                }
            }
            var inputs: Inputs = own.details.text == nil ? [] : .content
            guard case .number(let width) = call[0] else { throw Call.Unusable() }
            inputs.formUnion(width.inputs)
            if width.value >= 0 { own.details.scrolls = false }
            try machine.charge(
                EvaluationLimits.stepsPerSolvedView + (own.details.text?.string.utf8.count ?? 0))
            let found = try? own.content(
                named: "view", wrappedTo: width.value < 0 ? nil : width.value, on: machine.environment.device,
                options: machine.options)
            let size = try call.need(found?.size)
            return machine.record(
                "CGSize",
                ["width": .real(size.horizontal ?? -1, inputs), "height": .real(size.vertical ?? -1, inputs)])
        },
        "UIView._fittingSize": { call in
            let (machine, view) = (call.machine, try call.view)
            guard machine.survey == nil else { throw Call.Unusable() }
            let before = machine.inputs
            machine.inputs = []
            let target = try ["width", "height"].map {
                max(0, try call.need(machine.real(machine.member($0, of: call[0]))))
            }
            let priorities = try [call[1], call[2]].map {
                LayoutPriority(try call.need(machine.priority($0)))
            }
            let inputs = machine.inputs.union(.content)
            machine.inputs = before
            try machine.updateConstraints(under: view)
            let size = try? machine.scene(of: view)?.fittingSize(
                LayoutSize(width: target[0], height: target[1]), horizontal: priorities[0],
                vertical: priorities[1],
                on: machine.environment.device, options: machine.options)
            return machine.value(try call.need(size), inputs)
        },
    ]
}
