import BatonSupport
import CSystemd

package struct BusError: Error, Equatable, CustomStringConvertible {
    package let name: String
    package let description: String

    /// - Parameter name: The last part of one of the standard error names, such as `InvalidArgs`.
    package init(_ name: String, _ description: String) {
        self.name = "org.freedesktop.DBus.Error." + name
        self.description = description
    }

    init(_ error: sd_bus_error) {
        name = error.name.map { String(cString: $0) } ?? ""
        description = error.message.map { String(cString: $0) } ?? name
    }

    init(status: Int32) { self.init("Failed", String(cString: strerror(-status))) }

    package var isTimeout: Bool { name.hasSuffix(".Timeout") }
}

/// One interface of one object.
package struct BusInterface: Sendable {
    package static let bus = BusInterface(path: "/org/freedesktop/DBus", name: "org.freedesktop.DBus")

    package let path: String
    package let name: String

    package init(path: String, name: String) {
        self.path = path
        self.name = name
    }

    package var properties: BusInterface { BusInterface(path: path, name: "org.freedesktop.DBus.Properties") }
    package var peer: BusInterface { BusInterface(path: path, name: "org.freedesktop.DBus.Peer") }
    package var introspection: BusInterface { BusInterface(path: path, name: "org.freedesktop.DBus.Introspectable") }
}

/// A call, a signal or a reply that has arrived.
package final class BusMessage {
    let handle: OpaquePointer

    /// Takes over the reference.
    init(_ handle: OpaquePointer) { self.handle = handle }

    deinit { sd_bus_message_unref(handle) }

    package var isCall: Bool { sd_bus_message_is_method_call(handle, nil, nil) > 0 }
    package var isSignal: Bool { sd_bus_message_is_signal(handle, nil, nil) > 0 }

    /// The bus fills this in, so it can be trusted.
    package var sender: String { text(sd_bus_message_get_sender(handle)) }
    package var path: String { text(sd_bus_message_get_path(handle)) }
    package var interface: String { text(sd_bus_message_get_interface(handle)) }
    package var member: String { text(sd_bus_message_get_member(handle)) }
    package var signature: String { text(sd_bus_message_get_signature(handle, 1)) }

    /// A call may leave its interface out.
    package func isFor(_ target: BusInterface) -> Bool {
        path == target.path && (interface == target.name || interface.isEmpty)
    }

    /// Nil if they would take more than this many bytes.
    package func arguments(limit: Int = Limits.largestBusMessage) -> [BusValue]? {
        sd_bus_message_rewind(handle, 1)
        var reader = BusReader(message: handle, budget: limit)
        return reader.values()
    }

    /// The arguments of a `NameOwnerChanged` signal. Absent owners are empty.
    package var ownerChange: (name: String, old: String, new: String)? {
        guard isSignal, sender == BusInterface.bus.name, member == "NameOwnerChanged",
            let names = arguments()?.compactMap(\.string), names.count == 3
        else { return nil }
        return (names[0], names[1], names[2])
    }

    var error: BusError? { sd_bus_message_get_error(handle).map { BusError($0.pointee) } }

    var replyCookie: UInt64? {
        var cookie: UInt64 = 0
        return sd_bus_message_get_reply_cookie(handle, &cookie) >= 0 ? cookie : nil
    }

    private func text(_ pointer: UnsafePointer<CChar>?) -> String { pointer.map { String(cString: $0) } ?? "" }
}
