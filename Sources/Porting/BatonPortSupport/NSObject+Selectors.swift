import BatonHost
import BatonRuntime

private struct DelayedCall {
    let selector: Selector
    let argument: Any?
    let timer: Timer
}

private let delayedCalls = Locked<[ObjectIdentifier: [DelayedCall]]>([:])

extension NSObject {
    /// Whether the selector is of a method of this object's class.
    public func responds(to selector: Selector?) -> Bool { selector?.isKnown(to: self) ?? false }

    /// Calls the method now, and discards its result.
    public func perform(_ selector: Selector, with argument: Any? = nil) { selector.send(to: self, with: argument) }

    /// Calls the method on the main queue, after a delay on the clock that timers follow.
    public func perform(
        _ selector: Selector, with argument: Any?, afterDelay delay: TimeInterval, inModes modes: [RunLoop.Mode] = []
    ) {
        nonisolated(unsafe) let (target, argument) = (self, argument)
        let timer = Timer(timeInterval: delay, repeats: false) { timer in
            Self.cancelCalls(to: target) { $0.timer === timer }
            selector.send(to: target, with: argument)
        }
        delayedCalls.update {
            $0[ObjectIdentifier(self), default: []].append(
                DelayedCall(selector: selector, argument: argument, timer: timer))
        }
        timer.scheduled()
    }

    /// Calls the method on the main queue.
    public func performSelector(onMainThread selector: Selector, with argument: Any?, waitUntilDone waits: Bool) {
        let context = AppContext.current
        guard waits else { return context.callBack(assumeSendable { selector.send(to: self, with: argument) }) }
        if DispatchQueue.isOnMain {
            selector.send(to: self, with: argument)
        } else {
            nonisolated(unsafe) let (target, argument) = (self, argument)
            DispatchQueue.main.sync { _ = selector.send(to: target, with: argument) }
        }
    }

    /// Cancels all of the target's delayed calls.
    public static func cancelPreviousPerformRequests(withTarget target: Any) {
        cancelCalls(to: target as AnyObject) { _ in true }
    }

    /// Cancels the target's delayed calls of this method with an equal argument.
    public static func cancelPreviousPerformRequests(withTarget target: Any, selector: Selector, object argument: Any?)
    {
        cancelCalls(to: target as AnyObject) {
            $0.selector == selector && $0.argument as? AnyHashable == argument as? AnyHashable
        }
    }

    private static func cancelCalls(to target: AnyObject, where matches: (DelayedCall) -> Bool) {
        let cancelled = delayedCalls.update { $0.removeValues(for: ObjectIdentifier(target), where: matches) }
        for call in cancelled { call.timer.invalidate() }
    }
}
