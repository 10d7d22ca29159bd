extension Variable: Codable {
    /// Reads a variable's number. Any system that has so many variables takes it for its own.
    public init(from decoder: any Decoder) throws { self.init(index: try Int32(from: decoder)) }

    /// Writes the variable's number.
    public func encode(to encoder: any Encoder) throws { try index.encode(to: encoder) }
}

extension ConstraintID: Codable {
    /// Reads a constraint's number. Any system that has had so many constraints takes it for its own.
    public init(from decoder: any Decoder) throws { self.init(index: try Int32(from: decoder)) }

    /// Writes the constraint's number.
    public func encode(to encoder: any Encoder) throws { try index.encode(to: encoder) }
}

extension Priority: Codable {
    /// Reads a number.
    public init(from decoder: any Decoder) throws { self.init(try Double(from: decoder)) }

    /// Writes the number.
    public func encode(to encoder: any Encoder) throws { try rawValue.encode(to: encoder) }
}

extension Relation: Codable {
    /// Reads `<=`, `==` or `>=`.
    public init(from decoder: any Decoder) throws {
        let sign = try String(from: decoder)
        let all: [Relation] = [.lessThanOrEqual, .equal, .greaterThanOrEqual]
        guard let relation = all.first(where: { $0.description == sign }) else {
            throw DecodingError.dataCorrupted(
                .init(
                    codingPath: decoder.codingPath,
                    debugDescription: "A relation is <=, == or >=, not \(sign)."))
        }
        self = relation
    }

    /// Writes `<=`, `==` or `>=`.
    public func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}

extension Solution: Encodable {
    private enum CodingKeys: CodingKey { case values, conflicts, isProvedOptimal }

    /// Writes `values` by variable number, `conflicts` and `isProvedOptimal`. To get a solution back, encode
    /// its system and solve that again.
    public func encode(to encoder: any Encoder) throws {
        var container = encoder.container(keyedBy: CodingKeys.self)
        try container.encode(values, forKey: .values)
        try container.encode(conflicts, forKey: .conflicts)
        try container.encode(isProvedOptimal, forKey: .isProvedOptimal)
    }
}
