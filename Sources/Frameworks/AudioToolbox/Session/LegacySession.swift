import BatonPolicy
import BatonRuntime

/// The state behind the C session functions: initialisation and listeners.
final class LegacySession: ContextBound, Sendable {
    struct Listener {
        let property: AudioSessionPropertyID
        let function: AudioSessionPropertyListener
        let clientData: UnsafeMutableRawPointer?
        let observation: NSKeyValueObservation?

        func matches(
            _ property: AudioSessionPropertyID, _ function: AudioSessionPropertyListener?,
            _ clientData: UnsafeMutableRawPointer?
        ) -> Bool {
            property == self.property && clientData == self.clientData
                && unsafeBitCast(function, to: Int.self) == unsafeBitCast(self.function, to: Int.self)
        }
    }

    let context: AppContext
    private let listeners = Locked<[Listener]>([])
    /// Readable only inside the callback for an interruption's end (S43).
    let interruptionType = Locked<AudioSessionInterruptionType?>(nil)
    /// Nil until the session is initialised.
    private let onInterruption = Locked<(@Sendable (UInt32) -> Void)?>(nil)

    @Control private init(context: AppContext) {
        self.context = context
        context.session.add(self)
    }

    static var current: LegacySession {
        let context = AppContext.current
        return context.singleton { LegacySession(context: context) }
    }

    static func call(_ body: (LegacySession) throws(StatusError) -> Void) -> OSStatus {
        let session = current
        guard session.onInterruption.value != nil else { return kAudioSessionNotInitialized }
        return StatusError.catching { () throws(StatusError) in try body(session) }
    }

    func initialize(listener: AudioSessionInterruptionListener?, clientData: UnsafeMutableRawPointer?) -> OSStatus {
        context.connect()
        nonisolated(unsafe) let clientData = clientData
        return onInterruption.update { handler in
            guard handler == nil else { return kAudioSessionAlreadyInitialized }
            handler = { listener?(clientData, $0) }
            return kAudioSessionNoError
        }
    }

    func send(_ request: SessionRequest) throws(StatusError) {
        do { try context.send(request) } catch {
            throw error.code == .badParam ? .unsupportedProperty : StatusError(status: error.code.status)
        }
    }

    // MARK: Listeners

    private subscript(valueOf property: AudioSessionPropertyID) -> PropertyValue? { value(of: property) }

    func addListener(
        _ function: AudioSessionPropertyListener?, _ clientData: UnsafeMutableRawPointer?,
        to property: AudioSessionPropertyID
    ) throws(StatusError) {
        let isEvent = property == kAudioSessionProperty_AudioRouteChange || property == kAudioSessionProperty_ServerDied
        guard let function, isEvent || value(of: property) != nil else { throw .unsupportedProperty }
        guard !listeners.value.contains(where: { $0.matches(property, function, clientData) }) else { return }
        nonisolated(unsafe) let clientData = clientData
        let observation = observe(\.[valueOf: property], options: .new) { _, change in
            guard let value = change.newValue ?? nil else { return }
            value.lend { function(clientData, property, value.size, $0) }
        }
        let listener = Listener(
            property: property, function: function, clientData: clientData, observation: observation)
        listeners.update { $0.append(listener) }
    }

    func removeListeners(where matches: (Listener) -> Bool) {
        let removed = listeners.update { all in
            defer { all.removeAll(where: matches) }
            return all.filter(matches)
        }
        for listener in removed { listener.observation?.invalidate() }
    }

    private func announce(_ property: AudioSessionPropertyID, _ value: PropertyValue) {
        guard listeners.update({ $0.contains { $0.property == property } }) else { return }
        nonisolated(unsafe) let value = value
        context.callBack { [self] in
            for listener in listeners.value where listener.property == property {
                value.lend { listener.function(listener.clientData, property, value.size, $0) }
            }
        }
    }
}

extension LegacySession: SessionClient {
    @Control func sessionDecided(_ decision: Decision) {
        switch decision.action {
        case .interrupted:
            if let onInterruption = onInterruption.value {
                context.callBack { onInterruption(kAudioSessionBeginInterruption) }
            }
        case .interruptionEnded(let shouldResume):
            guard let onInterruption = onInterruption.value else { return }
            let type =
                shouldResume
                ? kAudioSessionInterruptionType_ShouldResume : kAudioSessionInterruptionType_ShouldNotResume
            context.callBack { [self] in
                interruptionType.exchange(type)
                onInterruption(kAudioSessionEndInterruption)
                interruptionType.exchange(nil)
            }
        case .routeChanged(let reason, let previous, let current):
            let change: [String: Any] = [
                kAudioSession_AudioRouteChangeKey_Reason: NSNumber(value: reason.appleValue),
                kAudioSession_AudioRouteChangeKey_OldRoute: previous.legacyName,
                kAudioSession_AudioRouteChangeKey_PreviousRouteDescription: previous.legacyDescription,
                kAudioSession_AudioRouteChangeKey_CurrentRouteDescription: current.legacyDescription,
            ]
            announce(kAudioSessionProperty_AudioRouteChange, .object(NSDictionary(dictionary: change)))
        case .mediaServicesReset(let keepsPlayers):
            // The app has to initialise its session again (S42).
            if !keepsPlayers { onInterruption.exchange(nil) }
            announce(kAudioSessionProperty_ServerDied, PropertyValue(UInt32(0)))
        default: break
        }
    }
}
