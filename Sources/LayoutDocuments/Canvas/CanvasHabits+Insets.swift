import DocumentSyntax
import LayoutModel

/// The safe areas and margins that the canvas used, as stored frames reveal them.
extension CanvasHabits {
    private var device: Device { root.file.device }

    /// The side margin of a controller's view.
    var systemMargin: Double { root.size.width >= 400 ? 20 : 16 }

    var safeArea: LayoutInsets {
        guard root.role == .controllerView || root.role == .looseView else { return .zero }
        let bars = root.host.presentation
        var insets = screenInsets
        if root.host.container != nil { return .zero }
        let isShort = root.size.height < device.size.height
        let isSheet = bars.isSheet && isShort && !root.isFreeform
        if isSheet {
            insets.top = 0
            if (21600..<XcodeVersion.xcode26).contains(version) { insets.bottom = 0 }
        } else if isShort, root.isFreeform, version < XcodeVersion.xcode14 {
            insets.bottom = 0
        }
        if let bar = bars.navigationBar {
            let plain: Double = version >= XcodeVersion.xcode26 ? 54 : isSheet ? 56 : 44
            insets.top = bar == .opaque ? 0 : insets.top + plain + (bars.hasLargeTitle ? 52 : 0)
        }
        if let bar = bars.tabBar { insets.bottom = bar == .opaque ? 0 : insets.bottom + 49 }
        if let bar = bars.toolbar {
            insets.bottom = bar == .opaque ? 0 : insets.bottom + (insets.bottom > 0 ? 49 : 44)
        }
        return insets
    }

    /// The insets of the bare screen, which for many versions are not those of the device.
    private var screenInsets: LayoutInsets {
        var insets = device.safeArea
        guard device.heightClass == .regular else { return insets }
        if insets.bottom == 0 {
            let hidesStatusBar = root.owner.child(key: "simulatedStatusBarMetrics")?.name == "nil"
            let hasNone = version < XcodeVersion.xcode11 ? hidesStatusBar : version < 21600
            if hasNone { insets.top = 0 }
        } else if version >= 23700 {
            insets = insets.scaled(by: 2)
        } else if device.widthClass == .compact, version < XcodeVersion.xcode14 {
            insets.top = min(insets.top, 44)
        } else if device.id == Device.iPhoneX.id {
            insets.top = version >= 21600 ? 50 : 47
        }
        return insets
    }

    func applyStandardMargins(to reading: inout ViewReading) {
        let name = reading.view.name
        if name == "tableViewCellContentView" || name == "tableViewCell" {
            guard reading.details.margins == nil || reading.record.flags.contains(.preservesSuperviewMargins)
            else { return }
            var standard = tableCellMargins
            if reading.parent?["accessoryType"] != nil { standard.right = 8 }
            reading.details.margins = (reading.details.margins ?? .zero).merged(with: standard, by: max)
            reading.record.flags.remove(.preservesSuperviewMargins)
        } else if reading.parent == nil, root.role == .controllerView || root.role == .looseView {
            if reading.record.kind != .stack { reading.record.flags.formUnion(.systemMargins) }
        } else if name == "collectionViewCell", root.element.child(key: "contentView")?.id == nil {
            guard reading.details.margins == nil else { return }
            reading.details.margins = LayoutInsets(top: 8, left: systemMargin, bottom: 8, right: systemMargin)
        }
    }

    private var tableCellMargins: LayoutInsets {
        if version < XcodeVersion.xcode9, root.element["preservesSuperviewLayoutMargins"] == nil {
            return LayoutInsets(all: 8)
        }
        var side: Double = device.size.width >= 390 ? 20 : device.size.width > 320 ? 16 : 15
        if !root.file.isStoryboard, side == 16, (XcodeVersion.xcode11..<16100).contains(version) { side = 15 }
        let vertical: Double = version >= 24050 ? 15 : 11
        var margins = LayoutInsets(top: vertical, left: side, bottom: vertical, right: side)
        // A cell of an inset group is laid out at its inset width even when it is stored at the table's.
        if root.list?["style"] == "insetGrouped", root.size.width >= device.size.width {
            margins.right += 2 * side
        }
        return margins
    }
}
