import LayoutModel
import SourceSyntax

/// Gives each view of a scene its id: the path of properties that holds it, or else its local variable, or else its class.
struct ViewNaming {
    private var names: [ObjectIdentifier: String] = [:]

    /// - Parameter owners: The objects whose properties name views with no prefix.
    init(of views: [Instance], owners: [Instance]) {
        var pending = owners.map { (object: $0, prefix: "") }[...]
        var visited = Set(owners.map(ObjectIdentifier.init))
        var unnamed = views[...]
        repeat {
            while let (object, prefix) = pending.popFirst() {
                for (name, held) in Self.holdings(of: object)
                where visited.insert(ObjectIdentifier(held)).inserted {
                    names[ObjectIdentifier(held)] = prefix + name
                    // The views of a controller's own view are the screen's.
                    let isScreen = held.view?.controller === object && prefix.isEmpty
                    if held.type.isApps { pending.append((held, isScreen ? "" : prefix + name + ".")) }
                }
            }
            // A view that no property holds still names those that it holds itself.
            while pending.isEmpty, let view = unnamed.popFirst() {
                guard visited.insert(ObjectIdentifier(view)).inserted else { continue }
                let name = view.view?.local?.name.text ?? view.type.name.text
                names[ObjectIdentifier(view)] = name
                pending += ([view] + (view.view?.controller.map { [$0] } ?? [])).filter(\.type.isApps).map {
                    ($0, name + ".")
                }
            }
        } while !pending.isEmpty
    }

    subscript(object: Instance) -> String? { names[ObjectIdentifier(object)] }

    /// The views, guides and controllers in an object's stored properties, in the order of their declarations.
    private static func holdings(of object: Instance) -> [(name: String, held: Instance)] {
        let members = object.type.lineage.filter(\.isApps).flatMap(\.ownMembers).filter {
            $0.isStored && !$0.isStatic
        }
        let own = members.flatMap { member -> [(String, Instance?)] in
            switch object.fields[member.key] {
            case .array(let elements)?:
                elements.prefix(100).enumerated().map { ("\(member.name)[\($0)]", $1.object) }
            case .unknown(let unknown)?: [(member.name.text, unknown.sample?.object)]
            case let value?:
                [
                    (
                        member.name.text,
                        member.wrapper == nil ? value.object : value.instance?.fields["wrappedValue"]?.object
                    )
                ]
            case nil: []
            }
        }
        let all = own + [("view", object.fields["_view"]?.object)]
        return all.compactMap { name, held in
            held.flatMap {
                $0.view != nil || $0.type.isController && !name.lowercased().contains("delegate")
                    ? (name, $0) : nil
            }
        }
    }
}
