import AppCode
import Foundation
import LayoutModel
import Testing

@Suite struct ProjectTests {
    private let project = "App.xcodeproj/project.pbxproj"
    private let xib = SampleApp.xib()

    @Test func aFileShipsIfATargetListsIt() throws {
        let app = try SampleApp([
            project: SampleApp.project(members: ["views/HOME.xib"]), "Views/Home.xib": xib, "Old.xib": xib,
        ])
        #expect(app.facts("Views/Home.xib").shipping == .ships)
        #expect(app.facts("Old.xib").shipping == .inNoTarget)
        #expect(app.facts("Old.xib").baseLanguage == "en")
        #expect(app.reader.notes.isEmpty)
    }

    @Test func pathsAddUpThroughGroupsAndVariants() throws {
        let objects = """
            views = {path = Views; children = (variants, main);}; variants = {children = (base);};
            base = {path = "Base.lproj/Home.xib";}; extra = {fileRef = variants;};
            """
        let app = try SampleApp([
            project: SampleApp.project(members: [], children: "views", objects: objects),
            "Views/Base.lproj/Home.xib": xib,
        ])
        #expect(app.facts("Views/Base.lproj/Home.xib").shipping == .ships)
    }

    @Test func aSynchronizedFolderShipsButForItsExceptions() throws {
        let objects = """
            own = {isa = PBXFileSystemSynchronizedRootGroup; path = Own; exceptions = (out);};
            other = {isa = PBXFileSystemSynchronizedRootGroup; path = Other; exceptions = (in);};
            out = {target = app; membershipExceptions = ("/Localized/Old.xib");};
            in = {target = app; membershipExceptions = ("/Localized: Lent.xib");};
            """
        let expected: [String: LayoutFacts.Shipping] = [
            "Own/Deep/New.xib": .ships, "Own/Base.lproj/Old.xib": .inNoTarget,
            "Other/Base.lproj/Lent.xib": .ships, "Other/Kept.xib": .inNoTarget,
        ]
        var files = expected.mapValues { _ in xib }
        files[project] = SampleApp.project(
            members: [], target: "fileSystemSynchronizedGroups = (own);", children: "own, other",
            objects: objects)
        let app = try SampleApp(files)
        for (path, shipping) in expected { #expect(app.facts(path).shipping == shipping, "\(path)") }
    }

    @Test(arguments: ["Kit/Kit.podspec", "project.yml", "Broken.xcodeproj/project.pbxproj"])
    func anotherWayToBuildLeavesShippingUnknown(path: String) throws {
        let app = try SampleApp([project: SampleApp.project(members: []), "Kit/Home.xib": xib, path: "{"])
        #expect(app.facts("Kit/Home.xib").shipping == .unknown)
    }

    @Test func aProjectBesideTheFileMayHoldIt() throws {
        let app = try SampleApp([
            project: SampleApp.project(members: []), "Shared/Home.xib": xib,
            "Demo/" + project: SampleApp.project(members: ["../Shared/Home.xib"]),
        ])
        #expect(app.facts("Shared/Home.xib").shipping == .ships)
    }

    @Test func aLocalPackageTakesItsAppsSettings() throws {
        let app = try SampleApp([
            project: SampleApp.project(
                members: [], settings: "TARGETED_DEVICE_FAMILY = 1;", objects: "kit = {relativePath = Kit;};"),
            "Kit/Package.swift": "let package = Package(defaultLocalization: \"de\")",
            "Kit/Sources/Kit/Home.xib": xib,
        ])
        let facts = app.facts("Kit/Sources/Kit/Home.xib")
        #expect(facts.shipping == .ships && facts.baseLanguage == "de")
        #expect(facts.supportsPhone == true && facts.supportsPad == false)
    }

    @Test func nothingAboveTheRepositoryCounts() throws {
        let app = try SampleApp([
            project: SampleApp.project(members: []), "Inner/.git": "", "Inner/A.xib": xib,
            "Inner/Sub/B.xib": xib,
        ])
        #expect(app.facts("Inner/A.xib").shipping == .unknown)
        #expect(app.facts("Inner/Sub/B.xib").shipping == .unknown)
        #expect(app.reader.notes.map { $0.file.hasSuffix("/Inner") } == [true])
    }

    @Test func settingsComeFromIncludesVariablesAndThePropertyList() throws {
        let app = try SampleApp([
            project: SampleApp.project(
                members: ["Home.xib", "App.xcconfig"],
                settings: "INFOPLIST_FILE = \"$(TARGET_NAME)/info.plist\";",
                configuration: "baseConfigurationReference = f1;"),
            "App.xcconfig":
                "#include \"Shared.xcconfig\"\nTARGETED_DEVICE_FAMILY = $(inherited),$(PAD_$(ON)) // both",
            "Shared.xcconfig": "#include \"App.xcconfig\"\nTARGETED_DEVICE_FAMILY = 1\nON = YES\nPAD_YES = 2",
            "App/Info.plist": """
            { UISupportedInterfaceOrientations = (UIInterfaceOrientationPortrait); UIAppFonts = ("Used.ttf");
              UIRequiresFullScreen = YES;
              "UISupportedInterfaceOrientations~ipad" = (UIInterfaceOrientationLandscapeLeft); }
            """,
            "Fonts/Used.ttf": "", "Fonts/Unused.ttf": "", "Home.xib": xib,
        ])
        let facts = app.facts()
        #expect(facts.supportsPhone == true && facts.supportsPad == true)
        #expect(facts.phoneOrientations == [.portrait] && facts.padOrientations == [.landscape])
        #expect(facts.fontFiles.map { $0.hasSuffix("/Fonts/Used.ttf") } == [true])
    }

    @Test func aCycleOfVariablesIsUnknown() throws {
        let settings = "TARGETED_DEVICE_FAMILY = \"$(A)\"; A = \"1$(B)$(B)\"; B = \"$(A)$(A)\";"
        let app = try SampleApp([
            project: SampleApp.project(members: ["Home.xib"], settings: settings), "Home.xib": xib,
        ])
        #expect(app.facts().supportsPhone == nil)
    }

    @Test(arguments: [("", 1), ("{ rootObject = a; objects = {}; }", 1), ("{ a = ", 1), ("{ a = ", 50_000)])
    func aDamagedProjectGivesOneNote(piece: String, count: Int) throws {
        let text = String(repeating: piece, count: count)
        let app = try SampleApp([project: text, "A.xib": xib, "B.xib": xib])
        #expect(app.facts("A.xib").shipping == .unknown && app.facts("B.xib").shipping == .unknown)
        #expect(app.reader.notes.map { $0.message.hasPrefix("Cannot read the Xcode project") } == [true])
    }

    @Test func pipesLinkLoopsAndBinaryFilesArePassedOver() throws {
        let app = try SampleApp(
            swift: "title.text = NSLocalizedString(\"Hi\", comment: \"\")",
            others: ["en.lproj/Other.strings": ""])
        for name in ["Pipe.swift", "en.lproj/Localizable.strings"] {
            #expect(mkfifo(app.folder.path + "/" + name, 0o600) == 0)
        }
        try app.folder.link("Again", to: ".")
        try app.folder.link("Loop.swift", to: "Loop.swift")
        try app.folder.write(Data((0..<4000).map { UInt8(truncatingIfNeeded: $0) }), to: "Binary.m")
        #expect(app.facts().texts("title") == ["Hi"])
        #expect(app.reader.notes.count { $0.message.contains("pipe") } == 1)
    }

    @Test func manyThreadsGetTheFactsOfOne() async throws {
        var files = [
            "Home.swift":
                "class Home: UIViewController { \(SampleApp.outlets); func show() { title.isHidden = true } }"
        ]
        for number in 0..<8 { files["\(number).xib"] = SampleApp.home }
        let app = try SampleApp(files)
        await withTaskGroup { group in
            for number in 0..<16 {
                group.addTask { #expect(app.facts("\(number / 2).xib").kinds("title") == [.hides]) }
            }
        }
    }
}
