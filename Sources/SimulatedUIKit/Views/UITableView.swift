import LayoutModel

/// A list, as one rectangle. It asks for no cells: lay a cell out by itself.
open class UITableView: UIScrollView {
    /// The look of the sections.
    public enum Style: Int, Sendable { case plain, grouped, insetGrouped }

    /// The -1 that stands for a height left to constraints.
    public static let automaticDimension: CGFloat = -1
    /// Only stored: no rows are laid out.
    public private(set) var style: Style = .plain

    /// Makes an empty table, which only stores the style.
    public init(frame: CGRect, style: Style) {
        self.style = style
        super.init(frame: frame)
    }

    public convenience override init(frame: CGRect) { self.init(frame: frame, style: .plain) }
    /// Ignores the coder, and starts from the defaults.
    public required init?(coder: NSCoder) { super.init(coder: coder) }

    /// Only stored: no rows are laid out.
    open var rowHeight: CGFloat = automaticDimension
    /// Only stored: no rows are laid out.
    open var estimatedRowHeight: CGFloat = automaticDimension
    /// Only stored: no separator is drawn.
    open var separatorStyle: UITableViewCell.SeparatorStyle = .singleLine
    /// Only stored: no separator is drawn.
    open var separatorInset: UIEdgeInsets = .zero
    /// Only stored: no rows are laid out.
    open var allowsSelection: Bool = true
    /// Only stored: it becomes no subview, so lay it out by itself.
    open var tableHeaderView: UIView?
    /// Only stored: it becomes no subview, so lay it out by itself.
    open var tableFooterView: UIView?

    /// Does nothing: no cells are asked for.
    open func register(_ cellClass: AnyClass?, forCellReuseIdentifier identifier: String) {}
    /// Does nothing: no cells are asked for.
    open func reloadData() {}

    override func describe(in description: inout ViewDescription) { description.record.kind = .list }
}
