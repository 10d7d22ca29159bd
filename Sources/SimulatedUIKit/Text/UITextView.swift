import LayoutModel

/// Lines of editable text. With scrolling off, it is as tall as its text.
open class UITextView: UIScrollView {
    private var words = TextContent(size: 12)

    /// Makes an empty view that scrolls, in the 12-point system font.
    public init(frame: CGRect, textContainer: NSTextContainer?) {
        if let textContainer { self.textContainer = textContainer }
        super.init(frame: frame)
    }

    public convenience override init(frame: CGRect) { self.init(frame: frame, textContainer: nil) }
    /// Ignores the coder, and starts from the defaults.
    public required init?(coder: NSCoder) { super.init(coder: coder) }

    /// The characters that are measured. Setting it drops `attributedText`.
    open var text: String! {
        get { words.string ?? "" }
        set { words.string = newValue }
    }

    /// Replaces `text`. Its fonts, kerning and line spacing are measured.
    open var attributedText: NSAttributedString! {
        get { words.attributed ?? NSAttributedString(string: "") }
        set { words.attributed = newValue }
    }

    /// The font that is measured. It reads the first run's, and sets that of every run.
    open var font: UIFont? {
        get { words.font }
        set { words.font = newValue ?? .systemFont(ofSize: 12) }
    }

    /// Holds the padding at the ends of each line.
    public private(set) var textContainer: NSTextContainer = NSTextContainer()
    /// The padding around the text, which narrows the lines and adds to the height.
    open var textContainerInset: UIEdgeInsets = UIEdgeInsets(top: 8, left: 0, bottom: 8, right: 0) {
        didSet { LayoutPass.invalidate() }
    }

    /// Only stored: it changes no frame and no picture.
    open var isEditable: Bool = true
    /// Only stored: it changes no frame and no picture.
    open var isSelectable: Bool = true
    /// Only stored: there is no keyboard.
    open var keyboardType: UIKeyboardType = .default
    /// Only stored: there is no keyboard.
    open var returnKeyType: UIReturnKeyType = .default
    /// Only stored: there is no keyboard.
    open var autocapitalizationType: UITextAutocapitalizationType = .sentences
    /// Only stored: there is no keyboard.
    open var autocorrectionType: UITextAutocorrectionType = .default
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

    override func contentSize(fitting size: CGSize) -> CGSize {
        var whole = content
        whole.details.scrolls = false
        return measured(whole, width: size.width).size
    }

    override func describe(in description: inout ViewDescription) {
        description.record.kind = .textView
        words.describe(in: &description.details, color: textColor, alignment: textAlignment)
        description.details.scrolls = isScrollEnabled
        // The engine adds the standard padding of a line itself.
        let side = textContainer.lineFragmentPadding - NSTextContainer.standardPadding
        description.details.contentInsets = LayoutInsets(textContainerInset).merged(
            with: LayoutInsets(left: side, right: side), by: +)
    }
}

/// The area that a text view's lines fill.
@preconcurrency @MainActor
public final class NSTextContainer {
    fileprivate static let standardPadding: CGFloat = 5

    /// Makes a container with 5 points of padding.
    public init() {}

    /// The points kept free at each end of a line, which changes where lines wrap.
    public var lineFragmentPadding: CGFloat = standardPadding { didSet { LayoutPass.invalidate() } }
}
