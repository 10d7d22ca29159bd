import LayoutModel

extension JSONValue {
    /// The top object of one of our own files. A newer `format` is refused before any key that it may have added.
    package func versionedObject(_ what: String, keys: [String]) throws(LayoutError) -> JSONObject {
        if let format = self["format"] {
            let version = try format.integer("\"format\"")
            guard version == 1 else {
                throw format.error(
                    "The format of \(what) is \(version), and this Pantograph reads format 1. "
                        + (version > 1 ? "Upgrade Pantograph." : "Write \"format\": 1."))
            }
        }
        return try object(what, keys: ["format"] + keys)
    }
}
