import LayoutModel

/// An element as it stands in one pair of size classes.
struct VariedElement {
    let element: MarkupElement
    /// The variations that apply, the most specific first, and then the element itself.
    private let layers: [MarkupElement]

    init(_ element: MarkupElement, in sizeClasses: SizeClassSet) {
        self.element = element
        let applying = element.variations.compactMap { variation in
            Self.scope(of: variation).flatMap { $0.contains(sizeClasses) ? (variation, $0) : nil }
        }
        // Both classes beat one, and a width class beats a height class.
        func rank(_ entry: (MarkupElement, SizeClassSet)) -> (Int, Int) {
            (-entry.1.rawValue.nonzeroBitCount, entry.0.key?.contains("widthClass") == true ? 1 : 0)
        }
        let ordered = applying.sorted { rank($0) < rank($1) }
        layers = ordered.reversed().map(\.0) + [element]
    }

    var name: String { element.name }

    subscript(attribute: String) -> String? { layer(with: attribute)?[attribute] }

    func isOn(_ attribute: String) -> Bool { self[attribute] == "YES" }
    func isOff(_ attribute: String) -> Bool { self[attribute] == "NO" }

    func number(_ attribute: String) throws(LayoutError) -> Double? {
        try layer(with: attribute)?.number(attribute)
    }

    /// The child that fills a property, or `nil` if there is none or it is `<nil>`.
    func child(key: String) -> MarkupElement? {
        for layer in layers {
            if let child = layer.child(key: key) { return child.name == "nil" ? nil : child }
        }
        return nil
    }

    func string(_ property: String) -> String? {
        layers.first { $0[property] != nil || $0.child(key: property) != nil }?.string(property)
    }

    /// The value that a word of an attribute stands for.
    func choice<Value>(_ attribute: String, _ choices: KeyValuePairs<String, Value>) throws(LayoutError)
        -> Value?
    {
        guard let layer = layer(with: attribute), let word = layer[attribute] else { return nil }
        guard let choice = choices.first(where: { $0.key == word }) else {
            throw layer.error(
                "\(layer.mention) has the unknown \(attribute) \(word.quoted). "
                    + Spelling.advice(for: word, among: choices.map(\.key)))
        }
        return choice.value
    }

    /// The ids of the `subviews` or the `constraints` that are listed but not installed.
    func uninstalled(_ list: String) -> Set<String> {
        var ids: Set<String> = []
        for variation in layers.dropLast().reversed() {
            for entry in variation.child(key: list)?.children ?? [] {
                guard let id = entry["reference"] else { continue }
                if entry.name == "exclude" { ids.insert(id) } else { ids.remove(id) }
            }
        }
        return ids
    }

    private func layer(with attribute: String) -> MarkupElement? { layers.first { $0[attribute] != nil } }

    /// The size classes that a variation is for; `nil` if it asks for another trait, such as the Mac idiom.
    private static func scope(of variation: MarkupElement) -> SizeClassSet? {
        var scope = SizeClassSet.all
        for trait in (variation.key ?? "").split(separator: "-") where trait != "default" {
            let parts = trait.split(separator: "=")
            guard parts.count == 2, let value = SizeClass(rawValue: String(parts[1])) else { return nil }
            switch parts[0] {
            case "widthClass": scope.formIntersection(SizeClassSet(width: value, height: nil))
            case "heightClass": scope.formIntersection(SizeClassSet(width: nil, height: value))
            default: return nil
            }
        }
        return scope
    }
}

extension MarkupElement {
    var variations: [MarkupElement] { children.filter { $0.name == "variation" } }

    /// For each entry of the `subviews` or the `constraints` that a variation names, where it is not installed.
    func exclusions(from list: String) -> [String: SizeClassSet] {
        guard child(named: "variation") != nil else { return [:] }
        var exclusions: [String: SizeClassSet] = [:]
        for pair in SizeClassSet.eachPair {
            for id in VariedElement(self, in: pair).uninstalled(list) {
                exclusions[id, default: []].insert(pair)
            }
        }
        return exclusions
    }
}

extension SizeClassSet {
    /// The four sets of one pair.
    static let eachPair = pairs.map { SizeClassSet(width: $0.width, height: $0.height) }
}
