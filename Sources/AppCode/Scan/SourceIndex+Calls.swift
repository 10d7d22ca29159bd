import TextFiles

extension SourceIndex {
    /// The declarations that a call may mean.
    /// - Parameter isOnText: Whether its receiver is known to be a string.
    func members(for call: Call, isOnText: Bool, in file: SourceFile) -> [Found<Member>] {
        func fitting(_ members: [Found<Member>]) -> [Found<Member>] {
            members.filter { $0.declaration.accepts(call, isSwift: file.tokens.isSwift) }
                .nearest(to: file.path, by: \.file.path)
        }
        func inLineage(of type: String?) -> [Found<Member>] {
            let all = self.members(named: call.name, in: type.map { lineage(of: $0, near: file.path) } ?? [])
                .filter { $0.declaration.accepts(call, isSwift: file.tokens.isSwift) }
            // An override hides what it overrides.
            return fitting(all.filter { $0.declaration.owner == all.first?.declaration.owner })
        }
        if let typePath = file.tokens.typePath(before: call), let name = typePath.last, name != "Self" {
            let parts = self.parts(of: name).filter {
                zip($0.declaration.path.reversed(), typePath.reversed()).allSatisfy(==)
            }
            let all = self.members(named: call.name, in: parts)
            // A type that is nested in the caller's hides others of its name.
            let context = file.type(around: call.index)?.path.first
            let own = all.filter { $0.declaration.owner.first == context }
            return fitting(own.isEmpty ? all : own)
        }
        if isOnText {
            let found = fitting(
                self.members(named: call.name, in: self.parts(of: "String") + self.parts(of: "NSString")))
            if !found.isEmpty || call.receiver != nil { return found }
        }
        if let receiver = call.receiver {
            return receiver.isEmpty
                ? [] : inLineage(of: self.type(endingAt: receiver.upperBound - 1, in: file))
        }
        for type in (file.type(around: call.index)?.path ?? []).reversed() {
            let inherited = inLineage(of: type)
            let found =
                inherited.isEmpty
                ? fitting(self.members(named: call.name, in: self.parts(of: type))) : inherited
            if !found.isEmpty { return found }
        }
        let here = file.members(named: call.name).map { Found(file: file, declaration: $0) }
        let globals = here.filter(\.declaration.owner.isEmpty)
        return fitting(
            globals.isEmpty ? self.members(named: call.name).filter(\.declaration.owner.isEmpty) : globals)
    }
}

extension Member {
    /// Each parameter, with the argument that a call gives it.
    func pairs(with arguments: [Call.Argument]) -> [(parameter: Parameter, argument: Range<Int>?)] {
        var arguments = arguments
        return (parameters ?? []).map { parameter in
            (
                parameter,
                arguments.firstIndex { $0.label == parameter.label }.map { arguments.remove(at: $0).value }
            )
        }
    }

    /// Whether a call has the form that this member asks for.
    fileprivate func accepts(_ call: Call, isSwift: Bool) -> Bool {
        guard let parameters else { return call.arguments.isEmpty }
        guard isSwift else { return call.arguments.count >= parameters.count }
        return call.isInvoked
            && call.arguments.allSatisfy { argument in
                parameters.contains { $0.label == argument.label }
                    || argument.label == nil && !parameters.isEmpty
            }
            && parameters.allSatisfy { parameter in
                parameter.defaultValue != nil || parameter.label == nil
                    || call.arguments.contains { $0.label == parameter.label }
            }
    }
}
