import LayoutModel

/// A view that shows text, and whose intrinsic size is that text's.
open class UILabel: UIView {
    var words = TextContent(size: 17)
    /// Whether `intrinsicContentSize` wraps at the frame's width, as in UIKit's second pass.
    var wrapsToFrame = false

    open var text: String? {
        get { words.string }
        set { words.string = newValue }
    }

    open var attributedText: NSAttributedString? {
        get { words.attributed }
        set { words.attributed = newValue }
    }

    open var font: UIFont! {
        get { words.font }
        set { words.font = newValue ?? .systemFont(ofSize: 17) }
    }

    open var numberOfLines: Int = 1 { didSet { LayoutPass.invalidate() } }
    open var lineBreakMode: NSLineBreakMode = .byTruncatingTail { didSet { LayoutPass.invalidate() } }
    open var preferredMaxLayoutWidth: CGFloat = 0 { didSet { LayoutPass.invalidate() } }
    open var adjustsFontSizeToFitWidth: Bool = false
    open var minimumScaleFactor: CGFloat = 0
    open var adjustsFontForContentSizeCategory: Bool = false
    open var allowsDefaultTighteningForTruncation: Bool = false
    open var textColor: UIColor! = .label
    open var textAlignment: NSTextAlignment = .natural
    open var isEnabled: Bool = true
    open var shadowColor: UIColor?
    open var shadowOffset: CGSize = CGSize(width: 0, height: -1)

    open override var intrinsicContentSize: CGSize {
        let width = preferredMaxLayoutWidth > 0 ? preferredMaxLayoutWidth : wrapsToFrame ? frame.width : 0
        return contentSize(fitting: CGSize(width: width, height: 0))
    }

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
