import Pantograph

extension Workload {
    /// Self-sizing cells of five views, which together size the content that holds them.
    static func feed(_ root: ViewHandle, _ count: Int) {
        let content = root.addView("v1")
        root.constrain {
            content.left == root.left
            content.top == root.top
            content.width == root.width
        }
        var edge = content.top
        var last = content
        for number in 0..<max(1, (count - 2) / 5) {
            let cell = content.addView("v\(5 * number + 2)")
            let parts = (3...6).map { cell.addView("v\(5 * number + $0)") }
            let (avatar, name, time, body) = (parts[0], parts[1], parts[2], parts[3])
            name.actAsLabel(width: draw(number, 1, 80...640) / 2, height: 20)
            time.actAsLabel(width: draw(number, 2, 40...140) / 2, height: 16, resisting: 751)
            body.actAsLabel(width: draw(number, 3, 200...800) / 2, height: 18 * draw(number, 4, 1...6))
            root.constrain {
                cell.left == content.left
                cell.right == content.right
                cell.top == edge
                avatar.left == cell.left + 16
                avatar.top == cell.top + 12
                avatar.width == 48
                avatar.height == avatar.width
                name.left == avatar.right + 12
                name.top == avatar.top
                time.left >= name.right + 8
                time.right == cell.right - 16
                time.centerY == name.centerY
                body.left == name.left
                body.right <= cell.right - 16
                body.top == name.bottom + 4
                cell.bottom >= avatar.bottom + 12
                cell.bottom >= body.bottom + 12
                (cell.height == 0).priority(.fittingSize)
            }
            (edge, last) = (cell.bottom + 1, cell)
        }
        root.constrain { content.bottom == last.bottom }
    }

    /// A feed made of stack views four deep, with real text that wraps: seven views to a post.
    static func stacks(_ root: ViewHandle, _ count: Int) {
        let words = ["the", "layout", "holds", "on", "every", "small", "phone", "and", "nothing", "overlaps"]
        let list = root.addStack("list", axis: .vertical, spacing: 12)
        root.constrain {
            list.leading == root.leading + 16
            list.trailing == root.trailing - 16
            list.top == root.top
        }
        for number in 0..<max(1, (count - 2) / 7) {
            func text(_ salt: UInt32, _ lengths: ClosedRange<Int>) -> String {
                (0..<Int(draw(number, salt, lengths))).map { words[Int(draw(64 * number + $0, salt, 0...9))] }
                    .joined(separator: " ")
            }
            let post = list.addStack("post\(number)", spacing: 12, alignment: .top)
            let avatar = post.addView("avatar\(number)")
            let column = post.addStack("column\(number)", axis: .vertical, spacing: 4)
            let head = column.addStack("head\(number)", spacing: 8)
            head.addLabel("name\(number)", text: text(1, 1...3), font: .system(17, weight: .semibold))
            let time = head.addLabel("time\(number)", text: "\(Int(draw(number, 2, 1...59))) min")
            (time.hugging.horizontal, time.resistance.horizontal) = (500, 900)
            column.addLabel("body\(number)", text: text(3, 3...30), font: .system(15), lines: 0)
            root.constrain {
                avatar.width == 40
                avatar.height == 40
            }
        }
    }
}

/// One row of labels that does not fit. The gaps and the labels that resist at 748 and 749 collapse, those
/// at 751 and 752 stay whole, and the only one at 750 is left with half of its 400 points.
struct SqueezedRow {
    private var labels: [(width: Double, resistance: Double)]

    init(count: Int) {
        labels = (0..<count).map { (draw($0, 1, 40...120), [748, 749, 751, 752][Int(draw($0, 2, 0...3))]) }
        labels[count / 2] = (400, 750)
    }

    var width: Double {
        labels.reduce(-2) { $0 + 2 + ($1.resistance < 750 ? 20 : $1.resistance == 750 ? 200 : $1.width) }
    }

    /// `isTangled` adds "as wide as my neighbour" at priority 100, which couples every label to the next.
    func build(in root: ViewHandle, isTangled: Bool) {
        let views = labels.indices.map { root.addView("v\($0 + 1)") }
        for (index, view) in views.enumerated() {
            view.actAsLabel(width: labels[index].width, height: 20, resisting: labels[index].resistance)
            root.constrain {
                if index == 0 {
                    view.left == root.left
                } else {
                    view.left >= views[index - 1].right + 2
                    (view.left == views[index - 1].right + 8).priority(500)
                }
                view.centerY == root.centerY
                view.width >= 20
            }
        }
        root.constrain { views[views.count - 1].right == root.right }
        for (left, right) in zip(views, views.dropFirst()) where isTangled {
            root.constrain { (right.width == left.width).priority(100) }
        }
    }
}
