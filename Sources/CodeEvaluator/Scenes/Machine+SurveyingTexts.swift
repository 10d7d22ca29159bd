import SourceSyntax

extension Machine {
    /// Runs each lone `outlet.text = …` or `outlet.setTitle(…)` for a nib's view that has got no text so far.
    ///
    /// Its function may have left early, or run out of steps, and the nib's own text would then pass for the app's.
    func surveyTexts(of subjects: [Instance], in hosts: [TypeInfo]) {
        for subject in subjects {
            for outlet in subject.type.lineage.filter(\.isApps).flatMap(\.ownMembers)
            where outlet.has(attribute: "IBOutlet") {
                guard let view = subject.fields[outlet.key]?.object, view.view?.text == nil,
                    view.view?.otherTexts.allSatisfy(\.text.string.isEmpty) == true,
                    description(of: view).record.kind.showsText
                else { continue }
                for type in subject.type.lineage.filter(\.isApps) + (outlet.isPrivate ? [] : hosts) {
                    let isOwn = subject.type.inherits(type) || type.inherits(subject.type)
                    for member in type.ownMembers {
                        let scope = Scope(
                            Frame(
                                member.context, receiver: .unknown(Unknown("self", .named(type))), isOwn: true
                            ))
                        for (line, words) in member.expressions(near: outlet.name.text).compactMap({
                            $0.words(for: outlet.name, isOwn: isOwn)
                        }) {
                            _ = try? rationing(to: EvaluationLimits.surveySteps.each) {
                                let value = try evaluate(words, in: scope)
                                // What a model has not got yet is still data.
                                let isEmpty = try value.isNull || richText(value)?.text.string.isEmpty == true
                                guard !isEmpty || !words.isLiteral else { return }
                                reach(line: line, in: scope)
                                try write(
                                    isEmpty ? .unknown(Unknown("text")) : value, to: "_words",
                                    of: .object(view))
                            }
                        }
                    }
                }
            }
        }
    }
}

extension Expression {
    /// The words that it gives to an outlet. In another class, only one that is reached through some value counts.
    fileprivate func words(for outlet: Name, isOwn: Bool) -> (line: Int, words: Expression)? {
        func isOutlet(_ base: Expression) -> Bool {
            switch base.kind {
            case .name(outlet): isOwn
            case .member(let holder, outlet):
                if case .name("self") = holder.bare.kind { isOwn } else { !isOwn }
            case .unwrap(let inner, _): isOutlet(inner)
            default: false
            }
        }
        switch bare.kind {
        case .binary("=", let target, let value):
            guard case .member(let base, let name) = target.bare.kind,
                name == "text" || name == "attributedText", isOutlet(base)
            else { return nil }
            return (line, value)
        case .call(let callee, let arguments):
            guard case .member(let base, "setTitle") = callee.kind, isOutlet(base) else { return nil }
            return arguments.first.map { (line, $0.value) }
        default: return nil
        }
    }

    fileprivate var isLiteral: Bool {
        switch kind {
        case .null, .text: true
        default: false
        }
    }

    private var bare: Expression {
        switch kind {
        case .chain(let inner), .unwrap(let inner, _): inner.bare
        default: self
        }
    }
}
