/// One line of a timeline: an event, or a decision and its rule.
package struct LogEntry: Equatable, Sendable {
    package var time: Seconds
    /// The app or program that the text is about. Without one the text is a whole clause.
    package var subject: String?
    package var text: String
    package var rule: Rule?

    package init(time: Seconds, subject: String? = nil, text: String, rule: Rule? = nil) {
        self.time = time
        self.subject = subject
        self.text = text
        self.rule = rule
    }

    package var sentence: String { subject.map { "\($0) \(text)" } ?? text }
}

extension Policy {
    /// Describes an event before the policy handles it. Events that only cause decisions have no entry.
    package func narrate(_ event: PolicyEvent, at time: Seconds) -> [LogEntry] {
        func about(_ id: SessionID, _ text: String) -> [LogEntry] {
            name(of: id).map { [LogEntry(time: time, subject: $0, text: text)] } ?? []
        }
        func clause(_ text: String) -> [LogEntry] { [LogEntry(time: time, text: text)] }
        switch event {
        case .launch(_, let launch), .launchInOverlay(_, let launch):
            return [LogEntry(time: time, subject: launch.name, text: "starts")]
        case .exit(let id): return about(id, "quits")
        case .request(let id, .setPlaying(let isPlaying)):
            guard sessions.contains(id), sessions[id].isPlaying != isPlaying else { return [] }
            return about(id, isPlaying ? "plays" : "goes quiet")
        case .request(let id, .startRecording): return about(id, "records")
        case .request(let id, .stopRecording):
            return sessions.contains(id) && sessions[id].isRecording ? about(id, "stops recording") : []
        case .button(.clicks(let count), _, _):
            return clause("The user clicks the button \(count == 1 ? "once" : "\(count) times")")
        case .button(.hold, _, _): return clause("The user holds the button")
        case .goHome: return clause("The user goes to the home screen")
        case .processStopped(let id, let isStopped):
            return name(of: id).map { clause("\($0) \(isStopped ? "is stopped" : "continues")") } ?? []
        case .lock: return clause("The screen locks")
        case .unlock: return clause("The screen unlocks")
        case .sleep: return clause("The phone is left to sleep")
        case .silentSwitch(let on):
            return on == isSilentSwitchOn ? [] : clause("The silent switch goes \(on ? "on" : "off")")
        case .setVolume(let volume): return clause("The user sets the volume to \(volume)")
        case .system(let event): return clause(event.clause)
        case .ports(let ports, _):
            func missing(_ some: [AudioPort], from others: [AudioPort]) -> [String] {
                let names = some.filter { port in !others.contains { $0.id == port.id } }.map(\.name)
                return names.indices.filter { !names[..<$0].contains(names[$0]) }.map { names[$0] }
            }
            return missing(router.ports, from: ports).flatMap { clause("Disconnected: \($0)") }
                + missing(ports, from: router.ports).flatMap { clause("Connected: \($0)") }
        case .pick(let device):
            return clause("The user picks \(router.ports.first { $0.device == device }?.name ?? device)")
        case .mediaServices(let areUp):
            guard areUp != mediaServicesAreUp else { return [] }
            return clause("The \(profile.isPhone ? "media" : "sound") server \(areUp ? "is back" : "has gone")")
        default: return []
        }
    }

    /// Describes the decisions. One that is the same for every app appears once.
    package static func narrate(_ decisions: [Decision], at time: Seconds, name: (SessionID) -> String) -> [LogEntry] {
        var hasLoggedRoute = false
        return decisions.compactMap { decision in
            switch decision.action {
            case .callChanged, .mediaServicesLost, .mediaServicesReset: return nil
            case .routeChanged(let reason, let previous, let current):
                guard !hasLoggedRoute, previous != current else { return nil }
                hasLoggedRoute = true
                return LogEntry(time: time, text: "The route is now \(current) (\(reason))", rule: decision.rule)
            default:
                return LogEntry(time: time, subject: name(decision.session), text: decision.phrase, rule: decision.rule)
            }
        }
    }

    package func name(of id: SessionID) -> String? { sessions.contains(id) ? sessions[id].name : nil }
}

extension SystemEvent {
    fileprivate var clause: String {
        switch self {
        case .incomingCall: "A call comes in"
        case .outgoingCall: "The user dials a call"
        case .answerCall: "The call is answered"
        case .endCall: "The call ends"
        case .startAlarm: "An alarm rings"
        case .stopAlarm: "The alarm stops"
        case .siriListens: "Siri listens"
        case .siriSpeaks: "Siri speaks"
        case .dismissSiri(let toldToPause): toldToPause ? "Siri is told to pause, and closes" : "Siri closes"
        }
    }
}
