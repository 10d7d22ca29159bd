// swift-tools-version: 5.9
import PackageDescription

let package = Package(
    name: "Recipes", defaultLocalization: "en", platforms: [.iOS(.v16)],
    targets: [.target(name: "Recipes", path: "App")])
