import SourceSyntax

extension Program {
    /// A call of an initialiser, and where it stands.
    typealias CallSite = (arguments: [Argument], context: Context)

    /// The most files that are searched for one call.
    private static let mostCallers = 8

    /// The first call of an initialiser in the app.
    func firstCall(of type: TypeInfo, labelled labels: [Name?]) -> CallSite? {
        if let known = type.firstCalls[labels] { return known }
        let found = findCall(of: type, labelled: labels)
        type.firstCalls[labels] = .some(found)
        return found
    }

    private func findCall(of type: TypeInfo, labelled labels: [Name?]) -> CallSite? {
        func search(_ expression: Expression) -> [Argument]? {
            guard case .call(let callee, let arguments) = expression.kind,
                case .name(type.name) = callee.kind, !arguments.isEmpty,
                arguments.allSatisfy({ $0.isTrailing || labels.contains($0.label) })
            else { return nil }
            return arguments
        }
        for file in app.files(with: type.name.text, as: .any).prefix(Self.mostCallers) {
            for member in types(in: file).flatMap(\.ownMembers) where member.context.file === file {
                if let found = member.expressions(near: type.name.text).lazy.compactMap(search).first {
                    return (found, member.context)
                }
            }
        }
        return nil
    }
}
