import BatonPolicy

/// The daemon's interface for programs in any language (F10). `Packaging/org.baton.Focus1.xml` documents it.
package enum FocusProtocol {
    package static let interface = BusInterface(path: "/org/baton/Focus1", name: "org.baton.Focus1")

    package enum Method: String, CaseIterable {
        case acquire = "Acquire"
        case release = "Release"
        case list = "List"

        package var signature: String {
            switch self {
            case .acquire: "sa{sv}"
            case .release: "u"
            case .list: ""
            }
        }
    }

    /// The keys of the options of `Acquire`.
    package enum Option: String, CaseIterable {
        case name, output, pids
        case duckLevel = "duck-to"
    }

    /// A claim is never inactive, but `List` also has other programs.
    package enum State: String, Sendable {
        case active, waiting, ducked, interrupted, inactive

        package init(_ status: SessionStatus) {
            self =
                switch status {
                case _ where status.interruption != nil: .interrupted
                case _ where !status.isActive: .inactive
                case _ where status.isWaiting: .waiting
                default: status.ducking == nil ? .active : .ducked
                }
        }
    }

    package static let changed = "Changed"

    package static let members: [BusMember] = [
        .method(Method.acquire.rawValue, in: ["s kind", "a{sv} options"], out: ["u id", "s state"]),
        .method(Method.release.rawValue, in: ["u id"]), .method(Method.list.rawValue, out: ["aa{sv} programs"]),
        .signal(changed, ["u id", "s state", "b resume"]),
    ]
}
