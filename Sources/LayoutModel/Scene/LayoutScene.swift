import ScalingFactors
import TextMetrics

/// A hierarchy of views and its constraints: an immutable value, validated when it is built.
public struct LayoutScene: Sendable {
    /// The name for people.
    public package(set) var name: String
    /// The device that the scene was designed for.
    public package(set) var baseline: Device
    /// The file that describes the scene, if known. Code may make some of its views and constraints in others.
    public package(set) var file: String? {
        get { files[0] }
        set { files[0] = newValue }
    }
    /// How the root sits on a screen.
    public package(set) var presentation = Presentation()
    /// The factor that a policy scaled the scene by; 1 for a scene as designed.
    public package(set) var factor: Double = 1
    /// The factors that a plan scaled the scene by. A plan leaves `factor` at 1.
    public package(set) var factors: ScaleFactors = .unscaled

    /// The rules that every layout of it must meet.
    public package(set) var assertions: [LayoutAssertion] = []

    /// Whether iOS shows it before the app's code runs, so that nothing can scale it.
    package var isLaunchScreen = false
    /// The upright phone that phones scale from, where the baseline is only the canvas that the file was last
    /// edited on, and that is an iPad or lies on its side.
    package var phoneBaseline: Device?
    /// The id of the table or collection view that lists the scene, if it is a cell.
    package var listID: String?
    /// Whether it is a table's cell, whose height the table sets.
    package var isTableCell = false
    /// Whether its file shows that the root is a part of some screen, and no controller's view.
    package var isComponent = false
    /// Whether a stack's hidden views must have no length, and not only should. UIKit has done both: public conflict
    /// logs from 2016 on list 'UISV-hiding' as required, and it is reported at 999.999 on iOS 26. Frames follow the
    /// newer system. The stress case sets this, to find the conflicts that the older ones log.
    package var requiresHiding = false
    /// Whether it comes from a storyboard or a xib, where code reaches a view only through an outlet.
    package var isFromInterfaceBuilder = false
    /// Whether evaluating an app's code made it, with no storyboard or xib.
    package var isFromCode = false
    /// Whether an edited scene is being compared with it, so that an identifier means one view wherever that lies.
    package var isOriginalOfEdit = false
    /// The ids that an outlet leads to, anywhere in its file.
    package var outlets: Set<String> = []
    /// The files that its locations point into.
    package var files: [String?]

    /// Parents come before their children, so every walk of the tree is a loop.
    package var records: [ViewRecord] = []
    package var identifiers: [String] = []
    package var indexByIdentifier = NameTable()
    package var details: [ViewDetails] = []
    /// In the order of their views. For one view, the sets of size classes do not overlap.
    package var variants: [ViewVariant] = []
    package var constraintRecords: [ConstraintRecord] = []
    package var constraintNames = StringList()
    /// The titles that several views have.
    var sharedTitles: Set<String> = []
    /// What a reader could not model, and what it assumed.
    package var notes: [SceneNote] = []
    /// The constraints that a reader left out, since a view of theirs is not in the file.
    package var danglingConstraints: [DanglingConstraint] = []

    /// Multiplies UIKit's standard margins and paddings, which no record holds.
    package var metricScale = 1.0
    /// The length, in this scene's units, of a point that cannot scale.
    package var pointScale = 1.0
    /// Holds the scene that this one was scaled from, if any, so that scaling never compounds.
    package var origin: [LayoutScene] = []
    /// Holds `appFacts`, if there are any, so that a scene stays quick to copy.
    private var heldFacts: [LayoutFacts] = []

    /// What its app says about a scene that the library has handed out. A run keeps its own beside each scene.
    package var appFacts: LayoutFacts? {
        get { heldFacts.first }
        set { heldFacts = newValue.map { [$0] } ?? [] }
    }

    init(name: String, baseline: Device, file: String?) {
        self.name = name
        self.baseline = baseline
        files = [file]
    }

    /// The root's identifier.
    public var id: String { identifiers[0] }

    /// Every view and layout guide, parents before their children.
    public var views: [ViewID] { records.indices.map(id(at:)) }

    /// The view with an identifier.
    public func view(_ identifier: String) throws(LayoutError) -> ViewID {
        guard let index = indexByIdentifier[identifier] else {
            throw LayoutError(
                "The scene \(name.quoted) has no view \(identifier.quoted). "
                    + Spelling.advice(for: identifier, among: identifiers), file: file)
        }
        return id(at: Int(index))
    }

    /// A view's parent, or `nil` for the root and for a view of another scene.
    public func parent(of view: ViewID) -> ViewID? {
        index(of: view).flatMap { $0 == 0 ? nil : id(at: Int(records[$0].parent)) }
    }

    /// A view, and then each view around it, the root last.
    package func viewsUpward(from view: Int) -> some Sequence<Int> {
        sequence(first: view) { [records] in $0 > 0 ? Int(records[$0].parent) : nil }
    }

    /// What a view is, or `nil` for a view of another scene.
    public func kind(of view: ViewID) -> SceneViewKind? {
        index(of: view).map { SceneViewKind(records[$0].kind) }
    }

    /// A view's text with its fonts, or `nil` if it has none or is of another scene.
    public func text(of view: ViewID) -> StyledText? { index(of: view).flatMap { self[details: $0].text } }

    /// Refuses a view that is of no kind with text.
    package func requireText(in view: Int) throws(LayoutError) {
        guard records[view].kind.showsText else {
            throw LayoutError(
                "\(mention(view)) shows no text. Name a label, a button or a field.", file: file)
        }
    }

    /// The scene as designed, but for another baseline.
    package func designed(for baseline: Device) -> LayoutScene {
        var scene = unscaled
        (scene.baseline, scene.phoneBaseline) = (baseline, nil)
        return scene
    }

    /// The screen that a factor for `device` is measured from.
    package func scalingBaseline(for device: Device) -> Device {
        device.isPhone ? phoneBaseline ?? baseline : baseline
    }

    /// Whether it is a screen or a view of a real app, in which a view with no colour draws nothing.
    package var isOfApp: Bool { isFromInterfaceBuilder || isFromCode }

    /// Whether a policy has changed anything.
    package var isScaled: Bool { !origin.isEmpty }

    /// Calls `change` with the record of each view and of each variant, and the table of their details.
    package mutating func changeRecords(
        _ change: (_ view: Int, _ record: inout ViewRecord, _ details: inout [ViewDetails]) -> Void
    ) {
        for view in records.indices { change(view, &records[view], &details) }
        for index in variants.indices { change(Int(variants[index].view), &variants[index].record, &details) }
    }

    /// The scene as designed.
    package var unscaled: LayoutScene { origin.first ?? self }

    /// A view's details, read in place: a getter would copy them all to give one.
    package subscript(details view: Int) -> ViewDetails {
        unsafeAddress {
            let index = Int(records[view].details)
            guard details.indices.contains(index) else { return ViewDetails.standardAddress }
            return details.withUnsafeBufferPointer { $0.baseAddress?.advanced(by: index) }
                ?? ViewDetails.standardAddress
        }
    }

    /// The scene with the variants of some size classes in place of the views' own records.
    package func resolved(for sizeClasses: SizeClassSet) -> LayoutScene {
        guard !variants.isEmpty else { return self }
        var scene = self
        for variant in variants where variant.sizeClasses.contains(sizeClasses) {
            scene.records[Int(variant.view)] = variant.record
        }
        scene.variants = []
        return scene
    }
}
