/// Follows `#if`. A branch is read unless a release for iOS is sure to leave it out.
struct Conditions {
    private struct Level {
        let isParentActive: Bool
        /// Whether an earlier branch is sure to be taken.
        var isSettled = false
    }

    static let directives: Set = ["if", "ifdef", "ifndef", "elif", "elseif", "else", "endif"]

    private static let known = [
        "1": true, "true": true, "os(iOS)": true, "canImport(UIKit)": true, "TARGET_OS_IOS": true,
        "TARGET_OS_IPHONE": true, "0": false, "false": false, "DEBUG": false, "os(macOS)": false,
        "os(OSX)": false, "os(tvOS)": false, "os(watchOS)": false, "os(visionOS)": false,
        "targetEnvironment(macCatalyst)": false, "TARGET_OS_OSX": false, "TARGET_OS_TV": false,
    ]

    private var levels: [Level] = []
    private(set) var isActive = true

    /// Takes in one of the directives, with the rest of its line.
    mutating func apply(_ directive: String, condition: String) {
        if directive.hasPrefix("if") { levels.append(Level(isParentActive: isActive)) }
        guard var level = levels.popLast() else { return }
        guard directive != "endif" else { return isActive = level.isParentActive }
        let spelled = condition.prefix { $0 != "/" }.filter { !$0.isWhitespace }
        let isNegated = spelled.hasPrefix("!") != (directive == "ifndef")
        let value = Self.known[String(spelled.drop { $0 == "!" })].map { $0 != isNegated }
        isActive = level.isParentActive && !level.isSettled && value != false
        level.isSettled = level.isSettled || value == true
        levels.append(level)
    }
}
