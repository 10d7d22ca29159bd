import LayoutModel

/// A line of editable text. Its side views are no views of the scene, and add nothing to its size.
open class UITextField: UIControl {
    /// The border. Only the rounded one adds padding.
    public enum BorderStyle: Int, Sendable { case none, line, bezel, roundedRect }
    /// When a side view or the clear button shows.
    public enum ViewMode: Int, Sendable { case never, whileEditing, unlessEditing, always }

    private var words = TextContent(size: 17)

    open var text: String? {
        get { words.string ?? "" }
        set { words.string = newValue }
    }

    open var attributedText: NSAttributedString? {
        get { words.attributed }
        set { words.attributed = newValue }
    }

    open var font: UIFont? {
        get { words.font }
        set { words.font = newValue ?? .systemFont(ofSize: 17) }
    }

    open var placeholder: String? { didSet { LayoutPass.invalidate() } }
    /// Only its characters are used.
    open var attributedPlaceholder: NSAttributedString? {
        didSet { placeholder = attributedPlaceholder?.string }
    }
    open var borderStyle: BorderStyle = .none { didSet { LayoutPass.invalidate() } }
    open weak var delegate: (any UITextFieldDelegate)?
    open var clearButtonMode: ViewMode = .never
    open var leftView: UIView?
    open var leftViewMode: ViewMode = .never
    open var rightView: UIView?
    open var rightViewMode: ViewMode = .never
    open var adjustsFontSizeToFitWidth: Bool = false
    open var minimumFontSize: CGFloat = 0
    open var keyboardType: UIKeyboardType = .default
    open var returnKeyType: UIReturnKeyType = .default
    open var autocapitalizationType: UITextAutocapitalizationType = .sentences
    open var autocorrectionType: UITextAutocorrectionType = .default
    open var textContentType: UITextContentType?
    open var isSecureTextEntry: Bool = false
    open var adjustsFontForContentSizeCategory: Bool = false
    open var textColor: UIColor?
    open var textAlignment: NSTextAlignment = .natural

    open func textRect(forBounds bounds: CGRect) -> CGRect { bounds }
    open func editingRect(forBounds bounds: CGRect) -> CGRect { textRect(forBounds: bounds) }
    open func placeholderRect(forBounds bounds: CGRect) -> CGRect { textRect(forBounds: bounds) }

    override func describe(in description: inout ViewDescription) {
        let isEmpty = words.string?.isEmpty ?? true
        description.record.kind = .textField
        words.describe(
            in: &description.details, color: isEmpty ? .placeholderText : textColor, alignment: textAlignment)
        if isEmpty { description.details.text?.runs[0].text = placeholder ?? "" }
        description.details.isBordered = borderStyle == .roundedRect
    }
}
