import LayoutModel
import TextFiles

/// The object of a view or of a variation in a scene file, with its keys sorted out in one pass.
struct ViewObject {
    /// The keys that are no settings, and that a variation may not have.
    private enum OwnKey: String, CaseIterable { case id, parent, kind, variations, notes }

    private static let names = OwnKey.allCases.map(\.rawValue) + ViewKey.all.map(\.name)
    private static let indexByName = NameTable(names)
    private static let ownKeys = OwnKey.allCases

    private(set) var id: JSONValue?
    private(set) var parent: JSONValue?
    private(set) var kind: JSONValue?
    private(set) var variations: JSONValue?
    private(set) var notes: JSONValue?
    /// Its settings, each with its index in `ViewKey.all`, in that order.
    private(set) var settings: [(key: Int, value: JSONValue)] = []
    private var firstUnknown: JSONValue?
    private let isVariation: Bool

    init(_ json: JSONValue, isVariation: Bool = false) throws(LayoutError) {
        self.isVariation = isVariation
        let ownCount = Self.ownKeys.count
        for value in try json.values("a view") {
            guard let index = value.indexOfKey(in: Self.indexByName).map(Int.init),
                index >= ownCount || !isVariation
            else {
                firstUnknown = firstUnknown ?? value
                continue
            }
            switch index < ownCount ? Self.ownKeys[index] : nil {
            case .id: id = value
            case .parent: parent = value
            case .kind: kind = value
            case .variations: variations = value
            case .notes: notes = value
            case nil:
                if settings.isEmpty { settings.reserveCapacity(4) }
                let key = index - ownCount
                settings.insert((key, value), at: settings.firstIndex { $0.key > key } ?? settings.count)
            }
        }
    }

    /// Whether it has a key that needs `ViewDetails`.
    var hasDetails: Bool { settings.last.map { $0.key >= ViewKey.ofRecord.count } ?? false }

    func refuseUnknownKeys(ofView id: String) throws(LayoutError) {
        guard let value = firstUnknown else { return }
        throw value.unknownKey(
            value.key, in: "the view \(id.quoted)", among: isVariation ? ViewKey.all.map(\.name) : Self.names)
    }
}
