import Pantograph

/// What `--device` names.
enum Screen: Hashable, Sendable {
    case device(Device)
    /// Each scene's own baseline.
    case baseline
    /// What Interface Builder showed for each scene.
    case canvas

    var device: Device? {
        if case .device(let device) = self { device } else { nil }
    }

    /// Expands groups, which take `:landscape` and `:zoomed` as single devices do, and drops repeats.
    static func parse(_ values: [OptionValue]) throws(LayoutError) -> [Screen] {
        let groups = ["phones": Device.phones, "pads": Device.pads, "all": Device.all]
        var screens: [Screen] = []
        for value in values {
            let name = value.text.prefix { $0 != ":" }
            let modes = value.text.dropFirst(name.count).lowercased()
            do {
                if value.text.lowercased() == "canvas" {
                    screens.append(.canvas)
                } else if let group = groups[name.lowercased()] {
                    let usable = group.filter {
                        $0.zoomed != nil || !modes.split(separator: ":").contains("zoomed")
                    }
                    for device in usable.isEmpty ? group : usable {
                        screens.append(.device(try Device(named: device.id + modes)))
                    }
                } else {
                    screens.append(.device(try Device(named: value.text)))
                }
            } catch {
                let group = Spelling.nearest(to: String(name), among: ["phones", "pads", "canvas"])
                let isGroupTypo =
                    group != nil && group != name.lowercased() && !name.contains(where: \.isNumber)
                throw value.error(
                    isGroupTypo
                        ? "There is no device \(value.text.quoted). Did you mean '\(group ?? "")'?"
                        : error.message)
            }
        }
        return screens.uniqued()
    }
}
