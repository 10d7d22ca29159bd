/// Short, ordinary words for data, chosen by what the code calls it. `--stress` tries long ones.
enum SampleText {
    private static let samples: [(words: [String], text: String)] = [
        (
            ["count", "number", "badge", "index", "total", "score", "rating", "level", "value", "points"],
            "12"
        ),
        (["price", "amount", "balance", "cost", "fee"], "$9.99"), (["percent", "progress"], "50%"),
        (["time", "duration"], "9:41"), (["date", "day", "month", "year"], "Jan 9"),
        (["initial", "symbol", "emoji", "icon"], "A"),
        (["mail"], "ada@example.com"), (["url", "link"], "example.com"),
        (["name", "author", "user"], "Ada Byron"),
        (["subtitle"], "Subtitle"), (["title", "head"], "Title"),
        (["desc", "summary", "detail", "message", "body"], "Some words"),
    ]

    /// The sample for a path such as `model.author.name`. Its last name that says anything decides.
    static func suiting(_ path: String) -> String {
        for name in path.lowercased().split(whereSeparator: { !$0.isLetter }).reversed().prefix(3) {
            if let sample = samples.first(where: { name.speaks(of: $0.words) }) {
                return sample.text
            }
        }
        return "Text"
    }
}
