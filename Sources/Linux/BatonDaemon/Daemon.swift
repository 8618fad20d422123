import BatonBus
import BatonHost
import BatonLinux
import BatonPolicy
import Foundation

/// The policy on the session bus (L9–L12). It never waits for a client.
package final class Daemon: @unchecked Sendable {
    private struct Client {
        let id: SessionID
        let mailbox: Mailbox<SessionUpdate>
    }

    static let mostClients = 1024
    private static let longestName = 200
    private static let historyLength = 50
    private static let idleTime: Seconds = 30

    private let control: ControlQueue
    private let bus: BusConnection
    private let machine: MachinePolicy
    private let isOnDemand: Bool
    private let onExit: () -> Void

    /// By unique bus name, which is who a caller is (L10).
    private var clients: [String: Client] = [:]
    private var mailboxes: [SessionID: Mailbox<SessionUpdate>] = [:]
    private var watchers: [String: Mailbox<[LogEntry]>] = [:]
    private var history: [LogEntry] = []
    private var lastID = 0
    private var idleExit: ScheduledWork?

    /// Starts serving. `onExit` runs when the daemon has nothing more to do.
    package static func start(onDemand: Bool, onExit: @escaping () -> Void) throws(DaemonError) -> Daemon {
        let control = ControlQueue()
        control.lock.lock()
        defer { control.lock.unlock() }
        return try Daemon(control: control, onDemand: onDemand, onExit: onExit)
    }

    private init(control: ControlQueue, onDemand: Bool, onExit: @escaping () -> Void) throws(DaemonError) {
        do { bus = try BusConnection(control: control) } catch {
            throw DaemonError(description: "there is no D-Bus session bus (\(error))")
        }
        try bus.claimDaemonName(onDemand: onDemand)
        self.control = control
        self.onExit = onExit
        isOnDemand = onDemand
        machine = MachinePolicy(control: control, watchesStreams: true)

        machine.onStep = { [unowned self] in publish($0) }
        bus.onMessage = { [unowned self] in handle($0) }
        bus.onDisconnect = { [unowned self] in stop() }
        updateIdleExit()
    }

    /// Any thread.
    package func stop() { control.async { [self] in onExit() } }

    private func handle(_ message: BusMessage) {
        if message.isCall { return bus.answer(message) { () throws(BusError) in try answer(message) } }
        guard let change = message.ownerChange else { return }
        if change.name == DaemonProtocol.busName && !change.old.isEmpty && change.old == bus.uniqueName { stop() }
        guard change.new.isEmpty else { return }
        watchers[change.name] = nil
        if let client = clients.removeValue(forKey: change.name) {
            mailboxes[client.id] = nil
            machine.handle(.exit(client.id))
        }
        updateIdleExit()
    }

    private func answer(_ call: BusMessage) throws(BusError) -> [BusValue] {
        guard call.isFor(DaemonProtocol.interface), let method = DaemonProtocol.Method(rawValue: call.member) else {
            throw BusError("UnknownMethod", "The daemon has no method \(call.member) at \(call.path).")
        }
        defer { updateIdleExit() }
        switch method {
        case .register:
            try register(
                call.sender, DaemonProtocol.decode(Launch.self, from: call, limit: DaemonProtocol.largestRequest))
            return []
        case .request:
            let request = try DaemonProtocol.decode(
                SessionRequest.self, from: call, limit: DaemonProtocol.largestRequest)
            guard let client = clients[call.sender] else { throw BusError("AccessDenied", "Call Register first.") }
            let refusal = machine.handle(.request(client.id, request))
            client.mailbox.flush()
            return [DaemonProtocol.encode(RequestAnswer(refusal: refusal))]
        default:
            throw BusError("UnknownMethod", "The daemon has no method \(call.member).")
        }
    }

    private func register(_ sender: String, _ launch: Launch) throws(BusError) {
        guard clients[sender] == nil else { return }
        guard launch.role.isBaton else { throw BusError("InvalidArgs", "A client cannot have that role.") }
        guard clients.count < Self.mostClients else {
            throw BusError("LimitsExceeded", "The daemon already has \(Self.mostClients) sessions.")
        }
        var launch = launch
        launch.name = String(String.UnicodeScalarView(launch.name.unicodeScalars.prefix(Self.longestName)))
        lastID += 1
        let client = Client(id: SessionID(rawValue: lastID), mailbox: Mailbox(bus: bus, client: sender))
        clients[sender] = client
        mailboxes[client.id] = client.mailbox
        machine.handle(.launch(client.id, launch))
    }

    private func publish(_ step: PolicyRunner.Step) {
        for (id, update) in step.outcome.updates { mailboxes[id]?.send(update) }
    }

    private func updateIdleExit() {
        guard isOnDemand, clients.isEmpty, watchers.isEmpty else {
            idleExit = nil
            return
        }
        idleExit = idleExit ?? control.schedule(after: Self.idleTime) { [weak self] in self?.stop() }
    }
}
