import LayoutModel

extension LayoutScene {
    var needsDesignSizes: Bool { details.indices.contains { details[$0].needsDesignSize } }

    /// Each view's size on the baseline, unscaled, if an autoresizing mask needs it.
    func designSizes(options: LayoutOptions) throws(LayoutError) -> [LayoutSize] {
        guard needsDesignSizes else { return [] }
        var rigid = unscaled
        for index in rigid.details.indices where rigid.details[index].needsDesignSize {
            rigid.details[index].placement?.mask = []
        }
        return try rigid.solved(options: options).exactFrames.map(\.size)
    }

    /// A scene of its own, designed for `device`, that has the frames which this one has there.
    package func frozen(on device: Device, options: LayoutOptions) throws(LayoutError) -> LayoutScene {
        let sizes = try designSizes(options: options)
        var scene = self
        for record in records + variants.map(\.record) where record.details >= 0 && record.parent >= 0 {
            guard details[Int(record.details)].needsDesignSize else { continue }
            scene.details[Int(record.details)].placement?.parentSize = details[Int(record.details)].placement?
                .parentSize(designed: sizes[Int(record.parent)])
        }
        for index in scene.details.indices {
            scene.details[index].text = details[index].text?.adjusted(to: options.textSize)
        }
        if factor != 1, presentation.width != nil || presentation.height != nil {
            // Only a scaled root gives way to its constraints, so the copy keeps the size that it came to.
            let size = try solved(on: device, options: options).exactFrames[0].size
            if presentation.width != nil { scene.presentation.width = size.width }
            if presentation.height != nil { scene.presentation.height = size.height }
        }
        (scene.baseline, scene.phoneBaseline, scene.origin) = (device, nil, [])
        (scene.factor, scene.factors) = (1, .unscaled)
        return scene
    }
}

extension ViewDetails {
    fileprivate var needsDesignSize: Bool {
        placement.map { $0.parentSize == nil && !$0.mask.isEmpty } ?? false
    }
}
