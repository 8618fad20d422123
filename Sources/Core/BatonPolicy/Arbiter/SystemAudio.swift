package enum SystemEvent: Equatable, Sendable {
    case incomingCall, outgoingCall, answerCall, endCall
    case startAlarm, stopAlarm
    case siriListens, siriSpeaks
    case dismissSiri(toldToPause: Bool)
}

/// A cellular call, which keeps one id through all of its states (P33).
package struct Call: Equatable, Sendable {
    package enum State: String, Sendable {
        case dialing, incoming, connected, disconnected
    }

    package let id: Int
    package var state: State

    package init(id: Int, state: State) { (self.id, self.state) = (id, state) }
}

/// The phone's own sounds, which outrank every app (S15).
struct SystemAudio: Sendable {
    /// In rising priority.
    enum Alert: Comparable {
        case siriSpeaking, siriListening, alarm, ringtone, call

        var name: String {
            switch self {
            case .siriSpeaking, .siriListening: "Siri"
            case .alarm: "an alarm"
            case .ringtone: "an incoming call"
            case .call: "a call"
            }
        }
    }

    var calls: [Call] = []
    var callCount = 0
    var isAlarmRinging = false
    var siri: Alert?
    var wasToldToPause = false

    var hasCallInProgress: Bool { calls.contains { $0.state != .incoming } }

    /// The alert with the highest priority. Those that it displaced resume when it ends.
    var foremost: Alert? {
        if hasCallInProgress { return .call }
        if !calls.isEmpty { return .ringtone }
        return isAlarmRinging ? .alarm : siri
    }
}

extension Policy {
    mutating func handleSystem(_ event: SystemEvent) throws(Refusal) {
        let before = system.foremost
        switch event {
        case .incomingCall, .outgoingCall:
            system.callCount += 1
            let call = Call(id: system.callCount, state: event == .incomingCall ? .incoming : .dialing)
            system.calls.append(call)
            announce(call)
            interruptApps(for: event == .incomingCall ? .ringtone : .call) { [profile] in
                !(event == .incomingCall && profile.showsCallsAsBanners
                    && $0.preferences.noInterruptionsFromSystemAlerts)
            }
        case .answerCall:
            guard let index = system.calls.lastIndex(where: { $0.state != .connected }) else {
                throw Refusal(.badParam, "P33", "No call is waiting to be answered.")
            }
            let wasRinging = system.calls[index].state == .incoming
            system.calls[index].state = .connected
            announce(system.calls[index])
            // Interrupts sessions that the ringing left active, and any that have started recording since.
            interruptApps(for: .call) {
                wasRinging && $0.preferences.noInterruptionsFromSystemAlerts
                    || $0.configuration.category.traits.hasInput
            }
        case .endCall:
            guard var call = system.calls.popLast() else { throw Refusal(.badParam, "P33", "There is no call to end.") }
            call.state = .disconnected
            announce(call)
        case .startAlarm: system.isAlarmRinging = true
        case .stopAlarm:
            guard system.isAlarmRinging else { throw Refusal(.badParam, "S15", "No alarm is ringing.") }
            system.isAlarmRinging = false
        case .siriListens: system.siri = .siriListening
        case .siriSpeaks: system.siri = .siriSpeaking
        case .dismissSiri(let toldToPause):
            guard system.siri != nil else { throw Refusal(.badParam, "S15", "Siri is not open.") }
            system.siri = nil
            system.wasToldToPause = toldToPause
        }

        guard let foremost = system.foremost else { return finishSystemInterruption() }
        if foremost != before && foremost <= .alarm { interruptApps(for: foremost) { _ in true } }
    }

    private mutating func interruptApps(for alert: SystemAudio.Alert, where isAffected: (Session) -> Bool) {
        for id in sessions.ids(where: { $0.isActive && isAffected($0) }) {
            interrupt(id, source: .system, Explanation(cause: alert.name, rule: "S15"))
        }
    }

    private mutating func finishSystemInterruption() {
        let mayResume = !system.wasToldToPause
        system.wasToldToPause = false
        let victims: [(SessionID, Bool)] = sessions.compactMap {
            switch $0.interruption?.source {
            case .system: ($0.id, mayResume)
            case .postponed(let shouldResume): ($0.id, shouldResume && mayResume)
            default: nil
            }
        }
        endInterruptions(of: victims, rule: "S18")
    }

    /// A suspended app receives only each call's latest state, when it wakes (P33).
    private mutating func announce(_ call: Call) {
        for id in sessions.ids {
            if sessions[id].lifecycle.state == .suspended {
                sessions[id].lifecycle.missedCalls.removeAll { $0.id == call.id }
                sessions[id].lifecycle.missedCalls.append(call)
            } else {
                decide(id, "P33", .callChanged(call: call))
            }
        }
    }
}
