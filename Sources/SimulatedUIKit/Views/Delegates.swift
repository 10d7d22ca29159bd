/// Never called: nothing scrolls. It has no requirements, so that any delegate compiles.
@preconcurrency @MainActor
public protocol UIScrollViewDelegate: AnyObject {}

/// Never called.
public protocol UITextViewDelegate: UIScrollViewDelegate {}

/// Never called.
@preconcurrency @MainActor
public protocol UITextFieldDelegate: AnyObject {}
