import Pantograph
import TextFiles

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// One measurement in a process of its own, so that its peak memory is its own. `Driver/bench.py` calls it.
enum Runner {
    private static let usage = """
        Usage: pantograph-bench reduced|direct SOURCE VIEWS [ROWS-FILE]
               pantograph-bench edits|scene SOURCE VIEWS
        SOURCE is \((Workload.allCases.map(\.rawValue) + HardCase.allCases.map(\.rawValue)).joined(separator: ", ")),
        with at least 4 VIEWS, or a file, whose largest scene is taken.
        """

    static func run(_ words: [String]) throws {
        guard words.count >= 3, let count = Int(words[2]), count >= 4 else { throw LayoutError(usage) }
        let scene =
            try Workload(rawValue: words[1])?.scene(count: count) ?? HardCase(rawValue: words[1])?.scene(
                count: count)
            ?? largestScene(in: words[1])
        if words[0] == "scene" { return print(scene.sceneFile(), terminator: "") }
        var figures = [("views", Double(scene.views.count))]
        if words[0] == "edits" {
            figures += try EditMeasurement(scene.solved()).run()
            figures.append(("screen", try ScreenMeasurement(scene: scene).run()))
            figures += try SlopeMeasurement(scene: scene).run()
        } else {
            guard let strategy = SolverStrategy(rawValue: words[0]) else { throw LayoutError(usage) }
            let options = LayoutOptions(solver: SolverOptions(strategy: strategy))
            figures += try Measurement(scene: scene, options: options).run()
            if words.count > 3 {
                try FileAccess.write(RowFile.text(try scene.solved(options: options)), to: words[3])
            }
        }
        print(JSONOutput.object(figures.map { ($0, .number($1)) }).text(inlineFrom: 0))
    }

    private static func largestScene(in path: String) throws -> LayoutScene {
        let scenes = try LayoutDocument(contentsOf: path).scenes
        guard let scene = scenes.max(by: { $0.views.count < $1.views.count }) else {
            throw LayoutError("There is no scene to measure here. Give a file with views.", file: path)
        }
        return scene
    }

    /// Runs on a 512 KB stack, the size of a secondary thread's on Apple's platforms, so that any recursion
    /// over a deep tree shows.
    static func runOnSmallStack() {
        var attributes = pthread_attr_t()
        pthread_attr_init(&attributes)
        pthread_attr_setstacksize(&attributes, 512 * 1024)
        let thread = UnsafeMutablePointer<pthread_t>.allocate(capacity: 1)
        let status = pthread_create(
            thread, &attributes,
            { _ in
                do { try Runner.run(Array(CommandLine.arguments.dropFirst())) } catch {
                    let message = "\(error)\n"
                    write(STDERR_FILENO, message, message.utf8.count)
                    exit(2)
                }
                exit(0)
            }, nil)
        guard status == 0 else { exit(2) }
        while true { pause() }
    }
}

Runner.runOnSmallStack()
