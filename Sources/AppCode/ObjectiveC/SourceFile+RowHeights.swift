import LayoutModel
import SourceSyntax

extension SourceFile {
    /// What `heightForRowAt` returns, and what `rowHeight` is given, in a type's body.
    func rowHeights(in body: Range<Int>) -> [CodeFact] {
        var heights = indices(of: "rowHeight", in: body)
            .filter { tokens[$0 + 1].text == "=" && declaration(at: $0) == nil }
            .map { tokens.expression(from: $0 + 2) }
        for label in indices(of: "heightForRowAtIndexPath", in: body) {
            if case .computed(let block)? = member(around: label)?.value, label < block {
                heights += results(ofBlock: block)
            }
        }
        return heights.flatMap { height -> [CodeFact] in
            let words = height.map { tokens[$0].text }
            let isAutomatic = words.contains {
                $0 == "UITableViewAutomaticDimension"
            }
            // What `super` gives is the storyboard's own height.
            let isFixed = isAutomatic ? words.contains("?") : !words.contains("super")
            return ((isAutomatic ? [.sizesItself] : []) + (isFixed ? [CodeFact.Kind.setsRowHeight] : []))
                .map {
                    CodeFact(kind: $0, file: path, line: tokens[height.lowerBound].line, along: .vertical)
                }
        }
    }
}
