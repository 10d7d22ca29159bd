import ConflictLogs
import TestSupport
import Testing

struct ProofTests {
    @Test func theSetIsIrreducibleAndNamesWhatToChange() throws {
        let conflict = try Logs.conflict(
            "H:|-(20)-[UILabel:0xb'Hi']   (active, names: '|':UIView:0xa )",
            "UIView:0xa.height == 9   (active)",
            "H:[UILabel:0xb'Hi']-(>=15)-|   (active, names: '|':UIView:0xa )",
            "'UIView-Encapsulated-Layout-Width' UIView:0xa.width == 0   (active)", broken: 3)
        #expect(conflict.misses(by: 35) && conflict.ids == ["0x1", "0x3", "0x4"])
        #expect(conflict.broken == "0x3" && conflict.change == "0x3" && conflict.isTemporary)
        #expect(conflict.members.map(\.isOwn) == [true, true, false])
        #expect(
            conflict.members[1].text
                == "the trailing edge of UIView is at least 15 pt after the trailing edge of UILabel 'Hi'")
        #expect(conflict.message.contains("the width of UILabel 'Hi' cannot be negative"))
        #expect(conflict.message.contains("Lower the priority of 0x3 to 999"))
    }

    @Test func aRealSizeIsNotTemporary() throws {
        let conflict = try #require(ConflictLog(Logs.cell()).conflicts.first)
        #expect(conflict.misses(by: 80) && !conflict.isTemporary)
    }

    @Test func aMaskIsMeasuredFromItsSuperview() throws {
        let mask =
            "<NSAutoresizingMaskLayoutConstraint:0x1 h=--& v=--& UIView:0xb.minY == 0   (active, names: '|':UIView:0xa )>"
        let conflict = try Logs.conflict(mask, "UIView:0xb.top == UIView:0xa.top + 6   (active)")
        #expect(conflict.misses(by: 6) && conflict.assumptions == [])
        #expect(conflict.message.contains("translatesAutoresizingMaskIntoConstraints"))
    }

    @Test func aGuessAtTheSuperviewIsStated() throws {
        let conflict = try Logs.conflict(
            "V:|-(4)-[UIView:0xb]   (Names: '|':Card:0xa )", "UILabel:0xc.top == UIView:0xb.top",
            "UILabel:0xc.minY == + 11")
        #expect(conflict.misses(by: 7) && conflict.assumptions == ["UILabel is a subview of Card"])
    }

    @Test func marginsAreTheGuidesOrElseEightInAnOldLog() throws {
        let (pinned, inset) = ("UIView:0xb.top == Card:0xa.topMargin", "UIView:0xb.top == Card:0xa.top + 30")
        let old = try Logs.conflict(pinned, inset)
        #expect(old.misses(by: 22) && old.assumptions == ["Card has the default margins of 8 pt"])
        #expect(try !Logs.conflict(pinned + "   (active)", inset + "   (active)").isProved)
        let guide = "V:|-(11)-[UILayoutGuide:0xc'UIViewLayoutMarginsGuide']   (active, names: '|':Card:0xa )"
        let new = try Logs.conflict(pinned, inset, "'UIView-topMargin-guide-constraint' " + guide)
        #expect(new.misses(by: 19) && new.assumptions == [])
        #expect(try Logs.conflict(pinned, inset, "UILayoutGuide:0xc.top == Card:0xa.top + 11").misses(by: 19))
    }

    @Test(arguments: [
        ["UIView:0xa.height >= 44", "UIView:0xa.height == 44"],
        // Three thirds, as printed.
        ["UIView:0xa.width == 100", "UIView:0xb.width == 33.3333", "UIView:0xa.width == 3*UIView:0xb.width"],
        // Content that scrolls may be taller than its scroll view.
        [
            "V:|-(0)-[UIView:0xb]   (active, names: '|':UIScrollView:0xa )", "UIView:0xb.height == 900",
            "UIView:0xb.bottom == UIScrollView:0xa.bottom", "UIScrollView:0xa.height == 500",
        ],
        // The two may be siblings.
        ["UIView:0xb.midY == + 50", "UIView:0xb.centerY == UIView:0xa.top + 20"],
        // Their common ancestor may start anywhere.
        [
            "UIView:0xa.top == 2*UIView:0xb.top", "UIView:0xa.top == UIView:0xb.top + 5",
            "UIView:0xa.minY == 1",
        ],
    ])
    func aSetThatCanHoldIsNotProved(_ bodies: [String]) throws {
        let conflict = try #require(ConflictLog(Logs.log(bodies)).conflicts.first)
        #expect(!conflict.isProved && conflict.amount == nil && conflict.members.count == bodies.count)
    }

    /// Constraints that are read off real frames can hold. One that repeats another with a new constant cannot.
    @Test(arguments: 0..<60) func constraintsOfRealFramesHoldUntilOneIsMoved(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let frames = (0..<5).map { _ in (top: random.points(0...300), height: random.points(0...200)) }
        let shares = [("top", 0.0), ("centerY", 0.5), ("bottom", 1.0)]
        var rules: [(text: String, constant: Double)] = []
        for _ in 0..<12 {
            let one = random.integer(0...4)
            let other = (one + random.integer(1...4)) % 5
            let (first, second) = (random.pick(shares), random.pick(shares))
            let gap =
                frames[one].top + first.1 * frames[one].height - frames[other].top - second.1
                * frames[other].height
            rules.append(("UIView:0xa\(one).\(first.0) == UIView:0xa\(other).\(second.0)", gap))
        }
        func conflict(_ rules: [(text: String, constant: Double)]) throws -> LoggedConflict {
            let bodies = rules.map { "\($0) \($1 < 0 ? "-" : "+") \(abs($1))   (active)" }
            return try #require(ConflictLog(Logs.log(bodies)).conflicts.first)
        }
        #expect(try !conflict(rules).isProved)
        rules.append((rules[0].text, rules[0].constant + 7))
        let members = try conflict(rules).ids.compactMap { Int($0.dropFirst(2), radix: 16) }.map {
            rules[$0 - 1]
        }
        #expect(try conflict(members).isProved)
        for spared in members.indices {
            #expect(try !conflict(members.indices.filter { $0 != spared }.map { members[$0] }).isProved)
        }
    }
}
