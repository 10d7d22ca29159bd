import LayoutModel

extension AppSources {
    var isDamaged: Bool { notes.contains { !$0.message.contains("No Xcode project") } }
}
struct AppStrings: Sendable {
    var baseLanguage: String?
    var languages: [String]
    func translation(of: String, into: String?) -> ShownText? { nil }
}
extension AppSources {
    var errors: [LayoutError] { [] }
    func strings(near: String) -> AppStrings? { nil }
    func missingLanguages(among: [LayoutFacts]) -> [LayoutError] { [] }
}
