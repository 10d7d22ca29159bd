/// Turns the Visual Format Language, such as `H:|-[icon(44)]-(>=8)-[title]-|`, into constraints.
package struct VisualFormat {
    /// Which way a horizontal format reads.
    package enum Direction {
        case leadingToTrailing, leftToRight, rightToLeft
    }

    package var direction = Direction.leadingToTrailing
    /// The attributes that every view of the format shares with the next.
    package var alignment: [LayoutAttribute] = []
    /// Whether a vertical format measures the gaps between views from baseline to baseline.
    package var spacesBaselines = false

    let metrics: [String: Double]
    let view: (String) -> Int32?
    let viewNames: () -> [String]
    let parent: (Int32) -> Int32?

    /// `view` finds a view by name, and `viewNames` lists the names for an error's advice.
    package init(
        metrics: [String: Double], view: @escaping (String) -> Int32?, viewNames: @escaping () -> [String],
        parent: @escaping (Int32) -> Int32?
    ) {
        self.metrics = metrics
        self.view = view
        self.viewNames = viewNames
        self.parent = parent
    }

    /// The constraints of a format, in reading order, and then those of the alignment.
    ///
    /// - Throws: A `LayoutError` that names the column of the first fault, and points at it.
    package func constraints(_ format: String) throws(LayoutError) -> [ConstraintRecord] {
        var parser = VisualFormatParser(format, context: self)
        return try parser.readFormat()
    }
}

extension ViewHandle {
    /// Adds constraints in the Visual Format Language, such as `H:|-[icon(44)]-(>=gap)-[title]-|`.
    ///
    /// A name is the identifier of any view added so far; one that is no plain word goes in backticks. A bar
    /// is the parent of the view beside it. A bare dash is 8 points, or the parent's margin beside a bar.
    public func constrain(
        format: String, metrics: [String: Double] = [:], file: String = #filePath, line: Int = #line
    ) {
        let location = draft.location(file: file, line: line)
        let reader = VisualFormat(
            metrics: metrics, view: { draft.scene.indexByIdentifier[$0] },
            viewNames: { draft.scene.identifiers },
            parent: { $0 > 0 ? draft.scene.records[Int($0)].parent : nil })
        do {
            for var constraint in try reader.constraints(format) {
                constraint.location = location
                draft.addConstraint(constraint)
            }
        } catch {
            draft.fail(error.message, at: location)
        }
    }
}
