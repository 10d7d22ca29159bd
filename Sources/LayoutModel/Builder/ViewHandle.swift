import TextMetrics

extension LayoutScene {
    /// Builds a scene in code. The root has the identifier `root`.
    ///
    /// - Throws: A `LayoutError` with the file and line of the first invalid view or constraint.
    public init(
        _ name: String, designedFor baseline: Device = .iPhone13, presentation: Presentation = Presentation(),
        file: String = #filePath, line: Int = #line, build: (ViewHandle) throws -> Void
    ) throws {
        let draft = SceneDraft(name: name, baseline: baseline, file: file)
        draft.scene.presentation = presentation
        var root = ViewRecord(kind: .view, parent: -1, line: line)
        root.flags = .systemMargins
        try build(ViewHandle(draft: draft, index: draft.addView("root", root)))
        self = try draft.finish()
    }
}

/// A view in a scene that is being built. Each identifier must be unique in its scene.
public struct ViewHandle: LayoutRegion {
    package let draft: SceneDraft
    package let index: Int32

    /// Adds constraints between any views of the scene. Each is owned by the nearest view that holds both of
    /// its items.
    public func constrain(@ConstraintBuilder _ constraints: () -> [LayoutConstraint]) {
        for constraint in constraints() where isOwn(constraint) {
            var record = constraint.record
            record.location = draft.scene.location(of: constraint.place)
            draft.addConstraint(record, name: constraint.name)
        }
    }

    /// Adds assertions about any views of the scene: rules that move nothing, and that every layout must meet.
    public func expect(@ConstraintBuilder _ rules: () -> [LayoutConstraint]) {
        for rule in rules() where isOwn(rule) {
            draft.scene.assertions.append(LayoutAssertion(draft.scene.rule(rule.record), at: rule.place))
        }
    }

    private func isOwn(_ constraint: LayoutConstraint) -> Bool {
        guard constraint.draft !== draft else { return true }
        draft.fail(
            "This constraint names a view of another scene. Use the views added to \(draft.scene.name.quoted).",
            at: draft.scene.location(of: constraint.place))
        return false
    }

    /// Adds a plain view.
    @discardableResult
    public func addView(_ id: String, file: String = #filePath, line: Int = #line) -> ViewHandle {
        add(id, .view, (file, line))
    }

    /// Adds a label. `lines` is the most that it shows; 0 means any number.
    @discardableResult
    public func addLabel(
        _ id: String, text: String, font: TextFont = .system(17), lines: Int = 1, file: String = #filePath,
        line: Int = #line
    ) -> ViewHandle {
        let label = add(id, .label, (file, line), text: StyledText(text, font: font))
        label.details.lines = lines
        return label
    }

    /// Adds a button. The font is its style's usual one unless given.
    @discardableResult
    public func addButton(
        _ id: String, title: String = "", font: TextFont? = nil, style: ButtonStyle = .system,
        imageSize: LayoutSize? = nil, imagePadding: Double = 0, imageAxis: LayoutAxis = .horizontal,
        file: String = #filePath, line: Int = #line
    ) -> ViewHandle {
        let button = add(id, .button, (file, line), text: StyledText(title, font: font ?? style.font))
        button.details.buttonStyle = style
        button.details.imageSize = imageSize
        button.details.imagePadding = imagePadding
        button.details.imageAxis = imageAxis
        return button
    }

    /// Adds an image view whose image has the given size in points.
    @discardableResult
    public func addImage(
        _ id: String, width: Double, height: Double, file: String = #filePath, line: Int = #line
    ) -> ViewHandle {
        let image = add(id, .image, (file, line))
        image.intrinsicSize = AxisPair(horizontal: width, vertical: height)
        return image
    }

    /// Adds a text field that shows some text or a placeholder.
    @discardableResult
    public func addTextField(
        _ id: String, text: String = "", font: TextFont = .system(17), bordered: Bool = true,
        file: String = #filePath, line: Int = #line
    ) -> ViewHandle {
        let field = add(id, .textField, (file, line), text: StyledText(text, font: font))
        field.details.isBordered = bordered
        return field
    }

    /// Adds a text view. One that does not scroll is as tall as its text.
    @discardableResult
    public func addTextView(
        _ id: String, text: String, font: TextFont = .system(17), scrolls: Bool = true,
        file: String = #filePath, line: Int = #line
    ) -> ViewHandle {
        let view = add(id, .textView, (file, line), text: StyledText(text, font: font))
        view.details.scrolls = scrolls
        return view
    }

    /// Adds a stack view, which arranges every view added to it.
    @discardableResult
    public func addStack(
        _ id: String, axis: LayoutAxis = .horizontal, spacing: Double = 0,
        distribution: StackDistribution = .fill, alignment: StackAlignment = .fill, file: String = #filePath,
        line: Int = #line
    ) -> ViewHandle {
        let stack = add(id, .stack, (file, line))
        stack.details.stack.axis = axis
        stack.details.stack.spacing = spacing
        stack.details.stack.distribution = distribution
        stack.details.stack.alignment = alignment
        return stack
    }

    /// Adds a scroll view. Seen from the views inside it, its edges are those of its content.
    @discardableResult
    public func addScrollView(_ id: String, file: String = #filePath, line: Int = #line) -> ViewHandle {
        add(id, .scroll, (file, line))
    }

    /// Adds one of UIKit's standard controls, at its standard size.
    @discardableResult
    public func addControl(
        _ id: String, _ control: SystemControl, file: String = #filePath, line: Int = #line
    ) -> ViewHandle {
        add(id, control.kind, (file, line))
    }

    /// Adds a layout guide: a rectangle that takes part in layout and draws nothing.
    public func addGuide(_ id: String, file: String = #filePath, line: Int = #line) -> GuideHandle {
        add(id, .guide, (file, line)).bounds
    }

    var record: ViewRecord {
        get { draft.scene.records[Int(index)] }
        nonmutating _modify { yield &draft.scene.records[Int(index)] }
    }

    var details: ViewDetails {
        get { draft[details: index] }
        nonmutating _modify { yield &draft[details: index] }
    }

    private func add(
        _ id: String, _ kind: ViewKind, _ source: (file: String, line: Int), text: StyledText? = nil
    )
        -> ViewHandle
    {
        var record = ViewRecord(kind: kind, parent: index)
        record.location = draft.location(file: source.file, line: source.line)
        let view = ViewHandle(draft: draft, index: draft.addView(id, record))
        if let text { view.details.text = text }
        return view
    }
}

/// A standard control, whose size UIKit fixes and no policy scales.
public struct SystemControl: Hashable, Sendable {
    let kind: ViewKind

    /// `UISwitch`.
    public static let `switch`: SystemControl = SystemControl(kind: .switch)
    /// `UISlider`.
    public static let slider: SystemControl = SystemControl(kind: .slider)
    /// `UISegmentedControl`.
    public static let segmentedControl: SystemControl = SystemControl(kind: .segmentedControl)
    /// `UIProgressView`.
    public static let progress: SystemControl = SystemControl(kind: .progress)
    /// `UIActivityIndicatorView`.
    public static let activityIndicator: SystemControl = SystemControl(kind: .activityIndicator)
    /// `UIStepper`.
    public static let stepper: SystemControl = SystemControl(kind: .stepper)
    /// `UIPageControl`.
    public static let pageControl: SystemControl = SystemControl(kind: .pageControl)
    /// `UIDatePicker`, as wheels.
    public static let datePicker: SystemControl = SystemControl(kind: .datePicker)
    /// `UIPickerView`.
    public static let picker: SystemControl = SystemControl(kind: .picker)
    /// `UISearchBar`.
    public static let searchBar: SystemControl = SystemControl(kind: .searchBar)
}
