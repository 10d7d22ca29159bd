import LayoutModel

extension Option {
    /// One row of the table of options.
    package struct Definition {
        /// What its value is called, or `nil` if it takes none.
        package let value: String?
        package let help: String
        /// The commands that it acts on. Any other refuses it.
        package let commands: [Command]
        /// Those of them that take it from a configuration.
        package let configured: [Command]
        package let storage: Storage
        /// Whether other options that were given put a configured value of this one aside.
        let yields: (RunOptions) -> Bool

        init(
            _ value: String?, _ help: String, for commands: [Command], _ storage: Storage = .flagOnly(),
            notConfiguredFor others: [Command] = [], yields: @escaping (RunOptions) -> Bool = { _ in false }
        ) {
            (self.value, self.commands, self.storage, self.yields) = (value, commands, storage, yields)
            self.help = help + (storage.isRepeatable ? "; repeatable" : "")
            configured = storage.isSet == nil ? [] : commands.filter { !others.contains($0) }
        }

        package var isPath: Bool { value == "FILE" || value == "DIR" }
    }

    /// How an option's text becomes a part of `RunOptions`.
    package struct Storage {
        /// The words that it takes, if they are few.
        package var choices: [String] = []
        package var isRepeatable = false
        /// Nil for an option that no configuration can give.
        var isSet: ((RunOptions) -> Bool)?
        /// Returns whether the text is one that it takes.
        var set: (inout RunOptions, String) throws -> Bool
        /// For a number, which a program may have set out of range: its value as text.
        var text: (RunOptions) -> String? = { _ in nil }

        /// For the command line alone.
        static func flagOnly(
            among choices: [String] = [], repeats: Bool = false,
            set: @escaping (inout RunOptions, String) -> Void = { _, _ in }
        ) -> Storage {
            Storage(
                choices: choices, isRepeatable: repeats,
                set: { options, text in
                    set(&options, text)
                    return true
                })
        }

        static func value<Value>(
            _ place: WritableKeyPath<RunOptions, Value?>, among choices: [String] = [],
            _ parse: @escaping (String) throws -> Value?
        ) -> Storage {
            Storage(
                choices: choices, isSet: { $0[keyPath: place] != nil },
                set: { options, text in
                    options[keyPath: place] = try parse(text)
                    return options[keyPath: place] != nil
                })
        }

        static func onOrOff(_ place: WritableKeyPath<RunOptions, Bool?>) -> Storage {
            value(place) { _ in true }
        }

        static func list<List: OptionList>(
            _ place: WritableKeyPath<RunOptions, List?>, among choices: [String] = [],
            _ parse: @escaping (String) throws -> [List.Element]?
        ) -> Storage {
            Storage(
                choices: choices, isRepeatable: true, isSet: { $0[keyPath: place] != nil },
                set: { options, text in
                    guard let items = try parse(text) else { return false }
                    options[keyPath: place] = List((options[keyPath: place].map(Array.init) ?? []) + items)
                    return true
                })
        }

        static func number(_ place: WritableKeyPath<RunOptions, Double?>, in range: ClosedRange<Double>)
            -> Storage
        {
            var storage = value(place) { text in
                if let number = Double(text), range.contains(number) { return number }
                throw Unfit(
                    "takes a number from \(range.lowerBound.exactText) to \(range.upperBound.exactText), not \(text.quoted)."
                        + (text.contains(",") ? " A decimal takes a point, not a comma." : ""))
            }
            storage.text = { $0[keyPath: place]?.exactText }
            return storage
        }

        /// A version of iOS, of which only the major part counts.
        static func version(_ place: WritableKeyPath<RunOptions, Int?>) -> Storage {
            var storage = value(place) { text in
                let parts = text.split(separator: ".", omittingEmptySubsequences: false).map { UInt8($0) }
                if !parts.contains(nil), let major = parts[0], (7...99).contains(major) { return Int(major) }
                throw Unfit("takes a version of iOS, such as 18 or 26, not \(text.quoted).")
            }
            storage.text = { $0[keyPath: place].map(String.init) }
            return storage
        }

        static func range(_ place: WritableKeyPath<RunOptions, ClosedRange<Double>?>) -> Storage {
            var storage = value(place) { text in
                let ends = text.split(separator: "...", omittingEmptySubsequences: false).map {
                    Double($0.filter { $0 != " " })
                }
                if ends.count <= 2, let low = ends[0], let high = ends[ends.count - 1], low > 0, low <= high,
                    high <= 1e9
                {
                    return low...high
                }
                throw Unfit("takes a range such as 280...480, the lower end first, not \(text.quoted).")
            }
            storage.text = {
                $0[keyPath: place].map { "\($0.lowerBound.exactText)...\($0.upperBound.exactText)" }
            }
            return storage
        }
    }

    /// What is wrong with a value, in words that follow the option's flag.
    fileprivate struct Unfit: Error {
        let words: String

        init(_ words: String) { self.words = words }
    }
}

/// What holds the values of an option that repeats.
protocol OptionList: Sequence, SendableMetatype {
    init(_ elements: [Element])
}

extension Array: OptionList {}
extension Set: OptionList {}

extension RunOptions {
    func has(_ option: Option) -> Bool { option.definition.storage.isSet?(self) == true }

    /// Sets an option from its text. One that is repeatable gains a value.
    package mutating func set(_ option: Option, to text: String) throws(LayoutError) {
        let storage = option.definition.storage
        do {
            guard try !storage.set(&self, text) else { return }
        } catch let unfit as Option.Unfit {
            throw LayoutError(.usage, "\(option.flag) \(unfit.words)")
        } catch {
            throw LayoutError(.usage, (error as? LayoutError)?.message ?? "\(error)")
        }
        throw LayoutError(
            .usage,
            "\(option.flag) cannot be \(text.quoted) here. "
                + Spelling.advice(for: text, among: storage.choices))
    }

    /// Holds values that a program set to the same ranges as those that are typed.
    func validate() throws(LayoutError) {
        var copy = self
        for option in Option.allCases {
            if let text = option.definition.storage.text(self) { try copy.set(option, to: text) }
        }
        if screens?.isEmpty == true {
            throw LayoutError(.usage, "There is no screen to check. Give at least one.")
        }
    }
}
