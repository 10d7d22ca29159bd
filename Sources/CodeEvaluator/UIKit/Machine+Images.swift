import LayoutModel

extension Intrinsics {
    /// What an asset catalog has under a name or a generated symbol.
    static let resources: [String: Intrinsic] = [
        "._image": { try $0.need($0.machine.image(named: $0[0].caseName ?? $0.string(0))) },
        "._color": { try $0.need($0.machine.color(named: $0[0].caseName ?? $0.string(0))) },
    ]
}

extension Machine {
    /// The side of an image that stands in for one whose size is unknown.
    private static let sampleImageSide = 24.0

    func image(named name: String) -> Value? {
        guard let (name, shape) = program.app.image(named: name, near: file.path) else { return nil }
        let image = record(
            "UIImage",
            [
                "size": value(shape.size), "alignmentRectInsets": value(shape.alignmentInsets),
                "_name": .string(name),
            ])
        image.object?.fields["_ink"] = shape.ink.map { value($0) }
        return image
    }

    func color(named name: String) -> Value? { program.app.color(named: name, near: file.path).map(value) }

    /// What an image does to an image view or a button.
    func show(image given: Value, in view: Instance) throws -> ViewProperty.Change {
        var value = given
        // `R.image.logo()`, `Asset.logo.image` and `.logo` name an image whose accessor is generated.
        if case .unknown(let unknown) = given, !unknown.isData {
            let names = unknown.path.prefix { $0 != "(" }.split(separator: ".").dropFirst().filter {
                $0 != "image"
            }
            value = names.last.flatMap { image(named: String($0)) } ?? given
        }
        let isThere = survey != nil && value.isUnknown || isPresent(value)
        let known = try value.object.flatMap { _ in try self.size(member("size", of: value)) }.flatMap {
            min($0.width, $0.height) >= 0 ? $0 : nil
        }
        let size =
            !isThere || known == .zero
            ? nil : known ?? LayoutSize(width: Self.sampleImageSide, height: Self.sampleImageSide)
        let isSymbol = try value.object != nil && isTrue(member("isSymbolImage", of: value))
        let insets =
            try value.object.flatMap { _ in try self.insets(member("alignmentRectInsets", of: value)) }
            ?? .zero
        let ink = try value.object?.fields["_ink"].flatMap {
            try lengths(["minX", "minY", "width", "height"], of: $0, as: "CGRect")
        }
        .map { LayoutRect(x: $0[0], y: $0[1], width: $0[2], height: $0[3]) }
        if case .text(let name)? = value.object?.fields["_name"] {
            view.view?.imageName = name.string
        } else {
            view.view?.imageName = nil
        }
        // A nib's own image is a better sample than ours.
        let own = description(of: view)
        if isThere, known == nil, own.details.imageSize != nil || own.record.intrinsic.horizontal > 0 {
            touch(view, .setsImage)
            return { $0.details.picture?.ink = nil }
        }
        if view.view?.origin != nil || own.record.kind == .image { dropGuess(of: view) }
        return { own in
            let drawn = isSymbol || known == nil ? nil : size
            if own.record.kind == .button {
                own.details.imageSize = size
                let isAlone = size != nil && own.details.text?.string.isEmpty != false
                own.details.picture =
                    isAlone
                    ? .ofButton(
                        size: drawn, ink: ink, x: 0.5, y: 0.5, insets: own.details.contentInsets ?? .zero)
                    : nil
            } else {
                for axis in LayoutAxis.allCases {
                    own.record.intrinsic[axis] =
                        size.map { max(0, $0[axis] - insets.sum(axis)) } ?? ViewRecord.measured
                }
                own.details.alignmentInsets = insets == .zero ? nil : insets
                own.details.picture = ViewPicture(
                    mode: own.details.picture?.mode ?? .stretch, size: drawn, ink: ink)
            }
            if isSymbol { own.record.flags.insert(.fixedContent) }
            guard let size, drawn == nil, !own.record.flags.contains(.estimatedSize) else { return }
            own.estimate(
                "the size of its \(isSymbol ? "system symbol" : "image") is unknown; \(size.width.pointsText) x \(size.height.pointsText) was assumed"
            )
        }
    }
}
