#if os(iOS)
    import UIKit
#else
    import SimulatedUIKit
#endif

/// Scales the properties of one object from their design values, so that a second call does not compound.
@MainActor
struct PropertyScaler {
    let object: AnyObject
    /// Whether the call is made at every layout. A length that the app has changed since the first is then its own, such
    /// as the keyboard's height, and stays.
    let isStanding: Bool

    /// The design value of a property that now measures `length`.
    func designed(_ length: CGFloat, _ property: String) -> CGFloat {
        // UIKit may store a length with less precision.
        guard let last = Ledger.shared[object].lengths[property], abs(last.result[0] - length) < 1e-4 else {
            return length
        }
        return last.designed[0]
    }

    /// What `change` makes of the design value of a property that now measures `length`.
    func scaled(_ length: CGFloat, _ property: String, _ change: (CGFloat) -> CGFloat) -> CGFloat {
        let original = designed(length, property)
        if isStanding, let last = Ledger.shared[object].lengths[property],
            abs(last.result[0] - length) >= 1e-4
        {
            guard last.designed[0] == length, Ledger.shared.mayRescale(property, of: object) else {
                return length
            }
        }
        let result = change(original)
        Ledger.shared[object].lengths[property] =
            result == original && !isStanding ? nil : Ledger.Lengths(designed: [original], result: [result])
        if abs(result - length) >= 1e-4 { Ledger.shared.changeCount += 1 }
        return result
    }

    func scaled(_ insets: UIEdgeInsets, _ property: String, by factor: CGFloat) -> UIEdgeInsets {
        UIEdgeInsets(
            top: scaled(insets.top, property + ".top") { $0 * factor },
            left: scaled(insets.left, property + ".left") { $0 * factor },
            bottom: scaled(insets.bottom, property + ".bottom") { $0 * factor },
            right: scaled(insets.right, property + ".right") { $0 * factor })
    }

    /// Scales a property, and assigns it only if it changes: in UIKit, assigning a default ends its being one.
    func scale<Owner: AnyObject>(
        _ path: ReferenceWritableKeyPath<Owner, CGFloat>, of owner: Owner, _ property: String,
        _ change: (CGFloat) -> CGFloat
    ) {
        let length = scaled(owner[keyPath: path], property, change)
        if abs(length - owner[keyPath: path]) > 1e-9 { owner[keyPath: path] = length }
    }

    /// The factor that is on a text or an image which now measures `lengths`.
    func factor(on property: String, measuring lengths: [CGFloat]) -> CGFloat {
        guard let last = Ledger.shared[object].contents[property], last.result == lengths else { return 1 }
        return last.factor
    }

    /// Brings a text or an image to `target` times its design size. It calls `multiply` with what is left to
    /// multiply by, unless that is 1.
    func scale(_ property: String, to target: CGFloat, measure: () -> [CGFloat], multiply: (CGFloat) -> Void)
    {
        let ratio = target / factor(on: property, measuring: measure())
        guard abs(ratio - 1) > 1e-9, !isStanding || Ledger.shared.mayRescale(property, of: object) else {
            return
        }
        Ledger.shared.changeCount += 1
        multiply(ratio)
        let result = measure()
        Ledger.shared[object].contents[property] = Ledger.Content(factor: target, result: result)
    }

    /// - Parameter factor: Gives the factor for an image whose shorter side was designed so long.
    func scaled(_ image: UIImage, _ property: String, by factor: (CGFloat) -> CGFloat) -> UIImage {
        var image = image
        let size = [image.size.width, image.size.height]
        let side = min(size[0], size[1]) / self.factor(on: property, measuring: size)
        scale(property, to: factor((side * 1e6).rounded() / 1e6)) {
            [image.size.width, image.size.height]
        } multiply: {
            image = image.scaled(by: $0)
        }
        return image
    }
}
