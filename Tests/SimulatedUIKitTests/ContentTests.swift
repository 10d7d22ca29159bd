import SimulatedUIKit
import Testing
import TextMetrics

/// Makes each character half as wide as the font's size, and each line as tall as it.
private struct HalfEmMeasurer: TextMeasurer {
    func metrics(of font: TextFont) -> FontMetrics {
        FontMetrics(ascender: font.size * 0.8, descender: font.size * 0.2)
    }

    func advances(of text: String, in font: TextFont) -> [Double] {
        text.unicodeScalars.map { _ in font.size / 2 }
    }
}

private final class Padded: UILabel {
    override var intrinsicContentSize: CGSize {
        CGSize(
            width: super.intrinsicContentSize.width + 20,
            height: super.intrinsicContentSize.height + 10)
    }
}

@MainActor @Suite struct ContentTests {
    private func onGrid(_ body: (UIView) throws -> Void) rethrows {
        try UIScreen.simulate(.iPhone8, options: LayoutOptions(measurer: HalfEmMeasurer())) {
            try body(.canvas())
        }
    }

    @Test func aLabelWrapsAtItsSolvedWidth() {
        onGrid { root in
            let label = root.add(UILabel())
            (label.text, label.font, label.numberOfLines) = ("aaaa bbbb cccc", .systemFont(ofSize: 20), 0)
            label.anchor()
            label.widthAnchor.constraint(equalToConstant: 100).isActive = true
            root.layoutIfNeeded()
            #expect(label.frame ~= [0, 0, 100, 40])
            #expect(label.intrinsicContentSize == CGSize(width: 140, height: 20))
            #expect(
                label.sizeThatFits(CGSize(width: 50, height: CGFloat.greatestFiniteMagnitude)).height == 60)
        }
    }

    @Test func aPaddedLabelBuildsOnTheWrappedSize() {
        onGrid { root in
            let label = root.add(Padded())
            (label.text, label.font, label.numberOfLines) = ("aaaa bbbb cccc", .systemFont(ofSize: 20), 0)
            label.anchor()
            root.layoutIfNeeded()
            #expect(label.frame ~= [0, 0, 160, 30])
            label.widthAnchor.constraint(equalToConstant: 100).isActive = true
            root.layoutIfNeeded()
            #expect(label.frame ~= [0, 0, 100, 50])
        }
    }

    @Test func aPaddedLabelWrapsInAFittingSize() {
        onGrid { root in
            let label = root.add(Padded())
            (label.text, label.font, label.numberOfLines) = ("aaaa bbbb cccc", .systemFont(ofSize: 20), 0)
            label.pin(to: root.layoutMarginsGuide)
            let size = root.systemLayoutSizeFitting(
                CGSize(width: 116, height: 0), withHorizontalFittingPriority: .required,
                verticalFittingPriority: .fittingSizeLevel)
            #expect(size == CGSize(width: 116, height: 2 * 20 + 10 + 2 * 8) && label.frame == .zero)
        }
    }

    @Test func aTextRectOverridePadsAField() {
        final class Inset: UITextField {
            override func textRect(forBounds bounds: CGRect) -> CGRect { bounds.insetBy(dx: 12, dy: 10) }
        }
        final class Fixed: UITextField {
            override func textRect(forBounds bounds: CGRect) -> CGRect {
                CGRect(origin: .zero, size: intrinsicContentSize)
            }
        }
        onGrid { root in
            let fields = [UITextField(), Inset(), Fixed()]
            for field in fields {
                (field.text, field.font) = ("abcd", .systemFont(ofSize: 20))
                root.add(field).anchor()
            }
            root.layoutIfNeeded()
            #expect(fields[1].frame ~= [0, 0, 40 + 24, fields[0].frame.height + 20])
            #expect(fields[2].frame == fields[0].frame)
        }
    }

    @Test func aTitleLabelFollowsTheButtonsState() throws {
        try onGrid { _ in
            let button = UIButton(frame: CGRect(x: 0, y: 0, width: 100, height: 40))
            button.setTitle("ab", for: .normal)
            button.setTitle("abcd", for: .selected)
            button.layoutIfNeeded()
            let label = try #require(button.titleLabel)
            #expect(label.center == CGPoint(x: 50, y: 20))
            label.font = .systemFont(ofSize: 20)
            button.layoutIfNeeded()
            button.isSelected = true
            button.layoutIfNeeded()
            #expect(label.text == "abcd" && label.frame ~= [30, 10, 40, 20])
        }
    }

    @Test func aTextViewsContentIsItsText() {
        final class Notes: UITextView {
            override init(frame: CGRect, textContainer: NSTextContainer?) {
                super.init(frame: frame, textContainer: textContainer)
                (text, font) = ("aaaa bbbb cccc", .systemFont(ofSize: 20))
            }

            required init?(coder: NSCoder) { nil }
        }
        onGrid { _ in
            let notes = Notes(frame: CGRect(x: 0, y: 0, width: 110, height: 30))
            notes.layoutIfNeeded()
            #expect(notes.contentSize == CGSize(width: 110, height: 2 * 20 + 2 * 8))
        }
    }

    @Test func attributedRunsKeepTheirFonts() {
        onGrid { _ in
            let text = NSMutableAttributedString(
                string: "ab", attributes: [.font: UIFont.systemFont(ofSize: 40)])
            text.append(
                NSAttributedString(
                    string: "cd", attributes: [.font: UIFont.systemFont(ofSize: 10), .kern: 1]))
            let label = UILabel()
            label.attributedText = text
            label.sizeToFit()
            #expect(label.frame ~= [0, 0, 52, 40] && label.text == "abcd" && label.font.pointSize == 40)
            label.font = label.font.withSize(20)
            #expect(label.intrinsicContentSize.width == 42)
            #expect("abc".size(withAttributes: [.font: UIFont.systemFont(ofSize: 10)]).width == 15)
        }
    }

    @Test func buttonsArePadded() {
        onGrid { _ in
            let button = UIButton(type: .system)
            button.setTitle("Continue", for: .normal)
            #expect(button.titleLabel?.font.pointSize == 15 && button.titleLabel?.text == "Continue")
            button.titleLabel?.font = .systemFont(ofSize: 20)
            #expect(button.intrinsicContentSize == CGSize(width: 80, height: 32))
            button.contentEdgeInsets = UIEdgeInsets(top: 10, left: 16, bottom: 10, right: 16)
            #expect(button.intrinsicContentSize == CGSize(width: 112, height: 40))

            var configuration = UIButton.Configuration.filled()
            configuration.title = "Go"
            configuration.image = UIImage(size: CGSize(width: 12, height: 12))
            configuration.imagePadding = 4
            configuration.titleTextAttributesTransformer = UIConfigurationTextAttributesTransformer {
                incoming in
                var outgoing = incoming
                outgoing.font = UIFont.boldSystemFont(ofSize: 30)
                return outgoing
            }
            #expect(
                UIButton(configuration: configuration).intrinsicContentSize == CGSize(width: 70, height: 44))
        }
    }

    @Test func aTextViewHasASizeOnlyWithoutScrolling() {
        onGrid { _ in
            let text = UITextView()
            (text.text, text.font) = ("aaaa bbbb", .systemFont(ofSize: 20))
            #expect(text.intrinsicContentSize.height == UIView.noIntrinsicMetric)
            #expect(text.sizeThatFits(CGSize(width: 70, height: 0)).height == 56)
            text.isScrollEnabled = false
            text.textContainer.lineFragmentPadding = 0
            #expect(text.intrinsicContentSize == CGSize(width: 90, height: 36))
        }
    }

    @Test func aDescriptorChangesAFontsTraits() throws {
        let descriptor = try #require(
            UIFont.systemFont(ofSize: 20).fontDescriptor.withSymbolicTraits(.traitBold))
        #expect(UIFont(descriptor: descriptor, size: 0) == .boldSystemFont(ofSize: 20))
        #expect(UIFont(descriptor: descriptor, size: 10) == .boldSystemFont(ofSize: 10))
    }

    @Test func controlsAndImagesHaveTheirSizes() {
        let root = UIView.canvas()
        let toggle = root.add(UISwitch())
        #expect(toggle.frame ~= [0, 0, 51, 31])
        toggle.topAnchor.constraint(equalTo: root.topAnchor).isActive = true
        toggle.trailingAnchor.constraint(equalTo: root.trailingAnchor).isActive = true
        root.layoutIfNeeded()
        #expect(toggle.frame ~= [251, 0, 51, 31])

        UIImage.simulatedSizes["badge"] = CGSize(width: 24, height: 12)
        #expect(
            UIImageView(image: UIImage(named: "badge")).intrinsicContentSize == CGSize(width: 24, height: 12))
        #expect(
            UIImageView(image: UIImage(named: "unknown")).intrinsicContentSize.width
                == UIView.noIntrinsicMetric)
        #expect(UIFont.preferredFont(forTextStyle: .title1).pointSize == 28)
    }
}
