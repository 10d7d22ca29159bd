import CodeEvaluator

extension SourceIndex {
    /// Whether the app puts its own code in place of Foundation's lookup, which may then fall back anywhere.
    var replacesLookups: Bool {
        ["NSLocalizedString", "localizedStringForKey"].contains { !members(named: $0).isEmpty }
            || files(with: .init("method_exchangeImplementations")).contains {
                !$0.indices(of: "localizedStringForKey").isEmpty
            }
    }
}
