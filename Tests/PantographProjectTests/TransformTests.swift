import Pantograph
import Testing

/// A policy that scales each input in its own way. Its factor is a half.
struct TransformTests {
    private func policy(_ transform: @escaping @Sendable (ScalingInput) -> Double) -> ScalingPolicy {
        ScalingPolicy(name: "own", factor: { _, _ in 0.5 }, transform: transform)
    }

    private func card() throws -> LayoutScene {
        try scene(
            """
            {"id": "s", "parent": "root", "kind": "stack", "spacing": 12},
            {"id": "icon", "parent": "s", "kind": "image", "intrinsic": [40, 40]},
            {"id": "name", "parent": "s", "kind": "label", "text": "Ann", "font": 40}
            """, ["s.top == root.top + 200", "s.leading == root.leading + 20"])
    }

    @Test func eachInputIsTransformedAndDriftFollows() throws {
        let own = policy { input in
            switch (input.kind, input.axis) {
            case (.font, _): 30
            case (.gap, .vertical): input.value
            case (.size, _) where input.view == "icon": 30
            default: input.scaled
            }
        }
        let options = VerificationOptions(layout: .halfEm)
        let screen = try card().verify(own, on: [.iPhone8], options: options).screens[0]
        #expect(try screen.layout.frame(of: "s") == LayoutRect(x: 10, y: 200, width: 30 + 6 + 45, height: 30))
        #expect(screen.drift < 1e-6 && screen.findings.isEmpty)
    }

    @Test func aTransformThatChangesNothingIsThePlainPolicy() throws {
        let scaled = try [policy(\.scaled), .uniform().fixed(at: 0.5)].map {
            try card().scaled(by: $0, for: .iPhone8).solved(on: .iPhone8).exactFrames
        }
        #expect(scaled[0] == scaled[1] && scaled[0][1].y == 100)
    }

    @Test(arguments: [Double.nan, .infinity, -1])
    func aWrongValueIsAnError(value: Double) throws {
        let error = #expect(throws: LayoutError.self) {
            try card().scaled(by: policy { _ in value }, for: .iPhone8)
        }
        #expect(error?.message.contains("'own'") == true)
    }
}
