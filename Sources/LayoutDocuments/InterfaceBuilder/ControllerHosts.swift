import LayoutModel

/// Works out, along a storyboard's segues, what surrounds each controller.
struct ControllerHosts {
    /// The bars and the sheet around a controller.
    struct Host {
        var presentation = Presentation()
        /// Whether a `show` segue pushes, even if the bar is hidden.
        var isInNavigation = false
        var prefersLargeTitles = false
        /// Whether its split view sets the widths of its columns.
        var hasOwnColumnWidths = false
        /// The container view that embeds the controller.
        var container: MarkupElement?
    }

    private let presentsSheets: Bool
    /// By the controller's index in the document.
    private var hosts: [Int: Host] = [:]

    /// - Parameters:
    ///   - presentsSheets: Whether a modal presentation is a sheet unless told, as from iOS 13 on.
    ///   - preferred: Segues that win over the file's own choice.
    init(_ document: MarkupElement, presentsSheets: Bool, preferring preferred: Set<String>) {
        self.presentsSheets = presentsSheets
        let incoming = document.incomingSegues(preferring: preferred)
        let objects = document.list("scenes").flatMap { $0.list("objects") } + document.list("objects")
        for object in objects where hosts[object.index] == nil {
            // Climb to a controller that is known, has no segue or closes a loop; then come back down.
            var chain = [object]
            var seen: Set = [object.index]
            while let source = incoming[chain[chain.count - 1].id ?? ""]?.topObject,
                hosts[source.index] == nil,
                seen.insert(source.index).inserted
            {
                chain.append(source)
            }
            for controller in chain.reversed() {
                let inferred = incoming[controller.id ?? ""].map { host(of: controller, along: $0) }
                hosts[controller.index] = Self.applyingOwnSettings(of: controller, to: inferred ?? Host())
            }
        }
    }

    subscript(object: MarkupElement) -> Host { hosts[object.index] ?? Host() }

    private func host(of controller: MarkupElement, along segue: MarkupElement) -> Host {
        guard let source = segue.topObject else { return Host() }
        var host = self[source]
        switch segue["kind"] {
        case "relationship" where source.name == "navigationController":
            let bar = source.child(key: "navigationBar")
            let isHidden = source["navigationBarHidden"] == "YES" || Self.removes("Top", from: source)
            host.isInNavigation = true
            host.prefersLargeTitles = bar?["largeTitles"] == "YES"
            host.presentation.hasLargeTitle = host.prefersLargeTitles
            host.presentation.navigationBar = isHidden ? nil : Self.style(of: bar)
            if source["toolbarHidden"] == "NO" {
                host.presentation.toolbar = Self.style(of: source.child(key: "toolbar"))
            }
        case "relationship" where source.name == "tabBarController":
            host.presentation.tabBar = Self.style(of: source.child(key: "tabBar"))
        case "relationship" where source.name == "splitViewController":
            host.presentation.column = segue["relationship"] == "masterViewController" ? .primary : .secondary
            host.hasOwnColumnWidths = ["minimumPrimaryColumnWidth", "preferredPrimaryColumnWidthFraction"]
                .contains { source[$0] != nil }
        case "showDetail" where host.presentation.column != nil: host.presentation.column = .secondary
        case "relationship", "custom": break
        case "embed": host = Host(container: segue.parent?.parent)
        case "push": break
        case "show" where host.isInNavigation && controller.name != "navigationController",
            "showDetail" where host.isInNavigation && controller.name != "navigationController":
            break
        default:
            let style = segue["modalPresentationStyle"] ?? controller["modalPresentationStyle"] ?? "automatic"
            host = Host()
            host.presentation.isSheet =
                presentsSheets && ["automatic", "pageSheet", "formSheet"].contains(style)
            host.presentation.isFormSheet = host.presentation.isSheet && style == "formSheet"
        }
        return host
    }

    /// A controller's simulated metrics replace the inferred ones.
    private static func applyingOwnSettings(of controller: MarkupElement, to inferred: Host) -> Host {
        var host = inferred
        if controller["hidesBottomBarWhenPushed"] == "YES" { host.presentation.tabBar = nil }
        if let bar = controller.child(key: "simulatedTopBarMetrics") {
            host.presentation.navigationBar = bar.name == "nil" ? nil : style(of: bar)
            host.isInNavigation = host.isInNavigation || bar.name != "nil"
        }
        if let bar = controller.child(key: "simulatedBottomBarMetrics") {
            host.presentation.tabBar = bar.name == "simulatedTabBarMetrics" ? style(of: bar) : nil
            host.presentation.toolbar = bar.name == "simulatedToolbarMetrics" ? style(of: bar) : nil
        }
        if controller.child(key: "simulatedDestinationMetrics")?.name.hasPrefix("modal") == true {
            host.presentation.isSheet = true
        }
        host.presentation.hasPrompt =
            host.presentation.navigationBar != nil
            && (controller.child(key: "navigationItem")?["prompt"]?.isEmpty == false
                || controller.child(key: "simulatedTopBarMetrics")?["prompted"] == "YES")
        switch controller.child(key: "navigationItem")?["largeTitleDisplayMode"] {
        case "never": host.presentation.hasLargeTitle = false
        case "always": host.presentation.hasLargeTitle = host.prefersLargeTitles
        default: break
        }
        return host
    }

    private static func removes(_ edge: String, from controller: MarkupElement) -> Bool {
        controller.child(key: "simulated\(edge)BarMetrics")?.name == "nil"
    }

    private static func style(of bar: MarkupElement?) -> Presentation.Bar {
        bar?["translucent"] == "NO" ? .opaque : .translucent
    }
}

extension MarkupElement {
    /// By controller: the segue that decides what surrounds it. Of several, it is the one that Xcode's canvas goes by.
    package func incomingSegues(preferring preferred: Set<String> = []) -> [String: MarkupElement] {
        let chosen = Set(list("inferredMetricsTieBreakers").compactMap { $0["reference"] })
        func rank(_ segue: MarkupElement) -> Int {
            preferred.contains(segue.id ?? "") ? 2 : chosen.contains(segue.id ?? "") ? 1 : 0
        }
        var incoming: [String: MarkupElement] = [:]
        for segue in descendants where segue.name == "segue" && segue["kind"] != "unwind" {
            guard let destination = segue["destination"] else { continue }
            if incoming[destination].map({ rank(segue) >= max(1, rank($0)) }) != false {
                incoming[destination] = segue
            }
        }
        return incoming
    }
}
