import BatonHost
import BatonLinux
import BatonPolicy

/// The answer to `Status`, and the output of `baton status --json`. An older daemon leaves out what is optional.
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
        package let kind: Kind?
        /// Why it has that kind, as a clause.
        package let kindReason: String?
        /// Those that a `match` key can use.
        package let names: [String]?
        package let zone: String?
        /// One of the states of F10, or `inactive`.
        package let focusState: String?
        /// What else keeps it from being heard, as clauses (F13).
        package let obstacles: [String]?
    }

    package let hasSoundServer: Bool
    package let silent: Bool
    package let nowPlaying: String?
    package let route: Route
    package let sessions: [Session]
    /// Times are seconds since 1970.
    package let recent: [Wire.LogEntry]
    /// What is wrong with the configuration files, and what is in force meanwhile.
    package let configurationProblems: [String]?

    /// - Parameter streams: A session's streams, with the volumes that they have when they are not ducked.
    init(
        _ policy: Policy, _ facts: ServerFacts, problems: [String], recent: [LogEntry],
        streams: (SessionID) -> [ServerFacts.Stream]
    ) {
        func describe(_ port: AudioPort) -> Port {
            Port(name: port.name, type: port.type, id: port.id, level: port.level)
        }
        hasSoundServer = policy.mediaServicesAreUp
        nowPlaying = policy.nowPlayingApp.flatMap(policy.name)
        silent = policy.isSilentSwitchOn
        route = Route(outputs: policy.route.outputs.map(describe), inputs: policy.route.inputs.map(describe))
        sessions = policy.summaries.map { Session(SessionAccount($0, streams($0.id), policy, facts)) }
        self.recent = recent.map(Wire.LogEntry.init)
        configurationProblems = problems
    }
}

extension StatusReport.Session {
    fileprivate init(_ account: SessionAccount) {
        let (summary, status) = (account.summary, account.summary.status)
        // Readers of every release know a runner, which is also a session that is held on behalf of others.
        self.init(
            name: summary.name, pid: summary.pid, role: summary.role == .claim ? .runner : summary.role,
            category: status.configuration.category, mode: status.configuration.mode,
            options: status.configuration.options.names, state: account.state,
            gain: account.state == .interrupted ? 0 : status.gain, cause: account.reason?.cause,
            rule: account.reason?.rule, sentence: account.sentence, kind: summary.kind, kindReason: account.kindReason,
            names: summary.names, zone: summary.zone, focusState: account.focusState.rawValue,
            obstacles: account.obstacles)
    }
}
