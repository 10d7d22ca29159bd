import LayoutModel
import SourceSyntax
import TextMetrics

/// What an `NSAttributedString` holds.
struct RichText {
    var text: Text
    /// In the order that they were added. A range counts UTF-16 units, and nil is the whole text, however long it gets.
    var attributes: [(key: String, value: Value, range: Range<Int>?)] = []

    /// The last value of an attribute at a place.
    func value(of key: String, at place: Int) -> Value? {
        attributes.last { $0.key == key && $0.range?.contains(place) != false }.flatMap {
            $0.value.isNull ? nil : $0.value
        }
    }

    /// The attributes, each with a range, as they are once some units stand before them.
    fileprivate func shifted(by offset: Int) -> [(key: String, value: Value, range: Range<Int>?)] {
        attributes.map { key, value, range in
            let own = range ?? 0..<text.string.utf16.count
            return (key, value, own.lowerBound + offset..<own.upperBound + offset)
        }
    }
}

extension Intrinsics {
    static let richTexts: [String: Intrinsic] = [
        "NSAttributedString.string": { .text(try $0.rich.text) },
        "NSAttributedString._copy": { call in
            let sample = { (value: Value) in
                if case .unknown(let unknown) = value {
                    call.machine.sampleText(for: unknown)
                } else {
                    Text("")
                }
            }
            try call.object.payload = try call.machine.richText(call[0]) ?? RichText(text: sample(call[0]))
            return .void
        },
        "NSAttributedString._add": { call in
            var rich = try call.rich
            let bounds = try call.machine.lengths(["location", "length"], of: call[2], as: "NSRange")?.map {
                max(0, Int($0))
            }
            // An attribute of some unknown part is left out, which is mostly a link's colour.
            guard bounds != nil || call[2].isNull else { return .void }
            let range = bounds.flatMap {
                $0[0] == 0 && $0[1] >= rich.text.string.utf16.count ? nil : $0[0]..<$0[0] + $0[1]
            }
            try call.machine.charge(elements: rich.attributes.count)
            rich.attributes.append((call[0].caseName ?? "", call[1], range))
            try call.object.payload = rich
            return .void
        },
        "NSAttributedString._attribute": {
            try $0.rich.value(of: $0[0].caseName ?? "", at: $0.integer(1)) ?? .null
        },
        "NSAttributedString._append": { call in
            let (own, added) = (try call.rich, try call.need(call.machine.richText(call[0])))
            let text = Text.combining([own.text, added.text]) { $0.joined() }
            _ = try call.machine.checked(text)
            try call.machine.charge(elements: own.attributes.count + added.attributes.count)
            try call.object.payload = RichText(
                text: text, attributes: own.shifted(by: 0) + added.shifted(by: own.text.string.utf16.count))
            return .void
        },
        // The size at a width, or on one line for 0.
        "NSAttributedString._size": { call in
            let machine = call.machine
            let before = machine.inputs
            machine.inputs = []
            defer { machine.inputs = before }
            let (rich, width) = (try call.rich, try call.real(0))
            let text = try call.need(machine.styled(rich, font: .system(12)))
            try machine.charge(rich.text.string.utf8.count)
            let layout = ShapedText(
                text.adjusted(to: machine.environment.textSize), measurer: machine.options.measurer
            )
            .layout(maxWidth: width > 0 ? width : .infinity, maxLines: 0)
            return machine.value(
                LayoutSize(width: layout.width, height: layout.height), machine.inputs.union(.content))
        },
    ]
}

extension Call {
    fileprivate var rich: RichText {
        get throws { try object.payload as? RichText ?? RichText(text: Text("")) }
    }
}

extension Machine {
    /// A string or an attributed one. Nil for anything else.
    func richText(_ given: Value) throws -> RichText? {
        switch try resolved(given) {
        case .text(let text): return RichText(text: text)
        case .object(let object) where object.type.inherits("NSAttributedString"):
            return object.payload as? RichText ?? RichText(text: Text(""))
        default: return nil
        }
    }

    /// The runs of a text, in `font` where it states none. Nil if one of its fonts is unknown.
    func styled(_ rich: RichText, font base: TextFont) throws -> StyledText? {
        let units = Array(rich.text.string.utf16)
        let edges = rich.attributes.flatMap { [$0.range?.lowerBound ?? 0, $0.range?.upperBound ?? 0] }.filter
        { $0 > 0 && $0 < units.count }
        let cuts = [0] + Set(edges).sorted() + [units.count]
        try charge(cuts.count * rich.attributes.count + units.count / 32)
        var text = StyledText(runs: [])
        for (start, end) in zip(cuts, cuts.dropFirst()) {
            guard let font = try rich.value(of: "font", at: start).map(font) ?? base else { return nil }
            text.runs.append(
                TextRun(
                    String(decoding: units[start..<end], as: UTF16.self), font: font,
                    kern: try self.length(rich.value(of: "kern", at: start)) ?? 0))
        }
        guard let style = rich.value(of: "paragraphStyle", at: 0)?.object else { return text }
        func length(_ name: Name) throws -> Double { try self.length(style.fields[name]) ?? 0 }
        (text.lineSpacing, text.paragraphSpacing) = (
            try length("lineSpacing"), try length("paragraphSpacing")
        )
        (text.minimumLineHeight, text.maximumLineHeight) = (
            try max(0, length("minimumLineHeight")), try max(0, length("maximumLineHeight"))
        )
        text.lineHeightMultiple = try max(0, length("lineHeightMultiple"))
        text.breaksAnywhere = style.fields["lineBreakMode"]?.caseName == "byCharWrapping"
        return text
    }

    /// The colour and the alignment that a text's first character states.
    func look(of rich: RichText) throws -> (LayoutColor?, LineAlignment?) {
        let alignment = rich.value(of: "paragraphStyle", at: 0)?.object?.fields["alignment"]?.caseName
            .flatMap(LineAlignment.init)
        return (
            try rich.value(of: "foregroundColor", at: 0).flatMap(color),
            alignment == .natural ? nil : alignment
        )
    }
}
