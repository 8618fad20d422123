import BatonHost

/// An async lock that tasks acquire in FIFO order.
final class Turnstile: Sendable {
    /// The waiting tasks. Nil while it is unlocked.
    private let queue = Locked<[CheckedContinuation<Void, Never>]?>(nil)

    func enter() async {
        await withCheckedContinuation { continuation in
            let isFree = queue.update { queue in
                defer { queue = queue.map { $0 + [continuation] } ?? [] }
                return queue == nil
            }
            if isFree { continuation.resume() }
        }
    }

    func leave() {
        let next = queue.update { queue in
            defer { queue = queue?.isEmpty == false ? queue.map { Array($0.dropFirst()) } : nil }
            return queue?.first
        }
        next?.resume()
    }
}
