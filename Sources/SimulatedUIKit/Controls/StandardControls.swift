import LayoutModel

/// An on-off control, of a size that UIKit fixes.
open class UISwitch: UIControl {
    /// Only stored: it changes no frame and no picture.
    open var isOn: Bool = false
    /// Only stored: it changes no frame and no picture.
    open var onTintColor: UIColor?
    /// Only stored: it changes no frame and no picture.
    open var thumbTintColor: UIColor?

    public override init(frame: CGRect) {
        super.init(frame: frame)
        holdContentSize()
    }

    /// Ignores the coder, and starts from the defaults.
    public required init?(coder: NSCoder) {
        super.init(coder: coder)
        holdContentSize()
    }

    /// Sets `isOn`.
    open func setOn(_ on: Bool, animated: Bool) { isOn = on }

    override func describe(in description: inout ViewDescription) { description.record.kind = .switch }
}

/// A plus and a minus, of a size that UIKit fixes.
open class UIStepper: UIControl {
    /// Only stored: it changes no frame and no picture.
    open var value: Double = 0
    /// Only stored: it changes no frame and no picture.
    open var minimumValue: Double = 0
    /// Only stored: it changes no frame and no picture.
    open var maximumValue: Double = 100
    /// Only stored: it changes no frame and no picture.
    open var stepValue: Double = 1

    public override init(frame: CGRect) {
        super.init(frame: frame)
        holdContentSize()
    }

    /// Ignores the coder, and starts from the defaults.
    public required init?(coder: NSCoder) {
        super.init(coder: coder)
        holdContentSize()
    }

    override func describe(in description: inout ViewDescription) { description.record.kind = .stepper }
}

/// A track with a thumb. It has a height, and no intrinsic width.
open class UISlider: UIControl {
    /// Only stored: it changes no frame and no picture.
    open var value: Float = 0
    /// Only stored: it changes no frame and no picture.
    open var minimumValue: Float = 0
    /// Only stored: it changes no frame and no picture.
    open var maximumValue: Float = 1
    /// Only stored: it changes no frame and no picture.
    open var isContinuous: Bool = true
    /// Only stored: it changes no frame and no picture.
    open var minimumTrackTintColor: UIColor?
    /// Only stored: it changes no frame and no picture.
    open var maximumTrackTintColor: UIColor?
    /// Only stored: it changes no frame and no picture.
    open var thumbTintColor: UIColor?

    /// Sets `value`.
    open func setValue(_ value: Float, animated: Bool) { self.value = value }

    override func describe(in description: inout ViewDescription) { description.record.kind = .slider }
}

/// A row of choices, as wide as their titles need.
open class UISegmentedControl: UIControl {
    private var titles: [String?] = [] { didSet { LayoutPass.invalidate() } }

    /// The index that means no selection.
    public static let noSegment: Int = -1
    /// Only stored: it changes no frame and no picture.
    open var selectedSegmentIndex: Int = noSegment
    /// Only stored: it changes no frame and no picture.
    open var selectedSegmentTintColor: UIColor?
    /// Whether each segment is as wide as its own title, and not as the widest.
    open var apportionsSegmentWidthsByContent: Bool = false { didSet { LayoutPass.invalidate() } }
    /// How many segments share the width.
    open var numberOfSegments: Int { titles.count }

    /// Makes a control sized for its titles. An item that is no string counts as about 24 points wide.
    public convenience init(items: [Any]?) {
        self.init(frame: .zero)
        titles = items?.map { $0 as? String } ?? []
        sizeToFit()
    }

    /// Adds a segment at an index, or at the nearest end, which widens the control.
    open func insertSegment(withTitle title: String?, at segment: Int, animated: Bool) {
        titles.insert(title, at: min(max(0, segment), titles.count))
    }

    /// The title at an index, or `nil` if there is none.
    open func titleForSegment(at segment: Int) -> String? {
        titles.indices.contains(segment) ? titles[segment] : nil
    }

    /// Leaves the control with an intrinsic width of zero.
    open func removeAllSegments() { titles = [] }

    override func describe(in description: inout ViewDescription) {
        description.record.kind = .segmentedControl
        // Three digits are about as wide as an image.
        description.details.segments = titles.map { $0 ?? "000" }
        description.details.segmentsFitTitles = apportionsSegmentWidthsByContent
        if titles.isEmpty { description.setIntrinsic(0, along: .horizontal) }
        if titles.contains(nil) { description.estimate("the width of a segment with no title is estimated") }
    }
}

/// A row of dots. Its intrinsic width is an estimate.
open class UIPageControl: UIControl {
    /// Each adds 18 points to the estimated width.
    open var numberOfPages: Int = 0 { didSet { LayoutPass.invalidate() } }
    /// Only stored: it changes no frame and no picture.
    open var currentPage: Int = 0
    /// Only stored: it changes no frame and no picture.
    open var hidesForSinglePage: Bool = false
    /// Only stored: it changes no frame and no picture.
    open var pageIndicatorTintColor: UIColor?
    /// Only stored: it changes no frame and no picture.
    open var currentPageIndicatorTintColor: UIColor?

    override func describe(in description: inout ViewDescription) {
        description.record.kind = .pageControl
        description.setIntrinsic(18 * Double(max(0, numberOfPages)) + 68, along: .horizontal)
        description.estimate("its width is estimated from its number of pages")
    }
}

/// A date picker, always the size of the wheels.
open class UIDatePicker: UIControl {
    /// What it picks.
    public enum Mode: Int, Sendable { case time, date, dateAndTime, countDownTimer }

    /// Only stored: it changes no frame and no picture.
    open var date: Date = Date()
    /// Only stored: it changes no frame and no picture.
    open var datePickerMode: Mode = .dateAndTime

    override func describe(in description: inout ViewDescription) { description.record.kind = .datePicker }
}

extension UIView {
    /// Starts a control at its standard size, which it hugs harder than other views do.
    func holdContentSize() {
        hugging = AxisPair(horizontal: .defaultHigh, vertical: .defaultHigh)
        geometry.frame.size = contentSize(fitting: .zero)
    }
}
