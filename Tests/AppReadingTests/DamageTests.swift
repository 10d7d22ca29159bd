import AppCode
import AppProject
import Foundation
import Testing

@Suite struct DamageTests {
    private static let lookup = #"title.text = NSLocalizedString("a", comment: "")"#

    /// What is said about one file of an app that uses a table and an image.
    private func notes(about name: String, holding data: Data) throws -> [AppNote] {
        let app = try SampleApp(
            swift: Self.lookup,
            others: [
                "App.xcodeproj/project.pbxproj": SampleApp.project(
                    members: ["Home.xib", "App.xcconfig"], settings: "INFOPLIST_FILE = Info.plist;",
                    configuration: "baseConfigurationReference = f1;"),
                "Info.plist": "{}", "Logo.xib": SampleApp.xib(images: ["logo"]),
            ])
        try app.folder.write(data, to: name)
        _ = (app.facts(), app.facts("Logo.xib"))
        return app.reader.notes.filter { $0.file.hasSuffix("/" + name) }
    }

    private static func nested(_ open: String, _ core: String, _ close: String, _ depth: Int) -> String {
        String(repeating: open, count: depth) + core + String(repeating: close, count: depth)
    }

    /// A binary property list of arrays, each of which holds `width` times the one that `next` gives.
    private static func binary(count: Int, width: UInt8, next: (Int) -> Int) -> Data {
        func bytes(_ number: Int, _ size: Int) -> [UInt8] {
            (0..<size).reversed().map { UInt8(truncatingIfNeeded: number >> (8 * $0)) }
        }
        var (body, offsets): ([UInt8], [UInt8]) = (Array("bplist00".utf8), [])
        for index in 0...count {
            offsets += bytes(body.count, 4)
            body +=
                index == count ? [0xA0] : [0xA0 + width] + (0..<width).flatMap { _ in bytes(next(index), 4) }
        }
        let trailer = [bytes(0x0404, 8), bytes(count + 1, 8), bytes(0, 8), bytes(body.count, 8)]
        return Data(body + offsets + trailer.joined())
    }

    @Test(arguments: [
        "en.lproj/Localizable.stringsdict", "en.lproj/Localizable.strings", "Info.plist",
        "App.xcodeproj/project.pbxproj",
    ])
    func aDeepPropertyListIsRefusedInEveryFormat(name: String) throws {
        let xml = "<plist>" + Self.nested("<dict><key>a</key><!-- </a> -->", "<string/>", "</dict>", 20_000)
        let files = [
            Data(xml.utf8), try #require(xml.data(using: .utf16)), try #require(xml.data(using: .utf32)),
            Data(("a = " + Self.nested("(\")\", ", "b", ")", 20_000) + ";").utf8),
            Self.binary(count: 20_000, width: 1) { $0 + 1 }, Self.binary(count: 3, width: 1) { ($0 + 1) % 3 },
            Self.binary(count: 60, width: 2) { $0 + 1 },
        ]
        for data in files { #expect(try notes(about: name, holding: data).map(\.kind) == [.refusal]) }
    }

    @Test(arguments: ["Localizable.xcstrings", "Art.xcassets/logo.imageset/Contents.json"])
    func jsonIsRefusedJustPastTheLimit(name: String) throws {
        func file(_ depth: Int) -> Data { Data(Self.nested("{\"a\":\n", "\"{\"", "}", depth).utf8) }
        #expect(try notes(about: name, holding: file(256)).isEmpty)
        let refusals = try notes(about: name, holding: file(257))
        #expect(refusals.map(\.kind) == [.refusal] && refusals.first?.line == 257)
    }

    @Test func whatOnlyLooksDeepIsRead() throws {
        let entries = (0..<300).map { "/* ( */ k\($0) = \":-(\"; // {\n" }.joined()
        #expect(try notes(about: "en.lproj/Localizable.strings", holding: Data(entries.utf8)).isEmpty)
        let flags = (0..<300).map {
            "<key>k\($0)</key><true/><key>t\($0)</key><string><![CDATA[<a>]]></string>"
        }
        let xml = "<plist><dict>\(flags.joined())</dict></plist>"
        #expect(try notes(about: "Info.plist", holding: Data(xml.utf8)).isEmpty)
        let table = try PropertyListSerialization.data(
            fromPropertyList: ["a": "b"], format: .binary, options: 0)
        #expect(try notes(about: "en.lproj/Localizable.strings", holding: table).isEmpty)
    }

    @Test(arguments: [(99, true), (100, false)])
    func includesEndAtAHundredFiles(included: Int, isRead: Bool) throws {
        var files = [
            "App.xcodeproj/project.pbxproj": SampleApp.project(
                members: ["Home.xib", "0.xcconfig"], configuration: "baseConfigurationReference = f1;"),
            "Home.xib": SampleApp.home, "\(included).xcconfig": "\u{FEFF}TARGETED_DEVICE_FAMILY = 1",
        ]
        for number in 0..<included { files["\(number).xcconfig"] = "#include \"\(number + 1).xcconfig\"" }
        let app = try SampleApp(files)
        #expect(app.facts().supportsPhone == (isRead ? true : nil))
        #expect(app.reader.notes.map(\.kind) == (isRead ? [] : [.refusal]))
    }

    @Test(arguments: [
        ("en.lproj/Localizable.strings", "a = b\nc = d;"), ("App.xcodeproj/project.pbxproj", "{"),
        ("Art.xcassets/logo.imageset/Contents.json", "{"), ("Other.swift", "\0\0\0"),
    ])
    func whatExistsAndCannotBeReadIsDamage(name: String, text: String) throws {
        #expect(try notes(about: name, holding: Data(text.utf8)).map(\.kind) == [.damage])
    }

    @Test func whatIsAbsentIsOnlyARemark() throws {
        let project = SampleApp.project(members: ["Home.xib"], settings: "INFOPLIST_FILE = Gone.plist;")
        for others in [[:], ["App.xcodeproj/project.pbxproj": project]] {
            let app = try SampleApp(swift: Self.lookup, others: others)
            _ = app.facts()
            #expect(app.reader.notes.map(\.kind) == [.remark])
        }
    }
}
