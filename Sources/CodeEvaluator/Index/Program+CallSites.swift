import SourceSyntax

extension Program {
    /// The most files that are searched for one call.
    private static let mostCallers = 8

    /// The arguments of the first call of an initialiser in the app, and where that stands.
    func firstCall(of type: TypeInfo, labelled labels: [Name?]) -> (arguments: [Argument], context: Context)?
    {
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
