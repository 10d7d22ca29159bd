import LayoutModel
import SourceSyntax

/// All that evaluated code can reach. The module itself has no means to open a file, start a process or use a network.
package protocol EvaluatedApp: Sendable {
    /// The Swift files that may have a word in some role, in order of their paths.
    func files(with word: String, as role: WordRole) -> [SwiftFile]

    /// The superclass of a class that the app declares in Objective-C.
    func superclass(ofObjectiveC name: String) -> String?

    /// Whether the app declares a method of this name in Objective-C, and no such method has a word that may move a frame.
    func isHarmless(inObjectiveC method: String) -> Bool

    /// The texts that a lookup may give in a language, or in the base language for nil. None if no table has its key.
    func texts(for lookup: TextLookup, in language: String?) -> [ShownText]

    /// An image of an asset catalog, by its name or by the symbol that is generated for it.
    func image(named name: String, near path: String) -> (name: String, shape: ImageShape)?

    /// A colour of an asset catalog, in the same way.
    func color(named name: String, near path: String) -> LayoutColor?

    /// A xib, by its name without the ending, in any case.
    func nib(named name: String, near path: String) -> Nib?
}

/// An app that compares each of its answers with that of an earlier revision.
package protocol WatchedApp: EvaluatedApp {
    /// Whether any answer so far was another one there.
    var hasMetChange: Bool { get }
}

/// How a file uses a word.
package enum WordRole: Sendable {
    case any
    /// It declares or extends a type, or declares an alias, of that name.
    case type
    /// It declares a function or a variable of that name outside every type. All operators go by the word `operator`.
    case global
}

extension SwiftFile {
    /// Whether code in other files can find anything in it by a word that it has. They cannot see what is private, and reach a
    /// nested type only through the one around it.
    package func offers(_ word: String, as role: WordRole) -> Bool {
        role == .any
            || declarations.contains { declaration in
                switch (declaration, role) {
                case (.type(let type), .type):
                    type.path.last?.text == word && !type.modifiers.contains(.isPrivate)
                case (.alias(let name, _), .type): name.text == word
                case (.function(let function), .global):
                    (function.name.text == word || word == "operator")
                        && !function.modifiers.contains(.isPrivate)
                case (.property(let property), .global):
                    property.name.text == word && !property.modifiers.contains(.isPrivate)
                default: false
                }
            }
    }
}

/// A request for a translated text.
package struct TextLookup: Hashable, Sendable {
    /// Which table holds the key.
    package enum Table: Hashable, Sendable {
        case named(String)
        /// Whichever has it, as when a wrapper's source is absent.
        case any
        /// Whichever has it, if any does: the text may be no key at all.
        case unsure
        /// Whichever has a key like it: the key is the name of an accessor whose source is absent.
        case generated
        /// The string catalog of a name: the key is the symbol that Xcode makes for one of its entries.
        case symbol(String, hasArguments: Bool)
    }

    /// Stands in a key for each value that code interpolates.
    package static let argument = Token.interpolation

    package var key: String
    package var table: Table
    /// What shows if no table has the key.
    package var fallback: String?
    /// Whether Foundation's answer is shown as it is, so that a language that lacks the key shows the fallback or the
    /// key. If not, the app may ask the base language.
    package var isPlain: Bool
    /// The file that asks, whose bundle is the likeliest to answer.
    package var origin: String

    package init(key: String, table: Table, fallback: String? = nil, isPlain: Bool = false, origin: String) {
        (self.key, self.table, self.fallback, self.isPlain, self.origin) = (
            key, table, fallback, isPlain, origin
        )
    }
}
