/// A rectangle with anchors: a view or a layout guide.
public protocol LayoutRegion {
    /// The rectangle that the anchors belong to.
    var bounds: GuideHandle { get }
}

/// A layout guide in a scene that is being built.
public struct GuideHandle: LayoutRegion {
    package let draft: SceneDraft
    package let view: Int32
    package let guide: LayoutGuide

    /// The guide itself.
    public var bounds: GuideHandle { self }

    fileprivate func anchor<Kind>(_ attribute: LayoutAttribute) -> LayoutAnchor<Kind> {
        LayoutAnchor(draft: draft, record: AnchorRecord(view, attribute, guide: guide))
    }
}

extension LayoutRegion {
    /// The left edge.
    public var left: LayoutAnchor<HorizontalPosition> { bounds.anchor(.left) }
    /// The right edge.
    public var right: LayoutAnchor<HorizontalPosition> { bounds.anchor(.right) }
    /// The edge where a line of text starts.
    public var leading: LayoutAnchor<HorizontalPosition> { bounds.anchor(.leading) }
    /// The edge where a line of text ends.
    public var trailing: LayoutAnchor<HorizontalPosition> { bounds.anchor(.trailing) }
    /// The line halfway across.
    public var centerX: LayoutAnchor<HorizontalPosition> { bounds.anchor(.centerX) }
    /// The top edge.
    public var top: LayoutAnchor<VerticalPosition> { bounds.anchor(.top) }
    /// The bottom edge.
    public var bottom: LayoutAnchor<VerticalPosition> { bounds.anchor(.bottom) }
    /// The line halfway down.
    public var centerY: LayoutAnchor<VerticalPosition> { bounds.anchor(.centerY) }
    /// The width.
    public var width: LayoutAnchor<AnchorLength> { bounds.anchor(.width) }
    /// The height.
    public var height: LayoutAnchor<AnchorLength> { bounds.anchor(.height) }
}

extension ViewHandle {
    /// The view's own rectangle.
    public var bounds: GuideHandle { guide(.bounds) }
    /// The part that no bar, notch or home indicator covers.
    public var safeArea: GuideHandle { guide(.safeArea) }
    /// The part inside the layout margins.
    public var margins: GuideHandle { guide(.margins) }
    /// A scroll view's content area.
    public var contentGuide: GuideHandle { guide(.content) }
    /// A scroll view's frame, seen from inside.
    public var frameGuide: GuideHandle { guide(.frame) }

    /// The baseline of the first line of text.
    public var firstBaseline: LayoutAnchor<VerticalPosition> { bounds.anchor(.firstBaseline) }
    /// The baseline of the last line of text.
    public var lastBaseline: LayoutAnchor<VerticalPosition> { bounds.anchor(.lastBaseline) }
    /// `margins.left`, by UIKit's name.
    public var leftMargin: LayoutAnchor<HorizontalPosition> { margins.left }
    /// `margins.right`, by UIKit's name.
    public var rightMargin: LayoutAnchor<HorizontalPosition> { margins.right }
    /// `margins.leading`, by UIKit's name.
    public var leadingMargin: LayoutAnchor<HorizontalPosition> { margins.leading }
    /// `margins.trailing`, by UIKit's name.
    public var trailingMargin: LayoutAnchor<HorizontalPosition> { margins.trailing }
    /// `margins.top`, by UIKit's name.
    public var topMargin: LayoutAnchor<VerticalPosition> { margins.top }
    /// `margins.bottom`, by UIKit's name.
    public var bottomMargin: LayoutAnchor<VerticalPosition> { margins.bottom }
    /// `margins.centerX`, by UIKit's name.
    public var centerXWithinMargins: LayoutAnchor<HorizontalPosition> { margins.centerX }
    /// `margins.centerY`, by UIKit's name.
    public var centerYWithinMargins: LayoutAnchor<VerticalPosition> { margins.centerY }

    private func guide(_ guide: LayoutGuide) -> GuideHandle {
        GuideHandle(draft: draft, view: index, guide: guide)
    }
}
