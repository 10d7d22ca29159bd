import AppCode
import Testing

@Suite struct CodeTextTests {
    private let others = [
        "en.lproj/Localizable.strings": #"home.title = Home; "by" = "By %@";"#,
        "en.lproj/Legal.strings": "home.title = Terms;",
        "Texts.swift": #"""
        enum Words {
            static let title = NSLocalizedString("home.title", comment: "")
            static let lazy: String = { return "Lazy" }()
            static let ping = pong
            static let pong = ping
            enum Legal { static var title: String { Words.tr("Legal", "home.title") } }
            static func author(_ name: String) -> String { return tr("Localizable", "by", name) }
        }
        extension Words {
            static func tr(_ table: String, _ key: String, _ args: CVarArg...) -> String {
                let format = Bundle.main.localizedString(forKey: key, value: nil, table: table)
                return String(format: format, arguments: args)
            }
        }
        extension String { var legal: String { NSLocalizedString(self, tableName: "Legal", comment: "") } }
        enum Key: String { case home = "home.title" }
        struct Model {
            let name: String
            var state: String {
                switch mode {
                case .on: "On"
                default: "Off"
                }
            }
        }
        """#,
    ]

    @Test(arguments: [
        (#""Hi""#, ["Hi"]), (#"flag ? "A" : other?.flag ? "B" : "C""#, ["A", "B", "C"]),
        ("Words.title", ["Home"]), ("Words.title.uppercased()", ["HOME"]), ("Words.lazy", ["Lazy"]),
        ("Words.Legal.title", ["Terms"]), ("Words.author(model.name)", ["By Name"]),
        (#""home.title".legal"#, ["Terms"]), (#""home.title".localized()"#, ["Home"]),
        (#"localize("home.title")"#, ["Home"]), ("Key.home.rawValue.localized", ["Home"]),
        ("L10n.Home.title", ["Home"]), ("R.string.localizable.homeTitle()", ["Home"]),
        (#"NSLocalizedString("new.key", value: "New", comment: "")"#, ["New"]),
        (#""\(model.count) left""#, ["12 left"]), ("Words.title\n + \":\"", ["Home:"]),
        ("model.state", ["On", "Off"]),
    ])
    func resolves(expression: String, texts: [String]) throws {
        let facts = try SampleApp(swift: "title.text = \(expression)\nfinish()", others: others).facts()
        #expect(facts.texts("title") == texts)
        #expect(!facts.kinds("title").contains(.setsData))
    }

    @Test(arguments: [
        "model.name", #""\(a)/\(b)""#, #"String(format: "%d%%", n)"#, "Words.ping",
        "error.localizedDescription",
        "L10n.missing", #""missing.key".localized"#,
    ])
    func leavesAsData(expression: String) throws {
        let facts = try SampleApp(swift: "title.text = \(expression)", others: others).facts()
        #expect(facts.texts("title").isEmpty && facts.kinds("title") == [.setsData])
    }

    @Test func followsLocalVariables() throws {
        let facts = try SampleApp(
            swift: """
                let text: String
                if flag { text = "A" } else { text = "B" }
                title.text = text
                detail.text = model.name ?? "Nobody"
                names.forEach { text in field.placeholder = text }
                """
        ).facts()
        #expect(facts.texts("title") == ["A", "B"] && facts.code["title"]?.map(\.line) == [5])
        #expect(
            facts.texts("detail") == ["Nobody"] && facts.kinds("detail").contains(.setsData))
        #expect(facts.kinds("field") == [.setsData])
    }

    @Test func readsObjectiveC() throws {
        let facts = try SampleApp([
            "Home.xib": SampleApp.home, "en.lproj/Localizable.strings": #"go = Go; "by" = "By %@";"#,
            "Home.h": "@interface Home : UIViewController\n@property (weak) IBOutlet UILabel *title;\n@end",
            "Home.m": """
            #define T(key) NSLocalizedString(key, nil)
            static NSString *const kHint = @"Your " @"name";
            @implementation Home
            - (void)showUser:(User *)user {
                NSString *text = [NSString stringWithFormat:T(@"by"), user.name];
                self.title.text = text;
                [_detail setText:user.name];
                [self.send setTitle:NSLocalizedString(@"go", nil) forState:UIControlStateNormal];
                _field.placeholder = kHint;
                [self.stack setHidden:YES];
                [NSLayoutConstraint deactivateConstraints:@[self.gap]];
            }
            @end
            """,
        ]).facts()
        #expect(["title", "send", "field"].map { facts.texts($0) } == [["By Name"], ["Go"], ["Your name"]])
        #expect(["detail", "stack", "gap"].map(facts.kinds) == [[.setsData], [.hides], [.setsActive]])
    }
}
