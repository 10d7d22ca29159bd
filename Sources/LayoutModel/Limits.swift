/// The largest input that is accepted. Each limit sits well above real use.
package enum Limits {
    package static let views = 2_000_000
    package static let length = 1e9
    package static let multiplier = 1e9
    package static let fontSize = 10_000.0
    package static let fileBytes = 1 << 30
    package static let nesting = 1000
    /// JSON values in one file.
    package static let values = 100_000_000
    /// The size of a storyboard or a xib.
    package static let markupBytes = 128 << 20
    /// XML elements and attributes in one file.
    package static let markupValues = 8_000_000
    /// The attributes of one XML element.
    package static let attributes = 1000
}
