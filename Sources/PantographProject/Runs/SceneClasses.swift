import LayoutDocuments
import LayoutReports

/// The custom classes of a scene in a storyboard or a xib.
struct SceneClasses: Sendable {
    /// Those of its root, and of the controller or the File's Owner whose view that is.
    var own: [String] = []
    /// Those of the views inside, by their ids.
    var inner: [(view: String, name: String)] = []
    /// Where its plan is called, as far as the file tells.
    var site: PlanSite?

    /// By the id of each root.
    static func all(of roots: Set<String>, in document: MarkupElement) -> [String: SceneClasses] {
        let owner = document.descendants.first { $0["placeholderIdentifier"] == "IBFilesOwner" }
        var classes: [String: SceneClasses] = [:]
        for element in document.descendants {
            guard let id = element["id"], roots.contains(id) else { continue }
            let holder =
                element["key"] == "view" ? element.parent : element.parent?.name == "objects" ? owner : nil
            classes[id] = SceneClasses(
                own: [element, holder].compactMap { $0?["customClass"] },
                inner: element.descendants.compactMap { view in
                    view["customClass"].map { (view["id"] ?? "", $0) }
                },
                site: site(of: element, heldBy: holder))
        }
        return classes
    }

    private static func site(of root: MarkupElement, heldBy holder: MarkupElement?) -> PlanSite {
        let outlet = holder?.children.flatMap(\.children).first {
            $0.name == "outlet" && $0["destination"] == root["id"]
        }?["property"]
        let (own, holders) = (root["customClass"], holder?["customClass"])
        var (site, name) = (PlanSite(role: .view(isFromNib: true)), own)
        if root["key"] == "view" || outlet == "view" && holders?.hasSuffix("View") != true {
            (site.role, name) = (.controller, holders)
        } else if root.name.hasSuffix("Cell") || root.name == "collectionReusableView" {
            site.role = .cell(isFromNib: true)
        } else if own == nil, let holders {
            (site.role, name) = (holders.hasSuffix("Controller") ? .keeper(outlet: outlet) : .loader, holders)
        }
        (site.classes, site.identifiers) = (
            name.map { [PlanSite.Class($0, at: nil)] } ?? [], root.identifiersAtRunTime
        )
        site.hasStaticHeight =
            root["rowHeight"] != nil && root.parent?.name == "cells" && root.name == "tableViewCell"
        return site
    }
}
