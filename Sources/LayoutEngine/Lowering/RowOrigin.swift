import LayoutModel

/// What made one row of the linear system.
struct RowOrigin: Equatable, Sendable {
    enum Kind: String, Sendable {
        /// The root's frame.
        case screen
        /// One of the scene's constraints.
        case authored
        case hugging, resistance, autoresizing
        case stackEdge, stackSpacing, stackDistribution, stackAlignment, stackHiding
        /// A weak pull that keeps a stack tight.
        case stackFit
        /// The definition of a helper variable, or the frame of a view that is not installed.
        case bookkeeping

        var isStack: Bool {
            switch self {
            case .stackEdge, .stackSpacing, .stackDistribution, .stackAlignment, .stackHiding, .stackFit: true
            default: false
            }
        }

        /// On a conflict the least firm row breaks, so that the user's own goes first.
        @inline(__always)
        var firmness: UInt8 { self == .authored ? 0 : isStack ? 1 : self == .autoresizing ? 2 : 255 }
    }

    /// The view that the row is about.
    let view: Int32
    /// The constraint's index for an authored row or its slack's, and the stack's for a stack's; otherwise -1.
    let source: Int32
    let kind: Kind
    let axis: LayoutAxis

    /// The index of the scene's constraint whose constant the row has, if any.
    var constraint: Int? { source >= 0 && !kind.isStack ? Int(source) : nil }

    init(_ kind: Kind, _ view: Int32, _ axis: LayoutAxis, source: Int32 = -1) {
        self.view = view
        self.source = source
        self.kind = kind
        self.axis = axis
    }
}
