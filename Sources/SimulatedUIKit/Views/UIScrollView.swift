import LayoutModel

/// A view whose edges, seen from inside, are those of its content.
open class UIScrollView: UIView {
    /// Whether the safe area adds to the content inset.
    public enum ContentInsetAdjustmentBehavior: Int, Sendable {
        case automatic, scrollableAxes, never, always
    }
    /// Accepted and ignored: there is no keyboard.
    public enum KeyboardDismissMode: Int, Sendable { case none, onDrag, interactive }

    public var contentLayoutGuide: UILayoutGuide { guide(.builtIn(.content)) }
    public var frameLayoutGuide: UILayoutGuide { guide(.builtIn(.frame)) }

    /// Layout sets it on each axis where constraints describe the content.
    open var contentSize: CGSize = .zero
    /// It moves no frame, and leaves `contentOffset` alone.
    open var contentInset: UIEdgeInsets = .zero
    open var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior = .automatic

    open var adjustedContentInset: UIEdgeInsets {
        guard contentInsetAdjustmentBehavior != .never else { return contentInset }
        var safeArea = margins.safeArea
        if contentInsetAdjustmentBehavior != .always, contentSize.width <= bounds.width,
            !alwaysBounceHorizontal
        {
            (safeArea.left, safeArea.right) = (0, 0)
        }
        return UIEdgeInsets(safeArea.merged(with: LayoutInsets(contentInset), by: +))
    }

    open var contentOffset: CGPoint {
        get { bounds.origin }
        set { bounds.origin = newValue }
    }

    open func setContentOffset(_ contentOffset: CGPoint, animated: Bool) {
        self.contentOffset = contentOffset
    }

    open var isScrollEnabled: Bool = true { didSet { LayoutPass.invalidate() } }
    open weak var delegate: (any UIScrollViewDelegate)?
    open var isPagingEnabled: Bool = false
    open var bounces: Bool = true
    open var alwaysBounceVertical: Bool = false
    open var alwaysBounceHorizontal: Bool = false
    open var showsVerticalScrollIndicator: Bool = true
    open var showsHorizontalScrollIndicator: Bool = true
    open var scrollIndicatorInsets: UIEdgeInsets = .zero
    open var keyboardDismissMode: KeyboardDismissMode = .none

    override func describe(in description: inout ViewDescription) { description.record.kind = .scroll }
}
