extension Intrinsics {
    static let collections: [String: Intrinsic] = [
        "Sequence._list": { .array(try $0.ownElements) },
        "Sequence.count": { .integer(try $0.ownElements.count) },
        "Sequence._slice": { call in
            let elements = try call.ownElements
            let end = min(max(0, try call.integer(1)), elements.count)
            try call.machine.charge(elements: end)
            return .array(Array(elements[min(max(0, try call.integer(0)), end)..<end]))
        },
        "Sequence.reversed": { .array(try $0.machine.each($0.ownElements.reversed()) { $0 }) },
        "Sequence.sorted": { call in
            let machine = call.machine
            // Sample data has no order.
            guard case let elements = try call.ownElements, !elements.contains(where: \.isUnknown) else {
                return call.receiver
            }
            return .array(
                try elements.sorted {
                    machine.isTrue(try machine.call(call[0], [Passed(nil, $0), Passed(nil, $1)]))
                })
        },
        "Array.subscript": { call in
            let elements = try call.ownElements
            if call[0].isUnknown { return try call.need(elements.first) }
            let index = try call.integer(0)
            return try call.need(elements.indices.contains(index) ? elements[index] : nil)
        },
        "Array.subscript=": { call in
            var elements = try call.ownElements
            guard let index = try call.machine.integer(call[0]), elements.indices.contains(index) else {
                return call.receiver
            }
            try call.machine.charge(elements: elements.count)
            elements[index] = try call.machine.coerce(call[1], to: call.machine.elementShape(of: elements))
            return .array(elements)
        },
        "Array._replace": { call in
            var elements = try call.ownElements
            let start = min(max(0, try call.machine.integer(call[0]) ?? elements.count), elements.count)
            let end = min(start + max(0, try call.integer(1)), elements.count)
            let added = try call.machine.elements(of: call[2])
            try call.machine.charge(elements: elements.count + added.count)
            let shape = call.machine.elementShape(of: elements)
            elements.replaceSubrange(
                start..<end, with: try added.map { try call.machine.coerce($0, to: shape) })
            call.receiver = .array(elements)
            return .void
        },
        "Dictionary.subscript": { call in
            let (pairs, index) = try call.entry()
            if call[0].isUnknown, let first = pairs.first { return first.value }
            return index.map { pairs[$0].value } ?? call[1]
        },
        "Dictionary.subscript=": { call in
            var (pairs, index) = try call.entry()
            let value = call[call.values.count - 1]
            if let index { pairs.remove(at: index) }
            if !value.isNull { pairs.insert((call[0], value), at: index ?? pairs.count) }
            try call.machine.charge(elements: pairs.count)
            return .dictionary(pairs)
        },
        "Range.lowerBound": { call in
            if case .range(let bound, _, _) = call.receiver { bound ?? .null } else { .null }
        },
        "Range.upperBound": { call in
            if case .range(_, let bound, _) = call.receiver { bound ?? .null } else { .null }
        },
        "Range._isClosed": { call in
            if case .range(_, _, true) = call.receiver { .bool(true) } else { .bool(false) }
        },
    ]
}

extension Call {
    /// A dictionary's pairs, and the place of the key that is the first argument.
    fileprivate func entry() throws -> (pairs: [(key: Value, value: Value)], index: Int?) {
        guard case .dictionary(let pairs) = receiver else { throw Unusable() }
        let key = try machine.resolved(self[0])
        return (
            pairs,
            key.isUnknown
                ? nil
                : try pairs.firstIndex { try !$0.key.isUnknown && machine.isTrue(machine.equal($0.key, key)) }
        )
    }
}

extension Machine {
    /// The type that a `.member` has among some elements.
    fileprivate func elementShape(of elements: [Value]) -> Shape {
        if case .enumCase(let member, _)? = elements.first, let type = member.owner {
            .named(type)
        } else {
            .any
        }
    }
}
