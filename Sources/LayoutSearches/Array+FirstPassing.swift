import LayoutModel

extension Array {
    /// `first(where:)`, for a test that throws one type of error.
    func firstPassing(_ test: (Element) throws(LayoutError) -> Bool) throws(LayoutError) -> Element? {
        for element in self where try test(element) { return element }
        return nil
    }
}
