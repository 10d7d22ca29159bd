import LayoutModel

/// One reason to drop a fact, to doubt it, or to change its severity.
protocol WeighingRule: SendableMetatype {
    static func weigh(_ facts: inout [Fact], in shown: Case) throws(LayoutError)
}

/// Every rule, in the order in which they see the facts of a case. Nothing else decides a severity.
enum Rules {
    /// These only look at the facts, and tell whether the case shows anything at all.
    static let sifting: [any WeighingRule.Type] = [
        Harm.self, TooSmallToSee.self, KnownConflict.self, BesideThePoint.self,
        Backdrop.self, NothingToSee.self,
    ]

    /// The user's own assertions are weighed by these alone.
    static let ofAssertions: [any WeighingRule.Type] = [Harm.self, Demanded.self, Verdict.self]

    /// Cheap rules go before those that lay the scene out again. Of those that raise doubts, the first to find one gives
    /// the reason. `Verdict` reads what they found. It may make a fault no more severe than it was in an earlier case, so
    /// `AlreadyReported` looks twice.
    static let all: [any WeighingRule.Type] =
        sifting + [
            WithinError.self, PlainInDesign.self, PlainInChange.self, AlreadyReported.self,
            UnseenAmbiguity.self, UnseenScreen.self, UnknownCode.self, ChangedByCode.self, MovesWithCode.self,
            UnlikelyState.self, UnsureLook.self,
            UnsureSize.self,
            UnsureText.self,
            UnsureTie.self, PreviewSize.self, UnsoundFrames.self, AssumedState.self,
            MostTelling.self, Verdict.self, AlreadyReported.self,
        ]
}

extension Case {
    /// The facts that some rules leave, each with its severity.
    func weighing(_ facts: [Fact], by rules: [any WeighingRule.Type] = Rules.all) throws(LayoutError)
        -> [Fact]
    {
        var (asserted, facts) = (
            facts.filter { $0.kind == .assertion }, facts.filter { $0.kind != .assertion }
        )
        for rule in Rules.ofAssertions where !asserted.isEmpty { try rule.weigh(&asserted, in: self) }
        for rule in rules where !facts.isEmpty { try rule.weigh(&facts, in: self) }
        return asserted + facts
    }
}
