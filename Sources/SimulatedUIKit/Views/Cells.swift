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

    /// Tied to all four edges, so its constraints can size the cell.
    public let contentView: UIView = _ContentView()
    /// Only stored: no cell is reused.
    open private(set) var reuseIdentifier: String?
    /// Only stored: it changes no frame and no picture.
    open var selectionStyle: SelectionStyle = .default
    /// Only stored: an accessory takes no room from the content view.
    open var accessoryType: AccessoryType = .none
    /// Only stored: no separator is drawn.
    open var separatorInset: UIEdgeInsets = .zero
    /// Only stored: it changes no frame and no picture.
    open var isSelected: Bool = false

    /// Makes a cell whose content view has a table's margins. The style is ignored.
    public init(style: CellStyle, reuseIdentifier: String?) {
        self.reuseIdentifier = reuseIdentifier
        super.init(frame: CGRect(x: 0, y: 0, width: 320, height: 44))
        pin(contentView)
        contentView.margins.own = LayoutInsets(top: 11, bottom: 11)
        contentView.margins.followsTable = true
    }

    public convenience override init(frame: CGRect) { self.init(style: .default, reuseIdentifier: nil) }

    /// Ignores the coder, and starts from the defaults.
    public required init?(coder: NSCoder) {
        super.init(coder: coder)
        pin(contentView)
    }

    /// Never called: no cell is reused.
    open func prepareForReuse() {}
    /// Sets `isSelected`.
    open func setSelected(_ selected: Bool, animated: Bool) { isSelected = selected }

    override var isSystemPlaced: Bool { true }
}

/// An item of a collection. Its content view fills it.
open class UICollectionViewCell: UIView {
    /// Tied to all four edges, so its constraints can size the cell.
    public let contentView: UIView = _ContentView()
    /// Only stored: it changes no frame and no picture.
    open var isSelected: Bool = false
    /// Only stored: it changes no frame and no picture.
    open var isHighlighted: Bool = false

    public override init(frame: CGRect) {
        super.init(frame: frame)
        pin(contentView)
    }

    /// Ignores the coder, and starts from the defaults.
    public required init?(coder: NSCoder) {
        super.init(coder: coder)
        pin(contentView)
    }

    /// Never called: no cell is reused.
    open func prepareForReuse() {}

    override var isSystemPlaced: Bool { true }
}

/// The header or footer of a table's section. Its content view fills it.
open class UITableViewHeaderFooterView: UIView {
    /// Tied to all four edges, so its constraints can size the view.
    public let contentView: UIView = _ContentView()
    /// Only stored: no view is reused.
    open private(set) var reuseIdentifier: String?

    /// Makes a view with no size.
    public init(reuseIdentifier: String?) {
        self.reuseIdentifier = reuseIdentifier
        super.init(frame: .zero)
        pin(contentView)
    }

    public convenience override init(frame: CGRect) {
        self.init(reuseIdentifier: nil)
        self.frame = frame
    }

    /// Ignores the coder, and starts from the defaults.
    public required init?(coder: NSCoder) {
        super.init(coder: coder)
        pin(contentView)
    }

    /// Never called: no view is reused.
    open func prepareForReuse() {}

    override var isSystemPlaced: Bool { true }
}

/// The content view of a cell, a header or an effect view. The underscore marks it as the system's own to code
/// that walks a hierarchy.
final class _ContentView: UIView {
    override var isSystemPlaced: Bool { true }
}
