/// An `AVAudioSession.InterruptionType`.
public let AVAudioSessionInterruptionTypeKey = "AVAudioSessionInterruptionTypeKey"
/// `AVAudioSession.InterruptionOptions`, when an interruption ends.
public let AVAudioSessionInterruptionOptionKey = "AVAudioSessionInterruptionOptionKey"
/// An `AVAudioSession.InterruptionReason`, when an interruption begins.
public let AVAudioSessionInterruptionReasonKey = "AVAudioSessionInterruptionReasonKey"
/// True when the interruption only reports an earlier suspension.
public let AVAudioSessionInterruptionWasSuspendedKey = "AVAudioSessionInterruptionWasSuspendedKey"
/// An `AVAudioSession.RouteChangeReason`.
public let AVAudioSessionRouteChangeReasonKey = "AVAudioSessionRouteChangeReasonKey"
/// The `AVAudioSessionRouteDescription` from before the change.
public let AVAudioSessionRouteChangePreviousRouteKey = "AVAudioSessionRouteChangePreviousRouteKey"
/// An `AVAudioSession.SilenceSecondaryAudioHintType`.
public let AVAudioSessionSilenceSecondaryAudioHintTypeKey = "AVAudioSessionSilenceSecondaryAudioHintTypeKey"

extension AVAudioSession {
    /// An interruption began or ended.
    public static let interruptionNotification = Notification.Name("AVAudioSessionInterruptionNotification")
    /// The route changed.
    public static let routeChangeNotification = Notification.Name("AVAudioSessionRouteChangeNotification")
    /// The media server, or on Linux the sound server, went away.
    public static let mediaServicesWereLostNotification =
        Notification.Name("AVAudioSessionMediaServicesWereLostNotification")
    /// The media server, or on Linux the sound server, came back.
    public static let mediaServicesWereResetNotification =
        Notification.Name("AVAudioSessionMediaServicesWereResetNotification")
    /// Another app's main audio started or stopped.
    public static let silenceSecondaryAudioHintNotification =
        Notification.Name("AVAudioSessionSilenceSecondaryAudioHintNotification")

    /// Whether an interruption began or ended.
    public enum InterruptionType: UInt, Sendable {
        case ended, began
    }

    /// What the app may do now that an interruption has ended.
    public struct InterruptionOptions: OptionSet, Hashable, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// The user expects the sound to come back.
        public static let shouldResume = Self(rawValue: 1)
    }

    /// Why an interruption began.
    public enum InterruptionReason: UInt, Sendable {
        case `default`, appWasSuspended, builtInMicMuted
        case routeDisconnected = 4
    }

    /// Why the route changed.
    public enum RouteChangeReason: UInt, Sendable {
        case unknown, newDeviceAvailable, oldDeviceUnavailable, categoryChange, override
        case wakeFromSleep = 6
        case noSuitableRouteForCategory, routeConfigurationChange
    }

    /// Whether another app's main audio began or ended.
    public enum SilenceSecondaryAudioHintType: UInt, Sendable {
        case end, begin
    }
}

/// The session's notifications, as calls. Every method is optional.
public protocol AVAudioSessionDelegate: NSObjectProtocol {
    /// An interruption began. It comes on the main queue, after the notification.
    func beginInterruption()
    /// Implement this or `endInterruption()`.
    func endInterruption(withFlags flags: Int)
    /// An interruption ended. It is not called if `endInterruption(withFlags:)` is implemented.
    func endInterruption()
    /// The session's `isInputAvailable` changed to this value.
    func inputIsAvailableChanged(_ isInputAvailable: Bool)
}

extension AVAudioSessionDelegate {
    public func beginInterruption() {}
    public func endInterruption(withFlags flags: Int) { endInterruption() }
    public func endInterruption() {}
    public func inputIsAvailableChanged(_ isInputAvailable: Bool) {}
}
