import SourceSyntax

/// What a line does with an object, in one form for a property and for a message.
struct Use {
    /// The thing that is done.
    enum Action {
        /// A value is given to the last of the names, or to the object's own variable if there is none.
        case assigns(Range<Int>?)
        /// The last of the names is called.
        case calls([Call.Argument])
        /// The last of the names is read, or the object itself if there is none.
        case reads
    }

    /// The members that follow the object: `titleLabel` and `font` in `button.titleLabel.font`.
    var names: [String] = []
    var action = Action.reads
    /// The index that follows the last name.
    let end: Int

    /// Reads what follows an object.
    /// - Parameter start: The index after the object.
    init(after start: Int, in tokens: TokenList) {
        var index = start

        for _ in 0..<16 {
            if tokens[index].text == "[", !tokens[index].followsSpace {
                index = tokens.after(index)
            } else if tokens[index].text == ".", tokens[index + 1].isWord {
                names.append(tokens[index + 1].text)
                index += 2
            } else {
                break
            }
        }
        end = index
        let next = tokens[index]
        if next.text == "=" {
            action = .assigns(tokens.expression(from: index + 1))
        } else if ["+=", "-=", "*=", "/="].contains(next.text) {
            action = .assigns(nil)
        } else if next.text == "(", !next.startsLine, !names.isEmpty {
            action = .calls(tokens.arguments(at: index))
        } else if let opener = next.enclosing, tokens[opener].text == "[",
            let message = tokens.message(at: opener), message.index == index
        {
            take(message)
        }
    }

    /// `[label setText:text]` is `label.text = text`.
    private mutating func take(_ message: Call) {
        if message.name.hasPrefix("set"), message.arguments.count == 1 {
            let property = message.name.dropFirst(3)
            names.append(property.prefix(1).lowercased() + property.dropFirst())
            action = .assigns(message.arguments[0].value)
        } else {
            names.append(message.name)
            action = .calls(message.arguments)
        }
    }
}
