import LayoutModel
import SourceSyntax

extension Machine {
    /// The most files of other classes that are surveyed for one scene.
    private static let mostHosts = 12

    /// Surveys what has not run: the other methods of some objects, the closures that were kept, and the code of their hosts.
    /// - Parameter words: What else a host may know the scene by, such as its nib's name.
    func surveyCode(of subjects: [Instance], around root: Instance, words: [String]) -> Survey {
        let (found, ran, used) = (Survey(root: root), called, inputs)
        survey = found
        defer { (survey, inputs) = (nil, used) }
        allow(steps: EvaluationLimits.surveySteps.all)
        let own = subjects.filter(\.type.isApps)
        for subject in own {
            for member in subject.type.lineage.filter(\.isApps).flatMap(\.ownMembers)
            where !member.isStatic && member.name != "init" {
                // A private function runs only when another calls it, and then with that one's arguments.
                let isEntry =
                    !member.isPrivate || member.has(attribute: "objc") || member.has(attribute: "IBAction")
                guard isEntry,
                    member.function.map({ !ran.contains(ObjectIdentifier($0)) }) ?? !member.modifiers
                        .contains(.isOverride)
                else { continue }
                survey(member, of: .object(subject))
            }
        }
        surveyKeptClosures()

        found.subjects = own
        let hosts = hosts(of: own, words: words)
        surveyHosts(hosts, of: own, words: words)
        surveyKeptClosures()
        allow(steps: EvaluationLimits.surveySteps.all)
        surveyTexts(of: own, in: hosts.map(\.type))
        return found
    }

    /// Runs a function with unknown arguments, or gives a property an unknown value.
    private func survey(_ member: Member, of receiver: Value) {
        _ = try? rationing(to: EvaluationLimits.surveySteps.each) {
            site = Site(file: member.context.file, line: member.function?.line ?? member.property?.line ?? 0)
            // A property that holds a view keeps it, so that later code is seen to reach that view.
            if let accessors = member.property?.accessors, accessors.didSet != nil || accessors.set != nil,
                receiver.instance?.fields[member.key]?.holdsView != true
            {
                try write(unknown(member.name.text, member.shape), to: member.name, of: receiver)
            }
            guard let function = member.function, let body = function.body else { return }
            let given = zip(function.parameters, member.parameterShapes).map {
                [Passed($0.label, unknown($0.name.text, $1))]
            }
            guard function.parameters.last?.label == "heightForRowAt" else {
                _ = try invoke(member, on: receiver, given, within: Scope(Frame(member.context, isOwn: true)))
                return
            }
            // Each height that a delegate may return counts by itself.
            var scope = Scope(Frame(member.context, member: member, receiver: receiver, isOwn: true))
            for (parameter, passed) in zip(function.parameters, given) {
                scope.declare(parameter.name, passed[0].value)
            }
            survey?.results = []
            survey?.keep(try run(body, in: scope, givesValue: true))
            for height in survey?.results ?? [] {
                survey?.noteRowHeight(height, at: Place(file: member.context.file.path, line: function.line))
            }
        }
    }

    private func surveyKeptClosures() {
        var seen: Set<ObjectIdentifier> = []
        while let function = keptClosures.popLast() {
            guard case .closure(let closure, let scope) = function.body, scope.frame.isOwn,
                seen.insert(ObjectIdentifier(closure.body)).inserted
            else { continue }
            _ = try? rationing(to: EvaluationLimits.surveySteps.each) { try call(function, []) }
        }
    }

    /// The types in the files that name a subject.
    private func hosts(of subjects: [Instance], words: [String]) -> [(type: TypeInfo, file: SwiftFile)] {
        var seen: Set<String> = []
        let files = (subjects.map(\.type.name.text) + words).flatMap { program.app.files(with: $0, as: .any) }
            .filter { seen.insert($0.path).inserted }
        return files.prefix(Self.mostHosts).flatMap { file in
            program.types(in: file).filter { host in !subjects.contains { $0.type.inherits(host) } }.map {
                ($0, file)
            }
        }
    }

    /// Runs the functions of other classes that can reach a subject, and that name something of its own or place it.
    private func surveyHosts(
        _ hosts: [(type: TypeInfo, file: SwiftFile)], of subjects: [Instance], words: [String]
    ) {
        let types = subjects.flatMap { $0.type.lineage.filter(\.isApps) }
        let names = (subjects.map(\.type.name.text) + words).uniqued()
        let reachable = types.flatMap(\.ownMembers).filter {
            !$0.isPrivate && $0.property != nil && $0.shape.type?.family == nil
        }.map(\.name.text)
        let isRow = survey?.root.type.inherits("UITableViewCell") == true
        for (host, file) in hosts {
            // A subclass has the outlets of the class that a nib names.
            if let parent = subjects.first(where: { $0.nibSource != nil && host.inherits($0.type) }) {
                for member in host.ownMembers
                where !member.isStatic && member.name != "init"
                    && member.function?.body.map({ reachable.contains(where: $0.mentions) }) == true
                {
                    survey(member, of: .object(parent))
                }
                continue
            }
            let handles =
                names
                + host.ownMembers.filter { member in
                    member.isStored
                        && (subjects.contains { $0.type === member.shape.type }
                            || member.property?.initialValue?.starts(withOneOf: names) == true)
                }.map(\.name.text)
            let functions = host.ownMembers.filter { $0.function?.body != nil && $0.name != "init" }
            let users = functions.filter { member in
                member.context.file === file
                    && member.function?.body.map { body in
                        handles.contains(where: body.mentions)
                            || member.parameterShapes.contains { shape in
                                subjects.contains { $0.type === shape.type }
                            }
                    } == true
            }
            let sizers =
                isRow && !users.isEmpty
                ? functions.filter {
                    $0.function?.parameters.last?.label == "heightForRowAt"
                        || $0.function?.body?.mentions("rowHeight") == true
                } : []
            let placing = [
                "frame", "snp", "addArrangedSubview", "translatesAutoresizingMaskIntoConstraints",
            ]
            for member in users.filter({ member in
                (reachable + (words.isEmpty ? [] : placing) + (views.watchesPlans ? ["scale"] : [])).contains
                {
                    member.function?.body?.mentions($0) == true
                }
            }) + sizers {
                survey(
                    member,
                    of: member.isStatic ? .type(.named(host)) : .unknown(Unknown("self", .named(host))))
            }
        }
    }
}

extension Program {
    /// The types that a file declares or extends, nested ones too.
    func types(in file: SwiftFile) -> [TypeInfo] {
        var (found, pending): ([TypeInfo], [(Declaration, TypeInfo?)]) = (
            [], file.declarations.reversed().map { ($0, nil) }
        )
        while let (declaration, outer) = pending.popLast() {
            guard case .type(let part) = declaration else { continue }
            let type =
                part.kind == .extension
                ? shape(of: .named(part.path, arguments: []), in: Context(file: file)).type
                : self.type(declaredBy: .init(declaration: part, file: file), in: outer)
            guard let type else { continue }
            if type.isApps, !found.contains(where: { $0 === type }) { found.append(type) }
            pending += part.members.reversed().map { ($0, type) }
        }
        return found
    }
}

extension Expression {
    /// Whether it is a chain of members and calls that starts with one of some names.
    func starts(withOneOf names: [String]) -> Bool {
        switch kind {
        case .name(let name): names.contains(name.text)
        case .member(let base, _), .call(let base, _), .unwrap(let base, _), .chain(let base),
            .cast(_, let base, _):
            base.starts(withOneOf: names)
        case .closure(let closure): names.contains(where: closure.body.mentions)
        default: false
        }
    }
}
