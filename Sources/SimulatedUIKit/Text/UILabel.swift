import LayoutModel

/// A view that shows text, and whose intrinsic size is that text's.
open class UILabel: UIView {
    var words = TextContent(size: 17)
    /// The width that `intrinsicContentSize` wraps at in a second pass like UIKit's, and otherwise 0.
    var wrappingWidth: CGFloat = 0

    /// The characters that are measured. Setting it drops `attributedText`.
    open var text: String? {
        get { words.string }
        set { words.string = newValue }
    }

    /// Replaces `text`. Its fonts, kerning and line spacing are measured.
    open var attributedText: NSAttributedString? {
        get { words.attributed }
        set { words.attributed = newValue }
    }

    /// The font that is measured. It reads the first run's, and sets that of every run.
    open var font: UIFont! {
        get { words.font }
        set { words.font = newValue ?? .systemFont(ofSize: 17) }
    }

    /// The most lines that the height makes room for; 0 means no limit.
    open var numberOfLines: Int = 1 { didSet { LayoutPass.invalidate() } }
    /// `byCharWrapping` breaks lines anywhere; every other mode breaks between words.
    open var lineBreakMode: NSLineBreakMode = .byTruncatingTail { didSet { LayoutPass.invalidate() } }
    /// The width that lines wrap at. With 0, they wrap at the solved width.
    open var preferredMaxLayoutWidth: CGFloat = 0 { didSet { LayoutPass.invalidate() } }
    /// Lets the text shrink before checks call it truncated.
    open var adjustsFontSizeToFitWidth: Bool = false
    /// How far `adjustsFontSizeToFitWidth` may shrink the text, from 0 to 1.
    open var minimumScaleFactor: CGFloat = 0
    /// Only stored: a font with a text style always follows the screen's text size.
    open var adjustsFontForContentSizeCategory: Bool = false
    /// Only stored: it changes no frame and no picture.
    open var allowsDefaultTighteningForTruncation: Bool = false
    /// The colour of the text in pictures. It moves no frame.
    open var textColor: UIColor! = .label
    /// Where lines sit in pictures. It moves no frame.
    open var textAlignment: NSTextAlignment = .natural
    /// Only stored: it changes no frame and no picture.
    open var isEnabled: Bool = true
    /// Only stored: it changes no frame and no picture.
    open var shadowColor: UIColor?
    /// Only stored: it changes no frame and no picture.
    open var shadowOffset: CGSize = CGSize(width: 0, height: -1)

    open override var intrinsicContentSize: CGSize {
        let width = preferredMaxLayoutWidth > 0 ? preferredMaxLayoutWidth : wrappingWidth
        return contentSize(fitting: CGSize(width: width, height: 0))
    }

    /// The text's size when wrapped to the bounds. An override changes the intrinsic size.
    open func textRect(forBounds bounds: CGRect, limitedToNumberOfLines numberOfLines: Int) -> CGRect {
        var content = content
        content.details.lines = max(0, numberOfLines)
        return CGRect(origin: bounds.origin, size: measured(content, width: bounds.width).size)
    }

    /// Never called: nothing is drawn.
    open func drawText(in rect: CGRect) {}

    override func contentSize(fitting size: CGSize) -> CGSize {
        let ample = 2 * Limits.length
        let room = CGRect(x: 0, y: 0, width: size.width > 0 ? min(size.width, ample) : ample, height: ample)
        return textRect(forBounds: room, limitedToNumberOfLines: numberOfLines).size
    }

    override func describe(in description: inout ViewDescription) {
        description.record.kind = .label
        words.describe(in: &description.details, color: textColor, alignment: textAlignment)
        if lineBreakMode == .byCharWrapping { description.details.text?.breaksAnywhere = true }
        description.details.lines = max(0, numberOfLines)
        if adjustsFontSizeToFitWidth { description.details.minimumScale = min(1, max(0, minimumScaleFactor)) }
        if preferredMaxLayoutWidth > 0 {
            description.details.preferredWidth = min(preferredMaxLayoutWidth, Limits.length)
        }
    }
}
