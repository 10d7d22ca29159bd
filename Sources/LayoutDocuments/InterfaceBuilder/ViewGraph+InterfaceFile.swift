import Foundation
import LayoutModel

extension ViewGraph {
    /// The graph and the root of each scene of a storyboard or a xib, in the order of `LayoutDocument.scenes`. Any
    /// other file has none.
    ///
    /// - Throws: A `LayoutError` if the file is broken.
    package static func read(_ data: Data, file: String, imageSizes: [String: LayoutSize] = [:])
        throws(LayoutError) -> [(graph: ViewGraph, root: Item)]
    {
        do throws(LayoutError) {
            guard case .interfaceBuilder(let document) = try DocumentContent(data, file: file) else {
                return []
            }
            let interface = try InterfaceFile(document, path: file).using(imageSizes: imageSizes)
            return try interface.roots.map { root throws(LayoutError) in
                (try interface.graph(under: root, onCanvas: false), 0)
            }
        } catch {
            throw error.located(file: file)
        }
    }
}
