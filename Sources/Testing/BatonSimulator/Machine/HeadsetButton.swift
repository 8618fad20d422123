import BatonHost
import BatonPolicy

/// Groups the presses of a button into gestures (P28).
@Control
final class HeadsetButton {
    private static let clickGap: Seconds = 0.4
    private static let holdTime: Seconds = 0.6

    private let clock: VirtualClock
    private var count = 0
    private var isHeld = false
    private var timer: Cancellable?

    init(clock: VirtualClock) { self.clock = clock }

    func press(_ emit: @escaping (ButtonGesture) -> Void) {
        count += 1
        timer = clock.schedule(after: Self.holdTime) { [unowned self] in
            isHeld = true
            emit(.hold(count))
        }
    }

    func release(_ emit: @escaping (ButtonGesture) -> Void) {
        let finish: () -> Void = { [unowned self] in
            let gesture = isHeld ? ButtonGesture.release(count) : .clicks(count)
            (count, isHeld, timer) = (0, false, nil)
            emit(gesture)
        }
        if isHeld { finish() } else { timer = clock.schedule(after: Self.clickGap, finish) }
    }
}
