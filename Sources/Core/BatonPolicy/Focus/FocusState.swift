/// What the F rules remember about one session.
struct FocusState: Sendable {
    /// What is known of the level of another program's streams (F4).
    enum Signal { case unknown, silent, sounding }

    var request = FocusRequest()
    /// Those that a `[program]` section can match, and the first section that does.
    var names: [String] = []
    var rule: Settings.ProgramRule?
    var isAlarm = false
    var usesMicrophone = false
    var signal = Signal.unknown
    /// Positions in the policy's order of events: when its sound began, and the last time that it was kept paused.
    var order = 0
    var pausedAt = -1
    /// When its wait for a turn ends at the latest.
    var waitingUntil: Seconds?
    /// It describes the session's interruption only while that one's source is `focus`.
    var pause = Pause()
}

/// A pause under F2, and what decides whether the program resumes (F3).
struct Pause: Sendable {
    var mayResume = true
    /// The other media that have taken its place, and when the first did.
    var rivals: Set<SessionID> = []
    var rivalsBegan: Seconds?
    /// After a restart of the daemon (L12) or a move, the cause has until then to become known.
    var earliestEnd: Seconds?
    /// Set if it was paused as it became active. Until then, activating again is part of the same start.
    var endOfStart: Seconds?
}

/// A program that counts as sounding (F4), or did a moment ago.
struct FocusHolder: Equatable, Sendable {
    let party: Party
    let name: String
    let duckLevel: Float?
    /// The sessions that it started or was started by. It never affects those (F11).
    let relatives: Set<SessionID>
    /// The position in the order of events at which it began to count.
    let since: Int
    /// Once it has stopped: when, and for how long its effects last (F3).
    var end: End?

    struct End: Equatable, Sendable {
        let time, expiry: Seconds
    }
}

extension Session {
    var isPausedByFocus: Bool { interruption?.source == .focus }
    var isWaiting: Bool { focus.waitingUntil != nil }

    /// Sessions and claims are told to pause. Of other programs, only a media player can be.
    var canBePaused: Bool { role.isBaton || role == .claim || (role == .mediaPlayer && canPause) }

    /// Whether it counts by the level of its streams (F4).
    var countsBySignal: Bool {
        let (kind, source) = kind
        return !role.isBaton && role != .claim && !(kind == .call && (usesMicrophone || source != .stream))
    }

    /// Whether it counts as sounding now, or will as soon as it has a signal and its process runs (F4).
    var mayCount: Bool {
        let (kind, source) = kind
        guard !followsParent, FocusTable.rows.contains(kind) else { return false }
        return kind == .call && (usesMicrophone || source == .configuration) ? usesMicrophone : isActive
    }

    var counts: Bool { mayCount && !isStopped && !isWaiting && (!countsBySignal || focus.signal == .sounding) }
}
