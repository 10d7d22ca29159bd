import LayoutModel
import SimulatedUIKit
import Testing
import UIKitScaling

/// One call in a base controller and one in a base cell, on a phone 320 wide.
@MainActor @Suite struct AppPlanTests {
    private static let plan = ScalingPlan(scenes: [
        "Home": ScalingPlan(design: .init(width: 400, covers: ["Covered"])),
        "Covered": ScalingPlan(design: .init(width: 640)), "Card": ScalingPlan(design: .init(width: 640)),
        "Child": ScalingPlan(design: .init(width: 640)),
        "Row": ScalingPlan(design: .init(width: 400, rootHeight: 80)),
        "#tall": ScalingPlan(design: .init(width: 400, guardsControls: true, rootHeight: 50)),
        "Item": ScalingPlan(design: .init(width: 400, rootWidth: 100, rootHeight: 200)),
    ])

    private class Base: UIViewController {
        var passes = 0
        var afterLayout = {}

        override func viewWillLayoutSubviews() {
            view.scale(plan: AppPlanTests.plan)
            super.viewWillLayoutSubviews()
            passes += 1
        }

        override func viewDidLayoutSubviews() { afterLayout() }
    }

    private class Home: Base {}
    private final class Heir: Home {}
    private final class Child: Base {}
    private final class Stranger: Base {}
    private final class Card: UIView {}
    private final class Covered: UIView {}
    private final class Row: UITableViewCell {}
    private final class Item: UICollectionViewCell {}

    /// Puts a view 100 below the top of another.
    @discardableResult private func add(_ view: UIView = UIView(), to parent: UIView) -> NSLayoutConstraint {
        view.translatesAutoresizingMaskIntoConstraints = false
        parent.addSubview(view)
        let gap = view.topAnchor.constraint(equalTo: parent.topAnchor, constant: 100)
        gap.isActive = true
        return gap
    }

    private func layOut(_ controller: UIViewController) {
        controller.view.setNeedsLayout()
        controller.view.layoutIfNeeded()
    }

    @Test func aSceneIsFoundByItsClassOrOneAboveThat() {
        UIScreen.simulate(.iPhoneSE1) {
            for (controller, expected) in [(Home(), 80), (Heir(), 80), (Stranger(), 100)] as [(Base, CGFloat)]
            {
                let gap = add(to: controller.view)
                layOut(controller)
                #expect(gap.constant == expected)
            }
        }
    }

    @Test func aComponentFollowsItsOwnPlanUnlessItsHostWasCheckedWithIt() {
        UIScreen.simulate(.iPhoneSE1) {
            let (home, child, card, covered) = (Home(), Child(), Card(), Covered())
            home.addChild(child)
            let outer = [card, covered, child.view].map { add($0, to: home.view) }
            let inner = [card, covered, child.view].map { add(to: $0) }
            layOut(home)
            #expect(outer.map(\.constant) == [80, 80, 80] && inner.map(\.constant) == [50, 80, 50])
        }
    }

    @Test func aParentsPlanStopsAtAnotherControllerAndAtAViewWithItsOwn() {
        func plan(_ factor: Double) -> ScalingPlan {
            ScalingPlan(screens: [
                .init(width: 320, height: 568, top: 20, factors: ScaleFactors(verticalGaps: factor))
            ])
        }
        let (parent, child, card, table, cell) = (
            UIViewController(), UIViewController(), UIView(), UITableView(), UITableViewCell()
        )
        parent.addChild(child)
        table.addSubview(cell)
        let outer = [child.view, card, table].map { add($0, to: parent.view) }
        let inner = [child.view, card, cell.contentView].map { add(to: $0) }
        card.scale(plan: plan(0.5))
        parent.view.scale(plan: plan(0.8))
        #expect(outer.map(\.constant) == [80, 80, 80] && inner.map(\.constant) == [100, 50, 100])
    }

    @Test func laterViewsAndFontsFollowAndAMeasuredConstantStays() {
        UIScreen.simulate(.iPhoneSE1) {
            let (home, label) = (Home(), UILabel())
            let keyboard = add(label, to: home.view)
            layOut(home)
            (label.font, keyboard.constant) = (.systemFont(ofSize: 30), 336)
            let late = add(to: home.view)
            layOut(home)
            #expect(label.font.pointSize == 24 && late.constant == 80 && keyboard.constant == 336)
            keyboard.constant = 100
            layOut(home)
            #expect(keyboard.constant == 80)
        }
    }

    @Test func layoutCodeThatSetsALengthBackHasTheLastWord() {
        UIScreen.simulate(.iPhoneSE1) {
            let (home, label) = (Home(), UILabel())
            let gap = add(label, to: home.view)
            home.afterLayout = { (gap.constant, label.font) = (100, .systemFont(ofSize: 30)) }
            for _ in 0..<4 { layOut(home) }
            home.view.scale(plan: Self.plan)
            #expect(gap.constant == 100 && label.font.pointSize == 30)
        }
    }

    @Test(arguments: 1...4)
    func aSecondCallAsksForNoOtherLayout(seed: Int) {
        UIScreen.simulate(.iPhoneSE1) {
            let home = Home()
            add(RandomHierarchy(seed: seed).controller.view.subviews[0], to: home.view)
            for _ in 0..<2 { layOut(home) }
            let passes = home.passes
            home.view.scale(plan: Self.plan)
            home.view.layoutIfNeeded()
            #expect(home.passes == passes)
        }
    }

    @Test func aCellScalesTheRowThatItWasDrawnIn() {
        UIScreen.simulate(.iPhoneSE1) {
            for (given, expected) in [(80, 64), (70, 70)] as [(CGFloat, CGFloat)] {
                let (table, row) = (UITableView(), Row())
                table.rowHeight = given
                table.addSubview(row)
                for _ in 0..<2 { row.scale(plan: Self.plan) }
                #expect(table.rowHeight == expected && row.scaledHeight(given, plan: Self.plan) == expected)
            }
        }
    }

    /// 50 would become 40, and the row holds a button.
    @Test func aRowIsFoundByItsReuseIdentifierAndKeepsItsControlEasyToHit() {
        UIScreen.simulate(.iPhoneSE1) {
            let (table, row) = (UITableView(), Row(style: .default, reuseIdentifier: "tall"))
            table.addSubview(row)
            row.contentView.addSubview(UIButton())
            row.scale(plan: Self.plan)
            #expect(
                row.contentView.constraints.filter { $0.relation == .greaterThanOrEqual }.map(\.constant) == [
                    44
                ])
        }
    }

    @Test func anItemScalesOnlyTheSideThatItWasDrawnWith() {
        UIScreen.simulate(.iPhoneSE1) {
            let (flow, item) = (UICollectionViewFlowLayout(), Item())
            flow.itemSize = CGSize(width: 160, height: 200)
            let list = UICollectionView(frame: .zero, collectionViewLayout: flow)
            list.addSubview(item)
            item.scale(plan: Self.plan)
            #expect(flow.itemSize == CGSize(width: 160, height: 160))
        }
    }

    @Test(arguments: ["ipad-pro-11", "iphone-se-1:landscape"])
    func whatWasNotCheckedIsNotScaled(screen: String) throws {
        try UIScreen.simulate(Device(named: screen)) {
            let home = Home()
            let gap = add(to: home.view)
            layOut(home)
            #expect(gap.constant == 100)
        }
    }
}
