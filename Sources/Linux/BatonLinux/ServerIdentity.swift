import BatonPolicy
import Foundation

/// The answer to `Server`: which sound server the daemon watches. Its ports mean nothing on another (L9).
package struct ServerIdentity: Codable {
    private static let variables = [
        "PULSE_SERVER", "PULSE_RUNTIME_PATH", "PULSE_CLIENTCONFIG", "PULSE_COOKIE", "XDG_RUNTIME_DIR",
    ]

    /// What decides where libpulse looks. Processes that agree on it need not compare cookies.
    private var settings: [String]
    /// Nil while there is no server.
    private var cookie: UInt32?

    /// Of this process.
    package init(cookie: UInt32?) {
        // In a sandbox the same path may lead nowhere.
        let mounts = try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/self/ns/mnt")
        settings = Self.variables.map { getenv($0).map { String(cString: $0) } ?? "" } + [mounts ?? ""]
        self.cookie = cookie
    }

    private var hasSameSettings: Bool { settings == ServerIdentity(cookie: nil).settings }

    var isALSA: Bool { cookie == ServerFacts.alsaCookie }

    var isReachedByThisProcess: Bool {
        guard cookie != nil, isALSA == (Settings.Backend.current == .alsa) else { return false }
        return isALSA || hasSameSettings || cookie == SoundServer.findCookie()
    }

    /// Whether the daemon finds no server where this process finds one.
    var missesServerOfThisProcess: Bool { cookie == nil && !hasSameSettings && SoundServer.findCookie() != nil }
}
