import Foundation
import LayoutModel
import TextFiles

/// Gives each scene the assertions of the configuration and of the options, and finds those that no scene can take.
///
/// A rule goes to each scene that its entry covers and that has its views, since a storyboard holds many. One that goes to
/// none would pass for ever, and is an error.
struct RunAssertions: Sendable {
    /// A scene, as far as an assertion looks at it.
    struct Subject {
        let states: [LayoutScene]
        let outlets: [String: String]
        /// Its own, and those of its classes.
        let names: [String]
        /// Its file, and those of its classes.
        let paths: [FilePath]
    }

    private let entries: [AssertionEntry]
    private let given: [LayoutAssertion]
    private let folder: FilePath

    init(_ settings: RunSettings) {
        (entries, given, folder) = (
            settings.configuration.assertions, settings.options.assertions, settings.configuration.folder
        )
    }

    var isEmpty: Bool { entries.isEmpty && given.isEmpty }

    func assertions(for subject: Subject) -> [LayoutAssertion] {
        (entries.filter { covers($0, subject) }.flatMap(\.assertions) + given).filter {
            $0.isAbout(subject.states, outlets: subject.outlets)
        }
    }

    /// An error for each rule that goes to none of a run's scenes, unless a file that the run did not read may have its scene.
    func errors(among subjects: [Subject], having read: Set<FilePath>) -> [LayoutError] {
        var errors = given.compactMap { error(for: $0, among: subjects) }
        for entry in entries {
            let covered = subjects.filter { covers(entry, $0) }
            for assertion in entry.assertions {
                guard
                    let error = error(for: assertion, among: covered)
                        ?? (covered.isEmpty ? idle(entry, assertion, among: subjects) : nil)
                else { continue }
                let isSettled = !covered.isEmpty && entry.scene != nil
                if isSettled || !mayApply(assertion, of: entry, outside: read) { errors.append(error) }
            }
        }
        return errors
    }

    private func covers(_ entry: AssertionEntry, _ subject: Subject) -> Bool {
        entry.covers(sceneKnownAs: subject.names, at: subject.paths, from: folder)
    }

    /// The complaint of the scene that has most of its views, if no scene has all.
    private func error(for assertion: LayoutAssertion, among subjects: [Subject]) -> LayoutError? {
        guard !subjects.contains(where: { assertion.isAbout($0.states, outlets: $0.outlets) }) else {
            return nil
        }
        let names = (try? assertion.names()) ?? []
        func nearness(_ subject: Subject) -> Int {
            let known = subject.states[0].identifiers.map { subject.outlets[$0] ?? $0 }
            return names.count { Spelling.nearest(to: $0, among: known) != nil }
        }
        guard let nearest = subjects.max(by: { nearness($0) < nearness($1) }) else { return nil }
        do { _ = try assertion.bound(to: nearest.states, outlets: nearest.outlets) } catch { return error }
        return nil
    }

    private func idle(_ entry: AssertionEntry, _ assertion: LayoutAssertion, among subjects: [Subject])
        -> LayoutError
    {
        let advice =
            entry.scene.map { Spelling.advice(for: $0, among: subjects.flatMap(\.names).uniqued()) }
            ?? "Correct its \"file\"."
        return LayoutError(
            .usage, "The entry of the assertion \(assertion.rule.quoted) matches no scene. " + advice,
            at: assertion.place)
    }

    /// Whether another of the project's files, of those that the entry covers, has the name of its scene or of its views.
    private func mayApply(_ assertion: LayoutAssertion, of entry: AssertionEntry, outside read: Set<FilePath>)
        -> Bool
    {
        let words =
            entry.scene.map { [$0] }
            ?? ((try? assertion.names()) ?? []).filter { $0 != "root" }.map {
                String($0.prefix { $0 != "." })
            }
        let files = FolderSearch.files(
            under: folder.text, endings: ["swift", "storyboard", "xib", "json"],
            skipping: FolderSearch.isGenerated
        ).files
        return files.map(FilePath.init).contains { path in
            guard !read.contains(path), entry.file?.matches(path, from: folder) != false else { return false }
            let text = (try? FileAccess.read(path.text)) ?? Data()
            return entry.file != nil
                || words.allSatisfy { path.name.stem == $0 || text.range(of: Data($0.utf8)) != nil }
        }
    }
}

extension Inputs {
    /// One of the scenes, as an assertion looks at it.
    func subject(_ input: InputScene) -> RunAssertions.Subject {
        RunAssertions.Subject(
            states: [input.scene] + input.states.dropFirst().map(\.scene), outlets: input.facts.outlets,
            names: input.scene.aliases + input.classes.own,
            paths: [input.path]
                + classes.filter { input.classes.own.contains($0.name) }.map { FilePath($0.file) })
    }
}
