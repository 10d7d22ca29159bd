import LayoutModel

/// A spinner, which is hidden while it is stopped unless told otherwise.
open class UIActivityIndicatorView: UIView {
    /// 20 or 37 points square.
    public enum Style: Int, Sendable { case medium = 100, large }

    /// Decides the intrinsic size.
    open var style: Style = .medium { didSet { LayoutPass.invalidate() } }
    /// Only stored: it changes no frame and no picture.
    open var color: UIColor! = .systemGray
    /// Whether stopping sets `isHidden`, which closes its gap in a stack.
    open var hidesWhenStopped: Bool = true { didSet { updateVisibility() } }
    /// Whether it was last started or stopped. Nothing spins.
    open private(set) var isAnimating: Bool = false { didSet { updateVisibility() } }

    public override init(frame: CGRect) {
        super.init(frame: frame)
        updateVisibility()
    }

    /// Makes a stopped spinner of that size.
    public convenience init(style: Style) {
        self.init(frame: .zero)
        self.style = style
        holdContentSize()
    }

    /// Ignores the coder, and starts from the defaults.
    public required init(coder: NSCoder) { super.init(frame: .zero) }

    /// Shows the spinner.
    open func startAnimating() { isAnimating = true }
    /// Hides the spinner, if `hidesWhenStopped` is on.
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

    /// Only stored: it changes no frame and no picture.
    open var progress: Float = 0
    /// Only stored: it changes no frame and no picture.
    open var progressTintColor: UIColor?
    /// Only stored: it changes no frame and no picture.
    open var trackTintColor: UIColor?

    /// Ignores the style.
    public convenience init(progressViewStyle style: Style) { self.init(frame: .zero) }

    /// Sets `progress`.
    open func setProgress(_ progress: Float, animated: Bool) { self.progress = progress }

    override func describe(in description: inout ViewDescription) { description.record.kind = .progress }
}

/// A search field in a bar.
open class UISearchBar: UIView {
    /// Only stored: it changes no frame and no picture.
    open var text: String?
    /// Only stored: it changes no frame and no picture.
    open var placeholder: String?
    /// Only stored: it changes no frame and no picture.
    open var showsCancelButton: Bool = false

    override func describe(in description: inout ViewDescription) { description.record.kind = .searchBar }
}

/// A set of wheels.
open class UIPickerView: UIView {
    override func describe(in description: inout ViewDescription) { description.record.kind = .picker }
}

/// A bar of tabs, as one rectangle.
open class UITabBar: UIView {
    override func describe(in description: inout ViewDescription) {
        description.record.kind = .bar
        description.setIntrinsic(49, along: .vertical)
    }
}

/// A bar of buttons, as one rectangle.
open class UIToolbar: UIView {
    override func describe(in description: inout ViewDescription) { description.record.kind = .bar }
}
