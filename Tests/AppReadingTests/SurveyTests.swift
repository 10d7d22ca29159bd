import AppCode
import LayoutModel
import Testing

/// What code that has not run, such as an event handler, may do to the views of a xib.
@Suite struct SurveyTests {
    private static let cases: [(String, String, Set<CodeFact.Kind>)] = [
        ("title.isHidden = true", "title", [.hides]),
        ("self?.title?.isHidden = false", "title", [.shows]),
        ("title.isHidden = model.isEmpty", "title", [.hides, .shows]),
        ("[detail, title].forEach { $0.alpha = 0 }", "title", [.setsAlpha]),
        ("for view in [title, detail] { view.removeFromSuperview() }", "detail", [.removes]),
        ("guard let label = title else { return }\nlabel.numberOfLines = 0", "title", [.setsLines]),
        ("title.alpha = 1", "title", []),
        ("stack.addArrangedSubview(UIView())\nstack.axis = .vertical", "stack", [.addsSubviews, .setsStack]),
        ("gap.constant += 8\ngap.priority = .defaultLow", "gap", [.setsConstant, .setsPriority]),
        ("NSLayoutConstraint.deactivate([other, gap])", "gap", [.setsActive]),
        ("title.font = .preferredFont(forTextStyle: .body)", "title", [.setsFont, .scalesFont]),
        ("send.titleLabel?.adjustsFontSizeToFitWidth = true", "send", [.shrinksFont]),
        ("title.applyHeadlineStyle()", "title", [.escapes]),
        ("title.frame.size.width = 3", "title", [.setsFrame]),
        ("a.topAnchor.constraint(equalTo: title.bottomAnchor)", "title", [.constrains]),
        ("animator.fade(title)", "title", [.escapes]),
        ("stack.arrangedSubviews.forEach { $0.removeFromSuperview() }", "stack", []),
        ("title.text = nil", "title", [.clearsText]),
        ("if title.isHidden == true, gap.constant > 0 { show(title: 1) }", "title", []),
        ("let title = UILabel()\ntitle.isHidden = true\nother.title.alpha = 0", "title", []),
        ("// title.isHidden = true\nprint(\"title.isHidden = true\")", "title", []),
    ]

    @Test(arguments: cases) func finds(code: String, id: String, kinds: Set<CodeFact.Kind>) throws {
        #expect(try SampleApp(swift: code).facts().kinds(id) == kinds)
    }

    @Test func goesThroughRelativesAndCallers() throws {
        let facts = try SampleApp([
            "Home.xib": SampleApp.home, "Home.swift": "class Home: Screen {}",
            "Screen.swift":
                "class Screen: UIViewController { \(SampleApp.outlets); func a() { title.alpha = 0 } }",
            "More.swift": "extension Home { func b() { detail.isHidden = true } }",
            "Other.swift": """
            class Other {
                var field = UITextField()
                func d(other: Other) {
                    let home = make() as! Home
                    home.field.sizeToFit()
                    other.field.alpha = 0
                    field.isHidden = true
                }
            }
            """,
            "AppTests/Checks.swift": "extension Home { func e() { stack.isHidden = true } }",
        ]).facts()
        #expect(
            ["title", "detail", "field", "stack"].map(facts.kinds) == [
                [.setsAlpha], [.hides], [.setsFrame], [],
            ])
    }

    @Test(arguments: [
        "class Child: Home { func go() { title.text = model.name } }",
        "extension Home { override func viewDidLoad() { guard isOn else { return }; title.text = model.name } }; var isOn: Bool { Switch.shared.isOn }; class Switch { static let shared = Switch(); var isOn = false }",
        "class Host { func go() { let made = Factory.make(Home.id); made.title.text = model.name } }",
    ])
    func findsDataThatOtherCodeGives(code: String) throws {
        #expect(try SampleApp(swift: "", others: ["Other.swift": code]).facts().kinds("title") == [.setsData])
    }

    @Test func anOutletWithAnObserverIsStillFollowed() throws {
        let home =
            "class Home: UIViewController { @IBOutlet var detail: UILabel! { didSet { detail.textColor = .red } }; func tap() { detail.isHidden = true } }"
        #expect(
            try SampleApp(["Home.xib": SampleApp.home, "Home.swift": home]).facts().kinds("detail") == [
                .hides
            ])
    }

    @Test func followsAnExtensionOfUIKit() throws {
        let app = try SampleApp(
            swift: "title.vanish()",
            others: ["View.swift": "extension UIView { func vanish() { isHidden = true } }"])
        #expect(app.facts().kinds("title") == [.hides] && app.facts().code["title"]?.first?.line == 3)
    }

    @Test func followsAViewIntoAHelperAndNamesTheLineThatCallsIt() throws {
        let helper =
            "func fill(_ label: UILabel, with text: String) { label.text = text; label.isHidden = true }"
        let facts = try SampleApp(swift: #"fill(title, with: "Hi")"#, others: ["Fill.swift": helper]).facts()
        #expect(facts.texts("title") == ["Hi"] && facts.kinds("title") == [.setsLiteralText, .hides])
        #expect(facts.code["title"]?.allSatisfy { $0.file.hasSuffix("/Home.swift") && $0.line == 3 } == true)
    }

    @Test func anOverloadDoesNotHideAnInheritedFunction() throws {
        let facts = try SampleApp([
            "Home.xib": SampleApp.home,
            "Home.swift":
                "class Home: Base { \(SampleApp.outlets); func go(count: Int) { go(view: title) } }",
            "Base.swift": "class Base: UIViewController { func go(view: UIView) { view.alpha = 0 } }",
        ]).facts()
        #expect(facts.kinds("title") == [.setsAlpha])
    }

    @Test func findsAClassByItsObjectiveCName() throws {
        let page =
            "@objc(Home) class Page: UIViewController { \(SampleApp.outlets); func a() { title.alpha = 0 } }"
        #expect(
            try SampleApp(["Home.xib": SampleApp.home, "Page.swift": page]).facts().kinds("title") == [
                .setsAlpha
            ])
    }

    @Test func anOwnerThatIsNotFoundIsNotScanned() throws {
        let facts = try SampleApp(["Home.xib": SampleApp.home]).facts()
        #expect(facts.isScanned.isEmpty && facts.outlets["gap"] == "gap")
    }

    @Test func theNearerOfTwoClassesWithOneNameIsMeant() throws {
        let app = try SampleApp([
            "B/Home.xib": SampleApp.home,
            "A/Home.swift": "class Home: UIViewController { func a() { detail.alpha = 0 } }",
            "B/Home.swift": "class Home: UIViewController { func b() { detail.isHidden = true } }",
        ])
        #expect(app.facts("B/Home.xib").kinds("detail") == [.hides])
    }

    @Test(arguments: [
        ("func load() { tableView.rowHeight = UITableView.automaticDimension }", CodeFact.Kind.sizesItself),
        ("func tableView(_ t: UITableView, heightForRowAt p: IndexPath) -> CGFloat { 60 }", .setsRowHeight),
    ])
    func aCellLearnsHowItsRowIsSized(method: String, kind: CodeFact.Kind) throws {
        let row =
            #"<tableViewCell id="row" customClass="Row"><rect key="frame" x="0" y="0" width="320" height="44"/></tableViewCell>"#
        let app = try SampleApp([
            "Row.xib":
                #"<document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch"><objects>\#(row)</objects></document>"#,
            "Row.swift": "class Row: UITableViewCell {}",
            "List.swift":
                "class List: UITableViewController {\nfunc register() { tableView.register(Row.self) }\n\(method)\n}",
        ])
        #expect(app.facts("Row.xib").kinds("row") == [kind])
    }
}
