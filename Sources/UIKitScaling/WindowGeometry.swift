#if os(iOS)
    import UIKit
#else
    import SimulatedUIKit
#endif

/// The window that a view is shown in, which is not the screen in Split View or on a phone that folds.
@MainActor
struct WindowGeometry {
    let size: CGSize
    /// The top inset of its safe area, or `nil` if there is no window yet.
    let top: CGFloat?

    /// As a plan sees it.
    var scalingWindow: ScalingWindow {
        ScalingWindow(
            width: Double(size.width), height: Double(size.height), top: top.map { Double($0) },
            isOnPad: UIDevice.current.userInterfaceIdiom == .pad)
    }

    /// Takes the view's window. Before it has one: the foreground scene's key window, or else the screen.
    init(around view: UIView) {
        #if os(iOS)
            let scenes = UIApplication.shared.connectedScenes.compactMap { $0 as? UIWindowScene }
            let foreground =
                scenes.filter { $0.activationState == .foregroundActive }
                + scenes.filter { $0.activationState == .foregroundInactive }
            let window = view as? UIWindow ?? view.window ?? foreground.compactMap { $0.keyWindow }.first
            size = window?.bounds.size ?? UIScreen.main.bounds.size
            top = window?.safeAreaInsets.top
        #else
            // The simulated screen stands for the key window.
            let frame = view.window?.frame ?? UIScreen.main.bounds
            size = frame.size
            top = max(0, CGFloat(UIScreen.main.device.safeArea.top) - max(0, frame.minY))
        #endif
    }
}
