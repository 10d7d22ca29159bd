/// A view with a state and actions. Nothing but `sendActions(for:)` runs those.
open class UIControl: UIView {
    /// What a title, a colour or an image is for.
    public struct State: OptionSet, Hashable, Sendable {
        public let rawValue: UInt
        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let normal: Self = []
        public static let highlighted: Self = Self(rawValue: 1 << 0)
        public static let disabled: Self = Self(rawValue: 1 << 1)
        public static let selected: Self = Self(rawValue: 1 << 2)
        public static let focused: Self = Self(rawValue: 1 << 3)
    }

    /// What an action answers.
    public struct Event: OptionSet, Sendable {
        public let rawValue: UInt
        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let touchDown: Self = Self(rawValue: 1 << 0)
        public static let touchUpInside: Self = Self(rawValue: 1 << 6)
        public static let touchUpOutside: Self = Self(rawValue: 1 << 7)
        public static let valueChanged: Self = Self(rawValue: 1 << 12)
        public static let primaryActionTriggered: Self = Self(rawValue: 1 << 13)
        public static let editingDidBegin: Self = Self(rawValue: 1 << 16)
        public static let editingChanged: Self = Self(rawValue: 1 << 17)
        public static let editingDidEnd: Self = Self(rawValue: 1 << 18)
    }

    /// Where content sits across the control. It moves no frame.
    public enum ContentHorizontalAlignment: Int, Sendable {
        case center, left, right, fill, leading, trailing
    }
    /// Where content sits down the control. It moves no frame.
    public enum ContentVerticalAlignment: Int, Sendable { case center, top, bottom, fill }

    private var actions: [(action: UIAction, events: Event)] = []

    open var isEnabled: Bool = true { didSet { LayoutPass.invalidate() } }
    open var isSelected: Bool = false { didSet { LayoutPass.invalidate() } }
    open var isHighlighted: Bool = false { didSet { LayoutPass.invalidate() } }
    open var contentHorizontalAlignment: ContentHorizontalAlignment = .center
    open var contentVerticalAlignment: ContentVerticalAlignment = .center

    open var state: State {
        [isHighlighted ? .highlighted : [], isEnabled ? [] : .disabled, isSelected ? .selected : []]
    }

    open func addAction(_ action: UIAction, for controlEvents: Event) {
        actions.append((action, controlEvents))
    }

    open func sendActions(for controlEvents: Event) {
        for (action, events) in actions where !events.isDisjoint(with: controlEvents) {
            action.handler(action)
        }
    }
}

/// A closure for a control to run.
@preconcurrency @MainActor
public final class UIAction {
    public let title: String
    public let image: UIImage?
    fileprivate let handler: (UIAction) -> Void

    public init(title: String = "", image: UIImage? = nil, handler: @escaping (UIAction) -> Void) {
        self.title = title
        self.image = image
        self.handler = handler
    }
}
