/// A view that its content view fills. The effect is not drawn.
open class UIVisualEffectView: UIView {
    /// Tied to all four edges, so its constraints can size the view.
    public let contentView: UIView = _ContentView()
    /// Only stored: it changes no frame and no picture.
    open var effect: UIVisualEffect?

    /// Makes an empty view, which only stores the effect.
    public init(effect: UIVisualEffect?) {
        self.effect = effect
        super.init(frame: .zero)
        pin(contentView)
    }

    public convenience override init(frame: CGRect) {
        self.init(effect: nil)
        self.frame = frame
    }

    /// Ignores the coder, and starts from the defaults.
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

    /// Ignores the style.
    public init(style: Style) {}
}
