import BatonPolicy
import BatonRuntime

/// Tells when a prompt that has had to wait, for another or for a pause to end, may begin (F2).
final class TurnWatch: SessionClient {
    private let context: AppContext
    private let onTurn: @MainActor () -> Void
    @Control private var wasWaiting = false

    init(_ context: AppContext, onTurn: @escaping @MainActor () -> Void) {
        (self.context, self.onTurn) = (context, onTurn)
        Control.withLock { context.session.add(self) }
    }

    @Control func sessionChanged() {
        let isWaiting =
            context.session.status.isWaiting || (wasWaiting && !context.session.status.isActive)
            || context.session.status.interruption != nil
        if wasWaiting && !isWaiting { context.callBack { [onTurn] in MainActor.assumeIsolated(onTurn) } }
        wasWaiting = isWaiting
    }
}
