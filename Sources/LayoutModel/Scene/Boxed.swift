/// An optional that takes one word, for a large value that few views have.
@propertyWrapper
package enum Boxed<Value: Hashable & Sendable>: Hashable, Sendable {
    case none
    indirect case some(Value)

    package init() { self = .none }

    package var wrappedValue: Value? {
        get { if case .some(let value) = self { value } else { nil } }
        set { self = newValue.map(Self.some) ?? .none }
    }
}
