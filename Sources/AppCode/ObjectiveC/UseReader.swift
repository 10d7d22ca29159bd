import LayoutModel
import SourceSyntax

/// Collects what code does to one view or constraint.
struct UseReader {
    /// How many times the object may get another name, or be passed to a method of the app's own.
    static let deepest = 2

    let index: SourceIndex
    let id: String
    /// Where the view's main text goes, if it has one.
    let textSlot: ShownText.Slot?
    let isConstraint: Bool
    /// The view's class, if it is the app's own.
    let className: String?
    var facts: [CodeFact] = []
    var texts: [TextAssignment] = []
    /// Inside a function that the object was followed into: the texts of its parameters.
    var arguments: [String: TextValue] = [:]
    /// How many more uses may be read.
    private var budget = 5000

    init(index: SourceIndex, id: String, textSlot: ShownText.Slot?, isConstraint: Bool, className: String?) {
        self.index = index
        self.id = id
        self.textSlot = textSlot
        self.isConstraint = isConstraint
        self.className = className
    }

    /// Reads the use of the object whose name stands at an index.
    mutating func read(at name: Int, in file: SourceFile, depth: Int = 0) {
        guard budget > 0, depth <= Self.deepest else { return }
        budget -= 1
        let use = Use(after: name + 1, in: file.tokens)
        if case .reads = use.action, use.names.isEmpty {
            readHandover(of: file.tokens.chainStart(of: name)..<use.end, in: file, depth: depth)

        } else {
            read(use, at: name, in: file, depth: depth)
        }
    }

    /// Reads what the object does to itself in some of its own code.
    mutating func readOwnCode(_ range: Range<Int>, in file: SourceFile, depth: Int = 0) {
        let tokens = file.tokens
        for name in range where tokens[name].text == "self" && budget > 0 {
            budget -= 1
            read(Use(after: name + 1, in: tokens), at: name, in: file, depth: depth, isOwn: true)
        }
    }

    mutating func add(
        _ kind: CodeFact.Kind, at index: Int, in file: SourceFile, along axis: LayoutAxis? = nil
    ) {
        facts.append(CodeFact(kind: kind, file: file.path, line: file.tokens[index].line, along: axis))
    }

    /// - Parameter isOwn: Whether the object is `self`. The text that a class gives itself is not followed, since
    ///   it mostly restyles what it was given.
    private mutating func read(
        _ use: Use, at place: Int, in file: SourceFile, depth: Int, isOwn: Bool = false
    ) {
        let passed = use.names.dropLast().prefix {
            Vocabulary.passages.contains($0) && ($0 != "titleLabel" || textSlot == .title)
        }
        let names = use.names.dropFirst(passed.count)
        guard let name = names.first else {
            if isConstraint, !use.isRead { add(.setsActive, at: place, in: file) }
            return
        }
        // Only the font and the lines of a button's label are the button's own.
        if passed.contains("titleLabel"),
            ["sizeToFit", "frame", "alpha", "isHidden", "hidden"].contains(name)
        {
            return
        }
        if Vocabulary.makesConstraints(name) {
            return add(.constrains, at: place, in: file, along: Vocabulary.axis(of: name))
        }
        switch use.action {
        case .assigns(let value):
            if let slot = slot(ofProperty: name), names.count == 1 {
                if !isOwn {
                    assign(value, to: slot, isAttributed: name.hasPrefix("attributed"), at: place, in: file)
                }
            } else {
                for kind in kinds(ofAssigning: name, value, in: file) { add(kind, at: place, in: file) }
            }
        case .calls(let arguments):
            if names.count > 1 {
                return
            } else if let kind = Vocabulary.methods[name] {
                add(kind, at: place, in: file)
            } else if ["setTitle", "setAttributedTitle"].contains(name), let title = arguments.first?.value {
                let segment = arguments.first { $0.label?.hasPrefix("forSegment") == true }
                let number = segment.flatMap { Int(file.tokens[$0.value.lowerBound].text) }
                guard !isOwn, let slot = segment == nil ? textSlot : number.map({ .segment($0) }) else {
                    return
                }
                assign(title, to: slot, isAttributed: name != "setTitle", at: place, in: file)
            } else if !isOwn {
                readMethod(name, given: arguments, at: place, in: file, depth: depth)
            }
        case .reads: break
        }
    }

    private func slot(ofProperty name: String) -> ShownText.Slot? {
        switch name {
        case "text", "attributedText": textSlot
        case "title", "attributedTitle": textSlot == .title ? .title : nil
        case "placeholder", "attributedPlaceholder": textSlot == .text ? .placeholder : nil
        default: nil
        }
    }

    private func kinds(ofAssigning name: String, _ value: Range<Int>?, in file: SourceFile) -> [CodeFact.Kind]
    {
        let tokens = file.tokens
        let word = value.flatMap { $0.count == 1 ? tokens[$0.lowerBound].text : nil }
        let isFalse = word == "false" || word == "NO"
        if name == "isHidden" || name == "hidden" {
            return isFalse ? [.shows] : word == "true" || word == "YES" ? [.hides] : [.hides, .shows]
        }
        guard let kind = Vocabulary.properties[name] else {
            return textSlot != nil && Vocabulary.suggestsStyling(name) ? [.setsFont] : []
        }
        // A view that is only dimmed, or is put back in its place, is where its constraints have it.
        let numbers =
            value?.filter { tokens[$0].kind == .number }.compactMap {
                Double(tokens[$0].text.prefix { $0 != "f" })
            } ?? []
        if kind == .setsAlpha, !numbers.isEmpty, !numbers.contains(0) { return [] }
        if kind == .transforms, word == "CGAffineTransformIdentity" { return [] }
        if isFalse, kind == .scalesFont || kind == .shrinksFont { return [] }
        let scales =
            kind == .setsFont
            && value?.contains { Vocabulary.dynamicTypeWords.contains(tokens[$0].text) } == true
        return scales ? [kind, .scalesFont] : [kind]
    }

    /// Notes the texts that an expression gives a slot.
    mutating func assign(
        _ expression: Range<Int>?, to slot: ShownText.Slot, isAttributed: Bool, at place: Int,
        in file: SourceFile
    ) {
        var evaluator = TextEvaluator(index: index)
        let value =
            expression.map {
                evaluator.value(of: $0, in: TextEvaluator.Scope(file: file, arguments: arguments))
            } ?? .unknown
        let phrases = value.phrases.filter { !$0.isData && $0.literal != "" }
        if value.isOpen || value.phrases.contains(where: \.isData) {
            add(.setsData, at: place, in: file)
        } else if phrases.isEmpty {
            return add(.clearsText, at: place, in: file)
        }
        if isAttributed { add(.setsFont, at: place, in: file) }
        texts += phrases.map {
            TextAssignment(id: id, slot: slot, phrase: $0, file: file.path, line: file.tokens[place].line)
        }
    }

}

extension Use {
    fileprivate var isRead: Bool { if case .reads = action { true } else { false } }
}
