import Foundation
import LayoutModel
import TextFiles

/// The image sets in an app's asset catalogs.
package final class ImageCatalog: Sendable {
    /// The `Contents.json` of an image set or of a folder.
    private struct Contents: Decodable {
        struct Image: Decodable {
            var filename: String?
            var idiom: String?
            var scale: String?

            var factor: Double { scale.flatMap { Double($0.dropLast()) }.flatMap { $0 >= 1 ? $0 : nil } ?? 1 }
            /// Lower for the variants that a phone is likelier to show.
            var rank: Int {
                (["universal", "iphone", nil].contains(idiom) ? 0 : 3)
                    + (factor == 2 ? 0 : factor == 3 ? 1 : 2)
            }
        }

        struct Properties: Decodable {
            enum CodingKeys: String, CodingKey {
                case providesNamespace = "provides-namespace"
                case rendering = "template-rendering-intent"
            }

            var providesNamespace: Bool?
            var rendering: String?
        }

        var images: [Image]?
        var properties: Properties?
    }

    private static let loss = "The size that Interface Builder saved stands in."

    /// A larger image would swell a report more than it tells.
    private static let largestDrawnFile = 1 << 20

    /// By their names without a namespace.
    private let sets: [String: [String]]
    private let notebook: Notebook
    private let sizes = Memo<String, LayoutSize?>()
    private let files = Memo<String, (file: ImageFile, rendering: String?)?>()
    private let namespaces = Memo<String, Bool>()

    init(_ imageSets: [String], notebook: Notebook) {
        sets = Dictionary(grouping: imageSets, by: \.stem)
        self.notebook = notebook
    }

    /// An image's size in points.
    package func size(of name: String, near path: String, in targets: [Target]) -> LayoutSize? {
        set(named: name, near: path, in: targets).flatMap { set in sizes.value(for: set) { read(set)?.size } }
    }

    /// An image that a browser can draw, with its Render As setting: `template`, `original` or none.
    package func file(named name: String, near path: String, in targets: [Target]) -> (
        file: ImageFile, rendering: String?
    )? {
        guard let set = set(named: name, near: path, in: targets) else { return nil }
        return files.value(for: set) {
            guard let (data, size) = read(set), data.count <= Self.largestDrawnFile,
                let mediaType = ImageHeader.Format(of: data).mediaType
            else { return nil }
            return (
                ImageFile(mediaType: mediaType, data: data, size: size),
                contents(of: set)?.properties?.rendering
            )
        }
    }

    /// Of several sets with one name, the targets' own wins, and then the nearest.
    private func set(named name: String, near path: String, in targets: [Target]) -> String? {
        let plain = ["png", "jpg", "jpeg", "pdf"].contains(name.fileEnding) ? name.stem : name.fileName
        let matches = [name.fileName, plain].uniqued().flatMap { sets[$0] ?? [] }
            .filter { namespace(of: $0) == name.folder }
        let held = matches.filter { set in
            targets.contains { $0.holds(Self.folders(around: set).last?.folder ?? set.folder) }
        }
        return (held.isEmpty ? matches : held).nearest(to: path, by: { $0 }).first
    }

    /// The folders between an image set and its catalog, innermost first.
    private static func folders(around set: String) -> [String] {
        sequence(first: set.folder, next: \.folder).prefix { !$0.isEmpty && $0.fileEnding != "xcassets" }.map
        {
            $0
        }
    }

    private func namespace(of set: String) -> String {
        Self.folders(around: set).reversed().filter { folder in
            namespaces.value(for: folder) {
                FileAccess.exists(folder + "/Contents.json")
                    && contents(of: folder)?.properties?.providesNamespace == true
            }
        }.map(\.fileName).joined(separator: "/")
    }

    private func contents(of folder: String) -> Contents? {
        notebook.decode(Contents.self, at: folder + "/Contents.json", noun: "catalog entry", loss: Self.loss)
    }

    private func read(_ set: String) -> (data: Data, size: LayoutSize)? {
        let images = (contents(of: set)?.images ?? []).filter { $0.filename != nil }
        guard let image = images.min(by: { $0.rank < $1.rank }), let name = image.filename,
            case let path = set + "/" + name.fileName, let data = notebook.read(path, loss: Self.loss)
        else { return nil }
        let size = ImageHeader.size(of: data)
        // A sound PDF may compress its size, and other formats are not read.
        if size == nil, ["png", "jpg", "jpeg"].contains(name.fileEnding) {
            notebook.add(
                "Cannot read the image: its header is damaged. Export it again, or fetch it if Git LFS keeps "
                    + "it. \(Self.loss)", file: path)
        }
        return size.map { (data, $0.scaled(by: 1 / image.factor)) }
    }
}
