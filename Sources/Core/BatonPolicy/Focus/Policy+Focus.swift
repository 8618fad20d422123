/// Pausing, resuming, waiting and ducking by kind: F2–F4.
extension Policy {
    static let longestWait: Seconds = 30
    /// How long a program that has been told to resume keeps its place while it is still silent.
    private static let resumingTime: Seconds = 2
    /// Apps call `setActive` and then `play`, which activates again. The second is not the user's doing.
    private static let startingTime: Seconds = 0.25

    mutating func resolveFocus() {
        guard settings.govern == .all || !holders.isEmpty || sessions.digests.contains(where: \.usesFocus) else {
            influential = []
            return
        }
        admitWaitingPrompts()
        updateHolders()
        let decided = decisions.count
        pauseAndResume()
        // A program that was paused as it started displaces others only now that it resumes.
        if decisions[decided...].contains(where: { $0.rule == "F3" }) { pauseAndResume() }
        holders = holders.filter { $0.end.map { !isDue($0.expiry) } ?? true }
        findInfluential()
    }

    private mutating func pauseAndResume() {
        // Newest first, so that a newcomer that has to pause does not displace anyone.
        let newestFirst = sessions.map { ($0.id, party($0).order) }.sorted { $0.1 > $1.1 }.map(\.0)
        for id in newestFirst where sessions[id].isActive && sessions[id].canBePaused { pauseIfNeeded(id) }
        for id in newestFirst where sessions[id].isPausedByFocus { resumeIfFree(id) }
        updateHolders()
    }

    mutating func noteSignal(of id: SessionID, isSounding: Bool) {
        if isSounding && sessions[id].focus.signal == .silent { sessions[id].focus.order = eventCount }
        sessions[id].focus.signal = isSounding ? .sounding : .silent
    }

    /// The deepest duck that applies. A program that cannot be paused, or was started in spite of a pause, is ducked.
    func duckingByKind(of session: Session, _ party: Party) -> Duck? {
        holders.compactMap { holder -> Duck? in
            var level: Float?
            switch effect(of: holder, on: session, party) {
            case .duck(let cell): level = cell
            case .pause where !session.canBePaused || session.focus.pausedAt >= holder.since: break
            case .pauseEarlier where !session.canBePaused: break
            default: return nil
            }
            return Duck(by: holder.name, rule: "F2", level: holder.duckLevel ?? level ?? settings.duckLevel)
        }.min { $0.level < $1.level }
    }

    /// These sessions stay paused, because the media that had displaced them did not stop by itself (F3).
    mutating func forbidResuming(after rival: SessionID) {
        for id in sessions.ids(where: { $0.isPausedByFocus && $0.focus.pause.rivals.contains(rival) }) {
            sessions[id].focus.pause.mayResume = false
        }
    }

    private func effect(of holder: FocusHolder, on session: Session, _ party: Party) -> Effect {
        guard !holder.relatives.contains(session.id) else { return .keep }
        let effect = effect(of: holder.party, on: party)
        // A player that keeps a silent stream open is not in anyone's way.
        return effect == .pauseEarlier && session.isActive && session.focus.signal == .silent ? .keep : effect
    }

    private func areRelated(_ first: SessionID, _ second: SessionID) -> Bool {
        sessions.session(first, belongsTo: second) || sessions.session(second, belongsTo: first)
    }

    private mutating func admitWaitingPrompts() {
        for waiter in sessions.filter(\.isWaiting).sorted(by: { $0.focus.order < $1.focus.order }) {
            let own = party(waiter)
            let isBlocked = sessions.contains { other in
                other.mayCount && !other.isStopped && other.focus.signal != .silent
                    && (!other.isWaiting || other.focus.order < own.order)
                    && effect(of: party(other), on: own) == .wait && !areRelated(other.id, waiter.id)
            }
            if !isBlocked || waiter.focus.waitingUntil.map(isDue) == true {
                sessions[waiter.id].focus.waitingUntil = nil
            }
        }
    }

    private mutating func updateHolders() {
        let live = sessions.filter(\.counts).map { holder(for: $0) }
        let ended = holders.filter { old in
            !live.contains { $0.party.leader == old.party.leader && $0.party.kind == old.party.kind }
                && !(sessions.contains(old.party.leader) && sessions[old.party.leader].interruption != nil)
        }.map { old in
            var holder = old
            holder.end = old.end ?? FocusHolder.End(time: now, expiry: now + settings.hold)
            return holder
        }
        holders = live + ended
    }

    private func holder(for session: Session, end: FocusHolder.End? = nil) -> FocusHolder {
        let party = party(session)
        let relatives = sessions.digests.filter { session.parent != nil || $0.hasParent }.map(\.id)
            .filter { areRelated($0, session.id) }
        let since = holders.first { $0.party.leader == session.id && $0.party.kind == party.kind }?.since
        return FocusHolder(
            party: party, name: session.name, duckLevel: session.focus.request.duckLevel, relatives: Set(relatives),
            since: since ?? eventCount, end: end)
    }

    private mutating func pauseIfNeeded(_ id: SessionID) {
        let (session, party) = (sessions[id], party(sessions[id]))
        let cause = holders.first { holder in
            let effect = holder.end == nil ? effect(of: holder, on: session, party) : .keep
            // Each cause pauses a program once. If the user starts it again, it is ducked.
            return effect == .pauseEarlier || (effect == .pause && session.focus.pausedAt < holder.since)
        }
        guard let cause else { return }
        let isStarting = session.role == .app && session.activatedAt == eventCount
        interrupt(id, source: .focus, Explanation(cause: cause.name, rule: "F2"))
        sessions[id].focus.pause = Pause(endOfStart: isStarting ? now + Self.startingTime : nil)
        holders.removeAll { $0.party.leader == id }
    }

    private mutating func resumeIfFree(_ id: SessionID) {
        let (session, own) = (sessions[id], party(sessions[id]))
        var pause = session.focus.pause
        var cause: String?
        for holder in holders {
            let effect = effect(of: holder, on: session, own)
            guard effect == .pause || effect == .pauseEarlier else { continue }
            if holder.end.map({ isDue($0.expiry) }) != true { cause = cause ?? holder.name }
            guard effect == .pauseEarlier, own.kind.isMedia else { continue }
            let began = pause.rivalsBegan ?? now
            pause.rivalsBegan = began
            pause.rivals.insert(holder.party.leader)
            if (holder.end?.time ?? now) - began >= settings.resumeWithin { pause.mayResume = false }
        }
        if pause.earliestEnd.map(isDue) == true { pause.earliestEnd = nil }
        sessions[id].focus.pause = pause
        if let cause {
            sessions[id].focus.pausedAt = eventCount
            sessions[id].interruption?.explanation.cause = cause
        }
        guard cause == nil, pause.earliestEnd == nil, !isBehindPausedProgram(session, own) else { return }

        endInterruptions(of: [(id, pause.mayResume)], rule: "F3")
        if pause.mayResume && own.leader == id && FocusTable.rows.contains(own.kind) {
            holders.append(holder(for: sessions[id], end: .init(time: now, expiry: now + Self.resumingTime)))
        }
    }

    /// A later program that Baton has paused has not finished, and comes back first.
    private func isBehindPausedProgram(_ session: Session, _ own: Party) -> Bool {
        sessions.contains { other in
            other.interruption != nil && !other.followsParent && other.focus.order > own.order
                && effect(of: party(other), on: own) == .pauseEarlier && !areRelated(other.id, session.id)
        }
    }

    private mutating func findInfluential() {
        let others = sessions.filter { $0.isActive || $0.isPausedByFocus }.map { ($0.id, party($0), $0.isWaiting) }
        influential = Set(
            sessions.filter(\.mayCount).filter { session in
                let actor = party(session)
                return others.contains { id, other, isWaiting in
                    // Their order may change with the signal, so it is left out.
                    let effect = settings.table.effect(of: actor.kind, on: other.kind)
                    return effect != .keep && (effect != .wait || isWaiting)
                        && rules(of: actor, over: other) == .focus && !areRelated(id, session.id)
                }
            }.map(\.id))
        for id in sessions.ids(where: { $0.focus.signal != .unknown && !needsSignal(of: $0.id) }) {
            sessions[id].focus.signal = .unknown
        }
    }

    /// Whether any rule depends on the level of this program's streams just now (F4).
    package func needsSignal(of id: SessionID) -> Bool { influential.contains(id) && sessions[id].countsBySignal }

    /// Nil unless it is known whether the program's streams have a signal.
    package func hasSignal(_ id: SessionID) -> Bool? {
        sessions.contains(id) && sessions[id].focus.signal != .unknown ? sessions[id].focus.signal == .sounding : nil
    }
}

/// A level to which a session is lowered, and why.
struct Duck {
    let explanation: Explanation
    let level: Float

    init(by cause: String, rule: Rule, level: Float) {
        (explanation, self.level) = (Explanation(cause: cause, rule: rule), level)
    }
}
