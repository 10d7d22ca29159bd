import LayoutModel

/// Doubts an error that no user sees: no target builds the file, or none runs on that device or in that orientation.
///
/// An overlap on an iPad is a warning in an app for iPhones alone. Such a screen gets no other case.
enum UnseenScreen: WeighingRule {
    static func weigh(_ facts: inout [Fact], in shown: Case) throws(LayoutError) {
        try shown.doubt(&facts) { _ in shown.screen.unseen }
    }

    static func doubt(about device: Device, in facts: LayoutFacts) -> Doubt? {
        if facts.shipping == .inNoTarget { return .inNoTarget }
        let isPhone = device.isPhone || device.isFoldable
        let (isSupported, orientations) =
            isPhone
            ? (facts.supportsPhone, facts.phoneOrientations) : (facts.supportsPad, facts.padOrientations)
        if isSupported == false { return .otherDevice(isPhone: isPhone) }
        let held: LayoutFacts.Orientation = device.size.height >= device.size.width ? .portrait : .landscape
        return orientations?.contains(held) == false ? .otherOrientation(held) : nil
    }
}
