import LayoutEngine
import SimulatedUIKit
import Testing
import TextMetrics

/// The sizes are those of Apple's Human Interface Guidelines, and the scaled values those of a public report.
@MainActor @Suite struct DynamicTypeTests {
    private func at<Value>(_ size: TextSizeCategory, _ body: () -> Value) -> Value {
        var options = LayoutOptions()
        options.textSize = size
        return UIScreen.simulate(.iPhone13, options: options, body)
    }

    @Test(arguments: [(TextSizeCategory.m, 16), (.l, 17), (.ax5, 53)] as [(TextSizeCategory, CGFloat)])
    func aPreferredFontHasTheScreensTextSize(size: TextSizeCategory, points: CGFloat) {
        let font = at(size) { UIFont.preferredFont(forTextStyle: .body) }
        #expect(font.pointSize == points && font.fontDescriptor.pointSize == points)
        #expect(abs(font.withSize(20).pointSize - 20) < 1e-9)
        #expect(UIFont(descriptor: font.fontDescriptor, size: 0) == font)
        let traits = at(size) { UITraitCollection.current }
        #expect(UIFont.preferredFont(forTextStyle: .body, compatibleWith: traits).pointSize == points)
    }

    @Test func layoutDoesNotEnlargeItAgain() {
        let widths = at(.ax5) {
            [UIFont.preferredFont(forTextStyle: .body), .systemFont(ofSize: 53)].map { font in
                let label = UILabel()
                (label.text, label.font) = ("Welcome", font)
                return label.intrinsicContentSize.width
            }
        }
        #expect(widths[0] == widths[1])
    }

    @Test func aScaledValueFollowsTheLeading() {
        let values = [TextSizeCategory.m, .l, .xxl].map {
            at($0) { UIFontMetrics.default.scaledValue(for: 17) }
        }
        #expect(values == [49.0 / 3, 17, 20])
    }
}
