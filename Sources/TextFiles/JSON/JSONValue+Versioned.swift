import LayoutModel

extension JSONValue {
    /// The top object of one of our own files. A newer `format` is refused before any key that it may have added.
    package func versionedObject(_ what: String, newest: Int = 1, keys: [String]) throws(LayoutError)
        -> JSONObject
    {
        if let format = self["format"] {
            let version = try format.integer("'format'")
            guard (1...newest).contains(version) else {
                throw format.error(
                    version > newest
                        ? "The file has format \(version), which is newer than this version reads (\(newest)). Update Pantograph."
                        : "There is no format \(version). Use \(newest).")
            }
        }
        return try object(what, keys: ["format"] + keys)
    }
}
