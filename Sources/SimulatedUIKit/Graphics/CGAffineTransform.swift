/// A view's transform. Layout ignores it, and a scene notes that.
public struct CGAffineTransform: Hashable, Sendable {
    /// How much of x goes into the new x.
    public var a: CGFloat = 1
    /// How much of x goes into the new y.
    public var b: CGFloat = 0
    /// How much of y goes into the new x.
    public var c: CGFloat = 0
    /// How much of y goes into the new y.
    public var d: CGFloat = 1
    /// The points added to x.
    public var tx: CGFloat = 0
    /// The points added to y.
    public var ty: CGFloat = 0

    /// No change: the one transform that a scene does not note.
    public static let identity: CGAffineTransform = CGAffineTransform(scaleX: 1, y: 1)

    /// A stretch along each axis. It resizes no frame.
    public init(scaleX sx: CGFloat, y sy: CGFloat) { (a, d) = (sx, sy) }
    /// A shift in points. It moves no frame.
    public init(translationX tx: CGFloat, y ty: CGFloat) { (self.tx, self.ty) = (tx, ty) }
    /// A turn in radians. It moves no frame.
    public init(rotationAngle angle: CGFloat) {
        (a, b, c, d) = (cos(angle), sin(angle), -sin(angle), cos(angle))
    }
}
