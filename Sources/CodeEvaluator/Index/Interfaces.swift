import SourceSyntax

/// Our own descriptions of Swift's library, Foundation, UIKit and SnapKit, which the folder `Interfaces` holds.
///
/// They are Swift, and are evaluated like an app's. A member with no body is one of `Intrinsics`, or else does nothing.
enum Interfaces {
    /// All of them as one file, which alone has no path.
    static let file = SwiftFile(
        path: "",
        bytes: PackageResources.Swift_swiftinterface + PackageResources.Foundation_swiftinterface
            + PackageResources.Geometry_swiftinterface + PackageResources.Text_swiftinterface
            + PackageResources.Views_swiftinterface + PackageResources.Controls_swiftinterface
            + PackageResources.Controllers_swiftinterface + PackageResources.Libraries_swiftinterface)

    /// The members of UIKit's views and controllers that move no frame.
    static let harmless = Set(
        PackageResources.Harmless_txt.split(separator: 10).filter { $0.first != 35 }.flatMap {
            $0.split(separator: 32)
        }
        .map { Name(String(decoding: $0, as: UTF8.self)) })
}
