import LayoutModel

/// The extra multipliers of the classic recipe, and the screens that take them.
package struct SmallScreens: Sendable {
    package var kFor5: Double?
    package var kFor8: Double?
    /// Whether the tests go by width and height, and not by the short and the long side.
    var turnsWithScreen = false

    package func takesKFor5(_ screen: Device) -> Bool { size(of: screen).width <= 320 }

    package func takesKFor8(_ screen: Device) -> Bool {
        size(of: screen).width <= 375 && size(of: screen).height <= 667
    }

    func multiplier(for screen: Device) -> Double {
        if let kFor5, takesKFor5(screen) { return kFor5 }
        if let kFor8, takesKFor8(screen) { return kFor8 }
        return 1
    }

    private func size(of screen: Device) -> LayoutSize {
        turnsWithScreen ? screen.size : LayoutSize(width: screen.shortSide, height: screen.longSide)
    }
}
