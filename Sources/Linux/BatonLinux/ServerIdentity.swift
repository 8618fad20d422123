import BatonPulse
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

    /// False while the daemon has no server. It may have a wrong address, and without clients it soon makes way.
    var isReachedByThisProcess: Bool {
        cookie != nil && (settings == ServerIdentity(cookie: nil).settings || cookie == SoundServer.findCookie())
    }
}
