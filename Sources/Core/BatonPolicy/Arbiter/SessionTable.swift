/// Sessions in order of arrival, so that decisions come in the same order on every run.
struct SessionTable: Sendable, Sequence {
    /// The fields that every event reads from every session. It holds no references, so scanning is fast.
    struct Digest {
        let id: SessionID
        let role: Role
        let hasParent, isActive, isSounding, isMixable, isForgotten, canPause: Bool
        let usesFocus, hasOwnRoute, isRedirected: Bool
        let configuration: SessionConfiguration
        let state: AppState
        let activatedAt, configuredAt: Int
        let deadline: Seconds?

        init(_ session: Session) {
            (id, role, hasParent, isActive) = (session.id, session.role, session.parent != nil, session.isActive)
            (isSounding, isMixable) = (session.isPlaying || session.isRecording, session.isMixable)
            (configuration, state) = (session.configuration, session.lifecycle.state)
            (activatedAt, configuredAt) = (session.activatedAt, session.configuredAt)
            (isForgotten, canPause) = (session.forgottenUntil != nil, session.canPause)
            usesFocus = session.focus.request.kind != nil || session.isPausedByFocus
            hasOwnRoute = session.role.isBaton && (session.placement.output != nil || session.placement.route != nil)
            isRedirected = !session.redirections.isEmpty
            let pauseEnd = session.isPausedByFocus ? session.focus.pause.earliestEnd : nil
            deadline = [session.lifecycle.nextDeadline, session.forgottenUntil, session.focus.waitingUntil, pauseEnd]
                .compactMap { $0 }.min()
        }
    }

    private(set) var digests: [Digest] = []
    private var sessions: [Session] = []
    private var positions: [SessionID: Int] = [:]
    /// Those that may have changed since the policy last derived their status.
    var touched: Set<SessionID> = []

    func makeIterator() -> IndexingIterator<[Session]> { sessions.makeIterator() }

    var ids: [SessionID] { digests.map(\.id) }

    func contains(_ id: SessionID) -> Bool { positions[id] != nil }

    func ids(where isIncluded: (Session) -> Bool) -> [SessionID] { sessions.filter(isIncluded).map(\.id) }

    /// The session must exist: `Policy.handle` checks every id that comes from outside.
    subscript(id: SessionID) -> Session {
        // Not `_read`: unoptimised, Swift 6.3 reads from its frame after freeing it.
        get { sessions[position(of: id)] }
        _modify {
            touched.insert(id)
            let position = position(of: id)
            defer { digests[position] = Digest(sessions[position]) }
            yield &sessions[position]
        }
    }

    mutating func add(_ session: Session) {
        positions[session.id] = sessions.count
        sessions.append(session)
        digests.append(Digest(session))
        touched.insert(session.id)
    }

    mutating func remove(_ id: SessionID) {
        digests.remove(at: position(of: id))
        sessions.remove(at: position(of: id))
        positions = Dictionary(uniqueKeysWithValues: zip(ids, 0...))
    }

    /// Whether `id` is `ancestor` or was started, however indirectly, by it.
    func session(_ id: SessionID, belongsTo ancestor: SessionID) -> Bool {
        id == ancestor || self[id].parent.map { session($0, belongsTo: ancestor) } == true
    }

    private func position(of id: SessionID) -> Int {
        guard let position = positions[id] else { preconditionFailure("No session \(id.rawValue)") }
        return position
    }
}
