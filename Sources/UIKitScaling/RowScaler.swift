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
    let design: ScalingPlan.Design
    let rule: ScalingRule

    func scaled(_ length: CGFloat, drawn: Double?) -> CGFloat? {
        guard let drawn, abs(drawn - Double(length)) < 0.01 else { return nil }
        return CGFloat(rule.floors.length(drawn, times: rule.factors.sizes, isTappable: rule.isTarget(cell)))
    }

    func scaleList() {
        if cell is UITableViewCell, let table = cell.superview as? UITableView {
            guard let height = shared(table.rowHeight, "rowHeight", of: table, drawn: design.rootHeight)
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
            let width = shared(size.width, "width", of: flow, drawn: design.rootWidth)
            let height = shared(size.height, "height", of: flow, drawn: design.rootHeight)
            guard width != nil || height != nil else { return }
            flow.itemSize = CGSize(width: width ?? size.width, height: height ?? size.height)
        }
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
