import LayoutModel

/// A view whose intrinsic size is its image's.
open class UIImageView: UIView {
    open var image: UIImage? { didSet { LayoutPass.invalidate() } }
    open var highlightedImage: UIImage?
    open var isHighlighted: Bool = false

    public override init(frame: CGRect) { super.init(frame: frame) }
    public required init?(coder: NSCoder) { super.init(coder: coder) }

    public init(image: UIImage?) {
        self.image = image
        super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
    }

    override func describe(in description: inout ViewDescription) {
        description.record.kind = .image
        if let image, image.size != .zero { description.setIntrinsic(image.size) }
        if let caveat = image?.caveat { description.estimate(caveat) }
    }
}
