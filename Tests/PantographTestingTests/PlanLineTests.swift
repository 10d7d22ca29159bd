import Foundation
import Pantograph
import SimulatedUIKit
import TestSupport
import Testing
import UIKitScaling

/// Holds the lines that `plan` prints to those that `PlannedApp.swift` compiles.
struct PlanLineTests {
    private let source: String
    private let folder: TemporaryFolder

    init() throws {
        source = try String(
            contentsOfFile: #filePath.replacing("PlanLineTests", with: "PlannedApp"), encoding: .utf8)
        func owner(_ name: String, _ outlets: String...) -> String {
            let links = outlets.map { #"<outlet property="\#($0)" destination="\#($0)" id="to-\#($0)"/>"# }
            return
                #"<placeholder placeholderIdentifier="IBFilesOwner" id="-1" customClass="\#(name)"><connections>\#(links.joined())</connections></placeholder>"#
        }
        let objects = [
            "SheetController": owner("SheetController", "view", "header")
                + Self.row("view", #"userLabel="Sheet controller""#)
                + Self.row("header", #"userLabel="Header""#),
            "OverlayView": Self.row("overlay", #"customClass="OverlayView""#, height: 844),
            "BadgeView": owner("BadgeView") + Self.row("badge", #"userLabel="Badge view""#),
            "PlantCell": Self.row("cell", #"customClass="PlantCell""#, tag: "tableViewCell"),
        ]
        var files = [
            "App.swift": source.replacing("SimulatedUIKit", with: "UIKit"), ".pantograph.json": "{}",
            ".git/HEAD": "",
        ]
        for (name, content) in objects {
            files[name + ".xib"] = """
                <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch">
                <device id="retina6_0" orientation="portrait"/><objects>\(content)</objects></document>
                """
        }
        folder = try TemporaryFolder(files.mapValues { Data($0.utf8) })
    }

    /// A root with a view that is 60 pt too wide for a phone of 320.
    private static func row(_ id: String, _ attributes: String, tag: String = "view", height: Int = 200)
        -> String
    {
        """
        <\(tag) id="\(id)" \(attributes)><rect key="frame" x="0" y="0" width="390" height="\(height)"/>
        <subviews><view id="\(id)-box"><rect key="frame" x="10" y="100" width="370" height="20"/>
        <color key="backgroundColor" white="0" alpha="1"/></view></subviews></\(tag)>
        """
    }

    private func project(keepingDesign: Bool = false, plan: String? = nil) throws -> LayoutProject {
        var options = RunOptions()
        (options.screens, options.keepsDesign, options.plan) = ([.device(.iPhoneSE1)], keepingDesign, plan)
        return try LayoutProject(paths: [folder.path], options: options)
    }

    /// Each printed line as `Class.method`, once it has been found there in the source.
    private func places(in report: PlanReport) -> Set<String> {
        let lines = report.text(TerminalStyle(usesColor: false), saved: nil)
            .matches(of: /(\S*scale\(plan: \.\w+\))  \/\/ at the \w+ of (\w+)\.(\w+), \S*App\.swift:\d+/)
        return Set(
            lines.filter { line in
                let type = source.components(separatedBy: "class \(line.2):")[1].components(
                    separatedBy: "\n}")[0]
                let method = type.components(separatedBy: " \(line.3)(").dropFirst().first?.components(
                    separatedBy: "\n    }")[0]
                return method?.contains(" \(line.1)\n") == true || method?.hasSuffix(" \(line.1)") == true
            }.map { "\($0.2).\($0.3) \($0.1.prefix { $0 != "(" })" })
    }

    @Test func eachScenesLineGoesByWhoOwnsItsRoot() throws {
        let report = try project().plan()
        #expect(
            places(in: report) == [
                "SheetController.viewDidLoad view.scale", "SheetController.viewDidLoad header.scale",
                "OverlayView.awakeFromNib scale",
                "BadgeView.init scale", "PlantCell.awakeFromNib scale",
                "CodedController.viewDidLoad view.scale", "CodedView.init scale",
            ])
    }

    @Test func anAppsPlanGoesIntoItsBaseClasses() throws {
        let found = places(in: try project(keepingDesign: true).plan())
        #expect(
            found == ["BaseController.viewWillLayoutSubviews view.scale", "BaseCell.layoutSubviews scale"])
    }

    @MainActor @Test func aStaticTableScalesItsRows() throws {
        let own = try String(contentsOfFile: #filePath, encoding: .utf8).filter { !$0.isWhitespace }
        #expect(own.contains(PlanSite.rowHeightLine.statement.filter { !$0.isWhitespace }))
        UIScreen.simulate(.iPhoneSE1) {
            #expect(Settings().tableView(UITableView(), heightForRowAt: IndexPath()) == 64)
        }
    }
}

/// What `UITableViewController` gives a static table.
@MainActor private class StaticTable {
    func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        BaseCell()
    }
    func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat { 80 }
}

private final class Settings: StaticTable {
    override func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat {
        super.tableView(tableView, cellForRowAt: indexPath).scaledHeight(
            super.tableView(tableView, heightForRowAt: indexPath), plan: .sameDesign)
    }
}

/// These stand for the file that `plan --swift` writes.
extension ScalingPlan {
    static let sameDesign = ScalingPlan(scenes: [
        "BaseCell": ScalingPlan(design: Design(width: 400, rootHeight: 80))
    ])
    static let header = ScalingPlan()
    static let sheetController = ScalingPlan()
    static let overlayView = ScalingPlan()
    static let badgeView = ScalingPlan()
    static let plantCell = ScalingPlan()
    static let codedController = ScalingPlan()
    static let codedView = ScalingPlan()
}
