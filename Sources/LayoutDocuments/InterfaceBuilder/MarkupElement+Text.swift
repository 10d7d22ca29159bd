import LayoutModel
import TextMetrics

/// Fonts and attributed strings.
extension MarkupElement {
    private static let styles: [String: TextStyle] = [
        "Title0": .largeTitle, "Title1": .title1, "Title2": .title2, "Title3": .title3, "Headline": .headline,
        "Body": .body, "Callout": .callout, "Subhead": .subheadline, "Footnote": .footnote,
        "Caption1": .caption1, "Caption2": .caption2,
    ]
    /// The sizes that `UIFont` names, and that the Mac's meta fonts have unless given.
    private static let namedSizes: [String: Double] = [
        "label": 17, "button": 18, "system": 14, "small": 12,
    ]
    private static let metaSizes: [String: Double] = [
        "smallSystem": 11, "smallSystemBold": 11, "miniSystem": 9, "miniSystemBold": 9, "label": 10,
        "toolTip": 11, "palette": 11, "cellTitle": 12, "controlContent": 12, "user": 12,
    ]

    /// The font of a `<fontDescription>`, or of a `<font>` in an attributed string.
    func font(defaultSize: Double) throws(LayoutError) -> TextFont {
        let prefix = "UICTFontTextStyle"
        if let style = self["style"], style.hasPrefix(prefix) {
            return .style(Self.styles[String(style.dropFirst(prefix.count))] ?? .body)
        }
        let meta = self["metaFont"]
        let named = self["size"].flatMap { Self.namedSizes[$0] }
        let given = named != nil ? named : try number(self["pointSize"] == nil ? "size" : "pointSize")
        let standard = meta.map { Self.metaSizes[$0] ?? 13 } ?? defaultSize
        var font = TextFont.system(given.flatMap { $0 > 0 ? $0 : nil } ?? standard)
        font.name = self["name"]
        font.isItalic = self["type"] == "italicSystem"
        if let weight = self["weight"].flatMap(FontWeight.init(rawValue:)) {
            font.weight = weight
        } else if self["type"] == "boldSystem" {
            font.weight = .bold
        } else if let meta, let weight = FontWeight(fontName: meta) {
            font.weight = weight
        }
        return font
    }

    /// The runs of an `<attributedString>`, or `nil` if it has none. The first paragraph style holds for all.
    func styledText(defaultFont: TextFont) throws(LayoutError) -> StyledText? {
        var text = StyledText(runs: [])
        var style: MarkupElement?
        for fragment in children where fragment.name == "fragment" {
            let attributes = fragment.child(named: "attributes")
            let font = try attributes?.child(key: "NSFont")?.font(defaultSize: defaultFont.size)
            let kern = try attributes?.child(key: "NSKern")?.number("value")
            text.runs.append(
                TextRun(fragment.string("content") ?? "", font: font ?? defaultFont, kern: kern ?? 0))
            style = style ?? attributes?.child(key: "NSParagraphStyle")
        }
        if let style {
            text.lineSpacing = try style.number("lineSpacing") ?? 0
            text.paragraphSpacing =
                try (style.number("paragraphSpacing") ?? 0) + (style.number("paragraphSpacingBefore") ?? 0)
            text.minimumLineHeight = max(0, try style.number("minimumLineHeight") ?? 0)
            text.maximumLineHeight = max(0, try style.number("maximumLineHeight") ?? 0)
            text.lineHeightMultiple = max(0, try style.number("lineHeightMultiple") ?? 0)
            text.breaksAnywhere = style["lineBreakMode"] == "charWrapping"
        }
        return text.runs.isEmpty ? nil : text
    }
}
