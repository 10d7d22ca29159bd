import LayoutModel
import TextMetrics

extension ViewReading {
    /// Reads what belongs to the view's kind.
    mutating func readContent() throws(LayoutError) {
        switch record.kind {
        case .label: try readLabel()
        case .button: try readButton()
        case .textField: try readTextField()
        case .textView:
            details.text = try readText(defaultSize: 12)
            details.scrolls = !view.isOff("scrollEnabled")
        case .image: readImageView()
        case .stack: try readStack()
        case .scroll: try readScrolling()
        case .segmentedControl: readSegments()
        case .activityIndicator where view["style"]?.lowercased().hasSuffix("large") == true:
            setIntrinsic(LayoutSize(width: 37, height: 37))
        case .bar where view.name == "tabBar": record.intrinsic.vertical = 49
        case .bar where view.name == "navigationBar": record.intrinsic.vertical = 44
        default: break
        }
    }

    /// The point size at which the view's symbol is drawn.
    func symbolPointSize() throws(LayoutError) -> Double {
        let holder = view.child(key: "configuration") ?? view.child(key: "normal") ?? view.element
        let configuration = holder.child(named: "preferredSymbolConfiguration")
        let font = try configuration?.child(key: "fontDescription")?.font(defaultSize: 17)
        let size = try configuration?.number("pointSize") ?? font?.size ?? 17
        let scales: [String: Double] = ["small": 0.8, "large": 1.3]
        return (size > 0 ? size : 17) * scales[configuration?["scale"] ?? "", default: 1]
    }

    /// Constraints see the image without its alignment insets.
    private mutating func readImageView() {
        readImage(in: view.element, named: view["image"])
        guard let image else { return }
        let insets = image.alignmentInsets
        for axis in LayoutAxis.allCases {
            record.intrinsic[axis] = max(0, image.size[axis] - insets.sum(axis))
        }
        if insets != .zero { details.alignmentInsets = insets }
    }

    private mutating func readLabel() throws(LayoutError) {
        details.text = try readText(defaultSize: 17)
        if view["lineBreakMode"] == "characterWrap" { details.text?.breaksAnywhere = true }
        details.lines = Int(min(max(try view.number("numberOfLines") ?? 1, 0), 1e6))
        details.preferredWidth = try view.number("preferredMaxLayoutWidth").flatMap { $0 > 0 ? $0 : nil }
        try readShrinking()
    }

    private mutating func readTextField() throws(LayoutError) {
        var text = try readText(defaultSize: 12)
        if text.string.isEmpty, let font = text.runs.first?.font {
            text = StyledText(view.string("placeholder") ?? "", font: font)
        }
        details.text = text
        details.isBordered = view["borderStyle"] != nil && view["borderStyle"] != "none"
        try readShrinking()
    }

    private mutating func readShrinking() throws(LayoutError) {
        guard !view.isOff("adjustsFontSizeToFit"), let size = details.text?.runs.first?.font.size else {
            return
        }
        let least = try view.number("minimumFontSize").map { $0 / size }
        details.minimumScale = min(max(try view.number("minimumScaleFactor") ?? least ?? 1, 0), 1)
    }

    private func readText(defaultSize: Double) throws(LayoutError) -> StyledText {
        let font =
            try view.child(key: "fontDescription")?.font(defaultSize: defaultSize) ?? .system(defaultSize)
        return try view.child(key: "attributedText")?.styledText(defaultFont: font)
            ?? StyledText(view.string("text") ?? "", font: font)
    }

    private mutating func readButton() throws(LayoutError) {
        let type = view["buttonType"] ?? "custom"
        let state = view.child(key: "normal")
        let configuration = view.child(key: "configuration")
        details.buttonStyle = configuration != nil ? .configured : type == "custom" ? .custom : .system
        let source = configuration ?? state
        let described =
            configuration?.child(key: "titleFontDescription") ?? view.child(key: "fontDescription")
        let standard = details.buttonStyle.font
        let font = try described?.font(defaultSize: standard.size) ?? standard
        // Under a configuration Xcode keeps the normal state's title, but sizes the button without it.
        let title = source?.string("title") ?? ""
        details.text =
            try source?.child(key: "attributedTitle")?.styledText(defaultFont: font)
            ?? StyledText(title, font: font)
        for holder in [configuration, state] where image == nil && symbol == nil {
            if let holder { readImage(in: holder, named: holder["image"]) }
        }
        details.imageSize = image?.size
        let breaking =
            configuration?["titleLineBreakMode"]
            ?? (configuration == nil ? view["lineBreakMode"] : "wordWrap")
        if breaking == "wordWrap" || breaking == "characterWrap" { details.lines = 0 }
        if let lines = try view.element.runtimeAttribute("titleLabel.numberOfLines")?.child(key: "value")?
            .number("value")
        {
            details.lines = Int(min(max(lines, 0), 1e6))
        }
        if view.element.runtimeAttribute("titleLabel.adjustsFontSizeToFitWidth")?["value"] == "YES" {
            let least = try view.element.runtimeAttribute("titleLabel.minimumScaleFactor")?.child(
                key: "value")?.number("value")
            details.minimumScale = min(max(least ?? 0, 0), 1)
        }
        if let configuration {
            details.imagePadding = try configuration.number("imagePadding") ?? 0
            if ["top", "bottom"].contains(configuration["imagePlacement"]) { details.imageAxis = .vertical }
            details.contentInsets = try configuration.child(key: "contentInsets")?.insets()
            if configuration.string("subtitle") != nil {
                notes.append("its subtitle was left out of its size")
            }
        } else {
            details.contentInsets = try insets("contentEdgeInsets")
            details.titleInsets = try insets("titleEdgeInsets")
        }
        if title.isEmpty, details.text?.string.isEmpty == true, details.imageSize == nil, symbol == nil,
            let background = state?["backgroundImage"].flatMap({ file.images[$0] }), !background.isSymbol
        {
            setIntrinsic(background.shape.size)
        } else if type == "close" {
            setIntrinsic(LayoutSize(width: 30, height: 30))
        } else if !["custom", "system", "roundedRect"].contains(type) {
            setIntrinsic(LayoutSize(width: 25, height: 24))
        }
        if record.intrinsic.horizontal >= 0 { record.flags.insert(.fixedContent) }
    }

    /// Some insets of the view's, unless they are zero.
    func insets(_ key: String) throws(LayoutError) -> LayoutInsets? {
        let insets = try view.child(key: key)?.insets()
        return insets == .zero ? nil : insets
    }

    /// Reads the image or the symbol that an element names.
    private mutating func readImage(in holder: MarkupElement, named name: String?) {
        let reference = holder.child(key: "image")
        guard let name = name ?? reference?["image"] else { return }
        if file.images[name]?.isSymbol ?? ((reference ?? holder)["catalog"] != nil) {
            symbol = name
            return
        }
        if file.images[name] == nil {
            notes.append("the file lists no size for the image \(name.quoted), so it has none here")
        }
        image = file.images[name]?.shape
    }

    private mutating func readScrolling() throws(LayoutError) {
        let stated: ScrollSettings.InsetAdjustment? = try view.choice(
            "contentInsetAdjustmentBehavior",
            ["automatic": .automatic, "scrollableAxes": .scrollableAxes, "never": .never, "always": .always])
        let helps = view.element.topObject?["automaticallyAdjustsScrollViewInsets"] != "NO"
        details.scroll.insetAdjustment = stated ?? (helps ? .automatic : .scrollableAxes)
        details.scroll.bouncesHorizontally = view.isOn("alwaysBounceHorizontal")
        details.scroll.bouncesVertically = view.isOn("alwaysBounceVertical")
    }

    /// Segments with an image or a width of their own are not measured.
    private mutating func readSegments() {
        let segments = view.element.list("segments")
        guard
            segments.allSatisfy({ $0["image"] == nil && $0.child(key: "image") == nil && $0["width"] == nil })
        else { return }
        details.segments = segments.map { $0.string("title") ?? "" }
        details.segmentsFitTitles = view.isOn("apportionsSegmentWidthsByContent")
    }

    private mutating func readStack() throws(LayoutError) {
        var stack = StackSettings()
        stack.axis =
            try view.choice("axis", ["horizontal": .horizontal, "vertical": .vertical]) ?? .horizontal
        stack.distribution =
            try view.choice(
                "distribution",
                [
                    "fill": .fill, "fillEqually": .fillEqually, "fillProportionally": .fillProportionally,
                    "equalSpacing": .equalSpacing, "equalCentering": .equalCentering,
                ]) ?? .fill
        stack.alignment =
            try view.choice(
                "alignment",
                [
                    "fill": .fill, "top": .leading, "leading": .leading, "center": .center,
                    "bottom": .trailing,
                    "trailing": .trailing, "firstBaseline": .firstBaseline, "lastBaseline": .lastBaseline,
                ]) ?? .fill
        let standard = view["spacingType"] == "standard" ? StackSettings.systemSpacing : 0
        stack.spacing = try view.number("spacing") ?? standard
        stack.usesMargins = details.margins != nil || view.isOn("layoutMarginsRelativeArrangement")
        stack.isBaselineRelative = view.isOn("baselineRelativeArrangement")
        details.stack = stack
    }
}
