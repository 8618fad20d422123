/// A member of an interface, for `Introspect`. Each string is the signature of one value.
package enum BusMember: Sendable {
    case method(String, in: [String] = [], out: [String] = [])
    case signal(String, [String])
    case property(String, String, isWritable: Bool = false)

    fileprivate var xml: String {
        func arguments(_ types: [String], _ attribute: String) -> String {
            types.map { #"<arg type="\#($0)"\#(attribute)/>"# }.joined()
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
        guard asked == path else {
            let stem = asked == "/" ? asked : asked + "/"
            let child = path.hasPrefix(stem) ? path.dropFirst(stem.count).split(separator: "/").first : nil
            return "<node>\(child.map { #"<node name="\#($0)"/>"# } ?? "")</node>"
        }
        let standard: [(BusInterface, [BusMember])] = [
            (introspection, [.method("Introspect", out: ["s"])]), (peer, [.method("Ping")]),
        ]
        let interfaces = ([(self, members)] + others + standard).map { interface, members in
            #"<interface name="\#(interface.name)">\#(members.map(\.xml).joined())</interface>"#
        }
        return "<node>\(interfaces.joined())</node>"
    }
}
