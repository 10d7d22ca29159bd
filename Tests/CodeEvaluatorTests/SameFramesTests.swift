import Foundation
import Pantograph
import SimulatedUIKit
import Testing

/// The compiler runs the files of `Compiled` against `SimulatedUIKit`. The evaluator must find the same frames in their text.
@MainActor struct SameFramesTests {
    nonisolated static let folder = URL(filePath: #filePath).deletingLastPathComponent().appending(
        path: "Compiled")
    nonisolated static let devices = ["iphone-se-1", "iphone-13", "ipad-pro-11"].compactMap {
        try? Device(named: $0)
    }

    private func compare(_ make: () -> [UIViewController], with file: String, on device: Device) throws {
        let app = try CodeApp([file: String(contentsOf: Self.folder.appending(path: file), encoding: .utf8)])
        let report = try app.open(on: device).solve()
        #expect(report.coverage.entries.allSatisfy { $0.status == .whole })
        try UIScreen.simulate(device) {
            let controllers = make()
            #expect(controllers.count > 5)
            for controller in controllers {
                let (name, window) = ("\(type(of: controller))", UIWindow())
                window.rootViewController = controller
                window.makeKeyAndVisible()
                window.layoutIfNeeded()
                let evaluated = try #require(report.scenes.first { $0.id == name }?.screens.first?.views).map(
                    \.frame)
                let compiled = frames(under: controller.view)
                #expect(evaluated.count == compiled.count, "\(name)")
                for (one, other) in zip(evaluated, compiled) {
                    let gaps = [
                        one.x - other.minX, one.y - other.minY, one.width - other.width,
                        one.height - other.height,
                    ]
                    #expect(gaps.allSatisfy { abs($0) < 0.001 }, "\(name): \(one) is not \(other)")
                }
            }
        }
    }

    private func frames(under view: UIView) -> [CGRect] {
        [view.frame] + (view is UIButton ? [] : view.subviews.flatMap(frames))
    }

    @Test(arguments: devices) func writtenScreens(on device: Device) throws {
        try compare(
            {
                [
                    ProfileScreen(), OwnScalingScreen(), LibraryScalingScreen(), FormatScreen(),
                    TraitScreen(), MeasuringScreen(),
                ]
            },
            with: "WrittenScreens.swift", on: device)
    }

    @Test(arguments: devices) func randomPrograms(on device: Device) throws {
        try compare(randomScreens, with: "RandomScreens.swift", on: device)
    }

    /// `PANTOGRAPH_PROGRAMS=500` writes so many programs, for the next run to compile.
    @Test func theRandomProgramsAreThoseOfTheirSeeds() throws {
        let file = Self.folder.appending(path: "RandomScreens.swift")
        if let count = ProcessInfo.processInfo.environment["PANTOGRAPH_PROGRAMS"].flatMap({ Int($0) }) {
            try RandomProgram.file(count: count).write(to: file, atomically: true, encoding: .utf8)
        }
        #expect(
            try String(contentsOf: file, encoding: .utf8) == RandomProgram.file(count: randomScreens().count))
    }
}
