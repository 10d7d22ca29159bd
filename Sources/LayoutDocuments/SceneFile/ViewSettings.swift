import LayoutModel
import TextFiles
import TextMetrics

/// All that the keys of one view set.
struct ViewSettings {
    var record: ViewRecord
    var details = ViewDetails.standard
    /// Whether a stack arranges inside its margins, or `nil` for "if it has margins of its own".
    var usesMargins: Bool?

    /// A view with no keys.
    init(kind: ViewKind, parent: Int32, line: Int = 0) {
        record = Self.record(kind: kind, parent: parent, line: line)
    }

    /// The record of such a view.
    static func record(kind: ViewKind, parent: Int32, line: Int) -> ViewRecord {
        var record = ViewRecord(kind: kind, parent: parent, line: line)
        if parent < 0 { record.flags = .systemMargins }
        return record
    }

    init(_ record: ViewRecord, in scene: LayoutScene) {
        self.record = record
        details = record.details < 0 ? .standard : scene.details[Int(record.details)]
        usesMargins = details.stack.usesMargins == impliesMargins ? nil : details.stack.usesMargins
    }

    /// The details for a scene to keep, or `nil` if they are the standard ones.
    var storedDetails: ViewDetails? {
        var details = details
        details.stack.usesMargins = usesMargins ?? impliesMargins
        return details == .standard ? nil : details
    }

    /// The font of text that names none.
    var font: TextFont {
        details.text?.runs.first?.font ?? (record.kind == .button ? details.buttonStyle.font : .system(17))
    }

    private var impliesMargins: Bool { record.kind == .stack && details.margins != nil }

    /// Applies an object's keys, in the order of `ViewKey.all`.
    ///
    /// - Returns: The keys that mean nothing to this kind of view.
    mutating func apply(_ object: ViewObject, id: String) throws(LayoutError) -> [String] {
        try object.refuseUnknownKeys(ofView: id)
        var idle: [String] = []
        for (index, value) in object.settings {
            if !ViewKey.all[index].applies(to: record.kind) { idle.append(ViewKey.all[index].name) }
            do { try ViewKey.all[index].read(value, ViewKey.mentions[index], &self) } catch {
                throw LayoutError("In the view \(id.quoted): \(error.message)", line: error.line)
            }
        }
        return idle
    }

    /// The keys that turn `base` into these settings.
    func keys(differingFrom base: ViewSettings) -> [(String, JSONOutput)] {
        let keys = record.details < 0 && base.record.details < 0 ? ViewKey.ofRecord : ViewKey.all
        return keys.compactMap { key in
            guard key.applies(to: record.kind) else { return nil }
            let value = key.write(self)
            return value == key.write(base) ? nil : (key.name, value)
        }
    }
}
