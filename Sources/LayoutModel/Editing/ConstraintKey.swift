/// What tells a constraint from the others in every version of a scene.
struct ConstraintKey: Hashable {
    private let name: String
    private let view: String
    private let attribute: LayoutAttribute
    private let guide: LayoutGuide
    private let sizeClasses: SizeClassSet

    /// - Parameter view: The identifier of its first anchor's view.
    init(_ record: ConstraintRecord, name: String, view: String) {
        (self.name, self.view, sizeClasses) = (name, view, record.sizeClasses)
        (attribute, guide) = (record.first.attribute, record.first.guide)
    }

    init(at index: Int, in scene: LayoutScene) {
        let record = scene.constraintRecords[index]
        self.init(record, name: scene.constraintName(index), view: scene.identifiers[Int(record.first.view)])
    }
}
