import LayoutModel

/// A list, as one rectangle. It asks for no cells: lay a cell out by itself.
open class UITableView: UIScrollView {
    /// The look of the sections.
    public enum Style: Int, Sendable { case plain, grouped, insetGrouped }

    public static let automaticDimension: CGFloat = -1
    public private(set) var style: Style = .plain

    public convenience init(frame: CGRect, style: Style) {
        self.init(frame: frame)
        self.style = style
    }

    open var rowHeight: CGFloat = automaticDimension
    open var estimatedRowHeight: CGFloat = automaticDimension
    open var separatorStyle: UITableViewCell.SeparatorStyle = .singleLine
    open var separatorInset: UIEdgeInsets = .zero
    open var allowsSelection: Bool = true
    open var tableHeaderView: UIView?
    open var tableFooterView: UIView?

    open func register(_ cellClass: AnyClass?, forCellReuseIdentifier identifier: String) {}
    open func reloadData() {}

    override func describe(in description: inout ViewDescription) { description.record.kind = .list }
}
