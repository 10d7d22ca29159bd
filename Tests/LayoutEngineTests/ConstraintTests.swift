import LayoutEngine
import LayoutModel
import TestSupport
import Testing

/// Expected frames are worked out by hand from the constraints and the device table.
struct ConstraintTests {
    @Test func weakPrioritiesNeverGangUp() throws {
        let layout = try LayoutScene("Strict") { root in
            let box = root.addView("box")
            box.put(in: root, height: 10)
            root.constrain {
                (box.width >= 100).priority(501)
                (box.width == 90).priority(500)
                (box.width == 10).priority(10)
            }
        }.solved()
        #expect(try layout.exact("box").width ~= 100)
    }

    @Test(arguments: [Double.leastNonzeroMagnitude, .leastNormalMagnitude, 1e-200])
    func aVanishingMultiplierIsZero(multiplier: Double) throws {
        let layout = try LayoutScene("Progress") { root in
            let (track, bar) = (root.addView("track"), root.addView("bar"))
            root.constrain {
                bar.width == track.width * multiplier + 2
                (bar.width == 50).priority(750)
                (track.width == 200).priority(250)
            }
        }.solved()
        #expect(try [layout.exact("track").width, layout.exact("bar").width] ~= [200, 2])
    }

    @Test(arguments: Device.all + Device.all.map(\.landscape))
    func guidesFollowEachDevice(device: Device) throws {
        let layout = try LayoutScene("Guides") { root in
            root.addView("safe").pin(to: root.safeArea)
            root.addView("margins").pin(to: root.margins)
        }.solved(on: device)
        let (inset, size) = (device.safeArea, device.size)
        let safe = [
            inset.left, inset.top, size.width - inset.left - inset.right,
            size.height - inset.top - inset.bottom,
        ]
        #expect(try layout.exact("safe") ~= safe)
        #expect(
            try layout.exact("margins") ~= [
                safe[0] + device.margin, safe[1], safe[2] - 2 * device.margin, safe[3],
            ])
    }

    @Test func aChildInheritsThePartOfTheInsetsThatItCovers() throws {
        let layout = try LayoutScene("Inherited") { root in
            let panel = root.addView("panel")
            panel.pin(to: root, inset: 10)
            panel.addView("safe").pin(to: panel.safeArea)
            panel.addView("margins").pin(to: panel.margins)
            let keeper = root.addView("keeper")
            keeper.put(in: root, x: 4, y: 100, width: 200, height: 100)
            keeper.preservesSuperviewMargins = true
            keeper.addView("kept").pin(to: keeper.margins)
        }.solved()
        #expect(try layout.exact("safe") ~= [0, 37, 370, 824 - 37 - 24])
        #expect(try layout.exact("margins") ~= [8, 45, 354, 824 - 45 - 32])
        #expect(try layout.exact("kept") ~= [12, 8, 180, 84])
    }

    @Test func aMultipliedPositionCountsFromItsOwner() throws {
        let layout = try LayoutScene("Thirds") { root in
            let card = root.addView("card")
            card.put(in: root, x: 50, width: 200, height: 40)
            let dot = card.addView("dot")
            root.constrain {
                dot.centerX == card.centerX * 0.5
                dot.top == card.top
                dot.width == 10
                dot.height == dot.width * 2
            }
        }.solved()
        #expect(try layout.exact("dot") ~= [45, 0, 10, 20])
    }

    @Test func rightToLeftMirrorsLeadingButNotLeft() throws {
        let layout = try LayoutScene("Mirror") { root in
            let (a, b, c) = (root.addView("a"), root.addView("b"), root.addImage("c", width: 30, height: 30))
            a.put(in: root, x: 20, width: 100, height: 10)
            root.constrain {
                b.left == root.left + 20
                b.top == root.top
                b.height == 10
                b.leading >= a.trailing + 8
                (b.width == 1000).priority(.high)
                c.leading == root.trailing * 0.25
                c.top == root.top
            }
        }.solved(options: LayoutOptions(isRightToLeft: true))
        #expect(try layout.exact("a") ~= [270, 0, 100, 10])
        #expect(try layout.exact("b") ~= [20, 0, 242, 10])
        #expect(try layout.exact("c") ~= [390 * 0.75 - 30, 0, 30, 30])
    }

    @Test func aScrollViewsEdgesAreItsContentsFromInside() throws {
        let layout = try LayoutScene("Scroll") { root in
            let scroll = root.addScrollView("scroll")
            scroll.pin(to: root)
            let (page, badge, tail) = (
                scroll.addView("page"), scroll.addView("badge"), scroll.addView("tail")
            )
            page.pin(to: scroll)
            badge.pin(to: scroll.frameGuide, inset: 5)
            tail.pin(to: scroll.contentGuide, inset: 5)
            root.constrain {
                page.width == scroll.width
                page.height == 2000
            }
        }.solved()
        #expect(try layout.exact("scroll") ~= [0, 0, 390, 844])
        #expect(try layout.exact("badge") ~= [5, 5, 380, 834])
        #expect(try layout.exact("tail") ~= [5, 5, 380, 1990])
        #expect(layout.brokenConstraints.isEmpty)
    }

    @Test func aConstraintReachesAcrossADeepTree() throws {
        let layout = try LayoutScene("Deep") { root in
            var parent = root
            for level in 1...30 {
                let view = parent.addView("v\(level)")
                view.pin(to: parent, inset: 1)
                parent = view
            }
            parent.addView("leaf").put(in: root, x: 100, y: 200, width: 5, height: 5)
        }.solved()
        #expect(try layout.exact("leaf") ~= [70, 170, 5, 5])
    }

    @Test func aMaskSharesTheChangeAmongItsFlexibleParts() throws {
        let scene = try LayoutScene("Masks", designedFor: Device(width: 400, height: 800)) { root in
            root.addView("bar").place(
                at: LayoutRect(x: 10, y: 700, width: 380, height: 50), autoresizing: [.width, .top])
            let holder = root.addView("holder")
            holder.pin(to: root, inset: 50)
            let frame = LayoutRect(x: 50, y: 0, width: 100, height: 10)
            holder.addView("all").place(at: frame, autoresizing: [.left, .width, .right])
        }
        let layout = try scene.solved(on: Device(width: 250, height: 500))
        #expect(try layout.exact("bar") ~= [10, 400, 230, 50])
        #expect(try layout.exact("all") ~= [25, 0, 50, 10])
    }

    @Test func variationsFollowTheSizeClasses() throws {
        let scene = try LayoutScene("Varied") { root in
            let stack = root.addStack("stack", axis: .vertical, spacing: 10)
            stack.put(in: root)
            stack.addImage("a", width: 30, height: 30)
            stack.addImage("side", width: 30, height: 30).only(width: .regular)
            let b = stack.addImage("b", width: 30, height: 30)
            stack.vary(width: .regular, height: .compact) { $0.spacing = 1 }
            stack.vary(height: .compact) { ($0.axis, $0.spacing) = (.horizontal, 20) }
            root.constrain { (b.width == 50).only(height: .compact) }
        }
        #expect(try scene.solved().exact("b") ~= [0, 40, 30, 30])
        #expect(try scene.solved(on: Device.iPhone13.landscape).exact("b") ~= [50, 0, 50, 30])
        #expect(try scene.solved(on: Device.iPhone11.landscape).exact("b") ~= [62, 0, 50, 30])
    }

    @Test func aSwitchsFrameIsWiderThanWhatConstraintsSee() throws {
        let layout = try LayoutScene("Switch") { root in
            let toggle = root.addControl("toggle", .switch)
            root.constrain {
                toggle.trailing == root.trailing - 16
                toggle.top == root.top
            }
        }.solved()
        #expect(try layout.exact("toggle") ~= [390 - 16 - 49, 0, 51, 31])
        #expect(try layout.solution[layout.variables(of: layout.scene.view("toggle")).width] == 49)
    }

    @Test func aConflictBreaksOneConstraintAndStillGivesFrames() throws {
        let layout = try LayoutScene("Tight") { root in
            let box = root.addView("box")
            box.pin(to: root, inset: 20)
            root.constrain { (box.width == 350).named("wide") }
        }.solved(on: .iPhoneSE1)
        #expect(layout.brokenConstraints == ["wide"])
        #expect(try layout.exact("box") ~= [20, 20, 280, 528])
        let traced = try #require(layout.rowSources().first { $0.constraint == "wide" })
        #expect(layout.solution.error(of: traced.row) ~= 70)
        #expect(try layout.solution[layout.variables(of: traced.view).width] ~= 280)
    }
}
