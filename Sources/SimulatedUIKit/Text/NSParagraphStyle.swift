import LayoutModel

/// Where lines sit in their view.
public enum NSTextAlignment: Int, Sendable {
    case left, center, right, justified, natural

    var modelled: LineAlignment {
        self == .left ? .left : self == .center ? .center : self == .right ? .right : .natural
    }
}

/// Where lines break, and what becomes of text that does not fit.
public enum NSLineBreakMode: Int, Sendable {
    case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingTail, byTruncatingMiddle
}

/// The spacing of an attributed string's lines. The first paragraph's stands for all.
public class NSParagraphStyle: NSObject {
    /// Where lines sit in pictures. It moves no frame.
    public var alignment: NSTextAlignment = .natural
    /// `byCharWrapping` breaks lines anywhere; every other mode breaks between words.
    public var lineBreakMode: NSLineBreakMode = .byWordWrapping
    /// The points added between lines.
    public var lineSpacing: CGFloat = 0
    /// The points added between paragraphs.
    public var paragraphSpacing: CGFloat = 0
    /// The least height of a line, in points.
    public var minimumLineHeight: CGFloat = 0
    /// Accepted and ignored.
    public var maximumLineHeight: CGFloat = 0
    /// A factor on the height of a line; 0 means none.
    public var lineHeightMultiple: CGFloat = 0
}

/// A paragraph style that is being set up.
public final class NSMutableParagraphStyle: NSParagraphStyle {
    /// Copies every setting of another style.
    public func setParagraphStyle(_ style: NSParagraphStyle) {
        (alignment, lineBreakMode) = (style.alignment, style.lineBreakMode)
        (lineSpacing, paragraphSpacing) = (style.lineSpacing, style.paragraphSpacing)
        (minimumLineHeight, maximumLineHeight) = (style.minimumLineHeight, style.maximumLineHeight)
        lineHeightMultiple = style.lineHeightMultiple
    }
}

/// Accepted and ignored: a line under or through text takes no room.
public struct NSUnderlineStyle: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: Int
    /// Makes a set from its bits.
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// Accepted and ignored.
    public static let single: Self = Self(rawValue: 1)
    /// Accepted and ignored.
    public static let thick: Self = Self(rawValue: 2)
    /// Accepted and ignored.
    public static let double: Self = Self(rawValue: 9)
}
