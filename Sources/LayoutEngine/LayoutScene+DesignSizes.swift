import LayoutModel

extension LayoutScene {
    /// Each view's size on the baseline, in this scene's units, if an autoresizing mask needs it.
    func designSizes(options: LayoutOptions) throws(LayoutError) -> [LayoutSize] {
        guard details.contains(where: \.needsDesignSize) else { return [] }
        var rigid = unscaled
        let unit = metricScale / rigid.metricScale
        for index in rigid.details.indices where rigid.details[index].needsDesignSize {
            rigid.details[index].placement?.mask = []
        }
        return try rigid.solved(options: options).exactFrames.map { $0.size.scaled(by: unit) }
    }

    /// A scene of its own, designed for `device`, that has the frames which this one has there.
    package func frozen(on device: Device, options: LayoutOptions) throws(LayoutError) -> LayoutScene {
        let sizes = try designSizes(options: options)
        var scene = self
        for record in records + variants.map(\.record) where record.details >= 0 && record.parent >= 0 {
            guard details[Int(record.details)].needsDesignSize else { continue }
            scene.details[Int(record.details)].placement?.parentSize = sizes[Int(record.parent)]
        }
        for index in scene.details.indices {
            scene.details[index].text = details[index].text?.adjusted(to: options.textSize)
        }
        (scene.baseline, scene.origin, scene.factor) = (device, [], 1)
        return scene
    }
}

extension ViewDetails {
    fileprivate var needsDesignSize: Bool {
        placement.map { $0.parentSize == nil && !$0.mask.isEmpty } ?? false
    }
}
