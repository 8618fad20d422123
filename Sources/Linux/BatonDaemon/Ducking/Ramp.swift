import BatonPolicy

/// The steps in which another program's stream goes down and up (S11). Servers change a volume at once.
struct Ramp {
    static let interval: Seconds = 0.025

    private var target: Float?
    private var step: Float = 0

    mutating func next(from gain: Float, towards target: Float, over fade: Seconds) -> Float {
        let distance = target - gain
        if target != self.target { (self.target, step) = (target, abs(distance) / Float(max(1, fade / Self.interval))) }
        guard abs(distance) > step * 1.001, step > 0 else {
            self.target = nil
            return target
        }
        return gain + (distance < 0 ? -step : step)
    }
}
