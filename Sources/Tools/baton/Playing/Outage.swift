import BatonCodecs
import Foundation

/// Follows a live stream through a loss of its connection: says so once, and spaces the attempts to reconnect.
@MainActor
final class Outage {
    /// A stall that is shorter than this is not worth a message.
    private static let noticeDelay = Duration.seconds(1)
    private static let retryDelays = (first: Duration.milliseconds(500), longest: Duration.seconds(4))

    private(set) var isAnnounced = false
    private let url: URL
    private var notice: Task<Void, Never>?
    private var retry: Task<Void, Never>?
    private var retryDelay = retryDelays.first

    init(of url: URL) {
        self.url = url
        notice = Task { [weak self] in if (try? await Task.sleep(for: Self.noticeDelay)) != nil { self?.announce() } }
    }

    deinit {
        notice?.cancel()
        retry?.cancel()
    }

    var isWaitingToRetry: Bool { retry != nil }

    func scheduleRetry(_ body: @escaping @MainActor () -> Void) {
        announce()
        retry = Task { [weak self, retryDelay] in
            guard (try? await Task.sleep(for: retryDelay)) != nil else { return }
            self?.retry = nil
            body()
        }
        retryDelay = min(retryDelay * 2, Self.retryDelays.longest)
    }

    func announceEnd() { if isAnnounced { Console.printError("\(url.displayName): connected again") } }

    private func announce() {
        if !isAnnounced { Console.printError("\(url.displayName): the connection was lost; reconnecting") }
        isAnnounced = true
    }
}
