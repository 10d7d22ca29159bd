import SimulatedUIKit
import Testing
import UIKitScaling

/// What scaling must respect in a running app, where no scene shows it.
@MainActor @Suite struct RunningAppTests {
    private let half = ScaleFactors(horizontalGaps: 0.5, verticalGaps: 0.5, sizes: 0.5, fonts: 0.5)

    private func addLabel(to parent: UIView) -> UILabel {
        let label = UILabel(frame: CGRect(x: 10, y: 20, width: 100, height: 40))
        label.font = .systemFont(ofSize: 30)
        parent.addSubview(label)
        return label
    }

    @Test func privateContentViewsAreEnteredAndKeepTheirMargins() {
        let (blur, header, cell) = (UIVisualEffectView(), UITableViewHeaderFooterView(), UITableViewCell())
        let root = UIView()
        for (view, content) in [
            (blur, blur.contentView), (header, header.contentView), (cell, cell.contentView),
        ] {
            root.addSubview(view)
            let (label, margins) = (addLabel(to: content), content.layoutMargins)
            root.scale(factors: half)
            #expect(label.font.pointSize == 15 && content.layoutMargins == margins)
        }
        #expect(cell.frame.size == CGSize(width: 320, height: 44))
    }

    @Test func aTabBarIsNotEntered() {
        let (root, bar) = (UIView(), UITabBar())
        root.addSubview(bar)
        let label = addLabel(to: bar)
        let gap = label.leftAnchor.constraint(equalTo: bar.leftAnchor, constant: 10)
        gap.isActive = true
        root.scale(factors: half)
        #expect(label.font.pointSize == 30 && label.frame.width == 100 && gap.constant == 10)
    }

    @Test func anImageKeepsHowItIsDrawn() throws {
        let insets = UIEdgeInsets(top: 2, left: 4, bottom: 6, right: 8)
        let view = UIImageView(
            image: UIImage(size: CGSize(width: 40, height: 20))
                .resizableImage(withCapInsets: insets, resizingMode: .stretch).withAlignmentRectInsets(insets)
                .imageFlippedForRightToLeftLayoutDirection().withRenderingMode(.alwaysTemplate))
        view.scale(factors: half)
        let (image, halved) = (try #require(view.image), UIEdgeInsets(top: 1, left: 2, bottom: 3, right: 4))
        #expect(image.size == CGSize(width: 20, height: 10))
        #expect(image.capInsets == halved && image.alignmentRectInsets == halved)
        #expect(image.resizingMode == .stretch && image.renderingMode == .alwaysTemplate)
        #expect(image.flipsForRightToLeftLayoutDirection)
    }

    @Test func aTransformedViewIsMovedByItsCenterAndBounds() {
        final class Dial: UIView {
            var assignments = 0
            override var frame: CGRect { didSet { assignments += 1 } }
        }
        let (root, dial) = (UIView(), Dial(frame: CGRect(x: 20, y: 40, width: 100, height: 60)))
        dial.transform = CGAffineTransform(rotationAngle: 1)
        root.addSubview(dial)
        root.scale(factors: half)
        #expect(dial.center == CGPoint(x: 35, y: 35) && dial.bounds.size == CGSize(width: 50, height: 30))
        #expect(dial.assignments == 0)
    }

    @Test func theWindowDecidesAndNotTheScreen() {
        let plan = ScalingPlan(screens: [
            ScalingPlan.Screen(width: 195, height: 844, top: 47, factors: ScaleFactors(fonts: 0.8)),
            ScalingPlan.Screen(width: 390, height: 844, top: 47),
        ])
        let window = UIWindow(frame: CGRect(x: 0, y: 0, width: 195, height: 844))
        let label = addLabel(to: window)
        label.scale(plan: plan)
        #expect(label.font.pointSize == 24)
        label.scaleUniformly()
        #expect(label.font.pointSize == 15)
        label.removeFromSuperview()
        label.scale(plan: plan)
        #expect(label.font.pointSize == 30)
    }

    @Test func cornersKeepATapTargetRound() {
        let (button, card) = (UIButton(), UIView())
        card.addSubview(button)
        (button.layer.cornerRadius, card.layer.cornerRadius) = (30, 30)
        card.scale(factors: half)
        #expect(button.layer.cornerRadius == 22 && card.layer.cornerRadius == 15)
    }

    @Test func onlyUniformScalingChangesRowsAndInsets() {
        UIScreen.simulate(Device(width: 195, height: 700)) {
            let table = UITableView()
            (table.rowHeight, table.contentInset.top) = (60, 10)
            table.scaleUniformly()
            #expect(table.rowHeight == 30 && table.contentInset.top == 5)
            table.scale(factors: half)
            #expect(table.rowHeight == 60 && table.contentInset.top == 10)
        }
    }

    @Test func aButtonKeepsItsLeastWidthUnlessItOverridesThat() {
        final class Narrow: UIButton {
            override var intrinsicContentSize: CGSize { CGSize(width: 20, height: 20) }
        }
        UIScreen.simulate(Device(width: 195, height: 700)) {
            let widths = [UIButton(type: .system), Narrow()].map { button in
                button.setTitle("OK", for: .normal)
                for _ in 0..<2 { button.scaleUniformly() }
                return button.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize).width
            }
            #expect(widths == [30, 20])
        }
    }

    @Test func theSystemsMarginsComeBackWithTheDesign() {
        let controller = UIViewController()
        controller.view.scale(factors: half)
        #expect(controller.view.layoutMargins.left == 8)
        controller.view.scale(factors: .unscaled)
        UIScreen.simulate(.iPhone11) { #expect(controller.view.layoutMargins.left == 20) }
    }

    @Test func aNewFrameOrConfigurationIsANewDesign() {
        let (root, button) = (UIView(), UIButton(configuration: .plain()))
        let (label, reference) = (addLabel(to: root), UIButton(configuration: .plain()))
        root.addSubview(button)
        root.scale(factors: half)
        label.frame.size.width = 60
        button.configuration = .filled()
        for each in [button, reference] { each.setTitle("Subscribe", for: .normal) }
        let designed = reference.intrinsicContentSize
        for view in [root, reference] { view.scale(factors: half) }
        #expect(label.frame == CGRect(x: 5, y: 10, width: 30, height: 20))
        #expect(button.intrinsicContentSize == reference.intrinsicContentSize)
        #expect(button.intrinsicContentSize.width < designed.width)
    }

    @Test(arguments: [0.009, 101, -1, Double.nan])
    func oneFactorOutOfRangeScalesNothing(sizes: Double) {
        let label = addLabel(to: UIView())
        label.scale(factors: ScaleFactors(sizes: sizes, fonts: 0.5))
        #expect(label.font.pointSize == 30)
    }
}
