import TestSupport

/// Writes a controller whose every frame is decided, with its numbers made by a random mix of Swift's features.
struct RandomProgram {
    private static let helpers = """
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
        """

    private let seed: Int
    private var random: SeededGenerator
    /// The lengths that have been declared.
    private var names: [String] = []

    init(seed: Int) { (self.seed, random) = (seed, SeededGenerator(seed: seed)) }

    /// A file with the classes `Random0` and so on.
    static func file(count: Int) -> String {
        let programs = (0..<count).map { seed in
            var program = RandomProgram(seed: seed)
            return program.source()
        }
        let list = (0..<count).map { "Random\($0)()" }.joined(separator: ", ")
        let head =
            "// swift-format-ignore-file\n// RandomProgram writes this file, which is both compiled and evaluated.\nimport Foundation\nimport SimulatedUIKit"
        return
            ([head, helpers] + programs + [
                "@MainActor func randomScreens() -> [UIViewController] { [\(list)] }\n"
            ]).joined(separator: "\n\n")
    }

    private mutating func source() -> String {
        var lines: [String] = []
        for index in 0..<2 {
            lines.append("let gap\(index): CGFloat = \(length())")
            names.append("gap\(index)")
        }
        lines.append("var edge = view.safeAreaLayoutGuide.topAnchor")
        for index in 0..<random.integer(2...3) { lines += view("view\(index)") }
        lines.append("_ = (edge, gap0, gap1)")
        return "final class Random\(seed): UIViewController {\n    override func viewDidLoad() {\n"
            + lines.map { "        \($0)\n" }.joined() + "    }\n}"
    }

    /// An expression for a length of about 1 to 60 points.
    private mutating func length(depth: Int = 2) -> String {
        let (number, other) = (random.integer(1...12), random.integer(2...5))
        guard depth > 0 else {
            return names.isEmpty || random.chance(percent: 60)
                ? "CGFloat(\(number))" : "min(\(random.pick(names)), 20)"
        }
        let (first, second) = (length(depth: depth - 1), length(depth: 0))
        return random.pick([
            "(\(first) + \(second))", "max(\(first), \(second))", "CGFloat(\(number * 7) / \(other) % 9 + 1)",
            "(\(first) * 3 / 2).rounded(.down)", "(\(first) > \(number) ? \(second) : \(other))",
            "Metric(base: \(first)).grown().twice", "length(of: Level(rawValue: \(number % 4)) ?? .high)",
            "twice(\(first)) { $0 + \(other) }",
            "CGFloat((1...\(other)).filter { $0 % 2 == 1 }.reduce(0, +))",
            "([\"a\": \(first)][\"\(random.pick(["a", "b"]))\"] ?? \(second))",
            "(UIScreen.main.bounds.width / \(10 * number + 20)).rounded()",
            "Level.allCases.map(length).sorted(by: >)[\(number % 3)]",
        ])
    }

    private mutating func text() -> String {
        let words = (0..<random.integer(1...9)).map { _ in
            random.pick(["Send", "a", "letter", "to", "everybody", "today"])
        }
        return "\"\(words.joined(separator: " "))\""
            + random.pick(["", ".uppercased()", " + \" \\(3 * 4)\""])
    }

    /// Lines that make a view with a height of its own, and put it under the last.
    private mutating func view(_ name: String) -> [String] {
        var lines: [String]
        switch random.integer(0...3) {
        case 0:
            lines = [
                "let \(name) = UIView()",
                "\(name).heightAnchor.constraint(equalToConstant: \(length())).isActive = true",
            ]
        case 1:
            lines = [
                "let \(name) = UILabel()",
                "(\(name).text, \(name).numberOfLines) = (\(text()), \(random.integer(0...2)))",
                "\(name).font = .systemFont(ofSize: 9 + min(\(length(depth: 1)), 20), weight: .\(random.pick(["regular", "bold", "light"])))",
            ]
        case 2:
            lines = [
                "let \(name) = UIButton(type: .\(random.pick(["system", "custom"])))",
                "\(name).setTitle(\(text()), for: .normal)",
            ]
        default:
            lines = [
                "let \(name) = UIStackView()",
                "(\(name).axis, \(name).spacing) = (.\(random.pick(["horizontal", "vertical"])), \(length(depth: 0)))",
                "\(name).distribution = .fillEqually",
                "for index in 0..<\(random.integer(2...4)) {",
                "    let label = UILabel()",
                "    (label.text, label.isHidden) = (String(repeating: \"o\", count: index + 1), index == \(random.integer(1...5)))",
                "    \(name).addArrangedSubview(label)",
                "}",
            ]
        }
        let guide = random.pick(["view", "view.layoutMarginsGuide", "view.safeAreaLayoutGuide"])
        let width = random.pick([
            "\(name).trailingAnchor.constraint(equalTo: \(guide).trailingAnchor, constant: -\(length(depth: 1)))",
            "NSLayoutConstraint(item: \(name), attribute: .width, relatedBy: .equal, toItem: view, attribute: .width, multiplier: 0.5, constant: \(length(depth: 1)))",
        ])
        return lines + [
            "\(name).translatesAutoresizingMaskIntoConstraints = false", "view.addSubview(\(name))",
            "\(name).topAnchor.constraint(equalTo: edge, constant: \(length())).isActive = true",
            "\(name).leadingAnchor.constraint(equalTo: \(guide).leadingAnchor, constant: \(length(depth: 1))).isActive = true",
            "\(width).isActive = true", "edge = \(name).bottomAnchor",
        ]
    }
}
