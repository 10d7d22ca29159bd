// swift-tools-version: 6.1
import PackageDescription

let package = Package(
    name: "Pantograph",
    platforms: [.macOS(.v15), .iOS(.v15)],
    products: [
        .executable(name: "pantograph", targets: ["PantographCLI"]),
        .library(name: "Pantograph", targets: ["Pantograph"]),
        .library(name: "LinearConstraints", targets: ["LinearConstraints"]),
        .library(name: "SimulatedUIKit", targets: ["SimulatedUIKit"]),
        .library(name: "UIKitScaling", targets: ["UIKitScaling"]),
        .library(name: "PantographTesting", targets: ["PantographTesting"]),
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

        .target(name: "LayoutModel", dependencies: ["TextMetrics"]),
        .target(name: "DocumentSyntax", dependencies: ["LayoutModel"]),
        .testTarget(name: "DocumentSyntaxTests", dependencies: ["DocumentSyntax", "TestSupport"]),
        .target(name: "LayoutDocuments", dependencies: ["DocumentSyntax", "LayoutModel", "TextMetrics"]),
        .testTarget(
            name: "LayoutDocumentsTests", dependencies: ["LayoutDocuments", "LayoutReports", "TestSupport"],
            exclude: ["Fixtures"]),

        .target(name: "LayoutScaling", dependencies: ["LayoutModel", "TextMetrics"]),
        .target(name: "LayoutEngine", dependencies: ["LayoutModel", "LinearConstraints", "TextMetrics"]),
        .target(
            name: "LayoutVerification", dependencies: ["DocumentSyntax", "LayoutEngine", "LayoutScaling"]),
        .target(name: "LayoutReports", dependencies: ["DocumentSyntax", "LayoutVerification"]),
        .target(
            name: "Pantograph", dependencies: ["LayoutDocuments", "LayoutReports", "LayoutVerification"]),
        .executableTarget(name: "PantographCLI", dependencies: ["FontFiles", "LayoutReports", "Pantograph"]),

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
        .testTarget(name: "LayoutReportsTests", dependencies: ["LayoutDocuments", "LayoutReports"]),
        .testTarget(name: "LayoutVerificationTests", dependencies: ["LayoutVerification", "TestSupport"]),

        .target(name: "SimulatedUIKit", dependencies: ["LayoutEngine"]),
        .testTarget(name: "SimulatedUIKitTests", dependencies: ["SimulatedUIKit"]),
        .target(
            name: "UIKitScaling",
            dependencies: [.target(name: "SimulatedUIKit", condition: .when(platforms: [.linux, .macOS]))]),
        .testTarget(name: "UIKitScalingTests", dependencies: ["LayoutScaling", "UIKitScaling"]),
        .target(name: "PantographTesting", dependencies: ["Pantograph", "SimulatedUIKit"]),
        .testTarget(
            name: "PantographTestingTests", dependencies: ["PantographTesting", "UIKitScaling"],
            exclude: ["Fixtures"]),
    ]
)
