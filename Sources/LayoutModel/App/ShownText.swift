/// A text that a view may show in the running app.
package struct ShownText: Hashable, Sendable {
    /// The place in a view that a text fills.
    package enum Slot: Hashable, Sendable {
        /// The text of a label, a text view or a text field.
        case text
        /// A button's title.
        case title
        case placeholder
        /// The title of a segment, counted from 0.
        case segment(Int)
    }

    /// What takes the place of an object in a format.
    package static let standIn = "Name"

    package var text: String
    package var slot: Slot
    /// Its key in a strings table.
    package var key: String?
    /// Whether short stand-ins take the place of values that only the running app knows.
    package var hasArguments: Bool
    /// Where the words are written: a strings table, or else the line that assigns them.
    package var file: String
    package var line: Int?

    /// Whether a user of the library gave it, so that it is written in no file.
    package var isGiven = false

    /// Whether it is the wording for iPads, or for iPhones. Nil if it is for both.
    package var isForPad: Bool?
    /// The widths of the windows that show it, in points, if it is one of a text's width variants.
    package var widths: Range<Double>?

    package func shows(on device: Device) -> Bool {
        isForPad ?? device.isPad == device.isPad && widths?.contains(device.size.width) != false
    }

    package var place: Place { Place(file: file, line: line) }

    package init(
        text: String, slot: Slot, key: String? = nil, hasArguments: Bool = false, file: String,
        line: Int? = nil
    ) {
        self.text = text
        self.slot = slot
        self.key = key
        self.hasArguments = hasArguments
        self.file = file
        self.line = line
    }
}
