import LayoutModel

/// Puts the entries of one list into words.
struct Phrasing {
    private var names: [String: String] = [:]

    /// A view goes by its class and text. Only views that would share a name get their addresses too.
    init(_ entries: [LogEntry]) {
        for item in entries.flatMap(\.items) where names[item.key] == nil || item.text != nil {
            let guides = [
                "UIViewLayoutMarginsGuide": "the margins", "UIViewSafeAreaLayoutGuide": "the safe area",
            ]
            names[item.key] =
                item.text.map { guides[$0] ?? "\(item.name.oneLine()) \($0.quoted)" } ?? item.name.oneLine()
        }
        let counts = Dictionary(names.values.map { ($0, 1) }, uniquingKeysWith: +)
        for (key, name) in names where counts[name] != 1 { names[key] = "\(name) \(key.oneLine())" }
    }

    func name(_ view: String) -> String { names[view] ?? view.oneLine() }

    /// For example: "the top of UILabel is at least 8 pt below the bottom of UIImageView".
    func sentence(_ entry: LogEntry) -> String {
        let (subject, attribute) = (phrase(entry.first), entry.first.attribute)
        let (constant, isVertical) = (entry.constant, attribute.axis == .vertical)
        let bound =
            entry.relation == .equal ? "" : entry.relation == .lessThanOrEqual ? "at most " : "at least "
        guard let second = entry.second else {
            let length = "\(bound)\(constant.lengthText)"
            if attribute.part == .size {
                return "\(name(entry.first.item.key)) is \(length) \(isVertical ? "high" : "wide")"
            }
            let origin = " from the \(isVertical ? "top" : "left") of its superview"
            return "\(subject) is \(length)\(attribute.isPosition ? origin : "")"
        }
        guard entry.multiplier == 1, attribute.isPosition else {
            let factor = entry.multiplier == 1 ? "" : "\(entry.multiplier.text(decimals: 6)) times "
            let offset =
                constant == 0 ? "" : " \(constant < 0 ? "minus" : "plus") \(abs(constant).lengthText)"
            return "\(subject) is \(bound)\(factor)\(phrase(second))\(offset)"
        }
        let (back, forth) = isVertical ? ("above", "below") : ("before", "after")
        guard constant != 0 else {
            let side =
                entry.relation == .equal ? "" : " or \(entry.relation == .lessThanOrEqual ? back : forth)"
            return "\(subject) is at\(side) \(phrase(second))"
        }
        // `a <= b - 8` keeps a at least 8 before b.
        let isLeast = (entry.relation == .greaterThanOrEqual) == (constant > 0)
        let limit = entry.relation == .equal ? "" : isLeast ? "at least " : "at most "
        return
            "\(subject) is \(limit)\(abs(constant).lengthText) \(constant < 0 ? back : forth) \(phrase(second))"
    }

    func sentence(_ length: LogSystem.Quantity) -> String {
        let (view, isVertical) = (name(length.view), length.axis == .vertical)
        let size = isVertical ? "height" : "width"
        return switch length.kind {
        case .size, .start, .origin: "the \(size) of \(view) cannot be negative"
        case .contentSize: "the content \(size) of \(view) cannot be negative"
        case .startMargin, .endMargin: "the margins of \(view) are not negative"
        case .ascent: "the first baseline of \(view) is not above its top"
        case .descent: "the last baseline of \(view) is not below its bottom"
        }
    }

    func sentence(_ assumption: LogSystem.Assumption) -> String {
        switch assumption {
        case .superview(let superview, let view): "\(name(view)) is a subview of \(name(superview))"
        case .siblings(let one, let other): "\(name(one)) and \(name(other)) have one superview"
        case .defaultMargins(let view):
            "\(name(view)) has the default margins of \(LogSystem.defaultMargin.lengthText)"
        case .marginsGuide(let guide, let view): "\(name(guide)) is the margins guide of \(name(view))"
        case .baselineInside(let view): "the baselines of \(name(view)) lie inside it"
        }
    }

    private func phrase(_ anchor: LogEntry.Anchor) -> String {
        let noun =
            switch anchor.attribute {
            case .left, .right, .leading, .trailing: "\(anchor.attribute.rawValue) edge"
            case .centerX: "horizontal center"
            case .centerY: "vertical center"
            case .centerXWithinMargins: "horizontal center within the margins"
            case .centerYWithinMargins: "vertical center within the margins"
            case .top, .bottom, .width, .height, .firstBaseline, .lastBaseline, .leftMargin, .rightMargin,
                .topMargin, .bottomMargin, .leadingMargin, .trailingMargin, .contentWidth, .contentHeight:
                anchor.attribute.rawValue.map { $0.isUppercase ? " " + $0.lowercased() : "\($0)" }.joined()
            }
        return "the \(noun) of \(name(anchor.item.key))"
    }
}

extension Double {
    /// The length with its unit, and with enough digits to show a shortfall of a thousandth.
    var lengthText: String { "\(text(decimals: abs(self) < 0.1 ? 6 : 2)) pt" }
}
