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
        record = ViewRecord(kind: kind, parent: parent, line: line)
        if parent < 0 { record.flags = .systemMargins }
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
    /// - Parameter others: The keys that the caller reads.
    /// - Returns: The keys that mean nothing to this kind of view.
    mutating func apply(_ json: JSONValue, id: String, alongside others: [String]) throws(LayoutError)
        -> [String]
    {
        var found: [(key: Int, value: JSONValue)] = []
        for (name, value) in try json.members("a view") where !others.contains(name) {
            guard let key = ViewKey.indexByName[name] else {
                throw value.unknownKey(
                    name, in: "the view \(id.quoted)", among: others + ViewKey.all.map(\.name))
            }
            found.append((key, value))
        }
        var idle: [String] = []
        for (index, value) in found.sorted(by: { $0.key < $1.key }) {
            let key = ViewKey.all[index]
            if !key.applies(to: record.kind) { idle.append(key.name) }
            do { try key.read(value, "'\(key.name)'", &self) } catch {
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
