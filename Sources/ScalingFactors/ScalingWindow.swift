/// All that a plan knows of the window that it chooses factors for. Lengths are in points.
package struct ScalingWindow: Hashable, Sendable {
    /// No phone's short side is this long, unless it is unfolded.
    package static var leastTablet: Double { 600 }

    package var width: Double
    package var height: Double
    /// The top inset of its safe area, if that is known yet.
    package var top: Double?
    /// An iPad's window can be as narrow as a phone.
    package var isOnPad: Bool

    package init(width: Double, height: Double, top: Double? = nil, isOnPad: Bool = false) {
        (self.width, self.height, self.top, self.isOnPad) = (width, height, top, isOnPad)
    }

    var isTurned: Bool { width > height }
}
