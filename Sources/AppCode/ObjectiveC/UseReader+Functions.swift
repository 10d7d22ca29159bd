import SourceSyntax

/// Follows an object into the app's own functions. What they do is put down to the line that calls them, since
/// that is the one that names the object.
extension UseReader {
    private static let viewClasses = [
        "UIView", "UILabel", "UIButton", "UIImageView", "UIStackView", "UITextField", "UITextView",
    ]

    /// Reads a method that is called on the object, from its class or from an extension of UIKit's.
    mutating func readMethod(
        _ name: String, given arguments: [Call.Argument], at place: Int, in file: SourceFile, depth: Int
    ) {
        if textSlot != nil, Vocabulary.suggestsStyling(name) { add(.setsFont, at: place, in: file) }
        let own = className.map { index.lineage(of: $0, near: file.path) } ?? []
        let parts = own + (isConstraint ? ["NSLayoutConstraint"] : Self.viewClasses).flatMap(index.parts)
        for method in index.members(named: name, in: parts).prefix(4) {
            let range = method.declaration.range
            attribute(to: place, in: file) { $0.readOwnCode(range, in: method.file, depth: depth + 1) }
            // A method that takes a string and sets a text is taken to show that string.
            let pairs = method.declaration.pairs(with: arguments)
            if let textSlot, method.file.tokens.setsText(in: range),
                let text = pairs.first(where: { $0.parameter.type?.hasSuffix("String") == true })?.argument
            {
                assign(text, to: textSlot, isAttributed: false, at: place, in: file)
            }
        }
    }

    /// Reads a function that is passed the object, whose first token is at an index.
    mutating func readFunction(_ call: Call, given object: Int, in file: SourceFile, depth: Int) {
        let functions = depth < Self.deepest ? index.members(for: call, isOnText: false, in: file) : []
        var isFollowed = false
        for function in functions.prefix(2) {
            let pairs = function.declaration.pairs(with: call.arguments)
            guard case .computed(let block) = function.declaration.value,
                let parameter = pairs.first(where: { $0.argument?.contains(object) == true })?.parameter
            else { continue }
            isFollowed = true
            let outer = arguments
            var evaluator = TextEvaluator(index: index)
            let caller = TextEvaluator.Scope(file: file, arguments: outer)
            arguments =
                textSlot == nil ? [:] : evaluator.scope(of: function, calledBy: call, in: caller).arguments
            attribute(to: object, in: file) {
                $0.readUses(
                    of: parameter.name, in: function.file.tokens.inside(block), of: function.file,
                    depth: depth)
            }
            arguments = outer
        }
        if !isFollowed { add(.escapes, at: object, in: file) }
    }

    /// Moves whatever some reading finds to the line of a token.
    private mutating func attribute(to place: Int, in file: SourceFile, _ read: (inout UseReader) -> Void) {
        let (factCount, textCount) = (facts.count, texts.count)
        read(&self)
        let line = file.tokens[place].line
        for number in factCount..<facts.count { (facts[number].file, facts[number].line) = (file.path, line) }
        for number in textCount..<texts.count { (texts[number].file, texts[number].line) = (file.path, line) }
    }
}

extension TokenList {
    fileprivate func setsText(in range: Range<Int>) -> Bool {
        range.contains {
            ["text", "attributedText"].contains(self[$0].text) && self[$0 + 1].text == "="
                || ["setTitle", "setAttributedTitle"].contains(self[$0].text)
        }
    }
}
