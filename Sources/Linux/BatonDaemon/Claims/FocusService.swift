import BatonHost
import BatonLinux
import BatonPolicy
import Foundation

/// `org.baton.Focus1`: claims, and the list of programs (F10, F11).
final class FocusService {
    private struct Change {
        let state: FocusProtocol.State
        let resumes: Bool
    }

    private struct Held {
        let owner: String
        let session: SessionID
        let pid: pid_t?
        /// The caller's process and those that it named.
        let processes: [pid_t]
        /// On the clock of processes' start times.
        let tick: Int
        let outbox: Outbox<Change>
        /// What the owner has been told. Nil until `Acquire` has answered.
        var state: FocusProtocol.State?
    }

    /// Claims' sessions are numbered from here, far above any client's.
    private static let firstSession = 1 << 40

    /// Runs when the processes that claims cover have changed.
    var onCoverageChange: () -> Void = {}

    private let bus: BusConnection
    private let machine: MachinePolicy
    private var claims: [UInt32: Held] = [:]
    private var lastID: UInt32 = 0

    init(bus: BusConnection, machine: MachinePolicy) { (self.bus, self.machine) = (bus, machine) }

    var isIdle: Bool { claims.isEmpty }

    func pid(of session: SessionID) -> pid_t? { claims.values.first { $0.session == session }?.pid }

    /// The newest claim that names the ancestor, and covers the process: that one itself, or a later descendant.
    func claim(naming ancestor: pid_t, covering process: pid_t) -> SessionID? {
        claims.filter { _, claim in
            claim.processes.contains(ancestor)
                && (ancestor == process || ChildProcess.startTime(of: process) ?? .max >= claim.tick)
        }.max { $0.key < $1.key }?.value.session
    }

    func answer(_ call: BusMessage, report: () -> StatusReport) throws(BusError) -> [BusValue] {
        guard call.isFor(FocusProtocol.interface), let method = FocusProtocol.Method(rawValue: call.member) else {
            throw BusError("UnknownMethod", "The daemon has no method \(call.member) at \(call.path).")
        }
        guard call.signature == method.signature else {
            throw BusError("InvalidArgs", "\(method.rawValue) takes arguments of the signature “\(method.signature)”.")
        }
        switch method {
        case .acquire: return try acquire(ClaimRequest(call), for: call.sender)
        case .list: return [.array("a{sv}", report().sessions.map(\.busValue))]
        case .release:
            let id = UInt32(truncatingIfNeeded: call.arguments()?.first?.integer ?? 0)
            guard let owner = claims[id]?.owner else { throw BusError("InvalidArgs", "There is no claim \(id).") }
            guard owner == call.sender else {
                throw BusError("AccessDenied", "Claim \(id) belongs to another connection.")
            }
            release([id])
            return []
        }
    }

    func forget(_ busName: String) { release(claims.filter { $0.value.owner == busName }.keys.sorted()) }

    func publish(_ update: SessionUpdate, about session: SessionID) {
        guard session.rawValue > Self.firstSession, let status = update.status,
            case let id = UInt32(session.rawValue - Self.firstSession), let told = claims[id]?.state,
            case let state = FocusProtocol.State(status), state != told
        else { return }
        claims[id]?.state = state
        let resumes = update.decisions.contains { $0.action == .interruptionEnded(shouldResume: true) }
        claims[id]?.outbox.send(Change(state: state, resumes: resumes && state != .interrupted))
    }

    private func acquire(_ request: ClaimRequest, for sender: String) throws(BusError) -> [BusValue] {
        guard claims.count < Limits.maxClaims.total,
            claims.values.count(where: { $0.owner == sender }) < Limits.maxClaims.perClient
        else {
            throw BusError(
                "LimitsExceeded",
                "A connection may hold \(Limits.maxClaims.perClient) claims at most, "
                    + "and all together \(Limits.maxClaims.total).")
        }
        do { try request.focus.output.map(machine.policy.checkOutput) } catch {
            throw BusError("InvalidArgs", error.reason)
        }
        try checkOwnership(of: request.pids, by: sender)

        lastID += 1
        let (id, pid, session) = (
            lastID, bus.processID(of: sender), SessionID(rawValue: Self.firstSession + Int(lastID))
        )
        let outbox = Outbox<Change>(
            bus: bus, peer: sender, interface: FocusProtocol.interface, signal: FocusProtocol.changed
        ) {
            [.uint32(id), .string($0.state.rawValue), .bool($0.resumes)]
        } merge: {
            $0 = Change(state: $1.state, resumes: $1.state != .interrupted && ($0.resumes || $1.resumes))
        }
        claims[id] = Held(
            owner: sender, session: session, pid: pid, processes: request.pids + (pid.map { [$0] } ?? []),
            tick: ChildProcess.currentTick, outbox: outbox)
        let name = request.name ?? pid.flatMap(ChildProcess.executableName)?.cutToAppName ?? sender
        // It becomes active last, or it would act on its own streams.
        machine.handle(.claim(session, Claim(name: name, pid: pid, focus: request.focus)))
        onCoverageChange()
        machine.handle(.activateClaim(session))
        let state = machine.policy.status(of: session).map(FocusProtocol.State.init) ?? .active
        claims[id]?.state = state
        return [.uint32(id), .string(state.rawValue)]
    }

    private func checkOwnership(of pids: [pid_t], by sender: String) throws(BusError) {
        let caller = pids.isEmpty ? nil : bus.userID(of: sender)
        for pid in pids {
            guard let user = ChildProcess.user(of: pid) else {
                throw BusError("InvalidArgs", "There is no process \(pid).")
            }
            guard user == caller else { throw BusError("AccessDenied", "Process \(pid) belongs to another user.") }
        }
    }

    private func release(_ ids: [UInt32]) {
        guard !ids.isEmpty else { return }
        let sessions = ids.compactMap { claims.removeValue(forKey: $0)?.session }
        for session in sessions { machine.handle(.exit(session)) }
        onCoverageChange()
    }
}

extension StatusReport.Session {
    fileprivate var busValue: BusValue {
        .dictionary([
            "name": .string(name), "pid": .uint32(UInt32(pid ?? 0)), "kind": .string(kind?.rawValue ?? ""),
            "zone": .string(zone ?? ""), "state": .string(focusState ?? ""), "cause": .string(cause ?? ""),
            "gain": .double(Double("\(gain)") ?? 0),
        ])
    }
}
