import LayoutChecks
import LayoutEngine
import LayoutModel
import ScalingFactors

/// The ways in which an edited layout can pass every check and still look wrong, on one screen.
struct Looks {
    private let new: Survey
    private let old: Survey
    private let design: Survey
    private let isDesignMoved: Bool
    /// Whether a conflict made a view's old frame a guess, so that only the design tells how it should look.
    private let isGuess: [Bool]

    private var scene: LayoutScene { new.scene }

    init(of new: Survey, was old: Survey, design: Survey, isDesignMoved: Bool) {
        (self.new, self.old, self.design, self.isDesignMoved) = (new, old, design, isDesignMoved)
        // A conflict that is still there is another fault's.
        isGuess = zip(
            old.layout.viewsInConflict(anyMember: true), new.layout.viewsInConflict(anyMember: true)
        ).map { $0 && !$1 }
    }

    /// The first of them, in words that complete "but then …".
    var harm: (String, Objection.Lead?)? {
        let changed = new.frames.indices.dropFirst().filter {
            new.isShown[$0]
                && (isGuess[$0] || new.frames[$0].edgeDistance(to: old.frames[$0]) > 0.1
                    || new.frames[parent(of: $0)].edgeDistance(to: old.frames[parent(of: $0)]) > 0.1)
        }
        for view in changed {
            if let harm = resizing(view) { return harm }
            if let axis = distortion(view) {
                return ("\(scene.mention(view)) loses its shape", .shape(view: view, axis, new.layout))
            }
            if let words = sidewaysScrolling(view) ?? collision(view) {
                return ("\(scene.mention(view)) \(words)", nil)
            }
            if overhang(of: view, in: new) > references(for: view).map({ overhang(of: view, in: $0) }).reduce(
                0, max) + 0.5
            {
                return (
                    "\(scene.mention(view)) sticks out of \(scene.mention(parent(of: view)))",
                    .inside(view: view, new.layout)
                )
            }
            if !isCentred(view, in: new), isMeantCentred(view) {
                return ("\(scene.mention(view)) is off centre", .centre(view: view))
            }
        }
        return new.frames.indices.lazy.compactMap { cutText($0) ?? spilledTitle($0) }.first
    }

    private func parent(of view: Int) -> Int { Int(scene.records[view].parent) }

    /// The layouts that show how a view may look.
    private func references(for view: Int) -> [Survey] {
        design.isShown[view] ? (isGuess[view] ? [design] : [old, design]) : [old]
    }

    /// Whatever draws, text apart, keeps 60% of its size, and a control keeps 44 pt. An image, or a control's height,
    /// grows by a quarter at most, and anything else by half.
    private func resizing(_ view: Int) -> (String, Objection.Lead?)? {
        let kind = scene.records[view].kind
        guard new.isSolid[view], kind != .label else { return nil }
        for axis in LayoutAxis.allCases {
            let length = new.frames[view].size[axis]
            let known = references(for: view).map { $0.frames[view].size[axis] }
            // In proportion to the screen, the design's length is as good as the length itself.
            let zoom = new.frames[0].size[axis] / max(design.frames[0].size[axis], 1)
            let lengths = known + (isGuess[view] ? known.map { $0 * zoom } : [])
            let (least, most) = (lengths.reduce(.infinity, min), lengths.reduce(0, max))
            let floor = max(0.6 * least, kind.isTappable ? known.reduce(ScalingFloors().tapTarget, min) : 0)
            let growth = kind == .image || (kind.isTappable && axis == .vertical) ? 1.25 : 1.5
            if length < floor - 0.5 || length > growth * most + 2 {
                return (
                    "\(scene.mention(view)) has a \(axis.lengthName) of \(length.pointsText) pt, in place of \(known[0].pointsText)",
                    length < floor ? .squeezed(view: view, axis, new.layout) : nil
                )
            }
        }
        return nil
    }

    /// An image or a square, which code often rounds into a circle, keeps its shape. A banner may follow the screen.
    /// Gives the axis on which one has become too short.
    private func distortion(_ view: Int) -> LayoutAxis? {
        func shape(_ survey: Survey) -> Double {
            survey.frames[view].width / max(survey.frames[view].height, 0.1)
        }
        let shapes = references(for: view).map(shape)
        let isBanner = design.frames[view].width > 0.8 * design.frames[0].width
        let isSquare = shapes.allSatisfy { abs($0 - 1) < 0.01 }
        guard new.isSolid[view], isSquare || (scene.records[view].kind == .image && !isBanner) else {
            return nil
        }
        let isKept =
            shape(new) > 0.95 * shapes.reduce(.infinity, min) - 0.001
            && shape(new) < 1.05 * shapes.reduce(0, max) + 0.001
        return isKept ? nil : shape(new) < shapes[0] ? .horizontal : .vertical
    }

    /// `check` excuses text that the design cuts too, and a label's settings change the design as well as this screen.
    private func cutText(_ view: Int) -> (String, Objection.Lead?)? {
        guard new.isShown[view], let lack = new.layout.text(of: view)?.fit.shortage, lack != .zero else {
            return nil
        }
        let known = ([old] + (isGuess[view] ? [design] : [])).compactMap {
            $0.layout.text(of: view)?.fit.shortage
        }
        return LayoutAxis.allCases.first { axis in known.allSatisfy { lack[axis] > $0[axis] + 0.5 } }.map {
            ("the text of \(scene.mention(view)) is cut", .squeezed(view: view, $0, new.layout))
        }
    }

    /// `check` lets a wrapped title reach past its button, since all of it can be read.
    private func spilledTitle(_ view: Int) -> (String, Objection.Lead?)? {
        guard new.isShown[view], scene.records[view].kind == .button,
            let spill = new.layout.text(of: view)?.fit.spill,
            spill > (old.layout.text(of: view)?.fit.spill ?? 0) + 2
        else { return nil }
        return ("the title of \(scene.mention(view)) spills out of it", nil)
    }

    private func sidewaysScrolling(_ view: Int) -> String? {
        guard new.scrollers[view] >= 0, new.travel(of: view).width > 0.5 else { return nil }
        return references(for: view).contains { $0.travel(of: view).width > 0.5 } ? nil : "scrolls sideways"
    }

    /// Any new contact counts, even one that `check` takes for design.
    private func collision(_ view: Int) -> String? {
        guard new.isSolid[view] else { return nil }
        let ancestry = new.layout.ancestry
        func meets(_ other: Int, in survey: Survey, by rect: (Survey, Int) -> LayoutRect) -> Bool {
            let shared = rect(survey, view).intersection(rect(survey, other))
            return min(shared.width, shared.height) > 0.5
        }
        return new.frames.indices.dropFirst().first { other in
            new.isSolid[other] && new.scrollers[other] == new.scrollers[view]
                && meets(other, in: new) { $0.frames[$1] }
                && !ancestry.areNested(view, other)
                && meets(other, in: new) { $0.visibleInk(of: $1) }
                && !references(for: isGuess[other] ? other : view).contains {
                    meets(other, in: $0) { $0.visibleInk(of: $1) }
                }
        }.map { "meets \(scene.mention($0))" }
    }

    /// How far a view sticks out of a parent that does not scroll.
    private func overhang(of view: Int, in survey: Survey) -> Double {
        guard survey.scrollers[view] != parent(of: view) else { return 0 }
        return Overhang(survey.frames[view], beyond: survey.frames[parent(of: view)]).amount
    }

    /// Where the edits have moved the design too, a view that UIKit left in the middle is taken to belong there.
    private func isMeantCentred(_ view: Int) -> Bool {
        guard design.isShown[view] else { return false }
        let fills = old.frames[view].width > old.frames[parent(of: view)].width - 1
        return references(for: view).allSatisfy { isCentred(view, in: $0) }
            || (isDesignMoved && isCentred(view, in: old)
                && (scene[details: view].appearance.textAlignment == .center
                    || !fills && scene.records[view].kind != .label && new.isSolid[view]))
    }

    private func isCentred(_ view: Int, in survey: Survey) -> Bool {
        let (inner, outer) = (survey.frames[view], survey.frames[parent(of: view)])
        return abs((inner.x - outer.x) - (outer.maxX - inner.maxX)) <= 2
    }
}
