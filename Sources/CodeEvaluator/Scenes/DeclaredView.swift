import LayoutModel
import SourceSyntax

/// A view, a cell, a controller, a SwiftUI view or a preview that a Swift file declares.
package struct DeclaredView: Sendable {
    package let name: String
    package let line: Int
    /// What to evaluate for it. Nil if it is SwiftUI's.
    package let subject: Subject?
    package var isPreview = false
    /// Whether it needs a nib, since it has outlets.
    package var hasOutlets = false
    /// The app's own classes above it, nearest first.
    package var ancestors: [String] = []

}

extension Program {
    private static let swiftUIViews: [Name] = [
        "View", "UIViewRepresentable", "UIViewControllerRepresentable", "PreviewProvider",
    ]

    func declaredViews(in file: SwiftFile) -> [DeclaredView] {
        let types = types(in: file).compactMap { type -> DeclaredView? in
            guard let origin = type.origin, origin.file === file else { return nil }
            let (name, line) = (type.name.text, origin.declaration.line)
            guard type.kind == .class else {
                let isSwiftUI =
                    type.kind != .protocol && !origin.declaration.inherited.isEmpty
                    && Self.swiftUIViews.contains(where: type.inherits)
                return isSwiftUI ? DeclaredView(name: name, line: line, subject: nil) : nil
            }
            guard !origin.declaration.inherited.isEmpty, type.isView || type.isController else { return nil }
            let own = type.lineage.filter(\.isApps)
            var view = DeclaredView(
                name: name, line: line,
                subject: type.inherits("UIHostingController") ? nil : .type(in: file, line: line))
            view.hasOutlets = own.contains { $0.ownMembers.contains { $0.has(attribute: "IBOutlet") } }
            view.ancestors = type.lineage.dropFirst().filter { !$0.isBuiltIn }.map(\.name.text)
            return view
        }
        var titles: [String: Int] = [:]
        return types
            + file.previews.map { preview in
                var name = "#Preview"
                if case .text(let segments)? = preview.arguments.first?.value.kind,
                    case .literal(let title)? = segments.first
                {
                    name = title
                }
                titles[name, default: 0] += 1
                if let count = titles[name], count > 1 { name += " \(count)" }
                return DeclaredView(
                    name: name, line: preview.line, subject: .preview(preview, in: file, name: name),
                    isPreview: true)
            }
    }

    /// The line at which a navigation, tab or split controller of the app, or an extension of every controller, decides how
    /// the screens inside it may be turned.
    func sharedOrientationLock() -> Place? {
        for name in ["supportedInterfaceOrientations", "shouldAutorotate"] {
            let own = app.files(with: name, as: .any).flatMap(types(in:)).filter { type in
                ["UINavigationController", "UITabBarController", "UISplitViewController"].contains {
                    type.inherits(Name($0))
                }
            }
            for type in own + ["UINavigationController", "UITabBarController"].map({ builtIn(Name($0)) }) {
                if let member = type.members(named: Name(name)).first {
                    return Place(file: member.context.file.path, line: member.property?.line)
                }
            }
        }
        return nil
    }
}
