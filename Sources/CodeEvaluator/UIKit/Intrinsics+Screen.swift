import LayoutModel
import TextMetrics

extension Intrinsics {
    /// What code can ask of its environment. A number carries what it rests on; a case counts as soon as it is read.
    static let screen: [String: Intrinsic] = [
        "._screenSize": { $0.machine.value($0.device.size, .screen) },
        "._screenSafeArea": { $0.machine.value($0.device.safeArea, .screen) },
        "._screenMargin": { .real($0.device.margin, .screen) },
        "._screenScale": { .real($0.device.scale, .pixelScale) },
        "._idiom": { $0.answer($0.device.isPad ? "pad" : "phone", from: .idiom) },
        "._widthClass": { $0.answer("\($0.device.widthClass)", from: .sizeClasses) },
        "._heightClass": { $0.answer("\($0.device.heightClass)", from: .sizeClasses) },
        "._orientation": { $0.answer($0.device.isTurned ? "landscapeLeft" : "portrait", from: .screen) },
        "._direction": {
            $0.answer($0.machine.environment.isRightToLeft ? "rightToLeft" : "leftToRight", from: .direction)
        },
        "._textSize": { $0.answer($0.machine.environment.textSize.longName, from: .textSize) },
        "._rank": { call in
            .integer(
                try call.need(
                    call[0].caseName.flatMap(TextSizeCategory.init(name:)).flatMap(
                        TextSizeCategory.allCases.firstIndex)))
        },
        // How much a text style's size, and its leading, have grown at the reader's text size.
        "._growth": { call in
            let style = call[0].caseName.flatMap(TextStyle.init) ?? .body
            let (now, designed) = (
                TextFont.style(style, at: call.machine.environment.textSize), TextFont.style(style)
            )
            return .array([
                .real(now.size / designed.size, .textSize),
                .real((now.leading ?? 1) / (designed.leading ?? 1), .textSize),
            ])
        },
    ]
}

extension Call {
    fileprivate var device: Device { machine.environment.device }

    fileprivate func answer(_ name: String, from input: Inputs) -> Value {
        machine.decide(by: input)
        return machine.symbol(name, of: member.shape)
    }
}

extension LayoutEnvironment {
    /// Whether two environments differ in none of some inputs.
    package func agrees(with other: LayoutEnvironment, on inputs: Inputs) -> Bool {
        func same(_ input: Inputs, _ answer: (LayoutEnvironment) -> some Equatable) -> Bool {
            !inputs.contains(input) || answer(self) == answer(other)
        }
        return same(.screen) { $0.device.id } && same(.language) { $0.language ?? "" }
            && same(.textSize) { $0.textSize } && same(.direction) { $0.isRightToLeft }
            && same(.pixelScale) { $0.device.scale } && same(.sizeClasses) { $0.device.sizeClasses }
            && same(.idiom) { $0.device.isPad } && same(.system) { $0.device.hasIOS26Look }
    }
}
