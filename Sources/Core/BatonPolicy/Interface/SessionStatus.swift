/// All that an app may know about its own session.
package struct SessionStatus: Equatable, Sendable {
    package var configuration = SessionConfiguration()
    package var preferences = SessionPreferences()
    package var isActive = false
    package var interruption: Explanation?
    package var ducking: Explanation?
    package var muting: Explanation?
    package var isOtherAudioPlaying = false
    package var shouldSilenceSecondaryAudio = false
    package var promptStyle = PromptStyle.normal
    package var recordPermission = RecordPermission.undetermined
    package var appState = AppState.foreground
    /// Nil in the foreground.
    package var backgroundBudget: BackgroundBudget?
    package var calls: [Call] = []
    /// Whether recording again after an interruption appends (L14) or overwrites (P17).
    package var keepsInterruptedRecordings = false
    package var systemSounds = SystemSoundRights()
    /// Nil on a phone, and from a daemon that is too old to know of kinds.
    package var kind: Kind?
    /// Whether it is a prompt that has to let another finish first (F2).
    package var isWaiting = false
    /// The level while it is ducked, and how long the way down and up takes.
    package var duckLevel = Ducking.gain
    package var fade = Ducking.rampDuration
    /// The sink or zone that it has chosen (F9).
    package var output: String?

    package init() {}

    /// The target gain of the app's output.
    package var gain: Float { muting != nil ? 0 : ducking != nil ? duckLevel : 1 }
}

/// What System Sound Services may do for an app just now (P21, P22).
package struct SystemSoundRights: Equatable, Sendable {
    package var maySound = true
    /// By the silent switch, which some sounds ignore.
    package var isSilenced = false
    package var mayVibrate = true
    package var alertsVibrate = true
}

/// Who caused a state, and under which rule.
package struct Explanation: Equatable, Sendable {
    package var cause: String
    package var rule: Rule

    package init(cause: String, rule: Rule) { (self.cause, self.rule) = (cause, rule) }
}

/// How far and how fast a ducked session is lowered, unless the configuration says otherwise (S11, F7).
package enum Ducking {
    package static let gain: Float = 0.2
    package static let rampDuration: Seconds = 0.25
}

package enum PromptStyle: String, Sendable {
    case none, short, normal
}

package enum RecordPermission: String, Sendable {
    case undetermined, denied, granted
}

package enum AppState: String, Sendable {
    case foreground, background, suspended
}

/// An app's hardware preferences. Only those of the route's owner are applied (S22).
package struct SessionPreferences: Equatable, Sendable {
    package var sampleRate: Double?
    package var bufferDuration: Seconds?
    package var inputChannels: Int?
    package var outputChannels: Int?
    package var input: String?
    package var overridesToSpeaker = false
    /// By port.
    package var dataSources: [String: Int] = [:]
    /// By data source.
    package var polarPatterns: [Int: String] = [:]
    package var noInterruptionsFromSystemAlerts = false
    package var interruptionOnRouteDisconnect = true
    package var systemSoundsDuringRecording = false
}
