import Testing
import TextMetrics

@Suite struct SystemTextMeasurerTests {
    private let measurer = SystemTextMeasurer()

    private func width(_ text: String, _ font: TextFont = .system(17)) -> Double {
        measurer.advances(of: text, in: font).reduce(0, +)
    }

    /// Widths that Interface Builder stored in public apps (see Docs/Evidence.md). They are among the fitted
    /// samples, so they guard the table and its decoding; the fitting script measures accuracy.
    @Test(arguments: [
        ("Label", TextFont.system(17), 41.333), ("Label", .system(17, weight: .bold), 44.5),
        ("Label", .system(28), 66.333), ("Label", .system(27, weight: .semibold), 67),
        ("Settings", .system(20), 72), ("Title", .system(17, weight: .heavy), 38),
        ("Custom Transition Time and Delay", .system(17), 260),
        ("Conflicting with another Provisioner", .system(13), 216.5),
        ("Your CrowdNode account is creating...", .system(14, weight: .medium), 254.333),
        ("eRouška vás upozorní na riz", .system(13), 168.667),
    ])
    func widthsMatchStoredFrames(text: String, font: TextFont, stored: Double) {
        #expect(abs(width(text, font) - stored) <= max(1, stored / 100))
        #expect(measurer.caveat(for: text, in: font) == nil)
    }

    @Test func bodyTextHasTheHeightsThatInterfaceBuilderStores() {
        let heights = ["a", "a\na", "a\na\na", "a\na\na\na"].map { text in
            let shaped = ShapedText(StyledText(text, font: .style(.body)), measurer: measurer)
            return (shaped.layout(maxWidth: .infinity, maxLines: 0).height * 2).rounded(.up) / 2
        }
        #expect(heights == [20.5, 42.5, 64.5, 86.5])
    }

    @Test func widthGrowsWithWeightAndSize() {
        let text = "The quick brown fox"
        let byWeight = FontWeight.allCases.map { width(text, .system(17, weight: $0)) }
        let bySize = stride(from: 1.0, through: 100, by: 0.25).map { width(text, .system($0)) }
        #expect(zip(byWeight, byWeight.dropFirst()).allSatisfy(<))
        #expect(zip(bySize, bySize.dropFirst()).allSatisfy(<))
    }

    @Test func pairsAreKernedWithinALineOnly() {
        #expect(width("AV") < width("A") + width("V") - 0.5)
        #expect(width("A\nV") == width("A") + width("V"))
    }

    @Test(arguments: [
        ("T\u{E9}V\u{C1}V", "Te\u{301}VA\u{301}V"), ("Vi\u{1EC7}t", "Vie\u{323}\u{302}t"),
        ("\u{439}", "\u{438}\u{306}"), ("\u{3AC}", "\u{3B1}\u{301}"), ("\u{304C}", "\u{304B}\u{3099}"),
        ("\u{D55C}", "\u{1112}\u{1161}\u{11AB}"),
    ])
    func composedAndDecomposedTextAreEquallyWide(composed: String, decomposed: String) {
        #expect(width(composed) > 5)
        #expect(width(composed) == width(decomposed))
        #expect(
            measurer.caveat(for: composed, in: .system(17))
                == measurer.caveat(for: decomposed, in: .system(17)))
    }

    @Test(arguments: ["😀", "👍🏽", "👨‍👩‍👧‍👦", "🇨🇭", "❤️", "1️⃣"])
    func anEmojiSequenceIsOneEmojiWide(emoji: String) {
        #expect(abs(width(emoji, .system(18)) - 25) < 1e-9)
        #expect(abs(width(emoji, .system(34)) - 38) < 1e-9)
        #expect(measurer.advances(of: emoji, in: .system(18)).count == emoji.unicodeScalars.count)
    }

    @Test func ideographsMatchTheStoredFrame() {
        #expect((width("专题合集", .system(16)) * 2).rounded(.up) / 2 == 65.5)
    }

    @Test(arguments: [
        ("Привет", "Cyrillic"), ("Γειά", "Greek"), ("你好", "Chinese"), ("ok 😀", "emoji"),
        ("مرحبا", "unmeasured script"), ("a\tb", "tab"),
    ])
    func estimatesCarryACaveat(text: String, word: String) {
        #expect(measurer.caveat(for: text, in: .system(17))?.contains(word) == true)
    }

    @Test func italicsCarryACaveat() {
        #expect(measurer.caveat(for: "a", in: TextFont(size: 17, isItalic: true))?.contains("italic") == true)
    }

    @Test func aMissingFontIsMeasuredAsTheSystemFontOfItsWeight() {
        let font = TextFont.named("Lato-Bold", size: 17)
        #expect(!measurer.hasFont(font))
        #expect(measurer.caveat(for: "Hello", in: font)?.contains("Lato-Bold") == true)
        #expect(width("Hello", font) == width("Hello", .system(17, weight: .bold)))
    }

    @Test func aNameWithALeadingDotIsTheSystemFont() {
        let font = TextFont.named(".SFUIText-Semibold", size: 17)
        #expect(measurer.hasFont(font))
        #expect(measurer.caveat(for: "Hello", in: font) == nil)
        #expect(width("Hello", font) == width("Hello", .system(17, weight: .semibold)))
    }

    /// The figures are those of Liberation Sans's `hmtx` and `hhea` tables, at 2048 units to the em.
    @Test func helveticaAndArialAreMeasuredAsLiberationSans() {
        let helvetica = TextFont.named("HelveticaNeue", size: 2048)
        #expect(measurer.advances(of: "Hello", in: helvetica) == [1479, 1139, 455, 455, 1139])
        #expect(
            measurer.advances(of: "Hello", in: .named("Arial-BoldMT", size: 2048)) == [
                1479, 1139, 569, 569, 1251,
            ])
        #expect(measurer.metrics(of: helvetica) == FontMetrics(ascender: 1854, descender: 434, lineGap: 67))
        #expect(!measurer.hasFont(helvetica))
    }

    @Test func courierIsMonospaced() {
        #expect(measurer.advances(of: "iW", in: .named("Courier", size: 10)) == [6, 6])
    }

    @Test func everyScalarGetsOneUsableAdvance() {
        let codes = Array(0..<0x3100) + stride(from: 0x3100, to: 0x110000, by: 257)
        let text = String(String.UnicodeScalarView(codes.compactMap { Unicode.Scalar($0) }))
        let advances = measurer.advances(of: text, in: .system(17))
        #expect(advances.count == text.unicodeScalars.count)
        #expect(advances.allSatisfy { $0 >= 0 && $0 < 34 })
    }
}
