import LayoutModel

extension JSONValue {
    /// The newest format of our own files that this version reads, and the one that it writes.
    package static var newestFormat: Int { 1 }

    /// The top object of one of our own files. A newer `format` is refused before any key that it may have added.
    package func versionedObject(_ what: String, keys: [String]) throws(LayoutError) -> JSONObject {
        if let format = self["format"] {
            let (version, newest) = (try format.integer("'format'"), Self.newestFormat)
            guard version == newest else {
                throw format.error(
                    version > newest
                        ? "The file has format \(version), which is newer than this version reads (\(newest)). Update Pantograph."
                        : "There is no format \(version). Use \(newest).")
            }
        }
        return try object(what, keys: ["format"] + keys)
    }
}
