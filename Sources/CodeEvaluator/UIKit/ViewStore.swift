import LayoutModel
import SourceSyntax

typealias ViewItem = ViewGraph.Item

/// The view graph of a run, and the object behind each of its views and constraints.
final class ViewStore {
    var graph = ViewGraph(name: "", baseline: .iPhone13, file: "") {
        didSet { (revision, shapeRevision) = (revision + 1, shapeRevision + 1) }
    }
    /// Counts the changes to the graph.
    private(set) var revision = 0
    /// Counts those that code made, and that can move a frame.
    var shapeRevision = 0
    var instances: [ViewItem: Instance] = [:]
    var constraints: [ViewGraph.ConstraintID: Instance] = [:]
    /// What is unknown, and belongs to no one view.
    var unknowns: [UnknownEffect] = []
    /// The scene's root, once it is on its screen. Until then, frames are only what code has set.
    var stage: (root: Instance, staging: Staging)?
    /// The graph's revision when the frames were last solved, or nil if the next read has to solve them.
    var solvedRevision: Int?
    var solvedTop: Instance?
    var sizeWhenSolved = 0
    var isLayingOut = false
    /// The roots that each load of a nib gave, by the nib's path and the root's id.
    var loaded: [(path: String, id: String, root: Instance)] = []
    /// The nib that is being checked. It stands for its file, which `fix` may not have written yet.
    var ownNib: Nib?
    /// What `UIKitScaling` has changed: each view and constant before and after.
    var scaling = ScalingLedger()
    /// Whether calls of `UIKitScaling` do anything. They do not where the run's own policy stands for them.
    var appliesScaling = true
    var appliesOwnScaling = true
    /// What each call of a plan has reached.
    var watches: [PlanWatch.Moment: PlanWatch] = [:]
    /// Whether the run makes a plan or checks one, in place of the app's calls.
    var watchesPlans: Bool { !appliesScaling && appliesOwnScaling }

    /// A view and those inside it, parents first.
    func subtree(of root: Instance) -> [Instance] {
        root.view.map { graph.items(from: $0.item).compactMap { graph.isGuide($0) ? nil : instances[$0] } }
            ?? []
    }

    func parent(of view: Instance) -> Instance? {
        view.view.flatMap { graph.parent(of: $0.item) }.flatMap { instances[$0] }
    }

    /// The view whose layout takes in another's. The staged root is laid out by itself, even if some owner holds it.
    func top(of view: Instance) -> Instance {
        Array(sequence(first: view) { $0 === self.stage?.root ? nil : self.parent(of: $0) }).last ?? view
    }
}

/// What a run knows of a view or a guide, beyond what the graph has.
final class ViewState {
    let item: ViewItem
    /// In its parent, as code last set it or as it was last solved.
    var frame = LayoutRect.zero
    /// What that frame rests on.
    var frameInputs: Inputs = []
    /// What the frame that code gave it rests on, which counts only if that frame places it in the end.
    var placementInputs: Inputs = []
    /// The autoresizing mask that it states, once that has been asked for.
    var mask: Autoresizing?
    /// The mask that has its frame follow its parent's size just as its code does.
    var impliedMask: Autoresizing?
    /// For a top view: whether it has been laid out, so that reading a frame solves them.
    var isLaidOut = false
    var safeArea = LayoutInsets.zero
    var margins: LayoutInsets?
    /// By the member that brought it, so that a later value can take its place.
    var unknowns: [Name: UnknownEffect] = [:]
    /// The lines that have shown it, and shifted it by a transform.
    var facts: [CodeFact.Kind: CodeFact] = [:]
    /// The text that code gave it, and the others that it may show.
    var text: Text?
    var otherTexts: [(text: Text, place: Place)] = []
    var textPlace: Place?
    /// Whether that text is a sample which it got since nothing had given it any.
    var hasLateSample = false
    var segments: [Text] = []
    /// The text that its nib gave it.
    var drawnText: String?
    /// The name of its image in an asset catalog.
    var imageName: String?
    /// The controller whose view it is.
    var controller: Instance?
    /// The button whose title or image it is.
    var whole: Instance?
    /// For a button: the parts that constraints name, each with its guide and what ties that to the button.
    var parts: [(part: Instance, guide: ViewItem, ties: [ViewGraph.ConstraintID])] = []
    /// The nib that it came from, and its id there.
    var origin: (path: String, id: String)?
    /// Whether it still has the parent and the frame that the nib gave it.
    var isAsDrawn = false
    /// What SnapKit has made for it.
    var snaps: [SnapDescription] = []
    var needsConstraints = true
    /// The revision at which its overridden sizes were last asked for.
    var measuredRevision = -1
    var isMeasuring = false
    /// Its settings without those overrides.
    var plainContent: (intrinsic: AxisPair<Double>, insets: LayoutInsets?)?
    /// The first local variable that held it, and whether that is in a view's own code.
    private(set) var local: (name: Name, isOwn: Bool)?

    init(_ item: ViewItem) { self.item = item }

    /// What stands for its width or its height in a `Number`.
    func mark(along axis: LayoutAxis) -> UInt16 {
        UInt16(exactly: 2 * Int(item) + (axis == .horizontal ? 1 : 2)) ?? 0
    }

    func offer(localName name: Name, isOwn: Bool) {
        if local == nil || isOwn && local?.isOwn == false { local = (name, isOwn) }
    }
}

/// An anchor or a constraint, through which code can move a view.
protocol LayoutPart {
    func view(in store: ViewStore) -> Instance?
}

extension Machine {
    /// The kinds of view, by the classes of UIKit's that have one of their own.
    private static let kinds: [Name: ViewKind] = [
        "UILabel": .label, "UIButton": .button, "UIImageView": .image, "UITextField": .textField,
        "UITextView": .textView,
        "UIStackView": .stack, "UIScrollView": .scroll, "UITableView": .list, "UICollectionView": .list,
        "WKWebView": .list,
        "UISwitch": .switch, "UISlider": .slider, "UISegmentedControl": .segmentedControl,
        "UIProgressView": .progress,
        "UIActivityIndicatorView": .activityIndicator, "UIStepper": .stepper, "UIPageControl": .pageControl,
        "UIDatePicker": .datePicker, "UIPickerView": .picker, "UISearchBar": .searchBar, "UIToolbar": .bar,
        "UINavigationBar": .bar, "UITabBar": .bar, "UIView": .view, "UILayoutGuide": .guide,
    ]

    /// Gives a new view or guide its item: one that a nib has, or else a new one.
    func addToViews(_ instance: Instance, as existing: ViewItem?) throws {
        guard
            let kind = instance.type.lineage.lazy.compactMap({ $0.isBuiltIn ? Self.kinds[$0.name] : nil })
                .first ?? existing.map({ _ in .view })
        else { return }
        var description = ViewDescription(kind: kind)
        description.record.location = location
        description.setDefaults()
        try chargeItem()
        let item = existing ?? views.graph.make(GraphView(instance.type.name.text, description))
        instance.view = ViewState(item)
        views.instances[item] = instance
        guard existing == nil, let foreign = instance.type.lineage.first(where: \.isForeign) else { return }
        standIn(for: foreign.name.text, as: instance)
    }

    func chargeItem() throws {
        if views.graph.size >= EvaluationLimits.items {
            throw Halt.limit("\(EvaluationLimits.items) views and constraints")
        }
    }

    /// The line that is running, as the graph stores it.
    var location: Location { views.graph.blank.location(of: site.place) }

    func description(of view: Instance) -> ViewDescription {
        guard let item = view.view?.item else { return ViewDescription() }
        let own = views.graph[item]
        return own.variants.first { $0.sizeClasses.contains(environment.device.sizeClasses) }?.description
            ?? own.description
    }

    /// Changes a view's settings. If they are then different, a survey notes it.
    func change(
        _ view: Instance, as kind: CodeFact.Kind? = nil, along axis: LayoutAxis? = nil,
        _ change: (inout ViewDescription) -> Void
    ) {
        guard let item = view.view?.item else { return }
        let old = views.graph[item]
        var new = old
        new.configure(change)
        let movesNothing = new.description.looksLike(old.description, butForColors: true)
        guard
            !movesNothing || new.description.details.appearance != old.description.details.appearance
                || !new.variants.isEmpty
        else { return }
        let revision = views.shapeRevision
        views.graph[item] = new
        guard !movesNothing else { return views.shapeRevision = revision }
        if let kind { touch(view, kind, along: axis) }
    }
}

extension ViewDescription {
    /// What a view of its kind has when code makes it.
    fileprivate mutating func setDefaults() {
        switch record.kind {
        case .label: details.text = .init("", font: .system(17))
        case .textField: (details.text, details.isBordered) = (.init("", font: .system(17)), false)
        case .textView: details.text = .init("", font: .system(12))
        case .button:
            (details.buttonStyle, details.text) = (.custom, .init("", font: ButtonStyle.custom.font))
        case .image: details.picture = ViewPicture(mode: .stretch, size: nil, ink: nil)
        case .switch, .stepper, .activityIndicator: record.hugging = AxisPair(horizontal: 750, vertical: 750)
        default: break
        }
        if [.scroll, .list, .textView].contains(record.kind) { record.flags.insert(.clips) }
    }

    func looksLike(_ other: ViewDescription, butForColors: Bool = false) -> Bool {
        var own = details
        if butForColors { own.appearance = other.details.appearance }
        return (record.intrinsic, record.hugging, record.resistance, record.flags) == (
            other.record.intrinsic, other.record.hugging, other.record.resistance, other.record.flags
        )
            && translatesAutoresizingMask == other.translatesAutoresizingMask && notes == other.notes
            && own == other.details
    }
}
