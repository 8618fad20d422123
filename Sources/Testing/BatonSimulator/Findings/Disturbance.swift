import Foundation

/// One move of an exploration.
public enum Disturbance: String, CaseIterable, Sendable {
    /// A call rings and is answered.
    case callStarts
    case callEnds
    case alarmRings, alarmStops
    /// Another app starts to play without mixing.
    case otherAppPlays
    /// It stops and notifies others.
    case otherAppFinishes
    /// It stops without notifying others.
    case otherAppFinishesSilently
    /// Headphones go in.
    case plug
    /// They come out.
    case unplug
    case lock, unlock
    /// The media server crashes and restarts.
    case mediaReset

    /// The seconds that pass before the first move and after each. Two are enough to outlast suspension.
    static let pause: TimeInterval = 3

    /// The moves that can follow a sequence.
    static func moves(after sequence: [Disturbance], startsPlugged: Bool) -> [Disturbance] {
        func last(_ group: Disturbance...) -> Disturbance? { sequence.last(where: group.contains) }
        let isCall = last(.callStarts, .callEnds) == .callStarts
        let isAlarm = last(.alarmRings, .alarmStops) == .alarmRings
        let isOtherPlaying =
            last(.otherAppPlays, .otherAppFinishes, .otherAppFinishesSilently, .mediaReset) == .otherAppPlays
        let isPlugged = last(.plug, .unplug).map { $0 == .plug } ?? startsPlugged
        let otherApp: [Disturbance] =
            isOtherPlaying ? [.otherAppFinishes, .otherAppFinishesSilently] : isCall || isAlarm ? [] : [.otherAppPlays]
        return [isCall ? .callEnds : .callStarts, isAlarm ? .alarmStops : .alarmRings] + otherApp
            + [isPlugged ? .unplug : .plug, last(.lock, .unlock) == .lock ? .unlock : .lock, .mediaReset]
    }

    /// The sequence, followed by the end of every interruption that it leaves open.
    static func closing(_ sequence: [Disturbance]) -> [Disturbance] {
        let possible = moves(after: sequence, startsPlugged: false)
        return sequence + [.callEnds, .alarmStops, .otherAppFinishes].filter(possible.contains)
    }
}

extension SimulatedPhone {
    /// Repeats what an exploration reported, with the same timing. Start the app's audio first.
    public func replay(_ sequence: [Disturbance]) async throws {
        await advance(by: Disturbance.pause)
        for move in sequence { try await make(move) }
    }

    func make(_ move: Disturbance) async throws {
        let other = apps.last { $0.name == OtherApp.music.name && $0 !== app }
        switch move {
        case .callStarts: try await cause(.incomingCall, .answerCall)
        case .callEnds: try await cause(.endCall)
        case .alarmRings: try await cause(.alarmRings)
        case .alarmStops: try await cause(.alarmStops)
        case .otherAppPlays: if let other { try await other.play() } else { try await add(.music) }
        case .otherAppFinishes: try await other?.finish()
        case .otherAppFinishesSilently: try await other?.finish(notifyingOthers: false)
        case .plug: try await cause(.connect(.headphones))
        case .unplug: try await cause(.disconnect(.headphones))
        case .lock: try await cause(.lock)
        case .unlock: try await cause(.unlock)
        case .mediaReset: try await cause(.mediaServicesCrash, .mediaServicesRestart)
        }
        await advance(by: Disturbance.pause)
    }
}
