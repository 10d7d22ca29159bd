import LayoutModel
import SourceSyntax

extension Machine {
    /// What a controller says of the ways in which the phone may be held.
    func orientations(of stage: Stage) throws -> (allowed: Set<LayoutFacts.Orientation>?, place: Place)? {
        for controller in stage.owners where controller.type.isController {
            guard
                let member = ["supportedInterfaceOrientations", "shouldAutorotate"].lazy.compactMap({
                    controller.type.members(named: $0).first { !$0.context.isBuiltIn }
                }).first
            else { continue }
            let place = Place(file: member.context.file.path, line: member.property?.line)
            return (
                member.name == "shouldAutorotate"
                    ? nil : try orientations { try self.member(member.name, of: .object(controller)) }, place
            )
        }
        return nil
    }

    /// The orientations in the mask that some code gives. Nil if that rests on anything unknown.
    func orientations(in code: () throws -> Value) throws -> Set<LayoutFacts.Orientation>? {
        let (asked, used) = (decisions.asked, inputs)
        defer { inputs = used }
        let names = try code().optionNames
        guard decisions.asked == asked, !names.isEmpty else { return nil }
        return Set(
            names.flatMap {
                $0.hasPrefix("all")
                    ? [.portrait, .landscape] : $0.hasPrefix("landscape") ? [.landscape] : [.portrait]
            })
    }
}
