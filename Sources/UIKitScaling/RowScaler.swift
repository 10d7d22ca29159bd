#if os(iOS)
    import UIKit
#else
    import SimulatedUIKit
#endif

/// Scales the size that a table or a flow layout gives a cell. It does so only where that is the size which the cell was
/// drawn with: any other comes from code, which may have measured the screen.
@MainActor
struct RowScaler {
    let cell: UIView

    let rule: ScalingRule

    func scaled(_ length: CGFloat, drawn: Double?) -> CGFloat? {
        guard let drawn, abs(drawn - Double(length)) < 0.01 else { return nil }
        return CGFloat(rule.floors.length(drawn, times: rule.factors.sizes, isTappable: rule.isTarget(cell)))
    }

    func scaleList() {
        if let row = cell as? UITableViewCell, let table = cell.superview as? UITableView {
            guard table.rowHeight > 0 else { return holdHeight(of: row) }
            guard let height = shared(table.rowHeight, "rowHeight", of: table, drawn: rule.design?.rootHeight)
            else { return }
            table.rowHeight = height
            #if os(iOS)
                Task { UIView.performWithoutAnimation { table.performBatchUpdates(nil) } }
            #endif
        } else if cell is UICollectionViewCell,
            let flow = (cell.superview as? UICollectionView)?.collectionViewLayout
                as? UICollectionViewFlowLayout
        {
            let size = flow.itemSize
            let width = shared(size.width, "width", of: flow, drawn: rule.design?.rootWidth)
            let height = shared(size.height, "height", of: flow, drawn: rule.design?.rootHeight)
            guard width != nil || height != nil else { return }
            flow.itemSize = CGSize(width: width ?? size.width, height: height ?? size.height)
        }
    }

    /// A row that sizes itself, and whose constraints give no height, would keep UIKit's standard one.
    private func holdHeight(of row: UITableViewCell) {
        let drawn = rule.design?.rootHeight
        let height = rule.factors.sizes == 1 ? nil : drawn.flatMap { scaled(CGFloat($0), drawn: $0) }
        let old = Ledger.shared[row].leastHeight
        guard height != (old?.isActive == true ? old?.constant : nil) else { return }
        old?.isActive = false
        Ledger.shared.changeCount += 1
        guard let height else { return }
        let least = row.contentView.heightAnchor.constraint(greaterThanOrEqualToConstant: height)
            .excludedFromScaling()
        (least.priority, least.identifier) = (UILayoutPriority(999), "UIKitScaling least height")
        least.isActive = true
        Ledger.shared[row].leastHeight = least
    }

    /// The new value of a length that several kinds of cell share, if it needs one. The one that needs most decides.
    private func shared(_ length: CGFloat, _ property: String, of list: AnyObject, drawn: Double?) -> CGFloat?
    {
        let designed = PropertyScaler(object: list, isStanding: true).designed(length, property)
        guard let own = scaled(designed, drawn: drawn) else { return nil }
        Ledger.shared[list].demands[property, default: [:]][cell.sceneNames] = own
        let most = Ledger.shared[list].demands[property]?.values.max() ?? own
        Ledger.shared[list].lengths[property] = Ledger.Lengths(designed: [designed], result: [most])
        return abs(most - length) < 1e-4 ? nil : most
    }
}
