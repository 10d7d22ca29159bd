import TextFiles

extension SourceIndex {
    /// The declarations that a call may mean.
    /// - Parameter isOnText: Whether its receiver is known to be a string.
    func members(for call: Call, isOnText: Bool, in file: SourceFile) -> [Found<Member>] {
        func fitting(_ members: [Found<Member>]) -> [Found<Member>] {
            members.filter { $0.declaration.accepts(call) }
                .nearest(to: file.path, by: \.file.path)
        }
        func inLineage(of type: String?) -> [Found<Member>] {
            let all = self.members(named: call.name, in: type.map { lineage(of: $0, near: file.path) } ?? [])
                .filter { $0.declaration.accepts(call) }
            // An override hides what it overrides.
            return fitting(all.filter { $0.declaration.owner == all.first?.declaration.owner })
        }
        if let name = file.tokens.className(before: call) {
            return fitting(self.members(named: call.name, in: parts(of: name)))
        }
        if isOnText {
            let found = fitting(
                self.members(named: call.name, in: self.parts(of: "NSString")))
            if !found.isEmpty || call.receiver != nil { return found }
        }
        if let receiver = call.receiver {
            return receiver.isEmpty
                ? [] : inLineage(of: self.type(endingAt: receiver.upperBound - 1, in: file))
        }
        let here = file.members(named: call.name).map { Found(file: file, declaration: $0) }
        let globals = here.filter(\.isGlobal)
        return fitting(
            globals.isEmpty ? self.members(named: call.name).filter(\.isGlobal) : globals)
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
    fileprivate func accepts(_ call: Call) -> Bool {
        parameters.map { call.arguments.count >= $0.count } ?? call.arguments.isEmpty
    }
}

extension SourceIndex.Found<Member> {
    fileprivate var isGlobal: Bool { declaration.owner == nil }
}
