import BatonTesting
import TestSupport
import Testing

typealias Session = AVAudioSession

var session: AVAudioSession { .sharedInstance() }

extension SimulatedPhone.Options {
    /// These tests react on the main queue only.
    static func quick(
        backgroundAudio: Bool = true, iOS: Int = 18, _ accessories: Accessory...,
        change: (inout Self) -> Void = { _ in }
    ) -> Self {
        var options = Self(
            backgroundAudio: backgroundAudio, iOS: iOS, accessories: accessories, keepsSound: true, settling: .mainQueue
        )
        change(&options)
        return options
    }
}

extension SimulatedPhone {
    var samples: Samples { Samples(sound) }

    /// Lets every app react to what the test has just done.
    func settle() async { await advance(by: 0) }
}

@MainActor var phone: SimulatedPhone { .current }

/// Sets the session up, and plays an endless tone.
func play(
    _ hertz: Double = 440, _ category: Session.Category = .playback, mode: Session.Mode = .default,
    _ options: Session.CategoryOptions = []
) throws -> AVAudioPlayer {
    try session.setCategory(category, mode: mode, options: options)
    let player = try AVAudioPlayer(data: .tone(hertz))
    guard player.play() else { throw TestFailure("The player did not start") }
    return player
}

/// The code of the session error that the body throws, or `none`.
func refusal(_ body: () throws -> Void) -> Session.ErrorCode? {
    do {
        try body()
        return Session.ErrorCode.none
    } catch let error as NSError {
        return error.domain == NSOSStatusErrorDomain ? Session.ErrorCode(rawValue: error.code) : nil
    }
}

/// Collects values from callbacks.
final class Log<Value>: @unchecked Sendable {
    private let lock = NSLock()
    private var stored: [Value] = []

    var values: [Value] { lock.withLock { stored } }

    func add(_ value: Value) { lock.withLock { stored.append(value) } }

    /// Everything since the last call.
    func take() -> [Value] {
        lock.withLock {
            defer { stored = [] }
            return stored
        }
    }
}

/// An app's session notifications, in words.
final class Inbox {
    let notifications = Log<Notification>()
    private let center: NotificationCenter
    private var observer: (any NSObjectProtocol)?

    init(_ app: SimulatedApp = SimulatedPhone.current.app) {
        center = app.notificationCenter
        observer = center.addObserver(forName: nil, object: app.run { session }, queue: nil) { [notifications] in
            notifications.add($0)
        }
    }

    deinit { observer.map(center.removeObserver) }

    /// What has come since the last call. Route changes are left out unless they are asked for.
    func take(routes: Bool = false) -> [String] {
        notifications.take().compactMap { notification in
            func number(_ key: String) -> UInt { notification.userInfo?[key] as? UInt ?? 99 }
            switch notification.name {
            case Session.interruptionNotification where number(AVAudioSessionInterruptionTypeKey) == 1:
                let reason = Session.InterruptionReason(rawValue: number(AVAudioSessionInterruptionReasonKey))
                return reason == .default ? "began" : "began \(reason.map { "\($0)" } ?? "?")"
            case Session.interruptionNotification:
                return [0: "ended", 1: "ended shouldResume"][number(AVAudioSessionInterruptionOptionKey)] ?? "ended ?"
            case Session.routeChangeNotification:
                let reason = Session.RouteChangeReason(rawValue: number(AVAudioSessionRouteChangeReasonKey))
                return routes ? reason.map { "\($0)" } ?? "?" : nil
            case Session.silenceSecondaryAudioHintNotification:
                return number(AVAudioSessionSilenceSecondaryAudioHintTypeKey) == 1 ? "hint begin" : "hint end"
            case Session.mediaServicesWereLostNotification: return "lost"
            case Session.mediaServicesWereResetNotification: return "reset"
            default: return notification.name.rawValue
            }
        }
    }

    var interruptions: [String] { take().filter { !$0.hasPrefix("hint") } }
}

/// Another app with its own inbox, in front and playing.
struct Rival {
    let app: SimulatedApp
    let player: AVAudioPlayer
    let inbox: Inbox
    let hertz: Double

    @MainActor
    init(
        _ hertz: Double = 880, _ category: Session.Category = .playback, mode: Session.Mode = .default,
        _ options: Session.CategoryOptions = []
    ) async throws {
        self.hertz = hertz
        app = await phone.open("app \(Int(hertz))", backgroundAudio: true)
        inbox = Inbox(app)
        player = try app.run { try play(hertz, category, mode: mode, options) }
        await phone.settle()
    }

    var session: Session { app.run { .sharedInstance() } }
    var gain: Float { app.gain(ofTone: hertz) }

    @MainActor
    func leave(notifying: Bool = true) async throws {
        player.stop()
        try session.setActive(false, options: notifying ? .notifyOthersOnDeactivation : [])
        await phone.settle()
    }
}
