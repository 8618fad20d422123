import BatonCodecs
import BatonHost
import BatonMPRIS
import BatonMixer
import BatonPolicy
import Foundation

/// The host that an app gets by default: real time, the sound server and the daemon.
package final class LinuxHost: AudioHost, @unchecked Sendable {
    private let control = ControlQueue()
    private let launch: Launch
    private let streams: StreamConnection
    private var link: PolicyLink?
    private var mediaPlayer: PlayerService?

    package init(name: String = ProcessInfo.processInfo.processName, role: Role = .app) {
        launch = Launch(name: name, role: role)
        streams = StreamConnection(name: name, control: control)
    }

    package var lock: NSRecursiveLock { control.lock }
    package var now: Seconds { control.now }
    package var notificationCenter: NotificationCenter { .default }
    package var idleLinger: Seconds { 1 }
    package var rampDuration: Seconds { Mixer.standardRampDuration }

    package func connect(_ receiver: @escaping @Sendable (SessionUpdate) -> Void) {
        link = PolicyLink(launch, control: control, receiver: receiver)
        streams.owner = { [weak link] in link?.bus?.uniqueName }
        link?.join()
    }

    package func send(_ request: SessionRequest) throws(Refusal) { try link?.send(request) }
    package func post(_ request: SessionRequest) { link?.post(request) }

    package func schedule(after delay: Seconds, _ body: @escaping @Sendable () -> Void) -> ScheduledWork {
        control.schedule(after: delay, body)
    }

    package func runLocked(_ body: @escaping @Sendable () -> Void) { control.async(body) }

    /// Posting from `DispatchQueue.main` to an observer with `queue: .main` deadlocks under an async main.
    package func runOnMain(_ body: @escaping @Sendable () -> Void) { OperationQueue.main.addOperation(body) }

    package func makeWorker(named name: String) -> any Worker {
        QueueWorker(queue: DispatchQueue(label: "baton.\(name)", qos: .userInitiated))
    }

    package func makeCallbackWorker() -> any Worker { makeWorker(named: "callbacks") }

    package func expectSound() { streams.connect() }

    /// The server converts for any other device.
    package func mixingRate(for hardware: HardwareStatus) -> Int { hardware.sampleRate == 44_100 ? 44_100 : 48_000 }

    package func makeOutput(for mixer: Mixer, onService: @escaping @Sendable () -> Void) -> any AudioOutput {
        PulseOutput(mixer: mixer, connection: streams, onService: onService)
    }

    package func makeInput(_ format: StreamFormat, onSamples: @escaping @Sendable ([Float]) -> Void) -> any AudioInput {
        PulseInput(format, connection: streams, onSamples: onSamples)
    }

    package func bytes(of url: URL, headers: [String: String]) -> any RemoteBytes { HTTPBytes(url, headers: headers) }

    package func nowPlayingChanged(in app: any RemotelyControlled) {
        guard let bus = link?.bus else { return }
        let service =
            mediaPlayer
            ?? PlayerService(bus: bus, clock: control, identity: launch.name, artworkFolder: UserFolders.artwork)
        mediaPlayer = service
        link?.answerCall = service.answer
        service.show(app)
    }

    /// Only the simulated phone keeps a record.
    package func note(_ activity: AppActivity) {}
}

private struct QueueWorker: Worker {
    let queue: DispatchQueue

    func run(_ job: @escaping @Sendable () -> Void) { queue.async(execute: job) }
}
