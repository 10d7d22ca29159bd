import LayoutModel

/// A collection, as one rectangle. It asks for no cells: lay a cell out by itself.
open class UICollectionView: UIScrollView {
    /// The way that a flow layout scrolls.
    public enum ScrollDirection: Int, Sendable { case vertical, horizontal }

    /// Only stored: no cells are laid out.
    open var collectionViewLayout: UICollectionViewLayout

    /// Makes an empty collection, which only stores the layout.
    public init(frame: CGRect, collectionViewLayout layout: UICollectionViewLayout) {
        collectionViewLayout = layout
        super.init(frame: frame)
    }

    /// Ignores the coder, and starts from the defaults.
    public required init?(coder: NSCoder) {
        collectionViewLayout = UICollectionViewFlowLayout()
        super.init(coder: coder)
    }

    /// Does nothing: no cells are asked for.
    open func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {}
    /// Does nothing: no cells are asked for.
    open func reloadData() {}

    override func describe(in description: inout ViewDescription) { description.record.kind = .list }
}

/// Accepted and ignored, since a collection lays out no cells.
@preconcurrency @MainActor
open class UICollectionViewLayout {
    /// Makes a layout that places nothing.
    public init() {}

    /// Does nothing.
    open func invalidateLayout() {}
}

/// Accepted and ignored.
open class UICollectionViewFlowLayout: UICollectionViewLayout {
    /// Only stored: no cells are laid out.
    open var scrollDirection: UICollectionView.ScrollDirection = .vertical
    /// Only stored: no cells are laid out.
    open var itemSize: CGSize = CGSize(width: 50, height: 50)
    /// Only stored: no cells are laid out.
    open var estimatedItemSize: CGSize = .zero
    /// Only stored: no cells are laid out.
    open var minimumLineSpacing: CGFloat = 10
    /// Only stored: no cells are laid out.
    open var minimumInteritemSpacing: CGFloat = 10
    /// Only stored: no cells are laid out.
    open var sectionInset: UIEdgeInsets = .zero
}
