import SourceSyntax

extension Declarations {
    init(_ tokens: TokenList) {
        var open: (keyword: Int, name: String)?
        var index = 0
        while index < tokens.all.count {
            let token = tokens[index]
            let owner = open?.name
            var member: Member?
            switch token.text {
            case "@interface", "@implementation": open = (index, tokens[index + 1].text)
            case "@end":
                if let (keyword, name) = open {
                    let hasParent = tokens[keyword + 2].text == ":"
                    types.append(
                        ClassPart(
                            name: name, line: tokens[keyword].line,
                            superclass: hasParent ? tokens[keyword + 3].text : nil, body: keyword + 1..<index)
                    )
                }
                open = nil
            case "#define": member = tokens.macro(named: index + 1)
            case "-", "+": if token.startsLine { member = tokens.method(at: index, owner: owner) }
            case "*": member = tokens.pointer(at: index, owner: owner)
            default: break
            }
            if let member { members.append(member) }
            index = max(member?.range.upperBound ?? 0, tokens.after(index))
        }
    }
}

extension TokenList {
    /// The type of a name that is declared as `Type *name`, with or without qualifiers.
    func pointerType(of name: Int) -> String? {
        let star = isQualifier(name - 1) ? name - 2 : name - 1
        return self[star].text == "*" && self[star - 1].isTypeName ? self[star - 1].text : nil
    }

    private func isQualifier(_ index: Int) -> Bool {
        ["const", "_Nullable", "_Nonnull", "__weak", "__strong"].contains(self[index].text)
    }

    /// A property, a constant or a C function that gives an object.
    fileprivate func pointer(at star: Int, owner: String?) -> Member? {
        let name = isQualifier(star + 1) ? star + 2 : star + 1
        guard self[name].isWord, let type = pointerType(of: name) else { return nil }
        let text = self[name].text
        if self[name + 1].text == "=" {
            let value = expression(from: name + 2)
            return Member(
                name: text, owner: nil, range: name..<value.upperBound, type: type,
                value: .initial(value))
        }
        guard self[name + 1].text == "(" else {
            return Member(name: text, owner: owner, range: name..<name + 1, type: type)
        }
        let block = after(name + 1)
        guard self[block].text == "{" else { return nil }
        return Member(
            name: text, owner: nil, range: name..<after(block), type: type, value: .computed(block: block),
            parameters: parameters(at: name + 1))
    }

    fileprivate func macro(named name: Int) -> Member? {
        let isFunction = self[name + 1].text == "(" && !self[name + 1].followsSpace
        let start = isFunction ? after(name + 1) : name + 1
        guard let end = first(from: start, where: \.startsLine) ?? (start < all.count ? all.count : nil)
        else {
            return nil
        }
        return Member(
            name: self[name].text, owner: nil, range: name..<end,
            value: .initial(start..<end),
            parameters: isFunction ? parameters(at: name + 1) : nil)
    }

    fileprivate func method(at sign: Int, owner: String?) -> Member? {
        let name = after(sign + 1)
        guard self[sign + 1].text == "(",
            var end = first(from: name, where: { $0.text == "{" || $0.text == ";" })
        else { return nil }
        if self[end + 1].text == "{", self[end].text == ";" { end += 1 }
        guard self[end].text == "{" else { return nil }
        let parameters = outermost(name..<end).filter { self[$0].text == ":" }.map { colon in
            Member.Parameter(
                label: colon == name + 1 ? nil : self[colon - 1].text, name: self[after(colon + 1)].text,
                type: inside(colon + 1).first { self[$0].isTypeName }.map { self[$0].text })
        }
        return Member(
            name: self[name].text, owner: owner, range: name..<after(end),
            type: self[sign + 2].isTypeName ? self[sign + 2].text : nil, value: .computed(block: end),
            parameters: Array(parameters))
    }

    private func parameters(at opener: Int) -> [Member.Parameter] {
        items(in: inside(opener)).map {
            Member.Parameter(name: self[$0.upperBound - 1].text, type: pointerType(of: $0.upperBound - 1))
        }
    }
}
