import Foundation
import SourceSyntax
import TestSupport
import Testing

@testable import AppCode

@Suite struct DamagedCodeTests {
    private static let rounds =
        ProcessInfo.processInfo.environment["PANTOGRAPH_MUTATIONS"].flatMap { Int($0) } ?? 100

    private static let swift = ##"""
        class Home: UIViewController { /* a /* b */ */
            @IBOutlet var title: UILabel! { didSet { title.text = "a\(f("b", (1)))\u{41}" + name } }
            var name: String { switch a { case .b: #"c"# default: flag ? x ?? "d" : tr("e", n: 1) } }
            func tr(_ key: String, n: Int = 0) -> String { let s = NSLocalizedString(key, comment: ""); return s }
            #if os(iOS)
            func tableView(heightForRowAt p: Path) -> Int { [title, gap].forEach { v in v?.isHidden = true } }
            #endif
            func b() { for v in [title] { v.setTitle("""
                f
                """, for: .normal) }; let c = (a as? Home); c?.title.text = { "g" }() }
        }
        """##
    private static let objectiveC = """
        #define T(k) NSLocalizedString(k, nil)
        @interface Home : Base
        @property UILabel *title;
        @end
        @implementation Home
        - (NSString *)a:(Home *)b c:(int)d { UILabel *e = self.title; [e setText:[self a:T(@"f") c:'"']];
            [X activateConstraints:@[_gap]]; b.title.text = d ? @"g" : nil; return @"h\\u0041"; }
        @end
        """

    /// Damages sound code at random. `PANTOGRAPH_MUTATIONS` sets the number of rounds, for a longer search.
    @Test(arguments: ["swift", "m"]) func damagedCodeIsStillRead(ending: String) throws {
        let sound = Array((ending == "m" ? Self.objectiveC : Self.swift).utf8)
        let app = try SampleApp(["Home.xib": SampleApp.home])
        var random = SeededGenerator(seed: 1)
        var found = 0
        for _ in 0..<Self.rounds {
            let bytes = random.damaging(sound)
            let lines = 1...1 + bytes.count { $0 == 10 }
            let tokens = Lexer.tokens(of: bytes, isSwift: ending == "swift")
            #expect(tokens.allSatisfy { lines.contains($0.line) })
            #expect(
                tokens.indices.allSatisfy { index in
                    tokens[index].partner.map { tokens[$0].partner == index } ?? true
                })

            try app.folder.write(Data(bytes), to: "Home." + ending)
            let facts = app.facts(by: AppReader(languages: nil))
            #expect(facts.code.values.joined().allSatisfy { lines.contains($0.line) })
            found += facts.code.count
        }
        #expect(found > 0)
    }
}
