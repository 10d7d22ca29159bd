import LayoutModel

extension Case {
    private var elsewhere: String {
        switch kind {
        case .drawn: "on the baseline"
        case .changed: "before the change"
        case .design, .translation, .stress: "otherwise"
        }
    }

    /// The words for a fact that the rules have weighed, with when it shows and why the app may not have it. A
    /// translation gives a finding for `language`.
    func finding(for fact: Fact, in language: String?) -> Finding {
        var finding = Wording(layout, elsewhere: elsewhere).finding(for: fact)
        if isSupposed, fact.severity == .warning { finding.isGuess = true }
        (finding.when, finding.ties) = (occasion, fact.ties.isEmpty ? nil : fact.ties)
        if !fact.companions.isEmpty {
            finding.message +=
                " The same cause affects \(fact.companions.map(app.scene.mention).listed(limit: 3))."
            for view in fact.companions.prefix(Wording.mostMembers) {
                finding.note(
                    "The same cause affects \(app.scene.mention(view)).", at: app.scene.place(ofView: view))
            }
        }
        fact.doubt?.explain(&finding, in: app.scene)
        switch kind {
        case .drawn, .design, .changed:
            if occasion == .design { finding.message += " The design has this on its baseline too." }
            if fact.kind.isAboutRoom, let (view, text) = screen.review.base.culprit(among: fact.views),
                fact.views.contains(view)
            {
                finding.quote(text, as: "The app shows")
            }
        case .translation(let translation):
            finding = finding.inLanguage(language ?? translation.languages[0])
            if let (view, text) = translation.culprit(among: fact.views) {
                finding.quote(text, as: fact.views.contains(view) ? "The text is" : "The widest text is")
            }
        case .stress(let variation):
            (finding.environment, finding.message) = (
                screen.environment, "\(variation.title): " + finding.message
            )
            if variation.views.count == 1 {
                finding.views = (finding.views + [app.scene.identifiers[variation.views[0]]]).uniqued()
            }
        }
        return finding
    }
}

extension Finding {
    fileprivate mutating func quote(_ shown: ShownText, as lead: String) {
        let words =
            "\(lead) \(shown.hasArguments ? "something like " : "")\"\(shown.text.oneLine(limit: 120))\""
        guard !shown.isGiven else { return message += " \(words)." }
        message += " \(words) (\(shown.place.brief))."
        note(words + ".", at: shown.place)
    }
}

extension Doubt {
    fileprivate func explain(_ finding: inout Finding, in scene: LayoutScene) {
        switch self {
        case .oldDevice(let system):
            finding.message += " The app needs iOS \(system), which this device cannot run."
        case .unknownOrientation: finding.message += " Whether the app turns to landscape is unknown."
        case .placeholder(let view):
            finding.message +=
                " The app may differ, since the text of \(scene.mention(view)) is a placeholder, or has one."
        case .estimatedText(let view):
            finding.message +=
                " The app may differ, since the width of the text of \(scene.mention(view)) is an estimate."
        case .mayBeClear(let view):
            finding.message += " It may not show, since \(scene.mention(view)) may be clear there."
        case .estimatedSize(let view):
            finding.message += " The app may differ, since the sizes in \(scene.mention(view)) were assumed."
        case .onlyIf(let words, let place):
            finding.message += " It shows only if \(words) (\(place.brief))."
            finding.note("This assumes that \(words).", at: place)
            finding.isFirm = true
        case .notIf(let words, let place):
            finding.message += " It does not show if \(words) (\(place.brief))."
            finding.note("The fault goes if \(words).", at: place)
        case .tie: finding.message += " The app may differ, since equal priorities tie here."
        case .previewSize(let axis):
            finding.message +=
                " The app may differ, since it may give the root another \(axis.lengthName)."
        case .otherDevice(let isPhone):
            finding.message += " No target of this file runs on an \(isPhone ? "iPhone" : "iPad")."
        case .otherOrientation(let orientation):
            finding.message +=
                " No target of this file runs in \(orientation == .portrait ? "portrait" : "landscape") on this device."
        case .code(let deed, let place):
            let words = deed.words(in: scene)
            finding.message += " The app may differ, since \(place.brief) \(words)."
            finding.note("This \(words).", at: place)
        }
    }
}

extension Doubt.Deed {
    fileprivate func words(in scene: LayoutScene) -> String {
        switch self {
        case .hides(let view): "hides \(scene.mention(view))"
        case .hidesOrRemoves(let view): "hides or removes \(scene.mention(view))"
        case .moves(let view): "moves or removes \(scene.mention(view))"
        case .places(let view): "places \(scene.mention(view))"
        case .sizes(let view): "sizes \(scene.mention(view))"
        case .changesStack(let view): "changes the stack \(scene.mention(view))"
        case .setsText(let view): "sets the text of \(scene.mention(view))"
        case .fitsText(let view): "fits the text of \(scene.mention(view))"
        case .setsFont(let view): "may set the font of \(scene.mention(view))"
        case .isUnknown: "does something that was not understood"
        case .keepsUpright: "may keep the screen from turning"
        case .setsRowHeight: "sets the height of this row"
        case .changesConstraint(let name): "changes the constraint \(name.quoted)"
        case .setsConstant(let index):
            "sets the constant of \(scene.equation(scene.constraintRecords[index]))"
        case .switches(let index): "switches \(scene.equation(scene.constraintRecords[index]))"
        }
    }
}

extension Place {
    /// The file's name, with its language's folder, and the line: `de.lproj/Localizable.strings:4`.
    package var brief: String {
        let steps = (file ?? "").split(separator: "/").suffix(2)
        let name =
            steps.first?.hasSuffix(".lproj") == true ? steps.joined(separator: "/") : String(steps.last ?? "")
        return name.oneLine() + (line.map { ":\($0)" } ?? "")
    }
}
