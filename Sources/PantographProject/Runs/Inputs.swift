import AppCode
import LayoutChecks
import LayoutDocuments
import LayoutModel
import LayoutReports
import TextFiles
import TextMetrics

/// The scenes that a run's paths lead to, and what could not be read.
struct Inputs: Sendable {
    typealias File = InputFiles.Document

    /// The scenes that the run is about.
    var scenes: [InputScene] = []
    /// Those, the ones that `--scene` left out, and the ones that no target builds.
    var allScenes: [InputScene] = []
    var errors: [LayoutError] = []
    var notes: [RunNote] = []
    /// What the run sees of the app.
    private(set) var coverage = Coverage()
    /// Every file that the paths lead to, whatever it holds.
    private(set) var files: Set<FilePath> = []
    /// The files that are missing or damaged, and that the configuration ignores.
    private(set) var excused: Set<FilePath> = []
    /// The files whose scenes are unknown, since they are ignored or broken.
    private var unread: Set<FilePath> = []
    /// The JSON files that are no scenes, though they may have been before some accident.
    private var strangers: Set<FilePath> = []
    private var sceneIDs: [FilePath: Set<String>] = [:]
    /// The screens and views that the source files declare.
    private(set) var classes: [ViewClass] = []
    /// Under `--since`: the ids of the segues that the scenes go by.
    private(set) var segues: Set<String> = []
    /// The paths themselves.
    let roots: [FilePath]
    let settings: RunSettings
    let apps: AppSources

    /// - Throws: A `LayoutError` for a language that none of the apps has.
    init(_ paths: [String], settings: RunSettings, apps: AppSources) throws(LayoutError) {
        (self.settings, self.apps) = (settings, apps)
        roots = paths.filter { $0 != "-" }.map(FilePath.init)
        let found = InputFiles(paths, apps: apps, outputs: settings.options.outputs)
        files = Set(found.documents.map(\.path) + found.sources)
        report(found.errors)
        let skipped = found.documents.filter { settings.purpose.verifies && isIgnored($0.path) }
        unread = Set(skipped.map(\.path))
        let wanted = found.documents.filter { !unread.contains($0.path) }
        let progress = RunProgress(total: wanted.count, report: settings.options.progress)
        let readings = wanted.parallelMap { file in
            defer { progress.advance() }
            return Result { () throws(LayoutError) in
                try FileReading(file.name, apps: apps, settings: settings)
            }
        }
        let layouts = zip(wanted, readings).filter { take($1, from: $0) }.map(\.0)
        let classes = apps.viewClasses(in: found.sources)
        self.classes = classes ?? []
        addCode()
        addHosts()
        if !settings.isEarlier, let missing = apps.missingLanguages(among: allScenes.map(\.facts)).first {
            throw missing
        }
        choosePhoneBaseline()
        select(settings.options.scenes)
        noteMixedBaselines()
        if settings.purpose.verifies || settings.purpose == .solve {
            var tally = CoverageTally(of: allScenes, checking: scenes)
            tally.add(skipped.map(\.name), as: .ignored)
            tally.add(layouts.filter { unread.contains($0.path) }.map(\.name), as: .unreadable)
            coverage = tally.coverage(of: classes, isIgnored: isIgnored)
        }
        requireScenes(among: paths, layouts: skipped + layouts)
        // Frames need none of the app's files but a table that was asked for. Findings need them all.
        let restsOnApp = settings.purpose.verifies || settings.verification.layout.language != nil
        if restsOnApp { notes += apps.notes }
        report(restsOnApp ? apps.damage : apps.refusals)
    }

    private mutating func report(_ found: [LayoutError]) {
        for error in found {
            let path = FilePath(error.file ?? "")
            if isIgnored(path) { excused.insert(path) } else { errors.append(error) }
        }
    }

    /// Whether the run would have all the scenes of a file, if it were still there.
    func answers(for path: FilePath) -> Bool {
        settings.options.scenes.isEmpty && roots.contains { $0.holds(path) } && !unread.contains(path)
            && !isIgnored(path) && (files.contains(path) || !FileAccess.exists(path.text))
    }

    /// Whether a scene has surely gone, so that what was saved for it may go too.
    func hasLost(scene id: String, at path: FilePath) -> Bool {
        answers(for: path) && !strangers.contains(path) && !has(scene: id, at: path)
    }

    /// Whether all the scenes of a file are known.
    func hasRead(_ path: FilePath) -> Bool { files.contains(path) && !unread.contains(path) }

    func has(scene id: String, at path: FilePath) -> Bool {
        sceneIDs[path]?.contains(id) == true
    }

    /// Whether a file that the paths lead to was read as a source or a layout.
    func holdsScenes(_ path: FilePath) -> Bool { hasRead(path) && !strangers.contains(path) }

    func className(at place: Place) -> String? { classes.first { $0.place == place }?.name }

    func isIgnored(_ path: FilePath) -> Bool {
        let configuration = settings.configuration
        return configuration.ignored.contains {
            $0.skipsFiles && $0.covers(sceneKnownAs: [], at: path, from: configuration.folder)
        }
    }

    /// Adds a file's scenes, or says why it has none. Returns whether it is a layout file.
    private mutating func take(_ result: Result<FileReading, LayoutError>, from file: File) -> Bool {
        let isNamed = file.folder == nil
        do throws(LayoutError) {
            let reading = try result.get()
            let document = reading.document
            switch document.skipped {
            case .otherPlatform(let platform)?:
                notes.append(
                    RunNote(
                        "Skipped: this document is for \(platform), and only iOS is simulated.",
                        file: file.name))
            case let reason? where isNamed: throw reason.error(file: file.name)
            case .worthANote(let cause)?:
                unread.insert(file.path)
                notes.append(RunNote("Skipped. \(cause)", file: file.name))
            case .notAScene?: strangers.insert(file.path)
            case nil:
                if document.scenes.isEmpty, isNamed {
                    notes.append(RunNote("It has no views to lay out.", file: file.name))
                }
                add(reading, at: file.path)
            }
            return document.skipped == nil
        } catch {
            unread.insert(file.path)
            if isNamed || !isIgnored(file.path) { errors.append(error.located(file: file.name)) }
            return true
        }
    }

    private mutating func add(_ reading: FileReading, at path: FilePath) {
        let document = reading.document
        segues.formUnion(reading.segues)
        for (index, scene) in document.scenes.enumerated() {
            let canvas = (document.canvasScenes.isEmpty ? nil : document.canvasScenes[index]).map { twin in
                var device = twin.baseline
                device.id = "canvas"
                return (twin.designed(for: settings.options.baseline ?? device), device)
            }
            add(
                scene, states: reading.states.isEmpty ? [] : reading.states[index], at: path,
                facts: reading.facts, canvas: canvas,
                classes: reading.classes[scene.id] ?? SceneClasses(), content: reading.content,
                hasSameApp: reading.hasSameApp)
        }
    }

    /// Adds a scene for each class and preview that lays views out, unless a storyboard or a xib stands for it.
    private mutating func addCode() {
        let drawn = Set(allScenes.flatMap(\.classes.own))
        let wanted = classes.filter { found in
            guard found.isEvaluated, found.gap != .elsewhere, !drawn.contains(found.name) else {
                return false
            }
            guard settings.purpose.verifies, isIgnored(FilePath(found.file)) else { return true }
            unread.insert(FilePath(found.file))
            return false
        }
        let progress = RunProgress(total: wanted.count, report: settings.options.progress)
        let states = wanted.parallelMap { [apps] found in
            defer { progress.advance() }
            return apps.states(of: found)
        }
        for (found, states) in zip(wanted, states) { add(found, states: states) }
    }

    /// A component of a Swift file that was named is checked inside its hosts too, where it has its real size and its real words.
    private mutating func addHosts() {
        guard settings.purpose == .check, !settings.isEarlier, settings.options.snapshots == nil,
            settings.options.scenes.isEmpty
        else { return }
        let components = Set(allScenes.filter { $0.scene.isFromCode && $0.scene.isComponent }.map(\.scene.id))
        let guests = classes.filter { roots.contains(FilePath($0.file)) && components.contains($0.name) }
        for (host, states) in apps.hosts(of: guests, besides: classes) where !isIgnored(FilePath(host.file)) {
            add(host, states: states, showing: guests.map(\.place))
        }
    }

    private mutating func add(_ found: ViewClass, states: [CodedScene], showing guests: [Place] = []) {
        guard let main = states.first else { return }
        let count = allScenes.count
        add(
            main.scene, states: states, at: FilePath(found.file), facts: main.facts, canvas: nil,
            classes: SceneClasses(own: [found.name]), content: nil, hasSameApp: apps.agreed(about: found))
        if allScenes.count > count { allScenes[count].guests = guests }
    }

    private mutating func add(
        _ drawn: LayoutScene, states: [CodedScene], at path: FilePath, facts stated: LayoutFacts,
        canvas: (LayoutScene, Device)?,
        classes: SceneClasses, content: DocumentContent?, hasSameApp: Bool
    ) {
        let (scene, facts) = (states.first?.scene ?? drawn, states.first?.facts ?? stated)
        let (measurer, layout) = (
            apps.measurer(for: states.isEmpty ? scene : nil, facts: facts), settings.verification.layout
        )
        var design = settings.options.baseline.map(scene.designed) ?? scene
        // Xcode's template has this name. No code of the app runs on a launch screen.
        if facts.isLaunchScreen || states.isEmpty && path.name.stem.filter(\.isLetter) == "LaunchScreen" {
            design.isLaunchScreen = true
        }
        if let language = layout.language {
            design = AppScene(
                design, facts: facts.shown(on: design.baseline), measurer: measurer ?? layout.measurer
            ).translated(into: language)
        }
        // No code runs on the canvas, so a scene that only code builds has none.
        let screens = settings.screens(of: design, in: facts).filter { $0 != .canvas || !scene.isFromCode }
        guard !screens.isEmpty else { return }
        allScenes.append(
            InputScene(
                scene: design, path: path, screens: screens, canvas: canvas, facts: facts, classes: classes,
                measurer: measurer,
                content: content, states: states, hasSameApp: hasSameApp))
        sceneIDs[path, default: []].insert(scene.id)
    }
}
