/// A view's transform. Layout ignores it, and a scene notes that.
public struct CGAffineTransform: Hashable, Sendable {
    public var a: CGFloat = 1
    public var b: CGFloat = 0
    public var c: CGFloat = 0
    public var d: CGFloat = 1
    public var tx: CGFloat = 0
    public var ty: CGFloat = 0

    public static let identity: CGAffineTransform = CGAffineTransform(scaleX: 1, y: 1)

    public init(scaleX sx: CGFloat, y sy: CGFloat) { (a, d) = (sx, sy) }
    public init(translationX tx: CGFloat, y ty: CGFloat) { (self.tx, self.ty) = (tx, ty) }
    public init(rotationAngle angle: CGFloat) {
        (a, b, c, d) = (cos(angle), sin(angle), -sin(angle), cos(angle))
    }
}
