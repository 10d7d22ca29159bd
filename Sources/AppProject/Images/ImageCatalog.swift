import Foundation
import LayoutModel
import TextFiles

/// The image sets in an app's asset catalogs.
package final class ImageCatalog: Sendable {
    private static let loss = "The size that Interface Builder saved stands in."

    /// A larger image would swell a report more than it tells.
    private static let largestDrawnFile = 1 << 20

    /// By their names without a namespace.
    private let sets: [String: [String]]
    private let symbols: [String: [String]]
    private let notebook: Notebook
    private let shapes = Memo<String, ImageShape?>()
    private let files = Memo<String, (file: ImageFile, rendering: String?)?>()
    private let namespaces = Memo<String, Bool>()

    init(_ imageSets: [String], notebook: Notebook) {
        sets = Dictionary(grouping: imageSets, by: \.stem)
        symbols = Dictionary(grouping: imageSets, by: \.stem.assetSymbol)
        self.notebook = notebook
    }

    /// The name of the image that a generated symbol stands for: `ic-close` for `icClose`.
    package func name(forSymbol symbol: String, near path: String) -> String? {
        let found = symbols[symbol.assetSymbol] ?? symbols[symbol.assetSymbol + "image"] ?? []
        return found.nearest(to: path, by: { $0 }).first.map {
            [namespace(of: $0), $0.stem].filter { !$0.isEmpty }.joined(separator: "/")
        }
    }

    /// An image's size, alignment insets and ink.
    package func shape(of name: String, near path: String, in targets: [Target]) -> ImageShape? {
        guard let set = set(named: name, near: path, in: targets) else { return nil }
        return shapes.value(for: set) {
            guard let (data, bare, isCut) = read(set) else { return nil }
            var shape = bare
            let format = ImageHeader.Format(of: data)
            let ink = format == .png ? PNGInk.bounds(of: data) : format == .jpeg ? ImageShape.whole : nil
            // Slicing moves the pixels, so only an image that is all ink stays known.
            shape.ink = isCut && ink != ImageShape.whole ? nil : ink
            return shape
        }
    }

    /// An image that a browser can draw, with its Render As setting: `template`, `original` or none.
    package func file(named name: String, near path: String, in targets: [Target]) -> (
        file: ImageFile, rendering: String?
    )? {
        guard let set = set(named: name, near: path, in: targets) else { return nil }
        return files.value(for: set) {
            guard let (data, shape, _) = read(set), data.count <= Self.largestDrawnFile,
                let mediaType = ImageHeader.Format(of: data).mediaType
            else { return nil }
            return (
                ImageFile(mediaType: mediaType, data: data, size: shape.size),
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
                FileAccess.exists(folder.joining("Contents.json").onDisk)
                    && contents(of: folder)?.properties?.providesNamespace == true
            }
        }.map(\.fileName).joined(separator: "/")
    }

    private func contents(of folder: String) -> CatalogEntry? {
        notebook.decode(
            CatalogEntry.self, at: folder.joining("Contents.json").onDisk, noun: "catalog entry",
            loss: Self.loss)
    }

    /// The image that a phone shows, its shape but for the ink, and whether slicing leaves some of it out.
    private func read(_ set: String) -> (data: Data, shape: ImageShape, isCut: Bool)? {
        let images = (contents(of: set)?.images ?? []).filter { $0.filename != nil }
        guard let image = images.min(by: { $0.rank < $1.rank }), let name = image.filename,
            case let path = (set + "/" + name.fileName).onDisk,
            let data = notebook.read(path, loss: Self.loss, kind: .remark)
        else { return nil }
        guard let size = ImageHeader.size(of: data) else {
            // A sound PDF may compress its size, and other formats are not read.
            if ["png", "jpg", "jpeg"].contains(name.fileEnding) || data.starts(with: "version http".utf8) {
                notebook.add(
                    "Cannot read the image: its header is damaged. Export it again, or fetch it if Git LFS keeps "
                        + "it. \(Self.loss)", file: path, kind: .remark)
            }
            return nil
        }
        let factor = ImageHeader.Format(of: data).isVector ? 1 : image.factor
        let kept = image.resizing?.kept(of: size) ?? size
        var shape = ImageShape(size: kept.scaled(by: 1 / factor))
        if let insets = image.alignmentInsets {
            shape.alignmentInsets = LayoutInsets(
                top: insets["top"], left: insets["left"], bottom: insets["bottom"],
                right: insets["right"])
        }
        return (data, shape, kept != size)
    }
}
