import BatonLinux
import BatonPolicy

/// Sends signals to one peer, and holds them back if it stops reading. Otherwise they would pile up
/// in the bus, which would in the end stop reading from the daemon (L10).
final class Mailbox<Letter: Encodable> {
    /// After this many signals the peer is pinged. After twice as many it must have answered.
    static var window: Int { 64 }

    private let bus: BusConnection
    private let peer: String
    private let signal: DaemonProtocol.Signal
    private let merge: (inout Letter, Letter) -> Void
    private var unconfirmed = 0
    private var isPinging = false
    private var held: Letter?

    /// - Parameter merge: Adds a letter to those held back, keeping their size bounded.
    init(
        bus: BusConnection, peer: String, signal: DaemonProtocol.Signal, merge: @escaping (inout Letter, Letter) -> Void
    ) {
        self.bus = bus
        self.peer = peer
        self.signal = signal
        self.merge = merge
    }

    func send(_ letter: Letter) {
        if var merged = held {
            merge(&merged, letter)
            held = merged
        } else if unconfirmed >= 2 * Self.window {
            held = letter
        } else {
            emit(letter)
        }
    }

    /// The peer is waiting for a reply, and must have its news first.
    func flush() { held.take().map(emit) }

    private func emit(_ letter: Letter) {
        bus.emit(DaemonProtocol.interface, signal.rawValue, [DaemonProtocol.encode(letter)], to: peer)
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

extension Mailbox<SessionUpdate> {
    /// Holds back the latest state and the latest decisions.
    convenience init(bus: BusConnection, client: String) {
        self.init(bus: bus, peer: client, signal: .update) { held, next in
            held.status = next.status ?? held.status
            held.hardware = next.hardware ?? held.hardware
            held.decisions += next.decisions
            // Notices go first, so that a stopped app still learns that it has to fall silent.
            while held.decisions.count > Self.window {
                held.decisions.remove(at: held.decisions.firstIndex { !$0.stopsSound } ?? 0)
            }
        }
    }
}

extension Mailbox<[LogEntry]> {
    convenience init(bus: BusConnection, watcher: String) {
        self.init(bus: bus, peer: watcher, signal: .log) { $0 = ($0 + $1).suffix(4 * Self.window) }
    }
}

extension Decision {
    fileprivate var stopsSound: Bool {
        switch action {
        case .interrupted, .interruptionEnded, .mediaServicesLost, .mediaServicesReset: true
        default: false
        }
    }
}
