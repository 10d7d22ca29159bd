/// What a view is. Later versions may add kinds.
public struct SceneViewKind: RawRepresentable, Hashable, Sendable, ExpressibleByStringLiteral,
    CustomStringConvertible
{
    /// The `kind` that a scene file gives it.
    public let rawValue: String
    /// The same.
    public var description: String { rawValue }

    /// Creates a kind from its name in a scene file.
    public init(rawValue: String) { self.rawValue = rawValue }
    /// The same, from a literal.
    public init(stringLiteral name: String) { rawValue = name }

    init(_ kind: ViewKind) { rawValue = kind.rawValue }

    /// A plain `UIView`.
    public static let view: SceneViewKind = SceneViewKind(.view)
    /// `UILabel`.
    public static let label: SceneViewKind = SceneViewKind(.label)
    /// `UIButton`.
    public static let button: SceneViewKind = SceneViewKind(.button)
    /// `UIImageView`.
    public static let image: SceneViewKind = SceneViewKind(.image)
    /// `UITextField`.
    public static let textField: SceneViewKind = SceneViewKind(.textField)
    /// `UITextView`.
    public static let textView: SceneViewKind = SceneViewKind(.textView)
    /// `UIStackView`.
    public static let stack: SceneViewKind = SceneViewKind(.stack)
    /// `UIScrollView`.
    public static let scroll: SceneViewKind = SceneViewKind(.scroll)
    /// `UILayoutGuide`.
    public static let guide: SceneViewKind = SceneViewKind(.guide)
    /// A table, collection, web or map view.
    public static let list: SceneViewKind = SceneViewKind(.list)
    /// `UISwitch`.
    public static let `switch`: SceneViewKind = SceneViewKind(.switch)
    /// `UISlider`.
    public static let slider: SceneViewKind = SceneViewKind(.slider)
    /// `UISegmentedControl`.
    public static let segmentedControl: SceneViewKind = SceneViewKind(.segmentedControl)
    /// `UIProgressView`.
    public static let progress: SceneViewKind = SceneViewKind(.progress)
    /// `UIActivityIndicatorView`.
    public static let activityIndicator: SceneViewKind = SceneViewKind(.activityIndicator)
    /// `UIStepper`.
    public static let stepper: SceneViewKind = SceneViewKind(.stepper)
    /// `UIPageControl`.
    public static let pageControl: SceneViewKind = SceneViewKind(.pageControl)
    /// `UIDatePicker`.
    public static let datePicker: SceneViewKind = SceneViewKind(.datePicker)
    /// `UIPickerView`.
    public static let picker: SceneViewKind = SceneViewKind(.picker)
    /// `UISearchBar`.
    public static let searchBar: SceneViewKind = SceneViewKind(.searchBar)
    /// A navigation bar, a tab bar or a toolbar.
    public static let bar: SceneViewKind = SceneViewKind(.bar)
}
