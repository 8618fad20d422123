import AVFoundation

/// Plays one episode with the manners that iOS expects. Nothing in it knows about Baton.
@MainActor
public class PodcastPlayer {
    /// Whether the listener wants sound, which an interruption does not change.
    public private(set) var wantsToPlay = false

    let session = AVAudioSession.sharedInstance()
    var player: AVAudioPlayer?
    private let episode: URL
    private var savedPosition: TimeInterval = 0
    private var observers: [any NSObjectProtocol] = []

    public required init(episode: URL) {
        self.episode = episode
        observe(AVAudioSession.interruptionNotification) { me, info in
            guard info[AVAudioSessionInterruptionTypeKey] == AVAudioSession.InterruptionType.ended.rawValue else {
                return
            }
            let options = AVAudioSession.InterruptionOptions(rawValue: info[AVAudioSessionInterruptionOptionKey] ?? 0)
            me.interruptionEnded(shouldResume: options.contains(.shouldResume))
        }
        observe(AVAudioSession.routeChangeNotification) { me, info in
            let reason = AVAudioSession.RouteChangeReason(rawValue: info[AVAudioSessionRouteChangeReasonKey] ?? 0)
            if reason == .oldDeviceUnavailable { me.outputWasUnplugged() }
        }
        observe(AVAudioSession.mediaServicesWereResetNotification) { me, _ in me.mediaServicesWereReset() }
    }

    isolated deinit { observers.forEach(NotificationCenter.default.removeObserver) }

    public var isPlaying: Bool { player?.isPlaying ?? false }
    public var position: TimeInterval { player?.currentTime ?? savedPosition }

    public func play() throws {
        if player == nil {
            try configureSession()
            player = try AVAudioPlayer(contentsOf: episode)
            player?.currentTime = savedPosition
        }
        try session.setActive(true)
        player?.play()
        wantsToPlay = true
    }

    public func pause() {
        player?.pause()
        wantsToPlay = false
    }

    /// Pauses, and lets whatever was playing before carry on.
    public func close() {
        pause()
        try? session.setActive(false, options: .notifyOthersOnDeactivation)
    }

    func configureSession() throws {
        try session.setCategory(.playback, mode: .spokenAudio)
    }

    func interruptionEnded(shouldResume: Bool) {
        if shouldResume && wantsToPlay { try? play() } else { pause() }
    }

    func outputWasUnplugged() { pause() }

    /// The old player is dead and the session has forgotten its category. `play()` makes both again.
    func mediaServicesWereReset() {
        savedPosition = position
        player = nil
        wantsToPlay = false
    }

    private func observe(
        _ name: Notification.Name, _ handle: @escaping @MainActor (PodcastPlayer, [String: UInt]) -> Void
    ) {
        observers.append(
            NotificationCenter.default.addObserver(forName: name, object: session, queue: .main) { [weak self] in
                let numbers = ($0.userInfo as? [String: Any] ?? [:]).compactMapValues { $0 as? UInt }
                MainActor.assumeIsolated { if let self { handle(self, numbers) } }
            })
    }
}
