// The names are the Objective-C runtime's, which code written for UIKit calls.
// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

#if !canImport(ObjectiveC)
    /// How an object holds an associated value. Every policy is atomic here.
    public enum objc_AssociationPolicy: Sendable {
        /// Does not keep an object alive. Once that is freed, the value reads as `nil`.
        case OBJC_ASSOCIATION_ASSIGN
        /// Keeps the value.
        case OBJC_ASSOCIATION_RETAIN, OBJC_ASSOCIATION_RETAIN_NONATOMIC
        /// Keeps a copy of an object that conforms to `NSCopying`, and any other value itself.
        case OBJC_ASSOCIATION_COPY, OBJC_ASSOCIATION_COPY_NONATOMIC
    }

    /// Stores a value on an object under a key; `nil` removes it. It does nothing unless `object` is of a class.
    ///
    /// A view, a controller, a guide or a constraint frees its values with itself. Those of any other object are
    /// freed some time after it.
    public func objc_setAssociatedObject(
        _ object: Any, _ key: UnsafeRawPointer, _ value: Any?, _ policy: objc_AssociationPolicy
    ) {
        guard let owner = instance(in: object) else { return }
        let stored = value.map { value -> AssociatedObjects.Value in
            switch policy {
            case .OBJC_ASSOCIATION_ASSIGN:
                instance(in: value).map { .assigned(AssociatedObjects.Reference(object: $0)) } ?? .held(value)
            case .OBJC_ASSOCIATION_RETAIN, .OBJC_ASSOCIATION_RETAIN_NONATOMIC:
                .held(value)
            case .OBJC_ASSOCIATION_COPY, .OBJC_ASSOCIATION_COPY_NONATOMIC:
                .held((instance(in: value) as? any NSCopying)?.copy(with: nil) ?? value)
            }
        }
        AssociatedObjects.set(stored, of: owner, for: key)
    }

    /// The value that `objc_setAssociatedObject` last stored on an object under a key.
    public func objc_getAssociatedObject(_ object: Any, _ key: UnsafeRawPointer) -> Any? {
        instance(in: object).flatMap { AssociatedObjects.value(of: $0, for: key) }
    }

    /// The instance of a class that a value is, or that it holds as an optional.
    private func instance(in value: Any) -> AnyObject? {
        guard let value = NSLayoutConstraint.unwrapped(value), type(of: value) is AnyClass else { return nil }
        return value as AnyObject
    }
#endif
