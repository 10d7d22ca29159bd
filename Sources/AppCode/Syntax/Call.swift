/// A name with its receiver and arguments: `a.b`, `a.b(c: d)`, `b(d)` or `[a b:d]`.
struct Call {
    /// One argument. In Objective-C the first has no label, since that is the call's name.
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

    /// The first argument with one of some labels.
    func argument(_ labels: String...) -> Range<Int>? {
        arguments.first { labels.contains($0.label ?? "") }?.value
    }
}

extension TokenList {
    /// The last call of an expression such as `a.b().c(d)`.
    func call(in range: Range<Int>) -> Call? {
        guard let last = range.last else { return nil }
        if !isSwift, self[last].text == "]", self[last].partner == range.lowerBound {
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

    /// The names of a call's receiver, if that is only names and dots.
    func names(before call: Call) -> [String]? {
        guard let range = call.receiver, !range.isEmpty,
            range.enumerated().allSatisfy({ $0.isMultiple(of: 2) ? self[$1].isWord : self[$1].text == "." })
        else { return nil }
        return range.filter { self[$0].isWord }.map { self[$0].text }
    }

    /// The names of a call's receiver, if that is a type such as `Words.Home`.
    func typePath(before call: Call) -> [String]? {
        call.receiver?.last.map { self[$0].isTypeName } == true ? names(before: call) : nil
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
        items(in: inside(opener)).map { item in
            item.count > 2 && self[item.lowerBound].isWord && self[item.lowerBound + 1].text == ":"
                ? Call.Argument(label: self[item.lowerBound].text, value: item.dropFirst(2))
                : Call.Argument(label: nil, value: item)
        }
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
