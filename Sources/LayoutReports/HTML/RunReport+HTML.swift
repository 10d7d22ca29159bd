import LayoutChecks
import LayoutModel

extension RunReport {
    private static let style = String(decoding: PackageResources.page_css, as: UTF8.self)

    /// The files make one script, in this order.
    private static let script = [
        PackageResources.common_js, PackageResources.picture_js, PackageResources.scene_js,
        PackageResources.filter_js,
    ].map { String(decoding: $0, as: UTF8.self) }.joined(separator: "\n")

    /// The report as one page that needs no other file. It has pictures if the run was asked to draw them.
    public func html() -> String {
        let tone =
            hasFailures ? "error" : errors.isEmpty && (isOfChange || !scenes.isEmpty) ? "pass" : "warning"
        let sections = (isOfChange ? changeOrder : worstFirst).parallelMap {
            SceneSection(scenes[$0], number: $0, in: self)
        }
        let groups = SceneSection.Group.allCases.map { kind in
            group(kind, sections.filter { $0.group == kind })
        }
        return """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" \
            content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
            <title>Pantograph: \(verdict)</title>
            <style>
            \(Self.style)
            </style>
            </head>
            <body>
            <header>
            <div><h1>Pantograph <span class="\(tone)">\(verdict)</span></h1><p>\(summary.xmlEscaped)<br><a href="#coverage">\(coverage.summary.xmlEscaped)</a></p></div>
            \(controls)
            </header>
            <main>
            <noscript><p>The summary, the pictures and the filters need JavaScript.</p></noscript>
            \(errorList)\(overview)\(groups.joined())<p id="empty" role="status" hidden>Nothing matches.</p>
            \(coverageList)
            </main>
            <footer>Point at a view to see its frame and constraints, or focus a picture and use the \
            arrow keys. The tinted bands lie outside the safe area.\(isOfChange ? " Blue marks what moved, came or went." : "") Pantograph \(Self.version).</footer>
            <div id="inspector" role="status" hidden></div>
            \(scenes.flatMap(\.pictures).flatMap(\.drawing.images).definitions)
            <script>
            \(Self.script)
            </script>
            </body>
            </html>

            """
    }

    /// Whether a file that starts with these bytes is a page that some release wrote.
    package static func isPage(_ start: some Sequence<UInt8>) -> Bool {
        let lines = String(decoding: Array(start), as: UTF8.self).split(whereSeparator: \.isNewline)
        return lines.count > 6 && lines[5].contains("content=\"default-src 'none';")
            && lines[6].hasPrefix("<title>Pantograph: ")
    }

    private var summary: String {
        var parts = [
            "\(isOfChange ? changeHeading : scenes.count.counted("scene")), scale \(policy)\(isStrict ? ", strict" : "")"
        ]
        let faults = scenes.flatMap(\.faults)
        parts.append(
            [Severity.error, .warning].map { level in
                faults.count { $0.worst.severity == level }.counted(
                    (isOfChange ? "new " : "") + level.rawValue)
            }.joined(separator: ", "))
        let cured = scenes.flatMap(\.screens).count {
            !fails($0) && $0.before?.findings.contains(where: fails) == true
        }
        if cured > 0 { parts.append("\(cured.counted("layout")) cured by \(captions.cause)") }
        parts += suppressedPhrase
        if !errors.isEmpty { parts.append("\(errors.count.counted("problem")) with the files") }
        return parts.joined(separator: " · ")
    }

    /// The script fills the three filters with what the faults have.
    private var controls: String {
        let devices = scenes.flatMap { $0.screens.map(\.device) }.uniqued()
        let screens = devices.map { "<option value=\"\($0.id.xmlEscaped)\">\($0.name.xmlEscaped)</option>" }
        return """
            <form autocomplete="off">
            <input type="search" id="search" placeholder="Scene or file ( / )" aria-label="Find a scene or file">
            <select id="kind" aria-label="Kind"><option value="">Every kind</option></select>
            <select id="screen" aria-label="Screen"><option value="">Every screen</option>\(screens.joined())</select>
            <select id="language" aria-label="Language"><option value="">Every language</option></select>
            <select id="zoom" aria-label="Size of the pictures"><option value="0.5">50%</option>\
            <option value="0.75">75%</option><option value="1">100%</option></select>
            <label\(isOfChange ? " hidden" : "")><input type="checkbox" id="overlay"> Zoomed design on top</label>
            </form>
            """
    }

    private var errorList: String {
        guard !errors.isEmpty else { return "" }
        let items = errors.map { "<li>\($0.description.xmlEscaped)</li>\n" }.joined()
        return "<section id=\"unread\"><h2>Problems with the files</h2><ul>\n\(items)</ul></section>\n"
    }

    private var coverageList: String {
        let notes = [Coverage.Status.unchecked, .partial].flatMap { status in
            coverage.entries.filter { $0.status == status }.compactMap(\.note)
        }
        let items = notes.map {
            "<li>\($0.message.xmlEscaped) <small>\(($0.file ?? "").xmlEscaped):\($0.line ?? 1)</small></li>\n"
        }
        return
            "<details id=\"coverage\"><summary>\(coverage.summary.xmlEscaped)</summary><ul>\n\(items.joined())</ul></details>"
    }

    /// The script gives each part a tile for every scene with such a fault. One scene is its own summary.
    private var overview: String {
        guard scenes.count > 1, !isOfChange else { return "" }
        let parts = [
            ("fails", "What fails"), ("worsened", "Made worse by \(captions.cause)"),
            ("cured", "Cured by \(captions.cause)"),
        ]
        return ((captions.leadsWithCures ? parts.reversed() : parts) + [("warns", "Warnings")]).map {
            "<section class=\"overview\" id=\"\($0)\" hidden><h2>\($1) <span></span></h2>"
                + "<div></div><button class=\"more\"></button></section>\n"
        }.joined()
    }

    private func group(_ kind: SceneSection.Group, _ sections: [SceneSection]) -> String {
        let content = sections.map(\.markup).joined()
        guard !sections.isEmpty, scenes.count > 1 else { return content }
        let title =
            switch kind {
            case .failing: "Failing scenes"
            case .changed:
                isOfChange ? "Passing scenes that differ" : "Passing scenes changed by \(captions.cause)"
            case .warned: "Passing scenes with warnings"
            case .passing: "Passing scenes"
            }
        return """
            <details class="group" id="\(kind)"\(kind == .passing || (kind == .warned && hasFailures) ? "" : " open")>
            <summary><h2>\(title) <span>\(sections.count)</span></h2></summary>
            \(content)</details>

            """
    }
}

extension SceneResult {
    fileprivate var pictures: [Picture] {
        let shown = screens.compactMap(\.before) + screens.compactMap(\.pictures)
        let pairs = change?.pictures.flatMap { [$0.before, $0.after] } ?? []
        let whole =
            ([picture] + pairs).compactMap { $0 } + shown.flatMap { [$0.own] + $0.cases.map(\.picture) }
        return whole + whole.flatMap(\.scrolled)
    }
}
