@_exported import Pantograph
import SimulatedUIKit

/// Scales and checks a scene on each screen, and fails the running test, at the caller's line, with the
/// findings that are at least as severe as `threshold`. Each of `assertions` must hold too. It works in Swift Testing and in
/// XCTest.
public func expectLayout(
    _ scene: LayoutScene, scaledBy policy: ScalingPolicy = .none,
    on devices: [Device] = Device.phones, failingOn threshold: Severity = .error,
    asserting assertions: [LayoutAssertion] = [],
    options: VerificationOptions = VerificationOptions(), fileID: String = #fileID,
    filePath: StaticString = #filePath, line: Int = #line, column: Int = #column
) {
    let site = CallSite(fileID: fileID, filePath: filePath, line: line, column: column)
    site.expect {
        [
            try scene.verify(policy, on: devices, options: options.adding(assertions)).failureText(
                from: threshold)
        ]
    }
}

/// Checks every scene of a storyboard, a xib or a scene file, as `expectLayout(_:scaledBy:)` checks one.
///
/// A relative path is looked for beside the calling file, and then from the working directory. No
/// configuration is read: `expectLayout(project:)` follows one.
public func expectLayout(
    file path: String, scaledBy policy: ScalingPolicy = .none, on devices: [Device] = Device.phones,
    failingOn threshold: Severity = .error, asserting assertions: [LayoutAssertion] = [],
    options: VerificationOptions = VerificationOptions(),
    fileID: String = #fileID, filePath: StaticString = #filePath, line: Int = #line, column: Int = #column
) {
    let site = CallSite(fileID: fileID, filePath: filePath, line: line, column: column)
    site.expect {
        let scenes = try LayoutDocument(contentsOf: site.resolve(path)).scenes
        guard !scenes.isEmpty else {
            throw LayoutError("The file has no scene to check. Give one that has views.", file: path)
        }
        let rules = options.assertions + assertions
        for rule in rules where !scenes.contains(where: { rule.isAbout([$0], outlets: [:]) }) {
            _ = try rule.bound(to: scenes)
        }
        return try scenes.map { scene in
            var options = options
            options.assertions = rules.filter { $0.isAbout([scene], outlets: [:]) }
            return try scene.verify(policy, on: devices, options: options).failureText(from: threshold)
        }
    }
}

/// Runs what `pantograph check` runs on a file or a folder, with its configuration, accepted findings and
/// snapshots, and fails the running test wherever the command would fail.
///
/// A relative path is looked for beside the calling file, and then from the working directory.
public func expectLayout(
    project path: String, asserting assertions: [LayoutAssertion] = [], options: RunOptions = RunOptions(),
    fileID: String = #fileID,
    filePath: StaticString = #filePath, line: Int = #line, column: Int = #column
) {
    let site = CallSite(fileID: fileID, filePath: filePath, line: line, column: column)
    site.expect {
        var options = options
        options.assertions += assertions
        let report = try LayoutProject(paths: [site.resolve(path)], options: options).check()

        return report.errors.map(CallSite.text)
            + report.scenes.map {
                $0.faults.failureText(where: report.fails, in: $0.name, among: $0.screens.count)
            }
    }
}

/// Makes a controller on each screen and checks it as `pantograph check` does a file, against its own run on the
/// baseline. Failures are reported as by `expectLayout(_:scaledBy:)`.
///
/// It follows the `.pantograph.json` nearest to the calling file, over which the arguments win. A view that shows a key of the
/// app's string tables, or its text in the base language, gets that entry's translation in each language.
///
/// Nothing is scaled for the controller. If it scales itself, name the policy that it should match in
/// `matching`, and frames that drift from that policy's zoomed design fail too.
@MainActor
public func expectLayout(
    designedFor baseline: Device? = nil, matching policy: ScalingPolicy? = nil, on devices: [Device]? = nil,
    failingOn threshold: Severity? = nil, asserting assertions: [LayoutAssertion] = [],
    options: VerificationOptions = VerificationOptions(),
    fileID: String = #fileID, filePath: StaticString = #filePath, line: Int = #line, column: Int = #column,
    of makeController: () throws -> UIViewController
) {
    let check = ControllerCheck(
        beside: "\(filePath)", baseline: baseline, policy: policy, devices: devices, threshold: threshold,
        options: options.adding(assertions))
    CallSite(fileID: fileID, filePath: filePath, line: line, column: column).expect {
        [try check.failure(of: makeController)]
    }
}

extension VerificationOptions {
    fileprivate func adding(_ more: [LayoutAssertion]) -> VerificationOptions {
        var options = self
        options.assertions += more
        return options
    }
}
