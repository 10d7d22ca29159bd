import CodeEvaluator
import LayoutModel

/// One of an app's own view, cell or controller classes, SwiftUI views or previews.
package struct ViewClass: Sendable {
    package let name: String
    /// An absolute path.
    package let file: String
    package let line: Int
    /// Why it is not checked, unless some scene shows it.
    package var gap: Coverage.Gap
    /// The app's own classes above it, nearest first.
    package var ancestors: [String] = []
    /// For one in Objective-C: the first line of its code, or of theirs, that may move a frame, and the reason.
    package var unknown: (place: Place, reason: String)?
    /// For one in Swift, what to evaluate.
    var subject: Subject?

    package var place: Place { Place(file: file, line: line) }

    /// Whether it is Swift for UIKit, and so is evaluated.
    package var isEvaluated: Bool { subject != nil }
}
