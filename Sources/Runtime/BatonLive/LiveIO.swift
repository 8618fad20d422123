import BatonCodecs
import BatonHost
import BatonMixer
import BatonPolicy
import BatonRuntime
import Foundation

/// The session's side of a client that makes or takes samples as they are needed: an engine, a queue, an I/O unit
/// or an OpenAL device (S45).
///
/// Call it without the context's lock. The client's closures run on one worker, inside `gate`. They may take the
/// context's lock, so nothing that holds that lock may wait for the gate.
package final class LiveIO: @unchecked Sendable {
    /// One call's worth of frames.
    package struct Slice {
        package let frames: Int
        /// Frames before it since the start.
        package let position: Int
        /// When it is heard or was captured, on the host's clock.
        package let time: Seconds

        package init(frames: Int, position: Int, time: Seconds) {
            (self.frames, self.position, self.time) = (frames, position, time)
        }
    }

    /// Returns the whole slice, or nothing for silence.
    package typealias Render = (Slice) -> [Float]
    package typealias Capture = ([Float], Slice) -> Void

    /// Samples are interleaved, in the formats given here.
    package struct Plan {
        package var output: (format: StreamFormat, render: Render)?
        package var input: (format: StreamFormat, capture: Capture)?
        package var cancelsEcho = false
        /// False puts off a slice of this many frames, until `dataArrived` or the device's next request.
        package var isReady: (Int) -> Bool = { _ in true }

        package init() {}
    }

    package struct VoiceOptions {
        package var isBypassed = false
        package var isMuted = false
    }

    package let gate = NSRecursiveLock()
    package let voiceOptions = Locked(VoiceOptions())
    /// These two run with the context's lock held. Set them before the first start.
    package var onHalt: () -> Void = {}
    package var onSessionChange: () -> Void = {}

    private let context: AppContext
    private let workers: (samples: any Worker, callbacks: any Worker)
    private var output: LiveOutput?
    private var input: LiveInput?
    private var level = Level()
    private var phase = Phase.stopped
    private var hasJoined = false
    private var isDead = false

    private enum Phase { case stopped, paused, running, frozen }

    package init(context: AppContext) {
        self.context = context
        workers = context.read { (context.host.makeWorker(named: "live"), context.host.makeCallbackWorker()) }
    }

    deinit { context.react { close() } }

    package var isRunning: Bool { context.read { phase == .running || phase == .frozen } }
    package var isPaused: Bool { context.read { phase == .paused } }
    /// The output's frames that have been heard, in the client's format.
    package var framesHeard: Int { context.read { output?.framesHeard ?? 0 } }

    /// Activates the session (S20), and returns the hardware that this leaves it with.
    @discardableResult
    package func claim(processesVoice: Bool = false) throws(Refusal) -> HardwareStatus {
        try context.perform { () throws(Refusal) in
            guard !isDead else {
                context.host.note(.usedDefunctPlayer)
                throw Refusal(.mediaServicesFailed, "S37", "Media services were reset. Make a new one.")
            }
            if !hasJoined { context.session.add(self) }
            hasJoined = true
            if processesVoice && !context.session.status.configuration.mode.isChat {
                try context.session.send(.setMode(mode: SessionMode.voiceChat.appleName))  // S45
            }
            try context.session.activateForIO()
            return context.session.hardware
        }
    }

    /// Starts afresh, in place of whatever it was running.
    package func start(_ plan: Plan) throws(Refusal) {
        let canceller =
            try plan.cancelsEcho && plan.input != nil
            ? EchoCanceller(sampleRate: context.read { context.output.sampleRate }) : nil
        try context.perform { () throws(Refusal) in
            close()
            let lane = Lane(context: context, worker: workers.samples, gate: gate)
            output = plan.output.map {
                LiveOutput(
                    $0.format, level: level, lane: lane, echo: canceller, isReady: plan.isReady, render: $0.render)
            }
            input = plan.input.map {
                LiveInput(
                    $0.format, lane: lane, echo: canceller.map { ($0, output?.voice, voiceOptions) },
                    capture: $0.capture)
            }
            try proceed()
        }
    }

    /// Carries on after a pause or an interruption, from the next frame that was not heard.
    package func resume() throws(Refusal) { try context.perform { () throws(Refusal) in try proceed() } }

    /// No closure of the client's is running when this returns, unless it is the caller.
    package func pause() { quieten { halt(as: phase == .stopped ? .stopped : .paused) } }

    /// The same, and it forgets what was made but not heard.
    package func stop() { quieten(close) }

    package func dataArrived() { context.read { output?.refill() } }

    /// Sets the pan, and fades to the volume (P5, P6).
    package func setLevel(volume: Float, pan: Float, over duration: Seconds = 0) {
        context.read {
            level.fade(
                to: volume, at: output?.voice.consumed ?? 0, over: duration, sampleRate: context.output.sampleRate)
            level.setPan(pan)
            output?.voice.setLevel(level)
        }
    }

    /// Runs the app's own code on its callback worker. Any thread may call this.
    package func callBack(_ body: @escaping () -> Void) {
        nonisolated(unsafe) let body = body
        workers.callbacks.run { [context] in AppContext.$acting.withValue(context, operation: body) }
    }

    /// The same, once the slice that is being rendered has been heard or thrown away.
    package func callBackWhenHeard(_ body: @escaping () -> Void) {
        guard let output = LiveOutput.rendering else { return callBack(body) }
        nonisolated(unsafe) let body = body
        output.whenHeard { [context, worker = workers.callbacks] in
            worker.run { AppContext.$acting.withValue(context, operation: body) }
        }
    }

    private func quieten(_ body: () -> Void) {
        context.perform {
            if phase != .stopped { context.host.note(.askedForQuiet) }
            body()
        }
        gate.withLock {}
    }

    private func proceed() throws(Refusal) {
        guard phase != .running else { return }
        let status = context.session.status
        if input != nil {
            try context.session.startRecording(ObjectIdentifier(self), isUnpausing: phase == .paused)
        } else if !status.configuration.category.traits.hasOutput {
            throw Refusal(.incompatibleCategory, "P3", "The \(status.configuration.category) category has no output.")
        } else {
            try context.session.activateForIO()
        }
        phase = .running
        output?.start()
        input?.start()
        context.session.setPlaying(output != nil, ObjectIdentifier(self))
    }

    private func halt(as next: Phase) {
        phase = next
        output?.stop()
        input?.stop()
        guard next != .frozen else { return }
        context.session.setPlaying(false, ObjectIdentifier(self))
        context.session.stopRecording(ObjectIdentifier(self))
    }

    private func close() {
        halt(as: .stopped)
        level.start -= output?.voice.consumed ?? 0
        let ended = output.take()
        input = nil
        ended?.abandon()
    }
}

extension LiveIO: SessionClient {
    package var isDefunct: Bool { context.read { isDead } }

    package func sessionDecided(_ decision: Decision) {
        let isActive = phase == .running || phase == .frozen
        switch decision.action {
        case .frozen where phase == .running && input == nil: halt(as: .frozen)
        case .thawed where phase == .frozen:
            phase = .running
            output?.start()
        case .mediaServicesReset(keepsPlayers: false): isDead = true
        case .captureHalted where input == nil, .halted where output == nil: break
        case .interrupted, .halted, .captureHalted, .frozen, .mediaServicesLost, .killed:
            guard isActive else { return }
            halt(as: .paused)
            onHalt()
        default: break
        }
    }

    package func sessionChanged() {
        if phase == .running { input?.start() }
        onSessionChange()
    }

    /// Stops it from `onSessionChange`.
    package func haltForNewHardware() { close() }
}

/// The way to a client's closures.
struct Lane: @unchecked Sendable {
    let context: AppContext
    let worker: any Worker
    let gate: NSRecursiveLock

    /// On the worker.
    func enter<Result>(_ body: () -> Result) -> Result {
        gate.withLock { AppContext.$acting.withValue(context, operation: body) }
    }
}
