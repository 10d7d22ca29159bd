import SimulatedUIKit
import Testing

@MainActor @Suite struct ViewTests {
    private let root = UIView.canvas()

    @Test func masksActAtOnce() {
        let bar = UIView(frame: CGRect(x: 10, y: 170, width: 280, height: 20))
        let dot = UIView(frame: CGRect(x: 260, y: 0, width: 20, height: 20))
        bar.autoresizingMask = [.flexibleWidth, .flexibleTopMargin]
        dot.autoresizingMask = .flexibleLeftMargin
        root.addSubview(bar)
        bar.addSubview(dot)
        root.frame.size = CGSize(width: 400, height: 300)
        #expect(bar.frame ~= [10, 270, 380, 20] && dot.frame ~= [360, 0, 20, 20])
        root.layoutIfNeeded()
        #expect(dot.convert(dot.bounds, to: root) ~= [370, 270, 20, 20])
        #expect(dot.convert(CGPoint(x: 375, y: 270), from: root) == CGPoint(x: 5, y: 0))
    }

    @Test func aMaskMissesAResizeWhileAutoresizingIsOff() {
        let (root, bar) = (UIView.canvas(100, 100), UIView.canvas(80, 20))
        bar.autoresizingMask = .flexibleWidth
        root.addSubview(bar)
        root.autoresizesSubviews = false
        root.frame.size.width = 200
        root.autoresizesSubviews = true
        root.frame.size.width = 210
        #expect(bar.frame ~= [0, 0, 90, 20])
    }

    @Test func aViewsLayerHasItsClassAndItsGeometry() {
        final class Shaded: UIView {
            override class var layerClass: AnyClass { CAGradientLayer.self }
        }
        let view = Shaded(frame: CGRect(x: 5, y: 6, width: 70, height: 80))
        #expect(view.layer is CAGradientLayer && view.layer.frame ~= [5, 6, 70, 80])
        let outline = CAShapeLayer()
        outline.path = UIBezierPath(roundedRect: view.layer.bounds, cornerRadius: 4).cgPath
        #expect(outline.path?.boundingBox == CGRect(x: 0, y: 0, width: 70, height: 80))
        view.layer.addSublayer(outline)
        #expect(outline.superlayer === view.layer)
        outline.removeFromSuperlayer()
        #expect(view.layer.sublayers?.isEmpty == true)
    }

    @Test func framesSetByHandAreNotRounded() {
        let view = UIView(frame: CGRect(x: 0.1, y: 0, width: 10.1, height: 10))
        root.addSubview(view)
        view.bounds.size.height = 20
        root.layoutIfNeeded()
        #expect(view.frame ~= [0.1, -5, 10.1, 20])
    }

    @Test func layoutSubviewsAndConstraintsFeedEachOther() {
        final class Halving: UIView {
            let half = UIView()
            var widths: [CGFloat] = []
            var updates = 0

            override func updateConstraints() {
                updates += 1
                super.updateConstraints()
            }

            override func layoutSubviews() {
                super.layoutSubviews()
                widths.append(bounds.width)
                half.frame = CGRect(x: 0, y: 0, width: bounds.width / 2, height: bounds.height)
                layer.cornerRadius = bounds.height / 2
            }
        }
        let outer = root.add(Halving())
        outer.addSubview(outer.half)
        let inner = outer.half.add(Halving())
        outer.pin(to: root.layoutMarginsGuide)
        inner.pin(to: outer.half.layoutMarginsGuide)
        root.layoutIfNeeded()
        root.layoutIfNeeded()
        #expect(outer.widths == [284] && inner.widths == [126])
        #expect(outer.updates == 1 && inner.layer.cornerRadius == 84)
    }

    @Test func aLayoutThatNeverSettlesEnds() {
        final class Restless: UIView {
            var width: NSLayoutConstraint?

            override func layoutSubviews() { width?.constant += 1 }
        }
        let view = root.add(Restless())
        view.anchor()
        view.width = view.widthAnchor.constraint(equalToConstant: 1)
        view.width?.isActive = true
        root.layoutIfNeeded()
        #expect(view.frame.width == view.width?.constant)
    }

    @Test func fittingSizesMoveNoFrame() {
        let box = root.add(Box(40, 20))
        box.pin(to: root.layoutMarginsGuide)
        #expect(
            root.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize) == CGSize(width: 56, height: 36))
        let wide = root.systemLayoutSizeFitting(
            CGSize(width: 100, height: 0), withHorizontalFittingPriority: .required,
            verticalFittingPriority: .fittingSizeLevel)
        #expect(wide == CGSize(width: 100, height: 36) && box.frame == .zero)

        root.translatesAutoresizingMaskIntoConstraints = false
        root.layoutIfNeeded()
        #expect(root.frame ~= [0, 0, 56, 36])
    }

    @Test func aCellSizesItself() {
        let cell = UITableViewCell(style: .default, reuseIdentifier: nil)
        cell.contentView.add(Box(10, 50)).pin(to: cell.contentView.layoutMarginsGuide)
        #expect(cell.systemLayoutSizeFitting(.zero) == CGSize(width: 42, height: 72))
    }

    @Test func aStackFollowsItsArrangedOrder() {
        let (a, b, c, hidden) = (Box(10, 10), Box(20, 10), Box(30, 10), Box(99, 10))
        let stack = root.add(UIStackView(arrangedSubviews: [b, hidden, c]))
        stack.insertArrangedSubview(a, at: 0)
        stack.addSubview(UIView(frame: CGRect(x: 1, y: 2, width: 3, height: 4)))
        stack.spacing = 4
        stack.setCustomSpacing(UIStackView.spacingUseSystem, after: a)
        stack.isLayoutMarginsRelativeArrangement = true
        stack.layoutMargins = UIEdgeInsets(top: 0, left: 5, bottom: 0, right: 5)
        hidden.isHidden = true
        stack.anchor()
        root.layoutIfNeeded()
        #expect([a, b, c].map(\.frame.minX) == [5, 23, 47] && stack.frame ~= [0, 0, 82, 10])
        #expect(stack.subviews[4].frame ~= [1, 2, 3, 4])

        stack.semanticContentAttribute = .forceRightToLeft
        root.layoutIfNeeded()
        #expect([a, b, c].map(\.frame.minX) == [67, 39, 5])
        b.removeFromSuperview()
        #expect(stack.arrangedSubviews == [a, hidden, c])
    }

    @Test func constraintsGiveAScrollViewItsContentSize() {
        let scroll = root.add(UIScrollView())
        let content = scroll.add(Box(10, 900))
        scroll.pin(to: root.safeAreaLayoutGuide)
        content.pin(to: scroll.contentLayoutGuide)
        content.widthAnchor.constraint(equalTo: scroll.frameLayoutGuide.widthAnchor).isActive = true
        root.layoutIfNeeded()
        scroll.contentOffset.y = 100
        #expect(scroll.contentSize == CGSize(width: 300, height: 900))
        #expect(content.convert(content.bounds, to: root) ~= [0, -100, 300, 900])
    }

    @Test func nothingKeepsAHierarchyAlive() {
        weak var freed: AnyObject?
        weak var constraint: AnyObject?
        do {
            let controller = UIViewController()
            let stack = controller.view.add(UIStackView(arrangedSubviews: [UIButton(type: .system)]))
            stack.pin(to: controller.view.safeAreaLayoutGuide)
            controller.view.layoutIfNeeded()
            (freed, constraint) = (stack.arrangedSubviews[0], controller.view.constraints[0])
        }
        #expect(freed == nil && constraint == nil)
    }

    @Test func aDeepHierarchyIsFreedWithoutRecursion() {
        weak var leaf: UIView?
        do {
            let top = UIView()
            var last = top
            for _ in 0..<30_000 { last = last.add() }
            leaf = last
            #expect(last.isDescendant(of: top))
        }
        #expect(leaf == nil)
    }
}
