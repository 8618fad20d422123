import Glibc

/// What the configuration files say (F7).
package struct Settings: Equatable, Sendable {
    package enum Scope: String, CaseIterable, Sendable { case baton, all }
    package enum Backend: String, CaseIterable, Sendable { case server, alsa }
    package enum ReplayGain: String, CaseIterable, Sendable { case off, track, album }

    /// A `[program]` section.
    package struct ProgramRule: Equatable, Sendable {
        package var name: String
        package var patterns: [String] = []
        package var kind: Kind?
        package var kindWhileRecording: Kind?

        package init(name: String) { self.name = name }
    }

    /// A `[zone]` section.
    package struct Zone: Equatable, Sendable {
        package var name: String
        package var patterns: [String] = []

        package init(name: String) { self.name = name }
    }

    /// The zone of the outputs that no section names.
    package static let defaultZone = "default"

    package var govern = Scope.baton
    package var duckLevel = Ducking.gain
    package var fade = Ducking.rampDuration
    package var hold: Seconds = 0.4
    package var resumeWithin: Seconds = 600
    package var backend = Backend.server
    package var replayGain = ReplayGain.off
    /// In the order in which they are tried.
    package var programs: [ProgramRule] = []
    package var zones: [Zone] = []
    package var table = FocusTable()

    package init() {}

    package func rule(forProgramNamed names: [String]) -> ProgramRule? {
        programs.first { Self.any(of: names, matches: $0.patterns) }
    }

    /// Nil if no section names the output.
    package func zone(ofOutputNamed names: [String]) -> String? {
        zones.first { Self.any(of: names, matches: $0.patterns) }?.name
    }

    /// A name with brackets in it also matches itself.
    private static func any(of names: [String], matches patterns: [String]) -> Bool {
        let names = names.map { $0.lowercased() }
        return patterns.lazy.map { $0.lowercased() }.contains { pattern in
            names.contains { $0 == pattern || fnmatch(pattern, $0, 0) == 0 }
        }
    }
}
