import LayoutModel

/// A collection, as one rectangle. It asks for no cells: lay a cell out by itself.
open class UICollectionView: UIScrollView {
    /// The way that a flow layout scrolls.
    public enum ScrollDirection: Int, Sendable { case vertical, horizontal }

    open var collectionViewLayout: UICollectionViewLayout

    public init(frame: CGRect, collectionViewLayout layout: UICollectionViewLayout) {
        collectionViewLayout = layout
        super.init(frame: frame)
    }

    public required init?(coder: NSCoder) {
        collectionViewLayout = UICollectionViewFlowLayout()
        super.init(coder: coder)
    }

    open func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {}
    open func reloadData() {}

    override func describe(in description: inout ViewDescription) { description.record.kind = .list }
}

/// Accepted and ignored, since a collection lays out no cells.
@preconcurrency @MainActor
open class UICollectionViewLayout {
    public init() {}

    open func invalidateLayout() {}
}

/// Accepted and ignored.
open class UICollectionViewFlowLayout: UICollectionViewLayout {
    open var scrollDirection: UICollectionView.ScrollDirection = .vertical
    open var itemSize: CGSize = CGSize(width: 50, height: 50)
    open var estimatedItemSize: CGSize = .zero
    open var minimumLineSpacing: CGFloat = 10
    open var minimumInteritemSpacing: CGFloat = 10
    open var sectionInset: UIEdgeInsets = .zero
}
