import AppProject
import CodeEvaluator
import LayoutModel
import TextFiles

extension AppReader {
    /// The endings of the files that `viewClasses(in:)` reads.
    package static let sourceEndings: Set = ["swift", "m", "mm", "h"]
    /// How many files one thread reads at a time.
    private static let batchSize = 64
    private static let mostHostFiles = 6

    /// The screens and views that some source files declare. Tests, and code for other platforms, are left out.
    package func viewClasses(in files: [FilePath]) -> [ViewClass] {
        let byFolder = Dictionary(grouping: files, by: \.parent).values.sorted { $0[0].text < $1[0].text }
        let batches = byFolder.flatMap { own in
            stride(from: 0, to: own.count, by: Self.batchSize).map {
                own[$0...].prefix(Self.batchSize).map(\.text)
            }
        }
        return batches.parallelMap { paths in
            let code = code(of: Membership(of: FilePath(paths[0]), finder: finder))
            let others = paths.filter { !$0.hasSuffix(".swift") && code.app.ships(source: $0) }.compactMap {
                SourceFile(path: $0, notebook: notebook)
            }
            return
                (code.swiftClasses(in: paths.filter { $0.hasSuffix(".swift") })
                + others.flatMap(code.objectiveC.viewClasses)).map(markingTarget)
        }.flatMap { $0 }
    }

    /// The xibs that have the name of a class in a Swift file, which stand for those classes.
    package func xibs(ofClassesIn file: FilePath) -> [String] {
        let code = code(of: Membership(of: file, finder: finder))
        return code.swiftClasses(in: [file.text]).compactMap {
            code.resources.xib(named: $0.name, near: file.text)
        }
    }

    /// The classes of other files that may show an instance of one: those in a file that names it, the nearest files first.
    package func possibleHosts(of found: ViewClass) -> [ViewClass] {
        let code = code(of: Membership(of: FilePath(found.file), finder: finder))
        let paths = code.resources.files(with: found.name, as: .any).map(\.path).filter { $0 != found.file }
        return code.swiftClasses(
            in: Array(paths.nearest(to: found.file, by: { $0 }).prefix(Self.mostHostFiles))
        )
        .map(markingTarget).filter { $0.isEvaluated && $0.gap == .noLayout }
    }

    private func markingTarget(_ found: ViewClass) -> ViewClass {
        var found = found
        // A header is in no target's list, whether or not its class is built.
        let built = found.file.fileEnding == "h" ? found.file.dropLast() + "m" : found.file
        if FileAccess.exists(built), Membership(of: FilePath(built), finder: finder).shipping == .inNoTarget {
            (found.gap, found.subject) = (.inNoTarget, nil)
        }
        return found
    }
}

extension AppCodebase {
    fileprivate func swiftClasses(in paths: [String]) -> [ViewClass] {
        let files = paths.compactMap(resources.swift.file(at:))
        return zip(files, files.isEmpty ? [] : evaluator.declaredViews(in: files)).flatMap { file, views in
            views.map { view in
                let gap: Coverage.Gap =
                    view.subject == nil || view.isPreview
                    ? .swiftUI : view.hasOutlets ? .elsewhere : .noLayout
                return ViewClass(
                    name: view.name, file: file.path, line: view.line, gap: gap, ancestors: view.ancestors,
                    subject: view.subject)
            }
        }
    }
}
