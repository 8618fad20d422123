/// Registers apps, apps restored after a daemon restart (L12), claims (F10) and other programs (L5, L6).
extension Policy {
    /// How long a restored session waits for its interrupter to register too.
    private static let reregistrationTimeout: Seconds = 3

    mutating func launch(_ id: SessionID, _ launch: Launch, inFront: Bool) {
        guard !sessions.contains(id) else { return }
        var session = Session(id: id, name: launch.name, role: launch.role)
        session.lifecycle.hasBackgroundAudio = launch.hasBackgroundAudio
        session.userAllowsRecording = launch.userAllowsRecording
        if !profile.isPhone { session.recordPermission = .granted }  // Linux never asks (L1).
        (session.pid, session.focus.request) = (launch.pid, launch.focus)
        sessions.add(session)
        setNames([launch.name] + (launch.binary.map { $0 == launch.name ? [] : [$0] } ?? []), of: id)
        setOutput(launch.restored.map(\.status.output) ?? launch.focus.output, of: id)
        if inFront { bringToFront(id) }
        if let restored = launch.restored { restore(id, restored) }
    }

    mutating func add(_ id: SessionID, _ claim: Claim) {
        guard !sessions.contains(id) else { return }
        var session = Session(id: id, name: claim.name, role: .claim)
        (session.pid, session.focus.request, session.focus.names) = (claim.pid, claim.focus, [claim.name])
        session.configuration = SessionConfiguration(category: .playback, passedOptions: .mixWithOthers)
        sessions.add(session)
        setOutput(claim.focus.output, of: id)
    }

    mutating func activateClaim(_ id: SessionID) {
        markActive(id)
        askForTurn(id)
        sessions[id].isPlaying = true
        decide(id, "F10", .activated)
    }

    private mutating func restore(_ id: SessionID, _ restored: RestoredSession) {
        let status = restored.status
        sessions[id].configuration = status.configuration
        var preferences = status.preferences
        // Restored values come from a client, so they are validated like its requests (S32, S34).
        preferences.sampleRate = preferences.sampleRate.flatMap { try? positive($0, "sample rate") }
        preferences.bufferDuration = preferences.bufferDuration.flatMap { try? positive($0, "buffer duration") }
        preferences.inputChannels = preferences.inputChannels.map { max(1, $0) }
        preferences.outputChannels = preferences.outputChannels.map { max(1, $0) }
        sessions[id].preferences = preferences
        if status.isActive {
            markActive(id)
            sessions[id].isPlaying = restored.isPlaying
            sessions[id].focus.order = 0  // It is later than nobody, so it displaces nobody.
            if status.isWaiting { askForTurn(id) }
            // The server's default does not show that a headset took the route by arriving.
            for port in router.ports
            where restored.route?.contains(port.id) == true && !port.type.isBuiltIn && status.output == nil {
                _ = router.pick(port.device, [port.direction])
            }
            decide(id, "L12", .activated)
        } else if let explanation = status.interruption {
            awaitInterrupter(of: id, explanation)
        }
    }

    private mutating func awaitInterrupter(of id: SessionID, _ explanation: Explanation) {
        let deadline = now + Self.reregistrationTimeout
        guard explanation.rule == "F2" else {
            sessions[id].interruption = Interruption(source: .forgotten(until: deadline), explanation: explanation)
            return
        }
        sessions[id].interruption = Interruption(source: .focus, explanation: explanation)
        (sessions[id].focus.order, sessions[id].focus.pause) = (-1, Pause(earliestEnd: deadline))
    }

    mutating func resolveForgottenInterruptions() {
        for id in sessions.digests.filter(\.isForgotten).map(\.id) {
            guard let until = sessions[id].forgottenUntil else { continue }
            if let interruption = currentInterruption(of: id) {
                sessions[id].interruption = interruption
            } else if isDue(until) {
                endInterruptions(of: [(id, false)], rule: "L12")
            }
        }
    }

    mutating func update(_ id: SessionID, _ program: Program) {
        if !sessions.contains(id) { sessions.add(Session(id: id, name: program.name, role: program.role)) }
        sessions[id].name = program.name
        sessions[id].role = program.role
        sessions[id].canPause = program.canPause
        sessions[id].pid = program.pid
        sessions[id].focus.isAlarm = program.isAlarm
        sessions[id].focus.usesMicrophone = program.usesMicrophone
        if program.names != sessions[id].focus.names { setNames(program.names, of: id) }
        sessions[id].configuration = SessionConfiguration(
            category: .playback, passedOptions: program.role == .mediaPlayer ? [] : .mixWithOthers)
        adopt(id, into: program.parent)
        setOutput(program.output, of: id)
        if program.wasInterrupted {
            awaitInterrupter(
                of: id, Explanation(cause: "another program", rule: program.wasPausedByKind ? "F2" : "L12"))
        }

        if program.isPlaying && (program.ignoredPause || (!program.canPause && sessions[id].interruption != nil)) {
            (sessions[id].isActive, sessions[id].isPlaying, sessions[id].interruption) = (true, true, nil)
        } else if program.isPlaying && !sessions[id].isActive {
            markActive(id)
            sessions[id].isPlaying = true
            claimNowPlayingIfEligible(id)
            decide(id, "L5", .activated)
            if program.wasAlreadyRunning { sessions[id].focus.order = 0 } else { displaceOthers(for: id) }
        } else if !program.isPlaying && sessions[id].isActive {
            markInactive(id)
            decide(id, "L5", .deactivated)
            let isCall = program.role.isCall
            release(victimsOf: id, shouldResume: isCall, mayPassOn: isCall, rule: "L6")
        }
    }

    /// The user has the last word on a player that Baton paused (L6, F3).
    mutating func noteOperation(of id: SessionID) {
        if sessions[id].interruption.take() != nil { forbidResuming(after: id) }
    }

    mutating func adopt(_ id: SessionID, into parent: SessionID?) {
        if let parent, !sessions.contains(parent) || sessions.session(parent, belongsTo: id) { return }
        sessions[id].parent = parent
        setOutput(sessions[id].placement.output, of: id)
    }
}
