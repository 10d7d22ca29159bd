import LayoutEngine
import LayoutModel

/// The screen that layout code sees: an iPhone 13, unless `simulate` says otherwise.
@preconcurrency @MainActor
public final class UIScreen {
    /// Local to the task, so that text can be measured off the main actor, as UIKit allows.
    private nonisolated static let innermost = TaskLocal<UIScreen?>(wrappedValue: nil)
    private nonisolated static let standard = UIScreen(.iPhone13, options: LayoutOptions())

    nonisolated static var simulated: UIScreen? { innermost.get() }

    /// The device that is simulated.
    public nonisolated let device: Device
    nonisolated let options: LayoutOptions

    private nonisolated init(_ device: Device, options: LayoutOptions) {
        self.device = device
        self.options = options
    }

    /// Runs a closure on a screen, and returns its value. Calls may nest.
    ///
    /// A view that outlives the closure stays on that screen until it is laid out inside another call.
    /// `options` sets the direction, the text size and the text measurer.
    public static func simulate<Value>(
        _ device: Device, options: LayoutOptions = LayoutOptions(), _ body: () throws -> Value
    ) rethrows -> Value {
        try innermost.withValue(UIScreen(device, options: options), operation: body)
    }

    /// The screen of the innermost `simulate`, or else an iPhone 13.
    public nonisolated static var main: UIScreen { simulated ?? standard }

    /// The device's size in points, the way that it is held.
    public nonisolated var bounds: CGRect {
        CGRect(x: 0, y: 0, width: device.size.width, height: device.size.height)
    }

    /// Pixels per point. Solved frames are rounded to this grid.
    public nonisolated var scale: CGFloat { device.scale }
    /// The same as `scale`, even where the glass has fewer pixels.
    public nonisolated var nativeScale: CGFloat { scale }

    /// The upright size in points, multiplied by `scale`.
    public nonisolated var nativeBounds: CGRect {
        CGRect(x: 0, y: 0, width: device.shortSide * device.scale, height: device.longSide * device.scale)
    }

    /// The device's size classes and scale, with the direction and text size of the options.
    public nonisolated var traitCollection: UITraitCollection { UITraitCollection(device, options: options) }
}

/// The kind of device behind `UIScreen.main`.
@preconcurrency @MainActor
public final class UIDevice {
    /// The one instance, which follows `UIScreen.main`.
    public static let current: UIDevice = UIDevice()

    /// `pad` if the screen's short side is 700 points or more, else `phone`.
    public var userInterfaceIdiom: UIUserInterfaceIdiom { UIScreen.main.traitCollection.userInterfaceIdiom }

    /// `landscapeLeft` if the screen is wider than it is tall, else `portrait`.
    public var orientation: UIDeviceOrientation {
        UIScreen.main.bounds.width > UIScreen.main.bounds.height ? .landscapeLeft : .portrait
    }
}

/// How a device is held.
public enum UIDeviceOrientation: Int, Sendable {
    case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight, faceUp, faceDown

    /// Whether it is upright or upside down.
    public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
    /// Whether it is on either side.
    public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
}
