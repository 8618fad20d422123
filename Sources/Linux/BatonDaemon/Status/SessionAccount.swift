import BatonLinux
import BatonPolicy
import Foundation

/// Puts into words whether one program is heard, and if not, why (F13).
struct SessionAccount {
    let summary: SessionSummary
    private let streams: [ServerFacts.Stream]
    private let policy: Policy
    private let facts: ServerFacts
    private let isStopped: Bool

    init(_ summary: SessionSummary, _ streams: [ServerFacts.Stream], _ policy: Policy, _ facts: ServerFacts) {
        (self.summary, self.streams, self.policy, self.facts) = (
            summary, streams.filter { !$0.isCorked }, policy, facts
        )
        isStopped = summary.pid.map(ChildProcess.isStopped) ?? false
    }

    private var status: SessionStatus { summary.status }

    var reason: Explanation? {
        let rule: Rule = summary.role.isBaton ? "S31" : "F5"
        let unplug = summary.wasUnplugged ? Explanation(cause: "an unplugged device", rule: rule) : nil
        let wait = status.isWaiting ? Explanation(cause: "another prompt", rule: "F2") : nil
        return status.interruption ?? unplug ?? wait ?? status.muting ?? status.ducking
    }

    var state: StatusReport.Session.State {
        if status.interruption != nil { return .interrupted }
        if summary.isPlaying && !status.isWaiting { return .playing }
        return summary.isRecording ? .recording : status.isActive ? .active : .inactive
    }

    /// A meeting program keeps its stream open between calls, and may join one in silence (F4).
    var focusState: FocusProtocol.State {
        let state = FocusProtocol.State(status)
        guard summary.kind == .call, [.configuration, .recording].contains(summary.kindSource),
            summary.leader == summary.id, state == .active || state == .inactive
        else { return state }
        return summary.isRecording ? .active : .inactive
    }

    var sentence: String {
        let parent = summary.parent.flatMap(policy.name).map { ", started by \($0)," } ?? ""
        let obstacles = isStopped ? [] : obstacles
        return "\(summary.name)\(parent) \(predicate)"
            + (obstacles.isEmpty ? "" : ", but " + obstacles.joined(separator: ", and ")) + "."
    }

    private var predicate: String {
        let by = reason.map { " by \($0.cause)" } ?? ""
        let ducksOthers = status.configuration.ducksOthers ? ", and ducks others" : ""
        let level = String(format: "%.2g", status.gain)
        return switch state {
        case _ where isStopped: "is silent, because its process has been stopped"
        case .interrupted: "is paused: it was interrupted\(by)"
        case .inactive where summary.wasUnplugged, .active where summary.wasUnplugged:
            "is paused, because its output was unplugged"
        case _ where status.isWaiting: "waits for another prompt to finish"
        case .playing where status.muting != nil: "is playing, but muted\(by)"
        case .playing where status.ducking != nil: "is playing at \(level) of its level: it is ducked\(by)"
        case .playing where summary.role == .claim: "holds a claim as \(summary.kind)"
        case .playing where summary.role == .call || (summary.role.isRunner && summary.kind == .call): "is in a call"
        case .playing: (obstacles.isEmpty ? "is playing at full level" : "is playing") + ducksOthers
        case .active: "holds its turn but is not playing" + ducksOthers
        case .recording where summary.role.isBaton && summary.route.inputs.isEmpty: "wants to record"
        case .recording: "is recording"
        case .inactive: "is not playing"
        }
    }

    /// What keeps it from being heard, or from hearing, apart from the policy.
    var obstacles: [String] {
        var clauses = isStopped ? ["its process has been stopped"] : []
        if summary.isPlaying { clauses += streamObstacles + outputObstacles }
        guard summary.isRecording, summary.role.isBaton else { return clauses }
        guard let input = summary.route.inputs.first else { return clauses + ["has no microphone"] }
        return clauses + (input.level == 0 ? ["its microphone, \(input.name), is muted"] : [])
    }

    private var streamObstacles: [String] {
        let subject = streams.count > 1 ? "one of its streams" : "its stream"
        let volumes = streams.compactMap { $0.volume?.levels.max() }.map {
            Int((Double($0) * 100 / Double(StreamVolume.normal)).rounded())
        }
        if streams.contains(where: \.isMuted) { return ["\(subject) is muted in the mixer"] }
        if let lowest = volumes.min(), lowest < 100 { return ["\(subject) is lowered to \(lowest)% in the mixer"] }
        // An app closes its stream after a second of silence. With ALSA, no stream is seen.
        if summary.role == .app && streams.isEmpty && facts.cookie != ServerFacts.alsaCookie
            && !summary.route.outputs.isEmpty
        {
            return ["it sends no sound, as when it waits for a network"]
        }
        return summary.isSilent ? ["its sound is silence"] : []
    }

    private var outputObstacles: [String] {
        var sinks = facts.sinks.filter { sink in !sink.isEffects && streams.contains { $0.device == sink.index } }
        if summary.role == .app {
            guard let port = summary.route.outputs.first else { return ["it has no output"] }
            sinks = facts.sinks.filter { $0.name == port.address }
        }
        return sinks.flatMap { sink in
            let name = sink.description.isEmpty ? sink.name : sink.description
            let isElsewhere = sink.name != policy.route.outputs.first?.address
            let silence = sink.isMuted ? "is muted" : sink.volume == 0 ? "is at 0%" : nil
            let zone = summary.zone == Settings.defaultZone ? "" : " (zone \(summary.zone))"
            return (isElsewhere ? ["it plays on another output, \(name)\(zone)"] : [])
                + (silence.map { [isElsewhere ? "that \($0)" : "its output, \(name), \($0)"] } ?? [])
        }
    }

    /// The table in F1.
    var kindReason: String {
        if summary.leader != summary.id { return "it belongs to \(policy.name(of: summary.leader) ?? "another")" }
        let section = "[program \(summary.section ?? "")]"
        return switch (summary.kindSource, summary.role, summary.kind) {
        case (.declared, .claim, _): "it holds a claim"
        case (.declared, _, _): "it was started with --as"
        case (.configuration, _, .call) where !summary.isRecording: "\(section) matches it; it counts while it records"
        case (.configuration, _, _): "\(section) matches it"
        case (.recording, _, _): "\(section) matches it, and it uses a microphone"
        case (.session, _, .call): "it was started with --call"
        case (.session, _, .prompt): "its session ducks others"
        case (.session, _, .speech): "its session has the spokenAudio mode"
        case (.session, _, .media): "its session does not mix"
        case (.session, _, _): "its session mixes with others"
        case (.stream, _, .media): "it is an MPRIS player"
        case (.stream, _, .call): "its stream has the role phone"
        case (.stream, _, .alarm): "its stream has the role alarm"
        case (.stream, _, .exempt): "it is an event sound or a screen reader's voice"
        case (.stream, _, _): "nothing says what it is"
        }
    }
}
