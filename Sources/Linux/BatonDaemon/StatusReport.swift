import BatonLinux
import BatonPolicy

/// The answer to `Status`, and the output of `baton status --json`.
package struct StatusReport: Codable {
    package struct Port: Codable {
        package let name: String
        package let type: PortType
        package let id: String
        /// The volume of an output, or the gain of an input.
        package let level: Float?
    }

    package struct Route: Codable {
        package let outputs: [Port]
        package let inputs: [Port]
    }

    package struct Session: Codable {
        package enum State: String, Codable { case playing, recording, active, interrupted, inactive }

        package let name: String
        package let pid: Int32?
        package let role: Role
        package let category: SessionCategory
        package let mode: SessionMode
        package let options: [String]
        package let state: State
        package let gain: Float
        /// Who made it quiet, and under which rule.
        package let cause: String?
        package let rule: Rule?
        package let sentence: String
    }

    package let hasSoundServer: Bool
    package let silent: Bool
    package let nowPlaying: String?
    package let route: Route
    package let sessions: [Session]
    /// Times are seconds since 1970.
    package let recent: [Wire.LogEntry]

    init(_ policy: Policy, recent: [LogEntry], pid: (SessionID) -> Int32?) {
        func describe(_ port: AudioPort) -> Port {
            Port(name: port.name, type: port.type, id: port.id, level: port.level)
        }
        hasSoundServer = policy.mediaServicesAreUp
        nowPlaying = policy.nowPlayingApp.flatMap(policy.name)
        silent = policy.isSilentSwitchOn
        route = Route(outputs: policy.route.outputs.map(describe), inputs: policy.route.inputs.map(describe))
        sessions = policy.summaries.map {
            Session($0, pid: pid($0.id), parent: $0.parent.flatMap(policy.name), hasInput: !policy.route.inputs.isEmpty)
        }
        self.recent = recent.map(Wire.LogEntry.init)
    }
}

extension StatusReport.Session {
    fileprivate init(_ summary: SessionSummary, pid: Int32?, parent: String?, hasInput: Bool) {
        let status = summary.status
        let reason = status.interruption ?? status.muting ?? status.ducking
        let state: State =
            status.interruption != nil
            ? .interrupted
            : summary.isPlaying ? .playing : summary.isRecording ? .recording : status.isActive ? .active : .inactive
        let by = reason.map { " by \($0.cause)" } ?? ""
        let predicate =
            switch state {
            case _ where summary.isStopped: "is silent, because its process has been stopped"
            case .interrupted: "is paused: it was interrupted\(by)"
            case .playing where status.muting != nil: "is playing, but muted\(by)"
            case .playing where status.ducking != nil: "is playing at \(status.gain) of its level: it is ducked\(by)"
            case .playing where summary.role == .call || summary.role == .callRunner: "is in a call"
            case .playing: "is playing at full level" + (status.configuration.ducksOthers ? ", and ducks others" : "")
            case .active:
                "holds its turn but is not playing" + (status.configuration.ducksOthers ? ", and ducks others" : "")
            case .recording: hasInput ? "is recording" : "wants to record, but has no microphone"
            case .inactive: "is not playing"
            }
        self.init(
            name: summary.name, pid: pid, role: summary.role, category: status.configuration.category,
            mode: status.configuration.mode,
            options: status.configuration.options.names, state: state, gain: state == .interrupted ? 0 : status.gain,
            cause: reason?.cause, rule: reason?.rule,
            sentence: "\(summary.name)\(parent.map { ", started by \($0)," } ?? "") \(predicate).")
    }
}
