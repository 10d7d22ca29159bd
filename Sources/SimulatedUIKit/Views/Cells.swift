import LayoutModel

/// A row of a table, 320 x 44 until it is given a size. Its content view fills it, whatever the accessory.
open class UITableViewCell: UIView {
    /// Accepted and ignored: a cell has no labels of its own.
    public enum CellStyle: Int, Sendable { case `default`, value1, value2, subtitle }
    /// Accepted and ignored.
    public enum SelectionStyle: Int, Sendable { case none, blue, gray, `default` }
    /// Accepted and ignored.
    public enum SeparatorStyle: Int, Sendable { case none, singleLine }

    /// Accepted and ignored.
    public enum AccessoryType: Int, Sendable {
        case none, disclosureIndicator, detailDisclosureButton, checkmark, detailButton
    }

    public let contentView: UIView = UIView()
    open private(set) var reuseIdentifier: String?
    open var selectionStyle: SelectionStyle = .default
    open var accessoryType: AccessoryType = .none
    open var separatorInset: UIEdgeInsets = .zero
    open var isSelected: Bool = false

    public init(style: CellStyle, reuseIdentifier: String?) {
        self.reuseIdentifier = reuseIdentifier
        super.init(frame: CGRect(x: 0, y: 0, width: 320, height: 44))
        pin(contentView)
        let side = screen.device.margin
        contentView.margins.own = LayoutInsets(top: 11, left: side, bottom: 11, right: side)
    }

    public convenience override init(frame: CGRect) { self.init(style: .default, reuseIdentifier: nil) }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
        pin(contentView)
    }

    open func prepareForReuse() {}
    open func setSelected(_ selected: Bool, animated: Bool) { isSelected = selected }
}

/// An item of a collection. Its content view fills it.
open class UICollectionViewCell: UIView {
    public let contentView: UIView = UIView()
    open var isSelected: Bool = false
    open var isHighlighted: Bool = false

    public override init(frame: CGRect) {
        super.init(frame: frame)
        pin(contentView)
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
        pin(contentView)
    }

    open func prepareForReuse() {}
}
