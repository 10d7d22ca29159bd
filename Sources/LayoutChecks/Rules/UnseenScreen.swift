import LayoutModel

/// Doubts an error on a screen that was named, and that the app may never show: no target runs on that device, or surely in
/// that orientation.
///
/// An overlap on the SE 1 is a warning in an app that needs iOS 17. Such a screen gets no other case.
enum UnseenScreen: WeighingRule {
    static func weigh(_ facts: inout [Fact], in shown: Case) throws(LayoutError) {
        try shown.doubt(&facts) { _ in shown.screen.unseen }
    }

    static func doubt(about device: Device, in app: AppScene) -> Doubt? {
        let facts = app.facts
        guard facts.knowsScreens || facts.phoneOrientations != nil else { return nil }
        let isPhone = !device.isPad
        if (isPhone ? facts.supportsPhone : facts.supportsPad) == false {
            return .otherDevice(isPhone: isPhone)
        }
        if !facts.installs(on: device) { return .oldDevice(needs: facts.oldestSystem ?? 0) }
        switch facts.supports(orientationOf: device, root: app.scene.id) {
        case true?: return nil
        case false?: return .otherOrientation(device.isTurned ? .landscape : .portrait)
        case nil:
            return facts.orientationLocks[app.scene.id].map { .code(.keepsUpright, at: $0) }
                ?? .unknownOrientation
        }
    }
}
