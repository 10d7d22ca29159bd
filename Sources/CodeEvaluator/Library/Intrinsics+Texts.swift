import Foundation
import LayoutModel

extension Intrinsics {
    static let texts: [String: Intrinsic] = [
        "._describe": { .text(try $0.machine.description(of: $0[0])) },
        "._format": { call in
            let arguments = try call.machine.elements(of: call[1]).flatMap {
                if case .array(let inner) = $0 { inner } else { [$0] }
            }
            return try call.machine.format(call.text(call[0]), with: arguments)
        },
        "._join": { call in
            let parts = try call.machine.elements(of: call[0]).map(call.machine.description)
            try call.machine.charge(parts.reduce(0) { $0 + $1.string.utf8.count } / 32)
            let separator = try call.text(call[1])
            try call.machine.charge(parts.count * separator.string.utf8.count / 32)
            return try call.machine.checked(
                Text.combining([separator] + parts) { $0.dropFirst().joined(separator: $0[0]) })
        },
        "StringProtocol.isEmpty": { call in
            if try call.ownText.isData { call.machine.decisions.noteQuestion() }
            return .bool(try call.ownText.string.isEmpty)
        },
        "StringProtocol.length": { .integer(try $0.ownText.string.utf16.count) },
        "StringProtocol.uppercased": { try $0.changing { $0.uppercased() } },
        "StringProtocol.lowercased": { try $0.changing { $0.lowercased() } },
        "StringProtocol.capitalized": { try $0.changing { $0.capitalized } },
        "StringProtocol.trimmingCharacters": {
            try $0.changing { $0.trimmingCharacters(in: .whitespacesAndNewlines) }
        },
        "StringProtocol._withoutTags": {
            try $0.changing {
                $0.split(separator: "<", omittingEmptySubsequences: false).map {
                    $0.split(separator: ">", maxSplits: 1, omittingEmptySubsequences: false).last ?? ""
                }.joined()
            }
        },
        "StringProtocol.prefix": { call in try call.changing(by: call.integer(0)) { $0.prefix($1) } },
        "StringProtocol.suffix": { call in try call.changing(by: call.integer(0)) { $0.suffix($1) } },
        "StringProtocol.dropFirst": { call in try call.changing(by: call.integer(0)) { $0.dropFirst($1) } },
        "StringProtocol.dropLast": { call in try call.changing(by: call.integer(0)) { $0.dropLast($1) } },
        "StringProtocol.hasPrefix": { .bool(try $0.ownText.string.hasPrefix($0.string(0))) },
        "StringProtocol.hasSuffix": { .bool(try $0.ownText.string.hasSuffix($0.string(0))) },
        "StringProtocol.replacingOccurrences": { call in
            let parts = [try call.ownText, try call.text(call[0]), try call.text(call[1])]
            try call.machine.charge(
                parts[0].string.utf8.count * (1 + parts[1].string.utf8.count + parts[2].string.utf8.count)
                    / 256)
            return try call.machine.checked(
                Text.combining(parts) {
                    $0[1].isEmpty ? $0[0] : $0[0].replacing($0[1], with: $0[2], maxReplacements: 1000)
                })
        },
        "StringProtocol.components": { call in
            let (text, separator) = (try call.ownText, try call.string(0))
            try call.machine.charge(text.string.utf8.count * (1 + separator.utf8.count) / 256)
            let count = text.string.components(separatedBy: separator).count
            return .array(
                try call.machine.each(Array(0..<count)) { index in
                    try call.machine.charge(text.string.utf8.count / 32)
                    return .text(
                        text.map { $0.components(separatedBy: separator).dropFirst(index).first ?? "" })
                })
        },
        "StringProtocol._location": { call in
            let (text, part) = (try call.ownText.string, try call.string(0))
            try call.machine.charge(text.utf8.count * (1 + part.utf8.count) / 256)
            return text.range(of: part).map { .integer($0.lowerBound.utf16Offset(in: text)) } ?? .null
        },
    ]
}

extension Call {
    fileprivate func changing(_ change: @escaping (String) -> String) throws -> Value {
        try machine.checked(ownText.map(change))
    }

    fileprivate func changing(by count: Int, _ change: @escaping (String, Int) -> Substring) throws -> Value {
        try changing { String(change($0, max(0, count))) }
    }
}

extension Machine {
    /// A value as an interpolation shows it.
    func description(of value: Value) throws -> Text {
        switch try resolved(value) {
        case .text(let text): return text
        case .number(let number):
            return Text(number.kind == .real ? number.value.description : number.settled.value.exactText)
        case .bool(let flag, _): return Text(String(flag))
        case .null: return Text("nil")
        case .type(let shape): return Text(shape.type?.name.text ?? "")
        case .unknown(let unknown): return sampleText(for: unknown)
        case let other:
            guard !members(named: "description", of: other, from: nil).isEmpty,
                case .text(let text) = try member("description", of: other)
            else { return other.caseName.map { Text($0) } ?? Text("Text", hasSample: true) }
            return text
        }
    }

    /// `String(format:)`. An unknown number gets a stand-in that suits its specifier.
    func format(_ format: Text, with arguments: [Value]) throws -> Value {
        let parts = try arguments.map(description)
        try charge(format.string.utf8.count * parts.reduce(1) { max($0, $1.string.utf8.count) } / 256)
        let text = Text.combining([format] + parts) { strings in
            FormatString.replacingSpecifiers(in: strings[0]) { specifier in
                guard parts.indices.contains(specifier.argument) else { return specifier.standIn }
                let own = strings[specifier.argument + 1]
                guard !"@sScC".contains(specifier.letter) else { return own }
                guard !parts[specifier.argument].hasSample, let number = Double(own), abs(number) < 1e15
                else { return specifier.standIn }
                let flags = specifier.flags.prefix { $0.isNumber || $0 == "." }.prefix(3)
                return String(
                    format:
                        "%\(flags)\("fFge".contains(specifier.letter) || flags.contains(".") ? "" : ".0")f",
                    number)
            }
        }
        return try checked(text)
    }
}
