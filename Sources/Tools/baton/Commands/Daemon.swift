import BatonDaemon
import Foundation

extension Command {
    private static let allPrograms = Option(
        "--all-programs", help: "Let other programs affect one another, as govern = all does")
    private static let onDemand = Option("--on-demand", help: "Exit when idle, and give way to one started by hand")

    static let daemon = Command(
        name: "daemon", summary: "Run the daemon in the foreground",
        details:
            "Programs start it when they need it. To have it running from login, use\nsystemctl --user enable --now baton.",
        options: [allPrograms, onDemand], example: "baton daemon --all-programs"
    ) { arguments in
        do throws(DaemonError) {
            var options = Daemon.Options()
            options.isOnDemand = arguments.has(onDemand)
            options.governsAllPrograms = arguments.has(allPrograms)
            // It may outlive the folder in which it was started.
            chdir("/")
            let daemon = try Daemon.start(options, onWarning: Console.printError) { exit(0) }
            let signals = SignalWatch(SignalWatch.stopping) { _ in daemon.async { $0.stop() } }
            // The process ends in the daemon's exit handler.
            await withUnsafeContinuation { (_: UnsafeContinuation<Void, Never>) in }
            withExtendedLifetime(signals) {}
        } catch {
            // Several clients may start one at the same moment.
            if !(error.isRedundant && arguments.has(onDemand)) { throw error }
        }
    }
}
