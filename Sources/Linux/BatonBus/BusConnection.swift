import BatonHost
import CSystemd
import Foundation

/// A connection to the session bus. Use it with the control queue's lock held; its callbacks hold it too.
package final class BusConnection: @unchecked Sendable {
    package typealias Reply = Result<BusMessage, BusError>

    /// Every call and signal. A call that it does not answer is never answered.
    package var onMessage: (BusMessage) -> Void = { _ in }
    package var onDisconnect: () -> Void = {}

    private let bus: OpaquePointer
    private let control: ControlQueue
    private let source: any DispatchSourceRead
    private var awaitedReplies: [UInt64: (Reply) -> Void] = [:]

    package init(control: ControlQueue) throws(BusError) {
        var opened: OpaquePointer?
        let status = sd_bus_open_user(&opened)
        guard status >= 0, let bus = opened else { throw BusError(status: status) }
        self.bus = bus
        self.control = control
        // sd-bus closes its descriptor when the bus goes, while Dispatch may still be watching.
        let descriptor = fcntl(sd_bus_get_fd(bus), F_DUPFD_CLOEXEC, 3)
        source = DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: control.queue)
        source.setEventHandler { [weak self] in control.lock.withLock { self?.drain() } }
        source.setCancelHandler { close(descriptor) }
        source.activate()
    }

    deinit {
        source.cancel()
        sd_bus_flush_close_unref(bus)
    }

    package var uniqueName: String? {
        var name: UnsafePointer<CChar>?
        return sd_bus_get_unique_name(bus, &name) >= 0 ? name.map { String(cString: $0) } : nil
    }

    /// Hands out every message that has arrived.
    package func drain() {
        while !source.isCancelled {
            var handle: OpaquePointer?
            let status = sd_bus_process(bus, &handle)
            if let handle { dispatch(BusMessage(handle)) }
            if status == 0 { return }
            guard status < 0, sd_bus_is_open(bus) <= 0 else { continue }
            source.cancel()
            onDisconnect()
        }
    }

    /// Blocks until something may have arrived.
    package func wait(atMost timeout: Double) { sd_bus_wait(bus, UInt64(timeout * 1e6)) }

    private func dispatch(_ message: BusMessage) {
        guard let cookie = message.replyCookie else { return onMessage(message) }
        awaitedReplies.removeValue(forKey: cookie)?(message.error.map(Reply.failure) ?? .success(message))
    }

    // MARK: Sending

    /// Blocks until the reply. Whatever else arrives meanwhile is handed out later, or by `drain`.
    @discardableResult
    package func call(
        _ destination: String, _ interface: BusInterface, _ member: String, _ arguments: [BusValue] = [],
        timeout: Double = 5
    ) throws(BusError) -> BusMessage {
        let call = try make(arguments) {
            sd_bus_message_new_method_call(bus, &$0, destination, interface.path, interface.name, member)
        }
        var error = sd_bus_error()
        var reply: OpaquePointer?
        let status = sd_bus_call(bus, call.handle, UInt64(timeout * 1e6), &error, &reply)
        defer { sd_bus_error_free(&error) }
        var queued: UInt64 = 0
        if status < 0 || (sd_bus_get_n_queued_read(bus, &queued) >= 0 && queued > 0) {
            control.async { [weak self] in self?.drain() }
        }
        guard status >= 0, let reply else { throw BusError(error) }
        return BusMessage(reply)
    }

    /// Does not wait. The bus answers with an error for a peer that leaves, but never for one that has stopped.
    package func send(
        _ destination: String, _ interface: BusInterface, _ member: String, _ arguments: [BusValue] = [],
        onReply: ((Reply) -> Void)? = nil
    ) {
        let call = try? make(arguments) {
            sd_bus_message_new_method_call(bus, &$0, destination, interface.path, interface.name, member)
        }
        guard let onReply else { return transmit(call) }
        var cookie: UInt64 = 0
        guard let call, sd_bus_send(bus, call.handle, &cookie) >= 0 else {
            return onReply(.failure(BusError("Disconnected", "The call could not be sent")))
        }
        awaitedReplies[cookie] = onReply
        flush()
    }

    /// - Parameter destination: Nil sends to everyone who listens.
    package func emit(
        _ interface: BusInterface, _ member: String, _ arguments: [BusValue], to destination: String? = nil
    ) {
        transmit(
            try? make(arguments) { signal in
                let status = sd_bus_message_new_signal(bus, &signal, interface.path, interface.name, member)
                guard status >= 0, let destination else { return status }
                return sd_bus_message_set_destination(signal, destination)
            })
    }

    /// Answers a call with the body's result or its error.
    package func answer(_ call: BusMessage, with body: () throws(BusError) -> [BusValue]) {
        let result = Result(catching: body)
        guard sd_bus_message_get_expect_reply(call.handle) > 0 else { return }
        switch result {
        case .success(let values): transmit(try? make(values) { sd_bus_message_new_method_return(call.handle, &$0) })
        case .failure(let failure):
            var error = sd_bus_error()
            sd_bus_error_set(&error, failure.name, failure.description)
            transmit(try? make([]) { sd_bus_message_new_method_error(call.handle, &$0, &error) })
            sd_bus_error_free(&error)
        }
    }

    private func make(_ arguments: [BusValue], _ create: (inout OpaquePointer?) -> Int32) throws(BusError) -> BusMessage
    {
        var handle: OpaquePointer?
        let status = create(&handle)
        guard let message = handle.map(BusMessage.init), status >= 0 else { throw BusError(status: status) }
        guard arguments.allSatisfy({ $0.append(to: message.handle) }) else { throw BusError(status: -EINVAL) }
        return message
    }

    private func transmit(_ message: BusMessage?) {
        guard let message, sd_bus_send(bus, message.handle, nil) >= 0 else { return }
        flush()
    }

    private func flush() {
        var queued: UInt64 = 0
        guard sd_bus_get_n_queued_write(bus, &queued) >= 0, queued > 0 else { return }
        sd_bus_flush(bus)
        control.async { [weak self] in self?.drain() }
    }
}

/// The bus's own methods.
extension BusConnection {
    @discardableResult
    package func askBus(_ member: String, _ arguments: BusValue...) throws(BusError) -> BusValue? {
        try call(BusInterface.bus.name, .bus, member, arguments).arguments()?.first
    }

    /// Subscribes to changes of owner, of one name or of all.
    package func watchOwner(of name: String? = nil) throws(BusError) {
        let rule = "type='signal',sender='org.freedesktop.DBus',member='NameOwnerChanged'"
        try askBus("AddMatch", .string(rule + (name.map { ",arg0='\($0)'" } ?? "")))
    }

    package func owner(of name: String) -> String? { try? askBus("GetNameOwner", .string(name))?.string }

    package func processID(of name: String) -> pid_t? {
        (try? askBus("GetConnectionUnixProcessID", .string(name)))?.integer.map { pid_t(truncatingIfNeeded: $0) }
    }
}
