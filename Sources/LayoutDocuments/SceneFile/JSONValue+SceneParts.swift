import LayoutModel
import TextFiles
import TextMetrics

/// The compound values of a scene file. `JSONOutput+SceneParts.swift` writes them.
extension JSONValue {
    /// A list with one value for each name, or an object with exactly those keys.
    func parts(_ what: String, _ names: [String]) throws(LayoutError) -> [JSONValue] {
        var shape: String { "[\(names.joined(separator: ", "))]" }
        if isArray, count > names.count {
            throw error(
                "\(what) must be \(shape), but has \(count) entries. If one has a decimal comma, write a point."
            )
        }
        guard count == names.count else { throw mismatch(what, shape) }
        if isArray { return try array(what) }
        let object = try object(what, keys: names)
        return names.compactMap { object[$0] }
    }

    func insets(_ what: String) throws(LayoutError) -> LayoutInsets {
        if isNumber { return LayoutInsets(all: try number(what)) }
        guard isObject else {
            let edges = try parts(what, ["top", "leading", "bottom", "trailing"])
            return try LayoutInsets(
                top: edges[0].number(what), left: edges[1].number(what), bottom: edges[2].number(what),
                right: edges[3].number(what))
        }
        let edges = try object(what, keys: ["top", "leading", "bottom", "trailing", "left", "right"])
        guard (edges["left"] ?? edges["right"]) == nil || (edges["leading"] ?? edges["trailing"]) == nil
        else {
            throw error("\(what) mixes left and right with leading and trailing. Use one pair.")
        }
        return try LayoutInsets(
            top: edges["top"]?.number(what) ?? 0,
            left: (edges["leading"] ?? edges["left"])?.number(what) ?? 0,
            bottom: edges["bottom"]?.number(what) ?? 0,
            right: (edges["trailing"] ?? edges["right"])?.number(what) ?? 0)
    }

    /// An object with a width class, a height class or both; or a list of such, any of which may match.
    func sizeClasses(_ what: String) throws(LayoutError) -> SizeClassSet {
        var classes: SizeClassSet = []
        for entry in isArray ? try array(what) : [self] {
            let object = try entry.object(what, keys: ["width", "height"])
            classes.formUnion(
                try SizeClassSet(width: object["width"]?.choice(what), height: object["height"]?.choice(what))
            )
        }
        return classes
    }

    /// An object, or a size or a text style alone.
    func font(_ what: String, defaultSize: Double) throws(LayoutError) -> TextFont {
        if isNumber { return .system(try number(what)) }
        if isString { return .style(try choice(what)) }
        let object = try object(what, keys: ["size", "weight", "name", "italic", "style", "leading"])
        let style: TextStyle? = try object["style"]?.choice("a font's 'style'")
        var font = style.map { .style($0) } ?? TextFont.system(defaultSize)
        if let size = try object["size"]?.number("a font's 'size'") {
            font.leading = font.leading.map { $0 * size / font.size }
            font.size = size
        }
        if let weight = object["weight"] { font.weight = try weight.choice("a font's 'weight'") }
        if let leading = object["leading"] {
            font.leading = try ValueForm.number.optional.read(leading, "a font's 'leading'")
        }
        font.name = try object["name"]?.string("a font's 'name'")
        font.isItalic = try object["italic"]?.bool("a font's 'italic'") ?? false
        return font
    }

    /// A string, or a list of strings and of objects with a font or kerning of their own.
    func runs(_ what: String, font: TextFont) throws(LayoutError) -> [TextRun] {
        guard isArray else { return [TextRun(try string(what), font: font)] }
        var runs: [TextRun] = []
        for entry in try array(what) {
            guard entry.isObject else {
                runs.append(TextRun(try entry.string("a run of \(what)"), font: font))
                continue
            }
            let run = try entry.object("a run of \(what)", keys: ["text", "font", "kern"])
            runs.append(
                try TextRun(
                    run["text"]?.string("a run's 'text'") ?? "",
                    font: run["font"]?.font("a run's 'font'", defaultSize: font.size) ?? font,
                    kern: run["kern"]?.number("a run's 'kern'") ?? 0))
        }
        return runs.isEmpty ? [TextRun("", font: font)] : runs
    }

    func device() throws(LayoutError) -> Device {
        do throws(LayoutError) {
            guard isObject else { return try Device(named: string("'baseline'")) }
            let keys = [
                "id", "name", "width", "height", "scale", "safeArea", "margin", "widthClass", "heightClass",
                "ios",
            ]
            let object = try object("'baseline'", keys: keys)
            guard let width = object["width"], let height = object["height"] else {
                throw error("'baseline' has no size. Give it a \"width\" and a \"height\", or name a device.")
            }
            var device = try Device(
                id: object["id"]?.string("'id'"), width: width.number("'width'"),
                height: height.number("'height'"), scale: object["scale"]?.number("'scale'") ?? 2,
                safeArea: object["safeArea"]?.insets("'safeArea'") ?? .zero)
            if let name = object["name"] { device.name = try name.string("'name'") }
            if let margin = object["margin"] { device.margin = try margin.number("'margin'") }
            if let value = object["widthClass"] { device.widthClass = try value.choice("'widthClass'") }
            if let value = object["heightClass"] { device.heightClass = try value.choice("'heightClass'") }
            device.system = try object["ios"]?.integer("'ios'")
            try device.validate()
            return device
        } catch {
            throw error.located(file: nil, line: line)
        }
    }

    func presentation() throws(LayoutError) -> Presentation {
        let keys = [
            "navigationBar", "largeTitle", "tabBar", "toolbar", "sheet", "formSheet", "prompt", "column",
            "width", "height", "sizesItself",
        ]
        let object = try object("'presentation'", keys: keys)
        func bar(_ key: String) throws(LayoutError) -> Presentation.Bar? {
            guard let value = object[key], !value.isNull else { return nil }
            if value.isBool { return try value.bool(key) ? .translucent : nil }
            return try value.choice("'\(key)'") as Presentation.Bar
        }
        func length(_ key: String) throws(LayoutError) -> Double? {
            guard let value = object[key], !value.isNull else { return nil }
            return try value.number("'\(key)'")
        }
        var presentation = Presentation()
        presentation.navigationBar = try bar("navigationBar")
        presentation.tabBar = try bar("tabBar")
        presentation.toolbar = try bar("toolbar")
        presentation.hasLargeTitle = try object["largeTitle"]?.bool("'largeTitle'") ?? false
        presentation.isSheet = try object["sheet"]?.bool("'sheet'") ?? false
        presentation.isFormSheet = try object["formSheet"]?.bool("'formSheet'") ?? false
        presentation.hasPrompt = try object["prompt"]?.bool("'prompt'") ?? false
        if let column = object["column"], !column.isNull {
            presentation.column = try column.choice("'column'") as Presentation.Column
        }
        presentation.width = try length("width")
        presentation.height = try length("height")
        presentation.sizesItself = try object["sizesItself"]?.bool("'sizesItself'") ?? false
        return presentation
    }
}
