#if os(iOS)
    import UIKit
#else
    import SimulatedUIKit
#endif

extension NSAttributedString {
    var runs: [(attributes: [Key: Any], range: NSRange)] {
        var runs: [(attributes: [Key: Any], range: NSRange)] = []
        guard length > 0 else { return runs }
        enumerateAttributes(in: NSRange(location: 0, length: length)) { attributes, range, _ in
            runs.append((attributes, range))
        }
        return runs
    }

    /// The size of each run's font. A run with no font is taken to have `font`.
    func fontSizes(defaultingTo font: UIFont?) -> [CGFloat] {
        runs.compactMap { ($0.attributes[.font] as? UIFont ?? font)?.pointSize }
    }

    /// Whether its one font is all that it has to scale.
    var isPlain: Bool {
        runs.count <= 1
            && runs.allSatisfy { run in
                let style = run.attributes[.paragraphStyle] as? NSParagraphStyle
                let spacing =
                    style.map {
                        [$0.lineSpacing, $0.paragraphSpacing, $0.minimumLineHeight, $0.maximumLineHeight]
                    } ?? []
                return run.attributes[.kern] == nil && spacing.allSatisfy { $0 == 0 }
            }
    }

    /// The text with its fonts, kerning and spacing multiplied. A run with no font is taken to have `font`.
    func scaled(by ratio: CGFloat, font: UIFont?) -> NSAttributedString {
        let text = NSMutableAttributedString(string: "")
        for run in runs {
            var attributes = run.attributes
            if let font = attributes[.font] as? UIFont ?? font {
                attributes[.font] = font.withSize(font.pointSize * ratio)
            }
            if let kern = attributes[.kern] as? NSNumber {
                attributes[.kern] = kern.doubleValue * Double(ratio)
            }
            if let old = attributes[.paragraphStyle] as? NSParagraphStyle {
                let style = NSMutableParagraphStyle()
                style.setParagraphStyle(old)
                style.lineSpacing *= ratio
                style.paragraphSpacing *= ratio
                style.minimumLineHeight *= ratio
                style.maximumLineHeight *= ratio
                attributes[.paragraphStyle] = style
            }
            let characters = attributedSubstring(from: run.range).string
            text.append(NSAttributedString(string: characters, attributes: attributes))
        }
        return text
    }
}
