import AppCode
import Foundation
import LayoutDocuments
import LayoutEngine
import LayoutModel
import TestSupport
import Testing
import TextFiles

/// A small app in a temporary repository.
struct SampleApp {
    static let projectPath = "App.xcodeproj/project.pbxproj"

    /// A screen of the class `Home`, with an outlet named after each id.
    static let home = xib(
        """
        <label id="title"/><label id="detail"/><button id="send"/><textField id="field"/><stackView id="stack"/>
        """, outlets: ["title", "detail", "send", "field", "stack", "gap"])

    /// Those outlets, on one line of Swift.
    static let outlets = """
        @IBOutlet var title, detail: UILabel!; @IBOutlet var send: UIButton!; @IBOutlet var field: UITextField!; \
        @IBOutlet var stack: UIStackView!; @IBOutlet var gap: NSLayoutConstraint!
        """

    let folder: TemporaryFolder
    let reader: AppReader

    /// - Parameter files: Their texts by path.
    init(_ files: [String: String], languages: Set<String>? = nil, isRepository: Bool = true) throws {
        folder = try TemporaryFolder(files.mapValues { Data($0.utf8) })
        if isRepository { try folder.write("", to: ".git/HEAD") }
        reader = AppReader(languages: languages)
    }

    /// The app of `home`, with some lines as the body of a method of its class. They start on line 3.
    init(swift lines: String, others: [String: String] = [:]) throws {
        let code = "class Home: UIViewController { \(Self.outlets)\nfunc show(model: Model) {\n\(lines)\n}\n}"
        try self.init(["Home.xib": Self.home, "Home.swift": code].merging(others) { $1 })
    }

    /// An app whose one target lists `Home.xib` and has some settings.
    init(settings: String, others: [String: String] = [:]) throws {
        let project = Self.project(
            members: ["Home.xib", "App.xcconfig"], settings: settings,
            configuration: "baseConfigurationReference = f1;")
        try self.init([Self.projectPath: project, "Home.xib": Self.home].merging(others) { $1 })
    }

    /// What the app says of a file's first scene, once its code has run.
    /// - Parameter other: A reader in place of the app's own, which keeps what it has read.
    func facts(_ name: String = "Home.xib", by other: AppReader? = nil) -> LayoutFacts {
        let path = folder.path + "/" + name
        let document = try? MarkupElement.parse(SourceText(FileAccess.read(path)))
        #expect(document != nil, "\(name) must be sound XML")
        let reader = other ?? reader
        let facts = document.map { reader.facts(about: $0, at: path) } ?? LayoutFacts()
        guard facts.hasSwift, let nib = try? Nib(DocumentContent(contentsOf: path), at: path),
            !nib.roots.isEmpty
        else { return facts }
        return reader.states(ofRoot: 0, of: nib, in: facts, as: .init(options: LayoutOptions())).first?.facts
            ?? facts
    }

    /// A xib whose root holds some views and the constraint `gap`.
    static func xib(_ views: String = "", outlets: [String] = [], images: [String] = []) -> String {
        """
        <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch" useAutolayout="YES"><objects>
        <placeholder placeholderIdentifier="IBFilesOwner" id="-1" customClass="Home"><connections><outlet property="view" destination="root" id="to-view"/>
        \(outlets.map { "<outlet property=\"\($0)\" destination=\"\($0)\" id=\"to-\($0)\"/>" }.joined())
        </connections></placeholder>
        <view id="root"><subviews>\(views)</subviews><constraints><constraint firstAttribute="height" constant="500" priority="500" id="gap"/></constraints></view>
        </objects><resources>\(images.map { "<image name=\"\($0)\"/>" }.joined())</resources></document>
        """
    }

    /// A project with the one target `app`.
    /// - Parameters:
    ///   - members: The paths that the target lists.
    ///   - children: The ids of more objects in the main group.
    static func project(
        members: [String], settings: String = "", configuration: String = "", target: String = "",
        children: String = "", objects: String = ""
    ) -> String {
        let files = members.enumerated().map {
            "f\($0) = {isa = PBXFileReference; path = \"\($1)\";}; b\($0) = {fileRef = f\($0);};"
        }
        return """
            // !$*UTF8*$!
            { rootObject = project; objects = {
              project = {mainGroup = main; developmentRegion = English; targets = (app);};
              main = {children = (\(members.indices.map { "f\($0)," }.joined()) \(children));};
              app = {name = App; productType = "com.apple.product-type.application"; buildPhases = (phase);
                     buildConfigurationList = list; \(target)};
              phase = {files = (\(members.indices.map { "b\($0)," }.joined()) extra);};
              list = {buildConfigurations = (debug, release);};
              debug = {name = Debug; buildSettings = {TARGETED_DEVICE_FAMILY = 4;};};
              release = {name = Release; buildSettings = {\(settings)}; \(configuration)};
              \(files.joined()) \(objects)
            }; }
            """
    }
}

extension LayoutFacts {
    func kinds(_ id: String) -> Set<CodeFact.Kind> { Set((code[id] ?? []).map(\.kind)) }

    func texts(_ id: String, in language: String? = nil) -> [String] {
        ((language.map { translations[$0] ?? [:] } ?? baseTexts)[id] ?? []).map(\.text)
    }
}
