/// Everything that can happen to the policy.
package enum PolicyEvent: Sendable {
    case launch(SessionID, Launch)
    case request(SessionID, SessionRequest)
    case exit(SessionID)

    case bringToFront(SessionID)
    /// The user works with an app over the front one, as in Slide Over, and then puts it away.
    case launchInOverlay(SessionID, Launch)
    case overlay(SessionID, isShown: Bool)
    case goHome
    case lock
    case unlock
    case sleep
    case silentSwitch(on: Bool)
    case setVolume(Float)
    case system(SystemEvent)

    case remoteCommand(RemoteCommand)
    case button(ButtonGesture, device: String, isCar: Bool)
    /// The system music player, which gets commands when no app has claimed them (P26).
    case designateMusicApp(SessionID)

    /// The complete list of connected ports, and the ids of any that have left only because their card changed profile.
    case ports([AudioPort], stillPluggedIn: Set<String> = [])
    case pick(device: String)
    /// A fallback is a default that the server chose by itself, because the last one's sink or source had gone.
    case serverDefault(Direction, device: String, isFallback: Bool = false)
    /// An effects program asks for a session's stream to use another sink or source. Nil withdraws that (L15).
    case redirect(SessionID, from: String, to: String?)
    case mediaServices(areUp: Bool)

    /// A program that is not Baton's appeared or changed (L5).
    case program(SessionID, Program)
    /// The user operated a paused media player, so Baton does not resume it (L6).
    case programOperated(SessionID)
    /// A session turned out to descend from a `baton run` command (L5).
    case adopt(SessionID, parent: SessionID?)

    /// An app's process was stopped, as by Ctrl-Z, or has continued (L10).
    case processStopped(SessionID, isStopped: Bool)

    /// The time in `Outcome.wakeAt` has come.
    case timePassed
}

/// What an app asks of its own session.
package enum SessionRequest: Equatable, Sendable {
    /// Names and bits are Apple's raw values, unchecked. A nil mode keeps the current one.
    case setCategory(category: String, mode: String?, options: UInt, policy: UInt)
    case setMode(mode: String)
    case activate
    case deactivate(notifyOthers: Bool)
    case setPlaying(isPlaying: Bool)
    case startRecording(isUnpausing: Bool)
    case stopRecording
    case setListening(isListening: Bool)
    case setFlag(flag: SessionFlag, isOn: Bool)

    case overrideOutput(toSpeaker: Bool)
    case preferInput(port: String?)
    case preferDataSource(port: String, source: Int?)
    case preferPolarPattern(port: String, source: Int, pattern: String?)
    case preferSampleRate(hertz: Double)
    case preferBufferDuration(seconds: Seconds)
    case preferChannels(direction: Direction, count: Int)
    case setInputGain(gain: Float)
    case setOutputVolume(volume: Float)
    case pickOutput(port: String)

    case requestRecordPermission
    case beginBackgroundTask
    case endBackgroundTask
}

package enum SessionFlag: String, Sendable {
    case prefersNoInterruptionsFromSystemAlerts
    case prefersInterruptionOnRouteDisconnect
    case allowsSystemSoundsDuringRecording
}

/// What a session stands for.
package enum Role: String, Sendable {
    /// An app that uses Baton's frameworks.
    case app
    /// `baton run`, which holds a session on behalf of its descendants.
    case runner
    /// `baton run --call`.
    case callRunner
    /// The rest are other programs, as the table in L5 sorts them.
    case mediaPlayer, stream, call, systemSound

    package var isBaton: Bool { self == .app || isRunner }
    package var isRunner: Bool { self == .runner || self == .callRunner }
    var isCall: Bool { self == .call || self == .callRunner }
}

package struct Launch: Equatable, Sendable {
    package var name: String
    package var role: Role
    package var hasBackgroundAudio: Bool
    /// The user's answer if the app asks for the microphone.
    package var userAllowsRecording: Bool
    /// Present when the app had a session under an earlier holder of the policy (L12).
    package var restored: RestoredSession?

    package init(
        name: String, role: Role = .app, hasBackgroundAudio: Bool = false,
        userAllowsRecording: Bool = true, restored: RestoredSession? = nil
    ) {
        self.name = name
        self.role = role
        self.hasBackgroundAudio = hasBackgroundAudio
        self.userAllowsRecording = userAllowsRecording
        self.restored = restored
    }
}

package struct RestoredSession: Equatable, Sendable {
    package var status: SessionStatus
    package var isPlaying: Bool
    /// The ids of the ports in its route. Older clients leave it out.
    package var route: [String]?

    package init(status: SessionStatus, isPlaying: Bool) {
        self.status = status
        self.isPlaying = isPlaying
    }
}

package struct Program: Equatable, Sendable {
    package var name: String
    package var role: Role
    package var isPlaying: Bool
    package var parent: SessionID?
    /// It was running before the policy started, so it interrupts no session (L12).
    package var wasAlreadyRunning: Bool
    /// An earlier holder of the policy paused it.
    package var wasInterrupted = false
    /// False for a media player that has no pause, or has ignored one.
    package var canPause = true
    /// It ignored a pause command, so its playing does not count as a new start.
    package var ignoredPause = false

    package init(
        name: String, role: Role, isPlaying: Bool, parent: SessionID? = nil,
        wasAlreadyRunning: Bool = false
    ) {
        self.name = name
        self.role = role
        self.isPlaying = isPlaying
        self.parent = parent
        self.wasAlreadyRunning = wasAlreadyRunning
    }
}
