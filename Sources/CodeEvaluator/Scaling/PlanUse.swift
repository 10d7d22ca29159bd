import LayoutModel
import LayoutScaling
import ScalingFactors

/// How a scene's code applies a scaling plan, or would if it had the call.
package struct PlanUse: Sendable {
    package typealias Late = [PlanReach.Setting: Place?]

    /// A call of `scale(plan:)`.
    package struct Call: Sendable {
        package let place: Place
        /// Its argument, if that is known. Otherwise it may have the name of a member that no source declares.
        package let plan: ScalingPlan?
        package let name: String?
        /// What it does not get to.
        package var late: Late = [:]

        /// Whether it is given a whole app's plan, and so is made at every layout.
        package var isStanding: Bool {
            plan.map { !$0.scenes.isEmpty || $0.design != nil } ?? (name == ScalingPlan.appMember)
        }
    }

    /// A view that may be the root of another scene.
    package struct Inner: Sendable {
        /// The app's classes of its controller and of itself, nearest first.
        package let classes: [String]
        package let isController: Bool
        /// The call that has given it a plan of its own.
        let call: Call?

        /// Whether one scene's plan stops there.
        package var isApart: Bool { isController || call != nil }
        var plan: ScalingPlan? { call?.plan }
    }

    /// The last call that reaches the root.
    package var call: Call?
    /// What a call would not get to: one made when the view has loaded, and one made at every layout.
    package var lateAfterLoading: Late = [:]
    package var lateInLayout: Late = [:]
    /// By the ids of their views.
    package var inner: [String: Inner] = [:]
}
