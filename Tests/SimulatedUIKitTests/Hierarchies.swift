import SimulatedUIKit

/// Equal to a millionth of a point in x, y, width and height.
func ~= (left: CGRect, right: [CGFloat]) -> Bool {
    [left.minX, left.minY, left.width, left.height].elementsEqual(right) { abs($0 - $1) <= 1e-6 }
}

extension UIView {
    static func canvas(_ width: CGFloat = 300, _ height: CGFloat = 200) -> UIView {
        UIView(frame: CGRect(x: 0, y: 0, width: width, height: height))
    }

    /// Adds a subview that constraints will place.
    @discardableResult
    func add<View: UIView>(_ view: View = UIView()) -> View {
        view.translatesAutoresizingMaskIntoConstraints = false
        addSubview(view)
        return view
    }

    func pin(to guide: UILayoutGuide) {
        NSLayoutConstraint.activate([
            leadingAnchor.constraint(equalTo: guide.leadingAnchor),
            trailingAnchor.constraint(equalTo: guide.trailingAnchor),
            topAnchor.constraint(equalTo: guide.topAnchor),
            bottomAnchor.constraint(equalTo: guide.bottomAnchor),
        ])
    }

    /// Ties the top leading corner to the superview's.
    func anchor(x: CGFloat = 0, y: CGFloat = 0) {
        guard let superview else { return }
        leadingAnchor.constraint(equalTo: superview.leadingAnchor, constant: x).isActive = true
        topAnchor.constraint(equalTo: superview.topAnchor, constant: y).isActive = true
    }
}

/// A view with an intrinsic size.
final class Box: UIView {
    var size: CGSize { didSet { invalidateIntrinsicContentSize() } }

    init(_ width: CGFloat, _ height: CGFloat) {
        size = CGSize(width: width, height: height)
        super.init(frame: .zero)
    }

    required init?(coder: NSCoder) { nil }

    override var intrinsicContentSize: CGSize { size }
}
