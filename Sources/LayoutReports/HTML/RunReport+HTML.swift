import LayoutModel
import LayoutVerification

extension RunReport {
    /// One page that needs no other file. Its script builds each scene's pictures as they come into view.
    package func html() -> String {
        let layouts = scenes.flatMap(\.screens)
        let failing = layouts.count(where: fails)
        let verdict =
            layouts.isEmpty
            ? "Nothing was checked"
            : failing > 0
                ? "Failed on \(failing) of \(layouts.count.counted("layout"))"
                : "Passed on \(layouts.count.counted("layout"))"
        let tone = failing > 0 ? "error" : errors.isEmpty && !layouts.isEmpty ? "pass" : "warning"
        let sections = scenes.indices.map { $0 }.parallelMap { section(scenes[$0], number: $0) }
        return """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" \
            content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
            <title>Pantograph: \(verdict)</title>
            <style>
            \(Page.style)
            </style>
            </head>
            <body>
            <header>
            <div><h1>Pantograph <span class="\(tone)">\(verdict)</span></h1><p>\(summary.xmlEscaped)</p></div>
            <label><input type="checkbox" id="failing" autocomplete="off"> Failing screens only</label>
            <input type="search" id="search" placeholder="Scene or file" aria-label="Find a scene or file">
            <label>Size <select id="zoom"><option value="0.5">50%</option><option value="0.75">75%</option>\
            <option value="1">100%</option></select></label>
            </header>
            <main>
            <noscript><p>The pictures and their faults need JavaScript.</p></noscript>
            \(errorList)\(contents)\(sections.joined())<p id="empty" hidden>No screen matches.</p>
            </main>
            <footer>Point at a view to see its frame and constraints, or focus a picture and use the \
            arrow keys. The tinted bands lie outside the safe area. Pantograph \(Self.version).</footer>
            <div id="inspector" role="status" hidden></div>
            <script>
            \(Page.script)
            </script>
            </body>
            </html>

            """
    }

    private var summary: String {
        var parts = ["\(scenes.count.counted("scene")), scale \(policy)\(isStrict ? ", strict" : "")"]
        let faults = scenes.flatMap(\.faults)
        parts.append(
            [Severity.error, .warning].map { level in
                faults.count { $0.worst.severity == level }.counted(level.rawValue)
            }.joined(separator: ", "))
        let fixed = scenes.flatMap(\.screens).count {
            !fails($0) && $0.unscaled?.findings.contains(where: fails) == true
        }
        if fixed > 0 { parts.append("scaling fixes \(fixed.counted("layout"))") }
        if suppressedCount > 0 { parts.append("\(suppressedCount.counted("finding")) ignored or accepted") }
        if !errors.isEmpty { parts.append("\(errors.count.counted("input")) not checked") }
        return parts.joined(separator: " · ")
    }

    private var errorList: String {
        guard !errors.isEmpty else { return "" }
        let items = errors.map { "<li>\($0.description.xmlEscaped)</li>\n" }.joined()
        return "<section id=\"unread\"><h2>Not checked</h2><ul>\n\(items)</ul></section>\n"
    }

    private var contents: String {
        guard scenes.count > 1 else { return "" }
        let items = scenes.enumerated().map { number, scene in
            let (tone, words) = status(of: scene)
            return """
                <li><a href="#scene\(number)" title="\(scene.file.xmlEscaped)">\
                \(scene.name.oneLine(limit: 60).xmlEscaped)</a> <span class="\(tone)">\(words)</span></li>

                """
        }
        return "<details id=\"contents\"><summary>Scenes</summary><ul>\n\(items.joined())</ul></details>\n"
    }

    private func status(of scene: SceneResult) -> (tone: String, words: String) {
        let failing = scene.screens.count(where: fails)
        return failing > 0 ? ("error", "fails on \(failing) of \(scene.screens.count)") : ("pass", "passes")
    }

    private func section(_ scene: SceneResult, number: Int) -> String {
        let (tone, words) = status(of: scene)
        return """
            <section class="scene\(tone == "error" ? " fails" : "")" id="scene\(number)">
            <h2><b>\(scene.name.xmlEscaped)</b> <span class="\(tone)">\(words)</span> \
            <small>\(scene.file.xmlEscaped)</small></h2>
            <script type="application/json">\(SceneData(scene, in: self).text)</script>
            </section>

            """
    }
}
