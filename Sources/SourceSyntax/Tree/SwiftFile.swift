/// A Swift file, parsed. Any bytes give one.
package final class SwiftFile: Sendable {
    /// A `#Preview`.
    package struct Preview: Sendable {
        /// Its title, traits and trailing closure.
        package let arguments: [Argument]
        package let line: Int
    }

    package let path: String
    /// The path, as a key that hashes in constant time.
    package let key: Name
    /// The modules that it imports, by their first names.
    package let imports: [Name]
    /// Those at the top level. Statements there are passed over.
    ///
    /// Here and among a type's members, those in an `#if DEBUG` of which a release reads no branch come last.
    package let declarations: [Declaration]
    package let previews: [Preview]
    /// The lines on which a declaration could not be read, at any depth of types.
    package let unreadableLines: [Int]

    package init(path: String, bytes: [UInt8]) {
        var lexer = Lexer(bytes: bytes, isSwift: true)
        var parser = Parser(lexer.read())
        parser.debugCode = (lexer.bytes, lexer.debugBranches.all[...])
        (self.path, key) = (path, Name(path))
        declarations = parser.declarations(in: .file)
        (imports, unreadableLines) = (parser.imports, parser.unreadableLines)
        previews = parser.previews
    }
}
