import BatonHost
import CSystemd
import Foundation

/// A connection to the session bus. Use it on its queue, where its callbacks run too.
package final class BusConnection {
    package typealias Reply = Result<BusMessage, BusError>

    /// Every call and signal. A call that it does not answer is never answered.
    package var onMessage: (BusMessage) -> Void = { _ in }
    package var onDisconnect: () -> Void = {}

    private let bus: OpaquePointer
    private let queue: EventQueue
    private let source: any DispatchSourceRead
    /// Present while messages wait for the bus to read them.
    private var writer: (any DispatchSourceWrite)?
    private var deadline = DispatchTime.distantFuture
    private var awaitedReplies: [UInt64: (Reply) -> Void] = [:]

    package init(queue: EventQueue) throws(BusError) {
        var opened: OpaquePointer?
        let status = sd_bus_open_user(&opened)
        guard status >= 0, let bus = opened else { throw BusError(status: status) }
        self.bus = bus
        self.queue = queue
        // sd-bus closes its descriptor when the bus goes, while Dispatch may still be watching.
        let descriptor = fcntl(sd_bus_get_fd(bus), F_DUPFD_CLOEXEC, 3)
        source = DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: queue.dispatchQueue)
        source.setEventHandler { [weak self] in self?.drain() }
        source.setCancelHandler { Glibc.close(descriptor) }
        source.activate()
    }

    deinit {
        close()
        sd_bus_unref(bus)
    }

    /// Stops sending and dispatching messages.
    func close() {
        source.cancel()
        writer.take()?.cancel()
        sd_bus_close(bus)
    }

    /// Every call that the body makes gives up at the deadline.
    func limitingCalls<Result, Failure>(until limit: DispatchTime, _ body: () throws(Failure) -> Result) throws(Failure)
        -> Result
    {
        let outer = deadline
        deadline = min(outer, limit)
        defer { deadline = outer }
        return try body()
    }

    var isPastDeadline: Bool { .now() >= deadline }

    package var uniqueName: String? {
        var name: UnsafePointer<CChar>?
        return sd_bus_is_ready(bus) > 0 && sd_bus_get_unique_name(bus, &name) >= 0
            ? name.map { String(cString: $0) } : nil
    }

    /// Dispatches every message that has arrived.
    package func drain() {
        while !source.isCancelled {
            var handle: OpaquePointer?
            let status = sd_bus_process(bus, &handle)
            if let handle { dispatch(BusMessage(handle)) }
            if status == 0 { return writeWhenPossible() }
            guard status < 0, sd_bus_is_open(bus) <= 0 else { continue }
            close()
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

    /// Blocks until the reply. Other messages that arrive meanwhile are dispatched later, or by `drain`.
    @discardableResult
    package func call(
        _ destination: String, _ interface: BusInterface, _ member: String, _ arguments: [BusValue] = [],
        timeout: Double = 5
    ) throws(BusError) -> BusMessage {
        assertNoLock()
        let call = try make(arguments) {
            sd_bus_message_new_method_call(bus, &$0, destination, interface.path, interface.name, member)
        }
        let limit = min(deadline, .now() + timeout)
        try waitUntilReady(before: limit)
        var error = sd_bus_error()
        var reply: OpaquePointer?
        let status = sd_bus_call(bus, call.handle, Self.microseconds(until: limit), &error, &reply)
        defer { sd_bus_error_free(&error) }
        var queued: UInt64 = 0
        if status < 0 || (sd_bus_get_n_queued_read(bus, &queued) >= 0 && queued > 0) {
            queue.post { [weak self] in self?.drain() }
        }
        writeWhenPossible()
        guard status >= 0, let reply else { throw BusError(error) }
        return BusMessage(reply)
    }

    /// sd-bus would wait 90 s for an unresponsive bus's handshake, whatever the call's timeout.
    private func waitUntilReady(before limit: DispatchTime) throws(BusError) {
        while sd_bus_is_ready(bus) <= 0 {
            guard .now() < limit else { throw BusError("Timeout", "The session bus does not answer") }
            let status = sd_bus_process(bus, nil)
            guard status >= 0 else { throw BusError(status: status) }
            if status == 0 { sd_bus_wait(bus, Self.microseconds(until: limit)) }
        }
    }

    /// At least 1, because 0 asks sd-bus for its default.
    private static func microseconds(until limit: DispatchTime) -> UInt64 {
        (limit.uptimeNanoseconds - min(limit, .now()).uptimeNanoseconds) / 1000 + 1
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
        writeWhenPossible()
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
        writeWhenPossible()
    }

    /// What did not fit in the socket goes later, so that a bus that has stopped blocks nobody.
    private func writeWhenPossible() {
        guard writer == nil, case let events = sd_bus_get_events(bus), events > 0, events & POLLOUT != 0 else { return }
        let descriptor = fcntl(sd_bus_get_fd(bus), F_DUPFD_CLOEXEC, 3)
        writer = DispatchSource.makeWriteSource(fileDescriptor: descriptor, queue: queue.dispatchQueue)
        writer?.setEventHandler { [weak self] in
            self?.writer.take()?.cancel()
            self?.drain()
        }
        writer?.setCancelHandler { Glibc.close(descriptor) }
        writer?.activate()
    }
}

/// The bus's own methods.
extension BusConnection {
    @discardableResult
    package func callBus(_ member: String, _ arguments: BusValue...) throws(BusError) -> BusValue? {
        try call(BusInterface.bus.name, .bus, member, arguments).arguments()?.first
    }

    /// Subscribes to changes of owner, of one name or of all.
    package func watchOwner(of name: String? = nil) {
        let rule = "type='signal',sender='org.freedesktop.DBus',member='NameOwnerChanged'"
        subscribe(to: rule + (name.map { ",arg0='\($0)'" } ?? ""))
    }

    /// The bus handles messages in order, so later calls need not wait for this one.
    func subscribe(to rule: String) { send(BusInterface.bus.name, .bus, "AddMatch", [.string(rule)]) }

    package func owner(of name: String) -> String? { try? callBus("GetNameOwner", .string(name))?.string }

    package func userID(of name: String) -> uid_t? {
        (try? callBus("GetConnectionUnixUser", .string(name)))?.integer.map { uid_t(truncatingIfNeeded: $0) }
    }

    package func processID(of name: String) -> pid_t? {
        (try? callBus("GetConnectionUnixProcessID", .string(name)))?.integer.map { pid_t(truncatingIfNeeded: $0) }
    }
}
