// swift-tools-version: 6.1
import PackageDescription

let package = Package(
    name: "Pantograph",
    platforms: [.macOS(.v15), .iOS(.v15)],
    traits: [
        .trait(name: "HarfBuzz", description: "Measure an app's own fonts. Needs libharfbuzz-dev."),
        .default(enabledTraits: []),
    ],
    targets: [
        .target(name: "TextMetrics", exclude: ["Fitting"]),
        .target(name: "LayoutModel", dependencies: ["TextMetrics"]),
        .target(name: "DocumentSyntax", dependencies: ["LayoutModel"]),
        .target(name: "LayoutDocuments", dependencies: ["DocumentSyntax", "LayoutModel", "TextMetrics"]),
    ]
)
