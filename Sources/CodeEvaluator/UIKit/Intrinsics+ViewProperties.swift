import LayoutModel

extension Intrinsics {
    static let viewProperties = ViewProperty.intrinsics([
        "UIView.isHidden": ViewProperty(kind: nil) { _, own in
            .bool(own.record.flags.contains(.hidden))
        } set: { call, value in
            let machine = call.machine
            let isHidden =
                machine.survey != nil && value.isUnknown || machine.isTrue(value, preferring: false)
            if isHidden { machine.touch(try call.view, .hides) }
            if !isHidden || value.isUnknown { machine.touch(try call.view, .shows) }
            if machine.survey == nil { try call.state.facts[.shows] = isHidden ? nil : machine.fact(.shows) }
            return {
                if isHidden { $0.record.flags.insert(.hidden) } else { $0.record.flags.remove(.hidden) }
            }
        },
        "UIView.alpha": ViewProperty(kind: nil) { _, own in
            .real(own.details.appearance.alpha)
        } set: { call, value in
            // A view that is merely dimmed still shows.
            if case .unknown(let unknown) = value, unknown.isPositive { return nil }
            guard case .number(let alpha) = value, !alpha.value.isNaN else {
                return try call.touching(.setsAlpha)
            }
            if alpha.value <= 0 { call.machine.touch(try call.view, .setsAlpha) }
            return { $0.details.appearance.alpha = min(max(alpha.value, 0), 1) }
        },
        "UIView._isMoved": ViewProperty(kind: nil) { _, _ in
            .bool(false)
        } set: { call, value in
            // A transform moves no frame, but a view that one shifts may not show where its frame is.
            let isMoved = value.isUnknown || call.machine.isTrue(value)
            if isMoved { call.machine.touch(try call.view, .transforms) }
            if call.machine.survey == nil {
                try call.state.facts[.transforms] = isMoved ? call.machine.fact(.transforms) : nil
            }
            return nil
        },
        "UIView.translatesAutoresizingMaskIntoConstraints": ViewProperty(kind: nil) { _, own in
            .bool(own.translatesAutoresizingMask)
        } set: { call, value in
            let translates = call.machine.isTrue(value)
            if !translates, try call.view === call.machine.survey?.root {
                call.machine.survey?.isRootConstrained = true
            }
            if translates { call.machine.place(try call.view) }
            return { $0.translatesAutoresizingMask = translates }
        },
        "UIView.clipsToBounds": .flag(nil, .clips),
        "UIView.preservesSuperviewLayoutMargins": .flag(.setsMargins, .preservesSuperviewMargins),
        "UIView.insetsLayoutMarginsFromSafeArea": .flag(
            .setsMargins, .marginsIgnoreSafeArea, isInverted: true),
        "UIView.isExcludedFromScaling": .flag(nil, .unscaled),
        "UIView._hasSystemMargins": .flag(.setsMargins, .systemMargins),
        "UIView._paints": .flag(nil, .paintsItself),
        "UIView._addedSafeArea": .insets(\.details.additionalSafeArea),
        "UIView._horizontalHugging": .priority(along: .horizontal, \.record.hugging),
        "UIView._verticalHugging": .priority(along: .vertical, \.record.hugging),
        "UIView._horizontalResistance": .priority(along: .horizontal, \.record.resistance),
        "UIView._verticalResistance": .priority(along: .vertical, \.record.resistance),
        "UIView.layoutMargins": .margins(isDirectional: false),
        "UIView.directionalLayoutMargins": .margins(isDirectional: true),
        "UIView.semanticContentAttribute": .choice(
            .setsStack, \.details.direction,
            [("unspecified", nil), ("forceRightToLeft", .rightToLeft), ("forceLeftToRight", .leftToRight)],
            other: .leftToRight),
        "UIView.backgroundColor": .color(\.details.appearance.background, paintsIfUnknown: true),
        "UIView._textColor": .color(
            \.details.appearance.textColor, standIn: LayoutColor(red: 0.3, green: 0.3, blue: 0.3, alpha: 1)),
        "UIView._borderColor": .color(\.details.appearance.borderColor),
        "UIView._borderWidth": .length(nil, \.details.appearance.borderWidth),
        "UIView._cornerRadius": .length(nil, \.details.appearance.cornerRadius),
        "UIView.contentMode": .choice(nil, \.pictureMode, ViewPicture.Mode.named.map { ($0.name, $0.mode) }),
        "UIView._intrinsicWidth": .length(.setsImage, along: .horizontal, \.record.intrinsic.horizontal),
        "UIView._intrinsicHeight": .length(.setsImage, along: .vertical, \.record.intrinsic.vertical),
        "UIView._isEstimated": .flag(nil, .estimatedSize),
        "UIStackView.axis": .choice(
            .setsStack, \.details.stack.axis, LayoutAxis.allCases.map { ($0.rawValue, $0) }),
        "UIStackView.distribution": .choice(
            .setsStack, \.details.stack.distribution, StackDistribution.allCases.map { ($0.rawValue, $0) }),
        "UIStackView.alignment": .choice(
            .setsStack, \.details.stack.alignment,
            StackAlignment.allCases.map { ($0.rawValue, $0) } + [("top", .top), ("bottom", .bottom)]),
        "UIStackView.spacing": ViewProperty(kind: .setsStack) { _, own in
            .real(own.details.stack.spacing)
        } set: { call, value in
            try call.machine.real(value).map(StackSettings.points).flatMap { spacing in
                abs(spacing) <= Limits.length ? { $0.details.stack.spacing = spacing } : nil
            }
        },
        "UIStackView.isLayoutMarginsRelativeArrangement": .flag(.setsMargins, \.details.stack.usesMargins),
        "UIStackView.isBaselineRelativeArrangement": .flag(.setsStack, \.details.stack.isBaselineRelative),
        "UIScrollView.contentInsetAdjustmentBehavior": .choice(
            .setsMargins, \.details.scroll.insetAdjustment,
            ScrollSettings.InsetAdjustment.allCases.map { ($0.rawValue, $0) }),
        "UIScrollView.alwaysBounceHorizontal": .flag(nil, \.details.scroll.bouncesHorizontally),
        "UIScrollView.alwaysBounceVertical": .flag(nil, \.details.scroll.bouncesVertically),
        "UITextView.isScrollEnabled": .flag(.setsLines, \.details.scrolls),
        "UITextView._insets": .insets(\.details.contentInsets, standard: LayoutInsets(top: 8, bottom: 8)),
        "UITextField.borderStyle": .choice(
            nil, \.details.isBordered, [("none", false), ("roundedRect", true)], other: false),
        "UIButton.contentEdgeInsets": .insets(\.details.contentInsets),
        "UIButton.titleEdgeInsets": .insets(\.details.titleInsets),
        "UIButton._configuredInsets": .insets(
            \.details.contentInsets, standard: LayoutInsets(top: 7, left: 12, bottom: 7, right: 12)),
        "UIButton._style": .choice(
            nil, \.details.buttonStyle,
            [("custom", .custom), ("system", .system), ("configured", .configured)]),
        "UIButton._imagePadding": .length(.setsImage, \.details.imagePadding),
        "UIButton._imageAxis": .choice(
            .setsImage, \.details.imageAxis,
            [("top", .vertical), ("bottom", .vertical), ("leading", .horizontal)], other: .horizontal),
        "UISegmentedControl.apportionsSegmentWidthsByContent": .flag(nil, \.details.segmentsFitTitles),
        "UIView._image": ViewProperty(kind: .setsImage) { call, own in
            let size = own.details.imageSize ?? own.details.picture?.size
            return try call.view.fields["_shownImage"] ?? size.map {
                call.machine.record("UIImage", ["size": call.machine.value($0)])
            } ?? .null
        } set: { call, value in
            try call.view.fields["_shownImage"] = value
            return try call.machine.show(image: value, in: call.view)
        },
        "UITableViewCell._accessory": ViewProperty(kind: nil) { _, _ in
            .null
        } set: { call, value in
            let width =
                try call.machine.length(value) ?? value.caseName.flatMap(CellMetrics.Accessory.init)?.width
            if call.machine.survey == nil { try call.machine.makeRoom(forAccessory: width, in: call.view) }
            return { _ in }
        },
    ])
}

extension ViewProperty {
    fileprivate static func margins(isDirectional: Bool) -> ViewProperty {
        ViewProperty(kind: .setsMargins) { call, own in
            let machine = call.machine
            try machine.solveIfNeeded(for: call.view)
            let stated = own.record.margins(
                stated: own.details.margins, on: machine.environment.device, unit: 1)
            let isFixed =
                own.record.flags.isDisjoint(with: [.systemMargins, .preservesSuperviewMargins])
                && machine.views.stage == nil
            return machine.value(
                try call.state.margins ?? stated, isFixed ? [] : .screen, isDirectional: isDirectional)
        } set: { call, value in
            guard let insets = try call.machine.insets(value) else { return nil }
            try call.state.margins = nil
            return { own in
                own.details.margins = insets
                // A cell's margins stop following its table's once they are set.
                if own.details.hasCellMargins { own.record.flags.subtract(.systemMargins) }
                own.details.hasCellMargins = false
                if isDirectional {
                    own.record.flags.remove(.absoluteMargins)
                } else {
                    own.record.flags.insert(.absoluteMargins)
                }
            }
        }
    }
}

extension Call {
    fileprivate func touching(_ kind: CodeFact.Kind) throws -> ViewProperty.Change? {
        machine.touch(try view, kind)
        return nil
    }
}

extension ViewDescription {
    fileprivate var pictureMode: ViewPicture.Mode {
        get { details.picture?.mode ?? .stretch }
        set { if record.kind == .image { details.picture?.mode = newValue } }
    }
}
