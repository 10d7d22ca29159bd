import LayoutModel

extension SolvedLayout {
    /// Measures rules that took no part in a layout.
    package struct Ruler {
        private let layout: SolvedLayout
        private let frames: [LayoutRect]
        private let insets: ViewInsets

        package init(_ layout: SolvedLayout) {
            (self.layout, frames, insets) = (layout, layout.framesInRoot(), layout.insets())
        }

        /// The two sides of a rule, in points. Positions are in the root, and run from its right edge where a constraint's would.
        package func sides(of rule: ConstraintRecord) -> (left: Double, right: Double) {
            let isMirrored =
                layout.options.isRightToLeft
                && [rule.first, rule.second ?? rule.first].contains(where: \.attribute.isDirectional)
            func value(_ anchor: AnchorRecord) -> Double {
                isMirrored ? frames[0].width - self.value(of: anchor) : self.value(of: anchor)
            }
            return (value(rule.first), rule.multiplier * (rule.second.map(value) ?? 0) + rule.constant)
        }

        private func value(of anchor: AnchorRecord) -> Double {
            let (rect, isRightToLeft) = (rect(of: anchor), layout.options.isRightToLeft)
            return switch anchor.attribute {
            case .left: rect.x
            case .right: rect.maxX
            case .leading: isRightToLeft ? rect.maxX : rect.x
            case .trailing: isRightToLeft ? rect.x : rect.maxX
            case .centerX: rect.x + rect.width / 2
            case .width: rect.width
            case .top: rect.y
            case .bottom: rect.maxY
            case .centerY: rect.y + rect.height / 2
            case .height: rect.height
            case .firstBaseline, .lastBaseline:
                baseline(of: anchor.view, isFirst: anchor.attribute == .firstBaseline)
            }
        }

        /// The rectangle that a constraint would act on.
        private func rect(of anchor: AnchorRecord) -> LayoutRect {
            let view = Int(anchor.view)
            var rect = frames[view].inset(by: layout.alignmentInsets(of: view))
            switch anchor.guide {
            case .bounds, .frame: return rect
            case .safeArea: return rect.inset(by: insets.safeAreas[view])
            case .margins: return rect.inset(by: insets.margins[view])
            case .content:
                rect = rect.inset(by: layout.contentInsets()[view] ?? .zero)
                rect.width = layout.contentLength(of: view, along: .horizontal) ?? rect.width
                rect.height = layout.contentLength(of: view, along: .vertical) ?? rect.height
                return rect
            }
        }

        /// As `Lowering.addBaseline` has it.
        private func baseline(of outer: Int32, isFirst: Bool) -> Double {
            let lowering = layout.lowering
            var view = outer
            while let inner = lowering.baselineView(inStack: view, isFirst: isFirst) { view = inner }
            let rect = rect(of: AnchorRecord(view, .top))
            guard let number = lowering.textNumber(of: Int(view)) else { return isFirst ? rect.y : rect.maxY }
            let text = lowering.texts[number]
            let measured = text.measure(width: text.wraps ? rect.width : nil)
            let slack =
                text.kind == .button || text.kind == .textField ? (rect.height - measured.size.height) / 2 : 0
            return isFirst
                ? rect.y + slack + measured.firstBaseline : rect.maxY - slack - measured.lastBaseline
        }
    }
}
