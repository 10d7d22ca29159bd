import LayoutModel
import TextFiles

extension InterfaceEditor {
    /// A user-defined runtime attribute: its key path, and its value.
    enum RuntimeAttribute {
        case flag(String), real(String, Double), integer(String, Int)

        fileprivate var keyPath: String {
            switch self {
            case .flag(let path), .real(let path, _), .integer(let path, _): path
            }
        }

        /// Each of its lines, with how many steps it is indented by.
        fileprivate var lines: [(depth: Int, text: String)] {
            func number(_ tag: String, _ value: String) -> [(Int, String)] {
                [
                    (0, "<userDefinedRuntimeAttribute type=\"number\" keyPath=\"\(keyPath)\">"),
                    (1, "<\(tag) key=\"value\" value=\"\(value)\"/>"), (0, "</userDefinedRuntimeAttribute>"),
                ]
            }
            return switch self {
            case .flag:
                [(0, "<userDefinedRuntimeAttribute type=\"boolean\" keyPath=\"\(keyPath)\" value=\"YES\"/>")]
            case .real(_, let value): number("real", value.exactText)
            case .integer(_, let value): number("integer", String(value))
            }
        }
    }

    /// Nil if the view has one of them already. Xcode writes their list after all but a view's variations and connections.
    func text(adding attributes: [RuntimeAttribute], to view: Int) -> EditableText? {
        guard let owner = element(ofView: view), let inner = owner.children.first else { return nil }
        let listed = owner.list("userDefinedRuntimeAttributes")
        guard !listed.contains(where: { attributes.map(\.keyPath).contains($0["keyPath"] ?? "") }) else {
            return nil
        }
        let (start, step) = (lead(inner), String(lead(inner).dropFirst(lead(owner).count)))
        let added = attributes.flatMap(\.lines).map {
            start + String(repeating: step, count: $0.depth + 1) + $0.text
        }.joined()
        var edited = text
        if let last = listed.last {
            edited.insert(added, at: last.range.upperBound)
        } else {
            guard owner.child(named: "userDefinedRuntimeAttributes") == nil else { return nil }
            let previous = owner.children.last { !["variation", "connections"].contains($0.name) } ?? inner
            edited.insert(
                "\(start)<userDefinedRuntimeAttributes>\(added)\(start)</userDefinedRuntimeAttributes>",
                at: previous.range.upperBound)
        }
        return edited
    }
}
