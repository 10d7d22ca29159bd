// swift-format-ignore-file
// RandomProgram writes this file, which is both compiled and evaluated.
import Foundation
import SimulatedUIKit

enum Level: Int, CaseIterable { case low = 1, middle, high }
struct Metric {
    var base: CGFloat = 2
    var twice: CGFloat { base * 2 }
    mutating func grow(by amount: CGFloat) { base += amount }
    func grown(by amount: CGFloat = 1) -> Metric { var copy = self; copy.grow(by: amount); return copy }
}
func length(of level: Level) -> CGFloat {
    switch level { case .low: 3; case let other where other.rawValue > 2: 11; default: 7 }
}
func twice<Value>(_ start: Value, _ change: (Value) -> Value) -> Value { change(change(start)) }

final class Random0: UIViewController {
    override func viewDidLoad() {
        let gap0: CGFloat = (CGFloat(56 / 2 % 9 + 1) * 3 / 2).rounded(.down)
        let gap1: CGFloat = Metric(base: CGFloat((1...4).filter { $0 % 2 == 1 }.reduce(0, +))).grown().twice
        var edge = view.safeAreaLayoutGuide.topAnchor
        let view0 = UILabel()
        (view0.text, view0.numberOfLines) = ("a today", 2)
        view0.font = .systemFont(ofSize: 9 + min((["a": CGFloat(7)]["b"] ?? CGFloat(1)), 20), weight: .bold)
        view0.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view0)
        view0.topAnchor.constraint(equalTo: edge, constant: (Metric(base: min(gap0, 20)).grown().twice + CGFloat(12))).isActive = true
        view0.leadingAnchor.constraint(equalTo: view.safeAreaLayoutGuide.leadingAnchor, constant: (min(gap0, 20) > 10 ? min(gap0, 20) : 5)).isActive = true
        NSLayoutConstraint(item: view0, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: CGFloat((1...3).filter { $0 % 2 == 1 }.reduce(0, +))).isActive = true
        edge = view0.bottomAnchor
        let view1 = UIButton(type: .system)
        view1.setTitle("Send letter a letter to", for: .normal)
        view1.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view1)
        view1.topAnchor.constraint(equalTo: edge, constant: (["a": (min(gap0, 20) > 7 ? CGFloat(9) : 3)]["b"] ?? min(gap0, 20))).isActive = true
        view1.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor, constant: max(CGFloat(8), CGFloat(4))).isActive = true
        NSLayoutConstraint(item: view1, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: CGFloat((1...2).filter { $0 % 2 == 1 }.reduce(0, +))).isActive = true
        edge = view1.bottomAnchor
        _ = (edge, gap0, gap1)
    }
}

final class Random1: UIViewController {
    override func viewDidLoad() {
        let gap0: CGFloat = (UIScreen.main.bounds.width / 80).rounded()
        let gap1: CGFloat = length(of: Level(rawValue: 1) ?? .high)
        var edge = view.safeAreaLayoutGuide.topAnchor
        let view0 = UIView()
        view0.heightAnchor.constraint(equalToConstant: Metric(base: length(of: Level(rawValue: 2) ?? .high)).grown().twice).isActive = true
        view0.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view0)
        view0.topAnchor.constraint(equalTo: edge, constant: ((min(gap0, 20) + CGFloat(6)) * 3 / 2).rounded(.down)).isActive = true
        view0.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor, constant: max(min(gap1, 20), CGFloat(10))).isActive = true
        NSLayoutConstraint(item: view0, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: CGFloat(49 / 2 % 9 + 1)).isActive = true
        edge = view0.bottomAnchor
        let view1 = UIStackView()
        (view1.axis, view1.spacing) = (.vertical, min(gap0, 20))
        view1.distribution = .fillEqually
        for index in 0..<4 {
            let label = UILabel()
            (label.text, label.isHidden) = (String(repeating: "o", count: index + 1), index == 1)
            view1.addArrangedSubview(label)
        }
        view1.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view1)
        view1.topAnchor.constraint(equalTo: edge, constant: Metric(base: Metric(base: min(gap0, 20)).grown().twice).grown().twice).isActive = true
        view1.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: (["a": CGFloat(1)]["b"] ?? CGFloat(4))).isActive = true
        NSLayoutConstraint(item: view1, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: length(of: Level(rawValue: 2) ?? .high)).isActive = true
        edge = view1.bottomAnchor
        let view2 = UIStackView()
        (view2.axis, view2.spacing) = (.vertical, min(gap0, 20))
        view2.distribution = .fillEqually
        for index in 0..<3 {
            let label = UILabel()
            (label.text, label.isHidden) = (String(repeating: "o", count: index + 1), index == 3)
            view2.addArrangedSubview(label)
        }
        view2.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view2)
        view2.topAnchor.constraint(equalTo: edge, constant: (["a": (["a": min(gap1, 20)]["b"] ?? CGFloat(5))]["b"] ?? CGFloat(5))).isActive = true
        view2.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: Metric(base: min(gap1, 20)).grown().twice).isActive = true
        NSLayoutConstraint(item: view2, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: length(of: Level(rawValue: 0) ?? .high)).isActive = true
        edge = view2.bottomAnchor
        _ = (edge, gap0, gap1)
    }
}

final class Random2: UIViewController {
    override func viewDidLoad() {
        let gap0: CGFloat = length(of: Level(rawValue: 3) ?? .high)
        let gap1: CGFloat = Level.allCases.map(length).sorted(by: >)[2]
        var edge = view.safeAreaLayoutGuide.topAnchor
        let view0 = UILabel()
        (view0.text, view0.numberOfLines) = ("Send a to to letter Send today to everybody".uppercased(), 1)
        view0.font = .systemFont(ofSize: 9 + min((["a": min(gap1, 20)]["b"] ?? min(gap0, 20)), 20), weight: .light)
        view0.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view0)
        view0.topAnchor.constraint(equalTo: edge, constant: (CGFloat((1...3).filter { $0 % 2 == 1 }.reduce(0, +)) * 3 / 2).rounded(.down)).isActive = true
        view0.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: (UIScreen.main.bounds.width / 30).rounded()).isActive = true
        view0.trailingAnchor.constraint(equalTo: view.trailingAnchor, constant: -(CGFloat(5) + CGFloat(12))).isActive = true
        edge = view0.bottomAnchor
        let view1 = UIStackView()
        (view1.axis, view1.spacing) = (.vertical, CGFloat(12))
        view1.distribution = .fillEqually
        for index in 0..<2 {
            let label = UILabel()
            (label.text, label.isHidden) = (String(repeating: "o", count: index + 1), index == 1)
            view1.addArrangedSubview(label)
        }
        view1.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view1)
        view1.topAnchor.constraint(equalTo: edge, constant: CGFloat(14 / 4 % 9 + 1)).isActive = true
        view1.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor, constant: Level.allCases.map(length).sorted(by: >)[0]).isActive = true
        view1.trailingAnchor.constraint(equalTo: view.layoutMarginsGuide.trailingAnchor, constant: -(CGFloat(10) + CGFloat(7))).isActive = true
        edge = view1.bottomAnchor
        _ = (edge, gap0, gap1)
    }
}

final class Random3: UIViewController {
    override func viewDidLoad() {
        let gap0: CGFloat = twice(length(of: Level(rawValue: 2) ?? .high)) { $0 + 3 }
        let gap1: CGFloat = (["a": Metric(base: CGFloat(9)).grown().twice]["a"] ?? CGFloat(5))
        var edge = view.safeAreaLayoutGuide.topAnchor
        let view0 = UILabel()
        (view0.text, view0.numberOfLines) = ("a letter today everybody letter Send to Send to" + " \(3 * 4)", 1)
        view0.font = .systemFont(ofSize: 9 + min((UIScreen.main.bounds.width / 100).rounded(), 20), weight: .light)
        view0.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view0)
        view0.topAnchor.constraint(equalTo: edge, constant: CGFloat(77 / 3 % 9 + 1)).isActive = true
        view0.leadingAnchor.constraint(equalTo: view.safeAreaLayoutGuide.leadingAnchor, constant: (CGFloat(4) > 10 ? CGFloat(9) : 2)).isActive = true
        view0.trailingAnchor.constraint(equalTo: view.safeAreaLayoutGuide.trailingAnchor, constant: -Metric(base: min(gap1, 20)).grown().twice).isActive = true
        edge = view0.bottomAnchor
        let view1 = UIStackView()
        (view1.axis, view1.spacing) = (.horizontal, CGFloat(11))
        view1.distribution = .fillEqually
        for index in 0..<4 {
            let label = UILabel()
            (label.text, label.isHidden) = (String(repeating: "o", count: index + 1), index == 5)
            view1.addArrangedSubview(label)
        }
        view1.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view1)
        view1.topAnchor.constraint(equalTo: edge, constant: CGFloat((1...2).filter { $0 % 2 == 1 }.reduce(0, +))).isActive = true
        view1.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: max(CGFloat(8), CGFloat(11))).isActive = true
        NSLayoutConstraint(item: view1, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: max(CGFloat(5), CGFloat(11))).isActive = true
        edge = view1.bottomAnchor
        let view2 = UIView()
        view2.heightAnchor.constraint(equalToConstant: max(length(of: Level(rawValue: 0) ?? .high), min(gap1, 20))).isActive = true
        view2.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view2)
        view2.topAnchor.constraint(equalTo: edge, constant: twice((CGFloat(10) > 9 ? min(gap1, 20) : 5)) { $0 + 4 }).isActive = true
        view2.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor, constant: Metric(base: min(gap1, 20)).grown().twice).isActive = true
        NSLayoutConstraint(item: view2, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: (CGFloat(11) + CGFloat(3))).isActive = true
        edge = view2.bottomAnchor
        _ = (edge, gap0, gap1)
    }
}

final class Random4: UIViewController {
    override func viewDidLoad() {
        let gap0: CGFloat = (max(CGFloat(2), CGFloat(7)) > 11 ? CGFloat(3) : 2)
        let gap1: CGFloat = (max(CGFloat(11), min(gap0, 20)) > 6 ? CGFloat(4) : 3)
        var edge = view.safeAreaLayoutGuide.topAnchor
        let view0 = UILabel()
        (view0.text, view0.numberOfLines) = ("a Send a everybody Send to everybody to today".uppercased(), 0)
        view0.font = .systemFont(ofSize: 9 + min(Level.allCases.map(length).sorted(by: >)[2], 20), weight: .regular)
        view0.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view0)
        view0.topAnchor.constraint(equalTo: edge, constant: Metric(base: (UIScreen.main.bounds.width / 70).rounded()).grown().twice).isActive = true
        view0.leadingAnchor.constraint(equalTo: view.safeAreaLayoutGuide.leadingAnchor, constant: (CGFloat(5) + CGFloat(4))).isActive = true
        NSLayoutConstraint(item: view0, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: (min(gap0, 20) > 2 ? CGFloat(3) : 5)).isActive = true
        edge = view0.bottomAnchor
        let view1 = UIStackView()
        (view1.axis, view1.spacing) = (.vertical, CGFloat(3))
        view1.distribution = .fillEqually
        for index in 0..<2 {
            let label = UILabel()
            (label.text, label.isHidden) = (String(repeating: "o", count: index + 1), index == 1)
            view1.addArrangedSubview(label)
        }
        view1.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view1)
        view1.topAnchor.constraint(equalTo: edge, constant: (UIScreen.main.bounds.width / 100).rounded()).isActive = true
        view1.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor, constant: Level.allCases.map(length).sorted(by: >)[0]).isActive = true
        view1.trailingAnchor.constraint(equalTo: view.layoutMarginsGuide.trailingAnchor, constant: -(UIScreen.main.bounds.width / 140).rounded()).isActive = true
        edge = view1.bottomAnchor
        let view2 = UILabel()
        (view2.text, view2.numberOfLines) = ("letter today letter a Send letter" + " \(3 * 4)", 1)
        view2.font = .systemFont(ofSize: 9 + min(Metric(base: CGFloat(10)).grown().twice, 20), weight: .light)
        view2.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view2)
        view2.topAnchor.constraint(equalTo: edge, constant: (Level.allCases.map(length).sorted(by: >)[2] * 3 / 2).rounded(.down)).isActive = true
        view2.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor, constant: (CGFloat(6) + CGFloat(11))).isActive = true
        view2.trailingAnchor.constraint(equalTo: view.layoutMarginsGuide.trailingAnchor, constant: -max(min(gap0, 20), CGFloat(7))).isActive = true
        edge = view2.bottomAnchor
        _ = (edge, gap0, gap1)
    }
}

final class Random5: UIViewController {
    override func viewDidLoad() {
        let gap0: CGFloat = Metric(base: Level.allCases.map(length).sorted(by: >)[0]).grown().twice
        let gap1: CGFloat = (["a": Level.allCases.map(length).sorted(by: >)[0]]["b"] ?? min(gap0, 20))
        var edge = view.safeAreaLayoutGuide.topAnchor
        let view0 = UIButton(type: .custom)
        view0.setTitle("Send to letter to letter letter a to" + " \(3 * 4)", for: .normal)
        view0.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view0)
        view0.topAnchor.constraint(equalTo: edge, constant: Metric(base: CGFloat(70 / 5 % 9 + 1)).grown().twice).isActive = true
        view0.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor, constant: Level.allCases.map(length).sorted(by: >)[0]).isActive = true
        NSLayoutConstraint(item: view0, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: max(min(gap1, 20), min(gap0, 20))).isActive = true
        edge = view0.bottomAnchor
        let view1 = UIButton(type: .custom)
        view1.setTitle("letter letter letter everybody".uppercased(), for: .normal)
        view1.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view1)
        view1.topAnchor.constraint(equalTo: edge, constant: (UIScreen.main.bounds.width / 50).rounded()).isActive = true
        view1.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: length(of: Level(rawValue: 2) ?? .high)).isActive = true
        view1.trailingAnchor.constraint(equalTo: view.trailingAnchor, constant: -Metric(base: CGFloat(8)).grown().twice).isActive = true
        edge = view1.bottomAnchor
        let view2 = UILabel()
        (view2.text, view2.numberOfLines) = ("a a letter Send" + " \(3 * 4)", 1)
        view2.font = .systemFont(ofSize: 9 + min((CGFloat(10) * 3 / 2).rounded(.down), 20), weight: .light)
        view2.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view2)
        view2.topAnchor.constraint(equalTo: edge, constant: length(of: Level(rawValue: 3) ?? .high)).isActive = true
        view2.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor, constant: twice(CGFloat(10)) { $0 + 4 }).isActive = true
        NSLayoutConstraint(item: view2, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: CGFloat((1...5).filter { $0 % 2 == 1 }.reduce(0, +))).isActive = true
        edge = view2.bottomAnchor
        _ = (edge, gap0, gap1)
    }
}

final class Random6: UIViewController {
    override func viewDidLoad() {
        let gap0: CGFloat = max((UIScreen.main.bounds.width / 90).rounded(), CGFloat(6))
        let gap1: CGFloat = (Level.allCases.map(length).sorted(by: >)[2] > 8 ? CGFloat(5) : 4)
        var edge = view.safeAreaLayoutGuide.topAnchor
        let view0 = UILabel()
        (view0.text, view0.numberOfLines) = ("a today to everybody letter".uppercased(), 2)
        view0.font = .systemFont(ofSize: 9 + min(max(CGFloat(6), CGFloat(3)), 20), weight: .regular)
        view0.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view0)
        view0.topAnchor.constraint(equalTo: edge, constant: twice(length(of: Level(rawValue: 1) ?? .high)) { $0 + 5 }).isActive = true
        view0.leadingAnchor.constraint(equalTo: view.safeAreaLayoutGuide.leadingAnchor, constant: length(of: Level(rawValue: 2) ?? .high)).isActive = true
        NSLayoutConstraint(item: view0, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: length(of: Level(rawValue: 1) ?? .high)).isActive = true
        edge = view0.bottomAnchor
        let view1 = UIView()
        view1.heightAnchor.constraint(equalToConstant: (["a": (["a": CGFloat(12)]["a"] ?? CGFloat(7))]["a"] ?? CGFloat(12))).isActive = true
        view1.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view1)
        view1.topAnchor.constraint(equalTo: edge, constant: CGFloat((1...5).filter { $0 % 2 == 1 }.reduce(0, +))).isActive = true
        view1.leadingAnchor.constraint(equalTo: view.safeAreaLayoutGuide.leadingAnchor, constant: (CGFloat(10) * 3 / 2).rounded(.down)).isActive = true
        NSLayoutConstraint(item: view1, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: Metric(base: CGFloat(5)).grown().twice).isActive = true
        edge = view1.bottomAnchor
        _ = (edge, gap0, gap1)
    }
}

final class Random7: UIViewController {
    override func viewDidLoad() {
        let gap0: CGFloat = (Metric(base: CGFloat(11)).grown().twice > 4 ? CGFloat(8) : 2)
        let gap1: CGFloat = ((["a": CGFloat(6)]["a"] ?? CGFloat(6)) > 7 ? CGFloat(7) : 2)
        var edge = view.safeAreaLayoutGuide.topAnchor
        let view0 = UIView()
        view0.heightAnchor.constraint(equalToConstant: CGFloat((1...3).filter { $0 % 2 == 1 }.reduce(0, +))).isActive = true
        view0.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view0)
        view0.topAnchor.constraint(equalTo: edge, constant: max(length(of: Level(rawValue: 3) ?? .high), CGFloat(2))).isActive = true
        view0.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: (CGFloat(12) + min(gap1, 20))).isActive = true
        NSLayoutConstraint(item: view0, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: (min(gap1, 20) > 11 ? CGFloat(8) : 2)).isActive = true
        edge = view0.bottomAnchor
        let view1 = UILabel()
        (view1.text, view1.numberOfLines) = ("Send everybody today everybody" + " \(3 * 4)", 1)
        view1.font = .systemFont(ofSize: 9 + min(twice(min(gap1, 20)) { $0 + 2 }, 20), weight: .light)
        view1.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view1)
        view1.topAnchor.constraint(equalTo: edge, constant: ((["a": min(gap1, 20)]["a"] ?? CGFloat(7)) + CGFloat(1))).isActive = true
        view1.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor, constant: Level.allCases.map(length).sorted(by: >)[1]).isActive = true
        NSLayoutConstraint(item: view1, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: twice(CGFloat(11)) { $0 + 5 }).isActive = true
        edge = view1.bottomAnchor
        _ = (edge, gap0, gap1)
    }
}

final class Random8: UIViewController {
    override func viewDidLoad() {
        let gap0: CGFloat = length(of: Level(rawValue: 3) ?? .high)
        let gap1: CGFloat = Level.allCases.map(length).sorted(by: >)[1]
        var edge = view.safeAreaLayoutGuide.topAnchor
        let view0 = UIStackView()
        (view0.axis, view0.spacing) = (.horizontal, CGFloat(4))
        view0.distribution = .fillEqually
        for index in 0..<3 {
            let label = UILabel()
            (label.text, label.isHidden) = (String(repeating: "o", count: index + 1), index == 4)
            view0.addArrangedSubview(label)
        }
        view0.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view0)
        view0.topAnchor.constraint(equalTo: edge, constant: twice(CGFloat((1...3).filter { $0 % 2 == 1 }.reduce(0, +))) { $0 + 5 }).isActive = true
        view0.leadingAnchor.constraint(equalTo: view.safeAreaLayoutGuide.leadingAnchor, constant: twice(min(gap0, 20)) { $0 + 3 }).isActive = true
        NSLayoutConstraint(item: view0, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: length(of: Level(rawValue: 1) ?? .high)).isActive = true
        edge = view0.bottomAnchor
        let view1 = UIView()
        view1.heightAnchor.constraint(equalToConstant: (UIScreen.main.bounds.width / 50).rounded()).isActive = true
        view1.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view1)
        view1.topAnchor.constraint(equalTo: edge, constant: twice(Metric(base: CGFloat(11)).grown().twice) { $0 + 5 }).isActive = true
        view1.leadingAnchor.constraint(equalTo: view.safeAreaLayoutGuide.leadingAnchor, constant: twice(min(gap0, 20)) { $0 + 2 }).isActive = true
        view1.trailingAnchor.constraint(equalTo: view.safeAreaLayoutGuide.trailingAnchor, constant: -CGFloat(7 / 3 % 9 + 1)).isActive = true
        edge = view1.bottomAnchor
        let view2 = UIView()
        view2.heightAnchor.constraint(equalToConstant: (UIScreen.main.bounds.width / 30).rounded()).isActive = true
        view2.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view2)
        view2.topAnchor.constraint(equalTo: edge, constant: CGFloat((1...3).filter { $0 % 2 == 1 }.reduce(0, +))).isActive = true
        view2.leadingAnchor.constraint(equalTo: view.safeAreaLayoutGuide.leadingAnchor, constant: max(min(gap0, 20), CGFloat(2))).isActive = true
        NSLayoutConstraint(item: view2, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: Metric(base: min(gap1, 20)).grown().twice).isActive = true
        edge = view2.bottomAnchor
        _ = (edge, gap0, gap1)
    }
}

final class Random9: UIViewController {
    override func viewDidLoad() {
        let gap0: CGFloat = CGFloat((1...4).filter { $0 % 2 == 1 }.reduce(0, +))
        let gap1: CGFloat = max(Metric(base: CGFloat(8)).grown().twice, CGFloat(2))
        var edge = view.safeAreaLayoutGuide.topAnchor
        let view0 = UIButton(type: .system)
        view0.setTitle("letter letter everybody a" + " \(3 * 4)", for: .normal)
        view0.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view0)
        view0.topAnchor.constraint(equalTo: edge, constant: CGFloat(21 / 5 % 9 + 1)).isActive = true
        view0.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: (min(gap0, 20) > 12 ? CGFloat(5) : 3)).isActive = true
        NSLayoutConstraint(item: view0, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: max(min(gap0, 20), min(gap1, 20))).isActive = true
        edge = view0.bottomAnchor
        let view1 = UIView()
        view1.heightAnchor.constraint(equalToConstant: Metric(base: length(of: Level(rawValue: 1) ?? .high)).grown().twice).isActive = true
        view1.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view1)
        view1.topAnchor.constraint(equalTo: edge, constant: Metric(base: CGFloat((1...3).filter { $0 % 2 == 1 }.reduce(0, +))).grown().twice).isActive = true
        view1.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor, constant: (UIScreen.main.bounds.width / 50).rounded()).isActive = true
        NSLayoutConstraint(item: view1, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: length(of: Level(rawValue: 3) ?? .high)).isActive = true
        edge = view1.bottomAnchor
        _ = (edge, gap0, gap1)
    }
}

final class Random10: UIViewController {
    override func viewDidLoad() {
        let gap0: CGFloat = (UIScreen.main.bounds.width / 130).rounded()
        let gap1: CGFloat = twice((UIScreen.main.bounds.width / 30).rounded()) { $0 + 3 }
        var edge = view.safeAreaLayoutGuide.topAnchor
        let view0 = UIButton(type: .custom)
        view0.setTitle("a Send to to to today everybody everybody Send", for: .normal)
        view0.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view0)
        view0.topAnchor.constraint(equalTo: edge, constant: (["a": twice(min(gap0, 20)) { $0 + 3 }]["a"] ?? CGFloat(12))).isActive = true
        view0.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor, constant: (["a": min(gap0, 20)]["b"] ?? min(gap1, 20))).isActive = true
        view0.trailingAnchor.constraint(equalTo: view.layoutMarginsGuide.trailingAnchor, constant: -(CGFloat(10) * 3 / 2).rounded(.down)).isActive = true
        edge = view0.bottomAnchor
        let view1 = UILabel()
        (view1.text, view1.numberOfLines) = ("everybody".uppercased(), 2)
        view1.font = .systemFont(ofSize: 9 + min((["a": min(gap0, 20)]["a"] ?? min(gap1, 20)), 20), weight: .light)
        view1.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view1)
        view1.topAnchor.constraint(equalTo: edge, constant: twice(Level.allCases.map(length).sorted(by: >)[0]) { $0 + 2 }).isActive = true
        view1.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: CGFloat(49 / 2 % 9 + 1)).isActive = true
        NSLayoutConstraint(item: view1, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: twice(CGFloat(4)) { $0 + 3 }).isActive = true
        edge = view1.bottomAnchor
        _ = (edge, gap0, gap1)
    }
}

final class Random11: UIViewController {
    override func viewDidLoad() {
        let gap0: CGFloat = twice((UIScreen.main.bounds.width / 120).rounded()) { $0 + 3 }
        let gap1: CGFloat = CGFloat(70 / 2 % 9 + 1)
        var edge = view.safeAreaLayoutGuide.topAnchor
        let view0 = UIStackView()
        (view0.axis, view0.spacing) = (.horizontal, min(gap0, 20))
        view0.distribution = .fillEqually
        for index in 0..<4 {
            let label = UILabel()
            (label.text, label.isHidden) = (String(repeating: "o", count: index + 1), index == 3)
            view0.addArrangedSubview(label)
        }
        view0.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view0)
        view0.topAnchor.constraint(equalTo: edge, constant: max(CGFloat(56 / 5 % 9 + 1), CGFloat(2))).isActive = true
        view0.leadingAnchor.constraint(equalTo: view.safeAreaLayoutGuide.leadingAnchor, constant: CGFloat((1...2).filter { $0 % 2 == 1 }.reduce(0, +))).isActive = true
        NSLayoutConstraint(item: view0, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: twice(CGFloat(8)) { $0 + 2 }).isActive = true
        edge = view0.bottomAnchor
        let view1 = UIStackView()
        (view1.axis, view1.spacing) = (.vertical, min(gap0, 20))
        view1.distribution = .fillEqually
        for index in 0..<4 {
            let label = UILabel()
            (label.text, label.isHidden) = (String(repeating: "o", count: index + 1), index == 1)
            view1.addArrangedSubview(label)
        }
        view1.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view1)
        view1.topAnchor.constraint(equalTo: edge, constant: max(CGFloat(84 / 2 % 9 + 1), CGFloat(10))).isActive = true
        view1.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor, constant: (CGFloat(6) > 12 ? CGFloat(8) : 3)).isActive = true
        view1.trailingAnchor.constraint(equalTo: view.layoutMarginsGuide.trailingAnchor, constant: -(CGFloat(4) + CGFloat(4))).isActive = true
        edge = view1.bottomAnchor
        _ = (edge, gap0, gap1)
    }
}

final class Random12: UIViewController {
    override func viewDidLoad() {
        let gap0: CGFloat = Level.allCases.map(length).sorted(by: >)[1]
        let gap1: CGFloat = Metric(base: CGFloat(56 / 4 % 9 + 1)).grown().twice
        var edge = view.safeAreaLayoutGuide.topAnchor
        let view0 = UILabel()
        (view0.text, view0.numberOfLines) = ("Send letter today everybody a to a a everybody" + " \(3 * 4)", 1)
        view0.font = .systemFont(ofSize: 9 + min((UIScreen.main.bounds.width / 130).rounded(), 20), weight: .light)
        view0.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view0)
        view0.topAnchor.constraint(equalTo: edge, constant: max(max(min(gap1, 20), CGFloat(5)), min(gap0, 20))).isActive = true
        view0.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor, constant: (["a": CGFloat(3)]["b"] ?? CGFloat(10))).isActive = true
        view0.trailingAnchor.constraint(equalTo: view.layoutMarginsGuide.trailingAnchor, constant: -max(min(gap0, 20), min(gap1, 20))).isActive = true
        edge = view0.bottomAnchor
        let view1 = UILabel()
        (view1.text, view1.numberOfLines) = ("to a to" + " \(3 * 4)", 1)
        view1.font = .systemFont(ofSize: 9 + min((UIScreen.main.bounds.width / 130).rounded(), 20), weight: .regular)
        view1.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view1)
        view1.topAnchor.constraint(equalTo: edge, constant: (UIScreen.main.bounds.width / 40).rounded()).isActive = true
        view1.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor, constant: twice(CGFloat(9)) { $0 + 5 }).isActive = true
        view1.trailingAnchor.constraint(equalTo: view.layoutMarginsGuide.trailingAnchor, constant: -(["a": CGFloat(7)]["b"] ?? CGFloat(3))).isActive = true
        edge = view1.bottomAnchor
        _ = (edge, gap0, gap1)
    }
}

final class Random13: UIViewController {
    override func viewDidLoad() {
        let gap0: CGFloat = (["a": twice(CGFloat(4)) { $0 + 5 }]["a"] ?? CGFloat(6))
        let gap1: CGFloat = CGFloat(35 / 4 % 9 + 1)
        var edge = view.safeAreaLayoutGuide.topAnchor
        let view0 = UIView()
        view0.heightAnchor.constraint(equalToConstant: Metric(base: max(min(gap1, 20), min(gap1, 20))).grown().twice).isActive = true
        view0.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view0)
        view0.topAnchor.constraint(equalTo: edge, constant: max(length(of: Level(rawValue: 2) ?? .high), min(gap1, 20))).isActive = true
        view0.leadingAnchor.constraint(equalTo: view.safeAreaLayoutGuide.leadingAnchor, constant: CGFloat(35 / 3 % 9 + 1)).isActive = true
        NSLayoutConstraint(item: view0, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: CGFloat((1...3).filter { $0 % 2 == 1 }.reduce(0, +))).isActive = true
        edge = view0.bottomAnchor
        let view1 = UILabel()
        (view1.text, view1.numberOfLines) = ("today today letter today letter" + " \(3 * 4)", 0)
        view1.font = .systemFont(ofSize: 9 + min((min(gap0, 20) * 3 / 2).rounded(.down), 20), weight: .regular)
        view1.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view1)
        view1.topAnchor.constraint(equalTo: edge, constant: Level.allCases.map(length).sorted(by: >)[1]).isActive = true
        view1.leadingAnchor.constraint(equalTo: view.safeAreaLayoutGuide.leadingAnchor, constant: CGFloat((1...4).filter { $0 % 2 == 1 }.reduce(0, +))).isActive = true
        view1.trailingAnchor.constraint(equalTo: view.safeAreaLayoutGuide.trailingAnchor, constant: -CGFloat((1...2).filter { $0 % 2 == 1 }.reduce(0, +))).isActive = true
        edge = view1.bottomAnchor
        let view2 = UILabel()
        (view2.text, view2.numberOfLines) = ("to to to to Send today a" + " \(3 * 4)", 2)
        view2.font = .systemFont(ofSize: 9 + min((["a": CGFloat(1)]["b"] ?? CGFloat(3)), 20), weight: .regular)
        view2.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view2)
        view2.topAnchor.constraint(equalTo: edge, constant: max((min(gap1, 20) * 3 / 2).rounded(.down), CGFloat(4))).isActive = true
        view2.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor, constant: Metric(base: min(gap0, 20)).grown().twice).isActive = true
        view2.trailingAnchor.constraint(equalTo: view.layoutMarginsGuide.trailingAnchor, constant: -(UIScreen.main.bounds.width / 100).rounded()).isActive = true
        edge = view2.bottomAnchor
        _ = (edge, gap0, gap1)
    }
}

final class Random14: UIViewController {
    override func viewDidLoad() {
        let gap0: CGFloat = CGFloat(21 / 4 % 9 + 1)
        let gap1: CGFloat = length(of: Level(rawValue: 3) ?? .high)
        var edge = view.safeAreaLayoutGuide.topAnchor
        let view0 = UIButton(type: .system)
        view0.setTitle("today everybody to Send everybody everybody a a".uppercased(), for: .normal)
        view0.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view0)
        view0.topAnchor.constraint(equalTo: edge, constant: (["a": (min(gap1, 20) * 3 / 2).rounded(.down)]["b"] ?? CGFloat(11))).isActive = true
        view0.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor, constant: CGFloat((1...2).filter { $0 % 2 == 1 }.reduce(0, +))).isActive = true
        NSLayoutConstraint(item: view0, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: (["a": CGFloat(1)]["b"] ?? CGFloat(6))).isActive = true
        edge = view0.bottomAnchor
        let view1 = UIButton(type: .system)
        view1.setTitle("a letter" + " \(3 * 4)", for: .normal)
        view1.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view1)
        view1.topAnchor.constraint(equalTo: edge, constant: ((CGFloat(7) + min(gap0, 20)) * 3 / 2).rounded(.down)).isActive = true
        view1.leadingAnchor.constraint(equalTo: view.safeAreaLayoutGuide.leadingAnchor, constant: Metric(base: CGFloat(5)).grown().twice).isActive = true
        view1.trailingAnchor.constraint(equalTo: view.safeAreaLayoutGuide.trailingAnchor, constant: -Metric(base: CGFloat(9)).grown().twice).isActive = true
        edge = view1.bottomAnchor
        let view2 = UIButton(type: .custom)
        view2.setTitle("to", for: .normal)
        view2.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view2)
        view2.topAnchor.constraint(equalTo: edge, constant: CGFloat(28 / 4 % 9 + 1)).isActive = true
        view2.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor, constant: (UIScreen.main.bounds.width / 110).rounded()).isActive = true
        NSLayoutConstraint(item: view2, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: twice(min(gap0, 20)) { $0 + 5 }).isActive = true
        edge = view2.bottomAnchor
        _ = (edge, gap0, gap1)
    }
}

final class Random15: UIViewController {
    override func viewDidLoad() {
        let gap0: CGFloat = (CGFloat((1...5).filter { $0 % 2 == 1 }.reduce(0, +)) > 6 ? CGFloat(11) : 2)
        let gap1: CGFloat = max(length(of: Level(rawValue: 1) ?? .high), CGFloat(10))
        var edge = view.safeAreaLayoutGuide.topAnchor
        let view0 = UIView()
        view0.heightAnchor.constraint(equalToConstant: (["a": (CGFloat(2) + min(gap1, 20))]["a"] ?? CGFloat(2))).isActive = true
        view0.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view0)
        view0.topAnchor.constraint(equalTo: edge, constant: (["a": (["a": CGFloat(11)]["b"] ?? CGFloat(9))]["b"] ?? min(gap1, 20))).isActive = true
        view0.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor, constant: Metric(base: CGFloat(11)).grown().twice).isActive = true
        NSLayoutConstraint(item: view0, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: (min(gap0, 20) * 3 / 2).rounded(.down)).isActive = true
        edge = view0.bottomAnchor
        let view1 = UIStackView()
        (view1.axis, view1.spacing) = (.horizontal, CGFloat(9))
        view1.distribution = .fillEqually
        for index in 0..<3 {
            let label = UILabel()
            (label.text, label.isHidden) = (String(repeating: "o", count: index + 1), index == 3)
            view1.addArrangedSubview(label)
        }
        view1.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view1)
        view1.topAnchor.constraint(equalTo: edge, constant: Metric(base: CGFloat((1...5).filter { $0 % 2 == 1 }.reduce(0, +))).grown().twice).isActive = true
        view1.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: Metric(base: min(gap1, 20)).grown().twice).isActive = true
        NSLayoutConstraint(item: view1, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: Level.allCases.map(length).sorted(by: >)[0]).isActive = true
        edge = view1.bottomAnchor
        let view2 = UILabel()
        (view2.text, view2.numberOfLines) = ("Send a Send letter Send Send" + " \(3 * 4)", 0)
        view2.font = .systemFont(ofSize: 9 + min(twice(CGFloat(3)) { $0 + 3 }, 20), weight: .regular)
        view2.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view2)
        view2.topAnchor.constraint(equalTo: edge, constant: CGFloat((1...2).filter { $0 % 2 == 1 }.reduce(0, +))).isActive = true
        view2.leadingAnchor.constraint(equalTo: view.safeAreaLayoutGuide.leadingAnchor, constant: (CGFloat(8) * 3 / 2).rounded(.down)).isActive = true
        NSLayoutConstraint(item: view2, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: Metric(base: CGFloat(10)).grown().twice).isActive = true
        edge = view2.bottomAnchor
        _ = (edge, gap0, gap1)
    }
}

final class Random16: UIViewController {
    override func viewDidLoad() {
        let gap0: CGFloat = length(of: Level(rawValue: 0) ?? .high)
        let gap1: CGFloat = CGFloat(7 / 3 % 9 + 1)
        var edge = view.safeAreaLayoutGuide.topAnchor
        let view0 = UIStackView()
        (view0.axis, view0.spacing) = (.horizontal, CGFloat(5))
        view0.distribution = .fillEqually
        for index in 0..<3 {
            let label = UILabel()
            (label.text, label.isHidden) = (String(repeating: "o", count: index + 1), index == 3)
            view0.addArrangedSubview(label)
        }
        view0.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view0)
        view0.topAnchor.constraint(equalTo: edge, constant: max((CGFloat(3) * 3 / 2).rounded(.down), min(gap0, 20))).isActive = true
        view0.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: Level.allCases.map(length).sorted(by: >)[0]).isActive = true
        NSLayoutConstraint(item: view0, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: (["a": CGFloat(5)]["b"] ?? CGFloat(9))).isActive = true
        edge = view0.bottomAnchor
        let view1 = UIView()
        view1.heightAnchor.constraint(equalToConstant: max(max(CGFloat(10), CGFloat(2)), CGFloat(8))).isActive = true
        view1.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view1)
        view1.topAnchor.constraint(equalTo: edge, constant: Level.allCases.map(length).sorted(by: >)[0]).isActive = true
        view1.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor, constant: Level.allCases.map(length).sorted(by: >)[2]).isActive = true
        NSLayoutConstraint(item: view1, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: length(of: Level(rawValue: 1) ?? .high)).isActive = true
        edge = view1.bottomAnchor
        let view2 = UIStackView()
        (view2.axis, view2.spacing) = (.horizontal, CGFloat(11))
        view2.distribution = .fillEqually
        for index in 0..<3 {
            let label = UILabel()
            (label.text, label.isHidden) = (String(repeating: "o", count: index + 1), index == 5)
            view2.addArrangedSubview(label)
        }
        view2.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view2)
        view2.topAnchor.constraint(equalTo: edge, constant: CGFloat((1...5).filter { $0 % 2 == 1 }.reduce(0, +))).isActive = true
        view2.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor, constant: Level.allCases.map(length).sorted(by: >)[0]).isActive = true
        view2.trailingAnchor.constraint(equalTo: view.layoutMarginsGuide.trailingAnchor, constant: -(UIScreen.main.bounds.width / 80).rounded()).isActive = true
        edge = view2.bottomAnchor
        _ = (edge, gap0, gap1)
    }
}

final class Random17: UIViewController {
    override func viewDidLoad() {
        let gap0: CGFloat = length(of: Level(rawValue: 0) ?? .high)
        let gap1: CGFloat = CGFloat((1...4).filter { $0 % 2 == 1 }.reduce(0, +))
        var edge = view.safeAreaLayoutGuide.topAnchor
        let view0 = UIStackView()
        (view0.axis, view0.spacing) = (.horizontal, CGFloat(12))
        view0.distribution = .fillEqually
        for index in 0..<2 {
            let label = UILabel()
            (label.text, label.isHidden) = (String(repeating: "o", count: index + 1), index == 5)
            view0.addArrangedSubview(label)
        }
        view0.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view0)
        view0.topAnchor.constraint(equalTo: edge, constant: CGFloat(63 / 4 % 9 + 1)).isActive = true
        view0.leadingAnchor.constraint(equalTo: view.safeAreaLayoutGuide.leadingAnchor, constant: CGFloat(7 / 2 % 9 + 1)).isActive = true
        NSLayoutConstraint(item: view0, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: Level.allCases.map(length).sorted(by: >)[0]).isActive = true
        edge = view0.bottomAnchor
        let view1 = UILabel()
        (view1.text, view1.numberOfLines) = ("today everybody Send", 1)
        view1.font = .systemFont(ofSize: 9 + min((["a": CGFloat(10)]["a"] ?? CGFloat(3)), 20), weight: .bold)
        view1.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view1)
        view1.topAnchor.constraint(equalTo: edge, constant: Level.allCases.map(length).sorted(by: >)[2]).isActive = true
        view1.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: CGFloat((1...2).filter { $0 % 2 == 1 }.reduce(0, +))).isActive = true
        view1.trailingAnchor.constraint(equalTo: view.trailingAnchor, constant: -(min(gap1, 20) * 3 / 2).rounded(.down)).isActive = true
        edge = view1.bottomAnchor
        let view2 = UILabel()
        (view2.text, view2.numberOfLines) = ("Send to Send letter letter letter today", 2)
        view2.font = .systemFont(ofSize: 9 + min(Metric(base: CGFloat(5)).grown().twice, 20), weight: .regular)
        view2.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view2)
        view2.topAnchor.constraint(equalTo: edge, constant: CGFloat(14 / 3 % 9 + 1)).isActive = true
        view2.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: max(CGFloat(9), CGFloat(7))).isActive = true
        view2.trailingAnchor.constraint(equalTo: view.trailingAnchor, constant: -(UIScreen.main.bounds.width / 60).rounded()).isActive = true
        edge = view2.bottomAnchor
        _ = (edge, gap0, gap1)
    }
}

final class Random18: UIViewController {
    override func viewDidLoad() {
        let gap0: CGFloat = max(Metric(base: CGFloat(7)).grown().twice, CGFloat(1))
        let gap1: CGFloat = twice(max(min(gap0, 20), min(gap0, 20))) { $0 + 4 }
        var edge = view.safeAreaLayoutGuide.topAnchor
        let view0 = UIButton(type: .system)
        view0.setTitle("Send letter today Send".uppercased(), for: .normal)
        view0.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view0)
        view0.topAnchor.constraint(equalTo: edge, constant: length(of: Level(rawValue: 1) ?? .high)).isActive = true
        view0.leadingAnchor.constraint(equalTo: view.safeAreaLayoutGuide.leadingAnchor, constant: (min(gap0, 20) * 3 / 2).rounded(.down)).isActive = true
        NSLayoutConstraint(item: view0, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: (UIScreen.main.bounds.width / 120).rounded()).isActive = true
        edge = view0.bottomAnchor
        let view1 = UILabel()
        (view1.text, view1.numberOfLines) = ("to everybody Send" + " \(3 * 4)", 0)
        view1.font = .systemFont(ofSize: 9 + min((CGFloat(6) + CGFloat(11)), 20), weight: .bold)
        view1.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view1)
        view1.topAnchor.constraint(equalTo: edge, constant: length(of: Level(rawValue: 0) ?? .high)).isActive = true
        view1.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: Metric(base: CGFloat(2)).grown().twice).isActive = true
        NSLayoutConstraint(item: view1, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: (["a": CGFloat(4)]["a"] ?? min(gap1, 20))).isActive = true
        edge = view1.bottomAnchor
        _ = (edge, gap0, gap1)
    }
}

final class Random19: UIViewController {
    override func viewDidLoad() {
        let gap0: CGFloat = (["a": (UIScreen.main.bounds.width / 80).rounded()]["b"] ?? CGFloat(8))
        let gap1: CGFloat = CGFloat((1...4).filter { $0 % 2 == 1 }.reduce(0, +))
        var edge = view.safeAreaLayoutGuide.topAnchor
        let view0 = UIView()
        view0.heightAnchor.constraint(equalToConstant: CGFloat(28 / 3 % 9 + 1)).isActive = true
        view0.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view0)
        view0.topAnchor.constraint(equalTo: edge, constant: Metric(base: twice(CGFloat(3)) { $0 + 3 }).grown().twice).isActive = true
        view0.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor, constant: (CGFloat(7) + min(gap1, 20))).isActive = true
        NSLayoutConstraint(item: view0, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: (["a": CGFloat(8)]["b"] ?? CGFloat(5))).isActive = true
        edge = view0.bottomAnchor
        let view1 = UILabel()
        (view1.text, view1.numberOfLines) = ("to a to".uppercased(), 2)
        view1.font = .systemFont(ofSize: 9 + min((UIScreen.main.bounds.width / 50).rounded(), 20), weight: .regular)
        view1.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view1)
        view1.topAnchor.constraint(equalTo: edge, constant: CGFloat(7 / 4 % 9 + 1)).isActive = true
        view1.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: (CGFloat(6) + min(gap0, 20))).isActive = true
        NSLayoutConstraint(item: view1, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: (CGFloat(11) > 7 ? CGFloat(8) : 5)).isActive = true
        edge = view1.bottomAnchor
        _ = (edge, gap0, gap1)
    }
}

final class Random20: UIViewController {
    override func viewDidLoad() {
        let gap0: CGFloat = Metric(base: max(CGFloat(8), CGFloat(8))).grown().twice
        let gap1: CGFloat = length(of: Level(rawValue: 2) ?? .high)
        var edge = view.safeAreaLayoutGuide.topAnchor
        let view0 = UIView()
        view0.heightAnchor.constraint(equalToConstant: twice((CGFloat(3) * 3 / 2).rounded(.down)) { $0 + 5 }).isActive = true
        view0.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view0)
        view0.topAnchor.constraint(equalTo: edge, constant: (CGFloat((1...3).filter { $0 % 2 == 1 }.reduce(0, +)) * 3 / 2).rounded(.down)).isActive = true
        view0.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: (min(gap0, 20) + CGFloat(8))).isActive = true
        view0.trailingAnchor.constraint(equalTo: view.trailingAnchor, constant: -CGFloat((1...4).filter { $0 % 2 == 1 }.reduce(0, +))).isActive = true
        edge = view0.bottomAnchor
        let view1 = UIStackView()
        (view1.axis, view1.spacing) = (.vertical, CGFloat(5))
        view1.distribution = .fillEqually
        for index in 0..<2 {
            let label = UILabel()
            (label.text, label.isHidden) = (String(repeating: "o", count: index + 1), index == 3)
            view1.addArrangedSubview(label)
        }
        view1.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view1)
        view1.topAnchor.constraint(equalTo: edge, constant: (UIScreen.main.bounds.width / 120).rounded()).isActive = true
        view1.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor, constant: (UIScreen.main.bounds.width / 90).rounded()).isActive = true
        view1.trailingAnchor.constraint(equalTo: view.layoutMarginsGuide.trailingAnchor, constant: -twice(CGFloat(4)) { $0 + 5 }).isActive = true
        edge = view1.bottomAnchor
        _ = (edge, gap0, gap1)
    }
}

final class Random21: UIViewController {
    override func viewDidLoad() {
        let gap0: CGFloat = twice(CGFloat((1...3).filter { $0 % 2 == 1 }.reduce(0, +))) { $0 + 5 }
        let gap1: CGFloat = Metric(base: (CGFloat(11) + min(gap0, 20))).grown().twice
        var edge = view.safeAreaLayoutGuide.topAnchor
        let view0 = UIStackView()
        (view0.axis, view0.spacing) = (.vertical, min(gap1, 20))
        view0.distribution = .fillEqually
        for index in 0..<3 {
            let label = UILabel()
            (label.text, label.isHidden) = (String(repeating: "o", count: index + 1), index == 3)
            view0.addArrangedSubview(label)
        }
        view0.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view0)
        view0.topAnchor.constraint(equalTo: edge, constant: Metric(base: (UIScreen.main.bounds.width / 60).rounded()).grown().twice).isActive = true
        view0.leadingAnchor.constraint(equalTo: view.safeAreaLayoutGuide.leadingAnchor, constant: (CGFloat(6) > 10 ? min(gap0, 20) : 3)).isActive = true
        NSLayoutConstraint(item: view0, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: twice(min(gap1, 20)) { $0 + 2 }).isActive = true
        edge = view0.bottomAnchor
        let view1 = UILabel()
        (view1.text, view1.numberOfLines) = ("everybody letter to".uppercased(), 2)
        view1.font = .systemFont(ofSize: 9 + min(twice(CGFloat(5)) { $0 + 2 }, 20), weight: .regular)
        view1.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view1)
        view1.topAnchor.constraint(equalTo: edge, constant: twice(twice(CGFloat(10)) { $0 + 4 }) { $0 + 2 }).isActive = true
        view1.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor, constant: (UIScreen.main.bounds.width / 120).rounded()).isActive = true
        view1.trailingAnchor.constraint(equalTo: view.layoutMarginsGuide.trailingAnchor, constant: -(min(gap1, 20) * 3 / 2).rounded(.down)).isActive = true
        edge = view1.bottomAnchor
        _ = (edge, gap0, gap1)
    }
}

final class Random22: UIViewController {
    override func viewDidLoad() {
        let gap0: CGFloat = CGFloat(21 / 4 % 9 + 1)
        let gap1: CGFloat = (["a": Level.allCases.map(length).sorted(by: >)[0]]["a"] ?? CGFloat(2))
        var edge = view.safeAreaLayoutGuide.topAnchor
        let view0 = UILabel()
        (view0.text, view0.numberOfLines) = ("a Send everybody everybody letter to to today everybody", 0)
        view0.font = .systemFont(ofSize: 9 + min((UIScreen.main.bounds.width / 110).rounded(), 20), weight: .bold)
        view0.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view0)
        view0.topAnchor.constraint(equalTo: edge, constant: (UIScreen.main.bounds.width / 90).rounded()).isActive = true
        view0.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: length(of: Level(rawValue: 0) ?? .high)).isActive = true
        NSLayoutConstraint(item: view0, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: Metric(base: CGFloat(11)).grown().twice).isActive = true
        edge = view0.bottomAnchor
        let view1 = UILabel()
        (view1.text, view1.numberOfLines) = ("Send letter letter".uppercased(), 1)
        view1.font = .systemFont(ofSize: 9 + min((UIScreen.main.bounds.width / 90).rounded(), 20), weight: .regular)
        view1.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view1)
        view1.topAnchor.constraint(equalTo: edge, constant: Level.allCases.map(length).sorted(by: >)[0]).isActive = true
        view1.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor, constant: (["a": min(gap0, 20)]["b"] ?? CGFloat(9))).isActive = true
        NSLayoutConstraint(item: view1, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: CGFloat((1...3).filter { $0 % 2 == 1 }.reduce(0, +))).isActive = true
        edge = view1.bottomAnchor
        let view2 = UIView()
        view2.heightAnchor.constraint(equalToConstant: ((["a": CGFloat(12)]["a"] ?? min(gap0, 20)) * 3 / 2).rounded(.down)).isActive = true
        view2.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view2)
        view2.topAnchor.constraint(equalTo: edge, constant: Level.allCases.map(length).sorted(by: >)[2]).isActive = true
        view2.leadingAnchor.constraint(equalTo: view.safeAreaLayoutGuide.leadingAnchor, constant: max(min(gap0, 20), CGFloat(11))).isActive = true
        NSLayoutConstraint(item: view2, attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: Level.allCases.map(length).sorted(by: >)[2]).isActive = true
        edge = view2.bottomAnchor
        _ = (edge, gap0, gap1)
    }
}

final class Random23: UIViewController {
    override func viewDidLoad() {
        let gap0: CGFloat = max(Metric(base: CGFloat(9)).grown().twice, CGFloat(11))
        let gap1: CGFloat = Metric(base: twice(CGFloat(1)) { $0 + 5 }).grown().twice
        var edge = view.safeAreaLayoutGuide.topAnchor
        let view0 = UIStackView()
        (view0.axis, view0.spacing) = (.vertical, CGFloat(2))
        view0.distribution = .fillEqually
        for index in 0..<3 {
            let label = UILabel()
            (label.text, label.isHidden) = (String(repeating: "o", count: index + 1), index == 2)
            view0.addArrangedSubview(label)
        }
        view0.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view0)
        view0.topAnchor.constraint(equalTo: edge, constant: twice(max(CGFloat(1), CGFloat(3))) { $0 + 4 }).isActive = true
        view0.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor, constant: (CGFloat(5) * 3 / 2).rounded(.down)).isActive = true
        view0.trailingAnchor.constraint(equalTo: view.layoutMarginsGuide.trailingAnchor, constant: -(CGFloat(5) + min(gap0, 20))).isActive = true
        edge = view0.bottomAnchor
        let view1 = UIView()
        view1.heightAnchor.constraint(equalToConstant: CGFloat((1...2).filter { $0 % 2 == 1 }.reduce(0, +))).isActive = true
        view1.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(view1)
        view1.topAnchor.constraint(equalTo: edge, constant: CGFloat((1...2).filter { $0 % 2 == 1 }.reduce(0, +))).isActive = true
        view1.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: (UIScreen.main.bounds.width / 130).rounded()).isActive = true
        view1.trailingAnchor.constraint(equalTo: view.trailingAnchor, constant: -(min(gap0, 20) > 11 ? CGFloat(12) : 3)).isActive = true
        edge = view1.bottomAnchor
        _ = (edge, gap0, gap1)
    }
}

@MainActor func randomScreens() -> [UIViewController] { [Random0(), Random1(), Random2(), Random3(), Random4(), Random5(), Random6(), Random7(), Random8(), Random9(), Random10(), Random11(), Random12(), Random13(), Random14(), Random15(), Random16(), Random17(), Random18(), Random19(), Random20(), Random21(), Random22(), Random23()] }
