import SimulatedUIKit
import UIKitScaling

// An app with every form of the line that `plan` prints. It is compiled here, and `PlanLineTests` reads it as source.

final class SheetController: UIViewController {
    var header: UIView!

    override func viewDidLoad() {
        header.scale(plan: .header)
        view.scale(plan: .sheetController)
    }
}

final class OverlayView: UIView {
    override func awakeFromNib() {
        scale(plan: .overlayView)
    }
}

final class BadgeView: UIView {
    init() {
        super.init(frame: .zero)
        scale(plan: .badgeView)
    }

    required init?(coder: NSCoder) { nil }
}

final class PlantCell: BaseCell {
    override func awakeFromNib() {
        scale(plan: .plantCell)
    }
}

final class CodedController: BaseController {
    override func viewDidLoad() {
        view.addCrowdedRow()
        view.scale(plan: .codedController)
    }
}

final class CodedView: UIView {
    init() {
        super.init(frame: .zero)
        addCrowdedRow()
        scale(plan: .codedView)
    }

    required init?(coder: NSCoder) { nil }
}

class BaseController: UIViewController {
    override func viewWillLayoutSubviews() {
        view.scale(plan: .sameDesign)
        super.viewWillLayoutSubviews()
    }
}

class BaseCell: UITableViewCell {
    override func layoutSubviews() {
        scale(plan: .sameDesign)
        super.layoutSubviews()
    }
}

extension UIView {
    /// Views of 200 and 150 at its two ends, which overlap on a phone 320 wide.
    fileprivate func addCrowdedRow() {
        for width in [200, 150] as [CGFloat] {
            let box = UIView()
            box.backgroundColor = .blue
            box.translatesAutoresizingMaskIntoConstraints = false
            addSubview(box)
            NSLayoutConstraint.activate([
                box.widthAnchor.constraint(equalToConstant: width),
                box.heightAnchor.constraint(equalToConstant: 20),
                box.topAnchor.constraint(equalTo: topAnchor, constant: 100),
                width == 200
                    ? box.leftAnchor.constraint(equalTo: leftAnchor)
                    : box.rightAnchor.constraint(equalTo: rightAnchor),
            ])
        }
    }
}
