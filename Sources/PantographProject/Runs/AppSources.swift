import AppCode
import AppProject
import Dispatch
import FontFiles
import LayoutDocuments
import LayoutModel
import LayoutReports
import Synchronization
import TextFiles
import TextMetrics

/// What a run reads of the apps around its layout files.
final class AppSources: Sendable {
    /// The hosts that are kept for the classes of the files that a run names, and the classes that are run to find them.
    private static let hostLimits = (kept: 4, tried: 10)

    private let settings: RunSettings
    private let reader: AppReader?
    /// By the list of font files, which the layouts of one target share.
    private let measurers = Mutex<[[String]: FontFileMeasurer?]>([:])
    /// By layout file, and then by view.
    private let images = Mutex<[String: [String: ViewImage]]>([:])

    /// - Parameter change: Its reach is to be found. The group is empty once the tree's copy is complete.
    init(for settings: RunSettings, since change: (tree: EarlierTree, copying: DispatchGroup)? = nil) {
        self.settings = settings
        let isWanted = settings.options.ignoresProject != true && settings.screens != [.canvas]
        let languages = (settings.verification.languages ?? (settings.purpose.verifies ? nil : [])).map(
            Set.init)
        let earlier = change.map { EarlierApps(in: $0.tree, languages: languages, after: $0.copying) }
        reader = isWanted ? AppReader(languages: languages, earlier: earlier) : nil
    }

    /// The same apps as some others were before their change.
    init(before later: AppSources, for settings: RunSettings) {
        (self.settings, reader) = (settings, later.reader?.earlier?.reader)
    }

    /// The files whose code has met the change so far.
    var reachedFiles: Set<String> { reader?.reachedFiles ?? [] }

    /// Whether the app said the same of a storyboard or a xib before the change, if the run is about one.
    func agreed(with facts: LayoutFacts, about content: DocumentContent) -> Bool {
        guard let markup = content.markup, content.file.namesInterfaceFile else { return true }
        return reader?.earlier?.agree(with: facts, about: markup, at: FilePath(content.file).text) != false
    }

    /// The same for a class.
    func agreed(about found: ViewClass) -> Bool {
        guard let reader, let earlier = reader.earlier else { return true }
        return earlier.agree(with: reader.facts(aboutSourceAt: found.file), about: nil, at: found.file)
    }

    /// What the app lacks, and will lack in every run.
    var notes: [RunNote] {
        problems.filter { $0.kind == .remark }.map { RunNote($0.message, file: $0.file, line: $0.line) }
    }

    /// The files that were refused so far, since they are past a limit on nesting.
    var refusals: [LayoutError] {
        problems.filter { $0.kind == .refusal }.map {
            LayoutError(.limit, $0.message, file: $0.file, line: $0.line)
        }
    }

    /// Whether a table, a project, a source file, a catalog or a font exists but could not be read, so that findings
    /// may be missing. Files are read when they are needed, so ask at the end of the run.
    var isDamaged: Bool { !damage.isEmpty }

    var damage: [LayoutError] {
        problems.filter { $0.kind != .remark }.map {
            LayoutError($0.kind == .refusal ? .limit : .unreadable, $0.message, file: $0.file, line: $0.line)
        }
    }

    private var problems: [(kind: AppNote.Kind, message: String, file: String, line: Int?)] {
        let fonts = measurers.withLock { $0.values.flatMap { $0?.unreadableFiles ?? [] } }.uniqued().sorted()
        let all =
            (reader?.notes ?? []).map { ($0.kind, $0.message, $0.file, $0.line) }
            + fonts.map { font in
                // A public repository keeps an empty file in place of a font that it may not share.
                FileKind(font) == .file(size: 0)
                    ? (.remark, "This font's file is empty, so its widths are estimated.", font, nil)
                    : (
                        .damage, "This font is damaged, so its text cannot be measured. Restore it.", font,
                        nil
                    )
            }
        return all.map { ($0, $1, FilePath($2).relative(to: .current), $3) }
    }

    /// What the app says about a storyboard or a xib. Any other file has no app.
    func facts(about content: DocumentContent) -> LayoutFacts {
        guard let reader, let markup = content.markup, content.file.namesInterfaceFile else {
            return LayoutFacts()
        }
        if settings.options.drawsPictures {
            let found = reader.images(in: markup, at: content.file)
            images.withLock { $0[content.file] = found }
        }
        return reader.facts(about: markup, at: content.file)
    }

    /// The storyboards and xibs that targets list under a folder, as absolute paths.
    func listedLayouts(under folder: String) -> (present: [String], missing: [String]) {
        reader?.listedLayouts(under: folder) ?? ([], [])
    }

    /// The screens and views that some source files declare. Nil if there are such files, and they are not to be read.
    func viewClasses(in sources: [FilePath]) -> [ViewClass]? {
        sources.isEmpty ? [] : reader?.viewClasses(in: sources)
    }

    /// By view: the app's own images in a storyboard or a xib of the run, if that draws pictures.
    func images(in file: String) -> [String: ViewImage] { images.withLock { $0[file] ?? [:] } }

    /// The strings tables of the app around a source file, such as a test. Nil if it has none, or is not to be read.
    func strings(near file: String) -> AppStrings? { reader?.strings(near: file) }

    /// How many Swift files of the app around a file have a word.
    func swiftFileCount(naming word: String, near file: FilePath) -> Int {
        reader?.swiftFileCount(naming: word, near: file) ?? 0
    }

    /// The xibs that stand for the classes in a Swift file.
    func xibs(ofClassesIn file: FilePath) -> [String] { reader?.xibs(ofClassesIn: file) ?? [] }

    /// The states of a class or a preview, the most ordinary first. None if it lays nothing out.
    func states(of found: ViewClass) -> [CodedScene] {
        guard let reader else { return [] }
        let facts = reader.facts(aboutSourceAt: found.file)
        return reader.states(of: found, in: facts, as: evaluation(with: facts))
    }

    /// The same, if a Swift file had some other text.
    func states(of found: ViewClass, with text: EditableText, at path: FilePath) -> [CodedScene] {
        guard let reader else { return [] }
        let facts = reader.facts(aboutSourceAt: found.file)
        return reader.states(of: found, in: facts, as: evaluation(with: facts), with: text, at: path)
    }

    /// The nearest classes that show some others, each with its states. The search goes up from a component until it reaches a screen.
    /// - Parameter known: The classes that are checked anyway.
    func hosts(of guests: [ViewClass], besides known: [ViewClass]) -> [(
        host: ViewClass, states: [CodedScene]
    )] {
        var (seen, pending) = (Set(known.map(\.place)), guests[...])
        var (hosts, tries): ([(host: ViewClass, states: [CodedScene])], Int) = ([], Self.hostLimits.tried)
        while let inner = pending.popFirst(), hosts.count < Self.hostLimits.kept {
            let next = Array(
                (reader?.possibleHosts(of: inner) ?? []).filter { seen.insert($0.place).inserted }.prefix(
                    min(tries, Self.hostLimits.kept)))
            tries -= next.count
            for (host, states) in zip(next, next.parallelMap(states(of:))) {
                guard let main = states.first, !main.run.views(of: guests.map(\.place)).isEmpty else {
                    continue
                }
                hosts.append((host, states))
                if main.scene.isComponent { pending.append(host) }
            }
        }
        return hosts
    }

    /// For each scene of a storyboard or a xib, its states once the code of its classes has run. None for one with no such code.
    func states(in content: DocumentContent, facts: LayoutFacts, only id: String? = nil) throws(LayoutError)
        -> [[CodedScene]]
    {
        guard let reader, facts.hasSwift else { return [] }
        let nib = try Nib(content, at: FilePath(content.file).text, imageShapes: facts.imageShapes)
        return nib.roots.indices.parallelMap { [evaluation = evaluation(with: facts)] index in
            id == nil || nib.roots[index].id == id
                ? reader.states(ofRoot: index, of: nib, in: facts, as: evaluation) : []
        }
    }

    private func evaluation(with facts: LayoutFacts) -> AppReader.Evaluation {
        var layout = settings.verification.layout
        layout.measurer = measurer(for: nil, facts: facts) ?? layout.measurer
        var evaluation = AppReader.Evaluation(options: layout)
        (evaluation.baseline, evaluation.wantsImages) = (
            settings.options.baseline, settings.options.drawsPictures
        )
        evaluation.settings.explores = settings.purpose.verifies
        evaluation.settings.appliesOwnScaling = settings.policy.isNone || settings.plan != nil
        evaluation.settings.appliesScaling = settings.policy.isNone && settings.purpose != .plan
        return evaluation
    }

    /// What measures the app's own fonts, if the package was built with HarfBuzz. A scene that is given must need it.
    func measurer(for scene: LayoutScene?, facts: LayoutFacts) -> FontFileMeasurer? {
        guard !facts.fontFiles.isEmpty, scene?.hasOwnFonts != false else { return nil }
        return measurers.withLock { known in
            if let measurer = known[facts.fontFiles] { return measurer }
            let measurer = try? FontFileMeasurer(
                directories: settings.options.fontFolders ?? [], files: facts.fontFiles)
            known[facts.fontFiles] = .some(measurer)
            return measurer
        }
    }

    /// An error for each language that was asked for, and that none of these apps has.
    func missingLanguages(among apps: [LayoutFacts]) -> [LayoutError] {
        let known = apps.flatMap { [$0.baseLanguage].compactMap { $0 } + $0.languages }
            .uniqued()
        return (apps.isEmpty ? [] : settings.verification.languages ?? []).filter { !known.contains($0) }
            .map {
                settings.error(
                    "There is no translation \($0.quoted) here. "
                        + Spelling.advice(for: $0, among: ["base"] + known), in: .language)
            }
    }
}
