import BatonPolicy
import BatonRuntime
import BatonSimulator

/// Why an app's step did not work.
struct ActionFailure: Error {
    let code: Refusal.Code?
    let reason: String
}

/// One app of a scenario, which acts through the public frameworks. Make and use it as that app.
/// It is unchecked because notification handlers reach it, on the main queue like everything else.
final class ScriptedApp: @unchecked Sendable {
    let app: SimulatedApp
    var received: [Received] = []
    private(set) var latestTone: Double?

    private let phone: SimulatedPhone
    private let session = AVAudioSession.sharedInstance()
    /// Earlier players play on.
    private var players: [any ScriptedPlayer] = []
    private var observers: [any NSObjectProtocol] = []
    private var resumesWhenAsked = false
    private var pausesOnUnplug = false
    private var isWaitingToStart = false
    private lazy var endWatch = EndWatch { [weak self] in self?.releaseFocus() }
    /// `play()` returns only false, so its reason comes from the policy's decision.
    private let decisions = DecisionWatch()

    init(_ app: SimulatedApp, on phone: SimulatedPhone) {
        self.app = app
        self.phone = phone
        Control.withLock { [decisions] in app.context.session.add(decisions) }
        decisions.onTurn.exchange { [weak self, context = app.context] in
            context.callBack { [self] in self?.takeTurn() }
        }
        observe(AVAudioSession.interruptionNotification) { $0.interruptionChanged($1) }
        observe(AVAudioSession.routeChangeNotification) { $0.routeChanged($1) }
        observe(AVAudioSession.silenceSecondaryAudioHintNotification) {
            $0.note("hint", $1[AVAudioSessionSilenceSecondaryAudioHintTypeKey] as? UInt == 1 ? "begin" : "end")
        }
        observe(AVAudioSession.mediaServicesWereLostNotification) { app, _ in app.note("media-services", "lost") }
        observe(AVAudioSession.mediaServicesWereResetNotification) { app, _ in app.note("media-services", "reset") }
    }

    var isPlaying: Bool { players.last { !($0 is AVAudioRecorder) }?.isPlaying ?? false }
    var isRecording: Bool { players.last { $0 is AVAudioRecorder }?.isPlaying ?? false }

    /// An app with a kind behaves as `baton play --as` does: it waits for its turn, resumes when it may, pauses for an
    /// unplug, and lets go when its sound stops.
    private var hasKind: Bool { [.declared, .configuration, .recording].contains(app.summary?.kindSource) }

    /// Leaves ordinary files of whatever is still being recorded.
    func closeRecordings() { for case let recorder as AVAudioRecorder in players { recorder.stop() } }

    func perform(_ action: Action) throws(ActionFailure) {
        decisions.latestRefusal.exchange(nil)
        do { try attempt(action) } catch {
            if let latestRefusal = decisions.latestRefusal.value {
                throw ActionFailure(code: latestRefusal.code, reason: latestRefusal.reason)
            }
            throw error as? ActionFailure ?? ActionFailure(code: nil, reason: error.localizedDescription)
        }
    }

    private func attempt(_ action: Action) throws {
        switch action {
        case .category(let category, let mode, let options):
            let options = AVAudioSession.CategoryOptions(rawValue: options.rawValue)
            guard let mode else { return try session.setCategory(.init(category), options: options) }
            try session.setCategory(.init(category), mode: .init(mode), options: options)
        case .activate: try session.setActive(true)
        case .deactivate(let notifyOthers):
            try session.setActive(false, options: notifyOthers ? .notifyOthersOnDeactivation : [])
        case .play(let sound, let loops):
            let player =
                switch sound {
                case .tone(let hertz, let duration): try AVAudioPlayer(data: .tone(hertz, for: duration))
                case .file(let url): try AVAudioPlayer(contentsOf: url)
                }
            player.delegate = endWatch
            player.numberOfLoops = loops ? -1 : 0
            try start(player, sound)
        case .stream(let sound):
            guard let address = URL(string: "https://simulated.invalid/\(UUID())") else { return }
            switch sound {
            case .tone(let hertz, let duration): phone.serve(address, data: .tone(hertz, for: duration))
            case .file(let url):
                // Otherwise a missing file would only show as silence.
                _ = try AVAudioPlayer(contentsOf: url)
                phone.serve(address, from: url)
            }
            let player = AVPlayer(url: address)
            observers.append(
                app.notificationCenter.addObserver(
                    forName: .AVPlayerItemDidPlayToEndTime, object: player.currentItem, queue: nil
                ) { [weak self] _ in self?.releaseFocus() })
            try start(player, sound)
        case .record(let url):
            let formats = [
                "m4a": kAudioFormatMPEG4AAC, "mp4": kAudioFormatMPEG4AAC, "aac": kAudioFormatMPEG4AAC,
                "flac": kAudioFormatFLAC,
            ]
            let format = formats[url.pathExtension.lowercased()] ?? kAudioFormatLinearPCM
            try start(AVAudioRecorder(url: url, settings: [AVFormatIDKey: format]), .file(url))
        case .resume: try resume()
        case .pause, .stop:
            if case .pause = action { try latestPlayer().pause() } else { try latestPlayer().stop() }
            releaseFocus()
        case .resumes: resumesWhenAsked = true
        case .pauses: pausesOnUnplug = true
        case .listens: listen()
        case .override(let toSpeaker): try session.overrideOutputAudioPort(toSpeaker ? .speaker : .none)
        case .input(let type):
            guard let port = session.availableInputs?.first(where: { $0.portType == .init(type) }) else {
                throw ActionFailure(code: .badParam, reason: "\(type.rawValue) is not among its available inputs.")
            }
            try session.setPreferredInput(port)
        }
    }

    private func start(_ player: any ScriptedPlayer, _ sound: Action.Sound) throws(ActionFailure) {
        if case .tone(let hertz, _) = sound { latestTone = hertz }
        players.append(player)
        try resume()
    }

    private func releaseFocus() {
        isWaitingToStart = false
        if hasKind && !isRecording { try? session.setActive(false, options: .notifyOthersOnDeactivation) }
    }

    private func takeTurn() { if isWaitingToStart { try? resume() } }

    private func resume() throws(ActionFailure) {
        if hasKind, try !(latestPlayer() is AVAudioRecorder) {
            let mixes = app.summary?.kind.isMedia == false
            if session.category == .soloAmbient {
                try? session.setCategory(.playback, options: mixes ? .mixWithOthers : [])
            }
            try? session.setActive(true)
            isWaitingToStart = session.status.isWaiting || session.status.interruption != nil
            if isWaitingToStart { return }
        }
        guard try latestPlayer().start() else {
            let reason = "It does not start: the category does not allow it, or a media reset has destroyed it."
            throw ActionFailure(code: nil, reason: reason)
        }
    }

    private func latestPlayer() throws(ActionFailure) -> any ScriptedPlayer {
        guard let player = players.last else { throw ActionFailure(code: nil, reason: "It has no player yet.") }
        return player
    }

    // MARK: Notifications

    private func listen() {
        let center = MPRemoteCommandCenter.shared()
        let commands: [(MPRemoteCommand, RemoteCommand.Kind)] = [
            (center.playCommand, .play), (center.pauseCommand, .pause),
            (center.togglePlayPauseCommand, .togglePlayPause),
            (center.nextTrackCommand, .nextTrack), (center.previousTrackCommand, .previousTrack),
        ]
        for (command, kind) in commands {
            command.removeTarget(nil)
            command.addTarget { [weak self] _ in
                guard let self else { return .commandFailed }
                note("remote", kind.rawValue)
                guard [.play, .pause, .togglePlayPause].contains(kind) else { return .success }
                let pauses = kind == .pause || (kind == .togglePlayPause && isPlaying)
                return (try? attempt(pauses ? .pause : .resume)) == nil ? .commandFailed : .success
            }
        }
    }

    private func observe(
        _ name: Notification.Name, _ handle: @escaping @Sendable (ScriptedApp, [AnyHashable: Any]) -> Void
    ) {
        observers.append(
            app.notificationCenter.addObserver(forName: name, object: session, queue: nil) { [weak self] in
                if let self { handle(self, $0.userInfo ?? [:]) }
            })
    }

    private func note(_ kind: String, _ detail: String) { received.append(Received(kind: kind, detail: detail)) }

    private func interruptionChanged(_ info: [AnyHashable: Any]) {
        guard info[AVAudioSessionInterruptionTypeKey] as? UInt == AVAudioSession.InterruptionType.ended.rawValue else {
            isWaitingToStart = hasKind
            return note("interruption", "began")
        }
        let options = AVAudioSession.InterruptionOptions(
            rawValue: info[AVAudioSessionInterruptionOptionKey] as? UInt ?? 0)
        note("interruption", options.contains(.shouldResume) ? "ended shouldResume" : "ended")
        if (resumesWhenAsked || isWaitingToStart) && options.contains(.shouldResume) { try? resume() }
    }

    private func routeChanged(_ info: [AnyHashable: Any]) {
        let value = info[AVAudioSessionRouteChangeReasonKey] as? UInt
        guard let reason = RouteChangeReason.allCases.first(where: { $0.appleValue == value }) else { return }
        note("route", reason.rawValue)
        guard pausesOnUnplug || (hasKind && app.summary?.kind.outlastsUnplug == false), reason == .oldDeviceUnavailable
        else { return }
        for player in players { player.pause() }
        releaseFocus()
    }
}

private final class EndWatch: NSObject, AVAudioPlayerDelegate {
    private let onEnd: () -> Void

    init(_ onEnd: @escaping () -> Void) { self.onEnd = onEnd }

    func audioPlayerDidFinishPlaying(_ player: AVAudioPlayer, successfully flag: Bool) { onEnd() }
}

private final class DecisionWatch: SessionClient {
    let latestRefusal = Locked<Refusal?>(nil)
    let onTurn = Locked<@Sendable () -> Void>({})

    @Control func sessionDecided(_ decision: Decision) {
        if case .refused(let refusal) = decision.action { latestRefusal.exchange(refusal) }
        if decision.action == .getsTurn { Control.afterUnlock(onTurn.value) }
    }
}

/// A player or a recorder, as the steps `resume`, `pause` and `stop` see it.
protocol ScriptedPlayer {
    var isPlaying: Bool { get }
    func start() -> Bool
    func pause()
    func stop()
}

extension AVAudioPlayer: ScriptedPlayer {
    func start() -> Bool { play() }
}

extension AVPlayer: ScriptedPlayer {
    var isPlaying: Bool { timeControlStatus == .playing }

    func start() -> Bool {
        play()
        return rate > 0
    }

    func stop() { pause() }
}

extension AVAudioRecorder: ScriptedPlayer {
    var isPlaying: Bool { isRecording }

    func start() -> Bool { record() }
}
