import LayoutDocuments
import LayoutModel
import SourceSyntax

extension SourceIndex {
    /// By root view: the line that may keep its screen from turning. That is a controller's own choice of orientations,
    /// or that of any navigation or tab controller of the app, which may hold it.
    func orientationLocks(in layout: LayoutOutline) -> [String: Place] {
        let locks = ["supportedInterfaceOrientations", "shouldAutorotate"].flatMap(members(named:))
        guard !locks.isEmpty else { return [:] }
        func lineage(_ name: String, near path: String) -> [String] {
            [name] + self.lineage(of: name, near: path).compactMap(\.declaration.superclass)
        }
        let shared = locks.first { lock in
            let owner = lock.declaration.owner ?? ""
            return owner == "UIViewController"
                || lineage(owner, near: lock.file.path).contains(
                    where: ["UINavigationController", "UITabBarController", "UISplitViewController"].contains)
        }
        var places: [String: Place] = [:]
        for (id, element) in layout.objects
        where element.parent?.name != "subviews" && element.name != "constraint" {
            let controller =
                element.ancestors.first { $0.name.hasSuffix("Controller") } ?? layout.elements["-1"]
            let classes = controller?["customClass"].map { lineage($0, near: layout.path) } ?? []
            guard
                let lock = locks.first(where: { classes.contains($0.declaration.owner ?? "") }) ?? shared
            else { continue }
            places[id] = Place(
                file: lock.file.path, line: lock.file.tokens[lock.declaration.range.lowerBound].line)
        }
        return places
    }
}
