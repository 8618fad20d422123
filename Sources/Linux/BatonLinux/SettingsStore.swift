import BatonCodecs
import BatonHost
import BatonPolicy
import Foundation

/// The system's configuration file and the user's, as they last were when they could be read (F7).
package struct SettingsStore {
    /// The later one wins.
    package static var paths: [String] {
        let system = ProcessInfo.processInfo.environment["BATON_SYSTEM_CONFIG"] ?? "/etc/baton/baton.conf"
        return [system, UserFolders.configuration.appending(path: "baton.conf").path]
    }

    /// What is wrong with the files as they are now.
    package private(set) var problems: [SettingsError] = []
    private var files: [String: SettingsFile] = [:]

    package init() { reload() }

    package var settings: Settings { SettingsFile.merge(Self.paths.compactMap { files[$0] }) }

    /// Each problem, and what is in force meanwhile.
    package var warnings: [String] {
        problems.map {
            "\($0) (\(files[$0.file] == nil ? "this file is ignored until it is corrected" : "this file's last good settings stay in force"))"
        }
    }

    package mutating func reload() {
        problems = []
        for path in Self.paths {
            let isMissing = access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR)
            do { files[path] = isMissing ? nil : try SettingsFile(path: path) } catch { problems.append(error) }
        }
    }
}

extension Settings.Backend {
    /// The way in which this process reaches its devices.
    package static let current: Self = {
        guard let name = variable else { return SettingsStore().settings.backend }
        if let problem = problemWithVariable { warn("\(problem), so the sound server is used") }
        return Self(rawValue: name.lowercased()) ?? .server
    }()

    /// Nil if `BATON_BACKEND` is unset or names a backend.
    package static var problemWithVariable: String? {
        guard let name = variable, Self(rawValue: name.lowercased()) == nil else { return nil }
        let choices = allCases.map(\.rawValue).joined(separator: " or ")
        return "BATON_BACKEND must be \(choices), not \(name.escapingControls.quoted)"
    }

    private static var variable: String? {
        getenv("BATON_BACKEND").map { String(cString: $0) }.flatMap { $0.isEmpty ? nil : $0 }
    }
}

extension Excerpt.Loudness {
    /// What the configuration asks for now.
    package static var configured: Self { Self(rawValue: SettingsStore().settings.replayGain.rawValue) ?? .off }
}
