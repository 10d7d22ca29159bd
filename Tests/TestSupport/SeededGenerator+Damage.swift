extension SeededGenerator {
    /// Source code with a few bytes cut, repeated or replaced.
    package mutating func damaging(_ sound: [UInt8]) -> [UInt8] {
        var bytes = sound
        for _ in 0..<integer(1...4) {
            let place = integer(0...bytes.count)
            let piece = sound.dropFirst(integer(0...sound.count)).prefix(integer(1...12))
            let replacements = [
                [], Array(piece), [pick(Array("\"\\#(){}[]<>/*:?.,=`@\n".utf8))],
                [UInt8(integer(0...255))],
            ]
            let length = chance(percent: 5) ? bytes.count : integer(0...6)
            bytes.replaceSubrange(place..<min(place + length, bytes.count), with: pick(replacements))
        }
        return bytes
    }
}
