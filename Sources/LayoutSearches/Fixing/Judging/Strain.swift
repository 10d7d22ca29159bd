import LayoutChecks
import LayoutEngine
import LayoutModel

/// How far the constraints that some edits weakened have given, on one screen.
struct Strain {
    /// The least gap that still reads as one, in points.
    private static var leastGap: Double { 4 }

    /// What is wrong, if one gave too far.
    private(set) var harm: (String, Objection.Lead?)?
    /// Up to 2 for each, by the share of its length that it gave. A size counts for more than a gap.
    private(set) var penalty = 0.0

    init(of edits: [SceneEdit], from old: Survey, to new: Survey, design: Survey) {
        let moved = edits.filter { if case .safeArea = $0 { false } else { true } }
        let weakened = Set(moved.compactMap(\.constraint).flatMap(design.scene.forms))
        guard !weakened.isEmpty else { return }
        let (designed, earlier) = (
            design.layout.heldConstants(of: weakened), old.layout.heldConstants(of: weakened)
        )
        for (index, held) in new.layout.heldConstants(of: weakened).sorted(by: { $0.key < $1.key }) {
            let record = old.scene.constraintRecords[index]
            let given = record.breach(at: held)
            guard abs(given) > 0.5 else { continue }
            let rule = old.scene.equation(old.scene.unscaled.constraintRecords[index])
            let isCentre = [.centerX, .centerY].contains(record.first.attribute)
            if let held = designed[index],
                abs(design.scene.constraintRecords[index].breach(at: held, as: record.relation)) > 0.5
            {
                // It fails in the design too, so the design cannot vouch for the view's size.
                if abs(given) > Self.allowance(forSize: index, in: new) {
                    harm = harm ?? ("\(rule) is off by \(abs(given).pointsText) pt", nil)
                }
                // A layout is read from its start, so a gap at its end is the one to give.
                let isStart = [record.first, record.second].allSatisfy {
                    [.leading, .left, .top].contains($0?.attribute)
                }
                penalty += min(1, abs(given) / 40) * (isStart ? 3 : 1)
            } else if record.first.attribute.isLength {
                weighLength(record, given: given, in: new)
            } else if record.constant == 0 || isCentre {
                let wasOff = abs(record.breach(at: earlier[index] ?? record.constant)) > 0.5
                // Nobody sees the edge of a clear container, but its centre places what it holds.
                let isSeen = [record.first, record.second].allSatisfy {
                    $0.map { $0.view == record.owner || new.isSolid[Int($0.view)] } == true
                }
                let isAlignment = record.first.attribute == record.second?.attribute && (isSeen || isCentre)
                if isAlignment, !wasOff {
                    harm = harm ?? ("\(rule) is off by \(abs(given).pointsText) pt", nil)
                }
                penalty += min(2, abs(given) / 20)
            } else {
                let gap = record.constant > 0 ? held : -held
                if gap < min(Self.leastGap, abs(record.constant)) - 0.01 {
                    harm = harm ?? ("the gap of \(rule) is \(gap.pointsText) pt", .gap(constraint: index))
                }
                penalty += min(2, abs(given) / abs(record.constant))
            }
        }
    }

    /// How far a view may be from a size that its author typed in, unless the author typed in another too. Widths follow
    /// the screen, but for that of an image.
    private static func allowance(forSize index: Int, in new: Survey) -> Double {
        let records = new.scene.constraintRecords
        let (size, view) = (records[index], Int(records[index].first.view))
        let hasRival = records.indices.contains {
            $0 != index && records[$0].first == size.first && records[$0].second == nil
                && records[$0].relation == .equal
        }
        let isIcon = new.scene.records[view].kind == .image || size.constant < 64
        guard size.second == nil, !hasRival, size.first.attribute == .height || isIcon else {
            return .infinity
        }
        return (new.isSolid[view] ? 0.25 : 1) * size.constant + 2
    }

    /// A wide view that follows the screen's width looks as it was meant to.
    private mutating func weighLength(_ record: ConstraintRecord, given: Double, in new: Survey) {
        let (view, axis) = (Int(record.first.view), record.first.attribute.axis)
        let length = new.frames[view].size[axis]
        let followsScreen = axis == .horizontal && length > new.frames[0].width / 2
        penalty += min(2, abs(given) / max(length - given, 1) * (followsScreen ? 0.5 : 3))
    }
}

extension ConstraintRecord {
    /// How far it is from holding, where its constant would have to be `held`.
    fileprivate func breach(at held: Double, as relation: LayoutRelation? = nil) -> Double {
        switch relation ?? self.relation {
        case .equal: held - constant
        case .greaterThanOrEqual: min(0, held - constant)
        case .lessThanOrEqual: max(0, held - constant)
        }
    }
}
