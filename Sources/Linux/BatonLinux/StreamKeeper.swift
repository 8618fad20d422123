import BatonHost
import BatonPolicy
import BatonPulse

/// An app's connection for its streams, made on first need and again after a failure.
final class StreamConnection: @unchecked Sendable {
    let control: ControlQueue
    /// The app's name on the bus, by which the daemon knows whose a stream is.
    var owner: () -> String? = { nil }
    private let name: String
    private var connection: PulseConnection?
    private var waiting: [() -> Void] = []

    init(name: String, control: ControlQueue) {
        self.name = name
        self.control = control
    }

    func connect() {
        guard connection?.state ?? .failed == .failed else { return }
        connection = PulseConnection(name: name, control: control) { [weak self] in self?.notifyIfSettled() }
    }

    /// Calls back, now or later, with a ready connection or with nil if the attempt failed.
    func whenSettled(_ body: @escaping (PulseConnection?) -> Void) {
        connect()
        waiting.append { [unowned self] in
            if let owner = owner() { connection?.streamOwner = owner }
            body(connection?.state == .ready ? connection : nil)
        }
        notifyIfSettled()
    }

    private func notifyIfSettled() {
        while connection?.state != .connecting, !waiting.isEmpty { waiting.removeFirst()() }
    }
}

/// Keeps one stream open on a device, and opens it again if it fails.
final class StreamKeeper<Stream>: @unchecked Sendable {
    /// Gets a connection, the device, and what to call if the stream fails.
    typealias Opener = (PulseConnection, String, @escaping @Sendable () -> Void) -> Stream?

    private static var retryDelay: Seconds { 0.25 }

    private(set) var stream: Stream?
    private(set) var device: String?
    private let connection: StreamConnection
    /// Tells a stream's late news from its successor's.
    private var generation = 0
    private var retry: ScheduledWork?

    init(_ connection: StreamConnection) { self.connection = connection }

    func open(on device: String?, with opener: @escaping Opener) {
        close()
        self.device = device
        guard let device else { return }
        nonisolated(unsafe) let opener = opener
        let fail: @Sendable () -> Void = { [weak self, generation] in
            guard let self, generation == self.generation else { return }
            stream = nil
            // Usually the device has gone, and the policy names another before this fires.
            retry = connection.control.schedule(after: Self.retryDelay) { [weak self] in
                self?.open(on: device, with: opener)
            }
        }
        connection.whenSettled { [weak self, generation] connection in
            guard let self, generation == self.generation else { return }
            stream = connection.flatMap { opener($0, device, fail) }
            if stream == nil { fail() }
        }
    }

    func close() {
        generation += 1
        (stream, device, retry) = (nil, nil, nil)
    }
}
