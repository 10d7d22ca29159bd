import LayoutModel

/// A view whose edges, seen from inside, are those of its content.
open class UIScrollView: UIView {
    /// Whether the safe area adds to the content inset.
    public enum ContentInsetAdjustmentBehavior: Int, Sendable {
        case automatic, scrollableAxes, never, always
    }
    /// Accepted and ignored: there is no keyboard.
    public enum KeyboardDismissMode: Int, Sendable { case none, onDrag, interactive }

    /// The area that scrolls. Constraints to it decide `contentSize`.
    public var contentLayoutGuide: UILayoutGuide { guide(.builtIn(.content)) }
    /// The scroll view's own rectangle, which does not grow with the content.
    public var frameLayoutGuide: UILayoutGuide { guide(.builtIn(.frame)) }

    /// Layout sets it on each axis where constraints describe the content; in a text view, from the text.
    open var contentSize: CGSize = .zero
    /// It moves no frame, and leaves `contentOffset` alone.
    open var contentInset: UIEdgeInsets = .zero
    /// Changes `adjustedContentInset`. On an axis that is not adjusted, subviews inherit the safe area.
    open var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior = .automatic {
        didSet { LayoutPass.invalidate() }
    }

    /// `contentInset` plus the part of the safe area that the behaviour lets in.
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

    /// The origin of `bounds`. It shifts converted points, and moves no frame.
    open var contentOffset: CGPoint {
        get { bounds.origin }
        set { bounds.origin = newValue }
    }

    /// Sets `contentOffset` at once.
    open func setContentOffset(_ contentOffset: CGPoint, animated: Bool) {
        self.contentOffset = contentOffset
    }

    /// Turning it off gives a text view an intrinsic size. Other scroll views only store it.
    open var isScrollEnabled: Bool = true { didSet { LayoutPass.invalidate() } }
    /// Only stored, and never called.
    open weak var delegate: (any UIScrollViewDelegate)?
    /// Only stored: nothing scrolls.
    open var isPagingEnabled: Bool = false
    /// Only stored: nothing scrolls.
    open var bounces: Bool = true
    /// Keeps the top and bottom of the safe area from the subviews, however short the content is.
    open var alwaysBounceVertical: Bool = false { didSet { LayoutPass.invalidate() } }
    /// Lets the sides of the safe area into `adjustedContentInset`, and keeps them from the subviews.
    open var alwaysBounceHorizontal: Bool = false { didSet { LayoutPass.invalidate() } }
    /// Only stored: nothing scrolls.
    open var showsVerticalScrollIndicator: Bool = true
    /// Only stored: nothing scrolls.
    open var showsHorizontalScrollIndicator: Bool = true
    /// Only stored: nothing scrolls.
    open var scrollIndicatorInsets: UIEdgeInsets = .zero
    /// Only stored: there is no keyboard.
    open var keyboardDismissMode: KeyboardDismissMode = .none

    override func describe(in description: inout ViewDescription) {
        description.record.kind = .scroll
        description.details.scroll.insetAdjustment =
            switch contentInsetAdjustmentBehavior {
            case .automatic: .automatic
            case .scrollableAxes: .scrollableAxes
            case .never: .never
            case .always: .always
            }
        description.details.scroll.bouncesHorizontally = alwaysBounceHorizontal
        description.details.scroll.bouncesVertically = alwaysBounceVertical
    }
}
