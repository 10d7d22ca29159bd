/// Follows `#if` for one build. A branch is read unless that build is sure to leave it out.
struct Conditions {
    /// A line that opens, divides or closes an `#if`.
    enum Directive {
        case `if`, elseIf, `else`, end

        /// - Parameter name: The word after the `#`, in Swift or in C.
        init?(_ name: String) {
            switch name {
            case "if", "ifdef", "ifndef": self = .if
            case "elif", "elseif": self = .elseIf
            case "else": self = .else
            case "endif": self = .end
            default: return nil
            }
        }
    }

    private struct Level {
        let isParentActive: Bool
        /// Whether an earlier branch is sure to be taken.
        var isSettled = false
    }

    private var levels: [Level] = []
    private(set) var isActive = true

    /// The number of `#if` that are open.
    var depth: Int { levels.count }

    /// Whether the innermost `#if` has had a branch that is sure to be taken.
    var isSettled: Bool { levels.last?.isSettled == true }

    /// Takes in a directive, with whether its condition holds if that is known.
    mutating func apply(_ directive: Directive, holds: Bool?) {
        if directive == .if { levels.append(Level(isParentActive: isActive)) }
        guard var level = levels.popLast() else { return }
        guard directive != .end else { return isActive = level.isParentActive }
        isActive = level.isParentActive && !level.isSettled && holds != false
        level.isSettled = level.isSettled || holds == true
        levels.append(level)
    }
}

/// The builds for an iOS device in which a condition holds.
struct Builds: OptionSet {
    let rawValue: UInt8

    static let release = Builds(rawValue: 1 << 0)
    static let debug = Builds(rawValue: 1 << 1)
    static let all: Builds = [.release, .debug]
}

/// Collects the branches of `#if` that a debug build reads and a release does not.
struct DebugBranches {
    /// One of them.
    struct Branch {
        /// The index of the release's lexeme that follows it.
        let position: Int
        let line: Int
        /// The places of its bytes.
        var range: Range<Int>
        /// Whether a release reads another branch of the same `#if`.
        var hasAlternative = false
    }

    private(set) var all: [Branch] = []
    private var debug = Conditions()
    /// The branch whose `#endif` has not come, with the depth of its `#if`.
    private var open: (branch: Branch, depth: Int, hasEnded: Bool)?

    /// Takes in the start of a directive, before `release` has followed it.
    mutating func begin(_ directive: Conditions.Directive, at place: Int, release: Conditions) {
        guard directive != .if, case (var branch, let depth, let hasEnded)? = open, depth == release.depth
        else { return }
        if !hasEnded { branch.range = branch.range.lowerBound..<place }
        branch.hasAlternative = release.isSettled
        open = directive == .end ? nil : (branch, depth, true)
        if directive == .end { all.append(branch) }
    }

    /// Takes in the end of a directive, once `release` has followed it. `next` is what would start there.
    mutating func finish(_ directive: Conditions.Directive, holds: Bool, release: Conditions, next: Branch) {
        debug.apply(directive, holds: holds)
        if open == nil, debug.isActive, !release.isActive { open = (next, release.depth, false) }
    }
}
