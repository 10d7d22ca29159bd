import SimulatedUIKit
import Testing

@MainActor private var firstKey: UInt8 = 0
@MainActor private var secondKey: UInt8 = 0

@MainActor @Suite struct AssociatedObjectTests {
    @Test func aValueBelongsToOneObjectAndOneKey() {
        let (view, other) = (UIView(), NSObject())
        let wrapped: AnyObject? = view
        objc_setAssociatedObject(wrapped as Any, &firstKey, "one", .OBJC_ASSOCIATION_COPY_NONATOMIC)
        objc_setAssociatedObject(view, &secondKey, 2, .OBJC_ASSOCIATION_RETAIN)
        objc_setAssociatedObject(other, &secondKey, 3, .OBJC_ASSOCIATION_RETAIN)
        #expect(objc_getAssociatedObject(view, &firstKey) as? String == "one")
        #expect(objc_getAssociatedObject(other, &firstKey) == nil)
        objc_setAssociatedObject(view, &firstKey, nil, .OBJC_ASSOCIATION_RETAIN)
        #expect(objc_getAssociatedObject(view, &firstKey) == nil)
        #expect([view, other].map { objc_getAssociatedObject($0, &secondKey) as? Int } == [2, 3])
    }

    /// The value has values of its own, so freeing it comes back to the same table.
    @Test func aValueLivesAsLongAsItsView() {
        var view: UIView? = UIView()
        weak var value: UIView?
        do {
            let made = UIView()
            objc_setAssociatedObject(made, &firstKey, 1, .OBJC_ASSOCIATION_RETAIN)
            objc_setAssociatedObject(view as Any, &firstKey, made, .OBJC_ASSOCIATION_RETAIN_NONATOMIC)
            value = made
        }
        withExtendedLifetime(view) { #expect(value != nil) }
        view = nil
        #expect(value == nil)
    }

    @Test func thePolicyDecidesWhatIsKept() {
        let (view, list) = (UIView(), NSMutableArray(array: [1]))
        objc_setAssociatedObject(view, &firstKey, list, .OBJC_ASSOCIATION_COPY)
        list.add(2)
        #expect((objc_getAssociatedObject(view, &firstKey) as? NSArray)?.count == 1)
        weak var assigned: UIView?
        do {
            let made = UIView()
            objc_setAssociatedObject(view, &secondKey, made, .OBJC_ASSOCIATION_ASSIGN)
            #expect(objc_getAssociatedObject(view, &secondKey) as? UIView === made)
            assigned = made
        }
        #expect(assigned == nil)
    }
}
