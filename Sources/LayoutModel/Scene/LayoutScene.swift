import TextMetrics

/// A hierarchy of views and its constraints: an immutable value, validated when it is built.
public struct LayoutScene: Sendable {
    /// The name for people.
    public package(set) var name: String
    /// The device that the scene was designed for.
    public package(set) var baseline: Device
    /// The file that describes the scene, if known.
    public package(set) var file: String?
    /// How the root sits on a screen.
    public package(set) var presentation = Presentation()
    /// The factor that a policy scaled the scene by; 1 for a scene as designed.
    public package(set) var factor: Double = 1

    /// Parents come before their children, so every walk of the tree is a loop.
    package var records: [ViewRecord] = []
    package var identifiers: [String] = []
    package var indexByIdentifier: [String: Int32] = [:]
    package var details: [ViewDetails] = []
    /// For one view, the sets of size classes do not overlap.
    package var variants: [ViewVariant] = []
    package var constraints: [ConstraintRecord] = []
    package var constraintNames: [String] = []
    /// The titles that several views have.
    var sharedTitles: Set<String> = []
    /// What a reader could not model, and what it assumed.
    package var notes: [SceneNote] = []

    /// Multiplies UIKit's standard margins and paddings, which no record holds.
    package var metricScale = 1.0
    /// The length, in this scene's units, of a point that cannot scale.
    package var pointScale = 1.0
    /// Holds the scene that this one was scaled from, if any, so that scaling never compounds.
    package var origin: [LayoutScene] = []

    init(name: String, baseline: Device, file: String?) {
        self.name = name
        self.baseline = baseline
        self.file = file
    }

    /// The root's identifier.
    public var id: String { identifiers[0] }

    /// Every view and layout guide, parents before their children.
    public var views: [ViewID] { records.indices.map { ViewID($0) } }

    /// The view with an identifier.
    public func view(_ identifier: String) throws(LayoutError) -> ViewID {
        guard let index = indexByIdentifier[identifier] else {
            throw LayoutError(
                "The scene \(name.quoted) has no view \(identifier.quoted). "
                    + Spelling.advice(for: identifier, among: identifiers), file: file)
        }
        return ViewID(index)
    }

    /// The identifier of one of this scene's views.
    public func identifier(of view: ViewID) -> String { identifiers[view.index] }

    /// The parent of one of this scene's views, or `nil` for the root.
    public func parent(of view: ViewID) -> ViewID? {
        view.index == 0 ? nil : ViewID(records[view.index].parent)
    }

    /// What one of this scene's views is, as a scene file spells it: `view`, `label`, `button` and so on.
    public func kind(of view: ViewID) -> String { records[view.index].kind.rawValue }

    /// The text of one of this scene's views, with its fonts.
    public func text(of view: ViewID) -> StyledText? { self[details: view.index].text }

    /// The scene as designed, but for another baseline.
    public func designed(for baseline: Device) -> LayoutScene {
        var scene = unscaled
        scene.baseline = baseline
        return scene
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

/// Something about a view that could not be modelled.
package struct SceneNote: Hashable, Sendable {
    package var view: Int32
    /// What was assumed, as a clause that follows the view's name and a colon.
    package var message: String

    package init(view: Int32, _ message: String) {
        self.view = view
        self.message = message
    }
}
