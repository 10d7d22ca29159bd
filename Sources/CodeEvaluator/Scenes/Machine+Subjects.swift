import LayoutModel
import SourceSyntax

/// Making an instance of a class that nobody has given any arguments, and filling it with sample data.
extension Machine {
    /// How the names start of methods that show a model.
    private static let fillingVerbs = [
        "config", "update", "set", "bind", "fill", "render", "apply", "populate", "load",
    ]
    /// Words in the names of members that are for a state which is not the ordinary one.
    private static let unusualWords = [
        "error", "empty", "loading", "placeholder", "fail", "skeleton", "highlight", "select", "animat",
    ]

    /// An instance of a view's or a controller's class, from its own nib if it has one.
    func makeSample(of type: TypeInfo) throws -> Instance? {
        if let nib = nib(named: type.name.text, near: type.origin?.file.path ?? ""),
            let root = nib.roots.firstIndex(where: {
                $0.isTopLevel && nib.objects[$0.id]?.customClass == type.name.text
            })
        {
            return try load(nib, roots: [root], owner: nil).first
        }
        guard let blank = try allocate(.named(type), of: type).object else { return nil }
        try initializeSample(blank)
        return blank
    }

    /// Runs the likeliest initialiser. A parameter is unknown unless it has a default, but content that defaults to nothing is too.
    func initializeSample(_ blank: Instance) throws {
        blank.isOpen = true
        let usable = blank.type.members(named: "init").filter { member in
            guard let function = member.function, !member.isRequirement,
                !member.modifiers.contains(.isUnavailable)
            else { return false }
            return function.parameters.first?.label != "coder"
                && (function.body?.statements.count != 1 || function.body?.mentions("fatalError") == false)
        }
        let nearest = usable.filter { $0.owner === usable.first?.owner }
        // One that the app's code calls with content says more than one that only a nib would.
        let chosen =
            usable.first?.context.isBuiltIn != false
            ? nearest.first : nearest.max { $0.sampleRank < $1.sampleRank }
        guard let chosen, let function = chosen.function else { return }
        site = Site(
            file: chosen.context.isBuiltIn ? blank.type.origin?.file : chosen.context.file,
            line: chosen.context.isBuiltIn ? blank.type.origin?.declaration.line ?? 0 : function.line)
        let stated = callSiteArguments(for: chosen, of: blank.type)
        let given = try zip(function.parameters, chosen.parameterShapes).enumerated().map {
            index, pair -> [Passed] in
            let (parameter, shape) = (pair.0, pair.1.binding { blank.generics[$0] })
            if let known = stated[index] { return [Passed(parameter.label, known)] }
            if let standard = try standardArgument(for: parameter, of: shape) {
                return [Passed(parameter.label, standard)]
            }
            return parameter.defaultValue == nil || parameter.defaultsToNoContent(shape)
                ? [Passed(parameter.label, unknown(parameter.name.text, shape))] : []
        }
        _ = try invoke(chosen, on: .object(blank), given)
    }

    /// What UIKit itself passes.
    private func standardArgument(for parameter: FunctionDeclaration.Parameter, of shape: Shape) throws
        -> Value?
    {
        switch (parameter.label?.text, shape.type?.name.text) {
        case ("frame", "CGRect"): value(LayoutRect.zero)
        case ("style", "CellStyle"): symbol("default", of: shape)
        case ("reuseIdentifier", _), ("nibName", _), ("bundle", _), ("textContainer", _): .null
        default: nil
        }
    }

    /// The arguments that the app's first call of an initialiser gives, where those are known without running its caller.
    private func callSiteArguments(for initializer: Member, of type: TypeInfo) -> [Int: Value] {
        let parameters = initializer.function?.parameters ?? []
        guard
            parameters.contains(where: {
                $0.defaultValue == nil && $0.label != "frame" && $0.label != "style"
                    && $0.label != "reuseIdentifier"
            }),
            let (arguments, context) = program.firstCall(of: type, labelled: parameters.map(\.label))
        else { return [:] }
        let frame = Frame(
            context, receiver: context.owner.map { .unknown(Unknown("self", .named($0))) }, isOwn: false)
        var (known, rest): ([Int: Value], ArraySlice<Argument>) = ([:], arguments[...])
        for (index, parameter) in parameters.enumerated()
        where rest.first.map({ $0.label == parameter.label }) == true {
            let (argument, shape) = (rest.removeFirst(), initializer.parameterShapes[index])
            guard parameter.label != "frame", shape.type?.isView != true, shape.type?.isController != true,
                !shape.isFunction
            else { continue }
            let value = try? rationing(to: EvaluationLimits.surveySteps.each) {
                try inside(frame) { try coerce(evaluate(argument.value, in: Scope(frame)), to: shape) }
            }
            switch value {
            case nil, .unknown?, .null?, .bool?, .enumCase?, .void?: continue
            case .text(let text)? where text.isData || text.string.isEmpty: continue
            case .array(let elements)? where elements.isEmpty: continue
            // Another call may give any other text.
            case .text(let text)?: known[index] = .text(text.or(Text("", hasSample: true)))
            default: known[index] = value
            }
        }
        return known
    }

    /// Gives a subject the data that its host would: through its observed properties, and its methods such as `configure(with:)`.
    func fill(_ subject: Instance) throws {
        let members = subject.type.lineage.filter(\.isApps).flatMap(\.ownMembers).filter { member in
            !member.isStatic && !member.isPrivate && !member.modifiers.contains(.hasPrivateSetter)
                && !member.has(attribute: "IBOutlet")
                && !member.name.text.speaks(of: Self.unusualWords)
        }
        for member in members where !member.modifiers.contains(.isOverride) && member.shape.isContent {
            guard let accessors = member.property?.accessors, accessors.didSet != nil || accessors.set != nil,
                !written.contains(ObjectIdentifier(member))
            else { continue }
            site = Site(file: member.context.file, line: member.property?.line ?? 0)
            let now = try self.member(member.name, of: .object(subject))
            guard now.isUnknown || now.looksLikeData else { continue }
            try write(
                now.isUnknown ? now : unknown(member.name.text, member.shape), to: member.name,
                of: .object(subject))
        }
        var done: Set<Name> = []
        for member in members
        where Self.fillingVerbs.contains(where: member.name.text.hasPrefix)
            && member.parameterShapes.contains(where: \.isContent)
        {
            guard let function = member.function, function.result == nil, !member.has(attribute: "objc"),
                !member.has(attribute: "IBAction"),
                !subject.type.members(named: member.name).contains(where: {
                    $0.function.map { called.contains(ObjectIdentifier($0)) } == true
                }),
                !function.parameters.contains(where: { parameter in
                    parameter.name.text.speaks(of: Self.unusualWords)
                        && parameter.defaultValue == nil && parameter.type != TypeSyntax("Bool")
                }),
                done.insert(member.name).inserted
            else { continue }
            try callWithSamples(member, on: subject)
        }
    }

    /// For a subject that has laid nothing out so far: calls the methods that add views, until one has.
    func build(_ subject: Instance, until isBuilt: () -> Bool) throws {
        let members = subject.type.lineage.filter(\.isApps).flatMap(\.ownMembers).filter {
            !$0.isStatic && $0.name != "init"
        }
        let adders = members.filter { member in
            ["addSubview", "addArrangedSubview", "insertSubview"].contains {
                member.function?.body?.mentions($0) == true
            }
        }
        // The function that calls one does the rest of the job too.
        let callers = members.filter { member in
            !member.isPrivate
                && adders.contains { $0 !== member && member.function?.body?.mentions($0.name.text) == true }
        }
        for member in callers + adders
        where !isBuilt() && member.function.map({ !called.contains(ObjectIdentifier($0)) }) == true {
            try callWithSamples(member, on: subject)
        }
    }

    private func callWithSamples(_ member: Member, on subject: Instance) throws {
        guard let function = member.function else { return }
        site = Site(file: member.context.file, line: function.line)
        let given = zip(function.parameters, member.parameterShapes).map { parameter, shape in
            parameter.defaultValue == nil || parameter.defaultsToNoContent(shape)
                ? [Passed(parameter.label, unknown(parameter.name.text, shape))] : []
        }
        _ = try invoke(member, on: .object(subject), given)
    }
}

extension Shape {
    /// Whether it is something to show: words, a picture, a list or a model.
    fileprivate var isContent: Bool {
        if case .array(let element) = wrapped { return element.isContent || element.type?.isView == true }
        if case .tuple = wrapped { return true }
        guard let type else { return false }
        if type.isView || type.isController || type.name.text.hasSuffix("Delegate")
            || type.name.text.hasSuffix("DataSource")
        {
            return false
        }
        if type.isBuiltIn {
            return type.family == .text || type.family == .integer && isOptional || type.name == "UIImage"
                || type.inherits("NSAttributedString")
        }
        return !type.isForeign || !["UI", "NS", "CG", "CA"].contains(where: type.name.text.hasPrefix)
    }
}

extension FunctionDeclaration.Parameter {
    /// Whether it is words or a picture that are left out unless given, as in `subtitle: String? = nil`.
    fileprivate func defaultsToNoContent(_ shape: Shape) -> Bool {
        guard shape.type?.isBuiltIn == true, shape.isContent, shape.type?.family != .integer else {
            return false
        }
        switch defaultValue?.kind {
        case .null?: return true
        case .text(let segments)?:
            return segments.allSatisfy { if case .literal("") = $0 { true } else { false } }
        default: return false
        }
    }
}

extension Member {
    fileprivate var sampleRank: Int {
        (isPrivate ? -100 : 0) + 10 * min(1, parameterShapes.count(where: \.isContent))
            - parameterShapes.count { $0.type?.family == .real }
    }
}
