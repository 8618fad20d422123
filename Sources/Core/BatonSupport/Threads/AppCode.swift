import Foundation

/// Apple's API takes closures that are not `Sendable` and calls them on another queue, so the frameworks have to too.
package func assumeSendable(_ body: @escaping () -> Void) -> @Sendable () -> Void {
    nonisolated(unsafe) let body = body
    return { body() }
}

/// A delegate, or another object of the app's that is not retained. Any thread may use it.
package final class WeakReference<Object>: Sendable {
    private struct Box {
        weak var object: AnyObject?
    }

    private let box = Locked(Box())

    package init() {}

    package var value: Object? {
        get { box.value.object.flatMap { $0 as? Object } }
        set { box.exchange(Box(object: newValue.map { $0 as AnyObject })) }
    }
}

extension DispatchQueue {
    private static let mainKey = {
        let key = DispatchSpecificKey<Bool>()
        main.setSpecific(key: key, value: true)
        return key
    }()

    /// Under an `async` main, the main queue is not on the main thread.
    package static var isOnMain: Bool { Thread.isMainThread || getSpecific(key: mainKey) != nil }
}
