extension UInt8 {
    /// Whether the byte can be part of a name.
    @inlinable package var isWordByte: Bool {
        (self | 32) &- 97 < 26 || self &- 48 < 10 || self == 95 || self == 36 || self >= 128
    }

    var isDigit: Bool { self &- 48 < 10 }
    var isCapital: Bool { self &- 65 < 26 }
    var isLowercase: Bool { self &- 97 < 26 }
    var isBlank: Bool { self == " " || self == "\t" }

    /// Its value as a hexadecimal digit.
    var digitValue: UInt8? { isDigit ? self - 48 : (self | 32) &- 97 < 6 ? (self | 32) - 87 : nil }

    /// Compares a byte with an ASCII character.
    @inlinable package static func == (byte: UInt8, character: Unicode.Scalar) -> Bool {
        UInt32(byte) == character.value
    }

    @inlinable package static func != (byte: UInt8, character: Unicode.Scalar) -> Bool {
        UInt32(byte) != character.value
    }
}

extension String {
    /// Bytes that are no UTF-8 become the replacement character.
    init(utf8 bytes: ArraySlice<UInt8>) { self.init(decoding: bytes, as: UTF8.self) }
}
