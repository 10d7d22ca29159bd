import Foundation

extension String {
    /// The text with a backslash before whatever a CI service would take for a command in its log: `::` at the
    /// start of a line, after any spaces, and `##[` or `##vso[` anywhere. Users' names can hold those.
    package var inertInLogs: String {
        guard zip(utf8, utf8.dropFirst()).contains(where: { $0 == $1 && ":#".utf8.contains($0) }) else {
            return self
        }
        return replacingOccurrences(of: #"(?m)^(\h*)::"#, with: #"$1\\::"#, options: .regularExpression)
            .replacingOccurrences(of: #"##(vso)?\["#, with: #"##$1\\["#, options: .regularExpression)
    }
}
