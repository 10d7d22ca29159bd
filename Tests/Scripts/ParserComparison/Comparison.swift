import Foundation
import SourceSyntax
import SwiftParser
import SwiftSyntax

/// Parses each file twice and counts the declarations whose texts differ. `compare.sh` builds and runs it.
@main struct Comparison {
    private static let differencesShown = 20

    private var files = 0
    private var rejectedFiles = 0
    private var declarations = 0
    private var statements = 0
    private var differences = 0
    private var unreadable = 0
    private var bytes = 0
    private var seconds = (declarations: 0.0, bodies: 0.0, toolchain: 0.0)

    static func main() {
        var comparison = Comparison()
        for path in CommandLine.arguments.dropFirst().flatMap(swiftFiles) {
            if let data = FileManager.default.contents(atPath: path) {
                comparison.add(path, source: Array(data))
            }
        }
        comparison.report()
        exit(comparison.files == 0 ? 2 : comparison.differences + comparison.unreadable == 0 ? 0 : 1)
    }

    private static func swiftFiles(under folder: String) -> [String] {
        let names = FileManager.default.enumerator(atPath: folder)?.compactMap { $0 as? String } ?? []
        return names.filter { $0.hasSuffix(".swift") }.sorted().map { folder + "/" + $0 }
    }

    private mutating func add(_ path: String, source: [UInt8]) {
        let (tree, toolchainTime) = timed {
            source.withUnsafeBufferPointer {
                var parser = Parser($0, swiftVersion: .v5)
                return SourceFileSyntax.parse(from: &parser)
            }
        }
        guard !tree.hasError else {
            rejectedFiles += 1
            return print("\(path): left out, since the toolchain finds an error in it")
        }
        let (file, declarationTime) = timed { SwiftFile(path: path, bytes: source) }
        let (survey, bodyTime) = timed { Survey(file) }
        files += 1
        bytes += source.count
        seconds.toolchain += toolchainTime
        seconds.declarations += declarationTime
        seconds.bodies += bodyTime
        for line in file.unreadableLines + survey.unreadableLines {
            unreadable += 1
            if unreadable <= Self.differencesShown { print("\(path):\(line): unreadable") }
        }

        let reference = Reference()
        let expected = reference.entries(of: tree.prepared)
        let found =
            [node(["imports"] + file.imports.map(\.text).sorted())] + entries(file.declarations, in: "")
            + file.previews.map(\.text)
        declarations += expected.count - 1
        statements += reference.statementCount
        compare(found, with: expected, path: path)
    }

    /// One text for each declaration. A type's has only its heading, and its members' start with its name.
    private func entries(_ declarations: [Declaration], in owner: String) -> [String] {
        declarations.flatMap { declaration -> [String] in
            guard case .type(let type) = declaration else { return [owner + declaration.text] }
            return [owner + type.heading] + entries(type.members, in: owner + "\(type.path.last ?? "").")
        }
    }

    private mutating func compare(_ found: [String], with expected: [String], path: String) {
        guard found != expected else { return }
        let changes = found.difference(from: expected)
        if differences < Self.differencesShown {
            let (ours, theirs) = Array(zip(found + [""], expected + [""])).first { $0 != $1 } ?? ("", "")
            let start = max(zip(ours, theirs).prefix { $0 == $1 }.count - 70, 0)
            print("\(path): \(theirs.prefix(70))")
            print("    ours:      \(ours.dropFirst(start).prefix(160))")
            print("    toolchain: \(theirs.dropFirst(start).prefix(160))")
        }
        differences += max(changes.insertions.count, changes.removals.count)
    }

    private func report() {
        func speed(_ seconds: Double) -> String {
            String(format: "%.2f s, %.1f MB/s", seconds, Double(bytes) / 1e6 / seconds)
        }
        print(
            """
            Files:        \(files) (\(bytes) bytes), and \(rejectedFiles) left out
            Compared:     \(declarations) declarations with \(statements) statements
            Different:    \(differences) declarations
            Unreadable:   \(unreadable) declarations or statements
            Ours:         \(speed(seconds.declarations + seconds.bodies)) with all bodies
                          \(speed(seconds.declarations)) for declarations alone
            Toolchain's:  \(speed(seconds.toolchain)) without folding operators
            """)
    }

    /// A result, and the seconds of processor time that it took.
    private func timed<Value>(_ work: () -> Value) -> (Value, Double) {
        let start = clock()
        let value = work()
        return (value, Double(clock() - start) / Double(CLOCKS_PER_SEC))
    }
}
