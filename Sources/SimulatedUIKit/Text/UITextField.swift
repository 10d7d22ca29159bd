import LayoutModel

/// A line of editable text. Its side views are no views of the scene, and add nothing to its size.
open class UITextField: UIControl {
    /// The border. Only the rounded one adds padding.
    public enum BorderStyle: Int, Sendable { case none, line, bezel, roundedRect }
    /// When a side view or the clear button shows.
    public enum ViewMode: Int, Sendable { case never, whileEditing, unlessEditing, always }

    private var words = TextContent(size: 17)
    /// True while `textRect(forBounds:)` is being asked, since an override may read the field's size.
    private var isProbing = false

    /// The characters that are measured. Setting it drops `attributedText`.
    open var text: String? {
        get { words.string ?? "" }
        set { words.string = newValue }
    }

    /// Replaces `text`. Its fonts, kerning and line spacing are measured.
    open var attributedText: NSAttributedString? {
        get { words.attributed }
        set { words.attributed = newValue }
    }

    /// The font that is measured. It reads the first run's, and sets that of every run.
    open var font: UIFont? {
        get { words.font }
        set { words.font = newValue ?? .systemFont(ofSize: 17) }
    }

    /// Measured and pictured while the field has no text.
    open var placeholder: String? { didSet { LayoutPass.invalidate() } }
    /// Only its characters are used.
    open var attributedPlaceholder: NSAttributedString? {
        didSet { placeholder = attributedPlaceholder?.string }
    }

    /// `roundedRect` adds padding to the intrinsic size; the other styles add none.
    open var borderStyle: BorderStyle = .none { didSet { LayoutPass.invalidate() } }
    /// Only stored, and never called.
    open weak var delegate: (any UITextFieldDelegate)?
    /// Only stored: it changes no frame and no picture.
    open var clearButtonMode: ViewMode = .never
    /// Only stored: it becomes no subview, and takes no room.
    open var leftView: UIView?
    /// Only stored: it changes no frame and no picture.
    open var leftViewMode: ViewMode = .never
    /// Only stored: it becomes no subview, and takes no room.
    open var rightView: UIView?
    /// Only stored: it changes no frame and no picture.
    open var rightViewMode: ViewMode = .never
    /// Only stored: it changes no frame and no picture.
    open var adjustsFontSizeToFitWidth: Bool = false
    /// Only stored: it changes no frame and no picture.
    open var minimumFontSize: CGFloat = 0
    /// Only stored: there is no keyboard.
    open var keyboardType: UIKeyboardType = .default
    /// Only stored: there is no keyboard.
    open var returnKeyType: UIReturnKeyType = .default
    /// Only stored: there is no keyboard.
    open var autocapitalizationType: UITextAutocapitalizationType = .sentences
    /// Only stored: there is no keyboard.
    open var autocorrectionType: UITextAutocorrectionType = .default
    /// Only stored: there is no keyboard.
    open var spellCheckingType: UITextSpellCheckingType = .default
    /// Only stored: there is no keyboard.
    open var enablesReturnKeyAutomatically: Bool = false
    /// Only stored: there is no keyboard.
    open var textContentType: UITextContentType?
    /// Only stored: the text is measured as it is, not as dots.
    open var isSecureTextEntry: Bool = false
    /// Only stored: a font with a text style always follows the screen's text size.
    open var adjustsFontForContentSizeCategory: Bool = false
    /// The colour of the text in pictures. It moves no frame.
    open var textColor: UIColor?
    /// Where lines sit in pictures. It moves no frame.
    open var textAlignment: NSTextAlignment = .natural

    /// The bounds. What an override insets them by is added to the intrinsic size, as an estimate.
    open func textRect(forBounds bounds: CGRect) -> CGRect { bounds }
    /// The same as `textRect(forBounds:)`, and never asked.
    open func editingRect(forBounds bounds: CGRect) -> CGRect { textRect(forBounds: bounds) }
    /// The same as `textRect(forBounds:)`, and never asked.
    open func placeholderRect(forBounds bounds: CGRect) -> CGRect { textRect(forBounds: bounds) }

    open override var intrinsicContentSize: CGSize { padded(super.intrinsicContentSize) }

    override func contentSize(fitting size: CGSize) -> CGSize { padded(super.contentSize(fitting: size)) }

    override func describe(in description: inout ViewDescription) {
        let isEmpty = words.string?.isEmpty ?? true
        description.record.kind = .textField
        words.describe(
            in: &description.details, color: isEmpty ? .placeholderText : textColor, alignment: textAlignment)
        if isEmpty { description.details.text?.runs[0].text = placeholder ?? "" }
        description.details.isBordered = borderStyle == .roundedRect
        if addedPadding != .zero {
            description.estimate("its padding is estimated from textRect(forBounds:)")
        }
    }

    private func padded(_ size: CGSize) -> CGSize {
        let padding = addedPadding
        return CGSize(width: size.width + padding.width, height: size.height + padding.height)
    }

    /// What an override of `textRect(forBounds:)` takes off, if that is the same for bounds of two sizes.
    private var addedPadding: CGSize {
        guard !isProbing else { return .zero }
        isProbing = true
        defer { isProbing = false }
        let (small, large) = (padding(inSquare: 1000), padding(inSquare: 2000))
        return abs(small.width - large.width) + abs(small.height - large.height) < 1e-6 ? small : .zero
    }

    private func padding(inSquare side: CGFloat) -> CGSize {
        let text = textRect(forBounds: CGRect(x: 0, y: 0, width: side, height: side))
        return CGSize(width: max(0, side - text.width), height: max(0, side - text.height))
    }
}
