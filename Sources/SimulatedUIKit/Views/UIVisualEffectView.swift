/// A view that its content view fills. The effect is not drawn.
open class UIVisualEffectView: UIView {
    public let contentView: UIView = UIView()
    open var effect: UIVisualEffect?

    public init(effect: UIVisualEffect?) {
        self.effect = effect
        super.init(frame: .zero)
        pin(contentView)
    }

    public convenience override init(frame: CGRect) {
        self.init(effect: nil)
        self.frame = frame
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
        pin(contentView)
    }
}

/// Accepted and ignored.
public class UIVisualEffect {}

/// Accepted and ignored.
public final class UIBlurEffect: UIVisualEffect {
    /// The tint of the blur.
    public enum Style: Sendable {
        case extraLight, light, dark, regular, prominent
        case systemUltraThinMaterial, systemThinMaterial, systemMaterial, systemThickMaterial,
            systemChromeMaterial
    }

    public init(style: Style) {}
}
