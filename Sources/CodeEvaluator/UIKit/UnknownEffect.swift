import LayoutModel
import SourceSyntax

/// Something unknown that could move a frame. It makes a class partial if its view ends up in the scene.
struct UnknownEffect {
    /// What was not understood.
    enum Cause {
        /// A setting got a value that only the running app has.
        case value(setting: String, path: String)
        /// A member of a view that is neither modelled nor known to be harmless.
        case member(String)
        /// A view went to a function whose source is absent.
        case handedTo(String)
        /// A view is of a class whose source is absent.
        case foreignClass(String)
        /// UIKit would have thrown. The words are the error's.
        case misuse(String)
        case unreadable
        case limit(String)
    }

    let cause: Cause
    let fact: CodeFact
    /// Orders the effects as they came about.
    let time: Int

    /// What is unknown, and the remedy.
    var reason: String {
        switch cause {
        case .value(let setting, let path):
            "The \(setting) here comes from \(path.quoted), which is unknown. Add a #Preview that supplies it."
        case .member(let name):
            "\(name.quoted) is not modelled, and may move its view. If a library has it, add the library's source to the folder."
        case .handedTo(let name):
            "A view goes to \(name.quoted), which has no source here and may move it. Add that source to the folder."
        case .foreignClass(let name):
            "The size and content of \(name.quoted) are unknown, since it has no Swift source here. Add that to the folder, or constrain its size."
        case .misuse(let message):
            "\(message) If the app is never in this state, add a #Preview of one that it is in."
        case .unreadable:
            "This statement could not be read. Check that it compiles, or write it more plainly."
        case .limit(let limit):
            "The code went past the limit of \(limit). Check it for a loop that does not end."
        }
    }
}

extension Machine {
    /// Records an unknown at the line that is running. A survey only notes that the line may change the view.
    /// - Parameter key: The member that brought it, if a later value of that ends it.
    func noteUnknown(
        _ cause: UnknownEffect.Cause, on view: Instance? = nil, as kind: CodeFact.Kind = .escapes,
        along axis: LayoutAxis? = nil, key: Name? = nil
    ) {
        guard survey == nil else { return view.map { touch($0, kind, along: axis) } ?? () }
        let effect = effect(cause, as: kind, along: axis)
        guard let state = view?.view else { return views.unknowns.append(effect) }
        let key = key ?? Name("\(kind.rawValue) \(axis?.rawValue ?? "")")
        state.unknowns[key] = state.unknowns[key] ?? effect
    }

    func effect(_ cause: UnknownEffect.Cause, as kind: CodeFact.Kind, along axis: LayoutAxis?)
        -> UnknownEffect
    {
        UnknownEffect(cause: cause, fact: fact(kind, along: axis), time: steps)
    }

    func fact(_ kind: CodeFact.Kind, along axis: LayoutAxis? = nil) -> CodeFact {
        CodeFact(kind: kind, file: (site.file ?? file).path, line: site.line, along: axis)
    }

    /// In a survey, notes that the line which is running may do something to a view.
    func touch(_ view: Instance, _ kind: CodeFact.Kind, along axis: LayoutAxis? = nil) {
        guard let survey, let item = (view.view?.whole ?? view).view?.item else { return }
        survey.viewFacts[item, default: []].append(fact(kind, along: axis))
    }

    /// The path of the first unknown in a value, or in the fields of a struct.
    func cause(in value: Value, depth: Int = 0) -> String {
        if case .record(let instance) = value, depth < 3 {
            let parts = instance.fields.sorted { $0.key.text < $1.key.text }.map {
                cause(in: $0.value, depth: depth + 1)
            }
            if let found = parts.first(where: { $0.first?.isLetter == true }) { return found }
        }
        return brief(value)
    }
}
