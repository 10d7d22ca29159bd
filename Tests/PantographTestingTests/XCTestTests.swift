import PantographTesting
import XCTest

final class XCTestTests: XCTestCase {
    /// While it is not `nil`, failures are collected here and do not count.
    private var caught: [(text: String, file: String, line: Int)]?

    override func recordFailure(
        withDescription text: String, inFile file: String, atLine line: Int, expected: Bool
    ) {
        guard caught == nil else { return caught?.append((text, file, line)) ?? () }
        super.recordFailure(withDescription: text, inFile: file, atLine: line, expected: expected)
    }

    func testASceneFailsAtTheCallersLineUntilItIsScaled() throws {
        caught = []
        expectLayout(try .banner())
        let (failures, line) = (caught ?? [], #line - 1)
        caught = nil
        XCTAssertEqual(failures.map(\.line), [line])
        XCTAssertEqual(failures.map(\.file), [#filePath])
        XCTAssert(failures.allSatisfy { $0.text.contains("[offscreen, iphone-se-1]") })
        expectLayout(try .banner(), scaledBy: .uniform())
    }

    func testAFactoryFailsOnTheMainActor() async {
        caught = []
        await MainActor.run { expectLayout { Banner() } }
        let failures = caught ?? []
        caught = nil
        XCTAssertEqual(failures.map { $0.text.contains("'bar'") }, [true])
    }
}
