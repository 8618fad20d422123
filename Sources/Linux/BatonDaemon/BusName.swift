import BatonLinux
import Foundation

package struct DaemonError: Error, CustomStringConvertible {
    package let description: String
    /// Another daemon is already doing the job.
    package var isRedundant = false
}

extension BusConnection {
    /// Takes the daemon's name. One that was started by hand takes it from one that was started on demand.
    func claimDaemonName(onDemand: Bool) throws(DaemonError) {
        let (allowReplacement, replaceExisting, doNotQueue): (UInt32, UInt32, UInt32) = (1, 2, 4)
        let predecessor = owner(of: DaemonProtocol.busName)
        let flags = doNotQueue | (onDemand ? allowReplacement : replaceExisting)
        do {
            watchOwner()
            guard try callBus("RequestName", .string(DaemonProtocol.busName), .uint32(flags))?.integer == 1 else {
                throw DaemonError(description: "another baton daemon is running on this bus", isRedundant: true)
            }
        } catch {
            throw error as? DaemonError ?? DaemonError(description: "the session bus refuses the daemon (\(error))")
        }
        // The old daemon is restoring volumes, and this one must not read them until it has finished.
        let deadline = DispatchTime.now() + 2
        while let predecessor, owner(of: predecessor) != nil, .now() < deadline { usleep(10_000) }
    }
}
