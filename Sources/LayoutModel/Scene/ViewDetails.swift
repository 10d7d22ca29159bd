import TextMetrics

/// What only some views have. Lengths are in points.
package struct ViewDetails: Hashable, Sendable {
    /// What Xcode's outline calls the view, where that is not its id.
    package var title: String?

    /// The text of a label, a button, a text field or a text view.
    package var text: StyledText?
    /// Whether the font does not follow the factor, so that its size is in true points.
    package var keepsTrueFont = false
    /// Multiplies UIKit's standard padding, in a part of a scene that scales by another plan than the rest.
    package var paddingScale = 1.0
    /// The most lines shown; 0 means any number.
    package var lines = 1
    /// How far the font may shrink to fit; 1 means not at all.
    package var minimumScale = 1.0
    /// The width at which text wraps, in place of the solved one.
    package var preferredWidth: Double?
    /// The size that a file stored for the view, which stands in if the measurer lacks one of its fonts.
    @Boxed package var storedSize: LayoutSize?

    package var buttonStyle = ButtonStyle.system
    /// The size of a button's image, and its distance from the title.
    @Boxed package var imageSize: LayoutSize?
    package var imagePadding = 0.0
    /// The axis along which a button lines up its image and its title.
    package var imageAxis = LayoutAxis.horizontal
    /// The padding of a button or a text view, in place of the standard one; or what a label or a text field adds.
    @Boxed package var contentInsets: LayoutInsets?
    /// What a button takes from its title's room at the left and the right. It does not make the button larger.
    @Boxed package var titleInsets: LayoutInsets?
    /// Whether a text field has the rounded border.
    package var isBordered = true
    /// Whether a text view scrolls. One that does has no intrinsic size.
    package var scrolls = true

    /// The titles of a segmented control.
    package var segments: [String] = []
    /// Whether each segment is as wide as its own title, and not as the widest.
    package var segmentsFitTitles = false

    package var scroll = ScrollSettings()
    package var stack = StackSettings()
    /// In a stack, the gap after this view, in place of the stack's spacing.
    package var spacingAfter: Double?

    /// Layout margins, in place of the standard ones: 8 all round, or 0 under `ViewFlags.systemMargins`.
    @Boxed package var margins: LayoutInsets?
    /// Whether its top and bottom margins are at least those of a table's cell, which go by the system.
    package var hasCellMargins = false
    package var direction: ForcedDirection?
    /// For a root, the priorities at which it keeps the size that it is given. Nil if that size is required.
    @Boxed package var sizePriorities: AxisPair<Double>?
    /// What a controller adds to the safe area of its view, in true points: no policy scales it.
    @Boxed package var additionalSafeArea: LayoutInsets?
    /// Whether its side margins grow, so that no more than the readable width lies between them.
    package var followsReadableWidth = false
    /// Whether its frame keeps out of the sides of its parent's safe area, as a cell's content view does.
    package var insetsToSafeArea = false
    /// Set for a view that is placed by its frame and not by constraints.
    @Boxed package var placement: FramePlacement?
    /// How far the rectangle that constraints act on lies inside the frame, in place of the kind's own.
    @Boxed package var alignmentInsets: LayoutInsets?
    /// The size of the frame, centred on the rectangle that constraints act on.
    @Boxed package var centeredSize: LayoutSize?

    @Boxed private var ownAppearance: ViewAppearance?
    package var appearance: ViewAppearance {
        get { ownAppearance ?? ViewAppearance() }
        set { ownAppearance = newValue == ViewAppearance() ? nil : newValue }
    }
    /// Where its image is drawn, if it shows one and nothing else.
    @Boxed package var picture: ViewPicture?

    package init() {}

    /// The details of a view that has none of its own.
    package static let standard = ViewDetails()

    nonisolated(unsafe) static let standardAddress: UnsafePointer<ViewDetails> = {
        let details = UnsafeMutablePointer<ViewDetails>.allocate(capacity: 1)
        details.initialize(to: ViewDetails())
        return UnsafePointer(details)
    }()
}

/// The kinds of button, which differ in their padding.
public struct ButtonStyle: Hashable, Sendable {
    package let name: String

    /// `UIButton(type: .system)`.
    public static let system: ButtonStyle = ButtonStyle(name: "system")
    /// `UIButton(type: .custom)`.
    public static let custom: ButtonStyle = ButtonStyle(name: "custom")
    /// A button with a `UIButton.Configuration`.
    public static let configured: ButtonStyle = ButtonStyle(name: "configured")

    package static let all: [ButtonStyle] = [.system, .custom, .configured]

    /// The title's font unless another is given.
    package var font: TextFont { .system(self == .system ? 15 : self == .custom ? 18 : 17) }
}
