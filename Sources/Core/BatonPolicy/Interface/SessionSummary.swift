/// One line of `baton status`.
package struct SessionSummary: Sendable {
    package var id: SessionID
    package var name: String
    package var pid: Int32?
    package var role: Role
    package var parent: SessionID?
    package var isPlaying: Bool
    package var isRecording: Bool
    package var isStopped: Bool
    package var status: SessionStatus
    package var kind: Kind
    package var kindSource: KindSource
    /// The session whose kind it has: itself, or the claim or `baton run` that it belongs to.
    package var leader: SessionID
    /// The names that the configuration can match, and the first section that does.
    package var names: [String]
    package var section: String?
    package var zone: String
    /// Of one of Baton's sessions.
    package var route: Route
    /// Whether another program's streams are known to have no signal (F4).
    package var isSilent: Bool
    /// Whether it was paused because its output went (S31, F5).
    package var wasUnplugged: Bool
    /// Whether it is paused under F2, and is going to resume.
    package var willResume: Bool
    /// Whether other media have taken its place.
    package var isDisplaced: Bool
}

extension Policy {
    package var summaries: [SessionSummary] { sessions.ids.compactMap(summary) }

    package func status(of id: SessionID) -> SessionStatus? { sessions.contains(id) ? sessions[id].status : nil }

    package func parent(of id: SessionID) -> SessionID? { sessions.contains(id) ? sessions[id].parent : nil }

    package func summary(of id: SessionID) -> SessionSummary? {
        guard sessions.contains(id) else { return nil }
        let (session, party) = (sessions[id], party(sessions[id]))
        return SessionSummary(
            id: id, name: session.name, pid: session.pid, role: session.role, parent: session.parent,
            isPlaying: session.isPlaying, isRecording: session.usesMicrophone, isStopped: session.isStopped,
            status: session.status ?? SessionStatus(), kind: party.kind, kindSource: party.source,
            leader: party.leader, names: session.focus.names, section: session.focus.rule?.name, zone: party.zone,
            route: route(of: session), isSilent: session.focus.signal == .silent, wasUnplugged: session.wasUnplugged,
            willResume: session.isPausedByFocus && session.focus.pause.mayResume,
            isDisplaced: session.isPausedByFocus && !session.focus.pause.rivals.isEmpty)
    }
}
