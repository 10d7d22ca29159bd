/// What a view is. The raw values are the `kind`s of a scene file.
package enum ViewKind: String, CaseIterable, Sendable {
    case view, label, button, image, textField, textView, stack, scroll
    /// A layout guide of the user's own: a rectangle that takes part in layout and draws nothing.
    case guide
    /// A table, collection, web or map view: content of its own that scrolls, and no intrinsic size.
    case list
    case `switch`, slider, segmentedControl, progress, activityIndicator, stepper
    case pageControl, datePicker, picker, searchBar, bar

    /// Whether UIKit fixes its size, so that no policy can scale it.
    package var isSystemControl: Bool {
        switch self {
        case .view, .label, .button, .image, .textField, .textView, .stack, .scroll, .guide, .list: false
        default: true
        }
    }

    package var showsText: Bool {
        self == .label || self == .button || self == .textField || self == .textView
    }

    /// Whether it has settings for its lines, as only a label and a button with no configuration do.
    package func hasLineSettings(with style: ButtonStyle) -> Bool {
        self == .label || self == .button && style != .configured
    }

    /// Whether it is there to be read or touched, and never serves as a background.
    package var isForeground: Bool { self == .label || isTappable }

    /// Whether a finger has to hit it.
    package var isTappable: Bool {
        switch self {
        case .button, .textField, .switch, .slider, .segmentedControl, .stepper: true
        default: false
        }
    }
}

/// The switches of a view.
package struct ViewFlags: OptionSet, Hashable, Sendable {
    package let rawValue: UInt16

    package init(rawValue: UInt16) { self.rawValue = rawValue }

    package static var hidden: ViewFlags { ViewFlags(rawValue: 1 << 0) }
    /// Its content, frame, margins and own size constraints keep their true size under every policy.
    package static var unscaled: ViewFlags { ViewFlags(rawValue: 1 << 1) }
    package static var clips: ViewFlags { ViewFlags(rawValue: 1 << 2) }
    package static var preservesSuperviewMargins: ViewFlags { ViewFlags(rawValue: 1 << 3) }
    /// `insetsLayoutMarginsFromSafeArea` is off.
    package static var marginsIgnoreSafeArea: ViewFlags { ViewFlags(rawValue: 1 << 4) }
    /// The left and right of its margins are not swapped right to left.
    package static var absoluteMargins: ViewFlags { ViewFlags(rawValue: 1 << 5) }
    /// The leading margin is at least the device's, as in a controller's root view or a table cell.
    package static var systemLeadingMargin: ViewFlags { ViewFlags(rawValue: 1 << 6) }
    package static var systemTrailingMargin: ViewFlags { ViewFlags(rawValue: 1 << 7) }
    package static var systemMargins: ViewFlags { [.systemLeadingMargin, .systemTrailingMargin] }
    package static var ignoresAmbiguousSize: ViewFlags { ViewFlags(rawValue: 1 << 8) }
    package static var ignoresAmbiguousPosition: ViewFlags { ViewFlags(rawValue: 1 << 9) }
    package static var ignoresAmbiguity: ViewFlags { [.ignoresAmbiguousSize, .ignoresAmbiguousPosition] }
    /// A child of a stack that the stack does not arrange.
    package static var notArranged: ViewFlags { ViewFlags(rawValue: 1 << 10) }
    /// Its content size is a guess, so what follows from it is uncertain.
    package static var estimatedSize: ViewFlags { ViewFlags(rawValue: 1 << 11) }
    /// No app can scale its content: a system symbol, or an `intrinsicContentSize` that code overrides.
    package static var fixedContent: ViewFlags { ViewFlags(rawValue: 1 << 12) }
    /// UIKit sets its frame and margins, as for a cell's content view, so that no app can scale those.
    package static var systemPlaced: ViewFlags { ViewFlags(rawValue: 1 << 13) }
    /// It may draw all over its frame, whatever its colour: it has a background image, or a class of its own.
    package static var paintsItself: ViewFlags { ViewFlags(rawValue: 1 << 14) }
    /// The height of this root or frame-placed view is only a preview's, so required constraints may change it.
    package static var yieldsHeight: ViewFlags { ViewFlags(rawValue: 1 << 15) }
}

/// What every view has. It holds no reference, so that a million of them copy and free quickly.
package struct ViewRecord: Sendable {
    /// In `intrinsic`: measure the view's content, or use its kind's standard size.
    package static var measured: Double { -2 }
    /// In `intrinsic`: no intrinsic size on that axis.
    package static var noIntrinsic: Double { -1 }

    /// A length, `measured` or `noIntrinsic`.
    package var intrinsic = AxisPair<Double>(horizontal: measured, vertical: measured)
    package var hugging = AxisPair<Double>(horizontal: 250, vertical: 250)
    package var resistance = AxisPair<Double>(horizontal: 750, vertical: 750)
    /// The parent's index, or -1 for the root.
    package var parent: Int32
    /// An index into the scene's `details`, or -1 for the defaults. No two records share one.
    package var details: Int32 = -1
    package var location: Location
    package var flags: ViewFlags = []
    package var kind: ViewKind
    /// The size classes in which it is in the hierarchy.
    package var sizeClasses: SizeClassSet = .all

    package init(kind: ViewKind, parent: Int32, line: Int = 0) {
        self.kind = kind
        self.parent = parent
        location = Location(line: line)
    }

    /// The index of its details, which join the table if it has none yet.
    package mutating func requireDetails(in table: inout [ViewDetails]) -> Int {
        if details < 0 {
            details = Int32(clamping: table.count)
            table.append(ViewDetails())
        }
        return Int(details)
    }

    /// Its own margins on a screen: those stated, or else UIKit's standard ones times `unit`.
    package func margins(stated: LayoutInsets?, on device: Device, unit: Double) -> LayoutInsets {
        let standard = flags.isDisjoint(with: .systemMargins) && kind != .stack ? 8 * unit : 0
        var margins = stated ?? LayoutInsets(all: standard)
        if flags.contains(.systemLeadingMargin) { margins.left = max(margins.left, device.margin * unit) }
        if flags.contains(.systemTrailingMargin) { margins.right = max(margins.right, device.margin * unit) }
        return margins
    }
}

/// What stands in for a view's record in some size classes.
package struct ViewVariant: Sendable {
    package var view: Int32
    package var sizeClasses: SizeClassSet
    package var record: ViewRecord
}
