import LayoutModel
import TextFiles

/// The list of screens.
package enum DeviceReport {
    package static func text(_ devices: [Device], _ style: TerminalStyle) -> String {
        var table = TextTable(leftColumns: [0, 1, 4, 5, 6, 7])
        let heads = ["id", "name", "size", "scale", "safe area", "landscape", "zoomed", "in"]
        table.add(heads.map { TextTable.Cell($0, .faint) })
        func size(_ device: Device) -> String {
            "\(device.size.width.pointsText)x\(device.size.height.pointsText)"
        }
        func insets(_ device: Device) -> String {
            device.safeArea.edges.map(\.pointsText).joined(separator: " ")
        }
        for device in devices {
            let cells = [
                device.id, device.name, size(device), "\(device.scale.pointsText)x", insets(device),
                insets(device.landscape), device.zoomed.map(size) ?? "", group(of: device) ?? "",
            ]
            table.add(cells.map { TextTable.Cell($0) })
        }
        return table.text(style) + "\nSizes are in points. Safe areas read top, left, bottom, right.\n"
    }

    package static func json(_ devices: [Device]) -> String {
        func geometry(_ device: Device) -> [(String, JSONOutput)] {
            [
                ("width", .number(device.size.width)), ("height", .number(device.size.height)),
                ("scale", .number(device.scale)),
                ("safeArea", .array(device.safeArea.edges.map(JSONOutput.number))),
                ("margin", .number(device.margin)), ("widthClass", .string(device.widthClass.rawValue)),
                ("heightClass", .string(device.heightClass.rawValue)),
            ]
        }
        let rows = devices.map { device in
            JSONOutput.object(
                [("id", .string(device.id)), ("name", .string(device.name))] + geometry(device) + [
                    ("landscape", .object(geometry(device.landscape))),
                    ("zoomed", device.zoomed.map { .object(geometry($0)) } ?? .null),
                    ("group", group(of: device).map(JSONOutput.string) ?? .null),
                ])
        }
        return JSONOutput.document([("devices", .array(rows))], errors: [], inlineFrom: 2)
    }

    private static func group(of device: Device) -> String? {
        Device.groups.dropLast().first { $0.devices.contains(device) }?.name
    }
}
