/// Where a view or a constraint was written, in a form small enough for a million of them.
package struct Location: Hashable, Sendable {
    /// Counted from 1, or 0 if it is not known.
    package var line: Int32
    /// An index into the scene's `files`. The first is the scene's own.
    package var file: UInt16

    package init(line: Int, file: UInt16 = 0) {
        (self.line, self.file) = (Int32(clamping: line), file)
    }

    package static var unknown: Location { Location(line: 0) }
}

/// A file and a line, spelled out, so that they mean the same outside their scene.
package struct Place: Hashable, Codable, Sendable {
    package var file: String?
    package var line: Int?

    /// A line of 0 is not known.
    package init(file: String?, line: Int? = nil) {
        (self.file, self.line) = (file, line.flatMap { $0 > 0 ? $0 : nil })
    }

    /// `file:line: `, which editors link at the start of a message, or nothing if there is no file.
    package var prefix: String { file.map { "\($0)\(line.map { ":\($0)" } ?? ""): " } ?? "" }
}

extension LayoutScene {
    package func place(at location: Location) -> Place {
        Place(file: files[Int(location.file)], line: Int(location.line))
    }

    package func place(ofView view: Int) -> Place { place(at: records[view].location) }

    package func place(ofConstraint index: Int) -> Place { place(at: constraintRecords[index].location) }

    /// The location of a place, whose file joins the table if it is new. A place with no file is in the scene's own.
    package mutating func location(of place: Place) -> Location {
        let index = place.file == nil ? 0 : files.firstIndex(of: place.file) ?? files.count
        guard let file = UInt16(exactly: index) else { return .unknown }
        if index == files.count { files.append(place.file) }
        return Location(line: place.line ?? 0, file: file)
    }
}

extension LayoutError {
    package init(_ kind: Kind, _ message: String, at place: Place) {
        self.init(kind, message, file: place.file, line: place.line)
    }

    package init(_ message: String, at place: Place) { self.init(.invalid, message, at: place) }
}
