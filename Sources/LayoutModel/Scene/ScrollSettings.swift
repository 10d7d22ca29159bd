/// How a scroll view keeps its content out from under the safe area.
package struct ScrollSettings: Hashable, Sendable {
    /// UIKit's `contentInsetAdjustmentBehavior`.
    package enum InsetAdjustment: String, CaseIterable, Sendable {
        /// As `scrollableAxes`, and always from top to bottom if the view fills a controller that has bars.
        case automatic
        /// Along each axis on which the content is longer than the frame, or always bounces.
        case scrollableAxes
        case never, always
    }

    package var insetAdjustment = InsetAdjustment.automatic
    package var bouncesHorizontally = false
    package var bouncesVertically = false

    package init() {}
}
