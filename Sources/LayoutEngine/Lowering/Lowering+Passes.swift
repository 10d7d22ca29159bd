import LayoutModel

/// What depends on the frames: inherited insets and wrapped text. Each pass solves, then updates them.
extension Lowering {
    /// Whether a solution can change any parameter.
    var dependsOnFrames: Bool {
        !shares.isEmpty || insetSlots.keys.contains { $0 > 0 } || texts.contains(where: \.wraps)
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
        _ = setInsets(frames: nil, root: root, on: device)
        for text in texts.indices { _ = setText(text, width: nil) }
        parameters.apply(to: &rows.constants)
    }

    /// Brings the parameters up to date with some frames, and returns whether any changed.
    mutating func update(frames: [LayoutRect], root: RootGeometry, on device: Device) -> Bool {
        var changed = setInsets(frames: frames, root: root, on: device)
        for share in shares {
            let total = share.members.reduce(0) { $0 + frames[Int($1)].width }
            let width = min(share.unwrappedWidth, total / Double(share.members.count))
            // A label that already has its share needs no further pass.
            let claimed = parameters.values[Int(share.slot)]
            if claimed > 0 || frames[Int(share.label)].width < width - 1e-6 {
                changed = parameters.set(share.slot, to: width) || changed
            }
        }
        for text in texts.indices where texts[text].wraps {
            changed = setText(text, width: frames[Int(texts[text].view)].width) || changed
        }
        return changed
    }

    /// Writes the parameters into the rows.
    mutating func commit() { parameters.apply(to: &rows.constants) }

    private mutating func setInsets(frames: [LayoutRect]?, root: RootGeometry, on device: Device) -> Bool {
        guard let last = insetSlots.keys.max() else { return false }
        let insets = ViewInsets(
            scene, count: Int(last) + 1, frames: frames, root: root, device: device,
            isRightToLeft: options.isRightToLeft)
        var changed = false
        for (view, slot) in insetSlots {
            changed = set(insets.safeAreas[Int(view)], at: slot) || changed
            changed = set(insets.margins[Int(view)], at: slot + 4) || changed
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
