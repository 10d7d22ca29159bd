/// How a scene's root sits on a screen. By default it fills it.
public struct Presentation: Hashable, Sendable {
    /// A bar of the enclosing navigation or tab controller.
    public enum Bar: String, CaseIterable, Sendable {
        /// The root lies under it, and the safe area grows.
        case translucent
        /// The root ends where the bar begins.
        case opaque
    }

    /// A column of a split view controller.
    public enum Column: String, CaseIterable, Sendable {
        /// The narrow list at the leading side.
        case primary
        /// The rest.
        case secondary
    }

    /// The column that holds the scene, on a screen that shows both.
    public var column: Column?
    /// Whether the navigation bar shows a prompt above its title.
    public var hasPrompt: Bool = false
    /// Whether a sheet is a form sheet, which on an iPad is smaller than a page sheet.
    public var isFormSheet: Bool = false
    /// The navigation bar, if any.
    public var navigationBar: Bar?
    /// Whether the navigation bar shows a large title.
    public var hasLargeTitle: Bool = false
    /// The tab bar, if any.
    public var tabBar: Bar?
    /// The toolbar, if any.
    public var toolbar: Bar?
    /// Whether the scene is shown as a sheet.
    public var isSheet: Bool = false
    /// The root's width in points, or `nil` to follow the screen's. It scales by the factor, and never
    /// exceeds the screen's.
    public var width: Double?
    /// The root's height in points, or `nil` to follow the screen's. It scales by the factor. A root with
    /// a height of its own has no safe area.
    public var height: Double?
    /// Whether the root takes the least height that its constraints allow, as a self-sizing cell does.
    /// Where they do not determine one, `height` holds.
    public var sizesItself: Bool = false

    /// Creates the presentation of a root that fills the screen.
    public init() {}
}
