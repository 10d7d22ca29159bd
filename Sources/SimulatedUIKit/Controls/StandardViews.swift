import LayoutModel

/// A spinner, which is hidden while it is stopped unless told otherwise.
open class UIActivityIndicatorView: UIView {
    /// 20 or 37 points square.
    public enum Style: Int, Sendable { case medium = 100, large }

    open var style: Style = .medium { didSet { LayoutPass.invalidate() } }
    open var color: UIColor! = .systemGray
    open var hidesWhenStopped: Bool = true { didSet { updateVisibility() } }
    open private(set) var isAnimating: Bool = false { didSet { updateVisibility() } }

    public override init(frame: CGRect) {
        super.init(frame: frame)
        updateVisibility()
    }

    public convenience init(style: Style) {
        self.init(frame: .zero)
        self.style = style
        holdContentSize()
    }

    public required init(coder: NSCoder) { super.init(frame: .zero) }

    open func startAnimating() { isAnimating = true }
    open func stopAnimating() { isAnimating = false }

    override func describe(in description: inout ViewDescription) {
        description.record.kind = .activityIndicator
        if style == .large { description.setIntrinsic(CGSize(width: 37, height: 37)) }
    }

    private func updateVisibility() { isHidden = hidesWhenStopped && !isAnimating }
}

/// A thin bar. It has a height, and no intrinsic width.
open class UIProgressView: UIView {
    /// Accepted and ignored.
    public enum Style: Int, Sendable { case `default`, bar }

    open var progress: Float = 0
    open var progressTintColor: UIColor?
    open var trackTintColor: UIColor?

    public convenience init(progressViewStyle style: Style) { self.init(frame: .zero) }

    open func setProgress(_ progress: Float, animated: Bool) { self.progress = progress }

    override func describe(in description: inout ViewDescription) { description.record.kind = .progress }
}

/// A search field in a bar.
open class UISearchBar: UIView {
    open var text: String?
    open var placeholder: String?
    open var showsCancelButton: Bool = false

    override func describe(in description: inout ViewDescription) { description.record.kind = .searchBar }
}

/// A set of wheels.
open class UIPickerView: UIView {
    override func describe(in description: inout ViewDescription) { description.record.kind = .picker }
}

/// A bar of buttons, as one rectangle.
open class UIToolbar: UIView {
    override func describe(in description: inout ViewDescription) { description.record.kind = .bar }
}
