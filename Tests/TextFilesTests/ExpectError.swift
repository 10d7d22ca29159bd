import LayoutModel
import Testing

/// Expects an error at a line, with some words in its message.
func expectError(
    _ words: String, line: Int?, sourceLocation: SourceLocation = #_sourceLocation, _ body: () throws -> Any
) {
    let error = #expect(throws: LayoutError.self, sourceLocation: sourceLocation) { try body() }
    #expect(error?.message.contains(words) == true, "\(error?.message ?? "")", sourceLocation: sourceLocation)
    #expect(error?.line == line, sourceLocation: sourceLocation)
}
