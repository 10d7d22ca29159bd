import LayoutModel
import TextFiles

extension ViewImage {
    /// The image in a view's frame, placed by its content mode. It refers to the page's one copy of the file.
    func markup(in frame: LayoutRect) -> Markup {
        let (across, down) = (frame.width / file.size.width, frame.height / file.size.height)
        let size =
            switch contentMode {
            case "scaleAspectFit": file.size.scaled(by: min(across, down))
            case "scaleAspectFill": file.size.scaled(by: max(across, down))
            case "scaleToFill", "redraw": frame.size
            default: file.size
            }
        let mode = contentMode.lowercased()
        let leanX = mode.hasSuffix("left") ? 0 : mode.hasSuffix("right") ? 1 : 0.5
        let leanY = mode.hasPrefix("top") ? 0 : mode.hasPrefix("bottom") ? 1 : 0.5
        let place = LayoutRect(
            x: frame.x + (frame.width - size.width) * leanX,
            y: frame.y + (frame.height - size.height) * leanY,
            width: size.width, height: size.height)
        let tint = isTemplate ? #" filter="url(#template)""# : ""
        let image: Markup = ##"<use href="#image-\##(file.id)" \##(place)\##(raw: tint)/>"##
        return size.width > frame.width + 0.5 || size.height > frame.height + 0.5
            ? image.clipped(to: frame) : image
    }
}

extension [ImageFile] {
    /// The most bytes of images in one page.
    private static var byteLimit: Int { 16 << 20 }

    /// Each image once, for pictures to refer to. Past the limit, the largest become placeholders.
    var definitions: String {
        var room = Self.byteLimit
        let symbols = uniqued().sorted { ($0.data.count, $0.id) < ($1.data.count, $1.id) }.map { file in
            room -= file.data.count
            let box = LayoutRect(x: 0, y: 0, width: file.size.width, height: file.size.height)
            let address = room < 0 ? nil : "data:\(file.mediaType);base64,\(file.data.base64EncodedString())"
            let content: Markup =
                address.map { #"<image \#(box) preserveAspectRatio="none" href="\#(raw: $0)"/>"# }
                ?? ViewKind.image(in: box)
            let symbol: Markup = """
                <symbol id="image-\(file.id)" viewBox="0 0 \(box.width) \(box.height)" \
                preserveAspectRatio="none">\(content)</symbol>
                """
            return symbol.text + "\n"
        }
        // A view's tint colour is inherited at run time, so a template is drawn in a grey that shows on most fills.
        return """
            <svg id="images" aria-hidden="true"><filter id="template"><feFlood flood-color="#8e8e93"/>\
            <feComposite in2="SourceAlpha" operator="in"/></filter>
            \(symbols.joined())</svg>
            """
    }
}
