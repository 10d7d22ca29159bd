extension Parser {
    /// What stands in front of a declaration's keyword.
    struct Head {
        var modifiers: Modifiers = []
        var attributes: [Attribute] = []
    }

    /// The most modifiers that are looked past for a keyword.
    private static let mostModifiers = 12

    /// Whether a declaration starts here. An enum's case does not count.
    var isAtDeclaration: Bool { kind == .attribute || keywordPlace(from: index) != nil }

    mutating func head() throws -> Head {
        var head = Head()
        while true {
            if kind == .attribute {
                if isAtUnavailable { head.modifiers.formUnion(.isUnavailable) }
                head.attributes.append(try attribute())
            } else if let (modifiers, end) = modifier(at: index) {
                head.modifiers.formUnion(modifiers)
                move(to: end)
            } else {
                return head
            }
        }
    }

    mutating func attributes() throws -> [Attribute] {
        var attributes: [Attribute] = []
        while kind == .attribute { attributes.append(try attribute()) }
        return attributes
    }

    /// Passes `@Name` or `@Module.Name`.
    mutating func skipAttributeName() {
        advance()
        while kind == .dot, !current.followsSpace { move(to: index + 2) }
    }

    /// The index of the keyword, if the modifiers that start at an index lead to that of a declaration.
    private func keywordPlace(from start: Int) -> Int? {
        var place = start
        for _ in 0..<Self.mostModifiers {
            switch self[place].keyword {
            case .plain: return place > start && self[place].kind == .attribute ? place : nil
            case .let, .var, .func, .initializer, .deinit, .subscript, .class, .struct, .enum, .protocol,
                .extension, .typealias, .associatedtype, .import, .operator, .precedencegroup:
                return place
            case .case: return self[max(place - 1, start)].keyword == .indirect ? place : nil
            case .actor, .macro: return self[place + 1].isName && !self[place + 1].startsLine ? place : nil
            default:
                guard let end = modifier(at: place)?.end else { return nil }
                place = end
            }
        }
        return nil
    }

    /// The modifier at an index, and the index that follows it.
    func modifier(at place: Int) -> (modifiers: Modifiers, end: Int)? {
        let keyword = self[place].keyword
        guard let modifiers = Modifiers(keyword) else { return nil }
        let follower = self[place + 1]
        if keyword == .class {
            // `class open {}` declares a class, and `class open func` does not.
            let isModifier =
                follower.keyword.isReserved
                || Modifiers(follower.keyword) != nil && self[place + 2].kind == .word
            return isModifier ? (modifiers, place + 1) : nil
        }
        guard follower.kind == .openParenthesis, follower.span == 2 else { return (modifiers, place + 1) }
        if self[place + 2].keyword == .set {
            return (modifiers == .isPrivate ? .hasPrivateSetter : [], place + 4)
        }
        return keyword == .unowned || keyword == .nonisolated ? (modifiers, place + 4) : nil
    }

    /// Whether `@available(*, unavailable)` is here, or the same for iOS.
    private var isAtUnavailable: Bool {
        isSpelled("@available") && isSpelled("unavailable", at: index + 4)
            && (isSpelled("*", at: index + 2) || isSpelled("iOS", at: index + 2))
    }

    private mutating func attribute() throws -> Attribute {
        var name = Name(utf8: spelling.dropFirst())
        advance()
        while kind == .dot, !current.followsSpace {
            advance()
            name = try word()
        }
        if isAtGenericArguments { _ = try genericArguments() }
        guard kind == .openParenthesis, !current.startsLine else {
            return Attribute(name: name, arguments: [])
        }
        if name.text.utf8.first?.isCapital == true {
            return Attribute(name: name, arguments: try arguments(in: .openParenthesis))
        }
        try require(current.span > 0)
        defer { skip() }
        guard name == "objc" else { return Attribute(name: name, arguments: []) }
        // A selector is one name, with its colons.
        let selector = source.spellings[Int(next.start)..<Int(self[index + Int(current.span)].start)]
        return Attribute(
            name: name, arguments: [Argument(Expression(.name(Name(utf8: selector)), line: line))])
    }
}

extension Modifiers {
    /// What a word means in front of a declaration, or nil if it cannot stand there.
    fileprivate init?(_ keyword: Keyword) {
        switch keyword {
        case .static, .class: self = .isStatic
        case .private, .fileprivate: self = .isPrivate
        case .override: self = .isOverride
        case .lazy: self = .isLazy
        case .mutating: self = .isMutating
        case .convenience: self = .isConvenience
        case .weak, .unowned: self = .isWeak
        case .prefix, .postfix: self = .isUnary
        case .public, .open, .package, .internal, .final, .required, .optional, .dynamic, .indirect, .infix,
            .nonmutating, .nonisolated, .isolated, .distributed, .borrowing, .consuming, .async:
            self = []
        default: return nil
        }
    }
}
