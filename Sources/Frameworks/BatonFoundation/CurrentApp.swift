import BatonLinux
import BatonRuntime
import CProcess

extension AppContext {
    private static let standard = {
        baton_start_host_if_linked()
        return installed.value ?? AppContext(host: LinuxHost())
    }()

    /// The current app's context. Unless a phone or a command has installed another, it runs on Linux.
    package static var current: AppContext { acting ?? installed.value ?? standard }
}
