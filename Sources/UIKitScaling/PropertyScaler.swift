#if os(iOS)
    import UIKit
#else
    import SimulatedUIKit
#endif

/// Brings the properties of one object to `factor` times their design values.
@MainActor
struct PropertyScaler {
    let object: AnyObject
    let factor: CGFloat

    /// Calls `multiply` with what is left to multiply by, unless that is 1.
    func scale(_ property: String, measure: () -> [CGFloat], multiply: (CGFloat) -> Void) {
        let entry = Ledger.shared[object].entries[property]
        let ratio = factor / (entry.flatMap { $0.result == measure() ? $0.factor : nil } ?? 1)
        guard ratio != 1 else { return }
        multiply(ratio)
        let result = measure()
        Ledger.shared[object].entries[property] = Ledger.Entry(factor: factor, result: result)
    }

    func scaled(_ length: CGFloat, _ property: String) -> CGFloat {
        var length = length
        if length != 0 { scale(property, measure: { [length] }, multiply: { length *= $0 }) }
        return length
    }

    func scaled(_ insets: UIEdgeInsets, _ property: String) -> UIEdgeInsets {
        UIEdgeInsets(
            top: scaled(insets.top, property + ".top"), left: scaled(insets.left, property + ".left"),
            bottom: scaled(insets.bottom, property + ".bottom"),
            right: scaled(insets.right, property + ".right"))
    }

    func scaled(_ insets: NSDirectionalEdgeInsets, _ property: String) -> NSDirectionalEdgeInsets {
        let edges = scaled(
            UIEdgeInsets(
                top: insets.top, left: insets.leading, bottom: insets.bottom, right: insets.trailing),
            property)
        return NSDirectionalEdgeInsets(
            top: edges.top, leading: edges.left, bottom: edges.bottom, trailing: edges.right)
    }

    /// The same pixels at another size in points. A symbol is no bitmap, and stays as it is.
    func scaled(_ image: UIImage, _ property: String) -> UIImage {
        guard !image.isSymbolImage, let pixels = image.cgImage else { return image }
        var image = image
        scale(property) {
            [image.size.width, image.size.height]
        } multiply: { ratio in
            image = UIImage(cgImage: pixels, scale: image.scale / ratio, orientation: image.imageOrientation)
                .withRenderingMode(image.renderingMode)
        }
        return image
    }

    /// Scales a property, and assigns it only if it changes: in UIKit, assigning a default ends its being one.
    func scale<Owner: AnyObject>(
        _ path: ReferenceWritableKeyPath<Owner, CGFloat>, of owner: Owner, _ property: String
    ) {
        let length = scaled(owner[keyPath: path], property)
        if length != owner[keyPath: path] { owner[keyPath: path] = length }
    }
}
