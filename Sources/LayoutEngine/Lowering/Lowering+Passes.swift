import LayoutModel

/// What depends on the frames: inherited insets and wrapped text. Each pass solves, then updates them.
extension Lowering {
    /// Whether a solution can change any parameter.
    var dependsOnFrames: Bool {
        !shares.isEmpty || !insetAxes.isEmpty || insetSlots.keys.contains { $0 > 0 }
            || texts.contains(where: \.wraps)
    }

    /// Sets the parameters for a first pass: nothing is inherited, and no text is wrapped.
    mutating func start(root: RootGeometry, on device: Device) {
        parameters.reset()
        for axis in LayoutAxis.allCases {
            parameters.set(Int32(Self.rootSlot(axis)), to: root.size[axis])
            if rows.priorities[Self.rootSlot(axis)] != root.priorities[axis] {
                rows.priorities[Self.rootSlot(axis)] = root.priorities[axis]
            }
        }
        resetInsetAxes()
        _ = setInsets(frames: nil, root: root, on: device)
        for text in texts.indices { _ = setText(text, width: nil) }
        updateProportions()
        parameters.apply(to: &rows.constants)
    }

    /// Brings the parameters up to date with some frames, and returns the first view for which any changed.
    mutating func update(
        frames: [LayoutRect], values: [Double], root: RootGeometry, on device: Device,
        noting decisions: Decisions?
    ) -> Int? {
        updateInsetAxes(values: values, noting: decisions)
        var changed = setInsets(frames: frames, root: root, on: device, noting: decisions)
        for share in shares {
            let total = share.members.reduce(0) { $0 + frames[Int($1)].width }
            let width = min(share.unwrappedWidth, total / Double(share.members.count))
            decisions?.compared(share.unwrappedWidth, with: total / Double(share.members.count))
            decisions?.compared(frames[Int(share.label)].width, with: width)
            // A label that already has its share needs no further pass.
            let claimed = parameters.values[Int(share.slot)]
            if claimed > 0 || frames[Int(share.label)].width < width - 1e-6,
                parameters.set(share.slot, to: width)
            {
                changed = changed ?? Int(share.label)
            }
        }
        for text in texts.indices where texts[text].wraps {
            let view = Int(texts[text].view)
            if let decisions { texts[text].note(decisions, atWidth: frames[view].width) }
            if setText(text, width: frames[view].width) { changed = changed ?? view }
        }
        return changed
    }

    /// Writes the parameters into the rows.
    mutating func commit() {
        updateProportions()
        parameters.apply(to: &rows.constants)
    }

    /// Adds an amount to the constant of each of the scene's constraints.
    mutating func shift(by amounts: [Double]) {
        let amount = { [origins] (row: Int) in origins[row].constraint.map { amounts[$0] } ?? 0 }
        for row in rows.constants.indices { rows.constants[row] += amount(row) }
        parameters.shift(by: amount)
        setBreakingOrder(shifts: amounts)
    }

    /// Has some labels ask for their width on one line again, as in a first pass.
    mutating func unwrap(_ labels: [Int]) {
        for text in labels.compactMap(textNumber) {
            parameters.set(textSlots[text], to: texts[text].measure(width: nil).size.width)
        }
        commit()
    }

    private mutating func setInsets(
        frames: [LayoutRect]?, root: RootGeometry, on device: Device, noting decisions: Decisions? = nil
    ) -> Int? {
        guard let last = insetSlots.keys.max() else { return nil }
        let insets = ViewInsets(
            self, count: Int(last) + 1, frames: frames, root: root, device: device, noting: decisions)
        var changed: Int?
        for (view, slot) in insetSlots {
            let changes = (
                set(insets.safeAreas[Int(view)], at: slot), set(insets.margins[Int(view)], at: slot + 4)
            )
            if changes != (false, false) { changed = min(changed ?? .max, Int(view)) }
        }
        return changed
    }

    private mutating func set(_ insets: LayoutInsets, at slot: Int32) -> Bool {
        set((insets.top, insets.left, insets.bottom, insets.right), at: slot)
    }

    private mutating func setText(_ text: Int, width: Double?) -> Bool {
        let measured = texts[text].measure(width: width)
        return set(
            (measured.size.width, measured.size.height, measured.firstBaseline, measured.lastBaseline),
            at: textSlots[text])
    }

    private mutating func set(_ values: (Double, Double, Double, Double), at slot: Int32) -> Bool {
        var changed = parameters.set(slot, to: values.0)
        changed = parameters.set(slot + 1, to: values.1) || changed
        changed = parameters.set(slot + 2, to: values.2) || changed
        return parameters.set(slot + 3, to: values.3) || changed
    }
}
