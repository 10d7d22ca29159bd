import LayoutChecks
import LayoutModel
import ScalingFactors

/// Where an app has to call a scene's plan. It goes by the object that owns the scene's root.
package struct PlanSite: Sendable {
    package enum Role: Hashable, Sendable {
        /// The root is the owner's view.
        case controller
        /// The owner is the root, and comes from a nib or else from its initialiser.
        case view(isFromNib: Bool)
        case cell(isFromNib: Bool)
        /// The owner is a view that loads its content from a xib.
        case loader
        /// The owner reaches the root through an outlet, if it has one.
        case keeper(outlet: String?)
    }

    /// One of the app's classes.
    package struct Class: Hashable, Sendable {
        package let name: String
        /// Unknown where its source was not read.
        package let place: Place?

        package init(_ name: String, at place: Place?) { (self.name, self.place) = (name, place) }
    }

    package var role: Role
    /// The owner's class, and then the app's own above that. There is none for a plain class of UIKit's.
    package var classes: [Class] = []
    /// The root's restoration and reuse identifiers.
    package var identifiers: [String] = []
    /// Whether it is a static cell with a height of its own, which only its table's controller can scale.
    package var hasStaticHeight = false
    /// Whether no app shows it, as none does a preview.
    package var isPreview = false

    package init(role: Role) { self.role = role }

    /// For a scene of which nothing is known but its shape.
    package init(guessingFrom scene: LayoutScene) {
        role = scene.listID != nil || scene.presentation.height != nil ? .cell(isFromNib: true) : .controller
    }

    /// The class by which an app's plan can tell the scene.
    package var className: String? {
        if case .keeper = role { nil } else { isPreview ? nil : classes.first?.name }
    }

    /// Whether the plan of a whole app needs a call here. Any other view is reached from the scene around it.
    package var needsOwnCall: Bool {
        switch role {
        case .controller, .cell: !isPreview
        case .view, .loader, .keeper: false
        }
    }

    /// The line that applies a plan, which is one scene's or else the whole app's.
    package func line(applying member: String) -> PlanLine {
        let (isOfApp, call) = (member == ScalingPlan.appMember, "scale(plan: .\(member))")
        let owner = isOfApp ? classes.last : classes.first
        return switch role {
        case .controller:
            PlanLine("view." + call, in: isOfApp ? "viewWillLayoutSubviews" : "viewDidLoad", of: owner)
        case .cell where isOfApp: PlanLine(call, in: "layoutSubviews", of: owner)
        case .view(let isFromNib), .cell(let isFromNib):
            PlanLine(call, in: isFromNib ? "awakeFromNib" : "init", of: owner)
        case .loader: PlanLine(call, in: "init", of: owner)
        case .keeper(let outlet): PlanLine("\(outlet ?? "itsOutlet").\(call)", in: "viewDidLoad", of: owner)
        }
    }

    /// The line that scales the rows of a static table.
    package static let rowHeightLine = PlanLine(
        "super.tableView(tableView, cellForRowAt: indexPath).scaledHeight(super.tableView(tableView, heightForRowAt: indexPath), plan: .\(ScalingPlan.appMember))",
        in: "tableView(_:heightForRowAt:)", of: nil)
}

/// A statement for the app, and where it goes.
package struct PlanLine: Hashable, Sendable {
    package let statement: String
    package let method: String
    package let owner: PlanSite.Class?

    init(_ statement: String, in method: String, of owner: PlanSite.Class?) {
        (self.statement, self.method, self.owner) = (statement, method, owner)
    }

    /// Such as `at the end of SignIn.viewDidLoad, App/SignIn.swift:4`.
    package var whereabouts: String {
        guard let owner else { return "in \(method)" }
        // A cell's own layout must see the scaled lengths. Any other call must come after the views are made.
        let end = ["layoutSubviews", "viewWillLayoutSubviews"].contains(method) ? "start" : "end"
        let file = owner.place.flatMap { place in place.file.map { ", \($0):\(place.line ?? 1)" } } ?? ""
        return "at the \(end) of \(owner.name).\(method)\(file)"
    }

    var text: String { "\(statement)  // \(whereabouts)" }
}
