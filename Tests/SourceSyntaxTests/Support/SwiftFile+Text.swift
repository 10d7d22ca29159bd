import SourceSyntax

extension SwiftFile {
    convenience init(_ source: String) { self.init(path: "Sample.swift", bytes: Array(source.utf8)) }

    /// The body of a function that has some statements. They start on line 1.
    static func body(_ statements: String) -> Block? {
        guard case .function(let function) = SwiftFile("func f() { \(statements)\n}").declarations.first
        else { return nil }
        return function.body
    }

    /// The text of some statements, with semicolons between them.
    static func text(ofStatements source: String) -> String? {
        body(source)?.statements.map(\.text).joined(separator: "; ")
    }

    /// The text of its declarations, with semicolons between them.
    var text: String { declarations.map(\.text).joined(separator: "; ") }
}
