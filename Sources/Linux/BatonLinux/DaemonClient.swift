import BatonHost
import BatonPolicy
import Foundation

/// Why the daemon is out of reach, as a phrase.
package struct DaemonUnreachable: Error, CustomStringConvertible {
    package let description: String
    /// The daemon is running, but is too old to have the method.
    var lacksMethod = false
    /// The daemon's own answer, if it refused the call's arguments.
    package var refusal: String?
}

extension BusConnection {
    private static let startingTime = 10.0

    package static func openForDaemon(queue: EventQueue) throws(DaemonUnreachable) -> BusConnection {
        do {
            let bus = try BusConnection(queue: queue)
            bus.watchOwner(of: DaemonProtocol.busName)
            return bus
        } catch {
            throw DaemonUnreachable(description: "there is no D-Bus session bus (\(error))")
        }
    }

    /// Calls the daemon, and starts one first if the bus does not (L9).
    package func callDaemon(
        _ method: DaemonProtocol.Method, _ arguments: [BusValue] = []
    ) throws(DaemonUnreachable) -> BusMessage {
        try callDaemon(at: DaemonProtocol.interface, method.rawValue, arguments)
    }

    package func callDaemon(at interface: BusInterface, _ member: String, _ arguments: [BusValue])
        throws(DaemonUnreachable) -> BusMessage
    {
        try callBaton(["daemon", "--on-demand"], named: DaemonProtocol.busName, at: interface, member, arguments)
    }

    /// The bus starts a daemon without this process's `BATON_BACKEND` (L16).
    package func prepareDaemonForBackend() { if Settings.Backend.current == .alsa { _ = try? callDaemon(.useALSA) } }

    /// Says whether the daemon's sound server is the one that this process reaches. A daemon that was started with a
    /// wrong address is replaced first.
    func findDaemonOnOwnServer() throws(DaemonUnreachable) -> Bool {
        prepareDaemonForBackend()
        guard let first = try queryServer() else { return true }
        guard first.server.missesServerOfThisProcess else { return first.server.isReachedByThisProcess }
        if (try? callDaemon(.makeWay))?.arguments() == [.bool(true)] {
            let deadline = DispatchTime.now() + 2
            while owner(of: DaemonProtocol.busName) == first.daemon && .now() < deadline && !isPastDeadline {
                usleep(5000)
            }
        }
        return try queryServer()?.server.isReachedByThisProcess ?? true
    }

    /// Nil if the daemon is too old to have the `Server` method.
    private func queryServer() throws(DaemonUnreachable) -> (daemon: String, server: ServerIdentity)? {
        do {
            let reply = try callDaemon(.server)
            do throws(BusError) { return (reply.sender, try Wire.decode(ServerIdentity.self, from: reply)) } catch {
                warn("the daemon's sound server is not known. \(error.description.dropLast())")
                return nil
            }
        } catch {
            if error.lacksMethod { return nil } else { throw error }
        }
    }

    /// Calls a service, and runs `baton` with this command if it is not there.
    ///
    /// - Parameter busName: By default it is the interface's name.
    func callBaton(
        _ command: [String], named busName: String? = nil, at interface: BusInterface, _ member: String,
        _ arguments: [BusValue]
    ) throws(DaemonUnreachable) -> BusMessage {
        let deadline = DispatchTime.now() + Self.startingTime
        let isStarting = Locked(false)
        var starts = 0
        while true {
            do {
                return try call(busName ?? interface.name, interface, member, arguments, timeout: Self.startingTime)
            } catch {
                // NoReply comes from a daemon that was just leaving.
                let isAbsent = ["ServiceUnknown", "NameHasNoOwner", "NoReply", "Spawn"].contains {
                    error.name.contains($0)
                }
                guard isAbsent, .now() < deadline, !isPastDeadline else {
                    throw DaemonUnreachable(
                        description: "baton \(command[0]) does not answer (\(error))",
                        lacksMethod: error.name.hasSuffix("UnknownMethod"),
                        refusal: ["InvalidArgs", "AccessDenied"].contains(where: error.name.hasSuffix)
                            ? error.description : nil)
                }
            }
            if !isStarting.value {
                starts += 1
                guard starts <= 3 else {
                    throw DaemonUnreachable(description: "baton \(command[0]) exits as soon as it starts")
                }
                try start(command, isStarting)
            }
            wait(atMost: 0.05)
        }
    }

    private func start(_ command: [String], _ isStarting: Locked<Bool>) throws(DaemonUnreachable) {
        isStarting.update { $0 = true }
        do {
            try ChildProcess.startBaton(command) { isStarting.update { $0 = false } }
        } catch {
            let reason = error.code == ENOENT ? "baton is not on PATH" : "baton cannot be started (\(error))"
            throw DaemonUnreachable(description: reason)
        }
    }
}
