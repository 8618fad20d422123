import Foundation

/// Baton's folders under the XDG base directories.
package enum UserFolders {
    package static var state: URL { folder("XDG_STATE_HOME", or: ".local/state") }

    package static var configuration: URL { folder("XDG_CONFIG_HOME", or: ".config") }

    package static var musicIndex: URL { folder("XDG_DATA_HOME", or: ".local/share").appending(path: "library.sqlite") }
    static var artwork: URL { folder("XDG_CACHE_HOME", or: ".cache").appending(path: "artwork") }

    /// The user's own music folder, as `xdg-user-dirs` names it.
    package static var music: URL {
        let settings = configuration.deletingLastPathComponent().appending(path: "user-dirs.dirs")
        let line = ((try? String(contentsOf: settings, encoding: .utf8)) ?? "").split(separator: "\n").last {
            $0.hasPrefix("XDG_MUSIC_DIR=\"")
        }
        return URL(
            fileURLWithPath: (line?.split(separator: "\"").dropFirst().first ?? "$HOME/Music").replacing(
                "$HOME", with: home.path
            ).description)
    }

    package static var home: URL {
        ProcessInfo.processInfo.environment["HOME"].map { URL(fileURLWithPath: $0) }
            ?? FileManager.default.homeDirectoryForCurrentUser
    }

    private static func folder(_ variable: String, or fallback: String) -> URL {
        let path = ProcessInfo.processInfo.environment[variable] ?? ""
        let base = path.hasPrefix("/") ? URL(fileURLWithPath: path) : home.appending(path: fallback)
        return base.appending(path: "baton")
    }
}

extension URL {
    /// Replaces the file in one step, so that a crash leaves the old content or the new.
    package func replaceContent(with data: Data) throws {
        try FileManager.default.createDirectory(at: deletingLastPathComponent(), withIntermediateDirectories: true)
        try data.write(to: self, options: .atomic)
    }
}

/// The silent switch, which outlasts the daemon (L1). It is on while its file exists, whatever that holds.
package enum SilentSwitch {
    private static var file: URL { UserFolders.state.appending(path: "silent") }

    package static var isOn: Bool { FileManager.default.fileExists(atPath: file.path) }

    package static func set(on: Bool) throws {
        if on { try file.replaceContent(with: Data()) } else if isOn { try FileManager.default.removeItem(at: file) }
    }
}
