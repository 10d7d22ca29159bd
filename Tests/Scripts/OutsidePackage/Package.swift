// swift-tools-version: 6.1
import PackageDescription

let checkout = Context.environment["PANTOGRAPH_URL"] ?? ""

let package = Package(
    name: "Outside",
    platforms: [.macOS(.v15)],
    dependencies: [.package(url: checkout, from: "1.0.0")],
    targets: [
        .executableTarget(
            name: "Study", dependencies: [.product(name: "LinearConstraints", package: "Pantograph")]),
        .executableTarget(
            name: "Scenes",
            dependencies: ["PantographScenes", "FontFiles"].map { .product(name: $0, package: "Pantograph") }),
        .testTarget(
            name: "AppTests",
            dependencies: ["Pantograph", "SimulatedUIKit", "UIKitScaling", "PantographTesting"].map {
                .product(name: $0, package: "Pantograph")
            }),
    ]
)
