import LayoutModel
import Testing

struct LocationTests {
    @Test func eachViewAndConstraintKeepsItsOwnFile() throws {
        let line = #line + 1
        let scene = try LayoutScene("Screen") { root in
            let card = addCard(to: root)
            root.constrain { card.top == root.top }
        }
        #expect(scene.file == #filePath && scene.place(ofView: 0) == Place(file: #filePath, line: line))
        #expect(scene.place(ofView: 1) == Place(file: "Parts/Card.swift", line: 2))
        #expect(scene.constraints.map(\.file) == ["Parts/Card.swift", "Parts/Card.swift", #filePath])
        #expect(scene.constraints.map(\.line) == [3, 4, line + 2])
    }

    @Test func anErrorNamesTheFileOfItsFault() {
        func failure(_ build: (ViewHandle) -> Void) -> LayoutError? {
            #expect(throws: LayoutError.self) { try LayoutScene("Bad", build: build) }
        }
        let errors = [
            failure { addCard(to: $0).hugging.vertical = 0 }, failure { addCard(to: $0, width: .nan) },
            failure { addCard(to: $0, format: "V:[crad(5)]") },
        ]
        #expect(errors.allSatisfy { $0?.file == "Parts/Card.swift" } && errors.map { $0?.line } == [2, 3, 4])
        let twice = failure { addCard(to: $0).addView("card") }
        #expect(twice?.file == #filePath && twice?.message.contains("line 2 of Parts/Card.swift") == true)
    }
}

@discardableResult
private func addCard(to root: ViewHandle, width: Double = 10, format: String = "V:[card(5)]") -> ViewHandle {
    #sourceLocation(file:"Parts/Card.swift",line:2)
    let card = root.addView("card")
    root.constrain { card.width == width }
    root.constrain(format: format)
    #sourceLocation()
    return card
}
