import BatonLinux
import BatonPolicy
import Foundation

/// The daemon's clients. A unique bus name is who a caller is (L10).
struct ClientTable {
    struct Client {
        let id: SessionID
        let role: Role
        /// The client's process id, followed by those of its ancestors.
        let lineage: [pid_t]
        let outbox: Outbox<SessionUpdate>
    }

    private(set) var byID: [SessionID: Client] = [:]
    private(set) var ids: [String: SessionID] = [:]
    private var runners: [pid_t: SessionID] = [:]
    private var lastID = 0

    subscript(busName: String) -> Client? { ids[busName].flatMap { byID[$0] } }

    func contains(process pid: pid_t) -> Bool { byID.values.contains { $0.lineage.first == pid } }

    /// The session of the `baton run` that this process is (L5).
    func runner(_ pid: pid_t) -> SessionID? { runners[pid] }

    func busName(of id: SessionID) -> String? { ids.first { $0.value == id }?.key }

    mutating func add(_ busName: String, role: Role, pid: pid_t?, outbox: Outbox<SessionUpdate>) -> Client {
        lastID += 1
        let client = Client(
            id: SessionID(rawValue: lastID), role: role, lineage: pid.map(ChildProcess.lineage) ?? [], outbox: outbox)
        (ids[busName], byID[client.id]) = (client.id, client)
        if role.isRunner, let pid { runners[pid] = client.id }
        return client
    }

    mutating func remove(_ busName: String) -> SessionID? {
        guard let id = ids.removeValue(forKey: busName) else { return nil }
        byID[id] = nil
        runners = runners.filter { $0.value != id }
        return id
    }
}
