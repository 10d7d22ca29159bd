import AppProject
import CodeEvaluator
import LayoutModel
import SourceSyntax
import Synchronization
import TextFiles

/// Answers evaluated code from the work tree, and asks the earlier revision the same.
///
/// Code can reach nothing but these answers. So a class that gets the same ones in both has the same layout in both, whatever
/// else has changed.
final class ChangeWatch: WatchedApp {
    private let now: AppResources
    private let before: AppResources
    private let tree: EarlierTree
    private let isChanged = Atomic(false)
    /// Whether the tables are read a second time, which takes long in a large app.
    private let comparesTexts: Bool

    init(_ now: AppResources, before: AppResources, in tree: EarlierTree) {
        (self.now, self.before, self.tree) = (now, before, tree)
        comparesTexts = !tree.changesOnlyScreens || now.replacesLookups != before.replacesLookups
    }

    var hasMetChange: Bool { isChanged.load(ordering: .relaxed) }

    func files(with word: String, as role: WordRole) -> [SwiftFile] {
        expect(!now.isChanged(word, as: role, since: before, in: tree))
        return now.files(with: word, as: role)
    }

    func superclass(ofObjectiveC name: String) -> String? {
        compared(now.superclass(ofObjectiveC: name), before.superclass(ofObjectiveC: name))
    }

    func isHarmless(inObjectiveC method: String) -> Bool {
        compared(now.isHarmless(inObjectiveC: method), before.isHarmless(inObjectiveC: method))
    }

    func texts(for lookup: TextLookup, in language: String?) -> [ShownText] {
        var earlier = lookup
        earlier.origin = tree.earlier(lookup.origin)
        let texts = now.texts(for: lookup, in: language)
        expect(
            !comparesTexts
                || texts.map(\.withoutPlace) == before.texts(for: earlier, in: language).map(\.withoutPlace))
        return texts
    }

    func image(named name: String, near path: String) -> (name: String, shape: ImageShape)? {
        let image = now.image(named: name, near: path)
        expect(image?.shape == before.image(named: name, near: tree.earlier(path))?.shape)
        return image
    }

    func color(named name: String, near path: String) -> LayoutColor? {
        compared(now.color(named: name, near: path), before.color(named: name, near: tree.earlier(path)))
    }

    func nib(named name: String, near path: String) -> Nib? {
        let (file, place) = (now.xib(named: name, near: path), tree.earlier(path))
        expect(
            file.map(tree.changed.contains) != true
                && file == before.xib(named: name, near: place).map(tree.present)
                && now.loadedNib(named: name, near: path)?.images
                    == before.loadedNib(named: name, near: place)?.images
        )
        return now.nib(named: name, near: path)
    }

    private func compared<Answer: Equatable>(_ answer: Answer, _ earlier: @autoclosure () -> Answer) -> Answer
    {
        expect(answer == earlier())
        return answer
    }

    private func expect(_ isSame: @autoclosure () -> Bool) {
        if !hasMetChange, !isSame() { isChanged.store(true, ordering: .relaxed) }
    }
}
