// swift-tools-version: 6.1
import PackageDescription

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
        .target(name: "LinearConstraints", dependencies: ["CGLPK"]),
        .testTarget(
            name: "LinearConstraintsTests", dependencies: ["CGLPK", "LinearConstraints", "TestSupport"]),

        .target(name: "TextMetrics", exclude: ["Fitting"]),
        .testTarget(name: "TextMetricsTests", dependencies: ["TextMetrics"]),
        .systemLibrary(name: "CHarfBuzz", pkgConfig: "harfbuzz"),
        .target(
            name: "FontFiles",
            dependencies: [
                "DocumentSyntax", "TextMetrics",
                .target(name: "CHarfBuzz", condition: .when(traits: ["HarfBuzz"])),
            ]),
        .testTarget(name: "FontFilesTests", dependencies: ["FontFiles", "TestSupport"]),

        .target(name: "ScalingFactors"),
        .target(name: "LayoutModel", dependencies: ["ScalingFactors", "TextMetrics"]),
        .target(name: "DocumentSyntax", dependencies: ["LayoutModel"]),
        .testTarget(name: "DocumentSyntaxTests", dependencies: ["DocumentSyntax", "TestSupport"]),
        .target(name: "LayoutDocuments", dependencies: ["DocumentSyntax", "LayoutModel", "TextMetrics"]),
        .testTarget(
            name: "LayoutDocumentsTests", dependencies: ["LayoutDocuments", "LayoutReports", "TestSupport"],
            exclude: ["Fixtures"]),
        .target(name: "AppReading", dependencies: ["DocumentSyntax", "LayoutDocuments", "LayoutModel"]),
        .testTarget(name: "AppReadingTests", dependencies: ["AppReading", "TestSupport"]),

        .target(name: "LayoutScaling", dependencies: ["LayoutModel", "TextMetrics"]),
        .target(name: "LayoutVariations", dependencies: ["LayoutModel", "TextMetrics"]),
        .target(name: "LayoutEngine", dependencies: ["LayoutModel", "LinearConstraints", "TextMetrics"]),
        .target(
            name: "LayoutVerification",
            dependencies: ["DocumentSyntax", "LayoutEngine", "LayoutScaling", "LayoutVariations"]),
        .target(name: "LayoutPlanning", dependencies: ["LayoutVerification"]),
        .testTarget(name: "LayoutPlanningTests", dependencies: ["LayoutPlanning", "TestSupport"]),
        .target(name: "LayoutFixing", dependencies: ["LayoutVerification"]),
        .target(name: "ConflictLogs", dependencies: ["LayoutModel", "LinearConstraints"]),
        .testTarget(name: "ConflictLogsTests", dependencies: ["ConflictLogs", "TestSupport"]),
        .target(
            name: "LayoutReports",
            dependencies: ["ConflictLogs", "DocumentSyntax", "LayoutFixing", "LayoutPlanning"]),
        .target(name: "PantographScenes", dependencies: ["LayoutDocuments", "LayoutScaling"]),
        .target(
            name: "PantographProject",
            dependencies: ["AppReading", "FontFiles", "LayoutDocuments", "LayoutReports"]),
        .testTarget(name: "PantographProjectTests", dependencies: ["Pantograph", "TestSupport"]),
        .target(name: "Pantograph", dependencies: ["PantographProject", "PantographScenes"]),
        .executableTarget(name: "PantographCLI", dependencies: ["Pantograph"]),
        .plugin(
            name: "PantographPlugin",
            capability: .command(
                intent: .custom(verb: "pantograph", description: "Check, fix and plan iOS layouts")),
            dependencies: ["PantographCLI"], path: "Sources/PantographPlugin"),

        .executableTarget(
            name: "pantograph-bench", dependencies: ["DocumentSyntax", "Pantograph"], path: "Benchmarks",
            exclude: ["Driver"]),

        .target(name: "TestSupport", dependencies: ["LayoutEngine"], path: "Tests/TestSupport"),
        .testTarget(
            name: "DocumentationTests",
            dependencies: ["Pantograph", "PantographTesting", "TestSupport", "UIKitScaling"]),
        .testTarget(
            name: "CommandLineTests", dependencies: ["DocumentSyntax", "PantographCLI", "TestSupport"],
            exclude: ["Fixtures"]),
        .testTarget(name: "LayoutModelTests", dependencies: ["LayoutModel", "TestSupport"]),
        .testTarget(name: "LayoutEngineTests", dependencies: ["LayoutEngine", "TestSupport"]),
        .testTarget(name: "LayoutScalingTests", dependencies: ["LayoutScaling", "TestSupport"]),
        .testTarget(
            name: "LayoutReportsTests", dependencies: ["LayoutDocuments", "LayoutReports", "TestSupport"]),
        .testTarget(name: "LayoutVerificationTests", dependencies: ["LayoutVerification", "TestSupport"]),

        .target(name: "SimulatedUIKit", dependencies: ["LayoutEngine"]),
        .testTarget(name: "SimulatedUIKitTests", dependencies: ["SimulatedUIKit"]),
        .target(
            name: "UIKitScaling",
            dependencies: [
                "ScalingFactors",
                .target(name: "SimulatedUIKit", condition: .when(platforms: [.linux, .macOS])),
            ]),
        .testTarget(
            name: "UIKitScalingTests", dependencies: ["LayoutScaling", "TestSupport", "UIKitScaling"]),
        .target(name: "PantographTesting", dependencies: ["Pantograph", "SimulatedUIKit"]),
        .testTarget(
            name: "PantographTestingTests",
            dependencies: ["PantographTesting", "TestSupport", "UIKitScaling"],
            exclude: ["Fixtures"]),
    ]
)
