import Pantograph

/// Decides which findings count: those that are neither ignored nor accepted.
struct FindingFilter: Sendable {
    private let configuration: Configuration
    let accepted: AcceptedFindings
    private let passesAccepted: Bool

    init(_ settings: Settings) throws(LayoutError) {
        let arguments = settings.arguments
        configuration = settings.configuration
        accepted = try AcceptedFindings(
            in: configuration.folder, isRead: !arguments.has(.noConfig) || arguments.has(.accept))
        passesAccepted = arguments.command != .solve && !arguments.has(.accept)
    }

    /// The test for one scene's findings.
    func counts(in scene: LayoutScene) -> @Sendable (Finding) -> Bool {
        let file = FilePath(scene.file ?? "").relative(to: configuration.folder)
        let entries = configuration.ignored.filter { entry in
            entry.file.map { FilePath.matches($0, file) } ?? true
                && entry.scene.map { $0 == scene.id || $0 == scene.name } ?? true
        }
        return { finding in
            let isIgnored = entries.contains { entry in
                (entry.kind ?? finding.kind.rawValue) == finding.kind.rawValue
                    && (entry.device ?? finding.device) == finding.device
                    && entry.view.map { Self.names($0, oneOf: finding.views, in: scene) } ?? true
            }
            return !isIgnored && !(passesAccepted && accepted.contains(finding, file: file, scene: scene.id))
        }
    }

    private static func names(_ name: String, oneOf views: [String], in scene: LayoutScene) -> Bool {
        views.contains { id in
            id == name || scene.indexByIdentifier[id].map { scene[details: Int($0)].title } == name
        }
    }
}
