import SwiftIfConfig
import SwiftOperators
import SwiftParser
import SwiftSyntax

extension SourceFileSyntax {
    /// The file without the branches of `#if` that are not read, and with its operators folded.
    var prepared: SourceFileSyntax {
        let active = DebugDeclarations().visit(self).removingInactive(in: Device(isDebug: false)).result
        var table = OperatorTable.standardOperators
        for token in active.tokens(viewMode: .sourceAccurate) {
            guard case .binaryOperator(let name) = token.tokenKind, table.infixOperator(named: name) == nil
            else {
                continue
            }
            table.addSourceFile(Parser.parse(source: "infix operator \(name) : AdditionPrecedence")) { _ in }
        }
        return table.foldAll(active) { _ in }.as(SourceFileSyntax.self) ?? self
    }
}

/// A build for an iOS device, with the newest compiler.
private struct Device: BuildConfiguration {
    let isDebug: Bool
    let targetPointerBitWidth = 64
    let targetAtomicBitWidths = [32, 64]
    var endianness: Endianness { .little }
    let languageVersion = VersionTuple(99)
    let compilerVersion = VersionTuple(99)

    func isCustomConditionSet(name: String) -> Bool { isDebug && name == "DEBUG" }
    func hasFeature(name: String) -> Bool { true }
    func hasAttribute(name: String) -> Bool { true }
    func isActiveTargetOS(name: String) -> Bool { name == "iOS" }
    func isActiveTargetArchitecture(name: String) -> Bool { name == "arm64" }
    func isActiveTargetEnvironment(name: String) -> Bool { false }
    func isActiveTargetRuntime(name: String) -> Bool { name == "_ObjC" }
    func isActiveTargetPointerAuthentication(name: String) -> Bool { false }
    func isActiveTargetObjectFormat(name: String) -> Bool { false }

    func canImport(importPath: [(TokenSyntax, String)], version: CanImportVersion) -> Bool {
        !["AppKit", "Cocoa", "WatchKit"].contains(importPath.first?.1)
    }
}

/// Moves the declarations that only a debug build has to the end of their file or type, as `SwiftFile` does.
private final class DebugDeclarations: SyntaxRewriter {
    /// Bodies are left alone.
    override func visit(_ node: CodeBlockItemListSyntax) -> CodeBlockItemListSyntax {
        guard node.parent?.is(SourceFileSyntax.self) == true else { return node }
        let (items, debugOnly) = split(node, as: CodeBlockItemListSyntax.self) { Syntax($0.item) }
        return CodeBlockItemListSyntax(items + debugOnly)
    }

    override func visit(_ node: MemberBlockItemListSyntax) -> MemberBlockItemListSyntax {
        let (items, debugOnly) = split(node, as: MemberBlockItemListSyntax.self) { Syntax($0.decl) }
        return MemberBlockItemListSyntax(items + debugOnly)
    }

    /// Previews keep their places, also where a release has another branch.
    private func split<List: SyntaxCollection>(
        _ list: List, as _: List.Type, content: (List.Element) -> Syntax
    )
        -> (items: [List.Element], debugOnly: [List.Element])
    {
        var (items, debugOnly): ([List.Element], [List.Element]) = ([], [])
        for item in list {
            guard let choice = content(item).as(IfConfigDeclSyntax.self) else {
                items.append(List.Element(rewrite(item)) ?? item)
                continue
            }
            let release = choice.activeClause(in: Device(isDebug: false)).clause
            let debug = choice.activeClause(in: Device(isDebug: true)).clause
            if debug != release, let branch = debug?.elements.flatMap({ List(Syntax($0)) }),
                let active = branch.removingInactive(in: Device(isDebug: true)).result.as(List.self)
            {
                for inner in active {
                    if content(inner).isProtocol(FreestandingMacroExpansionSyntax.self) {
                        items.append(inner)
                    } else if release == nil {
                        debugOnly.append(inner)
                    }
                }
            }
            guard let branch = release?.elements.flatMap({ List(Syntax($0)) }) else { continue }
            let inner = split(branch, as: List.self, content: content)
            items += inner.items
            debugOnly += inner.debugOnly
        }
        return (items, debugOnly)
    }
}
