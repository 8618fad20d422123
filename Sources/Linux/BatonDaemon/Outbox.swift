import BatonLinux
import BatonPolicy

/// Sends signals to one peer, and holds them back if it stops reading. Otherwise they would pile up
/// in the bus, which would in the end stop reading from the daemon (L10).
final class Outbox<Payload> {
    /// After this many signals the peer is pinged. After twice as many it must have answered.
    static var window: Int { 64 }

    private let bus: BusConnection
    private let peer: String
    private let interface: BusInterface
    private let signal: String
    private let encode: (Payload) -> [BusValue]
    private let merge: (inout Payload, Payload) -> Void
    private var unconfirmed = 0
    private var isPinging = false
    private var held: Payload?

    /// - Parameter merge: Adds a payload to those held back, keeping their size bounded.
    init(
        bus: BusConnection, peer: String, interface: BusInterface = DaemonProtocol.interface, signal: String,
        encode: @escaping (Payload) -> [BusValue], merge: @escaping (inout Payload, Payload) -> Void
    ) {
        self.bus = bus
        self.peer = peer
        self.interface = interface
        self.signal = signal
        self.encode = encode
        self.merge = merge
    }

    func send(_ payload: Payload) {
        if var merged = held {
            merge(&merged, payload)
            held = merged
        } else if unconfirmed >= 2 * Self.window {
            held = payload
        } else {
            emit(payload)
        }
    }

    /// Sends the held signals now, because the peer must receive them before the reply that it is waiting for.
    func flush() { held.take().map(emit) }

    private func emit(_ payload: Payload) {
        bus.emit(interface, signal, encode(payload), to: peer)
        unconfirmed += 1
        guard unconfirmed >= Self.window, !isPinging else { return }
        isPinging = true
        bus.send(peer, DaemonProtocol.interface.peer, "Ping") { [weak self, unconfirmed] _ in
            self?.isPinging = false
            self?.unconfirmed -= unconfirmed
            self?.flush()
        }
    }
}

extension Outbox<SessionUpdate> {
    /// Holds back the latest state and the latest decisions.
    convenience init(bus: BusConnection, client: String) {
        let encode = { [Wire.encode(Wire.Update($0))] }
        self.init(bus: bus, peer: client, signal: DaemonProtocol.Signal.update.rawValue, encode: encode) { held, next in
            held.status = next.status ?? held.status
            held.hardware = next.hardware ?? held.hardware
            held.decisions += next.decisions
            // Non-essential decisions are dropped first, so that a stopped app still learns that it must stop playing.
            while held.decisions.count > Self.window {
                held.decisions.remove(at: held.decisions.firstIndex { !$0.isEssential } ?? 0)
            }
        }
    }
}

extension Outbox<[LogEntry]> {
    convenience init(bus: BusConnection, watcher: String) {
        let encode = { (entries: [LogEntry]) in [Wire.encode(entries.map(Wire.LogEntry.init))] }
        self.init(bus: bus, peer: watcher, signal: DaemonProtocol.Signal.log.rawValue, encode: encode) {
            $0 = ($0 + $1).suffix(4 * Self.window)
        }
    }
}

extension Decision {
    fileprivate var isEssential: Bool {
        switch action {
        case .interrupted, .interruptionEnded, .mediaServicesLost, .mediaServicesReset: true
        default: false
        }
    }
}
