/// How a view looks. Pictures show its fill, corners, border and opacity, and no shadow or sublayer.
open class CALayer {
    public init() {}

    /// Not kept in step with a view's frame.
    public var frame: CGRect = .zero
    public var mask: CALayer?
    public private(set) var sublayers: [CALayer]?
    public var backgroundColor: CGColor?
    public var cornerRadius: CGFloat = 0
    public var cornerCurve: CALayerCornerCurve = .circular
    public var maskedCorners: CACornerMask = CACornerMask(rawValue: 0b1111)
    public var borderWidth: CGFloat = 0
    public var borderColor: CGColor? = UIColor.black.cgColor
    public var masksToBounds: Bool = false
    public var opacity: Float = 1
    public var zPosition: CGFloat = 0
    public var shadowColor: CGColor? = UIColor.black.cgColor
    public var shadowOpacity: Float = 0
    public var shadowOffset: CGSize = CGSize(width: 0, height: -3)
    public var shadowRadius: CGFloat = 3
    public var shouldRasterize: Bool = false
    public var rasterizationScale: CGFloat = 1

    public func addSublayer(_ layer: CALayer) { insertSublayer(layer, at: .max) }

    public func insertSublayer(_ layer: CALayer, at index: UInt32) {
        var layers = sublayers?.filter { $0 !== layer } ?? []
        layers.insert(layer, at: min(Int(index), layers.count))
        sublayers = layers
    }
}

/// Accepted and not drawn.
open class CAGradientLayer: CALayer {
    public var colors: [Any]?
    public var locations: [NSNumber]?
    public var startPoint: CGPoint = CGPoint(x: 0.5, y: 0)
    public var endPoint: CGPoint = CGPoint(x: 0.5, y: 1)
}

/// Accepted and ignored: corners are drawn circular.
public enum CALayerCornerCurve: Sendable { case circular, continuous }

/// Accepted and ignored: all four corners are drawn round.
public struct CACornerMask: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let layerMinXMinYCorner: Self = Self(rawValue: 1 << 0)
    public static let layerMaxXMinYCorner: Self = Self(rawValue: 1 << 1)
    public static let layerMinXMaxYCorner: Self = Self(rawValue: 1 << 2)
    public static let layerMaxXMaxYCorner: Self = Self(rawValue: 1 << 3)
}
