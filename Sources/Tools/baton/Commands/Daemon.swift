import BatonDaemon
import Foundation

extension Command {
    private static let onDemand = Option("--on-demand", help: "Exit when idle, and give way to one started by hand")

    static let daemon = Command(
        name: "daemon", summary: "Run the daemon in the foreground",
        details: "Programs start it when they need it, so this is for watching it or changing its options.",
        options: [onDemand], example: "baton daemon"
    ) { arguments in
        do throws(DaemonError) {
            let daemon = try Daemon.start(onDemand: arguments.has(onDemand)) { exit(0) }
            let signals = SignalWatch(SignalWatch.stopping) { _ in daemon.stop() }
            // The process ends in the daemon's exit handler.
            await withUnsafeContinuation { (_: UnsafeContinuation<Void, Never>) in }
            withExtendedLifetime(signals) {}
        } catch {
            // Several clients may start one at the same moment.
            if !(error.isRedundant && arguments.has(onDemand)) { throw error }
        }
    }
}
