import SimulatedUIKit
import Testing

/// What layout libraries build on.
@MainActor @Suite struct LayoutLibraryTests {
    @Test func aSubclassOfAConstraintInheritsItsInitializers() {
        final class Tagged: NSLayoutConstraint {
            let tag = "mine"
            override var description: String { "\(tag): \(super.description)" }
        }
        let root = UIView.canvas()
        let box = root.add(Box(10, 10))
        box.anchor()
        box.accessibilityIdentifier = "box"
        let width = Tagged(
            item: box, attribute: .width, relatedBy: .equal, toItem: nil, attribute: .notAnAttribute,
            multiplier: 1, constant: 70)
        width.isActive = true
        root.layoutIfNeeded()
        #expect(box.frame ~= [0, 0, 70, 10])
        #expect(box.constraints.first as? Tagged === width && width.description == "mine: box.width == 70")
    }

    @Test func viewsAreObjectsWithADescription() {
        final class Named: UIView { override var description: String { "named" } }
        let (view, other) = (Named(), Named())
        let objects: Set<NSObject> = [view, view, other]
        var (first, second) = (Hasher(), Hasher())
        view.hash(into: &first)
        second.combine(view)
        #expect(first.finalize() == second.finalize() && view.hashValue == (view as NSObject).hashValue)
        #expect(other.isMember(of: type(of: other)) && !other.isMember(of: UIResponder.self))
        #expect(objects.count == 2 && "\(view)" == "named")
        #expect(view.isMember(of: Named.self) && !view.isMember(of: UIView.self))
    }

    @Test func anExtensionOfUIAppearanceKeepsTheViewsType() {
        #expect(UILabel().styled { $0.numberOfLines = 3 }.numberOfLines == 3)
    }

    @Test func theOldGuidesEndAtTheSafeArea() {
        UIScreen.simulate(.iPhone13) {
            let controller = UIViewController()
            let (top, bottom) = (controller.topLayoutGuide, controller.bottomLayoutGuide)
            let view = controller.view.add()
            NSLayoutConstraint.activate([
                view.topAnchor.constraint(equalTo: top.bottomAnchor),
                NSLayoutConstraint(
                    item: bottom, attribute: .top, relatedBy: .equal, toItem: view, attribute: .bottom,
                    multiplier: 1, constant: 0),
                view.leftAnchor.constraint(equalTo: controller.view.leftAnchor),
                view.widthAnchor.constraint(equalTo: bottom.heightAnchor),
            ])
            controller.view.layoutIfNeeded()
            #expect(view.frame ~= [0, 47, 34, 844 - 47 - 34] && top.length == 47 && bottom.length == 34)
        }
    }

    @Test func aViewCanLendTheBaselinesOfOneInside() {
        final class Card: UIView {
            let inner = Box(20, 30)
            override var forLastBaselineLayout: UIView { inner }
        }
        let root = UIView.canvas()
        let (card, marker) = (root.add(Card()), root.add())
        card.pin(to: root.safeAreaLayoutGuide)
        card.add(card.inner).anchor(y: 12)
        NSLayoutConstraint.activate([
            marker.topAnchor.constraint(equalTo: card.firstBaselineAnchor),
            marker.bottomAnchor.constraint(equalTo: card.lastBaselineAnchor),
        ])
        root.layoutIfNeeded()
        #expect(marker.frame.minY == 12 && marker.frame.maxY == 42)
    }
}

extension UIAppearance {
    fileprivate func styled(_ style: (Self) -> Void) -> Self {
        style(self)
        return self
    }
}
