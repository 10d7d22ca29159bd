#if os(iOS)
    import UIKit
#else
    import SimulatedUIKit
#endif

@MainActor
extension UIImage {
    /// The same pixels at another size in points. A symbol or an animation is no bitmap, and stays as it is.
    func scaled(by ratio: CGFloat) -> UIImage {
        guard !isSymbolImage, let plain = scaledBitmap(by: ratio) else { return self }
        #if os(iOS)
            guard images == nil else { return self }
            return scaledWithDarkVariant(by: ratio, expecting: plain.size) ?? plain
        #else
            return plain
        #endif
    }

    private func scaledBitmap(by ratio: CGFloat) -> UIImage? {
        guard let cgImage else { return nil }
        func scaled(_ insets: UIEdgeInsets) -> UIEdgeInsets {
            UIEdgeInsets(
                top: insets.top * ratio, left: insets.left * ratio, bottom: insets.bottom * ratio,
                right: insets.right * ratio)
        }
        var image = UIImage(cgImage: cgImage, scale: scale / ratio, orientation: imageOrientation)
        if capInsets != .zero {
            image = image.resizableImage(withCapInsets: scaled(capInsets), resizingMode: resizingMode)
        }
        if alignmentRectInsets != .zero { image = image.withAlignmentRectInsets(scaled(alignmentRectInsets)) }
        if flipsForRightToLeftLayoutDirection { image = image.imageFlippedForRightToLeftLayoutDirection() }
        return image.withRenderingMode(renderingMode)
    }

    #if os(iOS)
        /// `nil` if the image looks the same in Dark Mode, or if UIKit does not give the result that size.
        private func scaledWithDarkVariant(by ratio: CGFloat, expecting expected: CGSize) -> UIImage? {
            let styles = [UIUserInterfaceStyle.light, .dark].map { UITraitCollection(userInterfaceStyle: $0) }
            let variants = styles.compactMap { imageAsset?.image(with: $0) }
            guard variants.count == 2, variants[0].cgImage !== variants[1].cgImage else { return nil }
            let asset = UIImageAsset()
            for (style, variant) in zip(styles, variants) {
                guard let image = variant.withRenderingMode(renderingMode).scaledBitmap(by: ratio) else {
                    return nil
                }
                let traits = UITraitCollection(traitsFrom: [
                    style, UITraitCollection(displayScale: image.scale),
                ])
                asset.register(image, with: traits)
            }
            let image = asset.image(with: UITraitCollection.current)
            return abs(image.size.width - expected.width) < 0.01 ? image : nil
        }
    #endif
}
