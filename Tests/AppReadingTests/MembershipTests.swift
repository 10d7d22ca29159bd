import AppCode
import AppProject
import LayoutModel
import Testing
import TextFiles

@Suite struct MembershipTests {
    private let project = SampleApp.projectPath
    private let xib = SampleApp.xib()

    @Test(arguments: [
        ("Home.xib", "", false), ("a.m *.xib", "", false), (#"\"My Views/*\""#, "", false),
        (#"\"$(SRCROOT)/My Views/H*\""#, "", false), ("Views/*", "", true), ("*.xib", "H?me.*", true),
    ])
    func namesAreExcludedByPattern(excluded: String, included: String, ships: Bool) throws {
        let settings =
            "EXCLUDED_SOURCE_FILE_NAMES = \"\(excluded)\"; INCLUDED_SOURCE_FILE_NAMES = \"\(included)\";"
        let app = try SampleApp([
            project: SampleApp.project(members: ["My Views/Home.xib"], settings: settings),
            "My Views/Home.xib": xib,
        ])
        #expect(app.facts("My Views/Home.xib").shipping == (ships ? .ships : .inNoTarget))
    }

    @Test(arguments: [
        ("platformFilter = ios;", true), ("platformFilter = maccatalyst;", false),
        ("platformFilters = (ios, tvos);", true), ("platformFilters = (macos);", false),
    ])
    func aPlatformFilterMustNameIOS(filter: String, ships: Bool) throws {
        let text = SampleApp.project(members: ["Home.xib"]).replacing(
            "fileRef = f0;", with: "fileRef = f0; " + filter)
        #expect(
            try SampleApp([project: text, "Home.xib": xib]).facts().shipping == (ships ? .ships : .inNoTarget)
        )
    }

    @Test func excludedCodeDoesNothing() throws {
        let text = SampleApp.project(
            members: ["Home.xib", "Home.swift"], settings: "EXCLUDED_SOURCE_FILE_NAMES = \"*.swift\";")
        #expect(try SampleApp(swift: "title.isHidden = true", others: [project: text]).facts().code.isEmpty)
    }

    @Test(arguments: [
        (#"path: base + "/UI""#, LayoutFacts.Shipping.unknown), (#"path: "Li" + "b""#, .unknown),
        (#"path: "\(base)/UI""#, .unknown), (#"resources: [.process("../../Lib")]"#, .unknown),
        (#"path: "lib/ui""#, .ships), (#"path: "Other", resources: [.copy("A")]"#, .inNoTarget),
    ])
    func aPackageMayHoldWhatItsManifestDoesNotSpell(arguments: String, shipping: LayoutFacts.Shipping) throws
    {
        let app = try SampleApp([
            project: SampleApp.project(members: []), "Lib/UI/Home.xib": xib,
            "Package.swift":
                "Package(dependencies: [.package(path: \"Lib\")], targets: [.target(\(arguments))])",
        ])
        #expect(app.facts("Lib/UI/Home.xib").shipping == shipping)
    }

    @Test func aLinkOrAGeneratorElsewhereMayReachAFile() throws {
        let files = [project: SampleApp.project(members: []), "Shared/Home.xib": xib]
        let linked = try SampleApp(files.merging(["Kit/Package.swift": ""]) { $1 })
        try linked.folder.link("Kit/Sources", to: "../Shared")
        let generated = try SampleApp(files.merging(["Demo/project.yml": "targets:"]) { $1 })
        for app in [linked, generated] { #expect(app.facts("Shared/Home.xib").shipping == .unknown) }
    }

    @Test(arguments: [
        (".git", "", ""), (".git/HEAD", "", ""), (".git", "App/", "../"),
    ])
    func anOuterProjectListsTheFilesOfAnInnerRepository(marker: String, home: String, way: String) throws {
        let app = try SampleApp([
            home + project: SampleApp.project(members: [way + "Lib/Home.xib"]), "Lib/Home.xib": xib,
            "Lib/" + project: SampleApp.project(members: []), "Lib/" + marker: "gitdir: ../.git/modules/Lib",
        ])
        #expect(app.facts("Lib/Home.xib").shipping == .ships)
    }

    @Test func namesMatchInAnyCaseAndUnicodeForm() throws {
        let app = try SampleApp([
            project: SampleApp.project(
                members: ["caf\u{E9}/home.xib", "CAF\u{C9}/app.xcconfig"],
                configuration: "baseConfigurationReference = f1;"),
            "Cafe\u{301}/Home.xib": xib, "Cafe\u{301}/App.xcconfig": "TARGETED_DEVICE_FAMILY = 1",
        ])
        #expect(app.facts("Cafe\u{301}/Home.xib").supportsPad == false)
        #expect(app.reader.listedLayouts(under: app.folder.path).present.map(\.fileName) == ["Home.xib"])
    }

    @Test(arguments: [true, false])
    func whatATargetListsIsReadWhateverItsFolderIsCalled(isSynchronized: Bool) throws {
        var files = [
            "App/Build/Home.xib": SampleApp.xib(#"<label id="title"/>"#, outlets: ["title"], images: ["a"]),
            "App/Build/Home.swift":
                #"class Home: UIViewController { @IBOutlet var title: UILabel!; func show() { title.text = NSLocalizedString("a", comment: "") } }"#,
            "App/Shop.App/en.lproj/Localizable.strings": "a = Hello;", "App/Pods/Own.ttf": "",
        ]
        files[project] =
            isSynchronized
            ? SampleApp.project(
                members: [], target: "fileSystemSynchronizedGroups = (own);", children: "own",
                objects: "own = {isa = PBXFileSystemSynchronizedRootGroup; path = App;};")
            : SampleApp.project(members: files.keys + ["app/build/Art.xcassets"])
        files["App/Build/Art.xcassets/a.imageset/Contents.json"] = #"{"images": [{"filename": "a.svg"}]}"#
        files["App/Build/Art.xcassets/a.imageset/a.svg"] = "<svg width='1' height='1'/>"
        let app = try SampleApp(files)
        let facts = app.facts("App/Build/Home.xib")
        #expect(
            facts.texts("title") == ["Hello"] && facts.fontFiles.count == 1 && facts.imageShapes.count == 1)
        #expect(
            app.reader.listedLayouts(under: app.folder.path + "/App").present.map(\.fileName) == ["Home.xib"])
    }

    @Test func listedLayoutsAreThoseOfIOSTargetsUnderTheFolder() throws {
        let app = try SampleApp([
            project: SampleApp.project(members: ["In/A.xib", "In/Gone.storyboard", "Out.xib"]),
            "In/Demo/" + project: SampleApp.project(members: ["B.xib"]),
            "In/Mac/" + project: SampleApp.project(members: ["C.xib"], settings: "SDKROOT = macosx;"),
            "In/A.xib": xib, "In/Old.xib": xib, "In/Demo/B.xib": xib, "In/Mac/C.xib": xib, "Out.xib": xib,
        ])
        let folder = FilePath(app.folder.path + "/In").text
        let (present, missing) = app.reader.listedLayouts(under: folder)
        #expect(
            present == [folder + "/A.xib", folder + "/Demo/B.xib"] && missing == [folder + "/Gone.storyboard"]
        )
    }

    @Test func anExportForTranslatorsIsNoSource() throws {
        let app = try SampleApp(["Home.xib": xib, "de.xcloc/Source Contents/Home.xib": xib])
        #expect(FolderSearch.documents(under: app.folder.path).files == [app.folder.path + "/Home.xib"])
    }
}
