import Foundation
import Pantograph
import Testing

/// A change reaches a screen from other files.
struct ChangeReachTests {
    private static let files = [
        "Shop.swift": """
        import UIKit
        class Shop: UIViewController {
            let name = UILabel()
            let logo = UIImageView(image: UIImage(named: "logo"))
            override func viewDidLoad() {
                name.text = NSLocalizedString("name", comment: "")
                name.font = UIFont(name: "DejaVuSans", size: 17) ?? .systemFont(ofSize: 17)
                for part in [name, logo] {
                    part.translatesAutoresizingMaskIntoConstraints = false
                    view.addSubview(part)
                }
                let width = UIScreen.main.bounds.width < 350 ? Narrow.width : Theme.width
                NSLayoutConstraint.activate([
                    name.topAnchor.constraint(equalTo: view.topAnchor, constant: 100),
                    name.leadingAnchor.constraint(equalTo: view.leadingAnchor),
                    name.widthAnchor.constraint(equalToConstant: width),
                    logo.topAnchor.constraint(equalTo: name.bottomAnchor),
                    logo.leadingAnchor.constraint(equalTo: view.leadingAnchor),
                ])
            }
        }
        """,
        "Theme.swift": "enum Theme { static let width: CGFloat = 120 }",
        "Narrow.swift": "enum Narrow { static let width: CGFloat = 100 }",
        "en.lproj/Localizable.strings": #""name" = "Shop";"#,
        "de.lproj/Localizable.strings": #""name" = "Laden";"#,
        "Art.xcassets/logo.imageset/Contents.json": #"{"images": [{"filename": "logo.svg"}]}"#,
        "Art.xcassets/logo.imageset/logo.svg": #"<svg width="20" height="20"></svg>"#,
        "Row.json": Project.row,
    ]

    @Test(arguments: [
        ("Theme.swift", "120", "20", "iphone-13"), ("Narrow.swift", "100", "20", "iphone-se-1"),
        ("de.lproj/Localizable.strings", "Laden", "Lebensmittelgeschäft um die Ecke", "iphone-se-1"),
        ("Art.xcassets/logo.imageset/logo.svg", #"width="20""#, #"width="500""#, "iphone-se-1"),
    ])
    func itBreaksTheScreen(file: String, old: String, new: String, device: String) throws {
        let project = try Project(Self.files).commit()
        try project.edit(file, old, to: new)
        let report = try project.changes()
        #expect(
            report.outcomes == ["broken Shop"] && report.findings.first(where: report.fails)?.device == device
        )
    }

    @Test func aTranslationThatFitsIsShownInItsLanguage() throws {
        let project = try Project(Self.files).commit()
        try project.edit("de.lproj/Localizable.strings", "Laden", to: "Markt 12")
        let report = try project.changes()
        #expect(report.outcomes == ["moved Shop"] && report.scenes[0].change?.environment?.language == "de")
    }

    #if HarfBuzz
        @Test func aFontIsSeen() throws {
            func font(_ name: String) throws -> Data {
                try Data(contentsOf: URL(fileURLWithPath: "/usr/share/fonts/truetype/dejavu/\(name).ttf"))
            }
            let project = try Project(Self.files)
            try project.folder.write(font("DejaVuSerif"), to: "Brand.ttf")
            try project.commit().folder.write(font("DejaVuSans"), to: "Brand.ttf")
            #expect(try project.changes().outcomes == ["moved Shop"])
        }
    #endif

    @Test func aRenamedClassAndPropertyKeepTheirOldFault() throws {
        let project = try Project(Self.files)
        try project.edit("Narrow.swift", "100", to: "20")
        let text = try project.commit().folder.read("Shop.swift")
        try project.remove("Shop.swift")
        try project.folder.write(
            text.replacing("Shop", with: "Store").replacing(
                /\bname\b(?![":])/.wordBoundaryKind(.simple), with: "heading"),
            to: "Store.swift")
        #expect(try project.changes().outcomes == [])
    }

    @Test func aScreenThatBecomesSwiftUIFailsUntilThatIsIgnored() throws {
        let project = try Project(Self.files).commit()
        try project.folder.write(
            "import SwiftUI\nstruct Shop: View { var body: some View { Text(\"Shop\") } }", to: "Shop.swift")
        #expect(try project.changes().faults == ["unchecked"])
        try project.folder.write(
            #"{"ignore": [{"kind": "unchecked", "scene": "Shop"}]}"#, to: ".pantograph.json")
        #expect(try project.changes().outcomes == ["removed Shop"])
    }

    @Test func aScreenWhoseConstraintsGoToAnUnknownLibraryFails() throws {
        let project = try Project(Self.files).commit()
        try project.edit("Shop.swift", "NSLayoutConstraint.activate([", to: "Pinner.layOut(name, logo, [")
        #expect(try project.changes().faults.contains("unchecked"))
    }

    @Test func aSceneThatIsNotAskedForIsNotLost() throws {
        let project = try Project(Self.files).commit()
        try project.edit("Theme.swift", "120", to: "20")
        #expect(try project.changes { $0.scenes = ["Row"] }.outcomes == [])
    }

    @Test func aSharedLinesOldFaultExcusesANewHostAndNotASiblingsNewWords() throws {
        let base = """
            class Badge: UIView {
                let label = UILabel(frame: CGRect(x: 0, y: 0, width: 40, height: 20))
                var words: String { "Far too long a text" }
                override init(frame: CGRect) { super.init(frame: frame); label.text = words; addSubview(label) }
            }
            """
        let files = [
            "Badge.swift": base,
            "Short.swift": #"class Short: Badge { override var words: String { "OK" } }"#,
        ]
        let project = try Project(files).commit()
        try project.folder.write("class Plain: Badge {}", to: "Plain.swift")
        #expect(try project.changes().passed)
        try project.edit("Short.swift", "OK", to: "No longer short at all")
        #expect(try project.changes().outcomes == ["added Plain", "broken Short"])
    }

    @Test func aListedFileThatIsMissingFailsOnlyIfThatIsNew() throws {
        let project = try Project.app(.title, ["Row.json": Project.row]).commit()
        try project.edit("App.xcodeproj/project.pbxproj", "Home.xib", to: "Gone.xib")
        #expect(try project.changes().errors.count == 1)
        #expect(try project.commit().changes().errors.isEmpty)
    }

    @Test func otherLineEndingsAreNoChange() throws {
        let project = try Project(Self.files).commit()
        try project.folder.write(
            ("// The shop.\n" + project.folder.read("Shop.swift")).replacing("\n", with: "\r"),
            to: "Shop.swift")
        #expect(try project.changes().outcomes == [])
    }

    @Test func aSceneThatLeavesItsTargetFails() throws {
        let project = try Project.app(.title, ["Row.json": Project.row]).commit()
        try project.edit("App.xcodeproj/project.pbxproj", "(xib, swift)", to: "(swift)")
        #expect(try project.changes().faults == ["unchecked"])
    }
}
