import BatonCodecs
import BatonHost
import BatonMixer
import BatonPolicy
import BatonRuntime
import Foundation

/// What one app on the phone runs on.
@Control
final class SimulatedHost: AudioHost {
    nonisolated let id: SessionID
    nonisolated let name: String
    nonisolated let notificationCenter: NotificationCenter
    let soundLog: SoundLog
    nonisolated let rampDuration: Seconds
    nonisolated let options: SimulatedPhone.Options
    nonisolated let music: PhoneMusic
    weak var context: AppContext?
    private(set) weak var remote: (any RemotelyControlled)?
    var libraryAnswer: Bool?
    var launchOnConnection: Launch?
    var inspector: Inspector?
    var hasBackgroundAudio = false
    private(set) var vibrations: [Seconds] = []
    private(set) var wasPlayingWhenInterrupted = false
    private var isPlaying = false

    /// An app's objects may outlive the phone.
    private(set) weak var machine: Machine?
    private let clock: VirtualClock
    private nonisolated let frame: Locked<Int>
    private nonisolated let hasQuit = Locked(false)
    private nonisolated let callbacks: Locked<(inFlight: Int, running: Int)>
    private nonisolated let callbackQueue: DispatchQueue
    private nonisolated let network: SimulatedNetwork
    private var receiver: (@Control (SessionUpdate) -> Void)?
    private var inputs = WeakList<SimulatedInput>()
    private var outputs = WeakList<SimulatedOutput>()

    init(id: SessionID, name: String, center: NotificationCenter, machine: Machine) {
        self.id = id
        self.name = name
        self.machine = machine
        notificationCenter = center
        (frame, music) = (machine.clock.sharedFrame, machine.music)
        (callbacks, callbackQueue) = (machine.callbacks, machine.callbackQueue)
        (clock, network, options) = (machine.clock, machine.network, machine.options)
        soundLog = SoundLog(keepsLevels: !machine.options.isForRendering)
        rampDuration = machine.options.isForRendering ? 0 : Mixer.standardRampDuration
    }

    nonisolated var now: Seconds { VirtualClock.seconds(frame.value) }
    nonisolated var isRunning: Bool { !hasQuit.value }
    nonisolated var idleLinger: Seconds { 0 }
    var runningInputs: [SimulatedInput] { isRunning ? inputs.elements.filter(\.isRunning) : [] }
    var runningOutputs: [SimulatedOutput] { isRunning ? outputs.elements.filter { $0.port != nil } : [] }

    /// The phone launches an app after it has connected, so there is no update to catch up on.
    func connect(_ receiver: @escaping @Control (SessionUpdate) -> Void) {
        self.receiver = receiver
        if let launch = launchOnConnection { try? machine?.handle(.launchInOverlay(id, launch)) }
    }

    nonisolated func waitUntilConnected() {}

    func nowPlayingChanged(in app: any RemotelyControlled) { remote = app }

    func receive(_ update: SessionUpdate) {
        for decision in update.decisions {
            if case .interrupted = decision.action { wasPlayingWhenInterrupted = isPlaying }
        }
        receiver?(update)
        if update.decisions.contains(where: { $0.action == .killed }) { shutDown() }
    }

    func shutDown() {
        hasQuit.exchange(true)
        inspector = nil
        context?.end()
    }

    nonisolated func send(_ request: SessionRequest) throws(Refusal) {
        try Control.withLock { () throws(Refusal) in try handle(request) }
    }

    private func handle(_ request: SessionRequest) throws(Refusal) {
        guard let machine else { throw Machine.ended }
        try machine.handle(.request(id, request))
    }

    func post(_ request: SessionRequest) {
        if case .setPlaying(let playing) = request { isPlaying = playing }
        try? handle(request)
    }

    func schedule(after delay: Seconds, _ body: @escaping @Control () -> Void) -> Cancellable {
        clock.schedule(after: delay, body)
    }

    nonisolated func runOnMain(_ body: @escaping @Sendable () -> Void) {
        track(body, on: OperationQueue.main.addOperation)
    }

    /// The simulated clock does not advance while a callback is queued or running.
    private nonisolated func track(
        _ body: @escaping @Sendable () -> Void, on enqueue: (@escaping @Sendable () -> Void) -> Void
    ) {
        guard isRunning else { return }
        callbacks.update { $0.inFlight += 1 }
        enqueue { [callbacks] in
            callbacks.update { $0.running += 1 }
            body()
            callbacks.update { $0 = ($0.inFlight - 1, $0.running - 1) }
        }
    }

    nonisolated func makeWorker() -> Worker { Worker(runsInline: true) }

    nonisolated func makeCallbackQueue() -> @Sendable (@escaping @Sendable () -> Void) -> Void {
        { [self] job in track(job) { callbackQueue.async(execute: $0) } }
    }

    /// Its outputs start at once.
    func expectSound() {}

    /// Every port is rendered at one rate, so that their sound can be summed.
    nonisolated func mixingRate(for hardware: HardwareStatus) -> Int { VirtualClock.sampleRate }

    func makeOutput(for mixer: Mixer, onService: @escaping @Sendable () -> Void) -> any AudioOutput {
        let output = SimulatedOutput(mixer: mixer, soundLog: soundLog, onService: onService)
        outputs.append { [weak output] in output }
        return output
    }

    func makeInput(_ format: StreamFormat, onSamples: @escaping @Sendable ([Float]) -> Void) -> any AudioInput {
        let input = SimulatedInput(format, onSamples: onSamples)
        inputs.append { [weak input] in input }
        return input
    }

    nonisolated func bytes(of url: URL, headers: [String: String]) -> any RemoteBytes {
        options.isForRendering
            ? remoteBytes(of: url, headers: headers, as: .blocking) : SimulatedBytes(url, on: network)
    }

    func note(_ activity: AppActivity) {
        if case .vibrated(let isAlert) = activity, options.vibratesForAlerts || !isAlert {
            vibrations.append(now)
            machine?.note("vibrates", about: name)
        }
        if case .answeredCommand(let status) = activity { machine?.lastCommandStatus = status }
        inspector?.observe(activity)
    }
}

final class SimulatedOutput: AudioOutput {
    let mixer: Mixer
    private(set) var port: PortType?
    private let soundLog: SoundLog
    private let onService: @Sendable () -> Void

    init(mixer: Mixer, soundLog: SoundLog, onService: @escaping @Sendable () -> Void) {
        self.mixer = mixer
        self.soundLog = soundLog
        self.onService = onService
    }

    /// A port's latency is reported to apps, but sound is captured before it.
    var latency: Seconds { 0 }
    /// Virtual time stops wherever a voice needs more.
    var largestRequest: Seconds? { 0 }

    func play(on port: AudioPort, bufferDuration: Seconds) { self.port = port.type }
    func stop() { port = nil }

    func render(frames: Int, at start: Int) -> [Float] {
        let samples = mixer.renderer.render(frames: frames)
        if let port { soundLog.record(samples, at: start, on: port) }
        return samples
    }

    func serviceIfNeeded() {
        if mixer.renderer.takeServiceRequest() { Control.afterUnlock(onService) }
    }
}
