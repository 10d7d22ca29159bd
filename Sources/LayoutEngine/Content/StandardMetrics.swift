import LayoutModel

/// The sizes that UIKit gives its standard controls, in true points. A segment's padding is from memory.
extension ViewKind {
    /// The intrinsic size of the rectangle that constraints act on.
    var standardSize: AxisPair<Double?> {
        switch self {
        case .switch: AxisPair(horizontal: 49, vertical: 31)
        case .slider: AxisPair(horizontal: nil, vertical: 30)
        case .segmentedControl: AxisPair(horizontal: nil, vertical: 31)
        case .progress: AxisPair(horizontal: nil, vertical: 4)
        case .activityIndicator: AxisPair(horizontal: 20, vertical: 20)
        case .stepper: AxisPair(horizontal: 94, vertical: 32)
        case .pageControl: AxisPair(horizontal: nil, vertical: 26)
        case .datePicker, .picker: AxisPair(horizontal: 320, vertical: 216)
        case .searchBar: AxisPair(horizontal: nil, vertical: 56)
        case .bar: AxisPair(horizontal: nil, vertical: 44)
        default: AxisPair(horizontal: nil, vertical: nil)
        }
    }

    /// How far that rectangle lies inside the frame.
    var standardAlignmentInsets: LayoutInsets {
        switch self {
        case .switch: LayoutInsets(right: 2)
        case .slider: LayoutInsets(left: 2, bottom: 1, right: 2)
        case .segmentedControl: LayoutInsets(bottom: 1)
        default: .zero
        }
    }
}

extension LayoutScene {
    /// How far the rectangle that constraints act on lies inside a view's frame.
    package func alignmentInsets(of view: Int) -> LayoutInsets {
        self[details: view].alignmentInsets
            ?? records[view].kind.standardAlignmentInsets.scaled(by: pointScale)
    }
}
