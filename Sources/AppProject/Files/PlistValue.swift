/// A value of a property list that may be one text or several. Any other kind counts as none.
struct PlistValue: Decodable, Sendable {
    let texts: [String]

    init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        texts = (try? [container.decode(String.self)]) ?? (try? container.decode([String].self)) ?? []
    }

    var text: String { texts.joined(separator: " ") }
}
