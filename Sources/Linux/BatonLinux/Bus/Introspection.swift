/// A member of an interface, for `Introspect`. Each string is the signature of one value, and perhaps a space and
/// its name.
package enum BusMember: Sendable {
    case method(String, in: [String] = [], out: [String] = [])
    case signal(String, [String])
    case property(String, String, isWritable: Bool = false)

    fileprivate var xml: String {
        func arguments(_ types: [String], _ attribute: String) -> String {
            types.map { $0.split(separator: " ") }.map { parts in
                let name = parts.dropFirst().map { #" name="\#($0)""# }.joined()
                return #"<arg\#(name) type="\#(parts[0])"\#(attribute)/>"#
            }.joined()
        }
        return switch self {
        case .method(let name, let inputs, let outputs):
            #"<method name="\#(name)">\#(arguments(inputs, #" direction="in""#))\#(arguments(outputs, #" direction="out""#))</method>"#
        case .signal(let name, let types): #"<signal name="\#(name)">\#(arguments(types, ""))</signal>"#
        case .property(let name, let type, let isWritable):
            #"<property name="\#(name)" type="\#(type)" access="\#(isWritable ? "readwrite" : "read")"/>"#
        }
    }
}

extension BusInterface {
    /// The answer to `Introspect` at any path of a peer whose only object has this interface, and perhaps others.
    package func describe(_ members: [BusMember], at asked: String, with others: [(BusInterface, [BusMember])] = [])
        -> String
    {
        guard asked == path else { return Self.describeParent(of: [self], at: asked) }
        let standard: [(BusInterface, [BusMember])] = [
            (introspection, [.method("Introspect", out: ["s"])]), (peer, [.method("Ping")]),
        ]
        let interfaces = ([(self, members)] + others + standard).map { interface, members in
            #"<interface name="\#(interface.name)">\#(members.map(\.xml).joined())</interface>"#
        }
        return "<node>\(interfaces.joined())</node>"
    }

    /// The answer to `Introspect` at a path that only leads to these objects.
    package static func describeParent(of objects: [BusInterface], at asked: String) -> String {
        let stem = asked == "/" ? asked : asked + "/"
        let children = objects.filter { $0.path.hasPrefix(stem) }
            .compactMap { $0.path.dropFirst(stem.count).split(separator: "/").first }
        return "<node>\(Set(children).sorted().map { #"<node name="\#($0)"/>"# }.joined())</node>"
    }
}
