import Foundation
import LayoutChecks

extension SnapshotFolder {
    /// The file that release 1 gave a scene. Its name had no digest and took accents as they came, so a file of that
    /// name may be another scene's.
    func earlierFile(ofScene id: String, in source: String) -> String? {
        [id.precomposedStringWithCanonicalMapping, id.decomposedStringWithCanonicalMapping]
            .compactMap { listing["\(source).\(Self.spelling(of: $0)).json"] }
            .first { (try? FrameSnapshot(contentsOf: $0).scene) ?? id == id }
    }
}
