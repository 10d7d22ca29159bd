import LayoutEngine
import LayoutModel

/// Equal to a millionth of a point. It borrows a standard operator, since `#expect` knows the precedence of
/// no other.
package func ~= (left: Double, right: Double) -> Bool { abs(left - right) <= 1e-6 }

/// There, and equal to a millionth of a point.
package func ~= (left: Double?, right: Double) -> Bool { left.map { $0 ~= right } ?? false }

/// Equal to a millionth of a point in x, y, width and height.
package func ~= (left: LayoutRect, right: [Double]) -> Bool {
    [left.x, left.y, left.width, left.height].elementsEqual(right) { $0 ~= $1 }
}

extension SolvedLayout {
    /// A view's frame before rounding.
    package func exact(_ identifier: String) throws -> LayoutRect {
        exactFrames[try scene.view(identifier).index]
    }
}
