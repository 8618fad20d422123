import BatonPolicy
import BatonRuntime

/// Turns the policy's decisions into the session's notifications and delegate calls.
final class SessionAnnouncer: SessionClient {
    weak var session: AVAudioSession?
    private(set) weak var delegate: (any AVAudioSessionDelegate)?
    private let context: AppContext
    private var inputObservation: NSKeyValueObservation?

    init(context: AppContext) { self.context = context }

    func setDelegate(_ delegate: (any AVAudioSessionDelegate)?) {
        self.delegate = delegate
        inputObservation = session?.observe(\.isInputAvailable) { session, _ in
            session.delegate?.inputIsAvailableChanged(session.isInputAvailable)
        }
    }

    func sessionDecided(_ decision: Decision) {
        switch decision.action {
        case .interrupted(let reason):
            var info: [AnyHashable: Any] = [
                AVAudioSessionInterruptionTypeKey: number(AVAudioSession.InterruptionType.began),
                AVAudioSessionInterruptionReasonKey: number(AVAudioSession.InterruptionReason(reason)),
            ]
            if reason == .appWasSuspended { info[AVAudioSessionInterruptionWasSuspendedKey] = NSNumber(value: true) }
            post(AVAudioSession.interruptionNotification, info)
            tellDelegate { $0.beginInterruption() }
        case .interruptionEnded(let shouldResume):
            let options: AVAudioSession.InterruptionOptions = shouldResume ? .shouldResume : []
            post(
                AVAudioSession.interruptionNotification,
                [
                    AVAudioSessionInterruptionTypeKey: number(AVAudioSession.InterruptionType.ended),
                    AVAudioSessionInterruptionOptionKey: number(options),
                ])
            tellDelegate { $0.endInterruption(withFlags: Int(options.rawValue)) }
        case .routeChanged(let reason, let previous, _):
            post(
                AVAudioSession.routeChangeNotification,
                [
                    AVAudioSessionRouteChangeReasonKey: NSNumber(value: reason.appleValue),
                    AVAudioSessionRouteChangePreviousRouteKey: AVAudioSessionRouteDescription(previous, context),
                ])
        case .secondaryAudioHint(let shouldSilence):
            let type: AVAudioSession.SilenceSecondaryAudioHintType = shouldSilence ? .begin : .end
            post(
                AVAudioSession.silenceSecondaryAudioHintNotification,
                [AVAudioSessionSilenceSecondaryAudioHintTypeKey: number(type)])
        case .mediaServicesLost: post(AVAudioSession.mediaServicesWereLostNotification, nil)
        case .mediaServicesReset: post(AVAudioSession.mediaServicesWereResetNotification, nil)
        default: break
        }
    }

    /// An `NSNumber` casts to `UInt`, `Int` and itself, as on iOS. A stored `UInt` does not.
    private func number(_ value: some RawRepresentable<UInt>) -> NSNumber { NSNumber(value: value.rawValue) }

    private func post(_ name: Notification.Name, _ info: [AnyHashable: Any]?) {
        context.post(name, from: session, userInfo: info)
    }

    private func tellDelegate(_ call: @escaping (any AVAudioSessionDelegate) -> Void) {
        if delegate != nil { context.callBack { [weak session] in session?.delegate.map(call) } }
    }
}

extension AVAudioSession.InterruptionReason {
    fileprivate init(_ reason: BatonPolicy.InterruptionReason) {
        switch reason {
        case .default: self = .default
        case .appWasSuspended: self = .appWasSuspended
        case .routeDisconnected: self = .routeDisconnected
        }
    }
}
