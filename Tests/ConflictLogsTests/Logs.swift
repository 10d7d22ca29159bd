import ConflictLogs
import Testing

/// Logs written for these tests, in the forms that UIKit prints.
enum Logs {
    static let header = "[LayoutConstraints] Unable to simultaneously satisfy constraints.\n"

    /// A log of plain constraints with the ids 0x1, 0x2 and so on. A body that starts with `<` is a whole entry.
    static func log(_ bodies: [String], broken: Int? = nil) -> String {
        let entries = bodies.enumerated().map {
            $1.hasPrefix("<") ? $1 : "<NSLayoutConstraint:0x\(String($0 + 1, radix: 16)) \($1)>"
        }
        let recovery = broken.map {
            "\nWill attempt to recover by breaking constraint \n\(entries[$0 - 1])\n"
        }
        return header + "(\n" + entries.map { "    \"\($0)\"" }.joined(separator: ",\n") + "\n)\n"
            + (recovery ?? "")
    }

    static func conflict(_ bodies: String..., broken: Int? = nil) throws -> LoggedConflict {
        let log = try ConflictLog(log(bodies, broken: broken))
        #expect(log.unreadLines == [] && log.conflicts.count == 1)
        return try #require(log.conflicts.first)
    }

    /// 12 + 150 + 18 of content in a cell of 100.
    static func cell(_ address: String = "0xc0", height: Int = 100) -> String {
        log(
            [
                "V:|-(12)-[UILabel:\(address)1'Title \(address)']   (active, names: '|':Shop.Cell:\(address) )",
                "UILabel:\(address)1'Title \(address)'.height >= 150   (active)",
                "UILabel:\(address)1'Title \(address)'.bottom == Shop.Cell:\(address).bottom - 18   (active)",
                "'UIView-Encapsulated-Layout-Height' Shop.Cell:\(address).height == \(height)   (active)",
            ], broken: 2)
    }
}

extension LoggedConflict {
    var ids: [String] { members.map(\.id) }

    func misses(by points: Double) -> Bool { amount.map { abs($0 - points) < 1e-6 } ?? false }
}
