/// Constraints as parallel arrays. Row `r` reads `sum(coefficient * variable) relation constant`.
///
/// A row may repeat a variable, have zero coefficients or be empty.
package struct RowTable: Sendable {
    /// The terms of row `r` are at `starts[r]..<starts[r + 1]`.
    package var starts: [Int32] = [0]
    package var variables: [Int32] = []
    package var coefficients: [Double] = []
    package var relations: [Relation] = []
    package var constants: [Double] = []
    package var priorities: [Double] = []
    /// A conflict breaks its least firm member, and among those the latest row.
    package var firmness: [UInt8] = []

    package init() {}

    /// Whether the tables differ in nothing but their constants.
    func hasStructure(of other: RowTable) -> Bool {
        starts == other.starts && variables == other.variables && coefficients == other.coefficients
            && relations.elementsEqual(other.relations, by: { $0.rawValue == $1.rawValue })
            && priorities == other.priorities && firmness == other.firmness
    }
}
