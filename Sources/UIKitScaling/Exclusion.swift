#if os(iOS)
    import UIKit
#else
    import SimulatedUIKit
#endif

extension UIView {
    /// Whether the view's content, frame, margins and own size constraints keep their true size. Its subviews
    /// and the gaps around it still scale. In Interface Builder, set it as a user-defined runtime attribute.
    #if os(iOS)
        @objc
    #endif
    public var isExcludedFromScaling: Bool {
        get { !followsScaling }
        set { followsScaling = !newValue }
    }
}

extension NSLayoutConstraint {
    /// Whether the constant keeps its true size, as the least size of a tap target should. In Interface
    /// Builder, set it as a user-defined runtime attribute.
    #if os(iOS)
        @objc
    #endif
    public var isExcludedFromScaling: Bool {
        get { !followsScaling }
        set { followsScaling = !newValue }
    }

    /// Sets `isExcludedFromScaling` and returns the constraint, for use in a list.
    public func excludedFromScaling() -> NSLayoutConstraint {
        isExcludedFromScaling = true
        return self
    }
}

// The simulator stores this flag itself, so that its scenes carry it.
#if os(iOS)
    extension NSObject {
        @MainActor fileprivate var followsScaling: Bool {
            get { !Ledger.shared[self].isExcluded }
            set { Ledger.shared[self].isExcluded = !newValue }
        }
    }
#endif
