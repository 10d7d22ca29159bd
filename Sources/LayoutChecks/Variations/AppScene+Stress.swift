import LayoutModel
import TextMetrics

/// The cases of `--stress`.
extension AppScene {
    /// Data as long as a real title gets. It is wider than any phone at 17 pt.
    private static var longText: String {
        "Alexandra Featherstone and the Northern Hemisphere Reading Circle"
    }
    /// Words in an outlet's name that say that it shows a figure.
    private static var figures: Set<Substring> {
        [
            "count", "counter", "number", "badge", "time", "date", "amount", "price", "percent", "duration",
            "unit",
            "version", "min", "max",
        ]
    }
    /// The largest of the ordinary text sizes, and then the least, the middle and the largest for accessibility.
    private static var largerSizes: [TextSizeCategory] { [.xxxl, .ax1, .ax3, .ax5] }
    /// The height of a table's row until the table has measured it.
    private static var firstRowHeight: Double { 44 }

    /// The cases that are the same on every screen.
    func stressCases(under options: VerificationOptions, readsTextSize: Bool) -> [Variation] {
        guard options.isStressed || !options.otherTextSizes.isEmpty else { return [] }
        var isSeen = [true]
        for record in scene.records.dropFirst() {
            isSeen.append(isSeen[Int(record.parent)] && !record.flags.contains(.hidden))
        }
        let views = isSeen.indices.dropFirst().filter { isSeen[$0] }
        let larger = Self.largerSizes.filter { size in
            options.isStressed
                && TextSizeCategory.allCases.prefix { $0 != size }.contains(options.layout.textSize)
        }
        let sizes = textSizes((options.otherTextSizes + larger).uniqued(), in: views, areRead: readsTextSize)
        guard options.isStressed else { return sizes }
        let lengthened = batches(of: views.filter(getsData)).map { batch in
            Variation(
                .longText,
                batch.flatMap { [.text(view: $0, longerText(for: $0)), .winTies(view: $0)] },
                title: "With longer text in \(batch.map(scene.mention).listed(limit: 2))")
        }
        let hidden = batches(of: views.filter(isHideable)).map { batch in
            Variation(
                .hidden, batch.map { .collapse(view: $0) },
                title: "With \(batch.map(scene.mention).listed(limit: 2)) hidden")
        }
        return lengthened + hidden + sizes
    }

    /// The heights that a table gives a cell besides the one that it asks for. `layout` is the scene as scaled.
    package func cellSizes(of layout: LayoutScene, fitting height: Double, pixel: Double) -> [Variation] {
        guard scene.isOfApp ? scene.isTableCell : scene.presentation.sizesItself else {
            return []
        }
        func variation(_ height: Double, _ why: String) -> Variation {
            Variation(.cellSize, [.height(height)], title: "In a row \(height.pointsText) pt high, \(why)")
        }
        let isGiven = code([.setsRowHeight], on: 0) != nil && code([.sizesItself], on: 0) == nil
        guard !isGiven else { return [] }
        // Nothing says how a table first sizes a row that code builds, but a row that can have only one height is at risk.
        guard !scene.isFromCode else { return [variation(height + pixel, "as a table may make it")] }
        let stored = layout.presentation.height.map { [variation($0, "as it was drawn")] } ?? []
        let first = variation(Self.firstRowHeight, "as a table first lays it out")
        return (scene.presentation.sizesItself || code([.sizesItself], on: 0) != nil ? [first] : []) + stored
            + [variation(height + pixel, "with the separator's pixel")]
    }

    /// People type into any text field. A scene file has no outlets, so any of its labels may get data.
    private func getsData(_ view: Int) -> Bool {
        let record = scene.records[view]
        guard record.intrinsic.horizontal == ViewRecord.measured, text(of: view) != nil,
            !scene.isFromCode || scene[details: view].placement == nil
        else { return false }
        return record.kind == .textField
            || (record.kind == .label && (!scene.isOfApp || showsData(view)))
    }

    private func isHideable(_ view: Int) -> Bool {
        isArranged(view) && !scene.records[view].flags.contains(.hidden)
            && (!scene.isOfApp || isUnknown(view) || code([.hides, .shows], on: view) != nil)
    }

    /// A number, a time or a badge only gains a few places, where a name or a title may be of any length.
    private func longerText(for view: Int) -> String {
        let text = text(of: view) ?? ""
        let (letters, digits) = (text.count(where: \.isLetter), text.count(where: \.isNumber))
        if !text.isEmpty, letters <= max(2, digits) { return text + "00" }
        // A key, a hash or an account number always has the length of its sample.
        if text.count >= 16, digits > 0, text.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber) }) {
            return text
        }
        let id = scene.identifiers[view]
        let name = facts.outlets[id] ?? (scene.isFromCode ? id : "")
        let words = name.reduce("") { $0 + ($1.isUppercase ? " " : "") + $1.lowercased() }.split {
            !$0.isLetter
        }
        // "EUR" stands for another currency, and "NAME" for a name.
        if (2...4).contains(text.count), text.allSatisfy(\.isUppercase),
            !words.contains(text.lowercased()[...]), text != "NAME"
        {
            return text.count < 4 ? text + "W" : text
        }
        if words.contains(where: Self.figures.contains) {
            return text.count < 10 ? "10,000,000" : text + "00"
        }
        return text.count > Self.longText.count / 2 ? text + " " + Self.longText : Self.longText
    }

    private func textSizes(_ sizes: [TextSizeCategory], in views: [Int], areRead: Bool) -> [Variation] {
        let scaledByCode = views.filter { code([.scalesFont], on: $0) != nil }
        let hasStyle = views.contains {
            scene[details: $0].text?.runs.contains { $0.font.style != nil } == true
        }
        guard hasStyle || areRead || !scaledByCode.isEmpty else { return [] }
        // UIKit may break a tie either way, and the worse way is for the label to squeeze its switch.
        let rows = Set(views.filter { scene.records[$0].kind == .switch }.map { scene.records[$0].parent })
        let labels = views.filter {
            scene.records[$0].kind == .label && rows.contains(scene.records[$0].parent)
        }
        let changes: [SceneEdit] =
            scaledByCode.map { .followTextSize(view: $0) } + labels.map { .winTies(view: $0) }
        return sizes.map { size in
            var variation = Variation(
                .textSize, changes,
                title: "At the text size \(size.rawValue)")
            variation.textSize = size
            return variation
        }
    }

    /// One view to a case, unless the scene is so large that its cases must share layouts.
    private func batches(of views: [Int]) -> [[Int]] {
        let count = min(views.count, max(4, 20_000 / scene.records.count))
        return (0..<count).map { stride(from: $0, to: views.count, by: count).map { views[$0] } }
    }
}
