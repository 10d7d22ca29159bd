/// How a view looks. Pictures show its fill, corners, border and opacity, and no shadow or sublayer.
open class CALayer {
    /// Makes a layer that belongs to no view, and so is in no picture.
    public init() {}

    var boundsOrigin = CGPoint.zero

    /// A view's own layer takes the view's frame; setting it moves no view.
    public var frame: CGRect = .zero

    /// The size of `frame`, in the layer's own coordinates.
    public var bounds: CGRect { CGRect(origin: boundsOrigin, size: frame.size) }

    /// The layer that lists this one among its `sublayers`.
    public private(set) weak var superlayer: CALayer?
    /// Only stored: it changes no frame and no picture.
    public var mask: CALayer?
    /// Only stored: it changes no frame and no picture.
    public private(set) var sublayers: [CALayer]?
    /// The fill in pictures, unless the view has a `backgroundColor`.
    public var backgroundColor: CGColor?
    /// Rounds all four corners in pictures. It moves no frame.
    public var cornerRadius: CGFloat = 0
    /// Only stored: a view's `center` is always its middle.
    open var anchorPoint: CGPoint = CGPoint(x: 0.5, y: 0.5)
    /// Only stored: it changes no frame and no picture.
    public var cornerCurve: CALayerCornerCurve = .circular
    /// Only stored: it changes no frame and no picture.
    public var maskedCorners: CACornerMask = CACornerMask(rawValue: 0b1111)
    /// The width of the outline in pictures. It moves no frame.
    public var borderWidth: CGFloat = 0
    /// The colour of the outline in pictures.
    public var borderColor: CGColor? = UIColor.black.cgColor
    /// The same setting as the view's `clipsToBounds`.
    public var masksToBounds: Bool = false
    /// Multiplies the view's `alpha` in pictures.
    public var opacity: Float = 1
    /// Only stored: it changes no frame and no picture.
    public var zPosition: CGFloat = 0
    /// Only stored: no shadow is drawn.
    public var shadowColor: CGColor? = UIColor.black.cgColor
    /// Only stored: no shadow is drawn.
    public var shadowOpacity: Float = 0
    /// Only stored: no shadow is drawn.
    public var shadowOffset: CGSize = CGSize(width: 0, height: -3)
    /// Only stored: no shadow is drawn.
    public var shadowRadius: CGFloat = 3
    /// Only stored: no shadow is drawn.
    public var shadowPath: CGPath?
    /// Only stored: it changes no frame and no picture.
    public var shouldRasterize: Bool = false
    /// Only stored: it changes no frame and no picture.
    public var rasterizationScale: CGFloat = 1

    /// Puts a layer last in `sublayers`. It is not drawn.
    public func addSublayer(_ layer: CALayer) { insertSublayer(layer, at: .max) }

    /// Puts a layer at an index of `sublayers`, or last. It is not drawn.
    public func insertSublayer(_ layer: CALayer, at index: UInt32) {
        layer.removeFromSuperlayer()
        var layers = sublayers ?? []
        layers.insert(layer, at: min(Int(index), layers.count))
        (sublayers, layer.superlayer) = (layers, self)
    }

    /// Takes the layer off its superlayer's list.
    public func removeFromSuperlayer() {
        superlayer?.sublayers?.removeAll { $0 === self }
        superlayer = nil
    }

    static func make(_ kind: AnyClass) -> CALayer {
        kind is CAGradientLayer.Type
            ? CAGradientLayer() : kind is CAShapeLayer.Type ? CAShapeLayer() : CALayer()
    }
}

/// Accepted and not drawn.
open class CAGradientLayer: CALayer {
    /// Only stored: it changes no frame and no picture.
    public var colors: [Any]?
    /// Only stored: it changes no frame and no picture.
    public var locations: [NSNumber]?
    /// Only stored: it changes no frame and no picture.
    public var startPoint: CGPoint = CGPoint(x: 0.5, y: 0)
    /// Only stored: it changes no frame and no picture.
    public var endPoint: CGPoint = CGPoint(x: 0.5, y: 1)
}

/// Accepted and not drawn.
open class CAShapeLayer: CALayer {
    /// Only stored: it changes no frame and no picture.
    public var path: CGPath?
    /// Only stored: it changes no frame and no picture.
    public var fillColor: CGColor? = UIColor.black.cgColor
    /// Only stored: it changes no frame and no picture.
    public var strokeColor: CGColor?
    /// Only stored: it changes no frame and no picture.
    public var lineWidth: CGFloat = 1
}

/// Accepted and ignored: corners are drawn circular.
public enum CALayerCornerCurve: Sendable { case circular, continuous }

/// Accepted and ignored: all four corners are drawn round.
public struct CACornerMask: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: UInt
    /// Makes a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// Top left.
    public static let layerMinXMinYCorner: Self = Self(rawValue: 1 << 0)
    /// Top right.
    public static let layerMaxXMinYCorner: Self = Self(rawValue: 1 << 1)
    /// Bottom left.
    public static let layerMinXMaxYCorner: Self = Self(rawValue: 1 << 2)
    /// Bottom right.
    public static let layerMaxXMaxYCorner: Self = Self(rawValue: 1 << 3)
}
