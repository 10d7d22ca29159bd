import LayoutModel

extension LayoutScene {
    /// Whether a view has nearly white text with no fill behind it, as where code supplies the colours.
    func hasBareLightText(_ view: Int) -> Bool {
        guard self[details: view].text != nil, let color = self[details: view].appearance.textColor,
            min(color.red, color.green, color.blue) > 0.85
        else { return false }
        return backdrop(of: view) == nil
    }

    /// Whether black text could not be read on what lies behind a view, as where code supplies the colours.
    func hasDarkBackdrop(_ view: Int) -> Bool {
        backdrop(of: view).map { $0.alpha > 0.5 && max($0.red, $0.green, $0.blue) < 0.3 } == true
    }

    /// The fill of a view, or of the nearest one around it that has any.
    func backdrop(of view: Int) -> LayoutColor? {
        viewsUpward(from: view).prefix(32).lazy.compactMap { self[details: $0].appearance.fill }.first
    }
}
