import LayoutModel

/// Lines of editable text. With scrolling off, it is as tall as its text.
open class UITextView: UIScrollView {
    private var words = TextContent(size: 12)

    public convenience init(frame: CGRect, textContainer: NSTextContainer?) {
        self.init(frame: frame)
        if let textContainer { self.textContainer = textContainer }
    }

    open var text: String! {
        get { words.string ?? "" }
        set { words.string = newValue }
    }

    open var attributedText: NSAttributedString! {
        get { words.attributed ?? NSAttributedString(string: "") }
        set { words.attributed = newValue }
    }

    open var font: UIFont? {
        get { words.font }
        set { words.font = newValue ?? .systemFont(ofSize: 12) }
    }

    public private(set) var textContainer: NSTextContainer = NSTextContainer()
    open var textContainerInset: UIEdgeInsets = UIEdgeInsets(top: 8, left: 0, bottom: 8, right: 0) {
        didSet { LayoutPass.invalidate() }
    }
    open var isEditable: Bool = true
    open var isSelectable: Bool = true
    open var keyboardType: UIKeyboardType = .default
    open var returnKeyType: UIReturnKeyType = .default
    open var autocapitalizationType: UITextAutocapitalizationType = .sentences
    open var autocorrectionType: UITextAutocorrectionType = .default
    open var textContentType: UITextContentType?
    open var isSecureTextEntry: Bool = false
    open var adjustsFontForContentSizeCategory: Bool = false
    open var textColor: UIColor?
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

    public init() {}

    public var lineFragmentPadding: CGFloat = standardPadding { didSet { LayoutPass.invalidate() } }
}
