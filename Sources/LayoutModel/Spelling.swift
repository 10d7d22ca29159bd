/// Help for a mistyped name.
package enum Spelling {
    /// A sentence that offers the nearest valid name, or lists the names if they are few and none is near.
    package static func advice(for name: String, among names: some Collection<String>) -> String {
        if let nearest = nearest(to: name, among: names) { return "Did you mean \(nearest.quoted)?" }
        let listed = names.prefix(24).map(\.quoted).joined(separator: ", ")
        return names.count > 24 ? "Use a known name, such as \(listed)." : "Use one of \(listed)."
    }

    /// The name fewest edits away, if it is close enough to be what was meant.
    package static func nearest(to name: String, among names: some Sequence<String>) -> String? {
        guard name.utf8.count <= 200 else { return nil }
        let typed = Array(name.lowercased().utf8)
        var best: (name: String, distance: Int)?
        let reach = max(2, typed.count / 2)
        for candidate in names where abs(candidate.utf8.count - typed.count) <= reach {
            let distance = editDistance(typed, Array(candidate.lowercased().utf8))
            if distance <= reach, distance < best?.distance ?? .max { best = (candidate, distance) }
        }
        return best?.name
    }

    /// Insertions, deletions, substitutions and swaps of neighbours count one each.
    private static func editDistance(_ a: [UInt8], _ b: [UInt8]) -> Int {
        var older: [Int] = []
        var previous = Array(0...b.count)
        for i in a.indices {
            var row = [i + 1]
            for j in b.indices {
                var cost = min(previous[j] + (a[i] == b[j] ? 0 : 1), previous[j + 1] + 1, row[j] + 1)
                if i > 0, j > 0, a[i] == b[j - 1], a[i - 1] == b[j] { cost = min(cost, older[j - 1] + 1) }
                row.append(cost)
            }
            (older, previous) = (previous, row)
        }
        return previous[b.count]
    }
}

extension String {
    /// A user's text in quotes for a message: on one line, and cut if it is long.
    package var quoted: String { "'\(oneLine(limit: 80))'" }

    /// The text with control characters and line breaks as spaces, cut to `limit` characters.
    package func oneLine(limit: Int = .max) -> String {
        let head = prefix(limit)
        var result = String.UnicodeScalarView()
        for scalar in head.unicodeScalars {
            let value = scalar.value
            let breaks = value < 0x20 || (0x7F...0x9F).contains(value) || value == 0x2028 || value == 0x2029
            result.append(breaks ? " " : scalar)
        }
        return String(result) + (head.endIndex < endIndex ? "…" : "")
    }
}
