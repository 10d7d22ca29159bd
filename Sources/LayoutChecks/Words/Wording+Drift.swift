import LayoutEngine
import LayoutModel

extension Wording {
    func message(for drifting: DriftingView) -> String {
        let phrases = drifting.causes.prefix(8).map(describe).uniqued()
        var message =
            "\(scene.mention(drifting.view)) is \(drifting.distance.pointsText) pt off the zoomed design"
        if !phrases.isEmpty { message += ", because of \(phrases.listed(limit: 3, separator: "; "))" }
        message +=
            drifting.isText
            ? ". Text does not scale in exact proportion." : ". Scale that too, or mark it as unscaled."
        return message
    }

    /// The input, as a phrase.
    private func describe(_ cause: DriftCause) -> String {
        func equation(_ index: Int) -> String { scene.equation(scene.constraintRecords[index]) }
        let length = cause.axis.lengthName
        let values = "\(cause.value.pointsText) pt and not \(cause.expected.pointsText)"
        switch cause.input {
        case .constant(let index):
            return "the unscaled constant of \(equation(index))"
                + (scene.constraintRecords[index].owner == 0 ? " (the root owns it)" : "")
        case .margin(let index): return "the unscaled layout margin in \(equation(index))"
        case .baseline(let index): return "the baseline in \(equation(index))"
        case .text(let view): return "the \(length) of the text of \(scene.mention(view)), which is \(values)"
        case .font(let view): return "the unscaled font of \(scene.mention(view))"
        case .padding(let view): return "the unscaled padding of \(scene.mention(view))"
        case .intrinsicSize(let view):
            let input = scene.records[view].kind == .image ? "image" : "intrinsic \(length)"
            return "the unscaled \(input) of \(scene.mention(view))"
        case .frame(let view): return "the unscaled frame of \(scene.mention(view))"
        case .rootLength(let view):
            return "the unscaled \(length) of \(scene.mention(view)), which is \(values)"
        case .stackContent(let stack): return "the content in the stack \(scene.mention(stack))"
        case .stackSpacing(let stack): return "the unscaled spacing of the stack \(scene.mention(stack))"
        case .stackMargins(let stack): return "the unscaled margins of the stack \(scene.mention(stack))"
        }
    }
}
