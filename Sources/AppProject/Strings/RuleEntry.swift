import LayoutModel

/// An entry of a `.stringsdict`, or a part of one: a text, or rules that choose one by plural, device or width.
struct RuleEntry: Decodable {
    /// Real tables nest a plural in a width in a device, and no deeper.
    private static let deepest = 16

    private let text: String?
    private let parts: [String: RuleEntry]

    init(from decoder: any Decoder) {
        text = try? String(from: decoder)
        let isRule = text == nil && decoder.codingPath.count < Self.deepest
        parts = (isRule ? try? [String: RuleEntry](from: decoder) : nil) ?? [:]
    }

    /// Every text that it can give.
    var forms: [TextForm] {
        if let text { return [TextForm(text)] }
        if let rule = parts["NSStringDeviceSpecificRuleType"] {
            return TextForm.byDevice(rule.parts.mapValues(\.forms))
        }
        if let rule = parts["NSStringVariableWidthRuleType"] {
            return TextForm.byWidth(rule.parts.mapValues(\.forms))
        }
        let named = parts.filter { !$0.key.hasPrefix("NSString") }.mapValues(\.forms)
        guard let format = parts["NSStringLocalizedFormatKey"] else {
            return named.sorted { $0.key < $1.key }.flatMap(\.value)
        }
        return format.forms.flatMap { FormatString.expanding($0, variables: named) }
    }
}
