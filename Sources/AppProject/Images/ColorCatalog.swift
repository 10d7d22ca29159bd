import Foundation
import LayoutModel
import TextFiles

/// The colour sets in an app's asset catalogs. They only colour pictures, so one that cannot be read is just unknown.
package final class ColorCatalog: Sendable {
    private struct Contents: Decodable {
        struct Entry: Decodable {
            struct Color: Decodable { var components: [String: PlistValue]? }

            var color: Color?
            var appearances: [[String: String]]?
        }

        var colors: [Entry]
    }

    /// By the symbols that are generated for their names.
    private let sets: [String: [String]]
    private let colors = Memo<String, LayoutColor?>()

    init(_ colorSets: [String]) { sets = Dictionary(grouping: colorSets, by: \.stem.assetSymbol) }

    /// A colour in the light appearance, by its name or its symbol.
    package func color(named name: String, near path: String) -> LayoutColor? {
        let symbol = name.fileName.assetSymbol
        guard let set = (sets[symbol] ?? sets[symbol + "color"])?.nearest(to: path, by: { $0 }).first else {
            return nil
        }
        return colors.value(for: set) {
            let data = FileAccess.contents(of: set.joining("Contents.json").onDisk, limit: 1 << 20)
            let entry = data.flatMap { try? JSONDecoder().decode(Contents.self, from: $0) }?.colors.first {
                $0.appearances == nil
            }
            guard let parts = entry?.color?.components?.compactMapValues({ Self.share($0.text) }) else {
                return nil
            }
            let rgb = ["red", "green", "blue"].compactMap { parts[$0] ?? parts["white"] }
            return rgb.count == 3
                ? LayoutColor(red: rgb[0], green: rgb[1], blue: rgb[2], alpha: parts["alpha"] ?? 1) : nil
        }
    }

    /// Xcode writes a part as `0.5`, `128` or `0x80`.
    private static func share(_ text: String) -> Double? {
        Double(text).map { text.contains(".") || $0 <= 1 && !text.hasPrefix("0x") ? $0 : $0 / 255 }
    }
}

extension String {
    /// What an asset's name has in common with the symbols that Xcode, SwiftGen and R.swift make for it.
    var assetSymbol: String { lowercased().filter { $0.isLetter || $0.isNumber } }
}
