// swift-tools-version: 6.1
import PackageDescription

/// A dependency that an iPhone app must not build.
///
/// In the plan that SwiftPM gives Xcode, a product lists everything beneath it, each with only the condition of its
/// own edge. So every edge beneath `SimulatedUIKit` needs this, or `UIKitScaling` would build GLPK for iOS.
func offPhone(_ name: String) -> Target.Dependency {
    .target(name: name, condition: .when(platforms: [.linux, .macOS]))
}

let package = Package(
    name: "Pantograph",
    platforms: [.macOS(.v15), .iOS(.v15)],
    products: [
        .executable(name: "pantograph", targets: ["PantographCLI"]),
        .library(name: "Pantograph", targets: ["Pantograph"]),
        .library(name: "PantographScenes", targets: ["PantographScenes"]),
        .library(name: "FontFiles", targets: ["FontFiles"]),
        .library(name: "LinearConstraints", targets: ["LinearConstraints"]),
        .library(name: "SimulatedUIKit", targets: ["SimulatedUIKit"]),
        .library(name: "UIKitScaling", targets: ["UIKitScaling"]),
        .library(name: "PantographTesting", targets: ["PantographTesting"]),
        .plugin(name: "PantographPlugin", targets: ["PantographPlugin"]),
    ],
    traits: [
        .trait(name: "HarfBuzz", description: "Measure an app's own fonts. Needs libharfbuzz-dev."),
        .default(enabledTraits: []),
    ],
    targets: [
        .systemLibrary(name: "CGLPK", providers: [.apt(["libglpk-dev"]), .brew(["glpk"])]),
        .target(name: "LinearConstraints", dependencies: [offPhone("CGLPK")]),
        .testTarget(
            name: "LinearConstraintsTests", dependencies: ["CGLPK", "LinearConstraints", "TestSupport"]),

        .target(name: "TextMetrics", exclude: ["Fitting"]),
        .testTarget(name: "TextMetricsTests", dependencies: ["TextMetrics"]),
        .systemLibrary(name: "CHarfBuzz", pkgConfig: "harfbuzz"),
        .target(
            name: "FontFiles",
            dependencies: [
                "TextFiles", "TextMetrics",
                .target(name: "CHarfBuzz", condition: .when(traits: ["HarfBuzz"])),
            ]),
        .testTarget(name: "FontFilesTests", dependencies: ["FontFiles", "TestSupport", "TextMetrics"]),

        .target(name: "ScalingFactors"),
        .target(name: "LayoutModel", dependencies: ["ScalingFactors", offPhone("TextMetrics")]),
        .target(name: "TextFiles", dependencies: ["LayoutModel"]),
        .testTarget(name: "TextFilesTests", dependencies: ["LayoutModel", "TestSupport", "TextFiles"]),
        .target(name: "LayoutDocuments", dependencies: ["LayoutModel", "TextFiles", "TextMetrics"]),
        .testTarget(
            name: "LayoutDocumentsTests",
            dependencies: [
                "LayoutChecks", "LayoutDocuments", "LayoutEngine", "LayoutModel", "LayoutReports",
                "LayoutScaling", "TestSupport", "TextFiles", "TextMetrics",
            ],
            exclude: ["Fixtures"]),
        .systemLibrary(name: "CZlib", providers: [.apt(["zlib1g-dev"])]),
        .target(name: "AppProject", dependencies: ["CZlib", "LayoutModel", "TextFiles"]),
        .target(name: "SourceSyntax"),
        .testTarget(name: "SourceSyntaxTests", dependencies: ["SourceSyntax", "TestSupport"]),
        .target(
            name: "CodeEvaluator",
            dependencies: [
                "LayoutEngine", "LayoutModel", "LayoutScaling", "ScalingFactors", "SourceSyntax",
                "TextMetrics",
            ],
            resources: ([
                "Swift", "Foundation", "Geometry", "Text", "Views", "Controls", "Controllers", "Libraries",
            ]
            .map { $0 + ".swiftinterface" } + ["Harmless.txt"]).map { .embedInCode("Interfaces/" + $0) }),
        .testTarget(
            name: "CodeEvaluatorTests",
            dependencies: ["Pantograph", "SimulatedUIKit", "TestSupport", "UIKitScaling"]),
        .target(
            name: "AppCode",
            dependencies: [
                "AppProject", "CodeEvaluator", "LayoutDocuments", "LayoutEngine", "LayoutModel",
                "SourceSyntax", "TextFiles",
            ]),
        .testTarget(
            name: "AppReadingTests",
            dependencies: [
                "AppCode", "AppProject", "CZlib", "LayoutDocuments", "LayoutEngine", "LayoutModel",
                "SourceSyntax", "TestSupport",
                "TextFiles",
            ]),

        .target(name: "LayoutScaling", dependencies: ["LayoutModel", "ScalingFactors", "TextMetrics"]),
        .target(
            name: "LayoutEngine",
            dependencies: [offPhone("LayoutModel"), offPhone("LinearConstraints"), offPhone("TextMetrics")]),
        .target(
            name: "LayoutChecks",
            dependencies: [
                "LayoutEngine", "LayoutModel", "LayoutScaling", "ScalingFactors", "TextFiles", "TextMetrics",
            ]),
        .target(
            name: "LayoutSearches",
            dependencies: [
                "LayoutChecks", "LayoutEngine", "LayoutModel", "LayoutScaling", "LinearConstraints",
                "ScalingFactors",
            ]),
        .testTarget(
            name: "LayoutSearchesTests",
            dependencies: [
                "LayoutChecks", "LayoutEngine", "LayoutModel", "LayoutReports", "LayoutScaling",
                "LayoutSearches", "ScalingFactors", "TestSupport",
            ]),
        .target(name: "ConflictLogs", dependencies: ["LayoutModel", "LinearConstraints"]),
        .testTarget(name: "ConflictLogsTests", dependencies: ["ConflictLogs", "LayoutModel", "TestSupport"]),
        .target(
            name: "LayoutReports",
            dependencies: [
                "ConflictLogs", "LayoutChecks", "LayoutEngine", "LayoutModel", "LayoutScaling",
                "LayoutSearches", "ScalingFactors", "TextFiles", "TextMetrics",
            ],
            resources: ["common.js", "picture.js", "scene.js", "filter.js", "page.css"].map {
                .embedInCode("HTML/Page/" + $0)
            }),
        .target(
            name: "PantographScenes",
            dependencies: [
                "LayoutDocuments", "LayoutModel", "LayoutScaling", "ScalingFactors", "TextMetrics",
            ]),
        .target(
            name: "PantographProject",
            dependencies: [
                "AppCode", "AppProject", "CodeEvaluator", "FontFiles", "LayoutChecks", "LayoutDocuments",
                "LayoutEngine",
                "LayoutModel", "LayoutReports", "LayoutScaling", "LayoutSearches", "LinearConstraints",
                "ScalingFactors", "TextFiles", "TextMetrics",
            ]),
        .testTarget(name: "PantographProjectTests", dependencies: ["Pantograph", "TestSupport"]),
        .target(
            name: "Pantograph",
            dependencies: [
                "ConflictLogs", "LayoutChecks", "LayoutEngine", "LayoutReports", "LayoutSearches",
                "LinearConstraints", "PantographProject", "PantographScenes",
            ]),
        .executableTarget(name: "PantographCLI", dependencies: ["Pantograph", "TextFiles"]),
        .plugin(
            name: "PantographPlugin",
            capability: .command(
                intent: .custom(verb: "pantograph", description: "Check, fix and plan iOS layouts")),
            dependencies: ["PantographCLI"], path: "Sources/PantographPlugin"),

        .executableTarget(
            name: "pantograph-bench", dependencies: ["Pantograph", "TextFiles"], path: "Benchmarks",
            exclude: ["Driver"]),

        .target(
            name: "TestSupport", dependencies: ["LayoutEngine", "LayoutModel", "TextMetrics"],
            path: "Tests/TestSupport"),
        .testTarget(
            name: "DocumentationTests",
            dependencies: [
                "Pantograph", "PantographTesting", "SimulatedUIKit", "TestSupport", "UIKitScaling",
            ]),
        .testTarget(
            name: "CommandLineTests", dependencies: ["PantographCLI", "TestSupport", "TextFiles"],
            exclude: ["Fixtures"]),
        .testTarget(name: "ManualTests", dependencies: ["LayoutChecks", "Pantograph"]),
        .testTarget(name: "LayoutModelTests", dependencies: ["LayoutEngine", "LayoutModel", "TestSupport"]),
        .testTarget(
            name: "LayoutEngineTests",
            dependencies: ["LayoutEngine", "LayoutModel", "LinearConstraints", "TestSupport", "TextMetrics"]),
        .testTarget(
            name: "LayoutScalingTests",
            dependencies: [
                "LayoutEngine", "LayoutModel", "LayoutScaling", "ScalingFactors", "TestSupport",
                "TextMetrics",
            ]),
        .testTarget(
            name: "LayoutReportsTests",
            dependencies: [
                "LayoutChecks", "LayoutDocuments", "LayoutEngine", "LayoutModel", "LayoutReports",
                "LayoutScaling", "TestSupport", "TextFiles", "TextMetrics",
            ]),
        .testTarget(
            name: "LayoutChecksTests",
            dependencies: ["LayoutChecks", "LayoutEngine", "LayoutModel", "LayoutScaling", "TestSupport"]),

        .target(
            name: "SimulatedUIKit",
            dependencies: [
                offPhone("LayoutEngine"), offPhone("LayoutModel"), offPhone("LinearConstraints"),
                offPhone("TextMetrics"),
            ]),
        .testTarget(
            name: "SimulatedUIKitTests",
            dependencies: ["LayoutEngine", "LayoutModel", "SimulatedUIKit", "TextMetrics"]),
        .target(
            name: "UIKitScaling",
            dependencies: ["ScalingFactors", offPhone("SimulatedUIKit")]),
        .testTarget(
            name: "UIKitScalingTests",
            dependencies: [
                "LayoutEngine", "LayoutModel", "LayoutScaling", "SimulatedUIKit", "TestSupport",
                "UIKitScaling",
            ]),
        .target(name: "PantographTesting", dependencies: ["Pantograph", "SimulatedUIKit"]),
        .testTarget(
            name: "PantographTestingTests",
            dependencies: [
                "Pantograph", "PantographTesting", "SimulatedUIKit", "TestSupport", "UIKitScaling",
            ],
            exclude: ["Fixtures"]),
    ]
)
