import LayoutModel

/// What the names of UIKit, and of the usual layout libraries, mean for a layout in Objective-C.
enum Vocabulary {
    /// By the property that is assigned.
    static let properties = table([
        (.setsAlpha, "alpha opacity"),
        (.setsConstant, "constant"),
        (.setsActive, "active"),
        (.setsPriority, "priority"),
        (.setsFont, "font"),
        (.scalesFont, "adjustsFontForContentSizeCategory"),
        (.setsLines, "numberOfLines lineBreakMode maximumNumberOfLines"),
        (.shrinksFont, "adjustsFontSizeToFitWidth minimumScaleFactor"),
        (.setsImage, "image animationImages"),
        (.setsFrame, "frame bounds center"),
        (.transforms, "transform"),
        (.constrains, "translatesAutoresizingMaskIntoConstraints preferredMaxLayoutWidth"),
        (.setsStack, "axis spacing distribution alignment"),
        (
            .setsMargins,
            """
            layoutMargins directionalLayoutMargins isLayoutMarginsRelativeArrangement contentInset contentInsets \
            contentEdgeInsets titleEdgeInsets imageEdgeInsets textContainerInset preservesSuperviewLayoutMargins
            """
        ),
    ])

    /// By the method that is called on the object.
    static let methods = table([
        (.removes, "removeFromSuperview"),
        (.setsActive, "activate deactivate"),
        (.setsPriority, "setContentHuggingPriority setContentCompressionResistancePriority"),
        (.setsFrame, "sizeToFit"),
        (
            .setsImage,
            "setImage setBackgroundImage sd_setImage sd_setImageWithURL  setImageWithURL"
        ),
        (.constrains, "addConstraint addConstraints removeConstraint removeConstraints"),
        (
            .addsSubviews,
            "addSubview insertSubview addArrangedSubview insertArrangedSubview "
        ),
        (.setsStack, "setCustomSpacing"),
    ])

    /// By the function that the object is passed to.
    static let recipients = table([
        (
            .setsActive,
            """
            activate deactivate activateConstraints deactivateConstraints addConstraint addConstraints \
            removeConstraint removeConstraints
            """
        ),
        (.removes, "removeArrangedSubview addSubview insertSubview addArrangedSubview insertArrangedSubview"),
        (
            .constrains,
            "constraintWithItem NSDictionaryOfVariableBindings  equalTo"
        ),
    ])

    /// Functions that look at a view and leave its layout alone.
    static let observers: Set = [
        "bringSubviewToFront", "sendSubviewToBack", "convertPoint", "convertRect", "isEqual",
        "containsObject", "isDescendantOfView", "setCustomSpacing", "locationInView",
    ]

    /// Properties that take the view that they are given away from its parent.
    static let adopters: Set = [
        "titleView", "tableHeaderView", "tableFooterView", "inputView", "inputAccessoryView",
        "backgroundView",
        "accessoryView", "customView", "leftView", "rightView",
    ]

    /// Members through which a use still concerns the view itself.
    static let passages: Set = [
        "titleLabel", "layer", "configuration", "textContainer", "firstObject", "lastObject",
    ]

    /// Properties that UIKit's own classes have, so that the name alone does not tell whose is meant.
    static let commonProperties: Set = [
        "view", "contentView", "tableView", "collectionView", "titleLabel", "textLabel", "detailTextLabel",
        "imageView", "backgroundView", "searchBar", "scrollView", "navigationBar", "toolbar", "containerView",
    ]

    static let dynamicTypeWords: Set = [
        "preferredFontForTextStyle", "UIFontMetrics", "scaledFontForFont",
        "preferredFontDescriptorWithTextStyle",
    ]

    /// Whether a member of a view is there to lay it out with, by constraints or by a library's frames.
    static func makesConstraints(_ name: String) -> Bool {
        name.hasSuffix("Anchor") || name == "yoga"
            || ["mas_", "autoPin", "autoSet", "autoAlign", "autoCenter", "autoMatch"].contains(
                where: name.hasPrefix)
    }

    /// The axis of an anchor such as `topAnchor` or `mas_width`, if its name gives one.
    static func axis(of anchor: String) -> LayoutAxis? {
        let name = anchor.trimmingPrefix("mas_")
        return LayoutAttribute.allCases.first { name.hasPrefix($0.rawValue) }?.axis
    }

    /// Whether a method or a property of the app's own sounds as if it chooses a font.
    static func suggestsStyling(_ name: String) -> Bool {
        let name = name.lowercased()
        return ["font", "style", "theme", "typograph"].contains { name.contains($0) }
            && !["border", "separator", "selection", "indicator", "interface"].contains { name.contains($0) }
    }

    private static func table(_ rows: [(CodeFact.Kind, String)]) -> [String: CodeFact.Kind] {
        Dictionary(
            uniqueKeysWithValues: rows.flatMap { kind, names in
                names.split(separator: " ").map { (String($0), kind) }
            })
    }
}
