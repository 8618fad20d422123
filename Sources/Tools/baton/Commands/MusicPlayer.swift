import BatonHost
import BatonLinux
import BatonRuntime
import BatonSupport
import Foundation

extension Command {
    static let musicPlayer = Command(
        name: "music-player", summary: "Run the system music player",
        details: "MPMusicPlayerController.systemMusicPlayer starts it. It exits after five minutes of being stopped.",
        example: "baton music-player"
    ) { _ in
        chdir("/")
        let queue = EventQueue()
        let service = try queue.sync { try MusicService(queue: queue) }
        await withUnsafeContinuation { (_: UnsafeContinuation<Void, Never>) in }
        withExtendedLifetime(service) {}
    }
}

/// A music engine on the bus. It ends the process when it has nothing to do.
private final class MusicService {
    private static let idleTime = 300.0

    private let queue: EventQueue
    private let bus: BusConnection
    private let engine: MusicEngine
    private var observation: Cancellable?
    private var idleExit: Cancellable?

    init(queue: EventQueue) throws {
        self.queue = queue
        bus = try BusConnection(queue: queue)
        let doNotQueue = BusValue.uint32(4)
        // Several apps may start one at the same moment.
        guard try bus.callBus("RequestName", .string(MusicProtocol.busName), doNotQueue)?.integer == 1 else { exit(0) }
        let host = LinuxHost(name: "Music", waitsForDaemon: true)
        engine = Control.withLock { MusicEngine(host: host) }
        observation = engine.observe { [service = Confined(self, to: queue)] state in
            service.async { $0.announce(state) }
        }
        bus.onDisconnect = { exit(0) }
        bus.onMessage = { [unowned self] message in
            if message.isCall { bus.answer(message) { () throws(BusError) in try self.answer(message) } }
        }
        announce(MusicState())
    }

    private func answer(_ call: BusMessage) throws(BusError) -> [BusValue] {
        guard call.isFor(MusicProtocol.interface), call.member == "Perform" else {
            throw BusError("UnknownMethod", "The only method is Perform.")
        }
        let state = engine.perform(
            try Wire.decode(Wire.MusicCommand.self, from: call, limit: Limits.largestMusicCommand).value)
        restartIdleTime(state)
        return [Wire.encode(Wire.MusicState(state))]
    }

    private func announce(_ state: MusicState) {
        bus.emit(MusicProtocol.interface, "Changed", [Wire.encode(Wire.MusicState(state))])
        restartIdleTime(state)
    }

    private func restartIdleTime(_ state: MusicState) {
        idleExit = state.playback == .stopped ? queue.schedule(after: Self.idleTime) { exit(0) } : nil
    }
}
