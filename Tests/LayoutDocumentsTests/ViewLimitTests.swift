import Foundation
import LayoutModel
import Testing
import TextFiles

@testable import LayoutDocuments

@Suite struct ViewLimitTests {
    @Test func viewsAreCountedAndOtherElementsAreNot() throws {
        let text = Sample.xib(Sample.root([Sample.box("a", 1, 1), Sample.view("fancyView", "b")], []))
        let document = try MarkupElement.parse(SourceText(Data(text.utf8)))
        try InterfaceFile.checkSize(of: document, limit: 3)
        let error = #expect(throws: LayoutError.self) { try InterfaceFile.checkSize(of: document, limit: 2) }
        #expect(error?.line == 1 && error?.message.contains("has 3 views, and the limit is 2") == true)
    }
}
