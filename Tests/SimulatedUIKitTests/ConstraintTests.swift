import SimulatedUIKit
import Testing

@MainActor @Suite struct ConstraintTests {
    private let root = UIView.canvas()

    @Test func theNearestCommonAncestorHoldsAConstraint() {
        let card = root.add()
        let (inner, other) = (card.add(), root.add())
        let own = inner.widthAnchor.constraint(equalToConstant: 10)
        let withParent = inner.topAnchor.constraint(equalTo: card.layoutMarginsGuide.topAnchor)
        let across = inner.leadingAnchor.constraint(equalTo: other.trailingAnchor)
        NSLayoutConstraint.activate([own, withParent, across, across])
        #expect(
            inner.constraints == [own] && card.constraints == [withParent] && root.constraints == [across])
        #expect(
            across.firstItem === inner && across.secondItem === other && across.secondAttribute == .trailing)

        root.addConstraint(own)
        #expect(inner.constraints.isEmpty && root.constraints == [across, own])
        root.removeConstraint(own)
        card.removeFromSuperview()
        #expect(!own.isActive && !across.isActive && withParent.isActive && root.constraints.isEmpty)
    }

    @Test func changesShowAtTheNextLayout() {
        let box = root.add(Box(40, 20))
        box.anchor(x: 10, y: 5)
        let width = box.widthAnchor.constraint(equalTo: root.widthAnchor, multiplier: 0.5, constant: -10)
        width.isActive = true
        root.layoutIfNeeded()
        #expect(box.frame ~= [10, 5, 140, 20])
        width.constant = 10
        box.size.height = 30
        #expect(box.frame ~= [10, 5, 140, 20])
        box.layoutIfNeeded()
        #expect(box.frame ~= [10, 5, 160, 30])
        width.priority = .defaultLow - 1
        root.layoutIfNeeded()
        #expect(box.frame ~= [10, 5, 40, 30])
    }

    @Test func theLongInitializerTakesMarginsMultipliersAndOptionals() {
        let box: UIView! = root.add(Box(40, 20))
        root.addConstraints([
            NSLayoutConstraint(
                item: box as Any, attribute: .centerX, relatedBy: .equal, toItem: root, attribute: .centerX,
                multiplier: 0.5, constant: 0),
            NSLayoutConstraint(
                item: root, attribute: .bottomMargin, relatedBy: .equal, toItem: box, attribute: .bottom,
                multiplier: 1, constant: 2),
            NSLayoutConstraint(
                item: box!, attribute: .height, relatedBy: .greaterThanOrEqual, toItem: nil,
                attribute: .notAnAttribute, multiplier: 0, constant: 50),
        ])
        root.layoutIfNeeded()
        #expect(box.frame ~= [55, 140, 40, 50])
    }

    @Test func guidesAndSystemSpacingPlaceViews() {
        let (first, second, gap) = (root.add(Box(40, 20)), root.add(Box(60, 20)), UILayoutGuide())
        root.addLayoutGuide(gap)
        first.anchor()
        NSLayoutConstraint.activate([
            gap.leadingAnchor.constraint(equalToSystemSpacingAfter: first.trailingAnchor, multiplier: 1),
            gap.widthAnchor.constraint(equalTo: first.widthAnchor),
            second.leadingAnchor.constraint(equalTo: gap.trailingAnchor),
            second.topAnchor.constraint(equalToSystemSpacingBelow: first.bottomAnchor, multiplier: 2),
        ])
        root.layoutIfNeeded()
        #expect(second.frame ~= [88, 36, 60, 20])
        #expect(gap.layoutFrame.minX == 48 && gap.layoutFrame.width == 40)
    }

    @Test func visualFormatsAlignAndTurn() {
        let views = ["a": root.add(), "b": root.add(Box(50, 10))]
        root.addConstraints(
            NSLayoutConstraint.constraints(
                withVisualFormat: "H:|-[a(side)]-gap-[b]",
                options: [.alignAllCenterY, .directionRightToLeft],
                metrics: ["side": 40, "gap": CGFloat(12)], views: views)
                + NSLayoutConstraint.constraints(
                    withVisualFormat: "V:|-20-[a(30)]", metrics: nil, views: views))
        root.layoutIfNeeded()
        #expect(root.subviews[0].frame ~= [252, 20, 40, 30])
        #expect(root.subviews[1].frame ~= [190, 30, 50, 10])
    }

    @Test func aForcedDirectionTurnsOnlyWhatTheViewHolds() {
        root.semanticContentAttribute = .forceRightToLeft
        let card = root.add(Box(100, 50))
        let inner = card.add(Box(10, 10))
        card.anchor(x: 20)
        inner.anchor(x: 5)
        root.layoutIfNeeded()
        #expect(card.frame.minX == 180 && inner.frame.minX == 5)
        UIScreen.simulate(.iPhone13, options: LayoutOptions(isRightToLeft: true)) { root.layoutIfNeeded() }
        #expect(card.frame.minX == 180 && inner.frame.minX == 85)
    }

    @Test func ambiguityBelongsToTheViewThatHasIt() {
        let (placed, loose) = (root.add(Box(10, 10)), root.add(Box(10, 10)))
        placed.anchor()
        loose.topAnchor.constraint(equalTo: root.topAnchor).isActive = true
        #expect(!placed.hasAmbiguousLayout && loose.hasAmbiguousLayout)
    }

    @Test func aConflictStillGivesFrames() {
        let box = root.add(Box(10, 10))
        box.anchor()
        NSLayoutConstraint.activate([50, 80].map { box.widthAnchor.constraint(equalToConstant: $0) })
        root.layoutIfNeeded()
        #expect([50, 80].contains(box.frame.width))
    }

    @Test(arguments: [
        "no common ancestor", "does not hold", "leading and trailing", "column 6", "added to itself",
        "out of range",
    ])
    func whatUIKitThrowsOnIsThrownWithTheScene(phrase: String) {
        let (box, stranger) = (root.add(Box(10, 10)), UIView())
        switch phrase {
        case "no common ancestor": box.topAnchor.constraint(equalTo: stranger.topAnchor).isActive = true
        case "does not hold": box.addConstraint(box.topAnchor.constraint(equalTo: root.topAnchor))
        case "leading and trailing": box.leftAnchor.constraint(equalTo: root.leadingAnchor).isActive = true
        case "column 6":
            root.addConstraints(
                NSLayoutConstraint.constraints(
                    withVisualFormat: "H:|-[bxo]", metrics: nil, views: ["box": box]))
        case "added to itself": box.addSubview(root)
        default: box.widthAnchor.constraint(equalToConstant: .nan).isActive = true
        }
        let error = #expect(throws: LayoutError.self) { try root.layoutScene() }
        #expect(error?.message.contains(phrase) == true)
        #expect(phrase == "added to itself" || error?.file == #filePath && error?.line != nil)
        #expect(root.constraints.isEmpty && root.superview == nil)
    }
}
