extension String {
    /// The 64-bit FNV-1a hash of the text's bytes. Unlike `hashValue`, it is the same in every run.
    package var stableHash: UInt64 {
        utf8.reduce(0xcbf2_9ce4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01b3 }
    }

    /// That hash in hexadecimal.
    package var digest: String { String(stableHash, radix: 16) }
}
