import LayoutModel

/// Reading frames, and setting them by hand.
extension Machine {
    func frame(of view: Instance) throws -> Value {
        guard survey == nil, let state = view.view, state.unknowns["frame"] == nil else {
            throw Call.Unusable()
        }
        if state.whole != nil {
            return record("CGRect", ["size": try member("intrinsicContentSize", of: .object(view))])
        }
        try solveIfNeeded(for: view)
        func length(_ axis: LayoutAxis) -> Value {
            var number = Number(state.frame.size[axis], .real, state.frameInputs)
            number.follows = number.isFixed ? 0 : state.mark(along: axis)
            return .number(number)
        }
        let frame = value(state.frame, state.frameInputs)
        frame.instance?.fields["size"] = record(
            "CGSize", ["width": length(.horizontal), "height": length(.vertical)])
        return frame
    }

    func setFrame(_ given: Value, of view: Instance) throws {
        guard let state = view.view, state.whole == nil else { return }
        let (before, value) = (inputs, try coerce(given, to: .named(program.builtIn("CGRect"))))
        let parts =
            try value.instance == nil
            ? [] : ["minX", "minY", "width", "height"].map { try member($0, of: value) }
        inputs = []
        let lengths = try parts.compactMap(length)
        let frame =
            lengths.count < 4
            ? nil
            : LayoutRect(x: lengths[0], y: lengths[1], width: max(0, lengths[2]), height: max(0, lengths[3]))
        (state.frameInputs, inputs) = (inputs, before)
        if let survey {
            if view === survey.root, let frame, state.frameInputs.isEmpty, frame.height > 0, frame.width > 0 {
                survey.rootSize = survey.rootSize ?? frame.size
            } else if frame != state.frame,
                description(of: view).translatesAutoresizingMask || view === survey.root
            {
                touch(view, .setsFrame)
            }
            return
        }
        watch(.frame(state.item))
        // Whether it matters is judged at the end, since constraints may yet place the view.
        state.unknowns["frame"] =
            frame == nil
            ? effect(.value(setting: "frame", path: cause(in: value)), as: .setsFrame, along: nil) : nil
        state.impliedMask =
            lengths.count < 4 || min(lengths[2], lengths[3]) < 0
            ? nil : mask(following: parts, in: views.parent(of: view)?.view)
        state.placementInputs = state.frameInputs.subtracting(state.impliedMask == nil ? [] : .layout)
        guard let frame else { return }
        (state.frame, state.isAsDrawn) = (frame, false)
        place(view)
    }

    /// Has the graph hold a view's frame and mask as they are now, against its parent's present size.
    func place(_ view: Instance, mask stated: Autoresizing? = nil) {
        guard let state = view.view, survey == nil, !views.graph.isGuide(state.item) else { return }
        state.mask = stated ?? state.mask ?? description(of: view).details.placement?.mask ?? []
        let (parent, mask) = (views.parent(of: view)?.view, state.impliedMask ?? state.mask ?? [])
        if state.isAsDrawn, description(of: view).details.placement != nil {
            return change(view) { $0.details.placement?.mask = mask }
        }
        if !mask.isEmpty, state.impliedMask == nil {
            state.placementInputs.formUnion(parent?.frameInputs ?? [])
        }
        let placement = FramePlacement(
            frame: state.frame, mask: mask, parentSize: mask.isEmpty ? nil : parent?.frame.size)
        change(view) { $0.details.placement = placement }
    }

    /// The mask that does what a frame such as `bounds.insetBy(dx: 8, dy: 0)` does, if there is one. One run then serves every screen.
    private func mask(following parts: [Value], in parent: ViewState?) -> Autoresizing? {
        let numbers = parts.compactMap { if case .number(let number) = $0 { number } else { Number?.none } }
        guard let parent, numbers.count == 4, numbers.contains(where: { $0.follows != 0 }) else { return nil }
        var mask: Autoresizing = []
        for (index, axis) in [LayoutAxis.horizontal, .vertical].enumerated() {
            let (start, length, mark) = (numbers[index], numbers[index + 2], parent.mark(along: axis))
            if start.isFixed, length.follows == mark {
                mask.insert(axis == .horizontal ? .width : .height)
            } else if length.isFixed, start.follows == mark {
                mask.insert(axis == .horizontal ? .left : .top)
            } else if !start.isFixed || !length.isFixed {
                return nil
            }
        }
        return mask
    }
}
