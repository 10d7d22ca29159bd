import LayoutModel

extension CGRect {
    init(_ rect: LayoutRect) { self.init(x: rect.x, y: rect.y, width: rect.width, height: rect.height) }
}

extension LayoutRect {
    init(_ rect: CGRect) { self.init(x: rect.minX, y: rect.minY, width: rect.width, height: rect.height) }
}

extension LayoutSize {
    init(_ size: CGSize) { self.init(width: size.width, height: size.height) }
}

extension LayoutInsets {
    init(_ insets: UIEdgeInsets) {
        self.init(top: insets.top, left: insets.left, bottom: insets.bottom, right: insets.right)
    }

    /// Left stands for leading.
    init(_ insets: NSDirectionalEdgeInsets) {
        self.init(top: insets.top, left: insets.leading, bottom: insets.bottom, right: insets.trailing)
    }
}

extension Double {
    /// Reads a number of any type, as UIKit does from a dictionary.
    init?(number: Any) {
        switch number {
        case let number as any BinaryFloatingPoint: self.init(number)
        case let number as any BinaryInteger: self.init(number)
        case let number as NSNumber: self = number.doubleValue
        case let priority as UILayoutPriority: self.init(priority.rawValue)
        default: return nil
        }
    }
}
