import LayoutModel

extension Remedies {
    /// For a view that is placed by its frame, and for each such view around it: the autoresizing mask that keeps
    /// it where its design suggests.
    func masks(around view: Int) -> [Chain] {
        scene.viewsUpward(from: view).filter { $0 > 0 && scene.isPlacedByFrame($0) }.flatMap {
            view -> [Chain] in
            var mask = scene[details: view].placement?.mask ?? []
            for case .autoresizing(view, let edited) in made { mask = edited }
            return LayoutAxis.allCases.map { self.mask(mask, of: view, along: $0) }.filter { $0 != mask }
                .map { Chain(.autoresizing(view: view, $0), cost: Cost.setting) }
        }
    }

    /// A view that fills most of its parent stretches, a centred one stays centred, and any other keeps to the nearer edge.
    private func mask(_ mask: Autoresizing, of view: Int, along axis: LayoutAxis) -> Autoresizing {
        let (start, length, end): (Autoresizing, Autoresizing, Autoresizing) =
            axis == .horizontal ? (.left, .width, .right) : (.top, .height, .bottom)
        let (frame, parent) = (design.frames[view], design.frames[Int(scene.records[view].parent)])
        let (before, after) = (frame.start(axis) - parent.start(axis), parent.end(axis) - frame.end(axis))
        let flexible: Autoresizing =
            frame.size[axis] > 0.7 * parent.size[axis]
            ? length : abs(before - after) <= 2 ? [start, end] : after < before ? start : end
        // A mask with no flexible part keeps to the start already.
        guard flexible != end || !mask.isDisjoint(with: [start, length]) else { return mask }
        return mask.subtracting([start, length, end]).union(flexible)
    }
}
