/// An entry of a `.stringsdict`: a format, and the plural forms of each variable in it.
struct PluralEntry: Decodable {
    private enum Field: Decodable {
        case format(String)
        case variable(forms: [String])

        init(from decoder: any Decoder) throws {
            let container = try decoder.singleValueContainer()
            if let format = try? container.decode(String.self) {
                self = .format(format)
            } else {
                let rules = try container.decode([String: PlistValue].self)
                let forms = rules.filter { !$0.key.hasPrefix("NSString") }.sorted { $0.key < $1.key }
                self = .variable(forms: forms.map(\.value.text))
            }
        }
    }

    /// Every text that it can give.
    let forms: [String]

    init(from decoder: any Decoder) throws {
        var format: String?
        var variables: [String: [String]] = [:]
        for (name, field) in try [String: Field](from: decoder) {
            switch field {
            case .format(let text): if name == "NSStringLocalizedFormatKey" { format = text }
            case .variable(let forms): variables[name] = forms
            }
        }
        forms = format.map { FormatString.expanding($0, variables: variables) } ?? []
    }
}
