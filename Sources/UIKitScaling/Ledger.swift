#if os(iOS)
    import UIKit
#else
    import SimulatedUIKit
#endif

/// Remembers the factor that each property of each object was scaled by, and keeps no object alive.
@MainActor
final class Ledger {
    /// One scaling of one property.
    struct Entry {
        let factor: CGFloat
        /// What the property measured afterwards. If that has changed, the app has set a new design value.
        let result: [CGFloat]
    }

    /// All that is known of one object.
    struct Page {
        weak var object: AnyObject?
        var entries: [String: Entry] = [:]
        /// The view whose call last scaled a constraint.
        weak var scaledFrom: UIView?
        #if os(iOS)
            var isExcluded = false
        #endif
    }

    static let shared = Ledger()

    private var pages: [ObjectIdentifier: Page] = [:]
    /// The number of pages at which those of freed objects are next thrown out.
    private var capacity = 256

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
