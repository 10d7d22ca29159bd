import LayoutModel
import SourceSyntax
import TextMetrics

extension Intrinsics {
    /// The text of a label, a text field, a text view or a button. `_words` takes a string or an attributed one.
    static let textProperties: [String: Intrinsic] = ViewProperty.intrinsics([
        "UIView._words": ViewProperty(kind: nil, reachesButton: true) { call, own in
            let view = try call.state.whole ?? call.view
            if call.machine.survey != nil, view.view?.text?.isData == true {
                return .unknown(Unknown("text", .named(call.machine.program.builtIn("String"))))
            }
            return view.fields["_shownWords"] ?? own.details.text.flatMap {
                $0.string.isEmpty ? nil : .string($0.string)
            } ?? .null
        } set: { call, value in
            try call.machine.show(words: value, in: call.state.whole ?? call.view)
        },
        "UIView._otherWords": ViewProperty(kind: nil) { _, _ in
            .null
        } set: { call, value in
            if let text = try call.machine.richText(value)?.text {
                try call.state.otherTexts.append((text, call.machine.site.place))
            }
            return { _ in }
        },
        "UIView._font": ViewProperty(kind: .setsFont, reachesButton: true) { call, own in
            try (call.state.whole ?? call.view).fields["_shownFont"] ?? own.details.text?.runs.first.map {
                call.machine.value($0.font)
            } ?? .null
        } set: { call, value in
            let (machine, view) = (call.machine, try call.state.whole ?? call.view)
            // A configured button takes its font from the configuration alone.
            guard
                view === call.receiver.object
                    || machine.description(of: view).details.buttonStyle != .configured
            else { return { _ in } }
            guard let font = try value.isNull ? .system(17) : machine.font(value) else { return nil }
            view.fields["_shownFont"] = value.isNull ? nil : value
            if font.style != nil { machine.touch(view, .scalesFont) }
            return { own in
                for run in own.details.text?.runs.indices ?? 0..<0
                where own.details.text?.runs[run].font != font {
                    own.details.text?.runs[run].font = font
                    own.details.storedSize = nil
                }
            }
        },
        "UILabel.numberOfLines": ViewProperty(kind: .setsLines, reachesButton: true) { _, own in
            .integer(own.details.lines)
        } set: { call, value in
            try call.machine.integer(value).map { lines in
                { $0.details.lines = min(max(0, lines), 1_000_000) }
            }
        },
        "UILabel._breaksAnywhere": ViewProperty(kind: .setsLines) { _, _ in
            .null
        } set: { _, value in
            { $0.details.text?.breaksAnywhere = value.caseName == "byCharWrapping" }
        },
        "UILabel.preferredMaxLayoutWidth": ViewProperty(kind: .setsLines) { _, own in
            .real(own.details.preferredWidth ?? 0)
        } set: { call, value in
            // Code that gives a label its own solved width asks for what the engine does by itself.
            if case .number(let width) = value, width.inputs.contains(.layout),
                try abs(width.value - call.state.frame.width) < 0.01
            {
                return { $0.details.preferredWidth = nil }
            }
            return try call.machine.length(value).map { width in
                { $0.details.preferredWidth = width > 0 ? width : nil }
            }
        },
        "UIView._minimumScale": ViewProperty(kind: .shrinksFont, reachesButton: true) { _, own in
            .real(own.details.minimumScale)
        } set: { call, value in
            try call.machine.length(value).map { scale in { $0.details.minimumScale = min(max(scale, 0), 1) }
            }
        },
        "UIView._textAlignment": .choice(
            nil, \.details.appearance.textAlignment, LineAlignment.allCases.map { ($0.rawValue, $0) },
            other: .natural),
        "UISegmentedControl._titles": ViewProperty(kind: nil) { call, own in
            try call.view.fields["_shownTitles"] ?? .array(own.details.segments.map(Value.string))
        } set: { call, value in
            let titles = try call.machine.elements(of: value)
            try call.view.fields["_shownTitles"] = .array(titles)
            // Three digits are about as wide as an image.
            let texts = try titles.map { try call.machine.richText($0)?.text ?? Text("000", hasSample: true) }
            try call.state.segments = texts
            if call.machine.survey == nil { call.machine.dropGuess(of: try call.view) }
            return {
                ($0.details.segments, $0.record.intrinsic.horizontal) = (
                    texts.map(\.string), texts.isEmpty ? 0 : ViewRecord.measured
                )
            }
        },
    ])

    static let textParts: [String: Intrinsic] = [
        "UIView._part": { call in
            let part = try call.need(call.machine.call(call[0], []).object)
            part.view?.whole = try call.view
            return .object(part)
        },
        "UIFont._metrics": { call in
            let machine = call.machine
            let before = machine.inputs
            machine.inputs = []
            defer { machine.inputs = before }
            let designed = try call.need(machine.font(call.receiver))
            let font = designed.adjusted(to: machine.environment.textSize)
            let (metrics, inputs) = (
                machine.options.measurer.metrics(of: font),
                machine.inputs.union(designed.style == nil ? [] : .textSize)
            )
            let leading = font.leading.map { $0 - metrics.lineHeight } ?? metrics.lineGap
            return .array(
                [font.size, metrics.ascender, metrics.descender, leading].map { .real($0, inputs) })
        },
    ]
}

extension Machine {
    /// UIKit's numbers for the named weights, from the lightest.
    private static let weights = [-0.8, -0.6, -0.4, 0, 0.23, 0.3, 0.4, 0.56, 0.62]

    /// A `UIFont`, or nil if something about it is unknown.
    func font(_ given: Value) throws -> TextFont? {
        let value = try coerce(given, to: .named(program.builtIn("UIFont")))
        guard let fields = value.object?.fields, !fields.values.contains(where: \.isUnknown) else {
            return nil
        }
        let style = fields["_style"]?.caseName.map { TextStyle(rawValue: $0) ?? .body }
        let category = fields["_category"]?.caseName.flatMap(TextSizeCategory.init(name:))
        var font = style.map { TextFont.style($0, at: category ?? .l) } ?? .system(17)
        if let size = try real(fields["_size"]) {
            guard size <= Limits.fontSize else { return nil }
            font = font.scaled(by: (size > 0 ? size : 12) / font.size)
            font.size = size > 0 ? size : 12
        }
        // A font follows the reader's text size only while code has stated neither a size nor a category.
        if category != nil || fields["_size"]?.isNumber == true { font.style = nil }
        if let follows = fields["_follows"]?.caseName { font.style = TextStyle(rawValue: follows) ?? .body }
        if let weight = try real(fields["_weight"]) {
            font.weight =
                zip(FontWeight.allCases, Self.weights).min { abs($0.1 - weight) < abs($1.1 - weight) }?.0
                ?? .regular
        }
        if case .text(let name)? = fields["_name"] {
            guard !name.hasSample else { return nil }
            font.name = name.string
        }
        font.isItalic = isTrue(fields["_isItalic"] ?? .null)
        return font
    }

    /// A nib's font as a `UIFont`.
    fileprivate func value(_ font: TextFont) -> Value {
        var fields: [Name: Value] = [
            "_weight": .real(Self.weights[font.weight.rank]), "_isItalic": .bool(font.isItalic),
        ]
        fields["_name"] = font.name.map(Value.string)
        if let style = font.style {
            fields["_style"] = symbol(style.rawValue, of: .any)
        } else {
            fields["_size"] = .real(font.size)
        }
        return record("UIFont", fields)
    }

    /// What some words do to a view. Data leaves a nib's own text in place, since its author chose that as a sample.
    fileprivate func show(words given: Value, in view: Instance) throws -> ViewProperty.Change? {
        guard let state = view.view else { return nil }
        var value = try coerce(given, to: .optional(.named(program.builtIn("String"))))
        if survey == nil, !isPresent(value) { value = .null }
        if case .unknown(let unknown) = try resolved(value) { value = .text(sampleText(for: unknown)) }
        let (rich, own) = (try richText(value), description(of: view))
        let drawn = state.origin == nil ? "" : state.drawnText ?? own.details.text?.string ?? ""
        state.drawnText = drawn
        let base =
            try view.fields["_shownFont"].flatMap(font) ?? own.details.text?.runs.first?.font ?? .system(17)
        guard var styled = try rich.map({ try self.styled($0, font: base) }) ?? StyledText("", font: base)
        else {
            noteUnknown(
                .value(setting: "font", path: "an attribute of its text"), on: view, as: .setsFont,
                key: "_font")
            return nil
        }
        if survey != nil {
            if let rich { state.otherTexts.append((rich.text, site.place)) }
            if rich == nil || rich?.text.string.isEmpty == true { touch(view, .clearsText) }
            if styled.runs.first?.font != own.details.text?.runs.first?.font { touch(view, .setsFont) }
            return { _ in }
        }
        view.fields["_shownWords"] = try resolved(value)
        // An attributed text brings its own fonts.
        if try resolved(value).object != nil { watch(.font(state.item)) }
        (state.text, state.textPlace) = (rich?.text ?? Text(""), site.place)
        if rich?.text.isData == true, !drawn.isEmpty, !["Label", "Button"].contains(drawn),
            let first = styled.runs.first
        {
            styled.runs = [TextRun(drawn, font: first.font, kern: first.kern)]
        }
        let (color, alignment) = try rich.map(look) ?? (nil, nil)
        return { [styled] own in
            var text = styled
            text.breaksAnywhere = text.breaksAnywhere || own.details.text?.breaksAnywhere == true
            if text != own.details.text { (own.details.text, own.details.storedSize) = (text, nil) }
            if own.record.kind == .button, !text.string.isEmpty { own.details.picture = nil }
            own.details.appearance.textColor = color ?? own.details.appearance.textColor
            own.details.appearance.textAlignment = alignment ?? own.details.appearance.textAlignment
        }
    }
}
