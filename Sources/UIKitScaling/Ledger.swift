#if os(iOS)
    import UIKit
#else
    import SimulatedUIKit
#endif

/// Remembers how each property of each object was scaled, and keeps no object alive.
///
/// A property that no longer measures what scaling left has been given a new design value by the app.
@MainActor
final class Ledger {
    /// Lengths as they were designed, and as scaling left them.
    struct Lengths {
        let designed: [CGFloat]
        let result: [CGFloat]
    }

    /// The factor on a text or an image, and what that measured afterwards.
    struct Content {
        let factor: CGFloat
        let result: [CGFloat]
    }

    /// All that is known of one object.
    struct Page {
        weak var object: AnyObject?
        var lengths: [String: Lengths] = [:]
        var contents: [String: Content] = [:]
        /// The view whose call last scaled a constraint.
        weak var scaledFrom: UIView?
        /// Whether scaling has turned off the system's least margins for a controller's view.
        var replacesSystemMargins = false
        /// What the plan that it has been given does.
        var ownRule: ScalingRule?
        /// The Autoshrink that a label was designed with, while scaling lets it shrink further.
        var autoshrink: (isOn: Bool, scale: CGFloat)?
        /// What gives a cell its height where its own constraints give none.
        weak var leastHeight: NSLayoutConstraint?
        /// For a list: the length that each kind of cell needs of each property.
        var demands: [String: [[String]: CGFloat]] = [:]
        /// How often each property has been scaled in one turn of the run loop.
        var rescalings: [String: (turn: Int, count: Int)] = [:]
        /// The margins that a standing call last left, and the factors that it had.
        var margins: (shown: NSDirectionalEdgeInsets, factors: ScaleFactors)?
        /// What scales the title of a button that has a configuration.
        weak var titleScaler: ConfiguredTitleScaler?
        /// What stands in for a button's least width while scaling replaces its standard padding.
        weak var leastWidth: NSLayoutConstraint?
        #if os(iOS)
            var isExcluded = false
        #endif
    }

    static let shared = Ledger()

    private var pages: [ObjectIdentifier: Page] = [:]
    /// The number of pages at which those of freed objects are next thrown out.
    private var capacity = 256
    /// By class. They are slow to find, and every layout asks.
    var classNames: [ObjectIdentifier: [String]] = [:]
    /// Counts the properties that scaling has changed.
    var changeCount = 0
    private var turn = 0
    private var isTurnEnding = false

    /// False once the app has set a property back twice in one turn of the run loop. Its layout code does that at every
    /// pass, and to scale it again would ask for another pass, without end.
    func mayRescale(_ property: String, of object: AnyObject) -> Bool {
        var record = self[object].rescalings[property] ?? (turn, 0)
        guard record.count < 3 else { return false }
        record = (turn, record.turn == turn ? record.count + 1 : 1)
        self[object].rescalings[property] = record
        if !isTurnEnding {
            isTurnEnding = true
            Task { (turn, isTurnEnding) = (turn + 1, false) }
        }
        return record.count < 3
    }

    subscript(object: AnyObject) -> Page {
        get {
            // A freed object's address can be given to a new one.
            guard let page = pages[ObjectIdentifier(object)], page.object === object else {
                return Page(object: object)
            }
            return page
        }
        set {
            pages[ObjectIdentifier(object)] = newValue
            guard pages.count > capacity else { return }
            pages = pages.filter { $0.value.object != nil }
            capacity = max(256, 2 * pages.count)
        }
    }
}
