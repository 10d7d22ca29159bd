import AppReading
import FontFiles
import LayoutModel
import LayoutReports
import Synchronization
import TextFiles
import TextMetrics

/// What a run reads of the apps around its layout files.
final class AppSources: Sendable {
    private let settings: RunSettings
    private let reader: AppReader?
    /// By the list of font files, which the layouts of one target share.
    private let measurers = Mutex<[[String]: FontFileMeasurer?]>([:])

    init(for settings: RunSettings) {
        self.settings = settings
        let isWanted = settings.options.ignoresProject != true && settings.screens != [.canvas]
        let languages = settings.verification.languages ?? (settings.purpose.verifies ? nil : [])
        reader = isWanted ? AppReader(languages: languages.map(Set.init)) : nil
    }

    /// What could not be read.
    var notes: [RunNote] {
        let damaged = measurers.withLock { $0.values.flatMap { $0?.unreadableFiles ?? [] } }.uniqued()
            .sorted()
        let all =
            (reader?.notes ?? []).map { ($0.message, $0.file, $0.line) }
            + damaged.map { ("This font is damaged, and was left out.", $0, nil) }
        return all.map { RunNote($0, file: FilePath($1).relative(to: .current), line: $2) }
    }

    /// What the app says about a storyboard or a xib. Any other file has no app.
    func facts(about file: String) -> LayoutFacts {
        guard file.namesInterfaceFile else { return LayoutFacts() }
        return reader?.facts(forLayoutAt: file) ?? LayoutFacts()
    }

    /// By view: the app's own images in a storyboard or a xib, if the run draws pictures.
    func images(in file: String) -> [String: ViewImage] {
        guard settings.options.drawsPictures, file.namesInterfaceFile else { return [:] }
        return reader?.images(forLayoutAt: file) ?? [:]
    }

    /// What measures the app's own fonts, if a scene needs it and the package was built with HarfBuzz.
    func measurer(for scene: LayoutScene, facts: LayoutFacts) -> FontFileMeasurer? {
        guard !facts.fontFiles.isEmpty,
            scene.details.contains(where: { $0.text?.runs.contains { $0.font.customName != nil } == true })
        else { return nil }
        return measurers.withLock { known in
            if let measurer = known[facts.fontFiles] { return measurer }
            let measurer = try? FontFileMeasurer(
                directories: settings.options.fontFolders ?? [], files: facts.fontFiles)
            known[facts.fontFiles] = .some(measurer)
            return measurer
        }
    }

    /// An error for each language that was asked for, and that none of these scenes' apps has.
    func missingLanguages(among scenes: [InputScene]) -> [LayoutError] {
        let known = scenes.flatMap { [$0.facts.baseLanguage].compactMap { $0 } + $0.facts.languages }
            .uniqued()
        return (scenes.isEmpty ? [] : settings.verification.languages ?? []).filter { !known.contains($0) }
            .map {
                settings.error(
                    "There is no translation \($0.quoted) here. "
                        + Spelling.advice(for: $0, among: ["base"] + known), in: .language)
            }
    }
}
