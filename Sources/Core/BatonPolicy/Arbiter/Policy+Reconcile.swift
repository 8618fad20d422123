/// What follows from the facts after every event: gain (S2, S11, S13), hints (S21) and the route.
extension Policy {
    mutating func reconcile() -> [(session: SessionID, update: SessionUpdate)] {
        resolveForgottenInterruptions()
        runLifecycleDeadlines()
        reroute()

        let floor = Floor(sessions)
        let shared = sharedHardware()
        var updates: [SessionID: SessionUpdate] = [:]
        for id in sessions.ids {
            let status = status(of: sessions[id], floor)
            if status != sessions[id].status {
                explainChanges(from: sessions[id].status ?? SessionStatus(), to: status, of: id)
                sessions[id].status = status
                updates[id, default: SessionUpdate()].status = status
            }
            guard sessions[id].role.isBaton else { continue }
            var hardware = shared
            hardware.availableInputs = availableInputs(for: sessions[id])
            if hardware != sessions[id].hardware {
                sessions[id].hardware = hardware
                updates[id, default: SessionUpdate()].hardware = hardware
            }
        }
        for decision in decisions { updates[decision.session, default: SessionUpdate()].decisions.append(decision) }
        return updates.sorted { $0.key.rawValue < $1.key.rawValue }.map { ($0.key, $0.value) }
    }

    /// The few sessions that can affect the rest.
    private struct Floor {
        var duckers: [Session] = []
        var calls: [Session] = []
        var recorders: [Session] = []
        var playing: [Session] = []
        var capturing: [Session] = []

        init(_ sessions: SessionTable) {
            for session in sessions where session.isActive {
                if session.configuration.ducksOthers { duckers.append(session) }
                if session.role.isCall { calls.append(session) }
                if session.configuration.category == .record { recorders.append(session) }
                if session.isPlaying { playing.append(session) }
                if session.isRecording { capturing.append(session) }
            }
        }
    }

    private func status(of session: Session, _ floor: Floor) -> SessionStatus {
        var status = SessionStatus()
        status.configuration = session.configuration
        status.preferences = session.preferences
        status.isActive = session.isActive
        status.interruption = session.interruption?.explanation
        // A paused program keeps its stream, which must not come back loud in the middle of a prompt.
        if session.isActive || !session.role.isBaton {
            status.ducking = ducking(of: session, floor)
            status.muting = muting(of: session, floor)
        }
        let others = floor.playing.lazy.filter { !sessions.session(session.id, belongsTo: $0.id) }
        status.isOtherAudioPlaying = !others.isEmpty
        status.shouldSilenceSecondaryAudio = others.contains { !$0.isMixable }
        status.promptStyle = promptStyle(for: session, floor)
        status.recordPermission = session.recordPermission
        status.appState = session.lifecycle.state
        status.backgroundBudget = session.lifecycle.budget
        status.calls = system.calls
        status.keepsInterruptedRecordings = !profile.isPhone
        status.systemSounds = systemSoundRights(of: session, floor)
        return status
    }

    private func ducking(of session: Session, _ floor: Floor) -> Explanation? {
        if session.role.isCall || session.role == .systemSound { return nil }  // L5
        if session.isActive && session.configuration.ducksOthers { return nil }
        let isOutsider = { (other: Session) in !sessions.session(session.id, belongsTo: other.id) }
        if session.role == .stream,
            let call = floor.calls.first(where: { isOutsider($0) && $0.affects(session, under: profile) })
        {
            return Explanation(cause: call.name, rule: "L5")
        }
        if let parent = session.parent { return ducking(of: sessions[parent], floor) }
        return floor.duckers.first(where: isOutsider).map { Explanation(cause: $0.name, rule: "S11") }
    }

    private func muting(of session: Session, _ floor: Floor) -> Explanation? {
        guard session.role == .app else { return nil }  // L1
        if isSilentSwitchOn && session.configuration.category.traits.obeysSilentSwitch {
            return Explanation(cause: "the silent switch", rule: "S2")
        }
        let recorder = floor.recorders.first { !sessions.session(session.id, belongsTo: $0.id) }
        return recorder.map { Explanation(cause: "\($0.name)’s record session", rule: "S13") }
    }

    /// P21, P22.
    private func systemSoundRights(of session: Session, _ floor: Floor) -> SystemSoundRights {
        let isSuppressed = floor.capturing.contains { !$0.preferences.systemSoundsDuringRecording }
        let isInterrupted =
            system.foremost != nil
            || floor.calls.contains { $0.role == .callRunner && !sessions.session(session.id, belongsTo: $0.id) }
        return SystemSoundRights(
            maySound: !isSuppressed && !isInterrupted && mediaServicesAreUp, isSilenced: isSilentSwitchOn,
            mayVibrate: !isSuppressed,
            alertsVibrate: !isSuppressed && ![.record, .playAndRecord].contains(session.configuration.category))
    }

    private func promptStyle(for session: Session, _ floor: Floor) -> PromptStyle {
        if system.foremost == .siriListening
            || (floor.recorders + floor.capturing).contains(where: { $0.id != session.id })
        {
            return .none
        }
        let isCall = !system.calls.isEmpty || !floor.calls.isEmpty
        return isCall || system.foremost == .siriSpeaking ? .short : .normal
    }

    private mutating func explainChanges(from old: SessionStatus, to new: SessionStatus, of id: SessionID) {
        guard new.isActive else { return }
        if let ducking = new.ducking, old.ducking == nil { decide(id, ducking.rule, .ducked, by: ducking.cause) }
        if let ducking = old.ducking, new.ducking == nil { decide(id, ducking.rule, .unducked) }
        if let muting = new.muting, old.muting == nil { decide(id, muting.rule, .muted, by: muting.cause) }
        if let muting = old.muting, new.muting == nil { decide(id, muting.rule, .unmuted) }
        let hearsHints = sessions[id].role == .app && old.isActive && new.appState == .foreground
        if hearsHints && old.shouldSilenceSecondaryAudio != new.shouldSilenceSecondaryAudio {
            decide(id, "S21", .secondaryAudioHint(shouldSilence: new.shouldSilenceSecondaryAudio))
        }
    }
}

/// One line of `baton status`.
package struct SessionSummary: Sendable {
    package var id: SessionID
    package var name: String
    package var role: Role
    package var parent: SessionID?
    package var isPlaying: Bool
    package var isRecording: Bool
    package var status: SessionStatus
}

extension Policy {
    package var summaries: [SessionSummary] { sessions.ids.compactMap(summary) }

    package func summary(of id: SessionID) -> SessionSummary? {
        guard sessions.contains(id) else { return nil }
        let session = sessions[id]
        return SessionSummary(
            id: id, name: session.name, role: session.role, parent: session.parent, isPlaying: session.isPlaying,
            isRecording: session.isRecording,
            status: session.status ?? SessionStatus())
    }
}
