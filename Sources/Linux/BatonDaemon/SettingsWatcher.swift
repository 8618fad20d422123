import BatonHost
import BatonLinux
import BatonPolicy
import Foundation

/// Reads the configuration again whenever a file of it changes, appears or goes (F7). Use it on its queue.
final class SettingsWatcher {
    /// Editors save in several steps.
    private static let settlingTime: Seconds = 0.1
    private static let arrivals = UInt32(IN_CREATE | IN_MOVED_TO | IN_DELETE_SELF | IN_MOVE_SELF)
    private static let changes = arrivals | UInt32(IN_CLOSE_WRITE | IN_DELETE | IN_MOVED_FROM | IN_ATTRIB)

    private(set) var store: SettingsStore
    var onChange: () -> Void = {}

    private let queue: EventQueue
    private let descriptor = inotify_init1(Int32(IN_NONBLOCK | IN_CLOEXEC))
    private var source: Cancellable?
    private var watches: Set<Int32> = []
    private var reload: Cancellable?

    init(queue: EventQueue) {
        (self.queue, store) = (queue, SettingsStore())
        guard isWatching else { return }
        source = queue.watch(descriptor) { [weak self] in self?.noteEvents() }
        watchFolders()
    }

    /// False if the user has no inotify instances left.
    var isWatching: Bool { descriptor >= 0 }

    private func noteEvents() {
        var events = [UInt8](repeating: 0, count: 4096)
        while read(descriptor, &events, events.count) > 0 {}
        reload =
            reload
            ?? queue.schedule(after: Self.settlingTime) { [weak self] in
                guard let self else { return }
                let before = (store.settings, store.problems)
                reload = nil
                watchFolders()
                store.reload()
                if before != (store.settings, store.problems) { onChange() }
            }
    }

    /// A file may be a link into another folder, and its own folder may not exist yet.
    private func watchFolders() {
        let files = SettingsStore.paths.map { URL(fileURLWithPath: $0) }.flatMap { [$0, $0.resolvingSymlinksInPath()] }
        let earlier = watches
        watches = []
        for file in files {
            var (folder, events) = (file.deletingLastPathComponent(), Self.changes)
            while access(folder.path, R_OK) != 0 && folder.pathComponents.count > 1 {
                (folder, events) = (folder.deletingLastPathComponent(), Self.arrivals)
            }
            watches.insert(inotify_add_watch(descriptor, folder.path, events | UInt32(IN_MASK_ADD)))
        }
        for watch in earlier.subtracting(watches) { inotify_rm_watch(descriptor, watch) }
    }
}
