#if os(iOS)
    import UIKit
#else
    import SimulatedUIKit
#endif

/// Scales the title of a button that has a configuration. That sets the font anew at each update, so the
/// factor has to go into its transformer.
final class ConfiguredTitleScaler {
    /// The app's own transformer.
    private let designed: UIConfigurationTextAttributesTransformer?
    private let factor: Double
    private let floors: ScalingFloors
    private var wasCalled = false

    private init(designed: UIConfigurationTextAttributesTransformer?, factor: Double, floors: ScalingFloors) {
        self.designed = designed
        self.factor = factor
        self.floors = floors
    }

    /// Replaces the scaler of an earlier call, if the button still has that.
    @MainActor
    static func scaleTitle(of button: UIButton, by factor: Double, floors: ScalingFloors) {
        var transformer = button.configuration?.titleTextAttributesTransformer
        if let last = Ledger.shared[button].titleScaler, last.isCalled(by: transformer) {
            if (last.factor, last.floors) == (factor, floors) { return }
            transformer = last.designed
        } else if factor == 1 {
            return
        }
        if factor != 1 {
            let scaler = ConfiguredTitleScaler(designed: transformer, factor: factor, floors: floors)
            Ledger.shared[button].titleScaler = scaler
            transformer = UIConfigurationTextAttributesTransformer { scaler.transform($0) }
        }
        button.configuration?.titleTextAttributesTransformer = transformer
    }

    /// Closures cannot be compared, so the transformer is tried.
    private func isCalled(by transformer: UIConfigurationTextAttributesTransformer?) -> Bool {
        wasCalled = false
        var sample = AttributeContainer()
        sample.uiKit.font = UIFont.systemFont(ofSize: 17)
        _ = transformer?(sample)
        return wasCalled
    }

    private func transform(_ incoming: AttributeContainer) -> AttributeContainer {
        wasCalled = true
        var attributes = designed?(incoming) ?? incoming
        guard let font = attributes.uiKit.font else { return attributes }
        let own = floors.fontFactor(factor, smallest: Double(font.pointSize))
        attributes.uiKit.font = font.withSize(font.pointSize * CGFloat(own))
        return attributes
    }
}
