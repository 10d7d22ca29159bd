import Pantograph
import TextFiles

/// A command that works on layouts: it asks the project, and prints what comes back.
struct ProjectCommand {
    private let arguments: Arguments
    private let format: Format
    private let project: LayoutProject
    private let bar = ProgressBar()

    init(_ arguments: Arguments) throws(LayoutError) {
        self.arguments = arguments
        format = try arguments.format()
        var options = try arguments.runOptions()
        options.alwaysMeasuresDeviation = format == .json
        options.progress = { [bar] in bar.show(done: $0, of: $1) }
        project = try LayoutProject(paths: arguments.paths, options: options)
    }

    /// `solve` and `check`.
    func check() throws(LayoutError) -> ExitStatus {
        let isChecking = arguments.command == .check
        let (page, summary) = try (output(.html, kind: .page), output(.summary, kind: .summary))
        try requireApart([page, summary], "--html and --summary")
        var report = try run(
            arguments.has(.accept) ? project.accept : isChecking ? project.check : project.solve)
        do { try page?.write(report.html()) } catch { report.errors.append(error) }
        do { try summary?.write(report.markdown(in: FilePath.current.text)) } catch {
            report.errors.append(error)
        }
        let text =
            switch format {
            case .text where isChecking: report.checkText(Console.style, listsNotes: arguments.has(.notes))
            case .text: report.framesText(Console.style)
            case .junit: report.junit(in: FilePath.current.text)
            case .sarif: report.sarif(in: FilePath.current.text, listsNotes: arguments.has(.notes))
            case .github: report.github(in: FilePath.current.text, listsNotes: arguments.has(.notes))
            case .markdown: report.markdown(in: FilePath.current.text)
            case .json, .lp, .svg: report.json()
            }
        return try finish(
            text, passed: !isChecking || report.passed, errors: report.errors, notes: report.notes)
    }

    /// Standard output holds the diff alone, so that it can be piped to `git apply`. The words go to standard error.
    func fix() throws(LayoutError) -> ExitStatus {
        let page = try output(.html, kind: .page)
        var report = try run(project.fix)
        if arguments.has(.write) { report.write() }
        do { try page?.write(report.page?.html() ?? "") } catch { report.errors.append(error) }
        guard format == .text, arguments[.html] != "-" else {
            let text = format == .json ? report.json() : report.text(Console.style) + report.coverage.line
            return try finish(text, errors: report.errors, notes: report.notes)
        }
        try Console.print(report.diff())
        Console.report(report.notes)
        Console.status((report.text(Console.statusStyle) + report.coverage.line).inertInLogs)
        Console.report(report.errors)
        return report.errors.isEmpty ? .done : .refused
    }

    func plan() throws(LayoutError) -> ExitStatus {
        let (page, saved, swift) = try (
            output(.html, kind: .page), output(.output, kind: .plan), output(.swift, kind: .swift)
        )
        try requireApart([page, saved, swift], "--output, --swift and --html")
        var report = try run { () throws(LayoutError) in try project.plan(savingTo: saved, swift: swift) }
        do { if !report.scenes.isEmpty { try page?.write(report.page?.html() ?? "") } } catch {
            report.errors.append(error)
        }
        // The JSON is the plan file, which must not change whenever the app gains a class.
        if format == .json { Console.status(report.coverage.line) }
        let text =
            format == .json
            ? report.json(in: saved?.folder ?? ".")
            : report.text(Console.style, saved: arguments[.output]) + report.coverage.line
        return try finish(text, passed: report.passed, errors: report.errors, notes: report.notes)
    }

    func tune() throws(LayoutError) -> ExitStatus {
        let report = try run(project.tune)
        let text = format == .json ? report.json() : report.text(Console.style) + report.coverage.line
        return try finish(text, passed: report.passed, errors: report.errors, notes: report.notes)
    }

    func sweep() throws(LayoutError) -> ExitStatus {
        let page = try output(.html, kind: .page)
        var report = try run(project.sweep)
        do { try page?.write(report.html()) } catch { report.errors.append(error) }
        let text = format == .json ? report.json() : report.text(Console.style) + report.coverage.line
        return try finish(text, passed: report.passed, errors: report.errors, notes: report.notes)
    }

    func record() throws(LayoutError) -> ExitStatus {
        let report = try run(project.record)
        return try finish(
            format == .json ? report.json() : report.text, errors: report.errors, notes: report.notes)
    }

    func export() throws(LayoutError) -> ExitStatus {
        let result = try project.export(as: format)
        return try finish(result.text, errors: result.errors, notes: result.notes)
    }

    /// The file that an option names, which is refused before any work if writing it would do harm.
    private func output(_ option: Option, kind: OutputFile.Kind) throws(LayoutError) -> OutputFile? {
        guard let path = arguments[option] else { return nil }
        guard path != "-" || format == .text else {
            throw LayoutError(
                .usage,
                "\(option.flag) - and --format \(format.rawValue) both need standard output. Name a file.")
        }
        return try OutputFile(path, kind: kind, flag: option.flag, in: project)
    }

    private func requireApart(_ files: [OutputFile?], _ flags: String) throws(LayoutError) {
        let paths = files.compactMap { $0?.path }.map(FilePath.init)
        guard paths.uniqued() == paths else {
            throw LayoutError(.usage, "\(flags) each need a file of their own.")
        }
    }

    private func run<Report>(_ work: () throws(LayoutError) -> Report) throws(LayoutError) -> Report {
        defer { bar.finish() }
        return try work()
    }

    private func finish(_ text: String, passed: Bool = true, errors: [LayoutError], notes: [RunNote])
        throws(LayoutError) -> ExitStatus
    {
        Console.report(notes)
        defer { Console.report(errors) }
        let shown = format == .text ? text.inertInLogs : text
        // A file sent to standard output has it to itself.
        if [.html, .summary, .output, .swift].contains(where: { arguments[$0] == "-" }) {
            Console.status(shown)
        } else {
            try Console.print(shown)
        }
        return !errors.isEmpty ? .refused : passed ? .done : .failed
    }
}
