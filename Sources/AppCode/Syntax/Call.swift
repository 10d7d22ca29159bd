import SourceSyntax

/// A name with its receiver and arguments: `a.b`, `b(d)` or `[a b:d]`.
struct Call {
    /// One argument. The first has no label, since that is the call's name.
    struct Argument {
        let label: String?
        let value: Range<Int>
    }

    let name: String
    /// The index of the name.
    let index: Int
    var receiver: Range<Int>?
    var arguments: [Argument] = []
    /// Whether the name is followed by parentheses, or stands in a message.
    var isInvoked = false

    /// The first argument with a label.
    func argument(_ label: String) -> Range<Int>? { arguments.first { $0.label == label }?.value }
}

extension TokenList {
    /// The last call of an expression such as `a.b().c(d)`.
    func call(in range: Range<Int>) -> Call? {
        guard let last = range.last else { return nil }
        if self[last].text == "]", self[last].partner == range.lowerBound {
            return message(at: range.lowerBound)
        }
        let opener = self[last].text == ")" ? self[last].partner : nil
        let name = opener.map { $0 - 1 } ?? last
        guard range.contains(name), self[name].isWord else { return nil }
        var call = Call(name: self[name].text, index: name)
        if name > range.lowerBound {
            guard let end = receiver(of: name) else { return nil }
            call.receiver = range.lowerBound..<max(range.lowerBound, end + 1)
        }
        if let opener { (call.arguments, call.isInvoked) = (arguments(at: opener), true) }
        return call
    }

    /// The class that is a call's receiver, if it is one.
    func className(before call: Call) -> String? {
        call.receiver.flatMap {
            $0.count == 1 && self[$0.lowerBound].isTypeName ? self[$0.lowerBound].text : nil
        }
    }

    /// The call whose arguments, or whose message, the bracket at an index opens.
    func call(openedAt opener: Int) -> Call? {
        if self[opener].text == "[" { return message(at: opener) }
        return self[opener - 1].isWord
            ? call(in: chainStart(of: opener - 1)..<after(opener)) ?? call(in: opener - 1..<after(opener))
            : nil
    }

    /// The arguments in the parentheses that open at an index.
    func arguments(at opener: Int) -> [Call.Argument] {
        items(in: inside(opener)).map { Call.Argument(label: nil, value: $0) }
    }

    /// The Objective-C message in the square brackets that open at an index.
    func message(at opener: Int) -> Call? {
        let body = inside(opener)
        // A part of the selector is a word that follows a value with nothing between them.
        let parts = outermost(body).prefix(Self.longestRun).filter {
            $0 > body.lowerBound && self[$0].isWord && (self[$0 - 1].kind != .symbol || self[$0 - 1].isCloser)
                && (self[$0 + 1].text == ":" || $0 + 1 == body.upperBound && self[$0 - 1].text != ")")
        }
        let labelled = parts.filter { self[$0 + 1].text == ":" }
        guard let name = parts.first else { return nil }
        var call = Call(name: self[name].text, index: name, receiver: body.lowerBound..<name, isInvoked: true)
        for (part, end) in zip(labelled, labelled.dropFirst() + [body.upperBound]) where part + 2 <= end {
            call.arguments += items(in: part + 2..<end).map {
                Call.Argument(label: part == name ? nil : self[part].text, value: $0)
            }
        }
        return call
    }
}
