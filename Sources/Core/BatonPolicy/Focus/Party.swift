/// A session as the rules between two programs see it. One that belongs to a claim or to `baton run` takes that one's
/// kind and place (L5, F11).
struct Party: Equatable, Sendable {
    /// The session that speaks for it.
    let leader: SessionID
    let kind: Kind
    let source: KindSource
    let zone: String
    let isBaton: Bool
    /// Greater began later.
    let order: Int
}

/// Why a program has its kind (F1).
package enum KindSource: Equatable, Sendable {
    /// It holds a claim, or was started with `--as`.
    case declared
    case configuration
    /// A `when-recording` key applies.
    case recording
    /// The category, mode and options of a session.
    case session
    /// Another program's MPRIS player, or its stream's role.
    case stream
}

/// The rules that hold between two programs.
enum Ruleset {
    case none
    /// The S and L rules.
    case session
    /// The table in F2.
    case focus
}

extension Policy {
    func party(_ session: Session) -> Party {
        let leader = leader(of: session)
        let (kind, source) = leader.kind
        return Party(
            leader: leader.id, kind: kind, source: source,
            zone: session.placement.zone ?? leader.placement.zone ?? leader.placement.zoneOfMembers ?? homeZone,
            isBaton: session.role.isBaton, order: leader.focus.order)
    }

    func leader(of session: Session) -> Session {
        guard session.followsParent, let parent = session.parent else { return session }
        return leader(of: sessions[parent])
    }

    /// The rules by which the first may affect the second.
    func rules(of actor: Party, over other: Party) -> Ruleset {
        guard actor.kind != .exempt, other.kind != .exempt else { return .none }
        let areBothSessions = actor.source == .session && other.source == .session
        if actor.source == .declared || other.source == .declared || (settings.govern == .all && !areBothSessions) {
            return actor.zone == other.zone || actor.kind == .critical ? .focus : .none
        }
        return actor.zone == other.zone && (actor.isBaton || other.isBaton) ? .session : .none
    }

    func sessionRulesHold(_ actor: Session, over other: Session) -> Bool {
        rules(of: party(actor), over: party(other)) == .session
    }

    /// The cell of F2, for this order of the two.
    func effect(of actor: Party, on other: Party) -> Effect {
        guard actor.leader != other.leader, rules(of: actor, over: other) == .focus else { return .keep }
        let effect = settings.table.effect(of: actor.kind, on: other.kind)
        return effect == .pauseEarlier && other.order >= actor.order ? .keep : effect
    }

    mutating func setNames(_ names: [String], of id: SessionID) {
        sessions[id].focus.names = names
        sessions[id].focus.rule = settings.rule(forProgramNamed: names)
    }

    mutating func apply(_ next: Settings) {
        settings = next
        lastSharedState = nil
        for id in sessions.ids { setNames(sessions[id].focus.names, of: id) }
        routeCause.reason = .override
        updateZones()
    }
}

extension Session {
    /// The table in F1.
    var kind: (kind: Kind, source: KindSource) {
        if let kind = focus.request.kind { return (kind, .declared) }
        if usesMicrophone, let kind = focus.rule?.kindWhileRecording { return (kind, .recording) }
        if let kind = focus.rule?.kind { return (kind, .configuration) }
        return switch role {
        case .mediaPlayer: (.media, .stream)
        case .call: (.call, .stream)
        case .systemSound: (.exempt, .stream)
        case .stream, .claim: (focus.isAlarm ? .alarm : .ambient, .stream)
        case .callRunner: (.call, .session)
        case _ where configuration.ducksOthers: (.prompt, .session)
        case _ where configuration.mode == .spokenAudio: (.speech, .session)
        case .app, .runner: (isMixable ? .ambient : .media, .session)
        }
    }

    var usesMicrophone: Bool { isRecording || focus.usesMicrophone }

    /// One that has declared a kind of its own, or is exempt, speaks for itself.
    var followsParent: Bool { parent != nil && focus.request.kind == nil && kind.kind != .exempt }
}
